//! A call that is under way, and the line that a step in it belongs to.

use std::collections::HashMap;

use super::probe::Statement;

#[derive(Default)]
pub struct Frame<'a> {
    /// `None` for the program itself.
    pub function: Option<usize>,
    /// The line of the function's head.
    pub head: usize,
    /// The statement that the function is at. After it come those of functions that it has called
    /// and whose calls are no steps, such as generators. Those may have ended by now.
    running: Vec<&'a Statement>,
    /// A call may come between an index and its write, and use the same probe.
    pub indexes: HashMap<usize, String>,
}

impl<'a> Frame<'a> {
    pub fn new(function: Option<usize>, head: usize) -> Self {
        Self { function, head, ..Self::default() }
    }

    pub fn enter(&mut self, statement: &'a Statement) {
        if let Some(at) = self.running.iter().position(|other| other.owner == statement.owner) {
            self.running.truncate(at);
        }
        self.running.push(statement);
    }

    /// The line that ran last.
    pub fn line(&self) -> usize {
        self.running.last().map_or(self.head, |statement| statement.line)
    }

    /// `None` if nothing has run yet, as when a field's first value makes the call.
    pub fn line_of_call(&self, name: &str) -> Option<usize> {
        let naming = self.running.iter().rev().find_map(|statement| statement.line_of_call(name));
        naming.or(Some(self.running.last()?.line))
    }

    pub fn line_of_print(&self) -> usize {
        let printing = self.running.iter().rev().find_map(|statement| statement.printing);
        printing.unwrap_or(self.line())
    }
}
