//! The loop that follows one program from its start to its end.

#![expect(unsafe_code, reason = "the standard library cannot wait for a child with a timeout")]

use std::fs::File;
use std::io::{self, Read};
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use windows_sys::Win32::System::Threading::{CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, WaitForSingleObject};

use super::group::{Group, create_job_object, resume};
use crate::system::process::capture::Capture;
use crate::system::process::ending::{Ending, Finished};
use crate::system::process::interrupt::{self, Registered};
use crate::system::process::job::Job;
use crate::system::process::watch::Watch;
use crate::system::threads::lock;

pub(crate) fn supervise(job: &Job, stdin: Option<File>) -> io::Result<Finished> {
    let hold = interrupt::hold();
    let job_object = create_job_object()?;
    let group = Group(job_object.as_raw_handle() as usize);
    let registered = Registered::new(group);
    // Suspended, so that it starts nothing outside the job object. Its own group keeps Ctrl-C for us.
    let mut child = job.command(stdin).creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
    if let Err(error) = group.adopt(&child).and_then(|()| resume(&child)) {
        let _ = child.kill();
        return Err(error);
    }
    drop(hold);

    let mut watch = Watch::start(job);
    let captures = [Capture::for_stdout(job.limits.output), Capture::for_stderr()].map(Mutex::new);
    let [stdout, stderr] = &captures;
    let check_output = |watch: &Watch| watch.check_output(lock(stdout).total(), lock(stderr).total());
    let (stdout_pipe, stderr_pipe) = (child.stdout.take(), child.stderr.take());
    let stopped = thread::scope(|scope| {
        scope.spawn(|| read_into(stderr_pipe, stderr));
        let stdout_reader = scope.spawn(|| read_into(stdout_pipe, stdout));
        let stopped = loop {
            // SAFETY: `child` keeps the handle open.
            unsafe { WaitForSingleObject(child.as_raw_handle(), watch.time_to_sample().as_millis() as u32 + 1) };
            let status = child.try_wait().ok().flatten();
            match status {
                Some(status) if !status.success() || stdout_reader.is_finished() => break None,
                Some(_) => thread::sleep(Duration::from_millis(1)),
                None => {}
            }
            if let Some(ending) = check_output(&watch).or_else(|| watch.check(status.is_some(), || group.sample())) {
                break Some(ending);
            }
        };
        watch.stop_clock();
        // This closes the pipes, which ends the threads.
        group.kill_all();
        stopped
    });
    drop(registered);

    let own_ending = match child.wait()?.code().unwrap_or(1) {
        code if (0xC000_0000..0xD000_0000).contains(&(code as u32)) => Ending::Killed(code),
        code => Ending::Exited(code),
    };
    let stopped = stopped.or(check_output(&watch));
    let (ending, usage) = watch.finish(stopped, own_ending, group.sample());
    let [stdout, stderr] = captures.map(|capture| capture.into_inner().unwrap_or_else(PoisonError::into_inner));
    Ok(Finished { ending, stdout: stdout.into_bytes(), stderr: stderr.into_bytes(), usage, has_read_stdin: false })
}

fn read_into(pipe: Option<impl Read>, capture: &Mutex<Capture>) {
    let Some(mut pipe) = pipe else { return };
    let mut chunk = vec![0; 64 << 10];
    while let Ok(length @ 1..) = pipe.read(&mut chunk) {
        lock(capture).push(&chunk[..length]);
    }
}
