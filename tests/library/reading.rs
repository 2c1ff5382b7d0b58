use std::io::{self, Read};

use bishops::{Board, Format, Kind, Reader, SizeError};
use proptest::prelude::*;

use crate::boards::{boards, seeded};

/// Each board as `110/01*`, and then the error if there is one.
fn read_as(format: Format, input: impl Read) -> String {
    let show = |board: Board| {
        board.to_string().lines().skip(1).collect::<Vec<_>>().join("/").replace(' ', "")
    };
    let items = Reader::new(input)
        .format(format)
        .map(|item| item.map_or_else(|error| error.to_string(), show));
    items.collect::<Vec<_>>().join(" + ")
}

fn assert_reads(format: Format, table: &[(&str, &str)]) {
    for (text, expected) in table {
        let got = read_as(format, text.as_bytes());
        let is_error = expected.contains("line") || expected.contains("no board");
        assert!(
            if is_error { got.starts_with(expected) } else { got == *expected },
            "{text:?} gave {got:?}"
        );
    }
}

#[test]
fn text_comes_with_any_spaces_quotes_and_line_endings() {
    assert_reads(
        Format::Grid,
        &[
            ("1 1 0\u{85}0 1 0\u{2028}1 1 1\u{2029}", "110/010/111"),
            ("\u{200b}1\u{2009}1\u{feff} 0\t\n\t0  1 0", "110/010"),
            ("1 ,\t1, 0,\n0,1 , 0", "110/010"),
            ("'1' \"1\" “0”\n\" 0 \" 1 0", "110/010"),
            ("\"110\"\n\"010\"", "110/010"),
            ("1. 1.0 0.0E+00\n0 1e0 *", "110/01*"),
            ("\"2\",\"\"\n1,1\n\"\",\"\"\n0,1\n---\n", "11/01"),
            ("2.0\n1.0 1.0\n0.0 1.0", "11/01"),
            ("***\n.#.", "***/101"),
            ("1 1 1\n\t\t1 0 1\n  ", "111/101"),
        ],
    );
}

#[test]
fn a_damaged_row_is_never_read_as_something_else() {
    assert_reads(
        Format::Grid,
        &[
            ("1 1 0\n0 0.5 1", "line 2, column 3: unknown symbol `0.5`"),
            ("1 1 0\n0 0.99999999999999999999 1", "line 2, column 3: unknown symbol"),
            ("1 1 0\n0 -1 1", "line 2, column 3: unknown symbol `-`"),
            ("1 1 0\n01 0", "line 2, column 2: two kinds of separator"),
            ("110\n01.0", "line 2, column 3: digits and a picture"),
            ("\"1,0\",\"0,0\"\n", "line 1, column 3: a quote is not closed"),
            ("1,1,0,,\n0,1,0", "line 1, column 7: an empty cell"),
            ("1,\"\",0\n0,1,0", "line 1, column 3: an empty cell"),
            (",1,1\n,0,1", "line 1, column 1: an empty cell"),
            ("1\t1\t0\n1\t\t0\t1", "line 2, column 3: an empty cell"),
            ("1\t1\t0\t\t\n1\t0\t1", "line 1, column 7: an empty cell"),
            ("1 1 0\n0 1 0\ntotal 3", "line 3, column 1: unknown symbol `total`"),
            ("11OO1\n01000", "line 1, column 3: unknown symbol `OO`"),
            ("1 1 0\n\n0 1 0\n1 1 1", "line 4, column 1: a blank line"),
            ("2\0\n\0", "line 1, column 1: this is not text"),
            ("1 1 1\n1 \0 1", "line 2, column 3: this is not text"),
            ("1\t1\t0\n\t1\t0\t1", "line 2, column 1: an empty cell"),
            ("1 1 1\n1 \",\" 1", "line 2, column 4: a quote is not closed"),
            ("1 1 1 ]", "line 1, column 7: unknown symbol `]`"),
            ("1 1 1\n1 1 1 1 1 1", "line 2, column 7: row 2 has 6 squares"),
            ("PK\u{3}\u{4}\0\0\n1", "line 1, column 1: this is not text"),
        ],
    );
}

#[test]
fn the_first_line_is_a_size_unless_it_fits_as_a_row() {
    assert_reads(
        Format::Grid,
        &[
            ("1 1\n1", "1"),
            ("1 1\n0 1", "11/01"),
            ("1 10\n1111100000", "1111100000"),
            ("11\n\n---\n01", "11/01"),
            ("010", "010"),
            ("2 1\n1\n0", "1/0"),
            ("1 1", "line 1, column 1: a size with no rows"),
            ("2.5\n1 1\n1 1", "line 1, column 1: this is not a size"),
            ("99999999999999999999999 2\n1 1", "line 1, column 1: the board is past the limit"),
            ("10000000 10\n1 1 1 1 1 1 1 1 1 1", "line 1, column 1: the board has 1 row,"),
            ("Problem 1799\n# Board 1\n1 1 0", "110"),
            ("set 1, or 21\n1 1 0", "110"),
            ("1,  2\n1 0", "10"),
            ("TRUE FALSE\nTRUE TRUE", "no board"),
        ],
    );
}

#[test]
fn each_inner_list_is_a_row_wherever_the_lines_break() {
    assert_reads(
        Format::Grid,
        &[
            ("[1, 1], [0,\n 1]", "11/01"),
            ("[[1 1\n\t0]\n\n [0 1 0]]", "110/010"),
            ("int b[2][2] = {{1, 1}, {0, 1}}; // b[0][1]\nreturn b;", "11/01"),
            ("array([[1., 1.],\n       [0., 1.]], dtype=float32)", "11/01"),
            ("{\"board\": [[\".\", \"#\"], [\"*\", \".\"]]}", "10/*1"),
            ("# 10 by 10\nboard = [[1, 0]]", "10"),
            ("2\n[[1, 1], [0, 1]]\n1\n[[0]]", "11/01 + 0"),
            ("[[1, 1], [0, 1]", "line 1, column 16: the brackets"),
            ("b[0] = [\n[1],\n[0]]", "1/0"),
            ("b[0][1, 1] = [[1]]", "1"),
            ("[[1]]\n [[1]]", "line 2, column 2: a second list"),
            ("[[1]]\n1 1", "line 2, column 1: unexpected text"),
            ("[[1, 1}, [0, 1]]", "line 1, column 7: the brackets"),
            ("[[[1, 1]]]", "line 1, column 3: the brackets"),
            ("[[1, 1]], [0, 1]]", "line 1, column 11: a second list"),
            ("b = [[1, 1]], 0, 1]]", "line 1, column 15: a second list"),
            ("b = [1, 1], [[1, 1]]", "line 1, column 13: a second list"),
            ("int b [10][10] = {{1}};\noutput\n1", "1"),
            ("[1, 1]\n0, 1", "line 2, column 1: the brackets"),
            ("[[]]", "line 1, column 3: a board needs"),
            ("1\n[[1], [1]]", "line 2, column 7: the board has more than 1 row"),
            ("[1, 1]\n[0, 1]\n\n[1, 1]", "line 3, column 1: a blank line"),
        ],
    );
}

#[test]
fn code_that_works_on_a_list_is_refused_at_its_operator() {
    // `¦` marks the place of the error.
    for marked in [
        "[[1,1],[1,1]]¦*2",
        "2\n[[1, 1],\n [1, 1]] ¦* n",
        "b = [[1, 0]] ¦+ rest",
        "[[1, 0]] ¦- 1",
        "[[1, 0]] ¦** 2",
        "[[1, 0], [0, 1]]¦[0]",
        "[[1, 0], [0, 1]]¦[::-1]",
        "[[1, 0]]¦.reverse()",
        "[[1, 0]]\n  ¦.reverse()",
        "[[1, 0]] \\\n  ¦+ rest",
        "([[1, 0]]) ¦* 2",
        "np.array([[1, 0]])¦.T",
        "np.array([[1, 0]]) ¦== 0",
        "np.array([[1, 0]]) ¦& mask",
        "np.array([[1, 0]], dtype=np.dtype(int))¦[:, 1:]",
        "np.array([[1, 0]],\n         dtype=int)¦.T",
        "assert solve(np.array([[1, 0]])¦.T) == 1",
        "[[1]¦*2]*2",
        "[[1], [1] ¦+ [0]]",
        "[1, 1] ¦* 2",
        "2¦*[[1, 1]]",
        "판 = rows ¦+ [[1, 1]]",
        "board ¦+= [[1, 1]]",
        "list(zip(¦*[[1, 0]]))",
        "b = ¦np.logical_not([[1, 0]])",
        "solve(¦np.tile([[1, 0]], 2))",
        "np.array([[1, 0]]).astype(int)¦.T",
        "[[1, 0]]¦×2",
        "1 ¦- np.array([[1, 0]])",
        "b = ¦~np.array([[True, False]])",
    ] {
        let before = marked.split_once('¦').unwrap().0;
        let (line, start) = before.split('\n').enumerate().last().unwrap();
        let place = format!("line {}, column {}", line + 1, start.chars().count() + 1);
        assert_reads(Format::Grid, &[(&marked.replace('¦', ""), &format!("{place}: an operator"))]);
    }
}

#[test]
fn text_that_leaves_a_list_as_it_is_means_nothing() {
    for text in [
        "np.array(LIST, dtype=int)",
        "b = np.array(LIST, dtype=np.int8)  # (not b).T * 2",
        "np.array(LIST,\n         dtype=np.int8)",
        "print(solve(LIST, n * 2))",
        "assert solve(LIST) == 2",
        "print(1 + solve(len(b), LIST) == 3)",
        "expect(solve(LIST)).toBe(2);",
        "np.array(LIST, dtype=int).astype(bool).tolist()",
        "vector<vector<int>> b = LIST; f(b)[0]",
        "let b = &LIST; // 2 * 2",
        "/* LIST */",
        ">>> LIST",
        "* LIST\n* the next point",
        "- LIST -> 2",
        "**Input:** LIST",
        "**LIST**",
        "Example 1 - LIST - the smallest",
        "The board is LIST. It is small.",
        "| LIST | 2 |",
        "<code>LIST</code>",
    ] {
        assert_reads(Format::Grid, &[(&text.replace("LIST", "[[1, 1], [0, 1]]"), "11/01")]);
    }
}

#[test]
fn true_and_false_are_squares_in_a_list() {
    assert_reads(
        Format::Grid,
        &[
            ("[[True, True], [False, True]]", "11/01"),
            ("[[ True  True]\n [False  True]]", "11/01"),
            ("array([[ True,  True],\n       [False,  True]])", "11/01"),
            ("[[np.True_, np.True_], [np.False_, np.True_]]", "11/01"),
            ("Board 1 of 10\n[[true, true], [false, 1]]", "11/01"),
            ("[True, True]\n[False, True]", "11/01"),
            ("2\n[ True  True]\n[False  True]\n1\n[False]", "11/01 + 0"),
            ("[Sample]\n[True]", "1"),
            ("[True, Flase]\n[True, True]", "line 1, column 8: unknown symbol `Flase`"),
            ("[Ture, True]\n[True, True]", "line 1, column 2: unknown symbol `Ture`"),
            ("[[True, None]]", "line 1, column 9: unknown symbol `None`"),
            ("[[TrueFalse]]", "line 1, column 3: unknown symbol `TrueFalse`"),
            ("[['.', True]]", "line 1, column 8: unknown symbol `True`"),
            ("[[ True ...  True]]", "line 1, column 9: digits and a picture"),
            ("[[True, True]], [False, True]", "line 1, column 17: a second list"),
            ("1 1 1\n1 True 1", "line 2, column 3: unknown symbol `True`"),
        ],
    );
}

#[test]
fn a_board_is_held_back_until_what_follows_makes_sense() {
    assert_reads(
        Format::Grid,
        &[
            ("2\n1 1\n0 1\n10", "11/01"),
            ("2\n11\n01\nanswer\n10", "11/01"),
            ("1\n1\n1\n0", "1 + 0"),
            ("2\n11\n01\n1 2\n1 0", "11/01 + 10"),
            ("2\n11\n01\n2\n11\n0", "11/01 + line 6, column 2: row 2 has 1 square"),
            ("2\n11\n01\n10", "line 4, column 1: the board has more than 2 rows"),
            ("2\n1 1\n0 1\n1 1\n1 1", "line 4, column 1: the board has more than 2 rows"),
            ("1\n1\n1", "line 3, column 1: the board has more than 1 row"),
            ("2\n11\n01\n7\n8", "line 4, column 1: unexpected text"),
            ("2\n11\n01\nnext\n1 1 1", "line 5, column 1: unexpected text"),
            ("2\n11\n01\n1 1 1", "line 4, column 1: the board has more than 2 rows"),
            ("2\n11\n01\n10\n111", "line 4, column 1: the board has more than 2 rows"),
            ("2\n11\n01\n? 1", "line 4, column 1: unexpected text"),
            ("1\n1\n1 1\n1 0", "line 3, column 1: unexpected text"),
            ("1\n1\n[1]", "line 3, column 1: unexpected text"),
            ("1\n[1]\n[1]", "line 3, column 1: the board has more than 1 row"),
            ("1\n[1]\n[[1]]", "line 3, column 1: a second list"),
            ("1\n[1]\nnext\n[1]", "line 4, column 1: a second list"),
        ],
    );
    assert_eq!("1\n1\n\n1\n0\n".parse::<Board>().unwrap_err().line(), Some(4));
}

#[test]
fn the_contest_formats_hold_what_they_announce() {
    assert_reads(
        Format::Boj2570,
        &[
            ("2\n2\n1 2\n1 2\n\n3", "1*/11"),
            ("3\n2\n3 1\n2 3", "111/11*/*11"),
            ("2\n2\n1 2", "line 2, column 1: the input has 1 wall, but announces 2"),
            ("2\n1\n1 2\n2 2", "line 4, column 1: the input has more than the 1 wall"),
            ("2\n1\n0 1", "line 3, column 1: the wall is off the board"),
            ("2\n1 1\n1 1", "line 2, column 1: the number of walls"),
            ("8193\n0", "line 1, column 1: the board is past the limit of 2^26"),
            ("2\n67108864\n", "line 2, column 1: the input has 0 walls"),
            ("2\n67108865\n", "line 2, column 1: the number of walls is past the limit"),
        ],
    );
    assert_reads(
        Format::Algospot,
        &[
            ("2\n1\n*\n2\n.*\n..", "* + 1*/11"),
            ("2\n1\n.", "1 + line 1, column 1: the input has 1 board, but announces 2"),
            ("1", "line 1, column 1: the input has 0 boards"),
            ("1\n1\n.\n1\n.", "line 4, column 1: the input has more than the 1 board"),
            ("1\n1 2\n..", "line 2, column 1: this is not a size"),
            ("1\n2\n.#\n..", "line 3, column 2: unknown symbol `#`"),
        ],
    );
    assert!(Reader::new(&b"2\n1\n."[..]).format(Format::Algospot).only_board().is_err());
}

#[test]
fn what_is_skipped_or_decided_gets_one_note() {
    for (text, expected) in [
        ("1 1\n0 1", &[][..]),
        ("..\n.*", &[]),
        ("**\n.#", &["read `#` as a closed square"]),
        ("\nfirst\nsecond\n1 1 0", &["skipped line 2 ", "read 1 row and 3 columns"]),
        ("1\n#\n1\n#\nanswer\n0", &["read `#`", "skipped line 5 ", "the number on line 6 "]),
        ("1 1 OO\n1 1 1", &[]),
        ("title\n1 1 OO\n1 1 1", &["skipped line 1 "]),
    ] {
        let mut reader = Reader::new(text.as_bytes());
        reader.by_ref().for_each(drop);
        let notes: Vec<String> = reader.take_notes().iter().map(ToString::to_string).collect();
        let fit = notes.iter().zip(expected).all(|(note, words)| note.contains(words));
        assert!(fit && notes.len() == expected.len(), "{text:?} gave {notes:?}");
    }
}

#[test]
fn closed_squares_become_walls_on_request() {
    let mut reader = Reader::new(&b".#\n*."[..]).closed_are_walls();
    assert_eq!(reader.only_board().unwrap(), "1*\n*1".parse().unwrap());
    assert_eq!(reader.take_notes(), []);
}

#[test]
fn limits_are_met_before_the_memory_is_spent() {
    assert_reads(
        Format::Grid,
        &[
            ("32769\n1", "line 1, column 1: the board is past the limit of 2^30"),
            ("32768\n1 1", "line 2, column 4: row 1 has 2 squares"),
            ("8193\n1 1 * 1", "line 2, column 5: the board is past the limit of 2^26"),
            ("8192\n1 1 * 1", "line 2, column 8: row 1 has 4 squares"),
        ],
    );
    let unsized_rows = ("1*".repeat(4096) + "\n").repeat(8193);
    let error = unsized_rows.parse::<Board>().unwrap_err().to_string();
    assert!(error.starts_with("line 8193, column 1: the board is past the limit of 2^26"));
    assert!(SizeError::TooLarge.to_string().contains("32,768 × 32,768"));
    assert_eq!(Board::from_fn(0, 5, |_| Kind::Open), Err(SizeError::Empty));
    assert_eq!(Board::from_fn(usize::MAX, 2, |_| Kind::Open), Err(SizeError::TooLarge));
    assert_eq!(Board::from_fn(8193, 8192, |_| Kind::Wall), Err(SizeError::TooLargeForWalls));
}

#[test]
fn an_endless_input_without_squares_ends() {
    for start in ["", "2\n", "2\n1 1", "[[1", "1\n1\n"] {
        for byte in *b" \n" {
            let got = read_as(Format::Grid, start.as_bytes().chain(io::repeat(byte)));
            assert!(got.contains("more than 1 MB"), "{start:?} gave {got}");
        }
    }
    assert!(read_as(Format::Grid, io::repeat(b'a')).contains("more than 1 MB"));
}

#[test]
fn an_input_that_cannot_become_a_board_is_not_read_to_its_end() {
    let long_row = "row 1 is far too long: the board is 5 wide";
    for (format, start, repeated, expected) in [
        (Format::Grid, "5\n", "1", long_row),
        (Format::Grid, "5\n", "1 0 ", long_row),
        (Format::Grid, "5\n", "\"1.0\",", long_row),
        (Format::Grid, "5\n[[", "True,\n", long_row),
        (Format::Grid, "5\n[", "1, ", long_row),
        (Format::Grid, "..#\n", ".", "line 2, column 4: row 2 is far too long"),
        (Format::Grid, "1\n[", "[1],", "the board has more than 1 row"),
        (Format::Grid, "1 1 OO\n", "1 1 1\n", "unknown symbol `OO`"),
        (Format::Algospot, "1\n5\n", ".*", long_row),
        (Format::Boj2570, "5\n67108865\n", "1 1\n", "the number of walls is past the limit"),
    ] {
        let text = start.to_owned() + &repeated.repeat((3 << 20) / repeated.len());
        let mut rest = text.as_bytes();
        let got = read_as(format, &mut rest);
        assert!(got.contains(expected) && !rest.is_empty(), "{start:?} gave {got}");
    }
}

#[test]
fn a_megabyte_of_rows_is_not_a_megabyte_without_squares() {
    let text = format!("3000 1000\r\n{}the end", ("1".repeat(1000) + "\r\n").repeat(3000));
    assert_eq!(text.parse::<Board>().unwrap().rows(), 3000);
}

#[test]
fn a_row_may_be_longer_than_any_buffer() {
    let row = "1 0 ".repeat(300_000) + "\n";
    let board: Board = row.repeat(3).parse().unwrap();
    assert_eq!((board.rows(), board.columns()), (3, 600_000));
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_displayed_board_parses_back(board in boards(12)) {
        prop_assert_eq!(&board.to_string().parse::<Board>().unwrap(), &board);
    }
}
