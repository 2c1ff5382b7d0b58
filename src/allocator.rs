//! The system's allocator, with huge pages for large blocks, and with running out of memory as an
//! error like any other, not an abort.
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
        granted(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        granted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: see above.
        granted(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: see above.
        unsafe { System.dealloc(block, layout) }
    }
}

fn granted(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        // Standard error has no buffer, so this allocates nothing.
        let _ = std::io::stderr().write_all(b"error: there is not enough memory for this board\n");
        std::process::exit(2);
    }
    ask_for_huge_pages(block, size);
    block
}

/// Touching a board's bits for the first time, 4 KB at a time, is a fifth of the whole run.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(block: *mut u8, size: usize) {
    const PAGE: usize = 4096;
    const HUGE_PAGE: usize = 2 << 20;
    if size >= HUGE_PAGE {
        let before = block.addr() % PAGE;
        // SAFETY: the advice changes no byte of memory, and it does no harm if it is refused.
        unsafe {
            libc::madvise(block.wrapping_sub(before).cast(), before + size, libc::MADV_HUGEPAGE)
        };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_: *mut u8, _: usize) {}
