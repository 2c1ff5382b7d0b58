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
    bishops(&["count", "tests/forms/two-boards.txt"], "").fails("a second board");
}

#[test]
fn a_board_out_of_reach_is_refused_with_its_estimate_the_limit_and_the_flag() {
    let board = bishops(&["generate", "44", "--open", "0.5"], "").ok();
    for words in ["counting needs about ", "the limit is 2,048 MB", "--max-memory"] {
        bishops(&["count"], &board).fails(words);
    }
    bishops(&["count", "--max-memory", "1"], &board).fails("the limit is 1 MB");
    assert_eq!(
        bishops(&["count", "--bishops", "1"], &board).ok().trim(),
        board.matches('1').count().to_string()
    );
    assert_eq!(bishops(&["count", "--bishops", "87"], &board).ok(), "0\n");
}
