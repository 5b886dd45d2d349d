//! Takes the headings out of a list, and says which of its columns hold the faces.

use anyhow::{Result, bail};
use grid_core::Lang;

use super::MAX_COLUMNS;
use super::face_columns::{count_columns, guess_face_columns};
use super::header::FileHeader;
use super::headings::{find_heading_row, may_be_headings, normalise_name};
use super::rows::{ListRow, ListRows, sample_of};
use super::titles::Title;
use crate::deck::{Choices, Column, Doubt, SkipReason, tidy};
use crate::text;

/// What the columns of a list are.
pub(super) struct ColumnLayout {
    /// The row of headings as it was written, if there is one.
    pub(super) heading: Option<String>,
    /// The name of each column, as far as the file gives any.
    pub(super) names: Vec<String>,
    /// The columns of the two faces, from 0. They are equal if both cards show the same word.
    pub(super) face_columns: [usize; 2],
    pub(super) tags_column: Option<usize>,
}

impl ColumnLayout {
    /// Works out the layout of `list`, and takes the headings and the titles above them out of its
    /// rows. Whatever the player has not chosen is guessed, which may add to `doubts`.
    pub(super) fn take_from(
        list: &mut ListRows,
        header: &FileHeader,
        choices: &Choices,
        doubts: &mut Vec<Doubt>,
        lang: Lang,
    ) -> Result<Self> {
        let picked: Vec<String> = match &choices.columns {
            Some(columns) => columns.split(',').map(normalise_name).collect(),
            None => Vec::new(),
        };
        let heading_row = match choices.heading {
            Some(true) if !list.rows.is_empty() => {
                find_heading_row(&list.rows, &picked).or(Some(0))
            }
            None if !header.is_anki => find_heading_row(&list.rows, &picked),
            _ => None,
        };

        let mut heading = None;
        let mut names: Vec<String> = header.column_names().take(MAX_COLUMNS).map(tidy).collect();
        if let Some(index) = heading_row {
            let row = &list.rows[index];
            names = row.cells.iter().map(|cell| tidy(cell)).collect();
            heading = Some(row.skipped(SkipReason::Headings).text);
            take_headings(list, index);
        } else if !header.is_anki && may_be_headings(&list.rows) {
            doubts.push(Doubt::Heading { line: list.rows[0].line });
        }

        let rows = &list.rows;
        let face_columns = match picked.as_slice() {
            [] => guess_face_columns(rows, &names, &header.metadata_columns, doubts),
            [both] => [find_column(both, &names, rows, lang)?; 2],
            [front, back] => {
                [find_column(front, &names, rows, lang)?, find_column(back, &names, rows, lang)?]
            }
            _ => bail!(text::decks::pick_two_columns(lang)),
        };
        Ok(Self { heading, names, face_columns, tags_column: header.tags_column })
    }

    /// Gives each column's heading, and the first of its cells in `rows` that has text.
    pub(super) fn describe_columns(&self, rows: &[ListRow]) -> Vec<Column> {
        let rows = sample_of(rows);
        let mut columns = Vec::new();
        for column in 0..count_columns(rows) {
            let example = rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty());
            let heading = self.names.get(column).cloned().unwrap_or_default();
            columns.push(Column { heading, example: tidy(example.unwrap_or_default()) });
        }
        columns
    }
}

/// Removes the row of headings at `index`, and the titles above it. Files that were joined have the
/// headings again, and each Markdown table has its own, so those go too.
fn take_headings(list: &mut ListRows, index: usize) {
    for row in list.rows.drain(..index) {
        list.titles.push(Title::of_row(&row));
        list.skipped.push(row.skipped(SkipReason::Title));
    }
    let headings = list.rows[0].cells.clone();
    list.rows.retain(|row| {
        let is_headings = row.heads_table || row.cells == headings;
        if is_headings {
            list.skipped.push(row.skipped(SkipReason::Headings));
        }
        !is_headings
    });
}

/// Returns the index of the column that the player picked, by its number from 1 or by its name.
fn find_column(picked: &str, names: &[String], rows: &[ListRow], lang: Lang) -> Result<usize> {
    let count = count_columns(rows);
    if let Ok(number) = picked.parse::<usize>()
        && (1..=count).contains(&number)
    {
        return Ok(number - 1);
    }
    match names.iter().position(|name| normalise_name(name) == picked) {
        Some(column) => Ok(column),
        None => bail!(text::decks::no_such_column(lang, picked, count, names)),
    }
}
