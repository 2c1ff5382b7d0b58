//! Marks into the course site's own export.

use std::fs;

use crate::class_marks::{ONE, mark, moodle};
use crate::classroom::Desk;
use crate::run::{Ran, finish};

/// A class whose students are called `NAME_ID`, with these marks in its workbook.
fn marked(students: &[(&str, &str)]) -> Desk {
    let files: Vec<(&str, &[u8])> = students.iter().map(|&(student, _)| (student, ONE)).collect();
    let desk = Desk::with(&[("1.zip", &moodle(&files))]);
    desk.judge("1.zip --sheet m.xlsx");
    let mut marks = Vec::new();
    for &(student, mark) in students {
        marks.push((student.rsplit_once('_').unwrap().0, mark, ""));
    }
    mark(&desk, &marks);
    desk
}

fn fill(desk: &Desk, export: impl AsRef<[u8]>, column: &str) -> Ran {
    fs::write(desk.path("g.csv"), export).unwrap();
    let mut command = desk.command("1.zip --sheet m.xlsx --gradebook g.csv --mark-column");
    finish(command.arg(column), "")
}

fn filled(desk: &Desk) -> String {
    fs::read_to_string(desk.path("g-marked.csv")).unwrap()
}

/// The export with its `{}` filled in, one after another.
fn with(export: &str, marks: &[&str]) -> String {
    marks.iter().fold(export.to_owned(), |export, mark| export.replacen("{}", mark, 1))
}

#[test]
fn only_the_marks_change() {
    let desk = marked(&[("Ahn_1", "-0.5"), ("Bae_2", "85%"), ("Cho_3", "A+"), ("Do_4", "")]);
    let canvas = "\u{feff}Student,ID,Section,\"비숍, 1 (77)\",Quiz (78),Current Score\r\n\
                  \x20   Points Possible,,,10.00,5,(read only)\r\n\
                  \"Ahn, Ji\",1,A,{},\"3\",1\r\nBae,2,A,{},4,1\r\n\r\nCho,3,A,6,,1\r\nEom,9,A,2,1,1";
    let notes = fill(&desk, with(canvas, &["", "\"1\""]), "비숍, 1").err;
    assert_eq!(filled(&desk), with(canvas, &["-0.5", "85%"]));
    for words in ["not in the class: 1 (Eom)", "gradebook: 1 (Do)", "(Cho: A+)", "(Ahn, Ji: -0.5)"]
    {
        assert!(notes.contains(words), "{words}: {notes}");
    }
    fill(&desk, canvas, "ID").fails("are: 비숍, 1 (77), Quiz (78)\n");
    fill(&desk, "Student,ID,Quiz\nKim,55,\n", "Quiz").fails("no student of the download has an id");
    fill(&desk, "Student,ID,Quiz\nKim,1,\nLee,2,\n", "Quiz").fails("Kim ≠ Ahn");
    fill(&desk, b"PK\0", "Quiz").fails("no CSV of Canvas");
}

#[test]
fn a_worksheet_keeps_its_encoding_and_its_decimal_comma() {
    let desk = marked(&[("안 지_1", "7.5"), ("배_2", "10.0")]);
    let sheet =
        "식별자;이름;성적;최고 성적\n\"참여자 2\";배;{};10,00\n\"참여자 1\";\"안\n지\";{};10,00";
    let korean = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
    let expected = korean(&with(sheet, &["10,0", "7,5"]));
    for above in ["", "sep=;\r\n", "Homework 3;;;\n\n"] {
        fill(&desk, korean(&(above.to_owned() + &with(sheet, &["", ""]))), "성적");
        assert_eq!(fs::read(desk.path("g-marked.csv")).unwrap(), expected, "{above}");
    }
}

#[test]
fn what_moodle_would_skip_or_turn_into_zero_is_named_and_left_out() {
    let students = [
        ("A_1", "A+"),
        ("B_2", "8/10"),
        ("C_3", "5점"),
        ("D_4", "-1"),
        ("E_5", "85"),
        ("F_6", "0"),
    ];
    let desk = marked(&students);
    let sheet = |limit: &str| {
        let mut text = "Identifier,Full name,Email address,Grade,Limit\n".to_owned();
        for (name, id) in ["A", "B", "C", "D", "E", "F", "F"].iter().zip([1, 2, 3, 4, 5, 6, 6]) {
            text += &format!("Participant {id},{name},{name}@school.example,{{}},{limit}\n");
        }
        text
    };
    let notes = fill(&desk, with(&sheet("10.00"), &[""; 7]), "Grade").err;
    assert_eq!(filled(&desk), with(&sheet("10.00"), &["", "", "", "", "", "0", "0"]));
    for words in ["5 (A: A+, B: 8/10, C: 5점, D: -1, E: 85)", "more than once: 1 (F)", "tick"] {
        assert!(notes.contains(words), "{words}: {notes}");
    }
    fill(&desk, with(&sheet("10.00"), &[""; 7]), "Email address").fails("are: Grade\n");

    let scale = sheet("\"B\nA\nA+\"");
    fill(&desk, with(&scale, &[""; 7]), "Grade");
    assert_eq!(filled(&desk), with(&scale, &["A+", "", "", "", "", "", ""]));
}

#[test]
fn a_groups_mark_goes_to_its_members() {
    let desk = marked(&[("Team 1_1", "3"), ("Team 10_2", "9")]);
    let named = "Identifier,Full name,Status,Group,Grade,Maximum Grade\n\
                 Participant 1,Ahn,,Team 10,{},10.00\nParticipant 2,Bae,,Team_1,{},10.00\n\
                 Participant 3,Cho,,Team 10,{},10.00\nParticipant 4,Do,,Team 2,,10.00\n";
    let anonymous = "Identifier,Status,Group,Grade,Maximum Grade\n\
                     Participant 1,done,Team 10,{},10.00\nParticipant 2,done,Team 1,{},10.00\n\
                     Participant 3,done,Team 10,{},10.00\n";
    for sheet in [named, anonymous] {
        fill(&desk, with(sheet, &[""; 3]), "Grade");
        assert_eq!(filled(&desk), with(sheet, &["9", "3", "9"]));
    }
}

#[test]
fn a_row_with_another_name_is_left_alone() {
    let desk = marked(&[("Ahn_1", "3"), ("Bae_2", "9")]);
    let sheet = "Identifier,Full name,Grade\nParticipant 1,Ji Ahn,{}\nParticipant 2,Cho,\n";
    assert!(fill(&desk, with(sheet, &[""]), "Grade").err.contains("(Cho ≠ Bae)"));
    assert_eq!(filled(&desk), with(sheet, &["3"]));
}
