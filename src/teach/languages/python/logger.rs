//! How Python calls `logger.py`.

use super::Python;
use crate::teach::languages::Logger;
use crate::teach::syntax::{Function, Kind, Node, regex};

impl Logger for Python {
    fn source(&self) -> &'static str {
        include_str!("logger.py")
    }

    /// A module of its own keeps it apart from the learner's names.
    fn attach(&self, logger: &str, program: &str) -> String {
        // These must come first.
        let future = regex(r"^from __future__ import [\w, ]+");
        let first: String =
            future.find_iter(program).map(|line| format!("{}; ", line.as_str())).collect();
        format!(
            "{first}Bishops_ = type(__import__('sys'))('log'); exec({}, vars(Bishops_))\n{}",
            serde_json::Value::from(logger),
            future.replace_all(program, "pass")
        )
    }

    /// A variable that has no value yet must not crash the program.
    fn read(&self, name: &str, _: usize) -> String {
        format!("lambda: {name}")
    }

    fn may_precede(&self, statement: Node) -> bool {
        !statement.text().starts_with("from __future__")
    }

    fn follows_calls(&self, function: Function) -> bool {
        !function.is_marked("async") && !function.own_nodes().any(|node| node.is(Kind::Yield))
    }

    fn counts_from_the_end(&self) -> bool {
        true
    }

    fn reads_targets_back(&self) -> bool {
        true
    }
}
