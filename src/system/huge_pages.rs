//! The command's allocator on Linux: the system's, asking for huge pages under large blocks.
//!
//! A large job lasts tens of milliseconds, and faulting its memory in 4 KiB at a time takes up to a
//! quarter of them.

#![allow(unsafe_code, reason = "an allocator has no safe interface")]

use std::alloc::{GlobalAlloc, Layout, System};

const HUGE_PAGE: usize = 2 << 20;

#[global_allocator]
static ALLOCATOR: HugePages = HugePages;

struct HugePages;

#[inline]
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    if size >= HUGE_PAGE && !block.is_null() {
        // Whole pages, so that the block's mapping is not split and can still grow in place.
        // SAFETY: neither call changes any memory's content, and a refusal does no harm.
        unsafe {
            let offset = block.addr() % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            libc::madvise(block.wrapping_sub(offset).cast(), offset + size, libc::MADV_HUGEPAGE);
        }
    }
    block
}

// SAFETY: each call goes to the system's allocator as it came, and its result is returned as it is.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises hold here too.
        advised(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises hold here too.
        advised(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promises hold here too.
        advised(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises hold here too.
        unsafe { System.dealloc(block, layout) }
    }
}
