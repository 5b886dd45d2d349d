//! Where the mines are, and what follows from that alone.

use std::sync::OnceLock;

use anyhow::Result;
use grid_core::{Grid, Pos, Size};

use super::Setup;

/// Every tile's number, or `None` for a mine.
#[derive(Clone, Debug)]
pub(crate) struct Minefield {
    numbers: Grid<Option<u8>>,
    mines: usize,
    /// Traced once, since a saved game may open a huge one and take it back thousands of times.
    openings: OnceLock<Openings>,
}

impl PartialEq for Minefield {
    fn eq(&self, other: &Self) -> bool {
        self.numbers == other.numbers
    }
}

impl Eq for Minefield {}

#[derive(Clone, Debug)]
struct Openings {
    /// The empty tiles of each, and the numbers around them, by their places in reading order.
    tiles: Vec<Vec<usize>>,
    /// The last of them that uncovers each tile. For an empty tile that is the only one.
    of_tile: Grid<Option<usize>>,
}

/// A field, and the safe tile that starts open if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) field: Minefield,
    pub(crate) start: Option<Pos>,
}

/// How much work a field is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Workload {
    /// 3BV: the fewest clicks that clear it without chords.
    pub(crate) bbbv: usize,
    /// The connected regions of empty tiles.
    pub(crate) openings: usize,
}

impl Minefield {
    /// The field with a mine wherever `mines` is true, if that can be played.
    pub(crate) fn new(mines: &Grid<bool>) -> Result<Self> {
        let places = mines.iter().filter(|&(_, &mine)| mine).map(|(pos, _)| pos);
        let field = Self::with_mines(mines.size(), places);
        Setup::new(mines.size(), field.mines)?;
        Ok(field)
    }

    /// `places` are all different, and inside `size`.
    pub(crate) fn with_mines(size: Size, places: impl IntoIterator<Item = Pos>) -> Self {
        let mut field =
            Self { numbers: Grid::filled(size, Some(0)), mines: 0, openings: OnceLock::new() };
        for pos in places {
            field.numbers[pos] = None;
            field.mines += 1;
            for near in size.neighbours(pos) {
                field.numbers[near] = field.numbers[near].map(|number| number + 1);
            }
        }
        field
    }

    pub(crate) fn setup(&self) -> Setup {
        Setup { size: self.numbers.size(), mines: self.mines }
    }

    /// What the tile shows when opened, or `None` for a mine.
    pub(crate) fn number(&self, pos: Pos) -> Option<u8> {
        self.numbers[pos]
    }

    pub(crate) fn is_mine(&self, pos: Pos) -> bool {
        self.numbers[pos].is_none()
    }

    /// Offers `from` to `enter`, and spreads outward from each empty tile that it accepts.
    pub(crate) fn spread(&self, from: Pos, mut enter: impl FnMut(Pos) -> bool) {
        let mut enter = |pos: &Pos| enter(*pos) && self.number(*pos) == Some(0);
        let mut empty: Vec<Pos> = Some(from).filter(&mut enter).into_iter().collect();
        while let Some(pos) = empty.pop() {
            empty.extend(self.numbers.size().neighbours(pos).filter(&mut enter));
        }
    }

    fn openings(&self) -> &Openings {
        self.openings.get_or_init(|| {
            let size = self.numbers.size();
            let (mut tiles, mut of_tile) = (Vec::new(), Grid::filled(size, None));
            for pos in size.positions() {
                if self.number(pos) == Some(0) && of_tile[pos].is_none() {
                    let (name, mut own) = (Some(tiles.len()), Vec::new());
                    self.spread(pos, |near| {
                        let is_new = std::mem::replace(&mut of_tile[near], name) != name;
                        own.extend(is_new.then_some(size.index(near)));
                        is_new
                    });
                    tiles.push(own);
                }
            }
            Openings { tiles, of_tile }
        })
    }

    /// The tiles that open with an empty one, by their places in reading order.
    pub(super) fn opening(&self, pos: Pos) -> Option<&[usize]> {
        let Openings { tiles, of_tile } = (self.number(pos) == Some(0)).then(|| self.openings())?;
        Some(&tiles[of_tile[pos]?])
    }

    pub(crate) fn workload(&self) -> Workload {
        self.workload_done(|_| true)
    }

    /// The part of the workload that is done when these tiles are open.
    pub(crate) fn workload_done(&self, is_open: impl Fn(Pos) -> bool) -> Workload {
        let (size, Openings { tiles, of_tile }) = (self.numbers.size(), self.openings());
        let is_done =
            |&tile: &usize| self.numbers.cells()[tile] != Some(0) || is_open(size.pos(tile));
        let openings = tiles.iter().filter(|own| own.iter().all(is_done)).count();
        let apart = size.positions().filter(|&pos| of_tile[pos].is_none() && !self.is_mine(pos));
        Workload { bbbv: openings + apart.filter(|&pos| is_open(pos)).count(), openings }
    }
}
