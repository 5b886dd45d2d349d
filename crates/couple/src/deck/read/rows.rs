//! Splits the text of a list into rows of cells, and leaves out comments, rules and bullets.

use std::borrow::Cow;

use super::csv_records::{CsvRecords, RawRecord};
use super::markup::{self, FieldFormat};
use super::script::DASHES;
use super::separator::{Separator, split_anyhow};
use super::titles::Title;
use super::{SAMPLE_SIZE, most, two_lines};
use crate::deck::{Doubt, SkipReason, SkippedLine};

/// A list with no separator is read as CSV with this control code as one, so that quotes still work.
const UNUSED_BYTE: u8 = 0x1f;

/// A line of a list that has some text, split into cells.
pub(super) struct ListRow<'a> {
    /// The number of the line that the row starts on, from 1.
    pub(super) line: usize,
    /// The row as it stands in the file.
    pub(super) written: &'a str,
    /// The cells, without the spaces around them.
    pub(super) cells: Vec<Cow<'a, str>>,
    /// True if a blank line or a rule comes before the row.
    pub(super) follows_gap: bool,
    /// True if the rule of a Markdown table comes after the row.
    pub(super) heads_table: bool,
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

    pub(super) fn skipped(&self, reason: SkipReason) -> SkippedLine {
        SkippedLine::new(self.line, self.written, reason)
    }
}

/// Returns the first rows, on which guesses about the whole list are based.
pub(super) fn sample_of<'r, 'a>(rows: &'r [ListRow<'a>]) -> &'r [ListRow<'a>] {
    &rows[..rows.len().min(SAMPLE_SIZE)]
}

/// The rows of a list, and what has been taken out from between them.
#[derive(Default)]
pub(super) struct ListRows<'a> {
    pub(super) rows: Vec<ListRow<'a>>,
    pub(super) titles: Vec<Title>,
    pub(super) skipped: Vec<SkippedLine>,
    /// The lines that may have been split in the wrong place.
    pub(super) doubtful_lines: Vec<usize>,
    is_after_gap: bool,
}

impl<'a> ListRows<'a> {
    /// Splits `text`, which starts on the line numbered `first_line`.
    pub(super) fn split(text: &'a str, first_line: usize, separator: Separator) -> Self {
        let mut list = Self::default();
        match separator {
            Separator::Csv { byte, is_tight } => list.add_csv(text, first_line, byte, is_tight),
            Separator::None => list.add_csv(text, first_line, UNUSED_BYTE, false),
            Separator::LineEnd => {
                for record in two_lines::records(text, first_line) {
                    list.add(record);
                }
            }
            _ => list.add_typed_lines(text, first_line, separator),
        }
        list
    }

    fn add_csv(&mut self, text: &'a str, first_line: usize, byte: u8, is_tight: bool) {
        let may_have_phrases = is_tight && has_two_columns(text, byte.into());
        for mut record in CsvRecords::new(text, first_line, byte) {
            if may_have_phrases {
                rejoin_phrases(&mut record.cells, byte.into());
            }
            self.add(record);
        }
        if most(sample_of(&self.rows), |row| strip_bullets(row.cell(0)) != row.cell(0)) {
            for row in &mut self.rows {
                edit_cell(&mut row.cells[0], strip_bullets);
            }
        }
    }

    fn add_typed_lines(&mut self, text: &'a str, first_line: usize, separator: Separator) {
        let lines =
            text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
        let sample: Vec<&str> = lines.take(SAMPLE_SIZE).collect();
        let with_bullets = sample.iter().filter(|line| strip_bullets(line) != **line).count();
        let has_bullets = 2 * with_bullets >= sample.len();
        let has_bare_numbers = has_bare_numbers(&sample, separator);

        for (index, line) in text.lines().enumerate() {
            let written = line.trim();
            let mut pair = if has_bullets { strip_bullets(written) } else { written };
            if has_bare_numbers && let Some((_, rest)) = split_off_number(pair) {
                pair = rest;
            }
            let faces = separator.split_typed_line(pair);
            // A dash beside the space may be a separator, or may mark a suffix such as `-에게`.
            if separator == Separator::Space
                && let Some((front, back)) = faces
                && (front.ends_with(DASHES) || back.starts_with(DASHES))
            {
                self.doubtful_lines.push(first_line + index);
            }
            let cells = match faces {
                Some((front, back)) => vec![front.into(), back.into()],
                None => vec![pair.into()],
            };
            self.add(RawRecord { line: first_line + index, written, cells });
        }
    }

    /// Adds `record` as a row or as a comment. Blank lines and rules are dropped.
    fn add(&mut self, record: RawRecord<'a>) {
        let RawRecord { line, written, mut cells } = record;
        if is_comment(written) {
            let title = Title::of_markdown(line, written);
            let reason = if title.is_some() { SkipReason::Title } else { SkipReason::Comment };
            self.titles.extend(title);
            self.skipped.push(SkippedLine::new(line, written, reason));
            return;
        }
        for cell in &mut cells {
            edit_cell(cell, str::trim);
        }
        let is_gap = cells.iter().all(|cell| cell.is_empty()) || is_horizontal_rule(written);
        if !is_gap {
            let follows_gap = self.is_after_gap;
            self.rows.push(ListRow { line, written, cells, follows_gap, heads_table: false });
        } else if is_table_rule(written)
            && let Some(row) = self.rows.last_mut()
        {
            row.heads_table = row.line + 1 == line;
        }
        self.is_after_gap = is_gap;
    }

    /// Removes the markup from every cell, except in the `plain_columns`.
    pub(super) fn strip_markup(&mut self, format: FieldFormat, plain_columns: &[usize]) {
        for row in &mut self.rows {
            for (column, cell) in row.cells.iter_mut().enumerate() {
                if !plain_columns.contains(&column)
                    && let Cow::Owned(text) = markup::strip(cell, format)
                {
                    *cell = text.into();
                    edit_cell(cell, str::trim);
                }
            }
        }
    }

    /// Deals with the rows that lack the `mark` which nearly all the others have. One that also lacks
    /// their bullet is a note, such as `Note: learn these!`. Any other is kept, and doubted.
    pub(super) fn check_stray_rows(&mut self, mark: &str) -> Option<Doubt> {
        let is_stray = |row: &ListRow| row.filled_count() == 2 && !row.written.contains(mark);
        let has_bullet = |row: &ListRow| strip_bullets(row.written) != row.written;
        if 10 * self.rows.iter().filter(|row| is_stray(row)).count() > self.rows.len() {
            return None;
        }
        let has_bullets = most(sample_of(&self.rows), has_bullet);
        let mut lines = Vec::new();
        self.rows.retain(|row| {
            if !is_stray(row) {
                return true;
            }
            if has_bullets && !has_bullet(row) {
                self.skipped.push(row.skipped(SkipReason::UnlikeOthers));
                return false;
            }
            lines.push(row.line);
            true
        });
        (!lines.is_empty()).then_some(Doubt::UnfitLines { lines })
    }

    /// In a list of two columns, splits each row that lacks the separator at whatever else it has,
    /// and closes the gaps that come from lining up the columns with several tabs.
    pub(super) fn mend_uneven_rows(&mut self, separator: Separator) {
        let sample = sample_of(&self.rows);
        if sample.iter().any(|row| row.filled_count() > 2)
            || !most(sample, |row| row.filled_count() == 2)
        {
            return;
        }
        let has_tabs = separator == Separator::csv(b'\t');
        let is_lined_up =
            has_tabs && sample.iter().any(|row| row.cells.len() != sample[0].cells.len());
        for row in &mut self.rows {
            if let [Cow::Borrowed(cell)] = row.cells[..]
                && let Some((front, back)) = split_anyhow(cell)
            {
                row.cells = vec![front.trim().into(), back.trim().into()];
                self.doubtful_lines.push(row.line);
            } else if is_lined_up {
                row.cells.retain(|cell| !cell.is_empty());
            }
        }
    }
}

/// Replaces `cell` with the part of it that `edit` returns.
fn edit_cell(cell: &mut Cow<str>, edit: impl Fn(&str) -> &str) {
    match cell {
        Cow::Borrowed(text) => *text = edit(text),
        Cow::Owned(text) => {
            let part = edit(text);
            if part.len() < text.len() {
                *text = part.to_owned();
            }
        }
    }
}

/// Returns true if `line` is a comment, or one of Markdown's headings or code fences.
pub(super) fn is_comment(line: &str) -> bool {
    let line = line.trim_start();
    ["# ", "##", "// ", "```"].iter().any(|prefix| line.starts_with(prefix))
}

/// Returns true for a line such as `-----` or `=====`.
fn is_horizontal_rule(line: &str) -> bool {
    !line.contains(char::is_alphanumeric)
        && (line.contains("---") || line.contains("===") || is_table_rule(line))
}

/// Returns true for the `|---|:-:|` of a Markdown table.
pub(super) fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.trim().chars().all(|ch| "|-: ".contains(ch))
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

/// Returns `text` without the bullets, numbers and marks of quotation that it starts with.
pub(super) fn strip_bullets(mut text: &str) -> &str {
    const BULLETS: [&str; 9] = ["- ", "* ", "+ ", "• ", "· ", "> ", "[ ] ", "[x] ", "•\t"];
    loop {
        let after_bullet = BULLETS.iter().find_map(|bullet| text.strip_prefix(bullet));
        let Some(rest) = after_bullet.or_else(|| strip_list_number(text)) else { return text };
        text = rest.trim_start();
    }
}

/// Returns the rest of `text` if it starts with `1.` or `1)`, and then a space or a letter.
fn strip_list_number(text: &str) -> Option<&str> {
    let after_digits = text.trim_start_matches(|ch: char| ch.is_ascii_digit());
    let rest = after_digits.strip_prefix(['.', ')'])?;
    let has_digits = after_digits.len() < text.len();
    let begins_text = rest.starts_with(|ch: char| ch == ' ' || ch.is_alphabetic());
    if has_digits && begins_text { Some(rest) } else { None }
}

fn split_off_number(line: &str) -> Option<(u64, &str)> {
    let (number, rest) = line.split_once(' ')?;
    Some((number.parse().ok()?, rest.trim_start()))
}

/// Returns true if most `lines` are like `7 dog 개`: they count up, and have a pair after the number.
fn has_bare_numbers(lines: &[&str], separator: Separator) -> bool {
    let neighbours: Vec<&[&str]> = lines.windows(2).collect();
    most(&neighbours, |two| match (split_off_number(two[0]), split_off_number(two[1])) {
        (Some((number, rest)), Some((next_number, _))) => {
            let has_pair = rest.starts_with(char::is_alphabetic) && separator.split(rest).is_some();
            has_pair && next_number.checked_sub(number) == Some(1)
        }
        _ => false,
    })
}
