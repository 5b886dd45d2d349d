//! Finds the row that holds a list's headings, if it has one.
//!
//! A row is taken for the headings if it has the name of a column that the player picked. Otherwise
//! it must have only titles above it, and show one of three signs: it has well-known headings, the
//! rows under it are numbered, or it is in another script than the words under it.

use super::rows::{ListRow, sample_of};
use crate::deck::face::tidy;

/// Well-known headings for a column of faces. The words of one entry all mean the same, so a row
/// that has two of them, such as `word,단어`, is a pair and not the headings.
const FACE_HEADINGS: [&str; 24] = [
    "front 앞면 앞",
    "back 뒷면 뒤",
    "word words vocabulary term 단어 낱말 어휘 용어 mot wort palabra",
    "meaning 뜻 의미 bedeutung significado",
    "definition 정의",
    "translation 번역 해석 traduction übersetzung traducción",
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
];

/// The headings are looked for in this many rows from the top.
const MAX_ROWS_SEARCHED: usize = 10;

/// The most rows that a blank line can set apart as titles.
const MAX_TITLES_ABOVE_GAP: usize = 3;

/// Returns a column's name in the form in which names are compared.
pub(super) fn normalise_name(name: &str) -> String {
    tidy(name).to_lowercase()
}

/// Returns true if the normalised `name` is a well-known heading for a column of faces.
pub(super) fn is_face_heading(name: &str) -> bool {
    find_entry(name).is_some()
}

/// Returns the index of the entry of [`FACE_HEADINGS`] that has `name`.
fn find_entry(name: &str) -> Option<usize> {
    FACE_HEADINGS.iter().position(|entry| entry.split(' ').any(|word| word == name))
}

/// Returns the index of the row of headings. `picked` has the normalised names or the numbers of
/// the columns that the player picked.
pub(super) fn find_heading_row(rows: &[ListRow], picked: &[String]) -> Option<usize> {
    for (index, row) in rows.iter().enumerate().take(MAX_ROWS_SEARCHED) {
        let names: Vec<String> = row.filled_cells().map(normalise_name).collect();
        let has_picked_name =
            picked.iter().any(|name| name.parse::<usize>().is_err() && names.contains(name));
        if has_picked_name {
            return Some(index);
        }
        let below = sample_of(&rows[index + 1..]);
        if has_only_titles_above(rows, index) && looks_like_headings(row, &names, below) {
            return Some(index);
        }
    }
    None
}

/// Returns true if the rows above `index` can be titles. Either they all have fewer filled cells
/// than the row at `index`, or they are few and a blank line sets them apart.
fn has_only_titles_above(rows: &[ListRow], index: usize) -> bool {
    let row = &rows[index];
    let above = &rows[..index];
    if above.iter().all(|title| title.filled_count() < row.filled_count()) {
        return true;
    }
    let follows_gap = above.last().is_some_and(|title| title.line + 1 < row.line);
    let is_last_row = index + 1 == rows.len();
    follows_gap && above.len() <= MAX_TITLES_ABOVE_GAP && !is_last_row
}

/// Returns true if `row` shows a sign of being the headings. `names` are its filled cells.
fn looks_like_headings(row: &ListRow, names: &[String], below: &[ListRow]) -> bool {
    if let [name] = names {
        let heads_one_column = !below.is_empty() && below.iter().all(|row| row.filled_count() == 1);
        return heads_one_column && is_face_heading(name);
    }
    has_two_face_headings(names)
        || heads_row_numbers(row, below)
        || differs_in_script(row, names, below)
}

/// Returns true if `names` has two well-known headings that differ in meaning.
fn has_two_face_headings(names: &[String]) -> bool {
    let entries: Vec<usize> = names.iter().filter_map(|name| find_entry(name)).collect();
    entries.iter().any(|&entry| entry != entries[0])
}

/// Returns true if `row` has no number, and the rows below it are numbered from 0 or 1.
fn heads_row_numbers(row: &ListRow, below: &[ListRow]) -> bool {
    let Some(next_row) = below.first() else { return false };
    parse_row_number(row.cell(0)).is_none()
        && matches!(parse_row_number(next_row.cell(0)), Some(0 | 1))
        && has_row_numbers(below, 0)
}

/// Returns true if `row` is all in one script, and one of the first two columns below it is not,
/// as with `Animal,Name` over `dog,개`. `names` are the row's filled cells.
fn differs_in_script(row: &ListRow, names: &[String], below: &[ListRow]) -> bool {
    let [first, second, ..] = names else { return false };
    let Some(script) = script_of(first) else { return false };
    // A row such as `TV,TV` is a word that is the same in both languages.
    if first == second || names.iter().any(|name| script_of(name) != Some(script)) {
        return false;
    }
    for column in [0, 1] {
        let filled = below.iter().filter(|other| !other.cell(column).is_empty()).count();
        if row.cell(column).is_empty() || filled < 2 {
            continue;
        }
        // Files that were joined have the headings again further down.
        let mut other_rows = below.iter().filter(|other| other.cells != row.cells);
        if other_rows.all(|other| script_of(other.cell(column)) != Some(script)) {
            return true;
        }
    }
    false
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    /// At least one letter is Latin.
    Latin,
    Other,
}

/// Returns the script of `text`, or `None` if it has no letters.
fn script_of(text: &str) -> Option<Script> {
    const END_OF_LATIN_EXTENDED_B: char = '\u{24f}';
    if text.contains(|ch: char| ch.is_alphabetic() && ch <= END_OF_LATIN_EXTENDED_B) {
        Some(Script::Latin)
    } else if text.contains(char::is_alphabetic) {
        Some(Script::Other)
    } else {
        None
    }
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
