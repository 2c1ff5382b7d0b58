//! A student, and which of their files counts.

use std::collections::HashMap;

use super::intake::grouping::Work;
use super::intake::sites::Site;
use super::intake::{Content, Item, ending};
use super::likeness::fingerprint;
use super::notes::first_few;
use super::submission::Submission;
use crate::locale::Locale;
use crate::teach::judge::{Problem, Rank};

pub struct Student {
    pub name: String,
    /// What tells this student from a namesake, if there is one.
    pub id: Option<String>,
    /// Never empty.
    pub submissions: Vec<Submission>,
    /// Empty unless a course site gave one.
    site_id: String,
    /// The names that it gave the student's files.
    site_names: HashMap<String, String>,
    section: String,
}

impl Student {
    /// With their programs or, if there are none, one submission that says what there is.
    pub(super) fn new(work: Work, has_a_namesake: bool, locale: Locale) -> Self {
        let Work { owner, section, files, site_names, .. } = work;
        let shown = files.iter().find(|(_, item)| !item.is_folder()).unwrap_or(&files[0]);
        let (first, path) = (shown.0.clone(), shown.1.path.text.clone());
        let (mut submissions, mut texts, mut others) = (Vec::new(), Vec::new(), Vec::new());
        for (file, Item { path, content }) in files {
            match content {
                Content::Program(source) => {
                    submissions.push(Submission::new(path.text, file, source))
                }
                Content::Text(source) => texts.push(Submission::new(path.text, file, Ok(source))),
                Content::Other => others.push(file),
                Content::Folder => {}
            }
        }
        // Beside a source file, a text that quotes code is only a note.
        if !submissions.iter().any(|one| one.source.is_some() && ending(&one.path) != "html") {
            submissions.extend(texts);
        }
        if submissions.is_empty() {
            let (file, why) = match &others[..] {
                [] => (String::new(), locale.nothing_handed_in()),
                _ => (first, locale.no_program_among(first_few(&others))),
            };
            submissions.push(Submission::new(path, file, Err(Problem::NothingToRun(why))));
        }
        let site_id = if site_names.is_empty() { String::new() } else { owner.id.clone() };
        let id = has_a_namesake.then_some(owner.id);
        Self { name: owner.name, id, submissions, site_id, site_names, section }
    }

    /// A student for each submission, told apart by its file.
    pub(super) fn split(self) -> Vec<Self> {
        if self.submissions.len() == 1 {
            return vec![self];
        }
        let student = |one: Submission| Self {
            name: self.name.clone(),
            id: Some(match &self.id {
                Some(id) => format!("{id}, {}", one.file),
                None => one.file.clone(),
            }),
            submissions: vec![one],
            site_id: self.site_id.clone(),
            site_names: self.site_names.clone(),
            section: self.section.clone(),
        };
        self.submissions.into_iter().map(student).collect()
    }

    /// The name, with the id if it needs one.
    pub fn label(&self) -> String {
        match &self.id {
            Some(id) => format!("{} ({id})", self.name),
            None => self.name.clone(),
        }
    }

    pub fn site_id(&self) -> &str {
        &self.site_id
    }

    /// A fingerprint of all their code, whatever its files are called.
    pub(super) fn code(&self) -> String {
        let mut texts: Vec<Vec<&str>> = self.texts().map(|text| text.lines().collect()).collect();
        texts.sort();
        fingerprint(texts.concat())
    }

    pub(super) fn code_in_order_of_names(&self) -> String {
        fingerprint(self.texts().flat_map(str::lines))
    }

    fn texts(&self) -> impl Iterator<Item = &str> {
        self.submissions.iter().filter_map(|one| Some(&*one.source.as_ref()?.text))
    }

    /// A fingerprint of the name of the folder that they stand in.
    pub(super) fn section(&self) -> String {
        fingerprint([&self.section])
    }

    /// Where the file that counts came from.
    pub(super) fn site(&self) -> Option<Site<'_>> {
        Site::of(self.site_names.get(&self.best().file).or(self.site_names.values().min())?)
    }

    /// Only Canvas tells.
    pub(super) fn is_late(&self) -> Option<bool> {
        let Site::Canvas { is_late, .. } = self.site()? else { return None };
        Some(is_late)
    }

    /// The file that counts. On a tie, prefer the file that printed something. Until one is
    /// accepted, a file that waits to be judged may still be the best.
    pub fn best(&self) -> &Submission {
        let order = |one: &&Submission| {
            let rank = one.summary.rank;
            (rank != Rank::Accepted, !one.is_waiting, rank, one.summary.is_silent)
        };
        self.submissions.iter().min_by_key(order).expect("a student has a submission")
    }

    /// The other files that were not judged, and might have done better.
    pub fn unjudged_files(&self) -> impl Iterator<Item = &Submission> {
        let best = self.best();
        self.submissions.iter().filter(move |one| {
            let has_a_reason = one.summary.rank == Rank::NotJudged && !one.summary.cause.is_empty();
            !std::ptr::eq(*one, best) && has_a_reason && best.summary.rank != Rank::Accepted
        })
    }
}
