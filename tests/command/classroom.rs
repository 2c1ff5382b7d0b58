//! A teacher's folder, for the tests of a class. On the sample, `print(7)` is a right program.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use zip::write::SimpleFileOptions;

use crate::run::{BISHOPS, Ran, SAMPLE, finish, in_english};

pub const RIGHT: &[u8] = b"print(7)\n";
pub const WRONG: &[u8] = b"print(0)\n";

pub type Files<'a> = &'a [(&'a str, &'a [u8])];

pub struct Desk(tempfile::TempDir);

impl Desk {
    /// A name that ends in `/` is an empty folder.
    pub fn with(files: Files) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        for (name, bytes) in files {
            let (folder, file) = name.rsplit_once('/').unwrap_or(("", name));
            fs::create_dir_all(desk.path(folder)).unwrap();
            if !file.is_empty() {
                fs::write(desk.path(name), bytes).unwrap();
            }
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = in_english(BISHOPS);
        command.arg("judge").args(arguments.split(' ')).current_dir(&self.0);
        command
    }

    /// Judges on the sample alone.
    pub fn judge(&self, arguments: &str) -> Ran {
        finish(self.command(arguments).arg("--board").arg(fs::canonicalize(SAMPLE).unwrap()), "")
    }
}

pub fn zip(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn rows(ran: &Ran) -> Vec<Value> {
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// `STUDENT: VERDICT` for each line of JSON, with `-` for no verdict.
pub fn summary(ran: &Ran) -> Vec<String> {
    let line = |row: &Value| {
        assert_eq!(row["verdict"].is_null(), row["error"].is_string(), "{row}");
        format!("{}: {}", row["student"].as_str().unwrap(), row["verdict"].as_str().unwrap_or("-"))
    };
    rows(ran).iter().map(line).collect()
}
