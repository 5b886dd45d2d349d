//! Finds the lessons of a list. A row belongs to one by the titles above it, or by its other cells.

use rustc_hash::FxHashMap;

use super::columns::ColumnLayout;
use super::face_columns::count_columns;
use super::headings::has_row_numbers;
use super::rows::{ListRow, sample_of};
use super::titles::Title;
use crate::deck::tidy;

/// The most lessons that are listed. Any other can still be asked for by its name.
const MAX_LESSONS: usize = 300;

/// Lists the names that some of `rows` have, but not all. `titles` must be in the order of the file.
pub(super) fn list(rows: &[ListRow], titles: &[Title], layout: &ColumnLayout) -> Vec<String> {
    let mut columns = other_columns(rows, layout);
    columns.retain(|&column| Some(column) == layout.tags_column || groups_rows(rows, column));
    if columns.is_empty() && titles.is_empty() {
        return Vec::new();
    }

    let mut names: Vec<&str> = Vec::new();
    let mut row_counts: FxHashMap<&str, usize> = FxHashMap::default();
    visit_labels(rows, titles, layout, &columns, &mut |labels| {
        for &label in labels {
            if let Some(count) = row_counts.get_mut(label) {
                *count += 1;
            } else if names.len() < MAX_LESSONS {
                names.push(label);
                row_counts.insert(label, 1);
            }
        }
    });
    names.retain(|name| row_counts[name] < rows.len());
    names.into_iter().map(tidy).filter(|name| !name.is_empty()).collect()
}

/// Says for each of `rows` whether it has `wanted` in a title above it or in another cell. Only if
/// no row has it as whole words does a part of a word count.
pub(super) fn rows_with(
    wanted: &str,
    rows: &[ListRow],
    titles: &[Title],
    layout: &ColumnLayout,
) -> Vec<bool> {
    let wanted = tidy(wanted).to_lowercase();
    let columns = other_columns(rows, layout);
    let search = |is_part_of_word: fn(char) -> bool| {
        let mut found = Vec::with_capacity(rows.len());
        visit_labels(rows, titles, layout, &columns, &mut |labels| {
            let has_it =
                |label: &&str| contains(&tidy(label).to_lowercase(), &wanted, is_part_of_word);
            found.push(labels.iter().any(has_it));
        });
        found
    };
    let found = search(char::is_alphanumeric);
    // Even then, `Lesson 1` is no part of `Lesson 10`.
    if found.contains(&true) { found } else { search(char::is_numeric) }
}

/// Returns true if `text` has `wanted`, and no word of `text` goes on across either end of it.
fn contains(text: &str, wanted: &str, is_part_of_word: fn(char) -> bool) -> bool {
    text.match_indices(wanted).any(|(start, _)| {
        let joins_before =
            text[..start].ends_with(is_part_of_word) && wanted.starts_with(is_part_of_word);
        let after = &text[start + wanted.len()..];
        let joins_after = after.starts_with(is_part_of_word) && wanted.ends_with(is_part_of_word);
        !joins_before && !joins_after
    })
}

/// Lists the columns that hold neither a face nor the number of the row.
fn other_columns(rows: &[ListRow], layout: &ColumnLayout) -> Vec<usize> {
    let sample = sample_of(rows);
    let is_row_number =
        |column: usize| has_row_numbers(sample, column) && !groups_rows(rows, column);
    let columns = 0..count_columns(sample).max(layout.names.len());
    columns
        .filter(|&column| !layout.face_columns.contains(&column) && !is_row_number(column))
        .collect()
}

/// Returns true if `column` has few enough different texts to be a grouping of the rows.
fn groups_rows(rows: &[ListRow], column: usize) -> bool {
    let sample = sample_of(rows);
    let mut cells: Vec<&str> = sample.iter().map(|row| row.cell(column)).collect();
    cells.retain(|cell| !cell.is_empty());
    cells.sort_unstable();
    cells.dedup();
    3 * cells.len() <= 2 * sample.len()
}

/// Calls `visit` for each row, with the titles above it and its cells in `columns`.
fn visit_labels<'a>(
    rows: &'a [ListRow],
    titles: &'a [Title],
    layout: &ColumnLayout,
    columns: &[usize],
    visit: &mut dyn FnMut(&[&'a str]),
) {
    let mut titles_to_come = titles.iter().peekable();
    let mut titles_above: Vec<&Title> = Vec::new();
    let mut cells = vec![""; columns.len()];
    let mut labels = Vec::new();
    for row in rows {
        while let Some(title) = titles_to_come.next_if(|title| title.line < row.line) {
            titles_above.retain(|above| above.level < title.level);
            titles_above.push(title);
        }
        labels.clear();
        labels.extend(titles_above.iter().map(|title| title.text.as_str()));
        for (&column, cell) in columns.iter().zip(&mut cells) {
            // In a spreadsheet, a lesson before the faces is often written only in its first row.
            let is_carried_down = layout.face_columns.iter().all(|&face| column < face);
            if !row.cell(column).is_empty() || !is_carried_down {
                *cell = row.cell(column);
            }
            if Some(column) == layout.tags_column {
                labels.extend(cell.split_whitespace());
            } else if !cell.is_empty() {
                labels.push(cell);
            }
        }
        visit(&labels);
    }
}
