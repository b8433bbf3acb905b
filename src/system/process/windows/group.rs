//! Job objects, which hold a program together with all that it starts.

#![expect(unsafe_code, reason = "job objects have no safe interface in the standard library")]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::process::Child;
use std::time::Duration;
use std::{io, ptr};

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
use windows_sys::Win32::System::Threading::{OpenThread, ResumeThread, THREAD_SUSPEND_RESUME};

use crate::base::Usage;

/// The handle of a job object, which its supervisor keeps open for as long as the group is registered.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Group(pub(super) usize);

impl Group {
    pub(crate) fn kill_all(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0 as HANDLE, 1) };
    }

    pub(super) fn adopt(self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        succeeded(unsafe { AssignProcessToJobObject(self.0 as HANDLE, child.as_raw_handle()) })
    }

    /// The CPU time and peak memory so far.
    pub(super) fn sample(self) -> Usage {
        let times = self.query::<JOBOBJECT_BASIC_ACCOUNTING_INFORMATION>(JobObjectBasicAccountingInformation);
        let memory = self.query::<JOBOBJECT_EXTENDED_LIMIT_INFORMATION>(JobObjectExtendedLimitInformation);
        let tenths_of_microseconds = times.map_or(0, |times| times.TotalUserTime + times.TotalKernelTime);
        Usage {
            wall: Duration::ZERO,
            cpu: Duration::from_micros(tenths_of_microseconds as u64 / 10),
            peak_memory_bytes: memory.map(|memory| memory.PeakProcessMemoryUsed as u64).filter(|&peak| peak > 0),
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

/// A job object whose processes die with us, and open no dialog when they crash.
pub(super) fn create_job_object() -> io::Result<OwnedHandle> {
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

/// Starts a suspended child. The standard library does not give out its thread, so we look it up.
pub(super) fn resume(child: &Child) -> io::Result<()> {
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
