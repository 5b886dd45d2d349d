//! Splits text that has no brackets into rows of cells.

use crate::Size;

const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// Quotes are simply dropped. Unlike in CSV, a separator between quotes still separates.
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// True if `ch` can separate two cells or two rows.
pub(super) fn is_separator(ch: char) -> bool {
    ch.is_whitespace() || matches!(ch, ',' | ';' | '/') || BARS.contains(&ch)
}

/// True if `line` holds no data: it is a border such as `+--+--+`, or a spreadsheet's `sep=;`.
pub(super) fn is_decoration(line: &str) -> bool {
    let unquoted = line.trim().trim_matches(QUOTES);
    if unquoted.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep=")) {
        return true;
    }
    // A line of nothing but bars and spaces is a row of empty cells.
    let is_empty_row = line.chars().all(|ch| BARS.contains(&ch) || ch.is_whitespace());
    !is_empty_row && unquoted.chars().all(is_border_char)
}

/// True for the characters that borders are drawn with, in ASCII or in Unicode's box drawing.
fn is_border_char(ch: char) -> bool {
    matches!(ch, '+' | '-' | '=' | ':' | '|' | ' ' | '\t' | '─'..='╿')
}

/// `line` without a label such as `Board:`, `3.` or `3)`, if at least two cells follow that label.
pub(super) fn strip_label(line: &str) -> &str {
    let Some((first_word, rest)) = line.split_once(char::is_whitespace) else { return line };
    if !is_label(first_word) || !rest.trim().contains(is_separator) {
        return line;
    }
    let rest = rest.trim_start();
    // In `1. 2. 3.` the first word is a decimal number like the others.
    let next_cell = rest.split(is_separator).next().unwrap_or_default();
    if first_word.ends_with('.') && next_cell.contains('.') {
        return line;
    }
    rest
}

/// True for a name followed by `:`, and for a number followed by `.`, `:` or `)`.
fn is_label(word: &str) -> bool {
    if word.starts_with(char::is_alphabetic) {
        return word.ends_with(':');
    }
    word.strip_suffix(['.', ':', ')']).is_some_and(|number| number.parse::<u32>().is_ok())
}

/// The rows in `text`. There are several if it has a `/`, or two separators as in `1,2;3,4`.
pub(super) fn split_rows(text: &str) -> Vec<Vec<String>> {
    let text = text.replace(QUOTES, "");
    if is_size_and_count(&text) {
        return vec![split_words(&text)];
    }
    let mut rows = Vec::new();
    for part in text.split('/') {
        // A part that is only tabs is a row of empty cells, and so is not blank.
        let is_blank = part.trim().is_empty() && !part.contains('\t');
        if is_blank {
            continue;
        }
        for row in split_delimited(part) {
            rows.push(normalize_numbers(row));
        }
    }
    rows
}

/// True for text such as `30x16/99`, in which the slash does not end a row.
fn is_size_and_count(text: &str) -> bool {
    let Some((size, count)) = text.split_once('/') else { return false };
    size.contains(['x', '×']) && size.parse::<Size>().is_ok() && count.trim().parse::<u32>().is_ok()
}

/// Splits `text` at every kind of separator, and drops the empty pieces.
fn split_words(text: &str) -> Vec<String> {
    text.split(is_separator).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Splits `text` into fields at the first of these that it has: bars, semicolons, tabs or commas.
/// Returns `None` if it has none of them.
fn split_fields(text: &str) -> Option<Vec<&str>> {
    if text.contains(BARS) {
        // The bars at the two ends are the table's frame.
        let text = text.trim();
        let text = text.strip_prefix(BARS).unwrap_or(text);
        let text = text.strip_suffix(BARS).unwrap_or(text);
        return Some(text.split(BARS).collect());
    }
    for delimiter in [';', '\t', ','] {
        if text.contains(delimiter) {
            return Some(text.split(delimiter).collect());
        }
    }
    None
}

/// Splits text that has no `/` into rows, by deciding whether its fields are cells (`1,,3`), rows
/// (`1 2, 3 4`) or uneven parts of one row (`1, 2 3 4`).
fn split_delimited(text: &str) -> Vec<Vec<String>> {
    let Some(fields) = split_fields(text) else { return vec![split_words(text)] };
    let mut field_words: Vec<Vec<String>> = fields.iter().map(|field| split_words(field)).collect();

    // In `1,0;2,0` the commas are decimal commas, so the zeros after them are not cells.
    if fields.iter().all(|field| field.trim().is_empty() || has_zeros_after_comma(field)) {
        for words in &mut field_words {
            words.truncate(1);
        }
    }

    let fields_are_cells = field_words.iter().all(|words| words.len() <= 1);
    if fields_are_cells {
        let row = field_words.iter().map(|words| words.concat()).collect();
        return vec![row];
    }
    field_words.retain(|words| !words.is_empty());
    if look_like_rows(&field_words) { field_words } else { vec![field_words.concat()] }
}

/// True if `field` has a comma, and nothing but zeros after it.
fn has_zeros_after_comma(field: &str) -> bool {
    let Some((_, decimals)) = field.trim().split_once(',') else { return false };
    decimals.chars().all(|ch| ch == '0')
}

/// True if each group has at least two words, and is as long as the first group or one word
/// shorter. A row is one word short when its empty cell was left out.
fn look_like_rows(groups: &[Vec<String>]) -> bool {
    let Some(first) = groups.first() else { return false };
    groups.iter().all(|group| {
        group.len() > 1 && (group.len() == first.len() || group.len() + 1 == first.len())
    })
}

/// Rewrites cells such as `8.0` as `8`, unless the row seems to use `.` as a tile. That is so if it
/// has only one cell, where `8.0` may be three tiles, or if it has a cell such as `..*`.
fn normalize_numbers(mut cells: Vec<String>) -> Vec<String> {
    let filled_count = cells.iter().filter(|cell| !cell.is_empty()).count();
    let has_run_of_tiles = cells
        .iter()
        .any(|cell| cell.contains('.') && cell != "." && parse_whole_number(cell).is_none());
    if filled_count < 2 || has_run_of_tiles {
        return cells;
    }
    for cell in &mut cells {
        if cell.contains('.')
            && let Some(number) = parse_whole_number(cell)
        {
            *cell = number.to_string();
        }
    }
    cells
}

/// Parses a whole number of up to nine digits, which may be written as `8.0`, `8.` or `8.0e+00`.
fn parse_whole_number(cell: &str) -> Option<f64> {
    if !cell.starts_with(|ch: char| ch.is_ascii_digit() || ch == '-') {
        return None;
    }
    let number: f64 = cell.parse().ok()?;
    if number.fract() == 0.0 && number.abs() < 1e9 { Some(number) } else { None }
}
