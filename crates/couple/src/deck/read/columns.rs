//! Chooses the two columns of a list that hold the faces.

use anyhow::{Result, bail};
use grid_core::Lang;

use super::MAX_COLUMNS;
use super::header::FileHeader;
use super::headings::{find_heading_row, has_row_numbers, is_face_heading, normalise_name};
use super::rows::{ListRow, sample_of};
use crate::deck::list::SkipReason;
use crate::text;

/// Well-known headings for a column that numbers the rows.
const ROW_NUMBER_HEADINGS: [&str; 7] = ["no", "no.", "nr", "#", "id", "번호", "순번"];

/// Where a list has its headings and its faces.
pub(super) struct ColumnLayout {
    /// The index of the row of headings, if there is one.
    heading_row: Option<usize>,
    /// The columns of the two faces, from 0. They are equal if both cards show the same word.
    face_columns: [usize; 2],
}

impl ColumnLayout {
    /// Works out the layout of `rows`. `picked` is the player's own choice of one or two columns,
    /// such as `2,3` or `Word,Meaning`. Without it, the columns are guessed.
    pub(super) fn find(
        rows: &[ListRow],
        header: &FileHeader,
        picked: Option<&str>,
        lang: Lang,
    ) -> Result<Self> {
        let picked: Vec<String> = match picked {
            Some(list) => list.split(',').map(normalise_name).collect(),
            None => Vec::new(),
        };
        let heading_row = if header.is_anki { None } else { find_heading_row(rows, &picked) };
        let names: Vec<String> = match heading_row {
            Some(index) => rows[index].cells.iter().map(|cell| normalise_name(cell)).collect(),
            None => header.column_names().take(MAX_COLUMNS).map(normalise_name).collect(),
        };
        let body = match heading_row {
            Some(index) => &rows[index + 1..],
            None => rows,
        };
        let face_columns = match picked.as_slice() {
            [] => guess_face_columns(sample_of(body), &names, &header.metadata_columns),
            [both] => [find_column(both, &names, body, lang)?; 2],
            [front, back] => {
                [find_column(front, &names, body, lang)?, find_column(back, &names, body, lang)?]
            }
            _ => bail!(text::decks::pick_two_columns(lang)),
        };
        Ok(Self { heading_row, face_columns })
    }

    /// Returns the two cells that hold the faces of the row at `index`, unless that row is a title
    /// or the headings.
    pub(super) fn face_cells<'a>(
        &self,
        rows: &'a [ListRow],
        index: usize,
    ) -> Result<[&'a str; 2], SkipReason> {
        let row = &rows[index];
        let [front, back] = self.face_columns;
        if let Some(heading_row) = self.heading_row {
            if index < heading_row {
                return Err(SkipReason::Title);
            }
            // The cells are compared because files that were joined have the headings again.
            if row.cells == rows[heading_row].cells {
                return Err(SkipReason::Headings);
            }
        } else if index == 0 && row.filled_count() == 1 && front != back {
            return Err(SkipReason::Title);
        }
        Ok([row.cell(front), row.cell(back)])
    }
}

/// Returns the number of cells in the longest row.
fn count_columns(rows: &[ListRow]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Returns the index of the column that the player picked, by its number from 1 or by its name.
fn find_column(picked: &str, names: &[String], rows: &[ListRow], lang: Lang) -> Result<usize> {
    let count = count_columns(rows);
    if let Ok(number) = picked.parse::<usize>()
        && (1..=count).contains(&number)
    {
        return Ok(number - 1);
    }
    match names.iter().position(|name| name == picked) {
        Some(column) => Ok(column),
        None => bail!(text::decks::no_such_column(lang, picked, count, names)),
    }
}

/// Returns the first two columns that have well-known headings, or else the first two that are in
/// use. A column of row numbers is passed over. If only one column is left, it gives both faces.
fn guess_face_columns(rows: &[ListRow], names: &[String], excluded: &[usize]) -> [usize; 2] {
    let name_of = |column: usize| names.get(column).map_or("", String::as_str);
    let mut columns = columns_in_use(rows, excluded);
    if columns.len() >= 2 {
        let is_named_as_numbers = ROW_NUMBER_HEADINGS.contains(&name_of(columns[0]));
        // Beside only one other column, numbers are faces, as in `1,one`.
        let looks_like_numbers = columns.len() >= 3 && has_row_numbers(rows, columns[0]);
        if is_named_as_numbers || looks_like_numbers {
            columns.remove(0);
        }
    }

    let well_known: Vec<usize> =
        columns.iter().copied().filter(|&column| is_face_heading(name_of(column))).collect();
    if let [front, back, ..] = well_known[..] {
        return [front, back];
    }
    match columns[..] {
        [front, back, ..] => [front, back],
        [only] => [only, only],
        [] => [0, 0],
    }
}

/// Lists the columns that are filled in at least half of the rows, apart from the `excluded` ones.
fn columns_in_use(rows: &[ListRow], excluded: &[usize]) -> Vec<usize> {
    let mut columns: Vec<usize> =
        (0..count_columns(rows)).filter(|column| !excluded.contains(column)).collect();

    // A row with only one filled cell may be a title, so it counts only if all rows are like that.
    let mut counted_rows = Vec::new();
    for row in rows {
        let filled = columns.iter().filter(|&&column| !row.cell(column).is_empty()).count();
        if filled > 1 {
            counted_rows.push(row);
        }
    }
    if counted_rows.is_empty() {
        counted_rows = rows.iter().collect();
    }

    columns.retain(|&column| {
        let filled = counted_rows.iter().filter(|row| !row.cell(column).is_empty()).count();
        2 * filled >= counted_rows.len()
    });
    columns
}
