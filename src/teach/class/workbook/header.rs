//! Which of a sheet's columns are ours. The teacher may have moved, deleted and added some.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::record::Records;
use crate::teach::class::table::{Cell, Column};

/// A row's cells that are not empty, by their column.
pub type Cells = BTreeMap<u32, Cell>;

pub struct Header {
    pub places: BTreeMap<Column, u32>,
    /// Version 1 ended at `Printed`.
    pub is_of_version_1: bool,
}

/// Whether a row has `Student` and at least three more of our headers.
pub fn is_ours(cells: &Cells) -> bool {
    let mut columns: Vec<Column> = named(cells).into_iter().map(|(_, column)| column).collect();
    columns.sort();
    columns.dedup();
    columns.contains(&Column::Student) && columns.len() > 3
}

fn named(cells: &Cells) -> Vec<(u32, Column)> {
    let mut columns = Vec::new();
    for (&place, cell) in cells {
        if let Some(column) = Column::named(&cell.to_string()) {
            columns.push((place, column));
        }
    }
    columns
}

impl Header {
    /// The error is a header that stands twice.
    pub fn of(cells: &Cells, records: &Records) -> Result<Self, String> {
        let named = named(cells);
        let is_later =
            |column| [Column::BoardsRight, Column::SameAs, Column::Changed].contains(column);
        let is_of_version_1 =
            records.is_empty() && !named.iter().any(|(_, column)| is_later(column));

        let mut places = BTreeMap::new();
        for &(place, column) in &named {
            if is_of_version_1 && [Column::Id, Column::Late].contains(&column) {
                continue;
            }
            if let Entry::Vacant(entry) = places.entry(column) {
                entry.insert(place);
                continue;
            }
            // Version 2 wrote the teacher's columns after its last one, under any name.
            let is_the_teachers =
                records.are_of_version_2() && places.contains_key(&Column::Changed);
            if !is_the_teachers {
                return Err(cells[&place].to_string());
            }
        }
        Ok(Self { places, is_of_version_1 })
    }

    pub fn has(&self, column: Column) -> bool {
        self.places.contains_key(&column)
    }
}
