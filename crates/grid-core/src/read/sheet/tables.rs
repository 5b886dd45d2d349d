//! Groups rows into tables, and drops the titles and indexes around them.

use super::Row;
use super::brackets::Token;

/// Groups the rows among `tokens` into tables. A table whose cells are all empty is left out.
pub(super) fn group_rows(tokens: Vec<Token>, is_cell: &impl Fn(&str) -> bool) -> Vec<Vec<Row>> {
    let mut tables = Vec::new();
    // A section runs up to a title or a table break. Blank lines divide it into blocks of rows.
    let mut section: Vec<Vec<Row>> = Vec::new();
    let mut after_blank_line = false;
    for token in tokens {
        match token {
            Token::Row(row) if !is_title(&row, is_cell) => {
                match section.last_mut() {
                    Some(block) if !after_blank_line => block.push(row),
                    _ => section.push(vec![row]),
                }
                after_blank_line = false;
            }
            Token::Row(_) | Token::TableBreak => {
                tables.extend(section_to_tables(section));
                section = Vec::new();
            }
            Token::BlankLine => after_blank_line = true,
        }
    }
    tables.extend(section_to_tables(section));
    tables.retain(|rows| !rows.iter().all(Row::is_empty));
    tables
}

/// Makes a table of each block. If any block is a single row, the blank lines are taken to be mere
/// spacing, and the blocks make one table together.
fn section_to_tables(blocks: Vec<Vec<Row>>) -> Vec<Vec<Row>> {
    if blocks.iter().all(|block| block.len() > 1) { blocks } else { vec![blocks.concat()] }
}

/// True if `row` is not data: it has a word that is not a cell, or it is the headings `A B C`.
fn is_title(row: &Row, is_cell: &impl Fn(&str) -> bool) -> bool {
    let filled: Vec<&str> =
        row.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
    if are_column_letters(&filled) {
        return true;
    }
    let non_cells: Vec<&str> = filled.iter().copied().filter(|cell| !is_cell(cell)).collect();
    // A typo in one cell of a row must be reported, so such a row must not pass for a title.
    let is_row_with_typo = filled.len() >= 3 && non_cells.len() == 1;
    !is_row_with_typo && non_cells.iter().any(|text| starts_with_word(text))
}

/// True if there are at least two cells, and they are `A`, `B`, `C` and so on, in either case.
fn are_column_letters(cells: &[&str]) -> bool {
    let mut pairs = cells.iter().zip('A'..='Z');
    cells.len() >= 2 && pairs.all(|(cell, letter)| cell.eq_ignore_ascii_case(&letter.to_string()))
}

/// True if `text` starts with two ASCII letters or with one of another script. The letters are
/// counted in bytes, so that one Hangul syllable is a word.
fn starts_with_word(text: &str) -> bool {
    let after_letters = text.trim_start_matches(char::is_alphabetic);
    text.len() - after_letters.len() >= 2
}

/// Removes the numbers that a data frame puts above its columns and before its rows, if present.
pub(super) fn strip_index(rows: &mut Vec<Row>) {
    if !has_index(rows) {
        return;
    }
    rows.remove(0);
    for row in rows {
        row.cells.remove(0);
    }
}

/// True if the top left cell is empty, and the rest of the first row and column are numbered.
fn has_index(rows: &[Row]) -> bool {
    let Some((header, body)) = rows.split_first() else { return false };
    let Some((corner, column_labels)) = header.cells.split_first() else { return false };
    if !corner.is_empty() || !is_numbering(column_labels) {
        return false;
    }
    let mut row_labels = Vec::new();
    for row in body {
        let Some(label) = row.cells.first() else { return false };
        row_labels.push(label.clone());
    }
    is_numbering(&row_labels)
}

/// True if there are at least two labels, and they count up from 0 or from 1.
fn is_numbering(labels: &[String]) -> bool {
    labels.len() > 1 && (counts_up_from(0, labels) || counts_up_from(1, labels))
}

fn counts_up_from(first: usize, labels: &[String]) -> bool {
    labels.iter().enumerate().all(|(index, label)| *label == (first + index).to_string())
}
