//! Reads the lines of a file or a pipe, skipping blank lines and comments.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Stdin};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::line_reader::LineReader;

/// The most MiB that are read to find one line, including the blank lines and comments before it.
pub(crate) const LONGEST_MIB: usize = 1;

/// A line with content, without the spaces around it. Blank lines, `#` comments and the fences of
/// code blocks do not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The line's number in the input, from 1.
    pub number: usize,
    /// The line's text, with U+FFFD in place of invalid bytes.
    pub text: String,
    /// True if a line end followed the line, which the last line of the input may lack.
    pub(crate) ended: bool,
    /// The offset of the line's first byte in the input.
    pub(crate) offset: usize,
    /// True if there was a blank line between the previous line and this one.
    pub(crate) follows_blank: bool,
}

/// The [`Line`]s of UTF-8 or UTF-16 input, each given as soon as it ends.
///
/// A line, with the blank lines and comments before it, may take up to 1 MiB.
#[derive(Debug)]
pub struct Lines<R> {
    name: String,
    reader: LineReader<R>,
    /// The number of the last line read.
    line_number: usize,
    /// True if the last line ended with `\r`, which may be the first half of `\r\n`.
    after_carriage_return: bool,
    is_finished: bool,
    keeps_comments: bool,
}

impl Lines<BufReader<Stdin>> {
    /// The lines of standard input.
    pub fn stdin() -> Self {
        Self::new("standard input", BufReader::with_capacity(64 * 1024, io::stdin()))
    }
}

impl Lines<BufReader<File>> {
    /// The lines of a file of any length.
    pub fn open(path: &Path) -> Result<Self> {
        let file = super::open(path)?;
        Ok(Self::new(&path.display().to_string(), BufReader::new(file)))
    }
}

impl<R: BufRead> Lines<R> {
    pub(super) fn new(name: &str, reader: R) -> Self {
        Self {
            name: name.to_owned(),
            reader: LineReader::new(reader),
            line_number: 0,
            after_carriage_return: false,
            is_finished: false,
            keeps_comments: false,
        }
    }

    /// From here on, lines that start with `#` are given too, and lines keep the tabs at their
    /// ends, which may stand for empty cells.
    pub fn with_comments(self) -> Self {
        Self { keeps_comments: true, ..self }
    }

    /// The name of the input, for use in messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Reads on to the next line with content. Returns `None` at the end of the input.
    fn next_line(&mut self) -> Result<Option<Line>> {
        let max_offset = self.reader.offset() + (LONGEST_MIB << 20);
        let mut follows_blank = false;
        while !self.is_finished {
            let offset = self.reader.offset();
            let raw = self
                .reader
                .read_line(max_offset)
                .with_context(|| super::cannot_read(&self.name))?;
            let is_second_half_of_crlf =
                self.after_carriage_return && raw.text.is_empty() && raw.terminator == Some('\n');
            self.after_carriage_return = raw.terminator == Some('\r');
            self.is_finished = raw.terminator.is_none();
            if !is_second_half_of_crlf {
                self.line_number += 1;
            }
            ensure!(
                self.reader.offset() <= max_offset,
                "{}, line {}: too long: a line, with the blank lines and comments before it, \
                 may take {LONGEST_MIB} MiB",
                self.name,
                self.line_number
            );
            if is_second_half_of_crlf {
                continue;
            }

            let text = raw.text.trim_matches(|ch| self.is_padding(ch));
            if text.is_empty() {
                follows_blank = true;
            } else if !self.is_skipped(text) {
                return Ok(Some(Line {
                    number: self.line_number,
                    text: full_width_to_ascii(text),
                    ended: raw.terminator.is_some(),
                    offset,
                    follows_blank,
                }));
            }
        }
        Ok(None)
    }

    /// True if `ch` is to be trimmed from the ends of a line.
    fn is_padding(&self, ch: char) -> bool {
        match ch {
            '\t' => !self.keeps_comments,
            // Files that were joined have byte-order marks inside, and DOS ends a file with Ctrl-Z.
            '\u{feff}' | '\x1a' => true,
            _ => ch.is_whitespace(),
        }
    }

    /// True for the fence of a code block, and for a comment unless comments are kept.
    fn is_skipped(&self, text: &str) -> bool {
        text.starts_with("```") || (text.starts_with('#') && !self.keeps_comments)
    }
}

/// Replaces full-width forms with ASCII. A Korean keyboard in full-width mode types `１` for `1`.
fn full_width_to_ascii(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let mut converted = String::with_capacity(text.len());
    for ch in text.chars() {
        if ('！'..='～').contains(&ch) {
            let index = ch as u32 - '！' as u32;
            converted.push(char::from(b'!' + index as u8));
        } else {
            converted.push(ch);
        }
    }
    converted
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = Result<Line>;

    fn next(&mut self) -> Option<Result<Line>> {
        let line = self.next_line();
        if line.is_err() {
            self.is_finished = true;
        }
        line.transpose()
    }
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use super::*;
    use crate::read::Encoding;

    /// The number and the text of each line.
    fn read(reader: impl BufRead) -> Vec<(usize, String)> {
        let mut lines = Vec::new();
        for line in Lines::new("test", reader) {
            let line = line.unwrap();
            lines.push((line.number, line.text));
        }
        lines
    }

    #[test]
    fn every_encoding_and_line_end_reads_alike() {
        let expected = [(2, "1 2".into()), (4, "짝🐶".into())];
        for encoding in [Encoding::Utf8, Encoding::Utf16Le, Encoding::Utf16Be] {
            for (bom, end) in [("", "\n"), ("\u{feff}", "\r\n"), ("\u{feff}", "\r")] {
                let text = format!("{bom}# note{end} 1 2\t{end}{end}짝🐶\u{a0}");
                let bytes = encoding.encode(&text);
                for buffer_size in [2, 3, 4096] {
                    let lines = read(BufReader::with_capacity(buffer_size, &bytes[..]));
                    assert_eq!(lines, expected, "{encoding:?} {end:?}");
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
