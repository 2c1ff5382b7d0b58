//! Which of the table's rows each row of an export stands for.

use std::collections::{HashMap, HashSet};

use super::csv::value;
use super::export::{Entry, Export, Site};
use crate::teach::class::table::identity::{Identity, names_agree, words};
use crate::teach::class::table::{Column, Table};

pub enum Owners {
    /// The places of the rows. There are several if a student has a row for each file.
    Rows(Vec<usize>),
    /// The row at this place has the same id, and another name.
    SomeoneElse(usize),
    Nobody,
}

/// One for each of the export's entries. `mark_column` is where the marks go.
pub fn of(export: &Export, mark_column: usize, table: &Table) -> Vec<Owners> {
    let names: Vec<String> = table.rows.iter().map(|row| Identity::of(row).name).collect();
    let mut owners = by_id(export, table, &names);
    if export.site == Site::Canvas {
        return owners;
    }
    // In a group assignment, Moodle's folders have the groups' names and ids. Those ids have
    // nothing to do with the members', but a column between the name and the grade has the group.
    for column in 2..mark_column {
        let members = by_group(export, column, table, &names);
        if rows_found(&members) >= rows_found(&owners).max(1) && !names_the_entries(export, column)
        {
            owners = members;
        }
    }
    owners
}

fn by_id(export: &Export, table: &Table, names: &[String]) -> Vec<Owners> {
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, row) in table.rows.iter().enumerate() {
        places.entry(row.text(Column::Id)).or_default().push(place);
    }
    let owners = |entry: &Entry| {
        let Some(same_id) = places.get(&entry.id) else { return Owners::Nobody };
        let mut rows = same_id.clone();
        rows.retain(|&place| may_be(entry, &names[place]));
        if rows.is_empty() { Owners::SomeoneElse(same_id[0]) } else { Owners::Rows(rows) }
    };
    export.entries.iter().map(owners).collect()
}

/// An anonymous download has `Participant`, or only the id, in place of a name.
fn may_be(entry: &Entry, name: &str) -> bool {
    entry.name.is_empty()
        || names_agree(name, &entry.name)
        || names_agree(name, value(&entry.record, 0))
        || name == entry.id
}

fn by_group(export: &Export, column: usize, table: &Table, names: &[String]) -> Vec<Owners> {
    // Moodle leaves some symbols out of a folder's name.
    let letters = |name: &str| words(name).concat();
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, name) in names.iter().enumerate() {
        places.entry(letters(name)).or_default().push(place);
    }
    places.remove("");
    // Two groups whose names differ only in such symbols cannot be told apart.
    let id = |place: &usize| table.rows[*place].text(Column::Id);
    places.retain(|_, places| places.iter().all(|place| id(place) == id(&places[0])));
    let owners = |group: &str| match places.get(&letters(group)) {
        Some(rows) => Owners::Rows(rows.clone()),
        None => Owners::Nobody,
    };
    export.cells(column).map(owners).collect()
}

/// Whether a column only repeats the students' names, as one of first names does.
fn names_the_entries(export: &Export, column: usize) -> bool {
    export.entries.iter().all(|entry| names_agree(value(&entry.record, column), &entry.name))
}

/// The places of the table's rows that some entry stands for.
pub fn places(owners: &[Owners]) -> HashSet<usize> {
    let mut places = HashSet::new();
    for owner in owners {
        if let Owners::Rows(rows) = owner {
            places.extend(rows);
        }
    }
    places
}

fn rows_found(owners: &[Owners]) -> usize {
    places(owners).len()
}
