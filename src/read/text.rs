//! The input as characters, with a cursor that knows its line and column.
//!
//! Every line ending reads as `\n`, and a byte that is not UTF-8 as U+FFFD. Reading never fails
//! here: after a failure the input seems to end, and [`Text::take_failure`] outranks whatever the
//! rules made of that.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};

use super::error::{Cause, Place, ReadError};
use super::source::{Decoder, Source};

/// The most bytes between two squares. It ends the reading of an endless input that is no board.
pub const MOST_WITHOUT_A_SQUARE: usize = 1 << 20;

/// Characters that an error shows on each side of its place.
const EXCERPT: usize = 36;

/// How far behind the cursor a place can be and still get its excerpt, in bytes.
const REACH: usize = 1024;

/// Reads grow to this size, which stays in the cache.
const READ_SIZE: usize = 1 << 17;

/// A byte offset, and its line and column from 0.
#[derive(Clone, Copy, Default)]
pub struct Position {
    offset: u64,
    line: usize,
    column: usize,
}

pub struct Text<'a> {
    decoder: Decoder<Source<'a>>,
    buffer: Vec<u8>,
    /// `buffer[cursor..end]` is still to come.
    cursor: usize,
    end: usize,
    ended: bool,
    position: Position,
    last_square: u64,
    failure: Option<ReadError>,
}

impl<'a> Text<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            decoder: Decoder::new(source),
            buffer: Vec::new(),
            cursor: 0,
            end: 0,
            ended: false,
            position: Position::default(),
            last_square: 0,
            failure: None,
        }
    }

    /// The bytes from the cursor on: at least `count`, unless the input ends first.
    #[inline]
    pub fn window(&mut self, count: usize) -> &[u8] {
        while self.end - self.cursor < count && !self.ended {
            self.refill();
        }
        &self.buffer[self.cursor..self.end]
    }

    #[cold]
    fn refill(&mut self) {
        let spent = self.cursor.saturating_sub(REACH + 4 * EXCERPT);
        if spent > 0 {
            self.buffer.copy_within(spent..self.end, 0);
            (self.cursor, self.end) = (self.cursor - spent, self.end - spent);
        }
        let room = (self.position.offset as usize).clamp(4096, READ_SIZE);
        self.buffer.resize(self.buffer.len().max(self.end + room), 0);
        match self.decoder.read(&mut self.buffer[self.end..]) {
            Ok(0) => self.ended = true,
            Ok(count) => self.end += count,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => self.fail(ReadError::new(Cause::Io(error), None)),
        }
    }

    fn fail(&mut self, error: ReadError) {
        self.failure.get_or_insert(error);
        self.ended = true;
    }

    pub fn take_failure(&mut self) -> Option<ReadError> {
        self.failure.take()
    }

    /// The character `skip` bytes ahead, and its length.
    #[inline]
    pub fn char_at(&mut self, skip: usize) -> Option<(char, usize)> {
        match *self.window(skip + 1).get(skip)? {
            b'\r' => {
                Some(('\n', 1 + usize::from(self.window(skip + 2).get(skip + 1) == Some(&b'\n'))))
            }
            byte @ ..0x80 => Some((char::from(byte), 1)),
            byte => Some(self.wide_char_at(skip, byte.leading_ones().min(4) as usize)),
        }
    }

    fn wide_char_at(&mut self, skip: usize, length: usize) -> (char, usize) {
        let bytes = self.window(skip + length).get(skip..skip + length).unwrap_or_default();
        match str::from_utf8(bytes).ok().and_then(|text| text.chars().next()) {
            Some('\u{85}' | '\u{2028}' | '\u{2029}') => ('\n', length),
            Some(symbol) => (symbol, length),
            None => (char::REPLACEMENT_CHARACTER, 1),
        }
    }

    #[inline]
    pub fn peek(&mut self) -> Option<char> {
        self.char_at(0).map(|(symbol, _)| symbol)
    }

    /// Moves past one character, and returns it.
    #[inline]
    pub fn bump(&mut self) -> Option<char> {
        let (symbol, length) = self.char_at(0)?;
        self.check_distance(0);
        self.cursor += length;
        self.position.offset += length as u64;
        self.position.column += 1;
        if symbol == '\n' {
            self.position.line += 1;
            self.position.column = 0;
        }
        Some(symbol)
    }

    pub fn skip_while(&mut self, skip: impl Fn(char) -> bool) {
        while self.peek().is_some_and(&skip) {
            self.bump();
        }
    }

    pub fn skip_line(&mut self) {
        while self.bump().is_some_and(|symbol| symbol != '\n') {}
    }

    /// The line that starts `skip` bytes ahead, and how far ahead the next one starts.
    /// Of a very long line, only the start.
    pub fn line_at(&mut self, skip: usize) -> Option<(String, usize)> {
        self.check_distance(skip);
        self.char_at(skip).filter(|_| self.failure.is_none())?;
        let (mut line, mut next) = (String::new(), skip);
        while next - skip <= MOST_WITHOUT_A_SQUARE
            && let Some((symbol, length)) = self.char_at(next)
        {
            next += length;
            if symbol == '\n' {
                break;
            }
            line.push(symbol);
        }
        Some((line, next))
    }

    /// Notes that the cursor has just passed a square.
    #[inline]
    pub fn passed_square(&mut self) {
        self.last_square = self.position.offset;
    }

    #[inline]
    fn check_distance(&mut self, skip: usize) {
        let distance = self.position.offset + skip as u64 - self.last_square;
        if distance > MOST_WITHOUT_A_SQUARE as u64 && self.failure.is_none() {
            let error = self.error(Cause::NoSquareInSight);
            self.fail(error);
        }
    }

    /// The file behind the text and the cursor's offset in it, if there is one to read directly.
    pub fn file(&mut self) -> Option<(&File, u64)> {
        let Source::File(file) = self.decoder.untouched()? else { return None };
        let offset = file.stream_position().ok()?.checked_sub((self.end - self.cursor) as u64)?;
        Some((file, offset))
    }

    /// Moves past so many bytes of the window, which are ASCII on one line and end in a square.
    pub fn pass_squares(&mut self, bytes: usize) {
        self.cursor += bytes;
        self.position.offset += bytes as u64;
        self.position.column += bytes;
        self.passed_square();
    }

    /// Moves past `count` whole lines of `length` bytes, each with `ending` bytes after its
    /// last square. They must be in the window.
    pub fn pass_rows(&mut self, count: usize, length: usize, ending: usize) {
        self.cursor += count * length;
        self.count_rows(count, length, ending);
    }

    /// Like [`Self::pass_rows`], for lines that were read from [`Self::file`] at `offset`.
    pub fn seek_past_rows(&mut self, offset: u64, count: usize, length: usize, ending: usize) {
        (self.cursor, self.end, self.ended) = (0, 0, false);
        self.count_rows(count, length, ending);
        let target = SeekFrom::Start(offset + count as u64 * length as u64);
        let sought: io::Result<u64> = match self.decoder.untouched() {
            Some(Source::File(file)) => file.seek(target),
            _ => Err(ErrorKind::NotSeekable.into()),
        };
        if let Err(error) = sought {
            self.fail(ReadError::new(Cause::Io(error), None));
        }
    }

    fn count_rows(&mut self, count: usize, length: usize, ending: usize) {
        if count > 0 {
            self.position.offset += count as u64 * length as u64;
            self.position.line += count;
            self.last_square = self.position.offset - ending as u64;
        }
    }

    #[inline]
    pub fn position(&self) -> Position {
        self.position
    }

    /// The cursor's line, from 1.
    pub fn line_number(&self) -> usize {
        self.position.line + 1
    }

    /// A position at or behind the cursor, with the text round it.
    #[cold]
    pub fn place(&mut self, at: Position) -> Place {
        let mut place = Place { line: at.line + 1, column: at.column + 1, ..Place::default() };
        let behind = self.position.offset - at.offset;
        if behind <= REACH as u64 {
            let mut ahead = 0;
            while ahead < 4 * EXCERPT
                && let Some((symbol, length)) = self.char_at(ahead)
                && symbol != '\n'
            {
                ahead += length;
            }
            let middle = self.cursor.saturating_sub(behind as usize);
            let before =
                String::from_utf8_lossy(&self.buffer[middle.saturating_sub(4 * EXCERPT)..middle]);
            let after = String::from_utf8_lossy(&self.buffer[middle..self.cursor + ahead]);
            let on_the_line = |symbol: &char| !matches!(symbol, '\n' | '\r');
            let before = before.chars().rev().take_while(on_the_line).take(at.column.min(EXCERPT));
            place.before = before.collect::<Vec<_>>().into_iter().rev().collect();
            place.after = after.chars().take_while(on_the_line).take(EXCERPT).collect();
        }
        place
    }

    #[cold]
    pub fn error_at(&mut self, at: Position, cause: Cause) -> ReadError {
        ReadError::new(cause, Some(self.place(at)))
    }

    #[cold]
    pub fn error(&mut self, cause: Cause) -> ReadError {
        self.error_at(self.position, cause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn little_text_is_kept_but_enough_for_an_excerpt() {
        let input = "é".repeat(1 << 19);
        let mut text = Text::new(Source::Stream(Box::new(input.as_bytes())));
        for _ in 0..1000 {
            let earlier = text.position();
            (0..REACH / 2).for_each(|_| _ = text.bump());
            let Place { column, before, after, .. } = text.place(earlier);
            assert_eq!((before, after), ("é".repeat(EXCERPT.min(column - 1)), "é".repeat(EXCERPT)));
        }
        assert!(text.buffer.len() < 2 * READ_SIZE);
    }
}
