//! `squares` and `list`, and the same things in `draw`.

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::run::{BISHOPS, Ran, SAMPLE, bishops, in_english};

fn draw_solution(solution: &str, options: &[&str]) -> Ran {
    bishops(&[&["draw", SAMPLE, "--solution", "-"], options].concat(), solution)
}

#[test]
fn squares_gives_a_line_of_json_for_each_board() {
    assert_eq!(
        bishops(&["squares", "--json"], "1\n0\n2\n1 1\n0 1\n3\n1 0 1\n0 1 0\n0 0 0\n").ok(),
        r#"{"always":[],"sometimes":[],"never":[]}
{"always":[[1,2]],"sometimes":[[1,1],[2,2]],"never":[]}
{"always":[[1,1],[1,3]],"sometimes":[],"never":[[2,2]]}
"#
    );
}

#[test]
fn a_board_too_large_to_draw_is_still_listed() {
    let board = bishops(&["generate", "1x201"], "").ok();
    bishops(&["squares"], &board).fails("--json");
    bishops(&["list", "--show"], &board).fails("at most 200");
    assert_eq!(bishops(&["list"], &board).ok().matches("[1,").count(), 201);
}

#[test]
fn the_marks_and_their_key_follow_the_colour_and_the_language() {
    assert_eq!(
        bishops(&["squares", SAMPLE], "").ok(),
        bishops(&["draw", SAMPLE, "--squares"], "").ok()
    );
    let options = ["draw", SAMPLE, "--squares", "--colour", "dark", "--lang", "ko"];
    let text = bishops(&options, "").ok();
    assert!(text.contains("@  항상 쓰이는 칸: 2") && text.matches('@').count() == 3, "{text}");

    let svg = bishops(&[&options[..], &["-o", "-"]].concat(), "").ok();
    let always = svg.split("class=\"always\" d=\"").nth(1).unwrap().split('"').next().unwrap();
    assert!(always.matches('M').count() == 2 && svg.contains(">항상 쓰이는 칸<"), "{svg}");
}

#[test]
fn list_prints_as_many_lines_as_count_says_and_verify_accepts_each() {
    let text = bishops(&["list", SAMPLE], "").ok();
    let lines: HashSet<&str> = text.lines().collect();
    let count: usize = bishops(&["count", SAMPLE, "--best"], "").ok().trim().parse().unwrap();
    assert_eq!([lines.len(), text.lines().count()], [count; 2]);
    for line in lines {
        bishops(&["verify", SAMPLE, "-"], line).ok();
    }
    assert_eq!(bishops(&["list"], "1\n0\n").ok(), "{\"bishops\":[]}\n");
}

#[test]
fn list_stops_at_its_limit() {
    for (limit, printed) in [("0", 0), ("3", 3), ("9", 8)] {
        assert_eq!(bishops(&["list", SAMPLE, "--limit", limit], "").ok().lines().count(), printed);
        let pictures = bishops(&["list", SAMPLE, "--limit", limit, "--show"], "").ok();
        assert_eq!(pictures.matches("Best placement").count(), printed);
        assert_eq!(pictures.matches(" B").count(), 7 * printed);
    }
}

#[test]
fn an_endless_list_ends_quietly_when_its_reader_leaves() {
    let board = tempfile::NamedTempFile::new().unwrap();
    fs::write(&board, bishops(&["generate", "100"], "").ok()).unwrap();
    for options in [&[][..], &["--show"]] {
        let mut command = in_english(BISHOPS);
        command.arg("list").arg(board.path()).args(options);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn a_solution_is_drawn_as_it_is_given() {
    let solution = bishops(&["solve", SAMPLE, "--json"], "").ok();
    assert_eq!(
        draw_solution(&solution, &[]).ok(),
        bishops(&["draw", SAMPLE, "--placement"], "").ok()
    );
    let few = draw_solution(r#"{"bishops": [[3, 3]]}"#, &["--squares"]);
    assert!(few.err.is_empty() && few.out.contains("3  @  #  B- #  @"), "{few:?}");
}

#[test]
fn a_faulty_placement_is_drawn_with_a_note() {
    let attack = draw_solution(r#"{"bishops": [[1, 1], [3, 3]]}"#, &[]);
    assert!(attack.err.contains("row 1, column 1") && attack.err.contains("row 3, column 3"));
    let picture = attack.ok();
    assert!(picture.contains("1  A") && picture.contains("2  #  x"), "{picture}");

    let closed = draw_solution(r#"{"bishops": [[1, 3]]}"#, &[]);
    assert!(closed.err.contains("breaks the rules") && closed.ok().contains("B#"));
}

#[test]
fn a_solution_that_cannot_be_drawn_is_refused() {
    draw_solution(r#"{"bishops": [[1, 3], [6, 1]]}"#, &[])
        .fails("row 6, column 1 is off the board");
    draw_solution(r#"{"bishops": [[0, 1]]}"#, &[]).fails("row 0, column 1 is off the board");
    draw_solution(r#"{"rows": 4, "bishops": []}"#, &[]).fails("the board has 5");
    draw_solution(r#"{"bishops": [1, 1]}"#, &[]).fails("<stdin>:1:");
    draw_solution("", &["--placement"]).fails("--placement");
    bishops(&["draw", "--solution", "-"], "").fails("both");

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine").to_str().unwrap().to_owned();
    fs::write(&file, r#"{"bishops": []}"#).unwrap();
    bishops(&["draw", SAMPLE, "--solution", &file, "-o", &file], "").fails("the input itself");
}
