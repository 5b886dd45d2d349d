//! Boards, however people write them.

mod draft;
mod scramble;
#[cfg(test)]
mod tests;

use std::iter::once;

use anyhow::{Context, Result, anyhow, bail, ensure};
use grid_core::{Line, Row, Sheet, Size, Source};

use crate::rules::{Board, Goal, LONGEST_SIDE};
use draft::{Draft, FORM, Fault, is_cell};

/// A board, and the line that it starts on.
pub(crate) type Found = Result<(usize, Board)>;

/// What the flags say of the boards to be read.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reader {
    /// The size of a scramble, or of a list that has no rows.
    pub(crate) size: Option<Size>,
    pub(crate) goal: Goal,
}

impl Reader {
    /// The only board in `source`.
    pub(crate) fn one(self, source: &Source) -> Result<(usize, Board)> {
        let (name, mut found) = (source.name(), Vec::new());
        self.all(source, &mut |board| {
            found.push(board);
            found.len() < 2
        });
        match (found.pop(), found.pop()) {
            (Some(Ok((line, _))), Some(_)) => {
                bail!("{name}, line {line}: a second board: give only one")
            }
            (only, _) => only.unwrap_or_else(|| Err(no_board(name))),
        }
    }

    /// Hands over each board in `source`, until one is bad or `take` returns false.
    pub(crate) fn all(self, source: &Source, take: &mut dyn FnMut(Found) -> bool) {
        /// More lines than one board takes, even with a cell on each.
        const FEW: usize = 200;
        let (name, lines) = (source.name(), || source.lines().with_comments());
        let few = lines().take(FEW).collect::<Result<Vec<_>>>().unwrap_or_default();
        // The first row of a board may look like a smaller one, so the whole is tried first.
        let whole = (few.len() < FEW).then(|| self.tables(name, &few));
        match whole.filter(|found| matches!(found[..], [Ok(_)])).into_iter().flatten().next() {
            Some(board) => _ = take(board),
            None => {
                if self.stream(name, lines(), take) == 0 {
                    take(Err(no_board(name)));
                }
            }
        }
    }

    /// Like [`Reader::all`], and counts them. A line that is a whole board does not wait for the
    /// next, until a board comes that takes several.
    pub(crate) fn stream(
        self,
        name: &str,
        mut lines: impl Iterator<Item = Result<Line>>,
        take: &mut dyn FnMut(Found) -> bool,
    ) -> usize {
        let mut count = 0;
        while let Some(line) = lines.next() {
            let found = match line.map(|line| self.alone(name, &line).ok_or(line)) {
                Ok(Ok(found)) => found,
                Ok(Err(first)) => {
                    let mut bytes = 0;
                    let rest = once(Ok(first)).chain(&mut lines).map(|line| {
                        let line = line?;
                        bytes += line.text.len() + 1;
                        let (number, fits) = (line.number, bytes <= MOST_MIB << 20);
                        ensure!(fits, "{name}, line {number}: too large: boards of several lines may take {MOST_MIB} MiB");
                        Ok(line)
                    });
                    match rest.collect::<Result<Vec<_>>>() {
                        Ok(rest) => self.tables(name, &rest),
                        Err(error) => vec![Err(error)],
                    }
                }
                Err(error) => vec![Err(error)],
            };
            for board in found {
                count += 1;
                if board.is_err() | !take(board) {
                    return count;
                }
            }
        }
        count
    }

    /// What `line` holds, unless that depends on the lines after it.
    fn alone(self, name: &str, line: &Line) -> Option<Vec<Found>> {
        let text = line.text.trim();
        if let Some(board) = scramble::read(text, self.size, self.goal) {
            let board = board.with_context(|| format!("{name}, line {}", line.number));
            return Some(vec![board.map(|board| (line.number, board))]);
        }
        let count = |brackets: [char; 3]| text.matches(brackets).count();
        if count(['[', '{', '(']) > count([']', '}', ')']) || text.ends_with('/') {
            return None;
        }
        let (found, rows) = (self.tables(name, std::slice::from_ref(line)), Row::split(line));
        let cells = || rows.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty());
        // `1 2 3 0` may be the top of a 4×4, and `1 2 3 4 5 6 7 8 9` that of a 9×9.
        let is_whole = match &found[..] {
            [Ok((_, board))] if rows.len() == 1 && cells().count() <= LONGEST_SIDE => {
                let has_blank = cells().any(|cell| !cell.parse().is_ok_and(|tile: u8| tile > 0));
                board.size().area() > 4 && has_blank
            }
            [Err(_)] => text.contains('/') && rows.len() > 1 || cells().count() > LONGEST_SIDE + 1,
            _ => true,
        };
        is_whole.then_some(found)
    }

    /// The boards of all the tables in `lines`.
    fn tables(self, name: &str, lines: &[Line]) -> Vec<Found> {
        let sheets = match Sheet::read(lines.iter().cloned().map(Ok), is_cell) {
            Ok(sheets) => sheets,
            Err(error) => return vec![Err(error.context(name.to_owned()))],
        };
        let draft = |sheet: &Sheet| Draft::of(sheet, self.size, lines);
        // Rows that make one board together are one, whatever stands between them.
        let mut joined = Sheet::default();
        joined.rows = sheets.iter().flat_map(|sheet| sheet.rows.clone()).collect();
        let drafts = match draft(&joined) {
            Ok(whole) => vec![Ok(whole)],
            Err(_) => sheets.iter().flat_map(|sheet| boards_of(sheet, draft)).collect(),
        };
        let finish = |draft: Result<Draft, Fault>| {
            let board = draft.and_then(|Draft { line, tiles }| {
                Ok((line, Board::new(tiles, self.goal).map_err(|cause| Fault(line, cause))?))
            });
            board.map_err(|Fault(line, cause)| cause.context(format!("{name}, line {line}")))
        };
        drafts.into_iter().map(finish).collect()
    }
}

/// The most text that is read as tables of several lines.
const MOST_MIB: usize = 1;

/// A table is one board, or else a board in each row, perhaps under a line with their number.
fn boards_of(
    sheet: &Sheet,
    draft: impl Fn(&Sheet) -> Result<Draft, Fault>,
) -> Vec<Result<Draft, Fault>> {
    let whole = draft(sheet);
    let of_row = |row: &Row| {
        let mut sheet = Sheet::default();
        sheet.rows.push(row.clone());
        draft(&sheet)
    };
    let is_filled = |row: &&Row| row.cells.iter().any(|cell| !cell.is_empty());
    let is_count = |row: &&Row| row.cells.concat().len() <= 3 && of_row(row).is_err();
    let rows: Vec<&Row> = sheet.rows.iter().filter(is_filled).collect();
    let rows = &rows[usize::from(rows.first().is_some_and(is_count))..];
    let first_two = || rows.iter().take(2).filter(|row| of_row(row).is_ok()).count();
    let is_long = rows.first().is_some_and(|row| row.cells.len() > LONGEST_SIDE);
    match whole {
        Err(_) if rows.len() > 1 && (is_long || first_two() == 2) => {
            rows.iter().map(|row| of_row(row)).collect()
        }
        _ => vec![whole],
    }
}

fn no_board(name: &str) -> anyhow::Error {
    anyhow!("{name}: there is no board: {FORM}")
}
