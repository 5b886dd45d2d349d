//! Finds the lines that name a list or a part of it, and so are no pairs.

use super::most;
use super::rows::{ListRow, ListRows, sample_of};
use super::separator::{Separator, split_anyhow};
use crate::deck::{SkipReason, tidy};

/// The words that name a lesson when a number follows them.
const WORDS_BEFORE_NUMBER: [&str; 22] = [
    "lesson", "unit", "chapter", "week", "day", "part", "section", "module", "level", "topic",
    "lektion", "kapitel", "woche", "leçon", "unité", "lección", "unidad", "tema", "lezione",
    "урок", "단원", "레슨",
];

/// The words that name a lesson when a number comes before them.
const WORDS_AFTER_NUMBER: [&str; 8] = ["과", "단원", "주차", "일차", "강", "課", "课", "单元"];

/// The most rows that a blank line can set apart as the titles of a whole list.
const MAX_TITLES_ABOVE_GAP: usize = 3;

/// The level of a title that is not one of Markdown's headings, which have levels 1 to 6.
const PLAIN_LEVEL: usize = 7;

/// The title of the rows that follow it, up to the next title whose level is no higher.
pub(super) struct Title {
    pub(super) line: usize,
    pub(super) level: usize,
    pub(super) text: String,
}

impl Title {
    /// Makes a title of a comment such as `## Animals`.
    pub(super) fn of_markdown(line: usize, comment: &str) -> Option<Self> {
        let comment = comment.trim_start();
        let text = comment.strip_prefix('#')?.trim_start_matches('#');
        Some(Self::new(line, comment.len() - text.len(), text))
    }

    pub(super) fn of_row(row: &ListRow) -> Self {
        Self::new(row.line, PLAIN_LEVEL, row.written.trim_start_matches('#'))
    }

    fn new(line: usize, level: usize, text: &str) -> Self {
        let is_ornament = |ch: char| ch.is_whitespace() || "\"[]<>=-*:,;|".contains(ch);
        Self { line, level, text: tidy(text.trim_matches(is_ornament)) }
    }
}

/// Returns true if `text` starts like `Lesson 2`, `[Day 14]` or `제3과`.
pub(super) fn names_a_lesson(text: &str) -> bool {
    let text = text.trim_start_matches(|ch: char| !ch.is_alphanumeric());
    let Some(number_start) = text.bytes().take(16).position(|byte| byte.is_ascii_digit()) else {
        return false;
    };
    let (before, number_and_rest) = text.split_at(number_start);
    let after = number_and_rest.trim_start_matches(|ch: char| ch.is_ascii_digit());
    match before.trim_end_matches([' ', '.', '#']) {
        "" | "제" | "第" => {
            let next_word = after.split(|ch: char| !ch.is_alphabetic()).next().unwrap_or_default();
            WORDS_AFTER_NUMBER.contains(&next_word)
        }
        word => WORDS_BEFORE_NUMBER.contains(&word.to_lowercase().as_str()),
    }
}

/// Moves the rows that are titles, or prose between Markdown tables, out of `list.rows`.
pub(super) fn take_from(list: &mut ListRows, separator: Separator) {
    let sample = sample_of(&list.rows);
    let has_tables = sample.iter().any(|row| row.heads_table);
    let has_lesson_titles = !most(sample, |row| names_a_lesson(row.written));
    let full_rows = sample.iter().filter(|row| row.filled_count() > 1).count();
    let has_columns = 3 * full_rows >= sample.len();
    let top_titles = if has_columns { count_top_titles(sample, separator) } else { 0 };

    let mut reasons = Vec::with_capacity(list.rows.len());
    for (index, row) in list.rows.iter().enumerate() {
        let is_title = index < top_titles
            || (has_lesson_titles && names_a_lesson(row.written) && row.filled_count() <= 2)
            || (has_columns && is_lone_title(row, list.rows.get(index + 1)));
        if has_tables && !row.written.contains('|') && !names_a_lesson(row.written) {
            reasons.push(Some(SkipReason::Comment));
        } else {
            reasons.push(is_title.then_some(SkipReason::Title));
        }
    }

    let mut reasons = reasons.into_iter();
    list.rows.retain(|row| {
        let Some(reason) = reasons.next().flatten() else { return true };
        if reason == SkipReason::Title {
            list.titles.push(Title::of_row(row));
        }
        list.skipped.push(row.skipped(reason));
        false
    });
}

/// Counts the titles of the whole list: a first row of one cell, or a few rows that lack the
/// separator and have a blank line under them.
fn count_top_titles(rows: &[ListRow], separator: Separator) -> usize {
    // A line such as `friend=친구` is a pair that lacks its space, wherever it stands.
    let is_glued_pair = |row: &ListRow| {
        row.filled_count() == 1 && !row.written.contains(' ') && split_anyhow(row.written).is_some()
    };
    if rows.first().is_some_and(is_glued_pair) {
        return 0;
    }
    let is_unlike_a_pair = |row: &ListRow| match separator {
        _ if row.filled_count() == 1 => true,
        Separator::Mark(mark) | Separator::MixedMarks(mark) => !row.written.contains(mark),
        Separator::Space => separator.split(row.written).is_none(),
        _ => false,
    };
    for count in (1..=MAX_TITLES_ABOVE_GAP).rev() {
        let has_gap_below = rows.get(count).is_some_and(|row| row.follows_gap);
        if has_gap_below && rows[..count].iter().all(is_unlike_a_pair) {
            return count;
        }
    }
    usize::from(rows.first().is_some_and(|row| row.filled_count() == 1))
}

/// Returns true if `row` has one cell, and stands out from the pairs below it: by a blank line
/// above it, by a colon or brackets, or by a capital letter.
fn is_lone_title(row: &ListRow, next_row: Option<&ListRow>) -> bool {
    if row.filled_count() != 1 {
        return false;
    }
    let Some(next_row) = next_row.filter(|next| next.filled_count() > 1) else { return false };
    let text = row.filled_cells().next().unwrap_or_default();
    let next_text = next_row.filled_cells().next().unwrap_or_default();
    let has_capital =
        text.starts_with(char::is_uppercase) && next_text.starts_with(char::is_lowercase);
    let stands_out = row.follows_gap || has_capital;
    text.ends_with([':', ']', '>']) || (stands_out && split_anyhow(text).is_none())
}
