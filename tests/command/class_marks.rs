//! Marks through a regrade, and back to the course site. No program here needs to compile.

use std::fs;
use std::io::{Cursor, read_to_string};

use rust_xlsxwriter::{Format, Workbook};

use crate::class_output::sheets;
use crate::classroom::{Desk, zip};
use crate::run::{finish, is_installed};

pub const ONE: &[u8] = b"fn main() { one }";
pub const TWO: &[u8] = b"fn main() { two }";

pub fn moodle(students: &[(&str, &[u8])]) -> Vec<u8> {
    let names =
        Vec::from_iter(students.iter().map(|it| format!("{}_assignsubmission_file/a.rs", it.0)));
    zip(&Vec::from_iter(names.iter().zip(students).map(|(name, it)| (&**name, it.1))))
}

/// Some columns of each student's row, with `|` between them.
fn columns(desk: &Desk, wanted: &[usize]) -> Vec<String> {
    let pick = |row: &String| {
        let cells = Vec::from_iter(row.split('|'));
        Vec::from_iter(wanted.iter().map(|&at| cells[at])).join("|")
    };
    sheets(desk, "m.xlsx")[0].1[1..].iter().map(pick).collect()
}

/// Saves the workbook anew with its rows reversed, as a spreadsheet would, after `edit` on each row.
fn edit(desk: &Desk, edit: impl Fn(&mut Vec<String>), more: impl Fn(&mut Workbook)) {
    use calamine::Reader;
    let (name, mut rows) = sheets(desk, "m.xlsx").remove(0);
    rows[1..].reverse();
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().set_name(name).unwrap();
    for (row, at) in rows.iter().zip(0..) {
        let mut cells = Vec::from_iter(row.split('|').map(str::to_owned));
        edit(&mut cells);
        sheet.write_row(at, 0, cells).unwrap();
    }
    let old: calamine::Xlsx<_> = calamine::open_workbook(desk.path("m.xlsx")).unwrap();
    for (name, value) in old.defined_names().iter().filter(|it| it.0.starts_with("bishops")) {
        book.define_name(name, &format!("={value}")).unwrap();
    }
    drop(old);
    more(&mut book);
    book.save(desk.path("m.xlsx")).unwrap();
}

pub fn mark(desk: &Desk, marks: &[(&str, &str, &str)]) {
    let fill = |cells: &mut Vec<String>| {
        if let Some((_, mark, comment)) = marks.iter().find(|it| it.0 == cells[0]) {
            (cells[15], cells[16]) = (mark.to_string(), comment.to_string());
        }
    };
    edit(desk, fill, |_| {});
}

fn unzipped(desk: &Desk, name: &str) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(fs::read(desk.path(name)).unwrap())).unwrap();
    let count = zip.len();
    let entry = |at| {
        let file = zip.by_index(at).unwrap();
        (String::from_utf8_lossy(file.name_raw()).into(), read_to_string(file).unwrap_or_default())
    };
    (0..count).map(entry).collect()
}

#[test]
fn a_regrade_keeps_what_the_teacher_wrote_and_tells_what_changed() {
    let first = moodle(&[("Ahn_1", ONE), ("Bae_2", ONE), ("Cho_3", TWO), ("Do_4", TWO)]);
    let second = moodle(&[("Ahn Ji_1", ONE), ("Bae_2", TWO), ("Bae_5", ONE)]);
    let desk = Desk::with(&[("1.zip", &first), ("2.zip", &second), ("out/mine.html", b"mine")]);
    desk.judge("1.zip --sheet m.xlsx --feedback out --lang ko");
    mark(&desk, &[("Ahn", "9.5", "`a` <b>"), ("Bae", "B+", ""), ("Cho", "", "late")]);
    edit(&desk, |cells| cells.push(format!("{}!", cells[0])), |_| {});
    edit(&desk, |cells| cells.truncate(if cells[0] == "Do" { 18 } else { 19 }), |_| {});

    for is_first in [true, false] {
        let ran = desk.judge("2.zip --sheet m.xlsx --feedback out");
        assert!(ran.err.contains("keep their rows: 1 (Cho)"), "{ran:?}");
        assert!(ran.err.contains("until you confirm them: 1 (Bae (2))"), "{ran:?}");
        assert_eq!(ran.err.contains("1 (Ahn → Ahn Ji)"), is_first);
        assert_eq!(
            columns(&desk, &[0, 11, 14, 15, 16, 17, 18]),
            [
                "Ahn Ji|1|Bae (5)|9.5|`a` <b>||Ahn!",
                "Bae (2)|2||B+||yes|Bae!",
                "Bae (5)|5|Ahn Ji||||",
                "Cho|3|Do||late||Cho!"
            ]
        );
    }
    assert_eq!(desk.list(""), ["1.zip", "2.zip", "m-old.xlsx", "m.xlsx", "out"]);
    assert_eq!(
        desk.list("out"),
        ["Ahn Ji.html", "Bae (2).html", "Bae (5).html", "Cho.html", "Do.html", "mine.html"]
    );
    assert!(!fs::read_to_string(desk.path("out/Bae (2).html")).unwrap().contains("B+"));
    let page = fs::read_to_string(desk.path("out/Ahn Ji.html")).unwrap();
    assert!(
        ["Mark: 9.5", "`a` &lt;b&gt;", "<li class=\"at-fault\">fn main() { one }"]
            .iter()
            .all(|it| page.contains(it))
    );
    assert!(!page.contains("Bae"));

    mark(&desk, &[("Bae (2)", "A", "")]);
    desk.judge("2.zip --sheet m.xlsx");
    assert_eq!(columns(&desk, &[15, 17])[1], "A|");
}

#[test]
fn a_workbook_of_the_first_format_is_matched_by_name() {
    let desk = Desk::with(&[("1.zip", &moodle(&[("Ahn_1", ONE), ("Bae_2", ONE)]))]);
    let mut book = Workbook::new();
    let rows = [
        "학생|프로그램|결과|답이 맞음|시간 제한 통과|최대 실행 시간(초)|예상 원인|줄 번호|반례|정답|출력|ID|점수",
        "Bae (2)|a.rs|컴파일 에러|||||||||20261234|7",
        "Ahn|a.rs|컴파일 에러|||||||||20265678|",
    ];
    book.add_worksheet().write_row_matrix(0, 0, rows.map(|row| row.split('|'))).unwrap();
    book.save(desk.path("m.xlsx")).unwrap();
    assert!(desk.judge("1.zip --sheet m.xlsx").err.contains("\"Mark\" now goes into"));
    assert_eq!(columns(&desk, &[0, 11, 15, 17, 18]), ["Ahn|1|||20265678", "Bae|2|7||20261234"]);
    assert_eq!(desk.judge("1.zip --sheet m.xlsx").err, "");
    assert_eq!(columns(&desk, &[15, 18]), ["|20265678", "7|20261234"]);
}

#[test]
fn a_workbook_that_something_else_has_saved_is_kept_beside() {
    let desk =
        Desk::with(&[("1.zip", &moodle(&[("Ahn_1", ONE), ("Bae_2", ONE)])), ("m.xlsx", b"mine")]);
    assert!(desk.judge("1.zip --sheet m.xlsx").err.contains("no workbook of ours"));
    assert_eq!(fs::read(desk.path("m-old.xlsx")).unwrap(), b"mine");
    let yellow = Format::new().set_background_color(0xFF_FF_00);
    assert_eq!(desk.judge("1.zip --sheet m.xlsx").err, "");
    let changes: [&dyn Fn(&mut Workbook); 6] = [
        &|_| {},
        &|book| _ = book.add_worksheet().write(0, 0, "plan"),
        &|book| _ = book.worksheets_mut()[0].write_formula(1, 15, "=1+1"),
        &|book| _ = book.worksheets_mut()[0].write_with_format(1, 15, 1, &yellow),
        &|book| _ = book.worksheets_mut()[0].write(1, 2, "accepted"),
        &|book| _ = book.worksheets_mut()[0].write(1_000_000, 16_000, "total"),
    ];
    for (change, copy) in changes.into_iter().zip(2..) {
        edit(&desk, |_| {}, change);
        let before = fs::read(desk.path("m.xlsx")).unwrap();
        assert!(desk.judge("1.zip --sheet m.xlsx").err.contains("is kept as"), "{copy}");
        assert_eq!(fs::read(desk.path(&format!("m-old-{copy}.xlsx"))).unwrap(), before);
    }
}

#[test]
fn a_mark_is_handed_back_as_it_was_shown() {
    let class = moodle(&[("Ahn_1", ONE), ("Bae_2", ONE), ("Cho_3", ONE)]);
    let desk = Desk::with(&[("1.zip", &class)]);
    desk.judge("1.zip --sheet m.xlsx");
    let marks = [(46244.0, "m/d"), (0.85, "0%"), (20.0 / 3.0, "0.0")];
    edit(
        &desk,
        |_| {},
        |book| {
            let sheet = &mut book.worksheets_mut()[0];
            for ((number, format), row) in marks.into_iter().zip(1..) {
                let format = Format::new().set_num_format(format);
                sheet.write_with_format(row, 15, number, &format).unwrap();
            }
            sheet.write(4, 0, "Total").unwrap().write(4, 15, 99).unwrap();
        },
    );
    for is_first in [true, false] {
        let notes = desk.judge("1.zip --sheet m.xlsx --feedback out").err;
        assert!(notes.contains("8/10: 1 (Cho)"), "{notes}");
        assert_eq!(notes.contains("at row 5 Total"), is_first);
        let page = |name| fs::read_to_string(desk.path(&format!("out/{name}.html"))).unwrap();
        assert!(page("Ahn").contains("Mark: 6.7<") && page("Bae").contains("Mark: 85%<"));
        assert!(!page("Cho").contains("Mark: "));
    }
    assert_eq!(columns(&desk, &[0]), ["Ahn", "Bae", "Cho"]);
    assert_eq!(desk.judge("1.zip --feedback-zip 1.zip").code, 2);
    assert_eq!(fs::read(desk.path("1.zip")).unwrap(), class);
}

#[test]
fn what_is_ambiguous_stops_the_run_and_changes_no_file() {
    let rename = |from: &'static str, to: &'static str| {
        move |cells: &mut Vec<String>| {
            for cell in cells.iter_mut().filter(|cell| *cell == from) {
                to.clone_into(cell);
            }
        }
    };
    let own_comment = |cells: &mut Vec<String>| cells.insert(16, "Comment".into());
    let backup = |book: &mut Workbook| {
        let header = ["Student", "Program", "Verdict", "Mark"];
        book.add_worksheet().set_name("backup").unwrap().write_row(0, 0, header).unwrap();
    };
    let assert_stops = |change: &dyn Fn(&Desk), cause: &str| {
        let desk = Desk::with(&[("1.zip", &moodle(&[("Ahn_1", ONE), ("Bae_2", ONE)]))]);
        desk.judge("1.zip --sheet m.xlsx");
        change(&desk);
        let before = fs::read(desk.path("m.xlsx")).unwrap();
        desk.judge("1.zip --sheet m.xlsx --feedback out").fails(cause);
        assert_eq!(desk.list(""), ["1.zip", "m.xlsx"]);
        assert_eq!(fs::read(desk.path("m.xlsx")).unwrap(), before);
    };
    assert_stops(&|desk| edit(desk, |_| {}, backup), "Students, backup");
    assert_stops(&|desk| edit(desk, own_comment, |_| {}), "two columns are named \"Comment\"");
    assert_stops(&|desk| edit(desk, rename("Student", "Name"), |_| {}), "header \"Student\"");
    assert_stops(&|desk| edit(desk, rename("Mark", "Mark (10)"), |_| {}), "cannot find the marks");
    assert_stops(
        &|desk| fs::write(desk.path("m.xlsx"), "PK cut").unwrap(),
        "cannot find the marks",
    );
}

#[test]
fn a_held_mark_stays_held_until_its_own_cell_says_otherwise() {
    let desk = Desk::with(&[
        ("1.zip", &moodle(&[("Ahn_1", ONE), ("Bae_2", ONE)])),
        ("2.zip", &moodle(&[("Ahn_1", TWO), ("Bae_2", ONE)])),
    ]);
    let is_handed_back = || {
        desk.judge("2.zip --sheet m.xlsx --feedback out");
        fs::read_to_string(desk.path("out/Ahn.html")).unwrap().contains("Mark: 7")
    };
    desk.judge("1.zip --sheet m.xlsx");
    mark(&desk, &[("Ahn", "7", ""), ("Bae", "8", "")]);
    assert!(!is_handed_back());
    mark(&desk, &[("Ahn", "7.0", "")]);
    assert!(!is_handed_back());
    edit(&desk, |cells| cells.truncate(17), |_| {});
    assert!(!is_handed_back());
    edit(&desk, |cells| drop(cells.drain(1..15)), |_| {});
    assert!(!is_handed_back());

    // A spreadsheet that drops the defined names.
    let (name, rows) = sheets(&desk, "m.xlsx").remove(0);
    let mut book = Workbook::new();
    let cells = rows.iter().map(|row| row.split('|'));
    book.add_worksheet().set_name(name).unwrap().write_row_matrix(0, 0, cells).unwrap();
    book.save(desk.path("m.xlsx")).unwrap();
    for is_first in [true, false] {
        let notes = desk.judge("2.zip --sheet m.xlsx").err;
        assert!(!is_first || notes.contains("which code was marked: 2"), "{notes}");
        assert!(is_first || !notes.contains("which code was marked"), "{notes}");
    }
    assert!(!is_handed_back());

    edit(&desk, |cells| cells[17] = cells[17].replace("yes", ""), |_| {});
    assert!(is_handed_back());
}

#[test]
fn only_our_own_untouched_pages_are_replaced() {
    let desk = Desk::with(&[
        ("c/Ahn.rs", ONE),
        ("c/Bae.rs", TWO),
        ("c/Cho.rs", b"fn"),
        ("late/Do.rs", b"fn do"),
        ("late/Eom.rs", b"fn eom"),
        ("out/Ahn.html", b"mine"),
    ]);
    assert!(desk.judge("c --sheet m.xlsx --feedback out").err.contains("is left alone"));
    let annotated = fs::read_to_string(desk.path("out/Bae.html")).unwrap().replace("two", "good");
    fs::write(desk.path("out/Bae.html"), &annotated).unwrap();
    fs::copy(desk.path("out/Cho.html"), desk.path("out/Do.html")).unwrap();
    desk.judge("c --sheet m.xlsx --feedback out");
    desk.judge("late --sheet m.xlsx --feedback out");
    let stems = ["Ahn 2", "Ahn", "Bae 2", "Bae", "Cho", "Do 2", "Do", "Eom"];
    assert_eq!(desk.list("out"), stems.map(|stem| format!("{stem}.html")));
    assert_eq!(fs::read(desk.path("out/Ahn.html")).unwrap(), b"mine");
    assert_eq!(fs::read_to_string(desk.path("out/Bae.html")).unwrap(), annotated);

    fs::write(desk.path("f.zip"), zip(&[("mine", b"")])).unwrap();
    for is_first in [true, false] {
        assert_eq!(desk.judge("c --feedback-zip f.zip").err.contains("f-old.zip"), is_first);
    }
}

#[test]
fn each_site_gets_the_zip_that_it_takes() {
    let canvas = zip(&[
        ("kim_LATE_501_9001_my_a.rs", ONE),
        ("1_502_9002_b.zip", &zip(&[("b.rs", TWO)])),
        ("lee_503_text.html", b"<pre>fn main() { three }</pre>"),
    ]);
    let moodle = moodle(&[("~Kim_Ji_11", ONE), ("Lee_12", TWO)]);
    let desk =
        Desk::with(&[("c.zip", &canvas), ("m.zip", &moodle), ("p/a.rs", ONE), ("p/b.rs", TWO)]);
    let names = |class| {
        let ran = desk.judge(&format!("{class} --feedback-zip p/f.zip --sheet m.xlsx"));
        (Vec::from_iter(unzipped(&desk, "p/f.zip").into_iter().map(|it| it.0)).join(" "), ran.err)
    };
    let (files, notes) = names("c.zip");
    assert_eq!(files, "no1_502_9002_b.zip kim_501_9001_my_a.rs");
    assert!(notes.contains("left out of the zip") && notes.contains(": lee"), "{notes}");
    assert_eq!(columns(&desk, &[11, 12]), ["502|no", "501|yes", "503|no"]);
    assert!(
        unzipped(&desk, "p/f.zip")[1].1.starts_with("fn main() { one }\n\n// compile error\n// ")
    );
    assert_eq!(
        names("m.zip").0,
        "Lee_12_assignsubmission_file/feedback.html -Kim-Ji_11_assignsubmission_file/feedback.html"
    );
    assert!(names("m.zip").1.contains("upload the grading worksheet first"));
    assert_eq!(names("p").0, "a.html b.html");
}

#[test]
fn the_share_of_right_boards_tells_a_slip_from_a_guess() {
    if !is_installed("python3") {
        return;
    }
    let right = fs::read_to_string("src/cli/commands/export/matching.py").unwrap();
    let slip = format!("{right}\nassert side > 1\n");
    let files =
        [("c/a.py", right.as_bytes()), ("c/b.py", slip.as_bytes()), ("c/c.py", b"print(7)")];
    let desk = Desk::with(&files);
    finish(&mut desk.command("c --sheet m.xlsx --no-hints"), "");
    let shares = Vec::from_iter(columns(&desk, &[13]).iter().map(|it| it.parse::<f64>().unwrap()));
    assert!(shares[0] == 1.0 && (0.9..1.0).contains(&shares[1]) && shares[2] < 0.2, "{shares:?}");
}

#[test]
fn a_namesake_in_another_class_gets_a_row_of_their_own() {
    let desk =
        Desk::with(&[("A/Kim.rs", ONE), ("A/Lee.rs", ONE), ("B/Kim.rs", TWO), ("B/Park.rs", TWO)]);
    desk.judge("A --sheet m.xlsx");
    mark(&desk, &[("Kim", "9", "for A")]);
    desk.judge("B --sheet m.xlsx");
    assert_eq!(columns(&desk, &[0, 15, 16]), ["Kim||", "Park||", "Kim(2)|9|for A"]);
}

#[test]
fn a_workbook_that_has_lost_its_ids_stops_the_run() {
    let desk = Desk::with(&[
        ("1.zip", &moodle(&[("Ann_11", ONE)])),
        ("2.zip", &moodle(&[("Ann_13", TWO)])),
    ]);
    desk.judge("1.zip --sheet m.xlsx");
    mark(&desk, &[("Ann", "9", "")]);
    edit(&desk, |cells| drop(cells.drain(3..12)), |_| {});
    desk.judge("2.zip --sheet m.xlsx --feedback out").fails("whose each mark is");
}

#[test]
fn a_remark_in_the_cell_changed_confirms_nothing_and_a_late_namesake_takes_no_page() {
    let [first, second, late] =
        [("Ann_11", ONE), ("Ann_11", TWO), ("Ann_13", ONE)].map(|one| moodle(&[one]));
    let desk = Desk::with(&[("1.zip", &first), ("2.zip", &second), ("late.zip", &late)]);
    desk.judge("1.zip --sheet m.xlsx");
    mark(&desk, &[("Ann", "9", "well done")]);
    desk.judge("2.zip --sheet m.xlsx");
    let remark = |cells: &mut Vec<String>| {
        for cell in cells.iter_mut().skip(15).filter(|cell| *cell == "yes") {
            *cell = "yes, ask her".to_owned();
        }
    };
    edit(&desk, remark, |_| {});
    desk.judge("2.zip --sheet m.xlsx --feedback out");
    let page = fs::read_to_string(desk.path("out/Ann.html")).unwrap();
    assert!(!page.contains("well done"));

    desk.judge("late.zip --sheet m.xlsx --feedback out");
    assert_eq!(desk.list("out"), ["Ann (13).html", "Ann.html"]);
    assert_eq!(fs::read_to_string(desk.path("out/Ann.html")).unwrap(), page);
}
