//! Our own bugs. A panic costs only the part of the report that it happens in.
//!
//! Unwinding drops each program that was built, which removes its scratch folder. wasm cannot
//! unwind, so the page has [`Runner::keep_fallback`](super::Runner::keep_fallback) instead.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

/// The result of `part`, or `None` if it panics. The caller must not use what it left half done.
pub async fn unless_it_panics<T>(part: impl Future<Output = T>) -> Option<T> {
    AssertUnwindSafe(part).catch_unwind().await.ok()
}
