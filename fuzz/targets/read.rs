//! Any bytes, in any format: no panic, and the fast row path agrees with the general rules.
#![no_main]

use bishops::{Board, Format, Note, Reader};

fn read(text: &[u8], options: u8) -> (Vec<Result<Board, String>>, Vec<Note>) {
    let format = [Format::Grid, Format::Grid, Format::Boj2570, Format::Algospot];
    let mut reader = Reader::new(text).format(format[usize::from(options % 4)]);
    if options & 4 != 0 {
        reader = reader.closed_are_walls();
    }
    let boards = reader.by_ref().map(|board| board.map_err(|error| error.to_string())).collect();
    (boards, reader.take_notes())
}

/// The same lines ended by U+0085, which only the general rules know.
fn with_rare_endings(text: &[u8]) -> Vec<u8> {
    let mut lines: Vec<&[u8]> = text.split(|&byte| byte == b'\n').collect();
    let last = lines.pop().unwrap_or_default();
    let ended = lines
        .iter()
        .flat_map(|line| [line.strip_suffix(b"\r").unwrap_or(line), "\u{85}".as_bytes()]);
    ended.chain([last]).flatten().copied().collect()
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let options = text.len() as u8;
    let outcome = read(text, options);
    if !text.starts_with(b"\xff\xfe") && !text.starts_with(b"\xfe\xff") {
        assert_eq!(outcome, read(&with_rare_endings(text), options));
    }
    for board in outcome.0.iter().flatten().filter(|board| board.rows() <= 100) {
        assert_eq!(&board.to_string().parse::<Board>().unwrap(), board);
    }
});
