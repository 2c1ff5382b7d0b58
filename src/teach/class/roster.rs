//! The students of a class, and the programs that must be judged for them.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::intake::grouping::Grouping;
use super::intake::{Download, GroupBy};
use super::notes::add_list;
use super::student::Student;
use super::submission::Submission;
use crate::locale::Locale;
use crate::teach::judge::Summary;
use crate::teach::syntax::Parser;

pub struct Class {
    pub students: Vec<Student>,
    /// Which files were skipped. The teacher should read these before judging.
    pub notes: Vec<String>,
    /// The same for how a layout was read that can be read two ways. A [`GroupBy`] settles it.
    pub assumptions: Vec<String>,
}

impl Class {
    pub fn new(downloads: Vec<Download>, group_by: Option<GroupBy>, locale: Locale) -> Self {
        let Grouping { works, unassigned, left_out, is_like_canvas, .. } =
            Grouping::of(downloads, group_by);
        let mut namesakes: HashMap<String, usize> = HashMap::new();
        for work in &works {
            *namesakes.entry(work.owner.name.clone()).or_default() += 1;
        }

        let (mut students, mut doubtful) = (Vec::new(), Vec::new());
        for work in works {
            let is_doubtful = group_by.is_none() && work.may_be_several_students();
            let has_a_namesake = namesakes[&work.owner.name] > 1;
            let student = Student::new(work, has_a_namesake, locale);
            if is_doubtful {
                doubtful.push(student.label());
            }
            match group_by {
                Some(GroupBy::File) => students.extend(student.split()),
                _ => students.push(student),
            }
        }

        let (mut notes, mut assumptions) = (Vec::new(), Vec::new());
        add_list(&mut notes, &unassigned, locale, Locale::skipped_files);
        add_list(&mut notes, &left_out, locale, Locale::left_out_programs);
        add_list(&mut assumptions, &doubtful, locale, Locale::taken_as_one_student);
        if is_like_canvas {
            assumptions.push(locale.not_taken_as_canvas());
        }
        Self { students, notes, assumptions }
    }

    /// Lets identical programs share one result. Each gets a plain name such as `main.py`, so that
    /// its report names none of the students who handed it in.
    pub fn share_results(&mut self) {
        let mut results = HashMap::new();
        for one in self.students.iter_mut().flat_map(|student| &mut student.submissions) {
            let Some(source) = &mut one.source else { continue };
            let ending = if source.is_module() { "mjs" } else { source.language.ending() };
            source.name = format!("main.{ending}");
            let first = results
                .entry((ending, source.is_guessed, &source.text))
                .or_insert_with(|| one.result.clone());
            one.result = first.clone();
        }
    }

    /// Gives each submission the summary of its result, or else the one that a front end has `stored`.
    pub fn summarize(
        &mut self,
        locale: Locale,
        stored: impl Fn(&Submission) -> Option<Arc<Summary>>,
    ) {
        for one in self.students.iter_mut().flat_map(|student| &mut student.submissions) {
            let summary = one.summary_of_result(locale).map(Arc::new).or_else(|| stored(one));
            one.is_waiting = summary.is_none();
            let waiting = || Summary { verdict: locale.not_yet_judged(), ..Summary::default() };
            one.summary = summary.unwrap_or_else(|| waiting().into());
        }
    }

    /// Reads the programs, so that a table can say which are the same.
    pub fn compare(&self, parser: Parser) {
        for (_, submission) in self.submissions() {
            submission.compare(parser);
        }
    }

    pub fn submissions(&self) -> impl Iterator<Item = (&Student, &Submission)> {
        self.students.iter().flat_map(|who| who.submissions.iter().map(move |one| (who, one)))
    }

    /// What is still to be judged: one submission for each result that is not yet set.
    pub fn programs(&self) -> Vec<&Submission> {
        let mut seen = HashSet::new();
        self.submissions()
            .map(|(_, one)| one)
            .filter(|one| one.result.get().is_none() && seen.insert(Arc::as_ptr(&one.result)))
            .collect()
    }
}
