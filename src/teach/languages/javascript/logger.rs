//! How JavaScript calls `logger.js`.

use super::JavaScript;
use super::bundle::without_hash_bang;
use crate::teach::languages::Logger;
use crate::teach::syntax::{Function, Node};

impl Logger for JavaScript {
    fn source(&self) -> &'static str {
        include_str!("logger.js")
    }

    fn attach(&self, logger: &str, program: &str) -> String {
        // The directive counts only as the first statement.
        let is_strict =
            ["'use strict'", "\"use strict\""].iter().any(|text| program.contains(text));
        let start = if is_strict { "\"use strict\";" } else { "" };
        format!("{start}{logger}\n{}", without_hash_bang(program))
    }

    /// A variable that has no value yet must not crash the program.
    fn read(&self, name: &str, _: usize) -> String {
        format!("() => {name}")
    }

    fn may_precede(&self, statement: Node) -> bool {
        !statement.leaf_before().is_some_and(|before| before.is_among("export default"))
    }

    fn follows_calls(&self, function: Function) -> bool {
        !function.is_marked("async *")
    }
}
