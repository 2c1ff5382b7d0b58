//! Any bytes, in any format: no panic, and the fast row path agrees with the general rules.
#![no_main]

use bishops::{Board, Format, Note, Reader};

fn read(text: &[u8], piece: Option<usize>) -> (Vec<Result<Board, String>>, Vec<Note>) {
    let options = text.len();
    let format = [Format::Grid, Format::Grid, Format::Boj2570, Format::Algospot];
    let mut reader = Reader::new(text).format(format[options % 4]).with_piece_length(piece);
    if options & 4 != 0 {
        reader = reader.closed_are_walls();
    }
    let boards = reader.by_ref().map(|board| board.map_err(|error| format!("{error:?}"))).collect();
    (boards, reader.take_notes())
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let outcome = read(text, None);
    assert_eq!(outcome, read(text, Some(2 + text.len() / 8 % 70)));
    for board in outcome.0.iter().flatten().filter(|board| board.rows() <= 100) {
        assert_eq!(&board.to_string().parse::<Board>().unwrap(), board);
    }
});
