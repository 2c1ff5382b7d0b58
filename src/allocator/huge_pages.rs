//! Maps each large block in huge pages of its own. Linux provides those several times faster than
//! the same bytes in 4 KB pages, and takes them back as soon as the block is freed.
//!
//! The system's allocator alone is much slower on large boards. `mimalloc` comes close in speed,
//! but reserves memory ahead, so that `count` fails under a limit that its estimate fits.

use std::alloc::{GlobalAlloc, Layout, System};
use std::ffi::c_void;
use std::ptr;

const PAGE: usize = 4096;
const HUGE_PAGE: usize = 2 << 20;

pub struct HugePages;

/// The bytes to map for a block, or `None` if it is left to `System`.
fn mapped_size(size: usize, align: usize) -> Option<usize> {
    (size >= HUGE_PAGE / 4 && align <= PAGE).then(|| size.next_multiple_of(HUGE_PAGE))
}

/// Fresh pages, which hold zeros.
fn map(bytes: usize) -> *mut u8 {
    let (access, kind) =
        (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
    // SAFETY: a mapping at a place of the kernel's choice touches nothing else. The advice changes
    // no byte, and does no harm if it is refused.
    unsafe {
        let block = libc::mmap(ptr::null_mut(), bytes, access, kind, -1, 0);
        libc::madvise(block, bytes, libc::MADV_HUGEPAGE);
        or_null(block)
    }
}

fn or_null(block: *mut c_void) -> *mut u8 {
    if block == libc::MAP_FAILED { ptr::null_mut() } else { block.cast() }
}

// SAFETY: a block comes back with the layout that it was given for, so `mapped_size` tells where it
// came from and how long its mapping is. A mapping is large and aligned enough. Nothing unwinds.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promises are those that `System` asks for.
        mapped_size(layout.size(), layout.align())
            .map_or_else(|| unsafe { System.alloc(layout) }, map)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as in `alloc`.
        let small = || unsafe { System.alloc_zeroed(layout) };
        mapped_size(layout.size(), layout.align()).map_or_else(small, map)
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the block goes back to where it came from, and the caller promises that `size`
        // makes a layout. A copy goes to a new block, and is no longer than either.
        unsafe {
            match [layout.size(), size].map(|size| mapped_size(size, layout.align())) {
                [None, None] => System.realloc(block, layout, size),
                [Some(old), Some(new)] => {
                    or_null(libc::mremap(block.cast(), old, new, libc::MREMAP_MAYMOVE))
                }
                _ => {
                    let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                    if !moved.is_null() {
                        moved.copy_from_nonoverlapping(block, size.min(layout.size()));
                        self.dealloc(block, layout);
                    }
                    moved
                }
            }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block goes back to where it came from.
        unsafe {
            match mapped_size(layout.size(), layout.align()) {
                Some(bytes) => _ = libc::munmap(block.cast(), bytes),
                None => System.dealloc(block, layout),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_keeps_its_bytes_as_it_grows_into_pages_of_its_own_and_shrinks_out_of_them() {
        let layout = |size| Layout::from_size_align(size, 8).unwrap();
        let sizes = [100, 1000, HUGE_PAGE / 4, 3 * HUGE_PAGE + 1, HUGE_PAGE, 100];
        // SAFETY: the block is always used within its size, and with its last layout.
        unsafe {
            let mut block = HugePages.alloc_zeroed(layout(sizes[0]));
            for (byte, pair) in (1..).zip(sizes.windows(2)) {
                block.write_bytes(byte, pair[0]);
                block = HugePages.realloc(block, layout(pair[0]), pair[1]);
                let kept = std::slice::from_raw_parts(block, pair[0].min(pair[1]));
                assert!(kept.iter().all(|&kept| kept == byte));
            }
            HugePages.dealloc(block, layout(100));
        }
    }
}
