//! What the standard library lacks for folders: their disk's free space, and exchanging two in one step.

#[cfg(unix)]
pub(crate) use self::unix::*;
#[cfg(windows)]
pub(crate) use self::windows::*;

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, chown};
    use std::path::Path;
    use std::{fs, io};

    /// How much this user can still write to the folder's disk. `None` if the disk does not say.
    pub(crate) fn free_bytes(folder: &Path) -> Option<u64> {
        let disk = rustix::fs::statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
        Some(disk.f_bavail.saturating_mul(disk.f_frsize))
    }

    /// Creates an empty folder with the owner, group and permissions of `model`.
    pub(crate) fn create_folder_like(model: &Path, folder: &Path) -> io::Result<()> {
        let model = model.metadata()?;
        fs::create_dir(folder)?;
        chown(folder, Some(model.uid()), Some(model.gid()))?;
        fs::set_permissions(folder, model.permissions())
    }

    /// Makes two folders trade places in one step. Not every file system can.
    #[cfg(any(target_os = "linux", target_vendor = "apple"))]
    pub(crate) fn exchange(one: &Path, other: &Path) -> io::Result<()> {
        use rustix::fs::{CWD, RenameFlags, renameat_with};
        Ok(renameat_with(CWD, one, CWD, other, RenameFlags::EXCHANGE)?)
    }

    #[cfg(not(any(target_os = "linux", target_vendor = "apple")))]
    pub(crate) fn exchange(_: &Path, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(windows)]
mod windows {
    use std::io;
    use std::os::windows::ffi::OsStrExt;
    use std::path::Path;
    use std::ptr::null_mut;

    use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;

    #[expect(unsafe_code, reason = "the standard library does not tell the free space")]
    pub(crate) fn free_bytes(folder: &Path) -> Option<u64> {
        // A network share's name must end with a separator.
        let name: Vec<u16> = folder.join("").as_os_str().encode_wide().chain([0]).collect();
        let mut free = 0;
        // SAFETY: the name ends with a zero, `free` outlives the call, and the other two results are optional.
        let succeeded = unsafe { GetDiskFreeSpaceExW(name.as_ptr(), &raw mut free, null_mut(), null_mut()) };
        (succeeded != 0).then_some(free)
    }

    pub(crate) fn create_folder_like(_: &Path, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(crate) fn exchange(_: &Path, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
