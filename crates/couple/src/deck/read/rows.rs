//! Splits the text of a list into rows of cells, and leaves out comments, rules and bullets.

use std::borrow::Cow;

use super::SAMPLE_SIZE;
use super::csv_records::{CsvRecords, RawRecord};
use super::separator::{Separator, is_comment};
use crate::deck::list::{SkipReason, SkippedLine};

/// A row in which at least one cell has text.
pub(super) struct ListRow<'a> {
    /// The number of the line that the row starts on, from 1.
    pub(super) line: usize,
    /// The cells, without the spaces around them.
    pub(super) cells: Vec<Cow<'a, str>>,
}

impl ListRow<'_> {
    /// Returns the cell in `column`, from 0, which is empty if the row is shorter.
    pub(super) fn cell(&self, column: usize) -> &str {
        match self.cells.get(column) {
            Some(cell) => cell,
            None => "",
        }
    }

    /// Returns the cells that are not empty.
    pub(super) fn filled_cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(Cow::as_ref).filter(|cell| !cell.is_empty())
    }

    /// Counts the cells that are not empty.
    pub(super) fn filled_count(&self) -> usize {
        self.filled_cells().count()
    }
}

/// Returns the first rows, on which guesses about the whole list are based.
pub(super) fn sample_of<'r, 'a>(rows: &'r [ListRow<'a>]) -> &'r [ListRow<'a>] {
    &rows[..rows.len().min(SAMPLE_SIZE)]
}

/// The rows of a list, and the comments that stood between them.
#[derive(Default)]
pub(super) struct ListRows<'a> {
    pub(super) rows: Vec<ListRow<'a>>,
    pub(super) comments: Vec<SkippedLine>,
}

impl<'a> ListRows<'a> {
    /// Splits `text`, which starts on the line numbered `first_line`.
    pub(super) fn split(text: &'a str, first_line: usize, separator: Separator) -> Self {
        let mut list = Self::default();
        if let Separator::Csv { byte, is_tight } = separator {
            let may_have_phrases = is_tight && has_two_columns(text, byte.into());
            for mut record in CsvRecords::new(text, first_line, byte) {
                if may_have_phrases {
                    rejoin_phrases(&mut record.cells, byte.into());
                }
                list.add(record);
            }
        } else {
            for (index, line) in text.lines().enumerate() {
                let written = line.trim();
                let (front, back) = separator.split_typed_line(written).unwrap_or((written, ""));
                let cells = vec![front.into(), back.into()];
                list.add(RawRecord { line: first_line + index, written, cells });
            }
        }
        remove_bullets(&mut list.rows);
        list
    }

    /// Adds `record` as a row or as a comment. Blank lines and rules are dropped.
    fn add(&mut self, record: RawRecord<'a>) {
        let RawRecord { line, written, mut cells } = record;
        if is_comment(written) {
            self.comments.push(SkippedLine { line, reason: SkipReason::Comment });
            return;
        }
        for cell in &mut cells {
            trim_cell(cell);
        }
        let is_blank = cells.iter().all(|cell| cell.is_empty());
        if !is_blank && !is_horizontal_rule(written) {
            self.rows.push(ListRow { line, cells });
        }
    }
}

fn trim_cell(cell: &mut Cow<str>) {
    match cell {
        Cow::Borrowed(text) => *text = text.trim(),
        Cow::Owned(text) => *text = text.trim().to_owned(),
    }
}

/// Returns true for a line such as `-----`, or the `|---|:---:|` of a Markdown table.
fn is_horizontal_rule(line: &str) -> bool {
    !line.contains(char::is_alphanumeric) && line.contains("---")
}

/// Returns true if none of the first lines has more than one separator with text right after it.
fn has_two_columns(text: &str, separator: char) -> bool {
    for line in text.lines().take(SAMPLE_SIZE) {
        let after_separators = line.split(separator).skip(1);
        if after_separators.filter(|part| starts_with_text(part)).count() > 1 {
            return false;
        }
    }
    true
}

/// Returns true if `cell` is not empty, and does not start with a space.
fn starts_with_text(cell: &str) -> bool {
    cell.starts_with(|ch: char| !ch.is_whitespace())
}

/// Turns the three cells of `yes, please,네` back into two. In a list of two columns, a separator
/// with a space after it is part of a phrase.
fn rejoin_phrases(cells: &mut Vec<Cow<str>>, separator: char) {
    // In a row such as `dog, 개`, the separator with a space is the only one that there is.
    if cells.len() <= 2 || !cells[1..].iter().any(|cell| starts_with_text(cell)) {
        return;
    }
    for cell in std::mem::take(cells) {
        let continues_phrase = !starts_with_text(&cell) && !cell.trim().is_empty();
        if continues_phrase && let Some(phrase) = cells.last_mut() {
            *phrase = format!("{phrase}{separator}{cell}").into();
        } else {
            cells.push(cell);
        }
    }
}

/// Removes the `1.` or `-` from the start of each row, if most rows have one.
fn remove_bullets(rows: &mut [ListRow]) {
    let sample = sample_of(rows);
    let with_bullets = sample.iter().filter(|row| strip_bullet(row.cell(0)).is_some()).count();
    if 2 * with_bullets <= sample.len() {
        return;
    }
    for row in rows {
        match &mut row.cells[0] {
            Cow::Borrowed(text) => *text = strip_bullet(text).unwrap_or(text),
            Cow::Owned(text) => *text = strip_bullet(text).unwrap_or(text).to_owned(),
        }
    }
}

/// Returns the rest of `cell`, if it starts with a space after `1.`, `1)`, `-`, `*` or `•`.
fn strip_bullet(cell: &str) -> Option<&str> {
    let (first_word, rest) = cell.split_once(' ')?;
    let is_bullet = match first_word.strip_suffix(['.', ')']) {
        Some(digits) => digits.parse::<u32>().is_ok(),
        None => matches!(first_word, "-" | "*" | "•"),
    };
    if is_bullet { Some(rest) } else { None }
}
