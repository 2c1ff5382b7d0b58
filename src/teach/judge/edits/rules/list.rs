//! The edits of a program, in bounded memory.
//!
//! Their number grows with the square of a program's length, and each may hold a copy of a whole
//! statement. So each kind of edit has a fixed room, and its maker stops when that is full.

use super::edit::Edit;

/// The bytes that the edits of one kind may take.
const ROOM: usize = 32 << 20;

/// About what an edit and a splice take in memory, apart from their text.
const EDIT_BYTES: usize = 200;
const SPLICE_BYTES: usize = 80;

/// A longer expression, in bytes, is not rewritten as a whole. Its parts still are.
pub const LONGEST_EXPRESSION: usize = 1000;

#[derive(Default)]
pub struct EditList {
    pub edits: Vec<Edit>,
    /// Whether an edit was left out to save memory.
    pub is_cut_short: bool,
    bytes: usize,
}

impl EditList {
    pub fn is_full(&self) -> bool {
        self.bytes > ROOM
    }

    /// Takes room for an edit and `more_bytes`, which the caller keeps. `false` if there is none.
    pub fn reserve(&mut self, edit: &Edit, more_bytes: usize) -> bool {
        let splices: usize =
            edit.splices.iter().map(|splice| SPLICE_BYTES + splice.text.len()).sum();
        self.bytes = self.bytes.saturating_add(EDIT_BYTES + splices + more_bytes);
        self.is_cut_short |= self.is_full();
        !self.is_full()
    }

    pub fn push(&mut self, edit: Edit) {
        if self.reserve(&edit, 0) {
            self.edits.push(edit);
        }
    }

    /// Stops asking for edits when it is full.
    pub fn extend(&mut self, edits: impl IntoIterator<Item = Edit>) {
        for edit in edits {
            self.push(edit);
            if self.is_full() {
                break;
            }
        }
    }

    /// Adds the edits of another kind, which have had their own room.
    pub fn append(&mut self, mut other: Self) {
        self.edits.append(&mut other.edits);
        self.is_cut_short |= other.is_cut_short;
    }
}
