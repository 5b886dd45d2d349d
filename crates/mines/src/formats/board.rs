//! Reads text boards, in the many ways that people and other programs write them.
//!
//! [`Sheet`] splits the text into cells. Each row of cells is then translated into our own
//! notation, which `rules::rows` checks and turns into a [`Board`].

use anyhow::{Context, Result, bail, ensure};
use grid_core::{Line, Pos, Sheet, Source};

use super::metasweeper::Section;
use super::{dashes, mbf};
use crate::rules::rows::BoardBuilder;
#[cfg(test)]
pub(crate) use crate::rules::rows::parse;
pub(crate) use crate::rules::rows::write;
use crate::rules::{Board, Minefield};

/// A number from 1 up that was written on a safe tile. It has to match the mines around it.
struct WrittenNumber {
    number: u8,
    pos: Pos,
    line: usize,
}

/// Reads every board in `source`. There is at least one.
pub(super) fn read(source: &Source) -> Result<Vec<Board>> {
    let name = source.name();
    if let Some(bytes) = mbf::decode_hex(source) {
        let field = mbf::read(&bytes).with_context(|| name.to_owned())?;
        return Ok(vec![Board { field, start: None }]);
    }
    let sheets = Sheet::read(lines_outside_view(source), is_cell)?;
    if sheets.is_empty() {
        check_no_row_is_a_comment(source, None)?;
        bail!("{name}: there is no board: write rows of '.' safe and '*' mine");
    }
    let lines = lines_outside_view(source).flatten();
    let dash_lines: Vec<Line> = lines.filter(|line| dashes::count(line).is_some()).collect();
    dashes::check(&dash_lines, &sheets, name)?;
    let boards: Vec<Board> =
        sheets.into_iter().map(|sheet| board_from_sheet(sheet, name)).collect::<Result<_>>()?;
    check_no_row_is_a_comment(source, Some(boards[0].field.size().width))?;
    Ok(boards)
}

/// Fails if a line that was skipped as a comment looks like a row, such as `#..`. `width` is
/// that of the other rows, if there are any.
fn check_no_row_is_a_comment(source: &Source, width: Option<usize>) -> Result<()> {
    for line in lines_outside_view(source) {
        let line = line?;
        let tiles = line.text.replace([' ', ',', ';', '\t'], "");
        let is_row = width.is_none_or(|width| tiles.len() == width)
            && tiles.contains(['.', '*'])
            && tiles.chars().all(|letter| "#.*/".contains(letter));
        ensure!(
            !(is_row && tiles.starts_with('#')),
            "{}, line {}: '#' is not a tile: write '*' for a mine and '.' for a safe tile",
            source.name(),
            line.number
        );
    }
    Ok(())
}

/// Returns the lines of `source`, without the `[view]` section that Metasweeper's files have.
fn lines_outside_view(source: &Source) -> impl Iterator<Item = Result<Line>> {
    let mut is_in_view = false;
    source.lines().with_comments().filter(move |line| {
        if let Ok(line) = line
            && let Some(section) = Section::from_title(&line.text)
        {
            is_in_view = section == Section::View;
        }
        !is_in_view
    })
}

/// Returns true if `word` could be one or more tiles, and so is not a word of a title.
fn is_cell(word: &str) -> bool {
    word == "-1" || word.chars().all(|letter| letter.is_ascii_digit() || "*xX.oO_".contains(letter))
}

fn is_mine_sign(cell: &str) -> bool {
    matches!(cell, "*" | "x" | "X" | "9")
}

fn board_from_sheet(mut sheet: Sheet, name: &str) -> Result<Board> {
    let mut stated_mines = None;
    // A size with a side of 1 is taken for a row of tiles, such as `0 1` above another row of two.
    if let Some((size, mines, rest)) = sheet.without_size()
        && size.width > 1
        && size.height > 1
    {
        stated_mines = mines;
        sheet = rest;
    }
    let board = read_tiles(&one_tile_per_cell(sheet), name)?;
    if let Some(stated) = stated_mines {
        let found = board.field.spec().mines;
        ensure!(
            stated == found,
            "{name}: its first line says {stated} mines, but its board has {found}"
        );
    }
    Ok(board)
}

/// Splits the cells that hold several tiles, and removes the empty ones that are only a margin.
fn one_tile_per_cell(mut sheet: Sheet) -> Sheet {
    // `-1` is the only sign with two letters, so it is replaced before it can be split.
    for row in &mut sheet.rows {
        for cell in &mut row.cells {
            if cell == "-1" {
                *cell = "*".to_owned();
            }
        }
    }
    // Where safe tiles have no sign of their own, the empty cells at the edges are tiles too.
    let has_safe_sign = cells(&sheet).any(|cell| cell.contains(['.', '0', '_']));
    if has_safe_sign {
        sheet = sheet.trimmed();
    }
    sheet.by_letters()
}

fn cells(sheet: &Sheet) -> impl Iterator<Item = &String> {
    sheet.rows.iter().flat_map(|row| &row.cells)
}

fn read_tiles(sheet: &Sheet, name: &str) -> Result<Board> {
    // A 1 is a mine where there is no other sign for one, and no other number.
    let ones_are_numbers =
        cells(sheet).any(|cell| is_mine_sign(cell) || matches!(cell.parse::<u8>(), Ok(2..=8)));
    let mut builder = BoardBuilder::default();
    let mut numbers = Vec::new();
    for (y, row) in sheet.rows.iter().enumerate() {
        let mut letters = String::with_capacity(row.cells.len());
        for (x, cell) in row.cells.iter().enumerate() {
            if is_mine_sign(cell) || (!ones_are_numbers && cell == "1") {
                letters.push('*');
            } else if let Ok(number) = cell.parse::<u8>() {
                letters.push('.');
                if number > 0 {
                    numbers.push(WrittenNumber { number, pos: Pos::new(x, y), line: row.line });
                }
            } else {
                // An empty cell and `_` are safe. The builder judges any other letter.
                let letter = cell.chars().find(|&letter| letter != '_');
                letters.push(letter.unwrap_or('.'));
            }
        }
        builder.add_row(&letters).with_context(|| format!("{name}, line {}", row.line))?;
    }
    let board = builder.finish().with_context(|| name.to_owned())?;
    check_numbers(&numbers, &board.field, name)?;
    Ok(board)
}

fn check_numbers(numbers: &[WrittenNumber], field: &Minefield, name: &str) -> Result<()> {
    for &WrittenNumber { number, pos, line } in numbers {
        ensure!(
            field.number(pos) == Some(number),
            "{name}, line {line}: the {number} at {pos} does not count the mines around it; if \
             this is what a player sees, give it to 'mines analyze'"
        );
    }
    Ok(())
}
