//! Finds the boards in tables of cells. A board may fill several tables, one table or one row.

use anyhow::Result;
use grid_core::{Line, Row, Sheet};

use super::cell::is_cell;
use super::grid::{GridParser, LineError, TileGrid};
use super::tidy::{is_filled, without_hyphens, without_leading_hash_blanks};
use super::{FoundBoard, Reader};
use crate::rules::{Board, MAX_SIDE};

/// A first row of up to this many characters may be the number of the boards that follow it.
const MAX_COUNT_LENGTH: usize = 3;

impl Reader {
    /// Reads the boards of all the tables in `lines`. Error messages call the input `name`.
    pub(super) fn read_tables(self, name: &str, lines: &[Line]) -> Vec<Result<FoundBoard>> {
        let lines = &without_leading_hash_blanks(lines);
        let sheets = match Sheet::read(lines.iter().map(without_hyphens).map(Ok), is_cell) {
            Ok(sheets) => sheets,
            Err(error) => return vec![Err(error.context(name.to_owned()))],
        };
        let parser = GridParser { size: self.size, lines };
        let mut results = Vec::new();
        for grid in grids_of_sheets(parser, &sheets) {
            let result = grid.and_then(|grid| self.make_board(grid));
            results.push(result.map_err(|error| error.in_input(name)));
        }
        results
    }

    fn make_board(self, TileGrid { line, tiles }: TileGrid) -> Result<FoundBoard, LineError> {
        match Board::new(tiles, self.goal) {
            Ok(board) => Ok(FoundBoard { line, board }),
            Err(cause) => Err(LineError { line, cause }),
        }
    }
}

fn grids_of_sheets(parser: GridParser, sheets: &[Sheet]) -> Vec<Result<TileGrid, LineError>> {
    // Rows that make one board together are one board, whatever stands between them.
    let all_rows = sheets.iter().flat_map(|sheet| sheet.rows.clone()).collect();
    if let Ok(grid) = parser.parse(&sheet_of(all_rows)) {
        return vec![Ok(grid)];
    }
    sheets.iter().flat_map(|sheet| grids_of_sheet(parser, sheet)).collect()
}

/// Reads a table as one board, or else as a board in each row, perhaps under a row with their number.
fn grids_of_sheet(parser: GridParser, sheet: &Sheet) -> Vec<Result<TileGrid, LineError>> {
    let whole = parser.parse(sheet);
    if whole.is_ok() {
        return vec![whole];
    }
    let parse_row = |row: &Row| parser.parse(&sheet_of(vec![row.clone()]));
    let mut rows: Vec<&Row> = sheet.rows.iter().filter(|row| is_filled(row)).collect();
    if let Some(first) = rows.first()
        && first.cells.concat().len() <= MAX_COUNT_LENGTH
        && parse_row(first).is_err()
    {
        rows.remove(0);
    }
    let [first, second, ..] = rows[..] else { return vec![whole] };
    let is_too_wide_for_one_board = first.cells.len() > MAX_SIDE;
    if is_too_wide_for_one_board || (parse_row(first).is_ok() && parse_row(second).is_ok()) {
        rows.into_iter().map(parse_row).collect()
    } else {
        vec![whole]
    }
}

fn sheet_of(rows: Vec<Row>) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.rows = rows;
    sheet
}
