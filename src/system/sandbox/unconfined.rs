//! The systems that have no sandbox.

use std::fs::File;
use std::io;
use std::path::Path;

use super::grants::Sandbox;

/// There are none here.
pub(crate) enum Rules {}

impl Rules {
    pub(crate) fn new(_: &Sandbox, _scratch: &Path) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    #[cfg(unix)]
    pub(crate) fn spawn(&self, _: &std::process::Command, _: [std::os::fd::OwnedFd; 3]) -> io::Result<i32> {
        match *self {}
    }
}

pub(super) fn support() -> Option<(bool, bool)> {
    None
}

pub(crate) fn open_beneath(_folder: &Path, _path: &Path) -> io::Result<File> {
    Err(io::ErrorKind::Unsupported.into())
}
