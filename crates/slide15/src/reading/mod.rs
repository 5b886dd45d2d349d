//! Reads boards in the many forms in which people write them.
//!
//! This file finds where each board starts and ends in the input. A line of moves goes to `scramble`.
//! Anything else is split into tables of cells by `grid_core`, and then `tables` finds the boards in
//! those, `grid` turns the cells of one board into tiles, and `cell` reads one cell.

mod cell;
mod goal_title;
mod grid;
mod scramble;
mod tables;
#[cfg(test)]
mod tests;
mod tidy;

use std::cell::Cell;

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use grid_core::{Line, Row, Size, Source};

use crate::rules::{Board, Goal, MAX_SIDE};
use goal_title::{StartAndGoal, is_goal_title};

/// Error messages end with this advice.
const HOW_TO_WRITE: &str =
    "write the rows joined by /, with 0 for the blank, as in '8 2 0/4 6 1/3 7 5'";

/// One board takes fewer lines than this, even with one cell on each line.
const MAX_LINES_OF_ONE_BOARD: usize = 200;

/// Boards of several lines are read all at once, so the text that holds them has this limit.
const MAX_MIB: usize = 1;
const MAX_BYTES: usize = MAX_MIB << 20;

pub(crate) struct FoundBoard {
    /// The number of the line that the board starts on.
    pub(crate) line: usize,
    pub(crate) board: Board,
}

/// Takes each board or error as it is read, and returns false to stop the reading.
type Consumer<'a> = dyn FnMut(Result<FoundBoard>) -> bool + 'a;

/// Reads boards, with what the flags say about them.
#[derive(Clone, Copy, Default)]
pub(crate) struct Reader {
    /// The size of a board that is given as moves, or as a list without rows.
    pub(crate) size: Option<Size>,
    pub(crate) goal: Goal,
}

impl Reader {
    /// Reads the board in `source`, and fails if there is not exactly one.
    pub(crate) fn read_one(self, source: &Source) -> Result<Board> {
        let mut results = Vec::new();
        self.read_all(source, &mut |result| {
            results.push(result);
            results.len() < 2
        });
        let boards: Vec<FoundBoard> = results.into_iter().collect::<Result<_>>()?;
        match &boards[..] {
            [] => Err(no_board_error(source.name())),
            [only] => Ok(only.board.clone()),
            [_, second, ..] => {
                bail!("{}, line {}: a second board: give only one", source.name(), second.line)
            }
        }
    }

    /// Passes each board in `source` to `consume`, and stops after the first error. It is an error
    /// if there is no board.
    pub(crate) fn read_all(self, source: &Source, consume: &mut Consumer) {
        // The first row of a board may look like a smaller board, so the whole text is tried first.
        if let Some(found) = self.read_as_one_board(source) {
            consume(Ok(found));
            return;
        }
        if let Some(error) = self.find_start_and_goal(source) {
            consume(Err(error));
            return;
        }
        let count = self.read_lines(source.name(), source.lines().with_comments(), consume);
        if count == 0 {
            consume(Err(no_board_error(source.name())));
        }
    }

    /// Returns the board in `source`, if all its text together is exactly one good board.
    fn read_as_one_board(self, source: &Source) -> Option<FoundBoard> {
        let lines = source.lines().with_comments().take(MAX_LINES_OF_ONE_BOARD);
        let lines: Vec<Line> = lines.collect::<Result<_>>().ok()?;
        if lines.len() == MAX_LINES_OF_ONE_BOARD {
            return None;
        }
        let mut results = self.read_tables(source.name(), &lines);
        if results.len() == 1 { results.remove(0).ok() } else { None }
    }

    /// Returns an error if `source` holds a start and a goal. This is asked before any board is
    /// passed on, because the start may be a whole board on one line.
    fn find_start_and_goal(self, source: &Source) -> Option<Error> {
        let lines = source.lines().take(MAX_LINES_OF_ONE_BOARD);
        let mut last_error = None;
        self.read_lines(source.name(), lines, &mut |result| {
            last_error = result.err();
            true
        });
        last_error.filter(|error| error.is::<StartAndGoal>())
    }

    /// Passes each board in `lines` to `consume`, and stops after the first error. Returns how many
    /// results it passed on. Error messages call the input `name`.
    ///
    /// A board on one line is passed on at once, so that a pipe gets its answer without more input.
    /// From the first board that takes several lines, the rest of the input is read in one go.
    pub(crate) fn read_lines(
        self,
        name: &str,
        lines: impl Iterator<Item = Result<Line>>,
        consume: &mut Consumer,
    ) -> usize {
        let mut count = 0;
        let mut has_text = false;
        let goal_title_line = Cell::new(None);
        let mut lines = lines.inspect(|line| {
            if let Ok(line) = line
                && is_goal_title(&line.text)
            {
                goal_title_line.set(Some(line.number));
            }
        });
        while let Some(line) = lines.next() {
            if let Ok(line) = &line {
                has_text |= !line.text.trim_start().starts_with('#');
            }
            let results = line.and_then(|line| self.read_from(name, line, &mut lines));
            let mut results = results.unwrap_or_else(|error| vec![Err(error)]);
            if let Some(title_line) = goal_title_line.get()
                && count + results.len() > 1
            {
                let error = StartAndGoal { input_name: name.to_owned(), title_line };
                results = vec![Err(error.into())];
            }
            for result in results {
                count += 1;
                let is_error = result.is_err();
                let wants_more = consume(result);
                if is_error || !wants_more {
                    return count;
                }
            }
        }
        if count == 0 && has_text {
            consume(Err(no_board_error(name)));
            return 1;
        }
        count
    }

    /// Reads the boards on the line `first` if it stands alone, and otherwise those on all the lines.
    fn read_from(
        self,
        name: &str,
        first: Line,
        rest: &mut dyn Iterator<Item = Result<Line>>,
    ) -> Result<Vec<Result<FoundBoard>>> {
        if let Some(results) = self.read_single_line(name, &first) {
            return Ok(results);
        }
        let mut lines = Vec::new();
        let mut bytes = 0;
        for line in std::iter::once(Ok(first)).chain(rest) {
            let line = line?;
            bytes += line.text.len() + "\n".len();
            ensure!(
                bytes <= MAX_BYTES,
                "{name}, line {}: too large: boards of several lines may take {MAX_MIB} MiB",
                line.number
            );
            lines.push(line);
        }
        Ok(self.read_tables(name, &lines))
    }

    /// Reads the boards on `line`. Returns `None` if what it means depends on the lines after it.
    fn read_single_line(self, name: &str, line: &Line) -> Option<Vec<Result<FoundBoard>>> {
        let text = line.text.trim();
        if let Some(runs) = scramble::parse(text) {
            let result = scramble::play(&runs, self.size, self.goal)
                .map(|board| FoundBoard { line: line.number, board })
                .with_context(|| format!("{name}, line {}", line.number));
            return Some(vec![result]);
        }
        let has_open_bracket =
            text.matches(['[', '{', '(']).count() > text.matches([']', '}', ')']).count();
        if has_open_bracket || text.ends_with('/') {
            return None;
        }
        let results = self.read_tables(name, std::slice::from_ref(line));
        if may_be_first_row(line, &results) { None } else { Some(results) }
    }
}

/// Returns true if `line`, which by itself reads as `results`, may be the top of a larger board.
fn may_be_first_row(line: &Line, results: &[Result<FoundBoard>]) -> bool {
    let rows = Row::split(line);
    let cells: Vec<&String> =
        rows.iter().flat_map(|row| &row.cells).filter(|cell| !cell.is_empty()).collect();
    match results {
        // `1 2 3 0` may be the top of a 4×4, and `1 2 3 4 5 6 7 8 9` may be the top of a 9×9.
        [Ok(found)] if rows.len() == 1 && cells.len() <= MAX_SIDE => {
            let has_only_tiles =
                cells.iter().all(|cell| cell.parse().is_ok_and(|tile: u8| tile > 0));
            found.board.size() == Size::new(2, 2) || has_only_tiles
        }
        [Err(_)] => {
            let has_several_rows = line.text.contains('/') && rows.len() > 1;
            // A row may have a label as well as its tiles.
            let is_too_long_for_a_row = cells.len() > MAX_SIDE + 1;
            !has_several_rows && !is_too_long_for_a_row
        }
        // `# 1 2` is a comment by itself, but above other rows its `#` is the blank.
        [] => cells.len() > 2 && cells.len() <= MAX_SIDE && tidy::is_hash_and_numbers(line),
        _ => false,
    }
}

fn no_board_error(name: &str) -> Error {
    anyhow!("{name}: there is no board: {HOW_TO_WRITE}")
}
