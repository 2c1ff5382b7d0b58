//! A teacher's term, in any order of steps: no mark is lost, and none is handed back for another
//! student or for other code.

use std::io::Cursor;
use std::path::Path;

use calamine::{Reader, Xlsx};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::gradebook::Gradebook;
use super::{Class, Content, Download, GroupBy, Item, ItemPath, Table, feedback, workbook};
use crate::locale::Locale;

/// So few that namesakes are common.
const NAMES: [&str; 4] = ["김민준", "이서연", "Minjun Kim", "Ann Lee"];

const STUDENT: usize = 0;
const MARK: usize = 15;
const COMMENT: usize = 16;
const CHANGED: usize = 17;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    Moodle,
    Numbers,
    /// Namesakes' files get `(1)` and so on, and the newest has the plain name.
    Classroom,
    Sections,
}

struct Person {
    name: &'static str,
    /// It is their own, unless they have copied it.
    code: String,
    renames: usize,
    is_present: bool,
}

/// A mark is its place among all that were given, and its comment is `note` and the same number.
struct Given {
    person: usize,
    code: String,
    is_replaced: bool,
}

struct Term {
    random: Pcg32,
    layout: Layout,
    people: Vec<Person>,
    marks: Vec<Given>,
    versions: usize,
    workbook: Option<Vec<u8>>,
    /// The labels in the last workbook, with the person and the code that each stood for.
    labels: Vec<(String, usize, String)>,
}

impl Term {
    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn new_code(&mut self) -> String {
        self.versions += 1;
        format!("print({})", self.versions)
    }

    fn add_person(&mut self) {
        let (name, mut code) = (NAMES[self.below(NAMES.len())], self.new_code());
        // Nothing could tell apart two who have one name and one code, and neither id nor number.
        let has_an_id = matches!(self.layout, Layout::Moodle | Layout::Numbers);
        if !self.marks.is_empty() && self.below(3) == 0 {
            let copied = self.below(self.marks.len());
            let copied = &self.marks[copied].code;
            let is_a_namesakes =
                self.people.iter().any(|person| person.name == name && person.code == *copied)
                    || self.marks.iter().any(|given| {
                        self.people[given.person].name == name && given.code == *copied
                    });
            if has_an_id || !is_a_namesakes {
                code = copied.clone();
            }
        }
        self.people.push(Person { name, code, renames: 0, is_present: true });
    }

    fn path(&self, at: usize) -> String {
        let Person { name, renames, .. } = self.people[at];
        let version = if renames == 0 { String::new() } else { format!("_v{renames}") };
        match self.layout {
            Layout::Moodle => format!("hw/{name}_{}_assignsubmission_file/a{version}.py", at + 1),
            Layout::Numbers => format!("hw/{}_{name}{version}.py", 10201 + at),
            Layout::Sections => format!("hw/section {at}/{name}{version}/main.py"),
            Layout::Classroom => {
                let is_a_namesake = |other: &&Person| other.is_present && other.name == name;
                match self.people[at + 1..].iter().filter(is_a_namesake).count() {
                    0 => format!("hw/{name} - Bishops.py"),
                    later => format!("hw/{name} - Bishops({later}).py"),
                }
            }
        }
    }

    fn class(&self) -> Class {
        let mut items = Vec::new();
        for (at, person) in self.people.iter().enumerate().filter(|(_, one)| one.is_present) {
            let path = ItemPath::of(Path::new(&self.path(at)));
            let content = Content::of(&path, Locale::English, || Ok(person.code.clone()));
            items.push(Item { path, content });
        }
        let group_by = (self.layout == Layout::Sections).then_some(GroupBy::Subfolder);
        let download = Download::new(ItemPath::of(Path::new("hw")), items);
        let class = Class::new(vec![download], group_by, Locale::English);
        assert_eq!(class.students.len(), self.people.iter().filter(|one| one.is_present).count());
        class
    }

    /// Saves the workbook as a spreadsheet would, after `edit` on its rows below the header.
    fn edit_workbook(&mut self, edit: impl FnOnce(&mut Self, &mut [Vec<String>])) {
        let mut old = Xlsx::new(Cursor::new(self.workbook.take().unwrap())).unwrap();
        let cells = old.worksheet_range_at(0).unwrap().unwrap();
        let mut rows: Vec<Vec<String>> =
            cells.rows().map(|row| row.iter().map(ToString::to_string).collect()).collect();
        edit(self, &mut rows[1..]);
        let mut book = rust_xlsxwriter::Workbook::new();
        book.add_worksheet().write_row_matrix(0, 0, rows).unwrap();
        for (name, value) in old.defined_names().iter().filter(|(name, _)| name.starts_with('b')) {
            book.define_name(name, &format!("={value}")).unwrap();
        }
        self.workbook = Some(book.save_to_buffer().unwrap());
    }

    /// The teacher looks at a student's code, and gives a new mark or confirms the held one.
    fn mark(&mut self, rows: &mut [Vec<String>]) {
        let at = self.below(self.labels.len());
        let (label, person, code) = self.labels[at].clone();
        let row = rows.iter_mut().find(|row| row[STUDENT] == label).unwrap();
        let earlier: Option<usize> = row[MARK].parse().ok();
        if let Some(earlier) = earlier {
            if !row[CHANGED].is_empty() && self.below(2) == 0 {
                row[CHANGED].clear();
                self.marks[earlier] = Given { person, code, is_replaced: false };
                return;
            }
            self.marks[earlier].is_replaced = true;
        }
        row[MARK] = self.marks.len().to_string();
        row[COMMENT] = format!("note {}.", self.marks.len());
        self.marks.push(Given { person, code, is_replaced: false });
    }

    fn step(&mut self) {
        let someone = self.below(self.people.len());
        match self.below(8) {
            0 => self.add_person(),
            1 => self.people[someone].code = self.new_code(),
            2 => self.people[someone].renames += 1,
            // The first two stay, so that there is a class.
            3 => self.people[someone].is_present ^= someone > 1,
            4 => self.edit_workbook(|term, rows| rows.rotate_left(term.below(rows.len()))),
            _ => self.edit_workbook(Self::mark),
        }
    }

    fn regrade(&mut self) {
        let locale = [Locale::English, Locale::Korean][self.below(2)];
        let earlier = match &self.workbook {
            Some(file) => workbook::read(file, locale).ok().unwrap().table,
            None => Table::default(),
        };
        let mut class = self.class();
        class.summarize(locale, |_| None);
        class.compare(crate::teach::syntax::grammars::parse);
        let table = Table::new(&class.students, earlier, locale);
        self.labels.clear();
        for student in &class.students {
            let is_theirs = |&at: &usize| {
                self.people[at].is_present && self.path(at) == student.submissions[0].path
            };
            let person = (0..self.people.len()).find(is_theirs).unwrap();
            self.labels.push((student.label(), person, self.people[person].code.clone()));
        }
        self.assert_no_mark_is_lost(&table);
        self.assert_pages_are_right(&class, &table);
        if self.layout == Layout::Moodle {
            self.assert_gradebook_is_right(&table);
        }
        self.workbook = Some(workbook::write(&table, &class.students, locale).unwrap());
    }

    fn assert_no_mark_is_lost(&self, table: &Table) {
        let kept: Vec<String> = table.rows.iter().filter_map(|row| row.mark()?.shown()).collect();
        for (mark, given) in self.marks.iter().enumerate() {
            let count = kept.iter().filter(|kept| **kept == mark.to_string()).count();
            assert_eq!(count, usize::from(!given.is_replaced), "mark {mark}");
        }
    }

    /// The marks that were given to a person for the code that they have now.
    fn due(&self, person: usize) -> Vec<usize> {
        let is_due = |&mark: &usize| {
            let given = &self.marks[mark];
            !given.is_replaced && given.person == person && given.code == self.people[person].code
        };
        (0..self.marks.len()).filter(is_due).collect()
    }

    fn assert_pages_are_right(&self, class: &Class, table: &Table) {
        let pages = feedback::pages(&class.students, table, &[], Locale::English);
        for (page, (label, person, _)) in pages.zip(&self.labels) {
            let (due, mut handed) = (self.due(*person), Vec::new());
            for mark in 0..self.marks.len() {
                let has_mark = page.html.contains(&format!("Mark: {mark}<"));
                assert_eq!(has_mark, page.html.contains(&format!("note {mark}.")));
                if has_mark {
                    handed.push(mark);
                }
            }
            assert!(handed.iter().all(|mark| due.contains(mark)), "{label}: {handed:?} {due:?}");
            assert_eq!(handed.is_empty(), due.is_empty(), "{label}: {due:?}");
        }
    }

    fn assert_gradebook_is_right(&self, table: &Table) {
        let mut csv = "Identifier,Full name,Grade,Maximum Grade\n".to_owned();
        for (at, person) in self.people.iter().enumerate() {
            csv += &format!("Participant {},{},,100.00\n", at + 1, person.name);
        }
        let gradebook = Gradebook::read(csv.as_bytes(), Locale::English).unwrap();
        let filled = gradebook.fill("Grade", table, Locale::English).unwrap().file;
        for (at, line) in String::from_utf8(filled).unwrap().lines().skip(1).enumerate() {
            let mark: Option<usize> = line.split(',').nth(2).unwrap().parse().ok();
            if self.people[at].is_present {
                assert_eq!(mark, self.due(at).pop(), "{line}");
            } else {
                assert!(mark.is_none_or(|mark| self.marks[mark].person == at), "{line}");
            }
        }
    }
}

#[test]
fn through_a_term_each_mark_stays_with_its_student_and_their_code() {
    const TERMS: u64 = 12;
    const STEPS: usize = 30;
    for layout in [Layout::Moodle, Layout::Numbers, Layout::Classroom, Layout::Sections] {
        for seed in 0..TERMS {
            println!("{layout:?}, seed {seed}");
            let mut term = Term {
                random: Pcg32::new(seed, 0),
                layout,
                people: Vec::new(),
                marks: Vec::new(),
                versions: 0,
                workbook: None,
                labels: Vec::new(),
            };
            for _ in 0..3 {
                term.add_person();
            }
            term.regrade();
            for _ in 0..STEPS {
                term.step();
                // Several things may happen between two downloads.
                if term.below(3) > 0 {
                    term.regrade();
                }
            }
            term.regrade();
        }
    }
}
