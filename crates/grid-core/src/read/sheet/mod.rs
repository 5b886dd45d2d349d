//! Reads tables of short cells, however people, programs and spreadsheets write them.
//!
//! `brackets` turns lines into rows, with the help of `cells`, which splits the text between
//! brackets. `tables` then groups the rows into tables.

mod brackets;
mod cells;
mod tables;
#[cfg(test)]
mod tests;

use anyhow::{Result, ensure};

use super::Line;
use crate::Size;
use brackets::Token;

/// The most cells in all the tables of one input.
const MAX_CELLS: usize = 1_000_000;

/// One row of a [`Sheet`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The number of the line that the row starts on.
    pub line: usize,
    /// The cells, without quotes or spaces around them, and with `8` for `8.0`. A cell can be empty
    /// only between commas, semicolons, tabs or bars. Characters run together are one cell.
    pub cells: Vec<String>,
}

impl Row {
    /// Splits one line into rows, as if it were all the input. A border such as `+--+--+` has none.
    pub fn split(line: &Line) -> Vec<Self> {
        let mut rows = Vec::new();
        for token in brackets::tokenize(std::slice::from_ref(line)) {
            if let Token::Row(row) = token {
                rows.push(row);
            }
        }
        rows
    }

    /// True if every cell is empty.
    fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }
}

/// A table as it was written. Its rows need not be of one length.
///
/// ```
/// use grid_core::{Sheet, Source};
///
/// let source = Source::new("example", "sep=;\nMy puzzle;;\n1;2.0;3\n4;;5\n;;");
/// let sheets = Sheet::read(source.lines().with_comments(), |cell| cell.parse::<u8>().is_ok())?;
/// let rows = sheets[0].clone().trimmed().rows;
/// assert_eq!([&rows[0].cells, &rows[1].cells], [&["1", "2", "3"], &["4", "", "5"]]);
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// The rows from the top. A sheet that was read has at least one.
    pub rows: Vec<Row>,
}

impl Sheet {
    /// Every table in `lines`, which should come [`with_comments`](super::Lines::with_comments).
    ///
    /// Rows end at a line's end, a `/` or a closing bracket. Tables end at a title, at the bracket
    /// around their rows, and at a blank line unless that would leave a row by itself. `is_cell`
    /// tells a cell from a word of a title, and a row that starts with `#` from a comment.
    pub fn read(
        lines: impl Iterator<Item = Result<Line>>,
        is_cell: impl Fn(&str) -> bool,
    ) -> Result<Vec<Self>> {
        let lines = collect_without_comments(lines, &is_cell)?;
        let tokens = brackets::tokenize(&lines);
        let mut sheets = Vec::new();
        for mut rows in tables::group_rows(tokens, &is_cell) {
            tables::strip_index(&mut rows);
            sheets.push(Self { rows });
        }
        Ok(sheets)
    }

    /// Removes the empty rows, and the empty columns at both sides, that a spreadsheet adds.
    pub fn trimmed(mut self) -> Self {
        self.rows.retain(|row| !row.is_empty());
        let mut first_column = usize::MAX;
        let mut last_column = 0;
        for row in &self.rows {
            for (column, cell) in row.cells.iter().enumerate() {
                if !cell.is_empty() {
                    first_column = first_column.min(column);
                    last_column = last_column.max(column);
                }
            }
        }
        for row in &mut self.rows {
            row.cells.truncate(last_column + 1);
            row.cells.drain(..first_column);
        }
        self
    }

    /// Makes a cell of each character, in the rows whose characters are run together. A lone row of
    /// words of one length, such as `"..*", "*.."`, becomes a row for each word.
    pub fn by_letters(mut self) -> Self {
        if let [row] = &self.rows[..]
            && are_words_of_one_length(&row.cells)
        {
            let mut rows = Vec::new();
            for word in &row.cells {
                rows.push(Row { line: row.line, cells: vec![word.clone()] });
            }
            self.rows = rows;
        }
        for row in &mut self.rows {
            if row.cells.iter().any(|cell| cell.chars().count() > 1) {
                row.cells = row.cells.concat().chars().map(String::from).collect();
            }
        }
        self
    }

    /// Reads the first row as a size: `4`, `4x3`, `4 3`, or with a count as `4x3 2` or `4x3x2`.
    ///
    /// If the other rows can have that size, either way round, returns the size, the count and
    /// those rows. The caller must still judge whether the first row is really part of the table.
    pub fn without_size(&self) -> Option<(Size, Option<usize>, Self)> {
        let (first_row, other_rows) = self.rows.split_first()?;
        let (size, count) = parse_size_and_count(first_row)?;
        if size.area() <= 1 {
            return None;
        }
        let rest = Self { rows: other_rows.to_vec() };
        let trimmed = rest.clone().trimmed();
        // The caller may use the rows as they are, trimmed, or split into characters.
        let shapes = [rest.shape(), trimmed.shape(), trimmed.by_letters().shape()];
        if shapes.iter().any(|&shape| shape == size || is_flattened(shape, size)) {
            return Some((size, count, rest));
        }
        let transposed = Size::new(size.height, size.width);
        if shapes.contains(&transposed) {
            return Some((transposed, count, rest));
        }
        None
    }

    /// The length of the longest row, by the number of rows.
    fn shape(&self) -> Size {
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        Size::new(width, self.rows.len())
    }
}

/// Collects the lines that are not comments. Fails if they may hold more than [`MAX_CELLS`].
fn collect_without_comments(
    lines: impl Iterator<Item = Result<Line>>,
    is_cell: &impl Fn(&str) -> bool,
) -> Result<Vec<Line>> {
    let mut kept = Vec::new();
    let mut cell_count = 0;
    for line in lines {
        let line = line?;
        cell_count += 1 + line.text.matches(cells::is_separator).count();
        ensure!(
            cell_count <= MAX_CELLS,
            "line {}: too large: at most {MAX_CELLS} cells are read",
            line.number
        );
        if !is_comment(&line, is_cell) {
            kept.push(line);
        }
    }
    Ok(kept)
}

/// True if `line` starts with `#` and holds something that is not a cell. The `#` alone does not
/// make a comment, because a game may use it as a cell.
fn is_comment(line: &Line, is_cell: &impl Fn(&str) -> bool) -> bool {
    if !line.text.trim_start().starts_with('#') {
        return false;
    }
    let rows = Row::split(line);
    rows.iter().flat_map(|row| &row.cells).any(|cell| !cell.is_empty() && !is_cell(cell))
}

/// True if there are several cells, and all have the same length of two or more characters.
fn are_words_of_one_length(cells: &[String]) -> bool {
    if cells.len() < 2 {
        return false;
    }
    let length = cells[0].chars().count();
    length > 1 && cells.iter().all(|cell| cell.chars().count() == length)
}

/// Parses a row of one to three numbers: the side of a square, or a width, a height and perhaps a
/// count. The numbers may be separate cells or be joined by `x`.
fn parse_size_and_count(row: &Row) -> Option<(Size, Option<usize>)> {
    let mut numbers: Vec<usize> = Vec::new();
    for cell in &row.cells {
        for word in cell.split(['x', 'X', '×']) {
            if !word.is_empty() {
                numbers.push(word.parse().ok()?);
            }
        }
    }
    match numbers[..] {
        [side] => Some((Size::new(side, side), None)),
        [width, height] => Some((Size::new(width, height), None)),
        [width, height, count] => Some((Size::new(width, height), Some(count))),
        _ => None,
    }
}

/// True if `shape` is a single row with all the cells of a table of `size`, or all but one.
fn is_flattened(shape: Size, size: Size) -> bool {
    shape.height == 1 && (shape.width == size.area() || shape.width + 1 == size.area())
}
