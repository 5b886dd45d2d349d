//! Reads a word list as a spreadsheet, Anki or Quizlet saved it, or as someone typed it.
//!
//! Such a file seldom states its format, so each step guesses what it needs to know:
//!
//! 1. [`encoding`] turns the bytes into text.
//! 2. [`header`] takes off the lines that do state the format, if there are any.
//! 3. [`separator`] guesses what stands between the faces.
//! 4. [`rows`] splits the text into rows of cells, with [`csv_records`] for CSV.
//! 5. [`headings`] and [`columns`] find the two cells of each row that hold its faces.
//! 6. [`markup`] removes HTML and sounds from the faces, which are then tidied and checked.

mod columns;
mod csv_records;
mod encoding;
mod header;
mod headings;
mod markup;
mod rows;
mod separator;

use anyhow::{Context, Result, bail, ensure};
use grid_core::{Lang, Source};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::face::{LONGEST_FACE, tidy};
use super::list::{Deck, Pair, SkipReason, SkippedLine};
use crate::text;
use columns::ColumnLayout;
use header::FileHeader;
use rows::ListRows;
use separator::Separator;

const MAX_LINES: usize = 500_000;
const MAX_CELLS: usize = 4_000_000;

/// The columns beyond this many are ignored.
const MAX_COLUMNS: usize = 100;

/// How many lines or rows a guess about the whole file is based on.
const SAMPLE_SIZE: usize = 200;

/// Reads a deck. `columns` are those that the player picked, such as `2,3` or `Word,Meaning`.
pub(crate) fn read(source: &Source, columns: Option<&str>, lang: Lang) -> Result<Deck> {
    read_bytes(source.bytes(), columns, lang).with_context(|| source.name().to_owned())
}

fn read_bytes(bytes: &[u8], columns: Option<&str>, lang: Lang) -> Result<Deck> {
    let mut contents = encoding::decode_file(bytes, lang)?;
    if separator::has_semicolons_between_rows(&contents) {
        contents = contents.replace(';', "\n");
    }
    let (header, mut body) = FileHeader::split_from(&contents);

    // The header's separator may be out of date, if the file was saved again with another one.
    let stated_separator = header.separator.filter(|&byte| body.contains(char::from(byte)));
    let separator = match stated_separator {
        Some(byte) => Separator::csv(byte),
        None => Separator::guess(body),
    };
    check_size(body, separator, lang)?;

    // A quote in CSV counts only straight after the separator, so `"a", "b"` must lose its space.
    let body_without_spaces;
    if stated_separator.is_none() && separator == Separator::csv(b',') {
        body_without_spaces = body.replace(", \"", ",\"");
        body = &body_without_spaces;
    }

    let list = ListRows::split(body, header.line_count + 1, separator);
    let layout = ColumnLayout::find(&list.rows, &header, columns, lang)?;
    let deck = build_deck(&list, &layout, &header);
    if deck.pairs.is_empty() {
        let first_loss = deck.skipped.into_iter().find(|skipped| skipped.reason.is_a_loss());
        bail!(text::decks::no_pairs(lang, first_loss));
    }
    Ok(deck)
}

/// Refuses a file with too many lines or cells, before any memory is spent on its rows.
fn check_size(body: &str, separator: Separator, lang: Lang) -> Result<()> {
    let lines = count_byte(body, b'\n');
    let mut cells = lines;
    if let Separator::Csv { byte, .. } = separator {
        cells += count_byte(body, byte);
    }
    ensure!(
        lines <= MAX_LINES && cells <= MAX_CELLS,
        text::decks::too_large(lang, MAX_LINES, MAX_CELLS)
    );
    Ok(())
}

/// A pair and the line that it was read from.
struct NumberedPair {
    line: usize,
    pair: Pair,
}

/// Makes a pair from each row, or else notes why the row was skipped.
fn build_deck(list: &ListRows, layout: &ColumnLayout, header: &FileHeader) -> Deck {
    let mut skipped = list.comments.clone();
    let mut found = Vec::with_capacity(list.rows.len());
    for (index, row) in list.rows.iter().enumerate() {
        let cells = layout.face_cells(&list.rows, index);
        match cells.and_then(|cells| make_pair(cells, header)) {
            Ok(pair) => found.push(NumberedPair { line: row.line, pair }),
            Err(reason) => skipped.push(SkippedLine { line: row.line, reason }),
        }
    }

    let mut duplicates = find_duplicates(&found).into_iter().peekable();
    let mut pairs = Vec::with_capacity(found.len());
    for NumberedPair { line, pair } in found {
        match duplicates.next_if(|duplicate| duplicate.line == line) {
            Some(duplicate) => skipped.push(duplicate),
            None => pairs.push(pair),
        }
    }
    skipped.sort_by_key(|skipped| skipped.line);
    Deck { pairs, skipped }
}

/// Cleans up two cells, and checks that they can be the faces of cards.
fn make_pair(cells: [&str; 2], header: &FileHeader) -> Result<Pair, SkipReason> {
    let front = tidy(&markup::strip(cells[0], header.field_format));
    let back = tidy(&markup::strip(cells[1], header.field_format));
    if front.is_empty() || back.is_empty() {
        Err(SkipReason::MissingFace)
    } else if is_damaged(&front) || is_damaged(&back) {
        Err(SkipReason::Damaged)
    } else if is_too_long(&front) || is_too_long(&back) {
        Err(SkipReason::TooLong)
    } else {
        Ok([front, back])
    }
}

fn is_damaged(face: &str) -> bool {
    face.chars().any(|ch| ch == char::REPLACEMENT_CHARACTER)
}

fn is_too_long(face: &str) -> bool {
    // The length in bytes is checked first because it needs no counting.
    face.len() > LONGEST_FACE && face.chars().count() > LONGEST_FACE
}

/// Lists, in order, the lines that have the same two faces as an earlier one, either way round.
fn find_duplicates(found: &[NumberedPair]) -> Vec<SkippedLine> {
    let mut first_lines = FxHashMap::with_capacity_and_hasher(found.len(), FxBuildHasher);
    let mut duplicates = Vec::new();
    for numbered in found {
        let line = numbered.line;
        let [front, back] = &numbered.pair;
        let sorted_faces = if front < back { (front, back) } else { (back, front) };
        let first_line = *first_lines.entry(sorted_faces).or_insert(line);
        if first_line != line {
            duplicates.push(SkippedLine { line, reason: SkipReason::Duplicate { first_line } });
        }
    }
    duplicates
}

/// Counts how often `byte` occurs in `text`.
fn count_byte(text: &str, byte: u8) -> usize {
    let mut total = 0;
    // Each chunk's count fits in a `u8`, which lets the compiler use vector instructions.
    for chunk in text.as_bytes().chunks(u8::MAX.into()) {
        let count: u8 = chunk.iter().map(|&other| u8::from(other == byte)).sum();
        total += usize::from(count);
    }
    total
}
