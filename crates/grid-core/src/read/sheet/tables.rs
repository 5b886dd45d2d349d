//! Groups rows into tables, and drops the titles and indexes around them.

use super::Row;
use super::brackets::Token;

/// Groups the rows among `tokens` into tables. A table whose cells are all empty is left out.
pub(super) fn group_rows(tokens: Vec<Token>, is_cell: &impl Fn(&str) -> bool) -> Vec<Vec<Row>> {
    let mut tables = Vec::new();
    // A section runs up to a title or a table break. Blank lines divide it into blocks of rows.
    let mut section: Vec<Vec<Row>> = Vec::new();
    let mut after_blank_line = false;
    // The number of headings such as `A B C` above the section, or 0 if it has none.
    let mut lettered_columns = 0;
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
                tables.extend(section_to_tables(section, lettered_columns));
                section = Vec::new();
                lettered_columns = count_column_letters(&token);
            }
            Token::BlankLine => after_blank_line = true,
        }
    }
    tables.extend(section_to_tables(section, lettered_columns));
    tables.retain(|rows| !rows.iter().all(Row::is_empty));
    tables
}

/// Makes a table of each block. If any block is a single row, the blank lines are taken to be mere
/// spacing, and the blocks make one table together.
fn section_to_tables(blocks: Vec<Vec<Row>>, lettered_columns: usize) -> Vec<Vec<Row>> {
    let has_single_row = blocks.iter().any(|block| block.len() <= 1);
    let mut tables = if has_single_row { vec![blocks.concat()] } else { blocks };
    for rows in &mut tables {
        if lettered_columns > 0 && has_row_labels(rows, lettered_columns) {
            remove_first_column(rows);
        }
    }
    tables
}

fn count_column_letters(token: &Token) -> usize {
    let Token::Row(row) = token else { return 0 };
    let filled = filled_cells(row);
    if are_column_letters(&filled) { filled.len() } else { 0 }
}

fn filled_cells(row: &Row) -> Vec<&str> {
    row.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect()
}

/// True if `row` is not data: it has a word that is not a cell, or it is the headings `A B C`.
fn is_title(row: &Row, is_cell: &impl Fn(&str) -> bool) -> bool {
    let filled = filled_cells(row);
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

/// Removes the numbers above the columns and before the rows, if the table has both.
pub(super) fn strip_index(rows: &mut Vec<Row>) {
    if !has_index(rows) {
        return;
    }
    rows.remove(0);
    remove_first_column(rows);
}

fn remove_first_column(rows: &mut [Row]) {
    for row in rows {
        row.cells.remove(0);
    }
}

/// True if the first row numbers the columns, and the first column numbers the rows below it.
fn has_index(rows: &[Row]) -> bool {
    let Some((header, body)) = rows.split_first() else { return false };
    match header.cells.split_first() {
        Some((corner, labels)) if corner.is_empty() => {
            is_numbering(labels) && are_rows_numbered(body)
        }
        // Between spaces the empty corner is no cell, so the first row is one cell short.
        _ => is_numbering(&header.cells) && has_row_labels(body, header.cells.len()),
    }
}

/// True if the rows are numbered, and each has `columns` cells after its number.
fn has_row_labels(rows: &[Row], columns: usize) -> bool {
    rows.iter().all(|row| row.cells.len() == columns + 1) && are_rows_numbered(rows)
}

fn are_rows_numbered(rows: &[Row]) -> bool {
    let mut labels = Vec::new();
    for row in rows {
        let Some(label) = row.cells.first() else { return false };
        labels.push(label.clone());
    }
    is_numbering(&labels)
}

/// True if there are at least two labels, and they count up from 0 or from 1.
fn is_numbering(labels: &[String]) -> bool {
    labels.len() > 1 && (counts_up_from(0, labels) || counts_up_from(1, labels))
}

fn counts_up_from(first: usize, labels: &[String]) -> bool {
    labels.iter().enumerate().all(|(index, label)| *label == (first + index).to_string())
}
