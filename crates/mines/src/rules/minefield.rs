//! Where the mines are, and what follows from that alone: the numbers, the openings and the 3BV.
//!
//! An opening is found by a flood fill, which starts at an empty tile and goes on from every empty
//! tile that it reaches. The 3BV of a field is the fewest clicks that clear it without chords: one
//! for each opening, and one for each safe tile that is in no opening. `docs/mines-figures.md`
//! defines both.

use std::sync::OnceLock;

use anyhow::Result;
use grid_core::{Grid, Pos, Size};

use super::FieldSpec;

/// The mines of a game, with no record of what the player has done.
#[derive(Clone, Debug)]
pub(crate) struct Minefield {
    /// Every tile's number, or `None` for a mine.
    numbers: Grid<Option<u8>>,
    mines: usize,
    /// Cached, because a saved game may open a huge opening and take it back thousands of times.
    openings: OnceLock<Openings>,
}

/// What a board file holds: a minefield, and the safe tile that starts open if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) field: Minefield,
    pub(crate) start: Option<Pos>,
}

/// The figures that say how much work a field takes to clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FieldStats {
    /// The 3BV, which is the fewest clicks that clear the field without chords.
    pub(crate) bbbv: usize,
    /// The number of openings.
    pub(crate) openings: usize,
}

#[derive(Clone, Debug)]
struct Openings {
    /// Each opening's empty tiles and the numbers around them, as indices in reading order.
    tiles: Vec<Vec<usize>>,
    /// The opening that each tile is in. A number can be in several, and then this is the last.
    opening_of: Grid<Option<usize>>,
}

impl Minefield {
    /// Makes the field with a mine wherever `is_mine` is true. Fails if it cannot be played.
    pub(crate) fn new(is_mine: &Grid<bool>) -> Result<Self> {
        let size = is_mine.size();
        let mines = is_mine.iter().filter(|&(_, &is_mine)| is_mine).map(|(pos, _)| pos);
        let field = Self::with_mines(size, mines);
        FieldSpec::new(size, field.mines)?;
        Ok(field)
    }

    /// Makes a field without checking it. The mines must all be different, and inside `size`.
    pub(crate) fn with_mines(size: Size, mines: impl IntoIterator<Item = Pos>) -> Self {
        let mut numbers = Grid::filled(size, Some(0));
        let mut mine_count = 0;
        for mine in mines {
            numbers[mine] = None;
            mine_count += 1;
            for neighbour in size.neighbours(mine) {
                if let Some(number) = &mut numbers[neighbour] {
                    *number += 1;
                }
            }
        }
        Self { numbers, mines: mine_count, openings: OnceLock::new() }
    }

    pub(crate) fn spec(&self) -> FieldSpec {
        FieldSpec { size: self.size(), mines: self.mines }
    }

    pub(crate) fn size(&self) -> Size {
        self.numbers.size()
    }

    /// Returns what the tile shows when it is opened, or `None` for a mine.
    pub(crate) fn number(&self, pos: Pos) -> Option<u8> {
        self.numbers[pos]
    }

    pub(crate) fn is_mine(&self, pos: Pos) -> bool {
        self.numbers[pos].is_none()
    }

    fn is_empty(&self, pos: Pos) -> bool {
        self.numbers[pos] == Some(0)
    }

    /// Lists the mines in reading order.
    pub(crate) fn mine_positions(&self) -> impl Iterator<Item = Pos> {
        self.size().positions().filter(|&pos| self.is_mine(pos))
    }

    /// Calls `visit` on `start`, and then on the neighbours of each empty tile for which it returns
    /// true. A tile can be reached again, and `visit` must then return false.
    pub(crate) fn flood_fill(&self, start: Pos, mut visit: impl FnMut(Pos) -> bool) {
        let mut stack = Vec::new();
        if visit(start) && self.is_empty(start) {
            stack.push(start);
        }
        while let Some(pos) = stack.pop() {
            for neighbour in self.size().neighbours(pos) {
                if visit(neighbour) && self.is_empty(neighbour) {
                    stack.push(neighbour);
                }
            }
        }
    }

    /// Returns the tiles that open with `pos`, as indices in reading order, if `pos` is empty.
    pub(super) fn opening_at(&self, pos: Pos) -> Option<&[usize]> {
        if !self.is_empty(pos) {
            return None;
        }
        let openings = self.openings();
        let opening = openings.opening_of[pos]?;
        Some(&openings.tiles[opening])
    }

    fn openings(&self) -> &Openings {
        self.openings.get_or_init(|| self.find_openings())
    }

    fn find_openings(&self) -> Openings {
        let size = self.size();
        let mut openings = Openings { tiles: Vec::new(), opening_of: Grid::filled(size, None) };
        for start in size.positions() {
            if !self.is_empty(start) || openings.opening_of[start].is_some() {
                continue;
            }
            let opening = openings.tiles.len();
            let mut tiles = Vec::new();
            self.flood_fill(start, |pos| {
                if openings.opening_of[pos] == Some(opening) {
                    return false;
                }
                openings.opening_of[pos] = Some(opening);
                tiles.push(size.index(pos));
                true
            });
            openings.tiles.push(tiles);
        }
        openings
    }

    pub(crate) fn stats(&self) -> FieldStats {
        FieldStats { bbbv: self.cleared_bbbv(|_| true), openings: self.openings().tiles.len() }
    }

    /// Returns how much of the 3BV is cleared. An opening counts once all its empty tiles are open.
    pub(super) fn cleared_bbbv(&self, is_open: impl Fn(Pos) -> bool) -> usize {
        let size = self.size();
        let openings = self.openings();
        let mut cleared = 0;
        for tiles in &openings.tiles {
            let mut empty_tiles = tiles.iter().filter(|&&i| self.numbers.cells()[i] == Some(0));
            if empty_tiles.all(|&index| is_open(size.pos(index))) {
                cleared += 1;
            }
        }
        for pos in size.positions() {
            let needs_own_click = openings.opening_of[pos].is_none() && !self.is_mine(pos);
            if needs_own_click && is_open(pos) {
                cleared += 1;
            }
        }
        cleared
    }
}

/// Two fields with the same mines are equal, whether or not their openings are cached.
impl PartialEq for Minefield {
    fn eq(&self, other: &Self) -> bool {
        self.numbers == other.numbers
    }
}

impl Eq for Minefield {}
