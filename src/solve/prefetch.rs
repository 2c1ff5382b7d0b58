//! Asks for a list to be brought into the cache, without waiting for it as a read would.

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "it is an SSE instruction")]
#[inline]
pub fn prefetch(list: &[u32]) {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};

    let ends = list.as_ptr_range();
    for end in [ends.start, ends.end] {
        // SAFETY: every x86-64 processor has SSE, and this is a hint that no address can make fail.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(end.cast()) };
    }
}

#[cfg(not(target_arch = "x86_64"))]
pub fn prefetch(_: &[u32]) {}
