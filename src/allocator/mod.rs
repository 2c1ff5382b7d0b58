//! The command's allocator. When memory runs out, it exits with an error instead of aborting.
//!
//! This belongs to the binary. A library must leave the choice of allocator to its user.
#![expect(unsafe_code, reason = "it wraps the system's calls for memory")]

#[cfg(target_os = "linux")]
mod huge_pages;

#[cfg(not(target_os = "linux"))]
use std::alloc::System as Inner;
use std::alloc::{GlobalAlloc, Layout};
use std::io::Write;

#[cfg(target_os = "linux")]
use huge_pages::HugePages as Inner;

pub struct Allocator;

// SAFETY: each method hands its arguments, and so its caller's promises, on to `Inner`, and
// returns what that gives. None unwinds.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        or_exit(unsafe { Inner.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        or_exit(unsafe { Inner.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: see above.
        or_exit(unsafe { Inner.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: see above.
        unsafe { Inner.dealloc(block, layout) }
    }
}

fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        // Standard error has no buffer, so this allocates nothing.
        let _ = std::io::stderr().write_all(bishops::out_of_memory_message().as_bytes());
        std::process::exit(2);
    }
    block
}
