//! A zip with any names and contents, damaged anywhere: it is read or refused, with no panic, and
//! what is read makes a workbook.
#![no_main]

use std::io::{Cursor, Write};
use std::path::Path;

use bishops::teach::Locale;
use bishops::teach::class::{Class, Download, ItemPath, Table, Unzipper, workbook};
use zip::write::SimpleFileOptions;

/// The start of a name, which ending it gets, and the contents.
type File<'a> = (&'a str, u8, &'a [u8]);

const ENDINGS: [&str; 7] = ["", "/", ".py", ".txt", ".ipynb", "onlinetext.html", ".zip"];

fn zip(files: &[File], inner: &[u8]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for &(name, ending, contents) in files.iter().take(8) {
        let ending = ENDINGS[usize::from(ending) % ENDINGS.len()];
        if zip.start_file(format!("{name}{ending}"), options).is_ok() {
            zip.write_all(if ending == ".zip" { inner } else { contents }).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

libfuzzer_sys::fuzz_target!(|input: (Vec<(u16, u8)>, Vec<File>)| {
    let (damage, files) = input;
    let mut bytes = zip(&files, &zip(&files, &[]));
    for (at, byte) in damage {
        let at = usize::from(at) % bytes.len();
        bytes[at] = byte;
    }
    let (path, locale) = (ItemPath::of(Path::new("class.zip")), Locale::Korean);
    let mut unzipper = Unzipper::new(|| Ok(Cursor::new(Vec::new())), || false, locale);
    if let Ok(items) = unzipper.zip(Cursor::new(bytes), &path, 1) {
        let class = Class::new(vec![Download::new(path, items)], None, locale);
        assert!(class.students.iter().all(|student| !student.submissions.is_empty()));
        // A workbook takes long to write, so only some classes get one.
        if class.students.len() == 5 {
            let table = Table::new(&class.students, Table::default(), locale);
            workbook::write(&table, &class.students, locale).unwrap();
        }
    }
});
