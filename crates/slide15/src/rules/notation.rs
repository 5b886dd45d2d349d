//! Boards and moves as text.
//!
//! A saved game holds a board as `8 2 0/4 6 1/3 7 5`, followed by `fewest 24` if it has a target.
//! The many other ways in which people write boards are parsed in `reading`.

use std::fmt::{self, Display};
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use grid_core::{Dir, Grid, Size, excerpt};

use super::board::{BLANK, Board};
use super::goal::Goal;
use super::moves::Move;

/// The text between the tiles and the target, in a game for the fewest moves.
const TARGET_PREFIX: &str = " fewest ";

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((tiles, target)) = text.split_once(TARGET_PREFIX) else {
            return Self::new(parse_grid(text)?, Goal::Last);
        };
        let mut board = Self::new(parse_grid(tiles)?, Goal::Last)?;
        board.target = Some(parse_target(target)?);
        Ok(board)
    }
}

/// Parses rows that are joined by `/`. A single row is taken to be the whole of a square board.
fn parse_grid(text: &str) -> Result<Grid<u8>> {
    let mut rows = Vec::new();
    for row in text.split('/') {
        rows.push(parse_row(row)?);
    }
    let width = rows[0].len();
    ensure!(rows.iter().all(|row| row.len() == width), "the rows are not of one length");
    let size = if rows.len() > 1 {
        Size::new(width, rows.len())
    } else {
        Size::new(width.isqrt(), width.isqrt())
    };
    Grid::from_cells(size, rows.concat()).context("the tiles do not fill a square")
}

fn parse_row(text: &str) -> Result<Vec<u8>> {
    text.split(is_separator).filter(|word| !word.is_empty()).map(parse_tile).collect()
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;\"'[]()|".contains(letter)
}

fn parse_tile(word: &str) -> Result<u8> {
    if word == "*" || word == "_" {
        return Ok(BLANK);
    }
    match word.parse() {
        Ok(tile) => Ok(tile),
        Err(_) => bail!("{} is not a tile", excerpt(word)),
    }
}

fn parse_target(text: &str) -> Result<usize> {
    text.trim().parse().with_context(|| format!("{} is not a count", excerpt(text)))
}

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (pos, tile) in self.tiles.iter() {
            if pos.x > 0 {
                f.write_str(" ")?;
            } else if pos.y > 0 {
                f.write_str("/")?;
            }
            write!(f, "{tile}")?;
        }
        if let Some(target) = self.target {
            write!(f, "{TARGET_PREFIX}{target}")?;
        }
        Ok(())
    }
}

/// Writes moves as speed-solvers do, with a count after a repeated letter, as in `R2U2LD`.
pub(crate) fn format_moves(moves: &[Move]) -> String {
    let mut text = String::new();
    for run in moves.chunk_by(Move::eq) {
        text += &run[0].to_string();
        if run.len() > 1 {
            text += &run.len().to_string();
        }
    }
    text
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.0 {
            Dir::Up => "U",
            Dir::Down => "D",
            Dir::Left => "L",
            Dir::Right => "R",
        };
        f.write_str(letter)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let dir = match text {
            "U" | "u" => Dir::Up,
            "D" | "d" => Dir::Down,
            "L" | "l" => Dir::Left,
            "R" | "r" => Dir::Right,
            _ => {
                bail!("{} is not a move: write U, D, L or R, the way the tile goes", excerpt(text))
            }
        };
        Ok(Self(dir))
    }
}
