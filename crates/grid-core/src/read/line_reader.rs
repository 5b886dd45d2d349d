//! Splits a stream of bytes into lines, without ever reading past the end of a line.
//!
//! The input may be a pipe from a program that sends nothing more until its line is answered.

use std::io::{self, BufRead};

use super::Encoding;

/// A line as it was written, which may be blank or a comment.
pub(super) struct RawLine {
    pub(super) text: String,
    /// The `\n` or `\r` that ended the line, or `None` if the input or the limit came first.
    pub(super) terminator: Option<char>,
}

#[derive(Debug)]
pub(super) struct LineReader<R> {
    reader: R,
    /// The encoding, which is detected when the first bytes arrive.
    encoding: Option<Encoding>,
    offset: usize,
}

impl<R: BufRead> LineReader<R> {
    pub(super) fn new(reader: R) -> Self {
        Self { reader, encoding: None, offset: 0 }
    }

    /// The number of bytes read so far.
    pub(super) fn offset(&self) -> usize {
        self.offset
    }

    /// Reads up to the next `\n` or `\r`. Stops early once the offset is beyond `max_offset`.
    pub(super) fn read_line(&mut self, max_offset: usize) -> io::Result<RawLine> {
        let mut utf8 = Vec::new();
        let mut terminator = None;
        while terminator.is_none() && self.offset <= max_offset {
            let available = self.reader.fill_buf()?;
            if available.is_empty() {
                break;
            }
            let encoding = *self.encoding.get_or_insert_with(|| Encoding::of(available));
            terminator = match encoding {
                Encoding::Utf8 => self.append_utf8_chunk(&mut utf8, max_offset)?,
                Encoding::Utf16Le | Encoding::Utf16Be => self.append_utf16_char(&mut utf8)?,
            };
        }
        Ok(RawLine { text: Encoding::Utf8.decode(&utf8), terminator })
    }

    /// Moves the buffered bytes to `line`, as far as a line end or one byte beyond `max_offset`.
    /// Returns the line end if it was reached.
    fn append_utf8_chunk(
        &mut self,
        line: &mut Vec<u8>,
        max_offset: usize,
    ) -> io::Result<Option<char>> {
        let available = self.reader.fill_buf()?;
        let allowed = max_offset + 1 - self.offset;
        let chunk = &available[..available.len().min(allowed)];
        let mut consumed = chunk.len();
        let mut terminator = None;
        if let Some(end) = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
            line.extend_from_slice(&chunk[..end]);
            terminator = Some(char::from(chunk[end]));
            consumed = end + 1;
        } else {
            line.extend_from_slice(chunk);
        }
        self.reader.consume(consumed);
        self.offset += consumed;
        Ok(terminator)
    }

    /// Reads one character of UTF-16. Returns it if it is a line end, and otherwise appends it to
    /// `line` as UTF-8.
    fn append_utf16_char(&mut self, line: &mut Vec<u8>) -> io::Result<Option<char>> {
        let ch = self.read_utf16_char()?;
        if matches!(ch, '\n' | '\r') {
            return Ok(Some(ch));
        }
        line.extend(ch.encode_utf8(&mut [0; 4]).bytes());
        Ok(None)
    }

    /// Reads one code unit, or two if the first is a high surrogate. Invalid ones give U+FFFD.
    fn read_utf16_char(&mut self) -> io::Result<char> {
        let first = self.read_utf16_unit()?;
        let is_high_surrogate = (0xd800..0xdc00).contains(&first);
        let second = if is_high_surrogate { self.read_utf16_unit()? } else { 0 };
        match char::decode_utf16([first, second]).next() {
            Some(Ok(ch)) => Ok(ch),
            _ => Ok(char::REPLACEMENT_CHARACTER),
        }
    }

    /// Reads one code unit, which is U+FFFD if the input ends before it is complete.
    fn read_utf16_unit(&mut self) -> io::Result<u16> {
        let mut bytes = [0; 2];
        self.offset += bytes.len();
        match self.reader.read_exact(&mut bytes) {
            Ok(()) if self.encoding == Some(Encoding::Utf16Be) => Ok(u16::from_be_bytes(bytes)),
            Ok(()) => Ok(u16::from_le_bytes(bytes)),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(0xfffd),
            Err(error) => Err(error),
        }
    }
}
