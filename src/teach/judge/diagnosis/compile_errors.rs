//! What compilers' messages mean.

use super::Rule;
use crate::teach::judge::Language;

pub fn of(_language: Language) -> &'static [Rule] {
    &[(r"expected .*';'|';' expected", |say, _| say.missing_semicolon())]
}
