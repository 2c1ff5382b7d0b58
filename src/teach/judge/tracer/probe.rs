//! A probe is one call of the logger in a traced program. Its records carry only its number.
//!
//! A function is known by the id of its node.

#[derive(PartialEq)]
pub enum Probe {
    /// The logger has used up its room.
    Cut,
    Line(Statement),
    Look(Watched),
    Index,
    Step {
        action: Action,
        line: usize,
        /// The looks that come with it.
        shown: Vec<usize>,
    },
}

#[derive(PartialEq)]
pub struct Statement {
    pub line: usize,
    /// The function that it stands in, or 0.
    pub owner: usize,
    /// The same, if that function's calls are steps.
    pub traced: Option<usize>,
    /// In a `catch`, calls may have ended with no return.
    pub is_in_a_catch: bool,
    /// The program's own functions that it names.
    pub functions: Vec<Mention>,
    /// The line on which it may print.
    pub printing: Option<usize>,
}

#[derive(PartialEq)]
pub struct Mention {
    pub name: String,
    pub line: usize,
}

impl Statement {
    /// The line on which it calls a function. If there are several, we do not know which.
    pub fn line_of_call(&self, name: &str) -> Option<usize> {
        let mut mentions = self.functions.iter().filter(|mention| mention.name == name);
        let first = mentions.next()?.line;
        Some(if mentions.all(|mention| mention.line == first) { first } else { self.line })
    }
}

#[derive(Clone, PartialEq)]
pub struct Watched {
    pub name: String,
    /// Whether it ends with the call that it belongs to.
    pub is_local: bool,
    /// How many lengths follow its name where it is declared, as in C's `int a[9][9]`.
    pub dimensions: usize,
}

impl Watched {
    pub fn new(name: &str, is_local: bool) -> Self {
        Self { name: name.to_owned(), is_local, dimensions: 0 }
    }
}

#[derive(PartialEq)]
pub enum Action {
    Call {
        function: usize,
        name: String,
        arguments: Vec<usize>,
    },
    Return {
        function: usize,
        name: String,
        has_value: bool,
    },
    Write {
        target: Target,
        /// What to add to the recorded value to get the target's.
        offset: i64,
    },
    /// Variables were changed as a whole. Such steps of the setup are folded into one.
    Change {
        looks: Vec<usize>,
        is_setup: bool,
    },
}

/// What is written to: pieces of its text, with an index between each two.
#[derive(Clone, PartialEq)]
pub struct Target {
    pub pieces: Vec<String>,
    /// The probes that record the indexes.
    pub indexes: Vec<usize>,
}

impl Target {
    pub fn with(&self, indexes: &[String]) -> String {
        let mut text = String::new();
        for (at, piece) in self.pieces.iter().enumerate() {
            text += piece;
            text += indexes.get(at).map_or("", String::as_str);
        }
        text
    }
}
