//! Many copies of a program as one source, so that they share one compile and one start.
//!
//! A harness in the program's language runs the copies. Its standard input is a list of *cases*,
//! each a line `COPY STEPS LENGTH` and then a board of that many bytes. For each case it prints
//! [`START`], then what the copy prints, then [`END`] and a digit. It also puts the board in the
//! file that stands for `"BOARD_FILE"` in its text.
//!
//! A copy counts a step in each call and each turn of a loop, so an endless loop ends at once. A
//! harness that cannot give the next case a fresh state ends after one case, with no [`END`].

use crate::teach::languages::{Blocks, COPY_NUMBER, Study};
use crate::teach::syntax::{Kind, Node, Splice, Tree};

pub const START: char = '\u{1e}';
pub const END: char = '\u{1f}';

/// The digit after [`END`] of a copy that finished, or that ran out of steps. Any other crashed.
pub const FINISHED: char = '0';
pub const OUT_OF_STEPS: char = '2';

/// The exit code of a copy that ran out of steps, where the harness ends with it.
pub const OUT_OF_STEPS_CODE: i32 = 77;

pub struct Bundle {
    pub text: String,
    /// The line on which each copy starts, and then the line after the last.
    starts: Vec<usize>,
}

impl Bundle {
    /// A copy that is `None` keeps its number, but is left out. The board goes into `file` too.
    pub fn new(original: &Tree, study: &Study, copies: &[Option<String>], file: &str) -> Self {
        let file = serde_json::Value::from(file).to_string();
        let mut text = study.bundler.head(original).replace("\"BOARD_FILE\"", &file);
        let (mut starts, mut line) = (Vec::new(), 1 + text.matches('\n').count());
        for (number, copy) in copies.iter().enumerate() {
            let copy = copy
                .as_deref()
                .unwrap_or(study.bundler.gap())
                .replace(COPY_NUMBER, &number.to_string());
            starts.push(line);
            line += copy.matches('\n').count();
            text += &copy;
        }
        starts.push(line);
        let is_present: Vec<bool> = copies.iter().map(Option::is_some).collect();
        Self { text: text + &study.bundler.tail(&is_present), starts }
    }

    /// The copies that a compiler's errors are in. `name` is what it calls the file.
    pub fn rejected(&self, message: &str, name: &str) -> Vec<usize> {
        let is_about_an_error = |line: &&str| line.contains("error") || line.ends_with(" here");
        let copy = |line: &str| {
            let number: usize = line.strip_prefix(name)?.split(':').nth(1)?.parse().ok()?;
            let next = self.starts.partition_point(|&start| start <= number);
            if next == self.starts.len() { None } else { next.checked_sub(1) }
        };
        message.lines().filter(is_about_an_error).filter_map(copy).collect()
    }
}

/// An edited text as a copy for a bundle. `None` if the edit has made it unreadable.
pub fn copy(original: &Tree, study: &Study, text: &str) -> Option<String> {
    let tree = original.of_copy(text)?;
    if tree.unread_lines().len() > original.unread_lines().len() {
        return None;
    }
    study.bundler.copy(&tree, steps(&tree, study))
}

/// Counts a step at the start of each function's and each loop's body.
fn steps(tree: &Tree, study: &Study) -> Vec<Splice> {
    let (step, mut splices) = (study.bundler.step(), Vec::new());
    for body in tree.root().descendants().filter_map(repeated_block) {
        if !study.bundler.takes_a_step(body) {
            continue;
        }
        let bytes = body.bytes();
        if study.dialect.blocks == Blocks::Indents {
            let gap = body.indent().map_or(" ".to_owned(), |indent| format!("\n{indent}"));
            splices.push(Splice::insert(bytes.start, format!("{step}{gap}")));
        } else if body.has_braces() {
            splices.push(Splice::insert(bytes.start + 1, step));
        } else {
            splices.push(Splice::insert(bytes.start, format!("{{{step}")));
            splices.push(Splice::insert(bytes.end, "}"));
        }
    }
    splices
}

fn repeated_block(node: Node) -> Option<Node> {
    match node.kind() {
        Kind::Loop => Some(node.as_loop()?.body),
        Kind::Function => node.as_function()?.body,
        _ => None,
    }
}
