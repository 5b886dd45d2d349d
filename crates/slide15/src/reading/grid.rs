//! Turns a table of cells into a rectangle that has each tile once.
//!
//! A table can often be understood in several ways, and those are tried in turn. It is very unlikely
//! that a wrong one has each tile exactly once, so the first that does is taken.

use anyhow::{Error, Result, anyhow};
use grid_core::{Grid, Line, Row, Sheet, Size, excerpt};

use super::cell::{is_cell, parse_tile};
use super::{HOW_TO_WRITE, tidy};
use crate::rules::{BLANK, BadTile, MAX_CELLS, MAX_SIDE, check_size, find_bad_tile};

/// The largest board has at most this many rows, with borders or headings between and around them.
const MAX_ROWS: usize = 2 * MAX_SIDE + 2;

/// Each tile once, in an order that may not be solvable.
pub(super) struct TileGrid {
    /// The number of the line that the grid starts on.
    pub(super) line: usize,
    pub(super) tiles: Grid<u8>,
}

/// An error, with the number of the line that caused it.
pub(super) struct LineError {
    pub(super) line: usize,
    pub(super) cause: Error,
}

impl LineError {
    /// Makes the error to show, for an input that is called `name`.
    pub(super) fn in_input(self, name: &str) -> Error {
        self.cause.context(format!("{name}, line {}", self.line))
    }

    fn too_many_tiles(line: usize) -> Self {
        let cause = anyhow!("too many tiles: the largest board is {MAX_SIDE}x{MAX_SIDE}");
        Self { line, cause }
    }
}

/// Says whether a board that has no blank may end one cell early, with the blank in that last cell.
#[derive(Clone, Copy, PartialEq)]
enum LastCell {
    Required,
    Optional,
}

#[derive(Clone, Copy)]
pub(super) struct GridParser<'a> {
    /// The size of a board that is given as a list without rows.
    pub(super) size: Option<Size>,
    /// The text that the tables come from, which shows how wide the gaps between cells are.
    pub(super) lines: &'a [Line],
}

impl GridParser<'_> {
    /// Reads `sheet` as one board. Its size or its number in a collection may come first.
    pub(super) fn parse(self, sheet: &Sheet) -> Result<TileGrid, LineError> {
        let error = match self.parse_only_tiles(sheet) {
            Ok(grid) => return Ok(grid),
            Err(error) => error,
        };
        let Some(first_row) = sheet.rows.first() else { return Err(error) };
        if sheet.rows.len() > MAX_ROWS {
            return Err(LineError::too_many_tiles(error.line));
        }
        if let Some((size, None, rest)) = sheet.without_size() {
            let result = Self { size: Some(size), ..self }.parse_only_tiles(&rest);
            // A first row of another length is surely a size, so this error is the better one.
            if result.is_ok() || first_row.cells.len() != rest.rows[0].cells.len() {
                return result;
            }
        }
        self.parse_numbered_line(sheet).ok_or(error)
    }

    /// Reads a board on one line that starts with its number, as in `12 1 2 3 4 0 6 7 5 8`.
    fn parse_numbered_line(self, sheet: &Sheet) -> Option<TileGrid> {
        let line = sheet.rows.first()?.line;
        if sheet.rows.iter().any(|row| row.line != line) {
            return None;
        }
        let mut rows = sheet.clone().trimmed().rows;
        let cells = &mut rows.first_mut()?.cells;
        // At least two tiles must follow the number.
        if cells.len() <= 2 || cells[0].parse::<u32>().is_err() {
            return None;
        }
        cells.remove(0);
        self.parse_rows(&rows, LastCell::Required).ok()
    }

    /// Reads a table that holds nothing but the board. An empty cell may be the blank or only
    /// padding, and the digits of a row may be run together.
    fn parse_only_tiles(self, sheet: &Sheet) -> Result<TileGrid, LineError> {
        // The first guess is that every empty cell is the blank, except in rows that are all empty.
        let filled_rows: Vec<Row> =
            sheet.rows.iter().filter(|row| tidy::is_filled(row)).cloned().collect();
        if let Ok(grid) = self.parse_rows(&filled_rows, LastCell::Required) {
            return Ok(grid);
        }

        // The second guess is that empty columns are padding. It is the likeliest, so its error is
        // the one to report.
        let mut tidied = sheet.clone().trimmed();
        tidy::remove_empty_columns(&mut tidied);
        tidy::fill_wide_gaps(&mut tidied, self.lines);
        let result = if tidied.rows.iter().all(may_be_run_together) {
            self.parse_rows(&tidied.clone().by_letters().rows, LastCell::Optional)
        } else {
            self.parse_rows(&tidied.rows, LastCell::Optional)
        };
        let Err(error) = result else { return result };

        // The last guess is that every empty cell is padding.
        tidy::remove_empty_cells(&mut tidied);
        self.parse_rows(&tidied.rows, LastCell::Required).or(Err(error))
    }

    /// Reads each cell of `rows` as one tile.
    fn parse_rows(self, rows: &[Row], last_cell: LastCell) -> Result<TileGrid, LineError> {
        let line = rows.first().map_or(1, |row| row.line);
        let written = parse_tiles(rows)?;
        let has_blank = written.iter().any(|cell| cell.tile == BLANK);
        let may_be_one_short = last_cell == LastCell::Optional && !has_blank;
        let size = size_of_rows(rows, self.size, may_be_one_short)?;
        let size = check_size(size).map_err(|cause| LineError { line, cause })?;

        // Some people write the blank as the highest number, such as 16 on a 4×4.
        let is_highest_blank = !has_blank && written.len() >= size.area();
        let tiles = Grid::from_fn(size, |pos| match written.get(size.index(pos)) {
            Some(cell) if is_highest_blank && usize::from(cell.tile) == size.area() => BLANK,
            Some(cell) => cell.tile,
            None => BLANK,
        });
        if let Some(BadTile { index, error: cause }) = find_bad_tile(&tiles) {
            let line = written.get(index).map_or(line, |cell| cell.line);
            return Err(LineError { line, cause });
        }
        Ok(TileGrid { line, tiles })
    }
}

/// Returns true if `row` may be tiles without gaps: it is one cell, or its cells are too long for
/// the number of a tile.
fn may_be_run_together(row: &Row) -> bool {
    row.cells.len() == 1 || row.cells.iter().all(|cell| cell.len() > 2 && is_cell(cell))
}

/// A tile, with the number of the line that it is written on.
struct WrittenTile {
    tile: u8,
    line: usize,
}

fn parse_tiles(rows: &[Row]) -> Result<Vec<WrittenTile>, LineError> {
    let mut tiles = Vec::new();
    for row in rows {
        let line = row.line;
        for cell in &row.cells {
            let Some(tile) = parse_tile(cell) else {
                let cause = anyhow!("{} is not a tile: {HOW_TO_WRITE}", excerpt(cell));
                return Err(LineError { line, cause });
            };
            tiles.push(WrittenTile { tile, line });
            if tiles.len() > MAX_CELLS {
                return Err(LineError::too_many_tiles(line));
            }
        }
    }
    Ok(tiles)
}

/// Works out the size of the board that `rows` make. A single row is a list of all the tiles, which
/// fills the `stated` size or else a square.
fn size_of_rows(
    rows: &[Row],
    stated: Option<Size>,
    may_be_one_short: bool,
) -> Result<Size, LineError> {
    let fills =
        |count: usize, room: usize| count == room || (may_be_one_short && count + 1 == room);
    let Some(first_row) = rows.first() else {
        return Err(LineError { line: 1, cause: anyhow!("there is no board: {HOW_TO_WRITE}") });
    };
    let width = first_row.cells.len();
    if rows.len() == 1 {
        if let Some(size) = stated
            && fills(width, size.area())
        {
            return Ok(size);
        }
        let side = (width + 1).isqrt();
        if fills(width, side * side) {
            return Ok(Size::new(side, side));
        }
        let cause = anyhow!("{width} numbers do not fill a square: give --size, or {HOW_TO_WRITE}");
        return Err(LineError { line: first_row.line, cause });
    }
    for (index, row) in rows.iter().enumerate() {
        let number = index + 1;
        let length = row.cells.len();
        let is_full = if number == rows.len() { fills(length, width) } else { length == width };
        if !is_full {
            let cause = anyhow!(
                "row {number} is {length} long, but row 1 is {width}: all rows must be as long, \
                 with 0 for the blank"
            );
            return Err(LineError { line: row.line, cause });
        }
    }
    Ok(Size::new(width, rows.len()))
}
