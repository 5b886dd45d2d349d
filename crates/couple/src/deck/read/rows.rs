//! Text to rows of cells.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::separator::{SAMPLE, Separator, is_comment};
use crate::deck::list::{Skipped, Why};

/// Further columns are not read.
pub(super) const MOST_COLUMNS: usize = 100;

/// After so many stray quotes, a file is taken to have no quoting.
const MOST_STRAY_QUOTES: usize = 20;

/// A row with something in it.
pub(super) struct Row {
    pub(super) line: usize,
    /// Without spaces around them.
    pub(super) cells: Vec<String>,
}

impl Row {
    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }
}

/// The rows and the comments of `text`, which starts on line `first`.
pub(super) fn split(text: &str, first: usize, separator: Separator) -> (Vec<Row>, Vec<Skipped>) {
    let (mut rows, mut comments) = (Vec::new(), Vec::new());
    let mut add = |line: usize, written: &str, cells: Vec<String>| {
        let is_rule = written.contains("---") && !written.contains(char::is_alphanumeric);
        if is_comment(written) {
            comments.push(Skipped { line, why: Why::Comment });
        } else if !is_rule && cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { line, cells });
        }
    };
    if let Separator::Table { byte, tight } = separator {
        // CSV knows a quote only straight after the separator.
        let spaced = (byte == b',' && !tight).then(|| text.replace(", \"", ",\""));
        // In a list of two columns, one with a space after it is part of a phrase.
        let has_two = |line: &str| {
            line.split(char::from(byte)).skip(1).filter(|it| is_a_cell(it)).count() < 2
        };
        let within_phrases =
            (tight && text.lines().take(SAMPLE).all(has_two)).then_some(byte.into());
        split_table(spaced.as_deref().unwrap_or(text), byte, &mut |line, written, cells| {
            add(first + line, written, joined(cells, within_phrases))
        });
    } else {
        for (line, written) in (first..).zip(text.lines().map(str::trim)) {
            let (front, back) = separator.split(written).unwrap_or((written, ""));
            add(line, written, vec![front.trim().to_owned(), back.trim().to_owned()]);
        }
    }
    drop_bullets(&mut rows);
    (rows, comments)
}

/// Hands over each record with its line, from 0, and with its text as it was written.
fn split_table(mut text: &str, byte: u8, add: &mut dyn FnMut(usize, &str, &[&str])) {
    let mut reader = ReaderBuilder::new().delimiter(byte).build();
    let cells = text.bytes().filter(|&it| it == byte).count() + 2;
    let (mut unquoted, mut ends) = (vec![0; text.len() + 1], vec![0; cells]);
    let (mut line, mut strays) = (0, 0);
    while let Some(mut written) = text.split_inclusive('\n').next() {
        let mut cells: Vec<&str> = written.split(char::from(byte)).take(MOST_COLUMNS).collect();
        if written.contains('"') && strays < MOST_STRAY_QUOTES {
            reader.reset();
            let (result, read, _, count) =
                reader.read_record(text.as_bytes(), &mut unquoted, &mut ends);
            let cut = |start: &mut usize, &end: &usize| {
                str::from_utf8(&unquoted[std::mem::replace(start, end)..end]).ok()
            };
            let record: Vec<&str> = ends[..count].iter().take(MOST_COLUMNS).scan(0, cut).collect();
            // Quizlet does not quote, so its quotes are text, and one may be left open.
            match text.get(..read).filter(|_| result == ReadRecordResult::Record) {
                Some(whole) if record.iter().all(|cell| is_well_quoted(cell, whole)) => {
                    (written, cells) = (whole, record)
                }
                _ => strays += 1,
            }
        }
        add(line, written, &cells);
        (text, line) = (&text[written.len()..], line + written.matches('\n').count());
    }
}

/// Spaces after the closing quote become part of a cell.
fn is_well_quoted(cell: &str, written: &str) -> bool {
    let is_in_quotes = |cell: &str| written.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    (!cell.contains('\n') && written.contains(cell))
        || is_in_quotes(cell)
        || is_in_quotes(cell.trim_end())
}

fn is_a_cell(after_separator: &str) -> bool {
    after_separator.starts_with(|letter: char| !letter.is_whitespace())
}

/// Puts `yes, please,네` together again as two cells.
fn joined(cells: &[&str], separator: Option<char>) -> Vec<String> {
    let goes_on = |cell: &str| !is_a_cell(cell) && !cell.trim().is_empty();
    let separator = separator.filter(|_| cells.iter().skip(1).any(|cell| is_a_cell(cell)));
    let mut joined: Vec<String> = Vec::with_capacity(cells.len());
    for &cell in cells {
        match (joined.last_mut(), separator) {
            (Some(last), Some(letter)) if goes_on(cell) => {
                *last += &format!("{letter}{}", cell.trim_end())
            }
            _ => joined.push(cell.trim().to_owned()),
        }
    }
    joined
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
                row.cells[0].drain(..length);
            }
        }
    }
}
