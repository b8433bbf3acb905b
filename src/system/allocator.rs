//! The command's allocator: the system's, which ends the process with an error where Rust would abort.

#![allow(unsafe_code, reason = "an allocator has no safe interface")]

use std::alloc::{GlobalAlloc, Layout, System};

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

struct Allocator;

#[inline]
fn checked(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        odjudge::out_of_memory();
    }
    ask_for_huge_pages(block, size);
    block
}

/// A large job lasts tens of milliseconds, and faulting its memory in 4 KiB at a time takes up to a quarter of them.
#[cfg(target_os = "linux")]
#[inline]
fn ask_for_huge_pages(block: *mut u8, size: usize) {
    const HUGE_PAGE: usize = 2 << 20;
    if size >= HUGE_PAGE {
        // Whole pages, so that the block's mapping is not split and can still grow in place.
        // SAFETY: neither call changes any memory's content, and a refusal does no harm.
        unsafe {
            let offset = block.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            libc::madvise(block.wrapping_sub(offset).cast(), offset + size, libc::MADV_HUGEPAGE);
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_block: *mut u8, _size: usize) {}

// SAFETY: each call goes to the system's allocator as it came, and its result is returned as it is.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises hold here too.
        checked(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises hold here too.
        checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promises hold here too.
        checked(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises hold here too.
        unsafe { System.dealloc(block, layout) }
    }
}
