//! The page's way into the judge, the lesson and the solver. It only converts values.
//!
//! `tsify` writes the TypeScript of each type that crosses, into `web/generated/bishops_web.d.ts`.

mod board;
mod dialect;
mod judge;
mod judgement;
mod protocol;
mod runner;

use bishops::teach::Locale;

/// From the page's `"en"` or `"ko"`.
fn locale(tag: &str) -> Locale {
    if tag == "ko" { Locale::Korean } else { Locale::English }
}
