//! Windows: a job object for each program, and a thread for each pipe.

#![expect(unsafe_code, reason = "job objects have no safe interface in the standard library")]

use std::io::{self, Read};
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Child;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{fs, ptr, thread};

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JOBOBJECTINFOCLASS, JobObjectBasicAccountingInformation, JobObjectExtendedLimitInformation,
    QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenThread, ResumeThread, THREAD_SUSPEND_RESUME, WaitForSingleObject,
};

use super::capture::Capture;
use super::interrupt::{self, Registered};
use super::watch::{Sample, Watch};
use super::{Ending, Finished, Job};
use crate::base::threads::lock;

pub(super) fn run(job: &Job) -> io::Result<Finished> {
    let hold = interrupt::hold();
    let job_object = create_job_object()?;
    let group = Group(job_object.as_raw_handle() as usize);
    let registered = Registered::new(group);
    // Suspended, so that it starts nothing outside the job object. Its own group keeps Ctrl-C for us.
    let mut child = job.command()?.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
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
    Ok(Finished { ending, stdout: stdout.into_bytes(), stderr: stderr.into_bytes(), usage })
}

fn read_into(pipe: Option<impl Read>, capture: &Mutex<Capture>) {
    let Some(mut pipe) = pipe else { return };
    let mut chunk = vec![0; 64 << 10];
    while let Ok(length @ 1..) = pipe.read(&mut chunk) {
        lock(capture).push(&chunk[..length]);
    }
}

/// The handle of a job object, which [`run`] keeps open for as long as the group is registered.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Group(usize);

impl Group {
    pub(super) fn kill_all(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0 as HANDLE, 1) };
    }

    fn adopt(self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        succeeded(unsafe { AssignProcessToJobObject(self.0 as HANDLE, child.as_raw_handle()) })
    }

    fn sample(self) -> Sample {
        let times = self.query::<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION>(JobObjectBasicAccountingInformation);
        let memory = self.query::<JOBOBJECT_EXTENDED_LIMIT_INFORMATION>(JobObjectExtendedLimitInformation);
        let tenths_of_microseconds = times.map_or(0, |times| times.TotalUserTime + times.TotalKernelTime);
        Sample {
            cpu: Duration::from_micros(tenths_of_microseconds as u64 / 10),
            peak_memory_bytes: memory.map(|memory| memory.PeakProcessMemoryUsed as u64),
        }
    }

    /// `T` is the structure of integers that belongs to `class`.
    fn query<T: Default>(self, class: JOBOBJECTINFOCLASS) -> Option<T> {
        let mut information = T::default();
        let (buffer, size) = ((&raw mut information).cast(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and the buffer has the stated size.
        succeeded(unsafe { QueryInformationJobObject(self.0 as HANDLE, class, buffer, size, ptr::null_mut()) }).ok()?;
        Some(information)
    }
}

/// Its processes die with us, and a crash opens no dialog.
fn create_job_object() -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null, and the new handle is ours alone.
    let handle = unsafe { own(CreateJobObjectW(ptr::null(), ptr::null())) }?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the handle is open, and the buffer has the stated size.
    succeeded(unsafe { SetInformationJobObject(handle.as_raw_handle(), class, (&raw const limits).cast(), size) })?;
    Ok(handle)
}

/// The standard library does not give out the handle of a child's thread, so we look it up.
fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the new handle is ours alone.
    let threads = unsafe { own(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) }?;
    let mut entry = THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: the snapshot is open, and the entry states its own size.
    succeeded(unsafe { Thread32First(threads.as_raw_handle(), &mut entry) })?;
    while entry.th32OwnerProcessID != child.id() {
        // SAFETY: as for the first entry.
        succeeded(unsafe { Thread32Next(threads.as_raw_handle(), &mut entry) })?;
    }
    // SAFETY: the new handle is ours alone.
    let thread = unsafe { own(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID)) }?;
    // SAFETY: the handle is open.
    succeeded((unsafe { ResumeThread(thread.as_raw_handle()) } != u32::MAX).into())
}

/// # Safety
/// `handle` is what a call has just returned, and nothing else will close it.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    if handle.is_null() || handle == INVALID_HANDLE_VALUE {
        return Err(io::Error::last_os_error());
    }
    // SAFETY: the caller's promise.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

pub(super) fn describe_kill(exception: i32) -> String {
    let meaning = match exception as u32 {
        0xC000_0005 | 0xC000_0374 => " (a bad index or pointer)",
        0xC000_0094 => " (a division by zero)",
        0xC000_00FD => " (a stack overflow: the recursion is too deep)",
        0xC000_0135 => " (a DLL that it needs was not found)",
        0xC000_0409 => " (a failed assertion, or an exception that nothing caught)",
        _ => "",
    };
    format!("exception 0x{exception:08X}{meaning}")
}

pub(super) fn on_interrupt(handler: fn()) {
    // Without a handler an interrupt still ends us, and the job objects with us.
    let _ = ctrlc::set_handler(handler);
}

/// For `cmd.exe`.
pub(super) fn quote(word: &str) -> String {
    let is_plain = !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || r"\/:._-+".contains(c));
    if is_plain { word.to_owned() } else { format!("\"{}\"", word.replace('"', "\"\"")) }
}

/// Each user has a temporary folder of their own.
pub(super) fn make_private(_folder: &mut tempfile::Builder) {}

pub(crate) fn is_executable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["exe", "com", "bat", "cmd"].iter().any(|known| extension.eq_ignore_ascii_case(known)) && path.is_file()
}

/// Windows has no such mark, so this only requires the file to exist.
pub(crate) fn make_executable(path: &Path) -> io::Result<()> {
    fs::metadata(path).map(drop)
}

/// Makes the file or folder `original` appear at `link` too. A file is copied, since links need a
/// right that few users have.
pub(crate) fn link(original: &Path, link: &Path) -> io::Result<()> {
    if original.is_dir() {
        std::os::windows::fs::symlink_dir(original, link)
    } else {
        fs::copy(original, link).map(drop)
    }
}
