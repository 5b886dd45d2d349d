//! One stage, and the shortest way through it.

use std::ops::Range;

use grid_core::{Pos, Rules, Size};

use super::search::{self, Cells};
use crate::rules::{Board, Move};

/// The top row or the left column of what is still to be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row,
    Column,
}

impl Line {
    /// The lines that can be solved next from `corner` on, the usual one first. Two rows can only
    /// be solved by columns, and a 2×2 by neither.
    pub(super) fn choices(size: Size, corner: Pos) -> &'static [Self] {
        match (size.width - corner.x, size.height - corner.y) {
            (2, 2) => &[],
            (2, _) => &[Self::Row],
            (_, 2) => &[Self::Column],
            (width, height) if height >= width => &[Self::Row, Self::Column],
            _ => &[Self::Column, Self::Row],
        }
    }

    /// Its tiles, a stage at a time. The last would be locked out by the one before it, so those
    /// two go together.
    pub(super) fn parts(self, size: Size, corner: Pos) -> Vec<Vec<u8>> {
        let (along, at): (Range<usize>, fn(Pos, usize) -> Pos) = match self {
            Self::Row => (corner.x..size.width, |corner, x| Pos::new(x, corner.y)),
            Self::Column => (corner.y..size.height, |corner, y| Pos::new(corner.x, y)),
        };
        let tiles: Vec<u8> = along.map(|n| size.index(at(corner, n)) as u8 + 1).collect();
        let (singles, pair) = tiles.split_at(tiles.len() - 2);
        singles.chunks(1).chain([pair]).map(Vec::from).collect()
    }

    /// The corner of what is left once it is solved.
    pub(crate) fn rest(self, Pos { x, y }: Pos) -> Pos {
        if self == Self::Row { Pos::new(x, y + 1) } else { Pos::new(x + 1, y) }
    }
}

/// What a stage asks of the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trick {
    Single,
    /// The last two of a line.
    Pair(Line),
    LastThree,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub(crate) tiles: Vec<u8>,
    pub(crate) trick: Trick,
    /// The tiles of the stages before it.
    pub(crate) placed: Vec<u8>,
}

impl Stage {
    /// Adds a stage for each of the `parts` of a `line` that `course` does not have yet.
    pub(super) fn append(course: &mut Vec<Self>, parts: Vec<Vec<u8>>, line: Line) {
        for tiles in parts {
            let placed =
                course.last().map_or(Vec::new(), |it| [&it.placed[..], &it.tiles].concat());
            if !placed.contains(&tiles[0]) {
                let trick = [Trick::Single, Trick::Pair(line), Trick::LastThree][tiles.len() - 1];
                course.push(Self { tiles, trick, placed });
            }
        }
    }

    /// Whether its tiles are home, and all those before them.
    pub(crate) fn is_done(&self, board: &Board) -> bool {
        self.tiles.iter().chain(&self.placed).all(|&tile| board.is_home(tile))
    }

    /// Plays the first of `moves` until it is done or they run out, and takes those off.
    pub(crate) fn play_through<'a>(&self, board: &mut Board, moves: &mut &'a [Move]) -> &'a [Move] {
        let count =
            moves.iter().take_while(|step| !self.is_done(board) && board.play(step)).count();
        moves.split_off(..count).unwrap_or_default()
    }

    /// The fewest moves that bring its tiles home and move no placed tile, which must be at home.
    pub(crate) fn way(&self, board: &Board) -> Vec<Move> {
        let size = board.size();
        let home = |tile: u8| size.index(board.home(tile));
        let without = |cells: Cells, &tile: &u8| cells & !(1 << home(tile));
        let free = self.placed.iter().fold((1 << size.area()) - 1, without);
        // The last three are home when two of them and the blank are, so two are always enough.
        let two = [self.tiles[0], self.tiles[self.tiles.len() - 1]];
        let start = (two.map(|tile| size.index(board.place(tile))), size.index(board.blank()));
        search::shortest(size, free, start, (two.map(home), self.tiles.iter().fold(free, without)))
    }
}
