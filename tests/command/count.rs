use crate::run::{SAMPLE, bishops};

#[test]
fn counts_come_as_lines_or_one_number_or_json() {
    for (arguments, expected) in [
        (&[][..], "0 1\n1 13\n2 65\n3 164\n4 226\n5 169\n6 62\n7 8"),
        (&["--bishops", "0"], "1"),
        (&["--bishops", "3"], "164"),
        (&["--bishops", "8"], "0"),
        (&["--best"], "8"),
        (&["--total"], "708"),
        (&["--total", "--colour", "light"], "59"),
        (&["--total", "--colour", "dark"], "12"),
        (&["--json"], r#"{"counts":["1","13","65","164","226","169","62","8"]}"#),
        (&["--json", "--total"], r#"{"count":"708"}"#),
    ] {
        assert_eq!(
            bishops(&[&["count", SAMPLE], arguments].concat(), "").ok(),
            format!("{expected}\n")
        );
    }
    bishops(&["count", SAMPLE, "--best", "--total"], "").fails("--total");
}

#[test]
fn several_boards_get_a_line_each_unless_a_table_is_asked_for() {
    let boards = "2\n1 1\n1 1\n\n1\n1\n";
    for (option, expected) in [
        ("--best", "4\n1\n"),
        ("--total", "9\n2\n"),
        ("--bishops=2", "4\n0\n"),
        ("--json", "{\"counts\":[\"1\",\"4\",\"4\"]}\n{\"counts\":[\"1\",\"1\"]}\n"),
    ] {
        assert_eq!(bishops(&["count", option], boards).ok(), expected);
        bishops(&["count", option], "").fails("no board");
    }
    bishops(&["count"], boards).fails("a second board");
    let ran = bishops(&["count", "--best"], "1\n1\n\n2\n1 1\n1\n");
    assert_eq!((ran.code, &*ran.out), (2, "1\n"));
}

#[test]
fn one_number_needs_no_room_for_all_sizes() {
    let board = bishops(&["generate", "1x20000"], "").ok();
    let count =
        |flags: &[&str]| bishops(&[&["count", "--max-memory", "16"], flags].concat(), &board);
    count(&[]).fails("the limit is 16 MB");
    assert_eq!(count(&["--best"]).ok(), "1\n");
    let total: bishops::Count = std::iter::repeat_n(bishops::Count::from(2), 20_000).product();
    assert_eq!(count(&["--total"]).ok(), format!("{total}\n"));
}

#[test]
fn a_board_out_of_reach_is_refused_with_its_estimate_the_limit_and_the_flag() {
    let board = bishops(&["generate", "44", "--open", "0.5"], "").ok();
    for words in ["counting needs about ", "the limit is 2,048 MB", "--max-memory"] {
        bishops(&["count"], &board).fails(words);
    }
    bishops(&["count", "--lang", "ko"], &board).fails("필요합니다. 제한은 2,048 MB입니다");
    bishops(&["count", "--max-memory", "1"], &board).fails("the limit is 1 MB");
    assert_eq!(
        bishops(&["count", "--bishops", "1"], &board).ok().trim(),
        board.matches('1').count().to_string()
    );
    assert_eq!(bishops(&["count", "--bishops", "87"], &board).ok(), "0\n");
}

#[test]
fn more_bishops_than_fit_count_0_whatever_the_memory_limit() {
    for size in ["2", "3", "4"] {
        assert_eq!(bishops(&["count", "--bishops", size, "--max-memory", "0"], "1\n1").ok(), "0\n");
    }
}
