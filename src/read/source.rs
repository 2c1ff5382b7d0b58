//! Where the bytes come from, and UTF-16 turned into UTF-8 on the way.

use std::fs::File;
use std::io::{self, Read};

pub enum Source<'a> {
    Stream(Box<dyn Read + 'a>),
    /// A regular file, which threads can read at several places at once.
    File(File),
}

impl Read for Source<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Stream(stream) => stream.read(buffer),
            Self::File(file) => file.read(buffer),
        }
    }
}

/// Reads as UTF-8 whatever the byte-order mark announces, and drops the mark.
pub struct Decoder<R> {
    inner: R,
    encoding: Option<Encoding>,
    /// Read but not yet decoded: part of a mark or of a character.
    raw: Vec<u8>,
    /// Decoded but not yet handed out.
    ready: io::Cursor<Vec<u8>>,
}

#[derive(Clone, Copy)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

const MARKS: [(&[u8], Encoding); 3] = [
    (b"\xef\xbb\xbf", Encoding::Utf8),
    (b"\xff\xfe", Encoding::Utf16(u16::from_le_bytes)),
    (b"\xfe\xff", Encoding::Utf16(u16::from_be_bytes)),
];

impl<R: Read> Decoder<R> {
    pub fn new(inner: R) -> Self {
        Self { inner, encoding: None, raw: Vec::new(), ready: io::Cursor::default() }
    }

    /// The inner reader, if its next bytes would be handed out as they are.
    pub fn untouched(&mut self) -> Option<&mut R> {
        let plain = matches!(self.encoding, Some(Encoding::Utf8)) && self.raw.is_empty();
        (plain && self.ready.position() == self.ready.get_ref().len() as u64)
            .then_some(&mut self.inner)
    }

    /// Adds to `raw`, and tells whether the input has ended.
    fn read_raw(&mut self) -> io::Result<bool> {
        let mut piece = [0; 4096];
        let count = self.inner.read(&mut piece)?;
        self.raw.extend_from_slice(&piece[..count]);
        Ok(count == 0)
    }

    fn decode(&mut self, encoding: Encoding, ended: bool) -> Vec<u8> {
        let Encoding::Utf16(unit) = encoding else { return std::mem::take(&mut self.raw) };
        let mut units: Vec<u16> = self.raw.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        // The first half of a surrogate pair waits for its second.
        units.pop_if(|last| !ended && (0xd800..0xdc00).contains(last));
        self.raw.drain(..2 * units.len());
        if ended && self.raw.pop().is_some() {
            units.push(char::REPLACEMENT_CHARACTER as u16);
        }
        String::from_utf16_lossy(&units).into_bytes()
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(inner) = self.untouched() {
            return inner.read(buffer);
        }
        let mut ended = false;
        while !ended && self.ready.position() == self.ready.get_ref().len() as u64 {
            ended = self.read_raw()?;
            if self.encoding.is_none() {
                if let Some(&(mark, encoding)) =
                    MARKS.iter().find(|(mark, _)| self.raw.starts_with(mark))
                {
                    self.raw.drain(..mark.len());
                    self.encoding = Some(encoding);
                } else if ended || !MARKS.iter().any(|(mark, _)| mark.starts_with(&self.raw)) {
                    self.encoding = Some(Encoding::Utf8);
                }
            }
            if let Some(encoding) = self.encoding {
                self.ready = io::Cursor::new(self.decode(encoding, ended));
            }
        }
        self.ready.read(buffer)
    }
}
