//! Reading both of a program's outputs at once, so that it never waits on a full pipe.

use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::io::Errno;

use super::child::Streams;
use crate::system::process::capture::Capture;
use crate::system::process::job::Job;

const CHUNK_BYTES: usize = 64 << 10;
/// Twice what the largest pipe holds. The bound is for a writer that never pauses.
const DRAINED_CHUNKS: usize = 32;

pub(super) struct Pipes {
    /// Each is `None` once closed.
    streams: Streams,
    chunk: Vec<u8>,
    pub(super) stdout: Capture,
    pub(super) stderr: Capture,
}

impl Pipes {
    pub(super) fn new(streams: Streams, job: &Job) -> io::Result<Self> {
        for pipe in [&streams.stdout, &streams.stderr].into_iter().flatten() {
            rustix::io::ioctl_fionbio(pipe, true)?;
        }
        let (stdout, stderr) = (Capture::for_stdout(job.limits.output), Capture::for_stderr());
        Ok(Self { streams, chunk: Vec::with_capacity(CHUNK_BYTES), stdout, stderr })
    }

    pub(super) fn is_stdout_open(&self) -> bool {
        self.streams.stdout.is_some()
    }

    /// Waits until a pipe or `also` is ready or the time is up, and moves one chunk through each pipe.
    pub(super) fn exchange(&mut self, also: Option<BorrowedFd>, timeout: Duration) -> io::Result<()> {
        let Streams { stdout, stderr } = &self.streams;
        let readable = [stdout, stderr].into_iter().flatten().map(AsFd::as_fd).chain(also);
        let mut awaited: Vec<_> = readable.map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN)).collect();
        match rustix::event::poll(&mut awaited, Timespec::try_from(timeout).ok().as_ref()) {
            Ok(0) | Err(Errno::INTR) => Ok(()),
            Ok(_) => self.receive().map(drop),
            Err(error) => Err(error.into()),
        }
    }

    /// Reads what is already in the pipes.
    pub(super) fn drain(&mut self) -> io::Result<()> {
        for _ in 0..DRAINED_CHUNKS {
            if !self.receive()? {
                break;
            }
        }
        Ok(())
    }

    /// True if anything came.
    fn receive(&mut self) -> io::Result<bool> {
        let from_stdout = read_chunk(&mut self.streams.stdout, &mut self.chunk, &mut self.stdout)?;
        Ok(read_chunk(&mut self.streams.stderr, &mut self.chunk, &mut self.stderr)? || from_stdout)
    }
}

fn read_chunk(stream: &mut Option<OwnedFd>, chunk: &mut Vec<u8>, capture: &mut Capture) -> io::Result<bool> {
    let Some(pipe) = stream else { return Ok(false) };
    chunk.clear();
    match rustix::io::read(pipe, rustix::buffer::spare_capacity(chunk)) {
        Ok(0) => *stream = None,
        Ok(_) => capture.push(chunk),
        Err(Errno::AGAIN | Errno::INTR) => {}
        Err(error) => return Err(error.into()),
    }
    Ok(!chunk.is_empty())
}
