//! Turns rows of letters, one for each tile, into a position.
//!
//! A digit is an open tile and `F` is a flag. `_` stands for an empty cell. Some writers use `.` or
//! an empty cell for a covered tile and others for an open tile with no number, so what those two
//! mean depends on which other signs the position uses.

use anyhow::{Result, bail, ensure};
use grid_core::{Grid, Size, excerpt};

use super::InputPosition;
use crate::rules::MAX_SIDE;
use crate::solver::Position;

/// Returns true for the signs that always mean a covered tile.
fn is_covered_sign(letter: char) -> bool {
    matches!(letter, '?' | '#' | 'x' | 'X' | 'H' | 'h' | 'U' | 'u')
}

/// Returns true for the signs of a flag. Some writers put `*` on a mine that they have worked out.
fn is_flag_sign(letter: char) -> bool {
    matches!(letter, 'F' | 'f' | '!' | '*')
}

pub(super) fn is_tile_sign(letter: char) -> bool {
    matches!(letter, '.' | '_' | '0'..='8') || is_covered_sign(letter) || is_flag_sign(letter)
}

pub(super) struct PositionBuilder {
    size: Size,
    mines: usize,
    /// The tiles so far, in reading order.
    letters: Vec<char>,
    first_line: usize,
    row_lines: Vec<usize>,
}

impl PositionBuilder {
    pub(super) fn new(size: Size, mines: usize, first_line: usize) -> Result<Self> {
        let area = size.area();
        ensure!(
            area > 0 && Size::new(MAX_SIDE, MAX_SIDE).holds(size),
            "a position cannot be {size}: each side is 1 to {MAX_SIDE}"
        );
        ensure!(
            mines <= area,
            "the mine count of {mines} cannot be met: {size} holds at most {area}"
        );
        let letters = Vec::with_capacity(area);
        Ok(Self { size, mines, letters, first_line, row_lines: Vec::new() })
    }

    pub(super) fn row_count(&self) -> usize {
        self.row_lines.len()
    }

    pub(super) fn add_row(&mut self, row: &str, line: usize) -> Result<()> {
        if let Some(letter) = row.chars().find(|&letter| !is_tile_sign(letter)) {
            bail!(
                "{} is not a tile: write '.' or 'F' for a covered one, and 0 to 8 for an open one",
                excerpt(&letter.to_string())
            );
        }
        let size = self.size;
        ensure!(
            row.len() == size.width,
            "this row has {} tiles, but the position is {} wide",
            row.len(),
            size.width
        );
        ensure!(self.row_count() < size.height, "this {size} position has too many rows");
        self.letters.extend(row.chars());
        self.row_lines.push(line);
        Ok(())
    }

    /// Makes the position, once all its rows have been added. `file` is named in the error.
    pub(super) fn finish(self, file: &str) -> Result<InputPosition> {
        let Self { size, mines, letters, first_line, row_lines } = self;
        let has_covered_signs = letters.iter().any(|&letter| is_covered_sign(letter));
        let has_dots = letters.contains(&'.');
        let has_zeros = letters.contains(&'0');
        ensure!(
            !(has_covered_signs && has_dots && has_zeros),
            "{file}, line {first_line}: '.' may be covered or open here, since both have another \
             sign too: write only 0 for open"
        );
        let has_numbers = letters.iter().any(char::is_ascii_digit);
        ensure!(
            has_numbers || !letters.contains(&'*'),
            "{file}, line {first_line}: '*' with no numbers is a board, and not what a player sees: \
             play it with --board, or describe it with 'review'"
        );
        let dot_is_open = has_covered_signs;
        let empty_cell_is_open = has_covered_signs || (has_dots && !has_zeros);

        let numbers = Grid::from_fn(size, |pos| match letters[size.index(pos)] {
            digit @ '0'..='8' => Some(digit as u8 - b'0'),
            '.' if dot_is_open => Some(0),
            '_' if empty_cell_is_open => Some(0),
            _ => None,
        });
        let flags =
            size.positions().filter(|&pos| is_flag_sign(letters[size.index(pos)])).collect();
        Ok(InputPosition { position: Position { numbers, mines }, flags, first_line, row_lines })
    }
}
