//! Guesses which two columns of a list hold the faces.
//!
//! A face is nearly always there, and nearly always different from the others in its column.
//! Languages, lessons, genders, parts of speech and sounds are not. Numbers, codes and pronunciations
//! are, so those are told by their form.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::headings::{has_row_numbers, is_face_heading, normalise_name};
use super::most;
use super::rows::{ListRow, sample_of};
use crate::deck::Doubt;

/// Well-known headings for a column that numbers the rows.
const ROW_NUMBER_HEADINGS: [&str; 7] = ["no", "no.", "nr", "#", "id", "번호", "순번"];

/// At least this many percent of the cells in a column of faces are different.
const MIN_DIFFERENT_PERCENT: usize = 70;

/// Returns the number of cells in the longest row.
pub(super) fn count_columns(rows: &[ListRow]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Returns the first two columns that have well-known `names`, or else the first two that look like
/// faces. If only one column is in use, it gives both faces. An `excluded` column is never taken.
pub(super) fn guess_face_columns(
    all_rows: &[ListRow],
    names: &[String],
    excluded: &[usize],
    doubts: &mut Vec<Doubt>,
) -> [usize; 2] {
    let rows = sample_of(all_rows);
    let name_of = |column: usize| names.get(column).map_or("", String::as_str);
    let mut in_use = columns_in_use(rows, excluded);
    if in_use.len() >= 2 {
        let is_named_as_numbers =
            ROW_NUMBER_HEADINGS.contains(&normalise_name(name_of(in_use[0])).as_str());
        // Beside only one other column, numbers are faces, as in `1,one`.
        let looks_like_numbers = in_use.len() >= 3 && has_row_numbers(rows, in_use[0]);
        if is_named_as_numbers || looks_like_numbers {
            in_use.remove(0);
        }
    }

    let mut candidates = in_use.clone();
    candidates.retain(|&column| is_face_heading(name_of(column)));
    if candidates.len() < 2 {
        candidates =
            if in_use.len() <= 2 { in_use.clone() } else { columns_like_faces(rows, &in_use) };
    }
    let is_clear = candidates.len() == 2 || in_use.len() < 2;
    if candidates.len() < 2 {
        candidates = in_use.clone();
        candidates.sort_by_key(|&column| Reverse(count_different(&cells_of(rows, column))));
        candidates.truncate(2);
        candidates.sort_unstable();
    }
    let used = match candidates[..] {
        [front, back, ..] => [front, back],
        [only] => [only, only],
        [] => [0, 0],
    };

    let named_faces = names.iter().filter(|name| is_face_heading(name)).count();
    if !is_clear {
        doubts.push(Doubt::Columns { used });
    } else if in_use.len() < 2 && named_faces >= 2 {
        doubts.push(Doubt::EmptyColumn);
    } else if names.iter().all(String::is_empty) && excluded.is_empty() {
        doubts.extend(find_extra_cells(all_rows, in_use.last().map_or(0, |last| last + 1)));
    }
    used
}

fn columns_like_faces(rows: &[ListRow], columns: &[usize]) -> Vec<usize> {
    let mut faces = Vec::new();
    for &column in columns {
        let cells = cells_of(rows, column);
        let are_different = 100 * count_different(&cells) >= MIN_DIFFERENT_PERCENT * cells.len();
        // A word may have its pronunciation after it, so only a later column is dropped for that.
        let are_pronunciations = !faces.is_empty() && most(&cells, |cell| is_pronunciation(cell));
        let are_links = most(&cells, |cell| cell.contains("://"));
        if are_different && !are_pronunciations && !are_links && !are_codes(&cells) {
            faces.push(column);
        }
    }
    faces
}

/// Lists the cells of `column` that have text.
fn cells_of<'a>(rows: &'a [ListRow], column: usize) -> Vec<&'a str> {
    rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}

fn count_different(cells: &[&str]) -> usize {
    let different: FxHashSet<&str> = cells.iter().copied().collect();
    different.len()
}

/// Returns true for a cell such as `[ˈrɪvə]`, `UK [ˈrɪvə]` or `/ˈrɪvə/`.
fn is_pronunciation(cell: &str) -> bool {
    cell.ends_with(']') || (cell.starts_with('/') && cell.ends_with('/'))
}

/// Returns true if the cells differ only in their digits, as `W-101` and dates do. With only one
/// other character they may be sums.
fn are_codes(cells: &[&str]) -> bool {
    let without_digits = |cell: &str| cell.replace(|ch: char| ch.is_ascii_digit(), "");
    let Some(first) = cells.first() else { return false };
    let pattern = without_digits(first);
    let could_be_sum =
        pattern.trim().chars().count() <= 1 && !first.starts_with(char::is_alphabetic);
    cells.len() > 1 && !could_be_sum && cells.iter().all(|cell| without_digits(cell) == pattern)
}

/// Raises a doubt if some rows have text beyond the first `width` cells, as `yes,please,네` has.
fn find_extra_cells(rows: &[ListRow], width: usize) -> Option<Doubt> {
    let mut long_rows =
        rows.iter().filter(|row| row.cells.iter().skip(width).any(|cell| !cell.is_empty()));
    let first_line = long_rows.next()?.line;
    Some(Doubt::ExtraCells { count: 1 + long_rows.count(), first_line })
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
