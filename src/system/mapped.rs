//! Large files without a copy, which would take longer than solving them.
//!
//! Only for a command that works on the few files that its user named: if another program cuts a
//! mapped file short, the whole process has to end. Batches and the server copy their files.

#![allow(unsafe_code, reason = "mapping a file, and the signal that tells when it has shrunk")]

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;

use memmap2::Mmap;

use super::file::{self, Contents};
use crate::base::Result;

/// A smaller file is copied faster than it is mapped.
const MIN_BYTES: u64 = 256 << 10;

/// Like [`file::read`], to which it leaves pipes, small files and every error.
pub(crate) fn read(path: &Path, max_bytes: u64) -> Result<Contents> {
    file::note_reading(path);
    match map(path, max_bytes) {
        Some(bytes) => Ok(Contents::Mapped(bytes)),
        None => file::read(path, max_bytes),
    }
}

fn map(path: &Path, max_bytes: u64) -> Option<Mmap> {
    // Opening a named pipe just to look at it would cut its writer off.
    let opened = if file::is_stdin(path) { stdin_as_file() } else { path.is_file().then(|| File::open(path))? };
    let mut opened = opened.ok()?;
    let is_worth_it = opened.metadata().is_ok_and(|about| about.is_file() && about.len() >= MIN_BYTES);
    // A script may have read the start of its standard input already.
    if !is_worth_it || opened.stream_position().ok()? != 0 {
        return None;
    }
    exit_if_a_file_shrinks();
    // SAFETY: another program may change these bytes. Readers check their bounds and rely on no
    // byte staying the same, so the result is at worst that of copying a half-written file.
    unsafe { Mmap::map(&opened) }.ok().filter(|bytes| bytes.len() as u64 <= max_bytes)
}

#[cfg(unix)]
fn stdin_as_file() -> io::Result<File> {
    std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(windows)]
fn stdin_as_file() -> io::Result<File> {
    std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned().map(File::from)
}

#[cfg(unix)]
fn exit_if_a_file_shrinks() {
    extern "C" fn report(_signal: libc::c_int) {
        const MESSAGE: &[u8] = b"error: a file was cut short or became unreadable while it was being read\n";
        // SAFETY: both calls are allowed in a signal handler, and the buffer is static.
        unsafe {
            libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
            libc::_exit(2);
        }
    }
    // SAFETY: the handler has the signature that `signal` expects, and never returns.
    unsafe { libc::signal(libc::SIGBUS, report as *const () as libc::sighandler_t) };
}

/// Windows refuses to shorten a mapped file.
#[cfg(windows)]
fn exit_if_a_file_shrinks() {}

#[cfg(test)]
mod tests {
    use super::*;

    fn file_of(length: u64) -> (tempfile::NamedTempFile, Vec<u8>) {
        let bytes: Vec<_> = (0..length).map(|index| (index % 251) as u8).collect();
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, &bytes).unwrap();
        (file, bytes)
    }

    #[test]
    fn only_a_large_file_is_mapped_and_the_limit_holds() {
        for length in [0, MIN_BYTES - 1, MIN_BYTES] {
            let (file, bytes) = file_of(length);
            let contents = read(file.path(), MIN_BYTES).unwrap();
            assert!(*contents == bytes);
            assert_eq!(matches!(contents, Contents::Mapped(_)), length == MIN_BYTES);
        }
        let error = read(file_of(MIN_BYTES + 1).0.path(), MIN_BYTES).err().unwrap();
        assert!(error.to_string().contains("larger than the limit"), "{error}");
    }

    /// Runs itself again as the process that is to end.
    #[test]
    #[cfg(unix)]
    fn a_file_that_shrinks_ends_the_process_with_a_message() {
        const VICTIM: &str = "ODJUDGE_TEST_SHRINKING_FILE";
        if let Some(path) = std::env::var_os(VICTIM) {
            let contents = read(path.as_ref(), u64::MAX).unwrap();
            File::create(path).unwrap();
            std::hint::black_box(contents.last().copied());
            return;
        }
        let (file, _) = file_of(MIN_BYTES);
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        let ended = again.arg("a_file_that_shrinks_ends_the_process").env(VICTIM, file.path()).output().unwrap();
        assert_eq!(ended.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&ended.stderr).contains("cut short"));
    }
}
