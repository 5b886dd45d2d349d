//! Text to rows of cells.

use std::borrow::Cow;

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::separator::{SAMPLE, Separator, count, is_comment};
use crate::deck::list::{Skipped, Why};

/// Further columns are not read.
pub(super) const MOST_COLUMNS: usize = 100;

/// After so many stray quotes, a file is taken to have no quoting.
const MOST_STRAY_QUOTES: usize = 20;

/// A row with something in it.
pub(super) struct Row<'a> {
    pub(super) line: usize,
    /// Without spaces around them.
    pub(super) cells: Vec<Cow<'a, str>>,
}

impl Row<'_> {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }
}

/// The rows and the comments of `text`, which starts on line `first`.
pub(super) fn split<'a>(
    text: &'a str,
    first: usize,
    separator: Separator,
) -> (Vec<Row<'a>>, Vec<Skipped>) {
    let (mut rows, mut comments) = (Vec::new(), Vec::new());
    let mut add = |line: usize, written: &str, mut cells: Vec<Cow<'a, str>>| {
        cells.iter_mut().for_each(|cell| cut(cell, str::trim));
        let is_rule = || !written.contains(char::is_alphanumeric) && written.contains("---");
        if is_comment(written) {
            comments.push(Skipped { line, why: Why::Comment });
        } else if !is_rule() && cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { line, cells });
        }
    };
    if let Separator::Table { byte, tight } = separator {
        // In a list of two columns, a separator with a space after it is part of a phrase.
        let has_two = |line: &str| {
            line.split(char::from(byte)).skip(1).filter(|it| is_a_cell(it)).count() < 2
        };
        let has_phrases = tight && text.lines().take(SAMPLE).all(has_two);
        split_table(text, byte, &mut |line, written, cells| {
            add(first + line, written, if has_phrases { joined(cells, byte.into()) } else { cells })
        });
    } else {
        for (line, written) in (first..).zip(text.lines().map(str::trim)) {
            let (front, back) = separator.split(written).unwrap_or((written, ""));
            add(line, written, vec![front.into(), back.into()]);
        }
    }
    drop_bullets(&mut rows);
    (rows, comments)
}

fn cut(cell: &mut Cow<str>, part: impl Fn(&str) -> &str) {
    *cell = match &*cell {
        Cow::Borrowed(text) => part(text).into(),
        Cow::Owned(text) if part(text).len() < text.len() => part(text).to_owned().into(),
        Cow::Owned(_) => return,
    }
}

/// Hands over each record with its line, from 0, and with its text as it was written. Lines are
/// short, so looking at each byte is quicker than searching.
fn split_table<'a>(
    mut text: &'a str,
    byte: u8,
    add: &mut impl FnMut(usize, &str, Vec<Cow<'a, str>>),
) {
    let mut reader = ReaderBuilder::new().delimiter(byte).build();
    let cells = count(text, byte) + 2;
    let (mut unquoted, mut ends) = (vec![0; text.len() + 1], vec![0; cells]);
    let (mut line, mut strays) = (0, 0);
    while let Some(end) = text.bytes().position(|it| it == b'\n') {
        let (first_line, mut quoted) = (&text[..=end], None);
        if first_line.as_bytes().contains(&b'"') && strays < MOST_STRAY_QUOTES {
            reader.reset();
            let (result, read, _, found) =
                reader.read_record(text.as_bytes(), &mut unquoted, &mut ends);
            let cell = |start: &mut usize, &end: &usize| {
                str::from_utf8(&unquoted[std::mem::replace(start, end)..end]).ok()
            };
            // Quizlet does not quote, so its quotes are text, and one may be left open.
            quoted = text.get(..read).filter(|_| result == ReadRecordResult::Record).and_then(
                |written| {
                    let mut rest = written.trim_end_matches('\n');
                    let cells = ends[..found].iter().take(MOST_COLUMNS).scan(0, cell);
                    let check = |cell: &str| {
                        rest = after_cell(rest, cell)?.get(1..).unwrap_or_default();
                        Some(cell.to_owned().into())
                    };
                    Some((written, cells.map(check).collect::<Option<_>>()?))
                },
            );
            strays += usize::from(quoted.is_none());
        }
        let lines = quoted.as_ref().map_or(1, |(written, _)| count(written, b'\n'));
        let (written, cells) =
            quoted.unwrap_or_else(|| (first_line, unquoted_cells(first_line, byte)));
        add(line, written, cells);
        line += lines;
        text = &text[written.len()..];
    }
}

fn unquoted_cells(line: &str, separator: u8) -> Vec<Cow<'_, str>> {
    let (mut cells, mut start) = (Vec::with_capacity(4), 0);
    for cell in line.as_bytes().split(|&byte| byte == separator).take(MOST_COLUMNS) {
        cells.push(line[start..start + cell.len()].into());
        start += cell.len() + 1;
    }
    cells
}

/// What follows `cell` in `written`, if it is there with no quotes around it, or with both.
fn after_cell<'a>(written: &'a str, cell: &str) -> Option<&'a str> {
    let Some(inside) = written.strip_prefix('"') else { return written.strip_prefix(cell) };
    // Spaces after the closing quote become part of a cell.
    [cell, cell.trim_end()].into_iter().find_map(|quoted| {
        let end = quoted.len() + count(quoted, b'"');
        inside.get(end..)?.strip_prefix('"')?.strip_prefix(&cell[quoted.len()..])
    })
}

fn is_a_cell(after_separator: &str) -> bool {
    after_separator.starts_with(|letter: char| !letter.is_whitespace())
}

/// Puts `yes, please,네` together again as two cells.
fn joined(mut cells: Vec<Cow<str>>, separator: char) -> Vec<Cow<str>> {
    if cells.iter().skip(1).any(|cell| is_a_cell(cell)) {
        cells.dedup_by(|cell, last| {
            let goes_on = !is_a_cell(cell) && !cell.trim().is_empty();
            if goes_on {
                *last = format!("{last}{separator}{cell}").into();
            }
            goes_on
        });
    }
    cells
}

/// Takes `1.` or `-` from before the words of a list that has them.
fn drop_bullets(rows: &mut [Row]) {
    let bullet = |row: &Row| {
        let (word, _) = row.cell(0).split_once(' ')?;
        let is_number = word.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u32>().is_ok());
        (is_number || matches!(word, "-" | "*" | "•")).then_some(word.len() + 1)
    };
    let sample = &rows[..rows.len().min(SAMPLE)];
    if 2 * sample.iter().filter_map(bullet).count() > sample.len() {
        for row in rows {
            if let Some(length) = bullet(row) {
                cut(&mut row.cells[0], |cell| &cell[length..]);
            }
        }
    }
}
