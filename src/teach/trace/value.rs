//! A variable's value, as much of it as is worth showing.

use std::fmt;

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Value {
    /// As the language spells it. Sets and tuples are text too, since nobody counts their places.
    Text(String),
    List {
        items: Vec<Value>,
        has_more: bool,
    },
}

impl Value {
    pub fn items(&self) -> &[Self] {
        match self {
            Self::Text(_) => &[],
            Self::List { items, .. } => items,
        }
    }

    /// Learners make arrays far larger than a small board needs. This leaves out the even rest of
    /// one, past the board's squares or diagonals, and past the place `index`.
    pub fn cropped(&self, side: usize, index: usize) -> Self {
        let rows = self.items().iter().filter(|row| matches!(row, Self::List { .. }));
        let needed = match rows.map(Self::length_in_use).max() {
            Some(columns) => columns.max(side),
            None => 2 * side,
        };
        self.cut(needed.max(self.length_in_use()).max(index + 1))
    }

    fn length_in_use(&self) -> usize {
        let items = self.items();
        items.iter().rposition(|item| Some(item) != items.last()).map_or(0, |last| last + 1)
    }

    fn cut(&self, length: usize) -> Self {
        let Self::List { items, has_more } = self else { return self.clone() };
        // An ellipsis for one item would only hide the array's length.
        let kept = if items.len() > length + 1 { length } else { items.len() };
        Self::List {
            items: items[..kept].iter().map(|item| item.cut(length)).collect(),
            has_more: *has_more || kept < items.len(),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => out.write_str(text),
            Self::List { items, has_more } => {
                let mut items: Vec<String> = items.iter().map(Self::to_string).collect();
                if *has_more {
                    items.push("…".to_owned());
                }
                write!(out, "[{}]", items.join(", "))
            }
        }
    }
}
