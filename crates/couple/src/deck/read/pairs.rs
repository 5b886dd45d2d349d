//! Makes a pair from each row, and keeps those of the lesson and the range that were asked for.

use anyhow::{Result, ensure};
use grid_core::Lang;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::columns::ColumnLayout;
use super::lessons;
use super::rows::{ListRow, ListRows};
use crate::deck::{Choices, Deck, Doubt, LONGEST_FACE, Pair, SkipReason, tidy};
use crate::text;

/// Makes the deck, apart from saying how its file was read.
pub(super) fn build_deck(
    mut list: ListRows,
    layout: &ColumnLayout,
    choices: &Choices,
    lang: Lang,
) -> Result<Deck> {
    list.titles.sort_by_key(|title| title.line);
    let rows = &list.rows;
    let lessons = lessons::list(rows, &list.titles, layout);
    let mut are_wanted = vec![true; rows.len()];
    if let Some(only) = &choices.only {
        are_wanted = lessons::rows_with(only, rows, &list.titles, layout);
        ensure!(are_wanted.contains(&true), text::decks::no_such_lesson(lang, only, &lessons));
    }

    let mut deck = Deck { skipped: list.skipped, lessons, ..Deck::default() };
    let mut unfit_lines = list.doubtful_lines;
    let mut rows_of_pairs = Vec::with_capacity(rows.len());
    deck.pairs.reserve(rows.len());
    for (row, is_wanted) in rows.iter().zip(are_wanted) {
        match make_pair(row, layout.face_columns) {
            Ok(pair) if is_wanted => {
                deck.pairs.push(pair);
                rows_of_pairs.push(row);
            }
            Ok(pair) => deck.left_out.push(pair),
            Err(reason) => {
                unfit_lines.push(row.line);
                deck.skipped.push(row.skipped(reason));
            }
        }
    }
    remove_duplicates(&mut deck, &rows_of_pairs);
    deck.skipped.sort_by_key(|skipped| skipped.line);
    deck.doubts.extend(doubt_of_unfit(unfit_lines, rows.len()));

    deck.keep_rows(choices.rows, lang)?;
    Ok(deck)
}

/// Cleans up two cells of `row`, and checks that they can be the faces of cards.
fn make_pair(row: &ListRow, columns: [usize; 2]) -> Result<Pair, SkipReason> {
    let front = tidy(row.cell(columns[0]));
    let back = tidy(row.cell(columns[1]));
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

/// Skips each pair that has the same two faces as an earlier one, either way round. `rows` has the
/// row of each pair.
fn remove_duplicates(deck: &mut Deck, rows: &[&ListRow]) {
    let mut first_indices = FxHashMap::with_capacity_and_hasher(rows.len(), FxBuildHasher);
    let mut are_first = Vec::with_capacity(rows.len());
    for (index, [front, back]) in deck.pairs.iter().enumerate() {
        let sorted_faces = if front < back { (front, back) } else { (back, front) };
        let first_index = *first_indices.entry(sorted_faces).or_insert(index);
        are_first.push(first_index == index);
        if first_index != index {
            let reason = SkipReason::Duplicate { first_line: rows[first_index].line };
            deck.skipped.push(rows[index].skipped(reason));
        }
    }
    let mut are_first = are_first.into_iter();
    deck.pairs.retain(|_| are_first.next() == Some(true));
}

/// Raises a doubt if several lines, and over a tenth of all, did not fit the list's format.
fn doubt_of_unfit(mut lines: Vec<usize>, row_count: usize) -> Option<Doubt> {
    lines.sort_unstable();
    lines.dedup();
    if lines.len() < 2 || 10 * lines.len() <= row_count {
        return None;
    }
    Some(Doubt::UnfitLines { lines })
}
