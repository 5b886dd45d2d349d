//! Reads a word list as a spreadsheet, Anki or Quizlet saved it, or as someone typed it.
//!
//! Such a file seldom states its format. So each step guesses what the player has not chosen, and
//! raises a [`Doubt`] if the guess was close:
//!
//! 1. [`encoding`] turns the bytes into text, and [`layouts`] brings that to a pair on each line.
//! 2. [`header`] takes off the lines that do state the format, if there are any.
//! 3. [`separator`] guesses what stands between the faces.
//! 4. [`rows`] splits the text into rows of cells, with [`csv_records`] or [`two_lines`].
//! 5. [`markup`] removes HTML and sounds from the cells, and [`anki`] turns its cards into pairs.
//! 6. [`titles`], [`headings`], [`columns`] and [`face_columns`] find the cells that hold the faces.
//! 7. [`pairs`] tidies and checks the faces, and [`lessons`] keeps those that were asked for.

mod anki;
mod columns;
mod csv_records;
mod encoding;
mod face_columns;
mod header;
mod headings;
mod layouts;
mod lessons;
mod markup;
mod pairs;
mod rows;
mod script;
mod separator;
mod titles;
mod two_lines;

use anyhow::{Result, ensure};
use grid_core::{Lang, Source};

use super::{Choices, Deck, Doubt, Reading};
use crate::text;
use columns::ColumnLayout;
use header::FileHeader;
use markup::FieldFormat;
use rows::ListRows;
use separator::Separator;

const MAX_LINES: usize = 500_000;
const MAX_CELLS: usize = 4_000_000;

/// The columns beyond this many are ignored.
const MAX_COLUMNS: usize = 100;

/// How many lines or rows a guess about the whole file is based on.
const SAMPLE_SIZE: usize = 200;

/// Reads a deck, which may have no pairs.
pub(crate) fn read(source: &Source, choices: &Choices, lang: Lang) -> Result<Deck> {
    let decoded = encoding::decode_file(source.bytes(), choices.encoding, lang)?;
    let contents = layouts::to_plain_lines(decoded.text, source.name());
    let (header, mut body) = FileHeader::split_from(&contents);
    let mut doubts: Vec<Doubt> = decoded.doubt.into_iter().collect();

    // The header's separator may be out of date, if the file was saved again with another one.
    let stated_separator = header.separator.filter(|&byte| body.contains(char::from(byte)));
    let separator = match (&choices.separator, stated_separator) {
        (Some(chosen), _) => Separator::chosen(chosen, body),
        (None, Some(byte)) => Separator::csv(byte),
        (None, None) => Separator::guess(body, &mut doubts),
    };
    check_size(body, separator, lang)?;

    // A quote in CSV counts only straight after the separator, so `"a", "b"` must lose its space.
    let body_without_spaces;
    if stated_separator.is_none() && separator == Separator::csv(b',') {
        body_without_spaces = body.replace(", \"", ",\"");
        body = &body_without_spaces;
    }

    let mut list = ListRows::split(body, header.line_count + 1, separator);
    let format = header.field_format.unwrap_or_else(|| FieldFormat::guess(body));
    list.strip_markup(format, &header.metadata_columns);
    if body.contains(anki::CLOZE_START) {
        anki::split_clozes(&mut list.rows);
    }
    if header.is_anki {
        anki::remove_repeated_fronts(&mut list.rows);
    } else {
        titles::take_from(&mut list, separator);
        if let Separator::Mark(mark) | Separator::MixedMarks(mark) = separator {
            doubts.extend(list.check_stray_rows(mark));
        }
        list.mend_uneven_rows(separator);
    }

    let layout = ColumnLayout::take_from(&mut list, &header, choices, &mut doubts, lang)?;
    let reading = Reading {
        encoding: decoded.encoding.name(),
        separator: separator.text(),
        heading: layout.heading.clone(),
        face_columns: layout.face_columns,
        columns: layout.describe_columns(&list.rows),
    };
    let mut deck = pairs::build_deck(list, &layout, choices, lang)?;
    doubts.append(&mut deck.doubts);
    doubts.retain(|doubt| !doubt.is_settled_by(choices));
    Ok(Deck { doubts, reading: Some(reading), ..deck })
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

/// Returns true if more than half of `items` pass `test`.
fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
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
