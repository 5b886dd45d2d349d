//! Boards and moves as text.

use std::fmt::{self, Display};
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use grid_core::{Dir, Grid, Size, excerpt};

use super::board::{BLANK, Board, Move};
use super::goal::Goal;

/// What follows the tiles in a game for the fewest moves, before the target.
const TARGET: &str = " fewest ";

/// A board as a saved game holds it. Those that people write go through `reading`.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (text, target) = text.split_once(TARGET).map_or((text, None), |(a, b)| (a, Some(b)));
        let count = |word: &str| {
            word.trim().parse().with_context(|| format!("{} is not a count", excerpt(word)))
        };
        let tile = |word: &str| match word {
            "*" | "_" => Ok(BLANK),
            _ => word.parse().ok().with_context(|| format!("{} is not a tile", excerpt(word))),
        };
        let is_gap = |letter: char| letter.is_whitespace() || ",;\"'[]()|".contains(letter);
        let row = |row: &str| row.split(is_gap).filter(|word| !word.is_empty()).map(tile).collect();
        let rows: Vec<Vec<u8>> = text.split('/').map(row).collect::<Result<_>>()?;
        let (width, cells) = (rows[0].len(), rows.concat());
        ensure!(rows.iter().all(|row| row.len() == width), "the rows are not of one length");
        let size = if rows.len() > 1 {
            Size::new(width, rows.len())
        } else {
            Size::new(width.isqrt(), width.isqrt())
        };
        let tiles = Grid::from_cells(size, cells).context("the tiles do not fill a square")?;
        let mut board = Self::new(tiles, Goal::Last)?;
        board.target = target.map(count).transpose()?;
        Ok(board)
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (pos, tile) in self.tiles.iter() {
            match (pos.x, pos.y) {
                (0, 0) => write!(f, "{tile}")?,
                (0, _) => write!(f, "/{tile}")?,
                _ => write!(f, " {tile}")?,
            }
        }
        self.target.map_or(Ok(()), |target| write!(f, "{TARGET}{target}"))
    }
}

/// Moves as speed-solvers write them, such as `R2U2LD`.
pub(crate) fn spell(moves: &[Move]) -> String {
    let run = |run: &[Move]| match run.len() {
        1 => run[0].to_string(),
        count => format!("{}{count}", run[0]),
    };
    moves.chunk_by(Move::eq).map(run).collect()
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Dir::Up => "U",
            Dir::Down => "D",
            Dir::Left => "L",
            Dir::Right => "R",
        })
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self(match text {
            "U" | "u" => Dir::Up,
            "D" | "d" => Dir::Down,
            "L" | "l" => Dir::Left,
            "R" | "r" => Dir::Right,
            _ => {
                bail!("{} is not a move: write U, D, L or R, the way the tile goes", excerpt(text))
            }
        }))
    }
}
