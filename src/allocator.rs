//! The system's allocator, but running out of memory is an error like any other, not an abort.
//!
//! This belongs to the binary. A library must leave the choice of allocator to its user.
#![expect(unsafe_code, reason = "it wraps the system's calls for memory")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::Write;

pub struct Allocator;

// SAFETY: each method hands its arguments, and so its caller's promises, on to `System`, and
// returns what that gives. None unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        granted(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        granted(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: see above.
        granted(unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: see above.
        unsafe { System.dealloc(block, layout) }
    }
}

fn granted(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        // Standard error has no buffer, so this allocates nothing.
        let _ = std::io::stderr().write_all(b"error: there is not enough memory for this board\n");
        std::process::exit(2);
    }
    block
}
