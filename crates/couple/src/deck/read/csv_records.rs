//! Splits CSV into records, in a way that survives stray quotes.
//!
//! A spreadsheet quotes its cells properly, but Quizlet does not quote at all, so its quotes are
//! part of the text and one may be left open. The csv crate never reports bad quoting: it would
//! drop such a quote, or swallow the lines after it. So each record that it parses is compared with
//! the text. If the quoting was not proper, the line is split at every separator instead.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use super::{MAX_COLUMNS, count_byte};

/// After this many lines with stray quotes, a file is taken to have no quoting.
const MAX_STRAY_QUOTES: usize = 20;

/// The parser's buffer is filled afresh for each record, so it is not much longer than a line.
const BUFFER_BYTES: usize = 128;

/// One line of a list, or several if a quoted cell has line ends in it.
pub(super) struct RawRecord<'a> {
    /// The number of its first line.
    pub(super) line: usize,
    /// Its text as it stands in the file.
    pub(super) written: &'a str,
    /// Its cells, without their quotes but with any spaces around them.
    pub(super) cells: Vec<Cow<'a, str>>,
}

/// An iterator over the records of a text in which every line ends with `\n`.
pub(super) struct CsvRecords<'a> {
    text: &'a str,
    separator: u8,
    /// The index in `text` at which the next record starts.
    offset: usize,
    /// The number of the line on which the next record starts.
    line: usize,
    stray_quotes: usize,
    parser: Reader<Cursor<&'a str>>,
    /// The parser's output, which is kept in order to reuse its memory.
    parsed: StringRecord,
}

impl<'a> CsvRecords<'a> {
    /// `first_line` is the number of the line that `text` starts on.
    pub(super) fn new(text: &'a str, first_line: usize, separator: u8) -> Self {
        let parser = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .buffer_capacity(BUFFER_BYTES)
            .from_reader(Cursor::new(text));
        let parsed = StringRecord::new();
        Self { text, separator, offset: 0, line: first_line, stray_quotes: 0, parser, parsed }
    }

    /// Parses the record at `offset`, or returns `None` if it has a stray quote.
    fn parse_quoted(&mut self) -> Option<RawRecord<'a>> {
        self.parser.seek_raw(SeekFrom::Start(self.offset as u64), Position::new()).ok()?;
        self.parser.read_record(&mut self.parsed).ok()?;
        let length = self.parser.position().byte() as usize;
        let written = self.text[self.offset..].get(..length)?;

        // A quote that is never closed puts even the file's last line end into a cell.
        let is_last = self.offset + length == self.text.len();
        if is_last && count_byte(self.parsed.as_slice(), b'\n') == count_byte(written, b'\n') {
            return None;
        }

        let mut cells = Vec::with_capacity(self.parsed.len().min(MAX_COLUMNS));
        let mut rest = written.trim_end_matches('\n');
        for cell in self.parsed.iter().take(MAX_COLUMNS) {
            cells.push(borrow_or_copy(rest, cell));
            let after_cell = strip_cell(rest, cell)?;
            // Skip the separator.
            rest = after_cell.get(1..).unwrap_or_default();
        }
        Some(RawRecord { line: self.line, written, cells })
    }
}

impl<'a> Iterator for CsvRecords<'a> {
    type Item = RawRecord<'a>;

    fn next(&mut self) -> Option<RawRecord<'a>> {
        let rest = &self.text[self.offset..];
        // Lines are short, so looking at each byte is quicker than `str::find`.
        let line_end = rest.bytes().position(|byte| byte == b'\n')?;
        let written = &rest[..=line_end];

        if written.as_bytes().contains(&b'"') && self.stray_quotes < MAX_STRAY_QUOTES {
            if let Some(record) = self.parse_quoted() {
                self.offset += record.written.len();
                self.line += count_byte(record.written, b'\n');
                return Some(record);
            }
            self.stray_quotes += 1;
        }

        let cells = split_unquoted(written, self.separator);
        let record = RawRecord { line: self.line, written, cells };
        self.offset += written.len();
        self.line += 1;
        Some(record)
    }
}

/// Splits `line` at every separator, and treats quotes as text.
fn split_unquoted(line: &str, separator: u8) -> Vec<Cow<'_, str>> {
    const TYPICAL_COLUMNS: usize = 4;
    let mut cells = Vec::with_capacity(TYPICAL_COLUMNS);
    let mut start = 0;
    // Cells are short, so splitting the bytes is quicker than `str::split`.
    for bytes in line.as_bytes().split(|&byte| byte == separator).take(MAX_COLUMNS) {
        let end = start + bytes.len();
        cells.push(line[start..end].into());
        start = end + 1;
    }
    cells
}

/// Returns `cell`, as a slice of `written` if that starts with it, after an optional quote. Most
/// cells are found there, which saves an allocation for each.
fn borrow_or_copy<'a>(written: &'a str, cell: &str) -> Cow<'a, str> {
    let unquoted = written.strip_prefix('"').unwrap_or(written);
    if unquoted.starts_with(cell) { unquoted[..cell.len()].into() } else { cell.to_owned().into() }
}

/// Returns what follows the parsed `cell` at the start of `written`. Returns `None` if the cell
/// starts with a quote, but does not end with one.
fn strip_cell<'a>(written: &'a str, cell: &str) -> Option<&'a str> {
    let Some(inside) = written.strip_prefix('"') else { return written.strip_prefix(cell) };
    if let Some(rest) = strip_through_closing_quote(inside, cell) {
        return Some(rest);
    }
    // Spaces are allowed after the closing quote, and the parser adds them to the cell.
    let quoted_part = cell.trim_end();
    let spaces = &cell[quoted_part.len()..];
    strip_through_closing_quote(inside, quoted_part)?.strip_prefix(spaces)
}

/// Skips `content` at the start of `written`, where each of its quotes is doubled, and then the
/// closing quote. Returns `None` if there is no quote at that place.
fn strip_through_closing_quote<'a>(written: &'a str, content: &str) -> Option<&'a str> {
    let written_length = content.len() + count_byte(content, b'"');
    written.get(written_length..)?.strip_prefix('"')
}
