//! Finds the row that holds a list's headings, if it has one.
//!
//! A row is taken for the headings if it has the name of a column that the player picked, or heads a
//! Markdown table. Otherwise it must have only titles above it, and show one of these signs: it has
//! well-known headings, it has a word over a column of numbers, or it is in another script than the
//! words under it.

use super::most;
use super::rows::{ListRow, sample_of};
use super::script::Script;
use crate::deck::face::tidy;

/// Well-known headings for a column of faces. The words of one entry all mean the same, so a row
/// that has two of them, such as `word,단어`, is a pair and not the headings.
const FACE_HEADINGS: [&str; 26] = [
    "front 앞면 앞",
    "back 뒷면 뒤",
    "word words vocabulary term lemma 단어 낱말 어휘 용어 mot wort palabra 单词 単語 слово",
    "meaning 뜻 의미 bedeutung significado 词义 释义 意思 意味",
    "definition 정의",
    "translation 번역 해석 traduction übersetzung traducción перевод",
    "question 질문 문제",
    "answer 답 정답 대답",
    "phrase expression 표현",
    "source 원문",
    "target",
    "country 나라",
    "capital 수도",
    "english en 영어 영단어 anglais englisch inglés",
    "korean ko 한국어 한글 우리말",
    "japanese ja 일본어 日本語",
    "chinese zh 중국어 中文",
    "french fr 프랑스어 français",
    "german 독일어 deutsch",
    "spanish 스페인어 español",
    "italian 이탈리아어 italiano",
    "portuguese 포르투갈어 português",
    "russian 러시아어",
    "latin 라틴어",
    "vietnamese 베트남어",
    "arabic 아랍어",
];

/// The headings are looked for in this many rows from the top.
const MAX_ROWS_SEARCHED: usize = 10;

/// The most rows that a blank line can set apart as titles.
const MAX_TITLES_ABOVE_GAP: usize = 3;

/// Returns a column's name in the form in which names are compared.
pub(super) fn normalise_name(name: &str) -> String {
    tidy(name).to_lowercase()
}

/// Returns true if `name` is a well-known heading for a column of faces.
pub(super) fn is_face_heading(name: &str) -> bool {
    find_entry(name).is_some()
}

/// Returns the index of the entry of [`FACE_HEADINGS`] that has `name`. A remark in brackets is
/// ignored, and `English word` counts as its first word.
fn find_entry(name: &str) -> Option<usize> {
    let name = normalise_name(name.split(['(', '（', ':']).next()?);
    let entry_of = |word: &str| {
        FACE_HEADINGS.iter().position(|entry| entry.split(' ').any(|known| known == word))
    };
    match name.split_once(' ') {
        Some((first, second)) => entry_of(second).and(entry_of(first)),
        None => entry_of(&name),
    }
}

/// Returns the index of the row of headings. `picked` has the normalised names or the numbers of
/// the columns that the player picked.
pub(super) fn find_heading_row(rows: &[ListRow], picked: &[String]) -> Option<usize> {
    for (index, row) in rows.iter().enumerate().take(MAX_ROWS_SEARCHED) {
        let names: Vec<String> = row.filled_cells().map(normalise_name).collect();
        let has_picked_name =
            picked.iter().any(|name| name.parse::<usize>().is_err() && names.contains(name));
        if has_picked_name || row.heads_table {
            return Some(index);
        }
        let below = sample_of(&rows[index + 1..]);
        if has_only_titles_above(rows, index) && looks_like_headings(row, &names, below) {
            return Some(index);
        }
    }
    None
}

/// Returns true if the first of `rows` shows a weak sign of being the headings: it has just one
/// well-known heading, or it alone has capitals.
pub(super) fn may_be_headings(rows: &[ListRow]) -> bool {
    let Some((row, below)) = sample_of(rows).split_first() else { return false };
    let known = row.filled_cells().filter(|cell| is_face_heading(cell)).count();
    (known == 1 && !recurs_below(row, below)) || has_capitals_alone(row, below)
}

/// Returns true if the rows above `index` can be titles. Either they all have fewer filled cells
/// than the row at `index`, or they are few and a blank line sets them apart.
fn has_only_titles_above(rows: &[ListRow], index: usize) -> bool {
    let row = &rows[index];
    let above = &rows[..index];
    if above.iter().all(|title| title.filled_count() < row.filled_count()) {
        return true;
    }
    let is_last_row = index + 1 == rows.len();
    row.follows_gap && above.len() <= MAX_TITLES_ABOVE_GAP && !is_last_row
}

/// Returns true if `row` shows a sign of being the headings. `names` are its filled cells.
fn looks_like_headings(row: &ListRow, names: &[String], below: &[ListRow]) -> bool {
    if let [name] = names {
        let heads_one_column = !below.is_empty() && below.iter().all(|row| row.filled_count() == 1);
        return heads_one_column && is_face_heading(name);
    }
    if recurs_below(row, below) {
        return false;
    }
    has_two_face_headings(names)
        || (names.iter().any(|name| is_face_heading(name)) && has_capitals_alone(row, below))
        || heads_numbers(row, below)
        || differs_in_script(row, names, below)
}

/// Returns true if a cell of `row` fills most of its column, as a language's name may.
fn recurs_below(row: &ListRow, below: &[ListRow]) -> bool {
    let mut cells = row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty());
    cells.any(|(column, cell)| most(below, |other| other.cell(column) == cell))
}

/// Returns true if each cell of `row` starts with a capital, and few cells below it do.
fn has_capitals_alone(row: &ListRow, below: &[ListRow]) -> bool {
    let is_capitalised =
        |cell: &str| cell.starts_with(char::is_uppercase) && cell.contains(char::is_lowercase);
    let capitalised_rows =
        below.iter().filter(|other| other.filled_cells().all(is_capitalised)).count();
    row.filled_count() > 1
        && row.filled_cells().all(is_capitalised)
        && below.len() >= 2
        && 10 * capitalised_rows < below.len()
}

/// Returns true if `names` has two well-known headings that differ in meaning.
fn has_two_face_headings(names: &[String]) -> bool {
    let entries: Vec<usize> = names.iter().filter_map(|name| find_entry(name)).collect();
    entries.iter().any(|&entry| entry != entries[0])
}

/// Returns true if `row` has no number in its first cell, and the rows below it are numbered from 0
/// or 1, or all have a number there and two more cells.
fn heads_numbers(row: &ListRow, below: &[ListRow]) -> bool {
    let Some(next_row) = below.first() else { return false };
    let are_numbered =
        matches!(parse_row_number(next_row.cell(0)), Some(0 | 1)) && has_row_numbers(below, 0);
    let has_number = |other: &ListRow| parse_row_number(other.cell(0)).is_some();
    let are_grouped =
        below.len() >= 2 && next_row.filled_count() > 2 && below.iter().all(has_number);
    !has_number(row) && (are_numbered || are_grouped)
}

/// Returns true if `row` is all in one script, and one of the columns below it is not,
/// as with `Animal,Name` over `dog,개`. `names` are the row's filled cells.
fn differs_in_script(row: &ListRow, names: &[String], below: &[ListRow]) -> bool {
    let [first, second, ..] = names else { return false };
    let Some(script) = Script::of(first) else { return false };
    // A row such as `TV,TV` is a word that is the same in both languages.
    if first == second || names.iter().any(|name| Script::of(name) != Some(script)) {
        return false;
    }
    for column in 0..row.cells.len() {
        let filled = below.iter().filter(|other| !other.cell(column).is_empty()).count();
        if row.cell(column).is_empty() || filled < 2 {
            continue;
        }
        // Files that were joined have the headings again further down.
        let mut other_rows = below.iter().filter(|other| other.cells != row.cells);
        if other_rows.all(|other| Script::of(other.cell(column)) != Some(script)) {
            return true;
        }
    }
    false
}

/// Parses a row's number, which may be written as `1`, `1.`, `1)` or `1.0`.
fn parse_row_number(cell: &str) -> Option<u32> {
    cell.trim_end_matches(".0").trim_end_matches(['.', ')']).parse().ok()
}

/// Returns true if `column` numbers the rows. Rows may have been deleted or sorted since, so it is
/// enough that over two thirds have a number, and that half of the steps between these are 1.
pub(super) fn has_row_numbers(rows: &[ListRow], column: usize) -> bool {
    let mut numbers = Vec::new();
    let mut unnumbered = 0;
    // A row with only one filled cell may be the title of a section.
    for row in rows.iter().filter(|row| row.filled_count() > 1) {
        match parse_row_number(row.cell(column)) {
            Some(number) => numbers.push(number),
            None => unnumbered += 1,
        }
    }
    if numbers.len() <= 2 * unnumbered {
        return false;
    }
    numbers.sort_unstable();
    let steps = numbers.len() - 1;
    let steps_of_one = numbers.windows(2).filter(|two| two[1] - two[0] == 1).count();
    2 * steps_of_one >= steps
}
