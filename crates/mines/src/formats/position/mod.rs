//! Positions as text: what a player sees, and the number of mines.
//!
//! `reader` finds each position's size, mine count and rows in the input. `builder` then decides
//! what the signs in those rows mean.

mod builder;
mod reader;

use anyhow::{Error, anyhow};
use grid_core::{Grid, Journal, Outcome, Pos, Rules};

use crate::rules::Game;
use crate::solver::{Contradiction, Position};
pub(crate) use reader::PositionReader;

/// A position that the user gave, with its flags and with the line numbers that errors need.
pub(crate) struct InputPosition {
    pub(crate) position: Position,
    /// The flagged tiles. `position` has them as covered, since a flag can be wrong.
    pub(crate) flags: Vec<Pos>,
    /// The number of the line on which the position begins.
    first_line: usize,
    /// The number of the line that each row is on.
    row_lines: Vec<usize>,
}

impl InputPosition {
    /// Returns how `game` stands, or if it is lost, how it stood before the last move.
    pub(crate) fn of_game(game: &Journal<Game>) -> Self {
        let mut moves = game.line();
        if game.state().outcome() == Outcome::Lost
            && let Some((_fatal_move, earlier_moves)) = moves.split_last()
        {
            moves = earlier_moves;
        }
        let mut state = game.start().clone();
        for step in moves {
            state.play(step);
        }
        Self {
            position: state.position(),
            flags: state.flags(),
            first_line: 1,
            row_lines: vec![1; state.size().height],
        }
    }

    /// Writes the position in our own notation.
    pub(crate) fn to_text(&self) -> String {
        let Position { numbers, mines } = &self.position;
        let mut letters = Grid::from_fn(numbers.size(), |pos| match numbers[pos] {
            Some(number) => char::from(b'0' + number),
            None => '.',
        });
        for &flag in &self.flags {
            letters[flag] = 'F';
        }
        let mut text = format!("{} {mines}\n", numbers.size());
        for row in letters.rows() {
            text.extend(row);
            text.push('\n');
        }
        text
    }

    /// Makes the error that says which number or count cannot be met, and on which line it is.
    pub(crate) fn contradiction_error(&self, file: &str, contradiction: Contradiction) -> Error {
        let (line, what) = match contradiction {
            Contradiction::Number(pos) => {
                let number = self.position.numbers[pos].unwrap_or_default();
                (self.row_lines[pos.y], format!("the {number} at {pos}"))
            }
            Contradiction::MineCount => {
                (self.first_line, format!("the mine count of {}", self.position.mines))
            }
        };
        anyhow!("{file}, line {line}: this position contradicts itself: {what} cannot be met")
    }
}
