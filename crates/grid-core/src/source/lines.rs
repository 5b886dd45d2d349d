//! Lines of text in any encoding and with any line ends.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Stdin};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The most that is read in search of one line, blank lines and comments before it included.
pub(crate) const LONGEST_MIB: usize = 1;

/// A line that says something: not blank, not a `#` comment or the fence of a code block, and
/// without spaces around it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Its place in the input, from 1.
    pub number: usize,
    /// Its text. Bytes that make no sense are U+FFFD.
    pub text: String,
    /// Whether a line end followed it.
    pub(crate) ended: bool,
    /// The offset of its first byte.
    pub(crate) offset: usize,
    /// Whether a blank line came since the line before.
    pub(crate) follows_blank: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Encoding {
    Utf8,
    Utf16 { big_endian: bool },
}

impl Encoding {
    /// Judges by the byte-order mark, or by the zero byte of a first ASCII letter in UTF-16.
    pub(crate) fn of(start: &[u8]) -> Self {
        match start {
            [0xff, ..] | [1..=255, 0, ..] => Self::Utf16 { big_endian: false },
            [0xfe, ..] | [0, 1..=255, ..] => Self::Utf16 { big_endian: true },
            _ => Self::Utf8,
        }
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> String {
        match self {
            Self::Utf8 => String::from_utf8_lossy(bytes).into_owned(),
            Self::Utf16 { big_endian } => {
                let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
                String::from_utf16_lossy(&units)
            }
        }
    }

    pub(crate) fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16 { big_endian } => {
                let bytes = if big_endian { u16::to_be_bytes } else { u16::to_le_bytes };
                text.encode_utf16().flat_map(bytes).collect()
            }
        }
    }
}

/// The [`Line`]s of UTF-8 or UTF-16 input, each given as soon as it ends.
///
/// A line, with the blank lines and comments before it, may take up to 1 MiB.
#[derive(Debug)]
pub struct Lines<R> {
    name: String,
    reader: R,
    encoding: Option<Encoding>,
    number: usize,
    offset: usize,
    after_return: bool,
    finished: bool,
    keeps_comments: bool,
}

impl Lines<BufReader<Stdin>> {
    /// The lines of standard input.
    pub fn stdin() -> Self {
        Self::new("standard input", BufReader::with_capacity(1 << 16, io::stdin()))
    }
}

impl Lines<BufReader<File>> {
    /// The lines of a file of any length.
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self::new(&path.display().to_string(), BufReader::new(super::open(path)?)))
    }
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(name: &str, reader: R) -> Self {
        let name = name.to_owned();
        Self {
            name,
            reader,
            encoding: None,
            number: 0,
            offset: 0,
            after_return: false,
            finished: false,
            keeps_comments: false,
        }
    }

    /// From here on, lines that start with `#` are given too, and lines keep the tabs at their
    /// ends, which may stand for empty cells.
    pub fn with_comments(self) -> Self {
        Self { keeps_comments: true, ..self }
    }

    /// What messages call the input.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn next_line(&mut self) -> Result<Option<Line>> {
        let limit = self.offset + (LONGEST_MIB << 20);
        let mut follows_blank = false;
        while !self.finished {
            let offset = self.offset;
            let mut bytes = Vec::new();
            let end = self.read_to_end_of_line(&mut bytes, limit);
            let end = end.with_context(|| super::cannot_read(&self.name))?;
            let second_half_of_crlf = self.after_return && bytes.is_empty() && end == Some(b'\n');
            self.after_return = end == Some(b'\r');
            self.finished = end.is_none();
            self.number += usize::from(!second_half_of_crlf);
            let (name, number) = (&self.name, self.number);
            ensure!(
                self.offset <= limit,
                "{name}, line {number}: too long: a line, with the blank lines and comments \
                 before it, may take {LONGEST_MIB} MiB"
            );
            let text = String::from_utf8_lossy(&bytes);
            // Joined files have byte-order marks inside, and DOS ends a file with Ctrl-Z.
            let is_space = |c: char| c.is_whitespace() && !(c == '\t' && self.keeps_comments);
            let text = text.trim_matches(|c: char| is_space(c) || c == '\u{feff}' || c == '\x1a');
            follows_blank |= text.is_empty() && !second_half_of_crlf;
            let is_skipped =
                text.starts_with("```") || (text.starts_with('#') && !self.keeps_comments);
            if !text.is_empty() && !is_skipped {
                let text =
                    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() };
                return Ok(Some(Line {
                    number,
                    text,
                    ended: end.is_some(),
                    offset,
                    follows_blank,
                }));
            }
        }
        Ok(None)
    }

    /// Appends one line to `line` as UTF-8, and returns the byte that ended it.
    fn read_to_end_of_line(&mut self, line: &mut Vec<u8>, limit: usize) -> io::Result<Option<u8>> {
        while self.offset <= limit {
            let waiting = self.reader.fill_buf()?;
            if waiting.is_empty() {
                break;
            }
            let end = match *self.encoding.get_or_insert_with(|| Encoding::of(waiting)) {
                Encoding::Utf8 => {
                    let waiting = &waiting[..waiting.len().min(limit + 1 - self.offset)];
                    let length = waiting.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
                    line.extend(&waiting[..length.unwrap_or(waiting.len())]);
                    let end = length.map(|length| waiting[length]);
                    let taken = length.map_or(waiting.len(), |length| length + 1);
                    self.reader.consume(taken);
                    self.offset += taken;
                    end
                }
                Encoding::Utf16 { big_endian } => match self.read_utf16(big_endian)? {
                    end @ ('\n' | '\r') => Some(end as u8),
                    letter => {
                        line.extend(letter.encode_utf8(&mut [0; 4]).bytes());
                        None
                    }
                },
            };
            if end.is_some() {
                return Ok(end);
            }
        }
        Ok(None)
    }

    fn read_utf16(&mut self, big_endian: bool) -> io::Result<char> {
        let first = self.read_unit(big_endian)?;
        let has_second = (0xd800..0xdc00).contains(&first);
        let second = if has_second { self.read_unit(big_endian)? } else { 0 };
        let letter = char::decode_utf16([first, second]).next().and_then(Result::ok);
        Ok(letter.unwrap_or(char::REPLACEMENT_CHARACTER))
    }

    fn read_unit(&mut self, big_endian: bool) -> io::Result<u16> {
        let mut pair = [0; 2];
        self.offset += pair.len();
        match self.reader.read_exact(&mut pair) {
            Ok(()) if big_endian => Ok(u16::from_be_bytes(pair)),
            Ok(()) => Ok(u16::from_le_bytes(pair)),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(0xfffd),
            Err(error) => Err(error),
        }
    }
}

/// A Korean keyboard in full-width mode types `１` for `1`.
fn narrow(letter: char) -> char {
    match letter {
        '！'..='～' => char::from((letter as u32 - '！' as u32) as u8 + b'!'),
        _ => letter,
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Result<Line>> {
        let line = self.next_line();
        self.finished |= line.is_err();
        line.transpose()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;

    fn read(reader: impl BufRead) -> Vec<(usize, String)> {
        Lines::new("test", reader)
            .map(|line| line.unwrap())
            .map(|line| (line.number, line.text))
            .collect()
    }

    #[test]
    fn every_encoding_and_line_end_reads_alike() {
        let encodings = [
            Encoding::Utf8,
            Encoding::Utf16 { big_endian: false },
            Encoding::Utf16 { big_endian: true },
        ];
        for encoding in encodings {
            for (mark, end) in [("", "\n"), ("\u{feff}", "\r\n"), ("\u{feff}", "\r")] {
                let bytes =
                    encoding.encode(&format!("{mark}# note{end} 1 2\t{end}{end}짝🐶\u{a0}"));
                for chunk in [2, 3, 4096] {
                    let lines = read(BufReader::with_capacity(chunk, &bytes[..]));
                    assert_eq!(
                        lines,
                        [(2, "1 2".into()), (4, "짝🐶".into())],
                        "{encoding:?} {end:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn text_pasted_from_a_chat_or_typed_full_width_reads_alike() {
        assert_eq!(read("```text\n１２／＊\n```".as_bytes()), [(2, "12/*".into())]);
    }

    #[test]
    fn endless_input_is_refused() {
        for byte in [0, b'1', b'\n', b'#', 0xff] {
            let mut lines = Lines::new("test", BufReader::new(io::repeat(byte)));
            assert!(lines.next().unwrap().unwrap_err().to_string().contains("too long"));
            assert!(lines.next().is_none());
        }
    }

    #[test]
    fn a_line_is_given_without_reading_past_its_end() {
        struct Silent;
        impl Read for Silent {
            fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
                panic!("this would wait for the other program");
            }
        }
        for text in ["1\n", "1\r"] {
            let mut lines = Lines::new("test", BufReader::new(text.as_bytes().chain(Silent)));
            assert_eq!(lines.next().unwrap().unwrap().text, "1");
        }
    }
}
