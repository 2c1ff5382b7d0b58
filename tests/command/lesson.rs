//! `explain`. What moves on the page is tested in a browser, by `tests/page/`.

use unicode_width::UnicodeWidthStr;

use crate::run::{SAMPLE, bishops};

fn explain(generate: &str, options: &[&str]) -> String {
    let board =
        bishops(&[&["generate"], &generate.split(' ').collect::<Vec<_>>()[..]].concat(), "").ok();
    bishops(&[&["explain"], options].concat(), board).ok()
}

#[track_caller]
fn assert_says(lesson: &str, phrases: &[&str]) {
    let lesson = lesson.replace("\n| ", " ").replace('\n', " ");
    for phrase in phrases {
        assert!(lesson.contains(phrase), "{phrase}\n{lesson}");
    }
}

#[test]
fn costs_multiply_together_and_add_apart() {
    assert_says(
        &explain("sample", &[]),
        &["= 2^13", "2^9 + 2^4", "59 × 12 = 708", "59 + 12 = 71", "4 + 3 = 7", "Stuck at 6"],
    );
    assert_says(
        &explain("10", &[]),
        &["= 2^100", "2^50 + 2^50", "= 74,500,064,809", "= 545,894", "2^25"],
    );
}

#[test]
fn what_is_missing_is_said() {
    assert_says(
        &explain("32 --open 0.5", &[]),
        &["The bound is 2^500 steps", "more than a second"],
    );
    assert_says(&explain("1", &[]), &["none turned up", "gains nothing"]);
    assert_says(&explain("3 --open 0", &[]), &["no open square", "the answer is 0"]);
    assert_says(&explain("4 --walls 0.3", &[]), &["stops at a wall"]);
}

#[test]
fn a_long_number_is_rounded() {
    assert_says(&explain("1x32", &[]), &["4,294,967,296"]);
    let total = bishops(&["count", "--total"], bishops(&["generate", "32"], "").ok()).ok();
    let about = format!("{:.1e}", total.trim().parse::<f64>().unwrap()).replace('e', " × 10^");
    assert_says(&explain("32", &[]), &[&format!("about {about}")]);
}

#[test]
fn a_contest_board_fits_80_columns_without_colour() {
    for board in
        ["sample", "1", "10", "10 --open 0", "10 --open 0.6", "10 --walls 0.05", "10 --walls 0.3"]
    {
        for language in ["en", "ko"] {
            for line in explain(board, &["--lang", language]).lines() {
                assert!(line.width() <= 80 && !line.contains('\u{1b}'), "{board}: {line}");
            }
        }
    }
}

#[test]
fn the_page_for_the_open_10_by_10_is_under_500_kb() {
    assert!(explain("10", &["-o", "-", "--lang", "ko"]).len() < 500_000);
}

#[test]
fn too_large_a_board_is_refused_with_the_limit() {
    bishops(&["explain"], bishops(&["generate", "2x33"], "").ok()).fails("at most 32");
    bishops(&["draw"], bishops(&["generate", "201x2"], "").ok()).fails("at most 200");
    // At the size, before the rows are missed; and with no size, before the fault further on.
    bishops(&["explain"], "33\n").fails("33 × 33, but at most 32");
    bishops(&["explain"], "1 1 1\n".repeat(33) + "x").fails("at most 32");
    for command in [&["draw"][..], &["squares"], &["solve", "--show"], &["list", "--show"]] {
        bishops(command, "201\n").fails("201 × 201, but at most 200");
        bishops(command, ".".repeat(201) + "x").fails("at most 200");
    }
    bishops(&["explain", SAMPLE, "-o", "lesson.pdf"], "").fails(".html");
}
