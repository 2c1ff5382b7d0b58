//! The fast path against the general rules, and the reader against awkward streams.

use std::error::Error;
use std::io::{self, Read, Seek, Write};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use fearless_simd::Level;
use proptest::prelude::*;

use super::builder::BoardBuilder;
use super::token::{Alphabet, Separator};
use super::*;
use crate::testing::{random_board, seeded};
use crate::{Kind, Square};

/// Everything that a reader gives: boards, errors with their excerpts, and notes.
fn outcome(
    mut reader: Reader<'_>,
    tuning: Option<Tuning>,
    closed_are_walls: bool,
) -> impl PartialEq + std::fmt::Debug + use<> {
    (reader.tuning, reader.closed_are_walls) = (tuning, closed_are_walls);
    let boards: Vec<_> =
        reader.by_ref().map(|board| board.map_err(|error| format!("{error:?}"))).collect();
    (boards, reader.take_notes())
}

fn file_of(text: &[u8]) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text).and_then(|()| file.rewind()).unwrap();
    file
}

/// Every instruction set that this machine has, on three threads and the shortest strips.
fn tunings(read: usize) -> Vec<Tuning> {
    let levels = [
        Some(Level::baseline()),
        Some(Level::new()),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_sse4_2().map(Level::Sse4_2),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_avx2().map(Level::Avx2),
    ];
    levels
        .into_iter()
        .flatten()
        .map(|level| Tuning { level, read, strip: 1, piece: 2 + read % 100, threads: |_| 3 })
        .collect()
}

fn assert_paths_agree(text: &[u8], closed_are_walls: bool, read: usize) {
    let general = outcome(Reader::new(text), None, closed_are_walls);
    for tuning in tunings(read) {
        assert_eq!(outcome(Reader::new(text), Some(tuning), closed_are_walls), general);
        assert_eq!(
            outcome(Reader::from_file(file_of(text)), Some(tuning), closed_are_walls),
            general
        );
    }
}

fn write(board: &Board, [open, closed]: [&str; 2], separator: &str, ending: &str) -> String {
    let symbol = |row, column| match board.get(Square::new(row, column)) {
        Some(Kind::Open) => open,
        Some(Kind::Closed) => closed,
        _ => "*",
    };
    let line = |row| {
        (0..board.columns()).map(|column| symbol(row, column)).collect::<Vec<_>>().join(separator)
            + ending
    };
    (0..board.rows()).map(line).collect()
}

#[test]
fn regular_rows_of_every_width_take_the_fast_path_and_give_their_board() {
    for (columns, (separator, ending)) in (2..=260).zip(
        [("", "\n"), (" ", "\r\n"), (",", ",\n"), ("\t", "\n"), (";", ";\r\n")].into_iter().cycle(),
    ) {
        let board = random_board(200, columns, 0.5, 0.0, columns as u64);
        let text = write(&board, ["1", "0"], separator, ending);
        for tuning in tunings(1000) {
            let mut input = Input::from_file(file_of(text.as_bytes()));
            let mut builder = BoardBuilder::default();
            grid::row::read_row(&mut input, &mut builder, None, None).unwrap();
            fast::read_rows(&mut input, &mut builder, tuning);
            assert_eq!(builder.finish(), board);
        }
    }
}

#[test]
fn most_of_a_regular_file_goes_to_the_threads() {
    static SHARED: AtomicUsize = AtomicUsize::new(0);
    let threads = |squares| {
        SHARED.store(squares, Relaxed);
        3
    };
    let board = random_board(1000, 100, 0.5, 0.1, 0);
    for text in [format!("{board}"), format!("\u{feff}{}", write(&board, [".", "#"], "", "\n"))] {
        let mut reader = Reader::from_file(file_of(text.as_bytes()));
        reader.tuning = Some(Tuning { strip: 10_000, threads, ..Tuning::default() });
        assert_eq!(reader.only_board().unwrap(), board);
        assert!((70_000..95_000).contains(&SHARED.swap(0, Relaxed)));
    }
}

#[test]
fn a_long_row_takes_the_fast_path_in_pieces_but_never_past_its_width() {
    for (separator, bytes) in [(Separator::Nothing, 600), (Separator::Comma, 1200)] {
        let between = separator.byte().map(char::from).map(String::from).unwrap_or_default();
        let row = format!("{between}1{between}0").repeat(1000);
        let mut input = Input::new(row.as_bytes());
        let mut builder = BoardBuilder::default();
        (builder.alphabet, builder.separator) = (Some(Alphabet::Digits), Some(separator));
        input.peek();
        let tuning = Tuning { piece: 100, ..Tuning::default() };
        assert_eq!(fast::read_pieces(&mut input, &mut builder, 699, tuning), 600);
        assert_eq!(input.error(Reason::NoBoard).column(), Some(bytes + 1));
    }
}

#[test]
fn pieces_do_not_run_on_inside_a_quote() {
    let text = format!("1 \"1{}\"\n", " 1".repeat(20));
    assert_paths_agree(text.as_bytes(), false, 100);
}

#[test]
fn every_byte_of_a_regular_row_is_checked() {
    for (separator, columns) in [("", 130), (" ", 64), (",", 65)] {
        let text = write(&random_board(4, columns, 0.5, 0.0, 0), ["1", "0"], separator, "\r\n")
            .into_bytes();
        for at in text.len() / 2..text.len() {
            for byte in *b"2 1\n*" {
                let mut damaged = text.clone();
                damaged[at] = byte;
                let general = outcome(Reader::new(&damaged[..]), None, false);
                for tuning in tunings(1) {
                    assert_eq!(outcome(Reader::new(&damaged[..]), Some(tuning), false), general);
                }
            }
        }
    }
}

fn near_boundaries() -> impl Strategy<Value = usize> {
    prop_oneof![1..5usize, 62..67usize, 126..131usize, 190..260usize]
}

/// Hands out one byte at a time, then fails instead of ending.
struct Trickle<'a>(&'a [u8], Option<io::ErrorKind>);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.1 {
            Some(kind) if self.0.is_empty() => Err(kind.into()),
            _ => self.0.read(&mut buffer[..1]),
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn both_paths_give_the_same_boards_and_errors(
        (rows, columns, seed) in (near_boundaries(), near_boundaries(), any::<u64>()),
        walls in prop::sample::select(vec![0.0, 0.0002, 0.2]),
        symbols in prop::sample::select(vec![["1", "0"], [".", "#"]]),
        separator in prop::sample::select(vec!["", " ", ",", "\t"]),
        ending in prop::sample::select(vec!["\n", "\r\n", " \n"]),
        (sized, closed_are_walls, read) in (any::<bool>(), prop::bool::weighted(0.2), 1..3000usize),
        edits in prop::collection::vec(
            (any::<prop::sample::Index>(), 0..2usize, prop::sample::select(vec!["", "*", "1", ".", "x", " ", "\n", "\r", "é"])),
            0..3,
        ),
    ) {
        let size = if sized { format!("{rows} {columns}\n") } else { String::new() };
        let mut text = (size + &write(&random_board(rows, columns, 0.9, walls, seed), symbols, separator, ending)).into_bytes();
        for (index, removed, added) in edits {
            let at = index.index(text.len() + 1);
            text.splice(at..text.len().min(at + removed), added.bytes());
        }
        assert_paths_agree(&text, closed_are_walls, read);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_reads_alike_whole_by_the_byte_and_in_utf_16(
        text in r#"([12]\n|[01][ ,]?[01]\n|1\.0|ab|True|\[\[1\]\]|😀|[-01.#*,;"\[\]{}() \t\r\n\u{a0}\u{2028}]){0,14}"#,
        format in prop::sample::select(vec![Format::Grid, Format::Boj2570, Format::Algospot]),
    ) {
        let read = |input: &mut dyn Read| outcome(Reader::new(input).format(format), Some(Tuning::default()), false);
        let whole = read(&mut text.as_bytes());
        prop_assert_eq!(&read(&mut Trickle(text.as_bytes(), None)), &whole);
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
            prop_assert_eq!(&read(&mut Trickle(&wide, None)), &whole);
        }
    }
}

#[test]
fn a_typed_board_does_not_wait_for_what_follows() {
    for (format, text) in [
        (Format::Grid, "2\n1 1\n1 1\n"),
        (Format::Algospot, "1\n2\n..\n..\n"),
        (Format::Boj2570, "2\n0\n"),
        (Format::Grid, "[[1, 1], [1, 1]]\n"),
    ] {
        let input = Trickle(text.as_bytes(), Some(io::ErrorKind::WouldBlock));
        assert_eq!(Reader::new(input).format(format).typed().next().unwrap().unwrap().area(), 4);
    }
}

#[test]
fn a_typed_line_shorter_than_a_byte_order_mark_is_not_held_back() {
    let mut reader = Reader::new(Trickle(b"0\n", Some(io::ErrorKind::WouldBlock))).typed();
    assert!(matches!(reader.next().unwrap().unwrap_err().0.cause, Reason::Size(_)));
}

#[test]
fn the_threads_never_read_the_raw_bytes_of_a_utf_16_file() {
    let text = format!("\u{feff}{}", random_board(300, 100, 0.5, 0.0, 0));
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let wide: Vec<u8> = text.encode_utf16().flat_map(bytes).collect();
        assert_paths_agree(&wide, false, 500);
    }
}

#[test]
fn typing_ends_with_the_last_board_announced() {
    let input = Trickle(b"2\n1\n.\n1\n*\n", Some(io::ErrorKind::WouldBlock));
    let reader = Reader::new(input).format(Format::Algospot).typed();
    assert_eq!(reader.map(|board| board.unwrap().open_count()).collect::<Vec<_>>(), [1, 0]);
}

#[test]
fn a_size_past_the_limit_does_not_wait_for_a_row() {
    let mut reader = Reader::new(Trickle(b"99999\n", Some(io::ErrorKind::WouldBlock)));
    assert!(matches!(reader.next().unwrap().unwrap_err().0.cause, Reason::Size(_)));
}

#[test]
fn a_side_past_the_callers_limit_is_refused_without_waiting_for_more() {
    for (format, text, expected) in [
        (Format::Grid, "4\n", "line 1, column 1: the board is 4 × 4, but at most 3 a side"),
        (Format::Grid, "2 4\n", "line 1, column 1: the board is 2 × 4,"),
        (Format::Grid, "99999 2\n", "line 1, column 1: the board is 99999 × 2,"),
        (Format::Grid, "99999999999999999999999\n", "line 1, column 1: the board is too large"),
        (Format::Grid, "1 1 1 1\n", "line 1, column 7: the board is too large"),
        (Format::Grid, ".\n.\n.\n.\n", "line 4, column 1: the board is too large"),
        (Format::Grid, "[[1], [1], [1], [1],\n", "line 1, column 18: the board is too large"),
        (Format::Algospot, "1\n4\n", "line 2, column 1: the board is 4 × 4,"),
        (Format::Boj2570, "4\n", "line 1, column 1: the board is 4 × 4,"),
    ] {
        let input = Trickle(text.as_bytes(), Some(io::ErrorKind::WouldBlock));
        let error = Reader::new(input).format(format).typed().longest_side(3).only_board();
        let error = error.unwrap_err().to_string();
        assert!(error.starts_with(expected), "{text:?} gave {error}");
    }
    for text in ["3\n111\n111\n111", "111\n111\n111"] {
        assert_eq!(Reader::new(text.as_bytes()).longest_side(3).only_board().unwrap().area(), 9);
    }
}

#[test]
fn a_failed_read_is_never_taken_for_the_end() {
    let mut reader = Reader::new(Trickle(b"1 1\n1 1\n", Some(io::ErrorKind::ConnectionReset)));
    let error = reader.next().unwrap().unwrap_err();
    assert!(error.source().is_some_and(|source| source.is::<io::Error>()));
    assert!(reader.next().is_none());
}

#[test]
fn an_interrupted_read_is_tried_again() {
    struct Interrupting<'a>(Trickle<'a>, bool);

    impl Read for Interrupting<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.1 = !self.1;
            if self.1 { Err(io::ErrorKind::Interrupted.into()) } else { self.0.read(buffer) }
        }
    }

    let input = Interrupting(Trickle("\u{feff}1 1\n0 1\n".as_bytes(), None), false);
    assert_eq!(Reader::new(input).only_board().unwrap(), "11\n01".parse().unwrap());
}

#[test]
fn a_file_that_is_cut_or_grows_while_it_is_read_is_taken_as_it_then_is() {
    let board = random_board(300, 100, 0.5, 0.0, 0);
    let text = format!("1\n1\n{board}").into_bytes();
    for (before, after) in [(text.len(), text.len() - 1000), (text.len() / 2, text.len())] {
        let mut file = tempfile::NamedTempFile::new().unwrap();
        file.write_all(&text[..before]).unwrap();
        let mut reader = Reader::from_file(file.reopen().unwrap());
        reader.tuning = tunings(500).pop();
        reader.next().unwrap().unwrap();
        file.write_all(&text[before..])
            .and_then(|()| file.as_file().set_len(after as u64))
            .unwrap();
        match reader.next().unwrap() {
            Ok(second) => assert_eq!((second, after), (board.clone(), text.len())),
            Err(error) => assert!(matches!(error.0.cause, Reason::TooFewRows { found: 295, .. })),
        }
    }
}
