//! The students and the programs of a class, as `web/src/class/roster.ts` reads them.

use bishops::teach::class::Student;
use serde::Serialize;

#[derive(Serialize)]
pub struct Roster<'a> {
    pub programs: Vec<Program<'a>>,
    pub students: Vec<Work<'a>>,
    pub notes: &'a [String],
    pub assumptions: &'a [String],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Program<'a> {
    pub key: String,
    pub student: String,
    pub source: &'a str,
    pub language: &'static str,
    pub is_guessed: bool,
}

#[derive(Serialize)]
pub struct Work<'a> {
    files: Vec<&'a str>,
    keys: Vec<String>,
}

impl<'a> Work<'a> {
    pub fn of(student: &'a Student) -> Self {
        let submissions = || student.submissions.iter();
        Self {
            files: submissions().map(|submission| submission.file.as_str()).collect(),
            keys: submissions().filter_map(|submission| submission.key()).collect(),
        }
    }
}
