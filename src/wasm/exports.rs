//! The functions that templates/site/worker.js calls. Bytes cross as buffers in the module's own memory.
//!
//! The script adds the request and then its files, calls [`serve`], and reads buffers 0 and 1: the reply's JSON and file.

#![allow(unsafe_code, reason = "an exported name is an unsafe attribute; no other code is linked in")]

use std::cell::RefCell;

use super::request::reply_to;

thread_local! {
    static BUFFERS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
}

/// The address of a new buffer, for the script to fill.
#[unsafe(no_mangle)]
extern "C" fn add_buffer(length: usize) -> *mut u8 {
    BUFFERS.with_borrow_mut(|buffers| buffers.push_mut(vec![0; length]).as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn serve() {
    let buffers = BUFFERS.take();
    let reply = reply_to(&buffers[0], &buffers[1..]);
    BUFFERS.set(vec![reply.json.to_string().into_bytes(), reply.file]);
}

#[unsafe(no_mangle)]
extern "C" fn buffer_address(index: usize) -> *const u8 {
    BUFFERS.with_borrow(|buffers| buffers[index].as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn buffer_length(index: usize) -> usize {
    BUFFERS.with_borrow(|buffers| buffers[index].len())
}
