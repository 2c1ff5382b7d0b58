//! Any layout: every program has one row or is named in a note, no row is shared in silence, and
//! each student gets a page of their own.
#![no_main]

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use bishops::teach::Locale;
use bishops::teach::class::{Class, Content, Download, GroupBy, Item, ItemPath, Table, feedback};

/// Names are made of these, since random bytes would seldom spell one.
const PIECES: &str = "/|/|/|_| - | (1)|.|.py|.py|.c|.png|.zip|kim|lee|김하늘|이수|1|22|501|9001|10201|\
                      out|lib|_assignsubmission_file|LATE_|pyvenv.cfg|é| ";

libfuzzer_sys::fuzz_target!(|input: (u8, Vec<Vec<u8>>)| {
    let (options, names) = input;
    let pieces: Vec<&str> = PIECES.split('|').collect();
    let spell = |name: &Vec<u8>| -> String {
        name.iter().take(16).map(|&at| pieces[usize::from(at) % pieces.len()]).collect()
    };
    let is_path = |name: &String| name.split('/').all(|part| !["", ".", ".."].contains(&part));
    let names: BTreeSet<String> = names.iter().take(12).map(spell).filter(is_path).collect();
    // A virtual environment's files are dropped on purpose.
    let has_environment = names.iter().any(|name| name.contains("pyvenv.cfg"));

    let roots = &["a", "b"][..=usize::from(options & 1)];
    let mut programs = Vec::new();
    let mut download = |(at, root): (usize, &&str)| {
        let item = |name| {
            let path = ItemPath::of(&Path::new(root).join(name));
            let content = Content::of(&path, Locale::English, || Ok("print(7)".into()));
            programs.extend(matches!(content, Content::Program(_)).then(|| path.text.clone()));
            Item { path, content }
        };
        let items = names.iter().skip(at).step_by(roots.len()).map(item).collect();
        Download::new(ItemPath::of(Path::new(root)), items)
    };
    let downloads = roots.iter().enumerate().map(&mut download).collect();
    let group_by = [None, Some(GroupBy::File), Some(GroupBy::Folder), Some(GroupBy::Subfolder)]
        [usize::from(options / 2 % 4)];
    let class = Class::new(downloads, group_by, Locale::English);

    for path in programs.iter().filter(|_| !has_environment) {
        let rows = class.submissions().filter(|(_, it)| it.source.is_some() && it.path == *path);
        let (rows, is_noted) = (rows.count(), class.notes.iter().any(|note| note.contains(path)));
        assert!(rows == 1 || (rows == 0 && is_noted), "{path} in {names:?}");
    }
    for student in class.students.iter().filter(|student| student.submissions.len() > 1) {
        let is_by_site = |path: &str| path.contains("assignsubmission") || path.contains("LATE_");
        let is_explained = match group_by {
            Some(group_by) => group_by != GroupBy::File,
            None => {
                names.iter().any(|name| is_by_site(name))
                    || class.assumptions.iter().any(|text| text.contains(&student.label()))
            }
        };
        assert!(is_explained, "{} in {names:?}", student.label());
    }
    let table = Table::new(&class.students, Table::default(), Locale::English);
    let pages =
        feedback::pages(&class.students, &table, &[], Locale::English).map(|page| page.name);
    assert_eq!(pages.collect::<HashSet<_>>().len(), class.students.len());
});
