use crate::run::{Ran, SAMPLE, bishops};

fn verify(solution: impl AsRef<[u8]>) -> Ran {
    bishops(&["verify", SAMPLE, "-"], solution)
}

const BEST: &str = r#""bishops": [[1,1],[1,2],[1,4],[1,5],[3,1],[3,5],[5,4]]"#;

#[test]
fn every_method_passes_its_own_check() {
    for method in ["matching", "split", "plain"] {
        assert!(
            verify(bishops(&[SAMPLE, "--json", "--method", method], "").ok())
                .ok()
                .starts_with("ok")
        );
    }
}

#[test]
fn a_solution_from_another_program_needs_only_its_bishops() {
    let solution = format!("\u{feff}{{{BEST}, \"by\": \"me\", \"cover\": null}}\r\n");
    verify(&solution).ok();
    verify(solution.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).ok();
}

#[test]
fn a_wrong_solution_exits_1_with_the_rule_that_fails() {
    for (solution, rule) in [
        (r#"{"bishops": [[1,1]]}"#.to_owned(), "not best: it has 1, and 7 fit"),
        (
            r#"{"bishops": [[1,1],[5,5]]}"#.to_owned(),
            "row 1, column 1 and at row 5, column 5 attack",
        ),
        (r#"{"bishops": [[0,1]]}"#.to_owned(), "count from 1"),
        (r#"{"bishops": [[1,-1]]}"#.to_owned(), "row 1, column -1 is off the board"),
        (format!(r#"{{{BEST}, "answer": 8}}"#), "\"answer\" is 8"),
        (format!(r#"{{{BEST}, "rows": 4}}"#), "\"rows\" is 4"),
        (format!(r#"{{{BEST}, "cover": {{"falling": [], "rising": []}}}}"#), "on no diagonal"),
    ] {
        let ran = verify(&solution);
        assert!(ran.code == 1 && ran.out.contains(rule), "{solution}: {ran:?}");
    }
}

#[test]
fn what_is_no_solution_is_an_error() {
    verify("7\n").fails("an object with \"bishops\"");
    verify("[[1, 1], [1, 2]]").fails("an object with \"bishops\"");
    verify("{}").fails("missing field `bishops`");
    verify(r#"{"bishops": [[1, 1, 1]]}"#).fails("line 1");
    verify(format!("{{{BEST}}}\n{{{BEST}}}")).fails("line 2");
    bishops(&["verify", "-", "-"], "").fails("standard input");
    bishops(&["verify", "tests/forms/two-boards.txt", "-"], "").fails("a second board");
}
