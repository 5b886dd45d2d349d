//! Where the mines are, and what follows from that alone.

use anyhow::Result;
use grid_core::{Grid, Pos, Size};

use super::Setup;

/// Every tile's number, or `None` for a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    numbers: Grid<Option<u8>>,
    mines: usize,
}

/// A field, and the safe tile that starts open if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub(crate) field: Field,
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

impl Field {
    /// The field with a mine wherever `mines` is true, if that can be played.
    pub(crate) fn new(mines: &Grid<bool>) -> Result<Self> {
        let places = mines.iter().filter(|&(_, &mine)| mine).map(|(pos, _)| pos);
        let field = Self::with_mines(mines.size(), places);
        Setup::new(mines.size(), field.mines)?;
        Ok(field)
    }

    /// `places` are all different, and inside `size`.
    pub(crate) fn with_mines(size: Size, places: impl IntoIterator<Item = Pos>) -> Self {
        let mut field = Self { numbers: Grid::filled(size, Some(0)), mines: 0 };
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

    pub(crate) fn workload(&self) -> Workload {
        self.workload_done(|_| true)
    }

    /// The part of the workload that is done when these tiles are open.
    pub(crate) fn workload_done(&self, is_open: impl Fn(Pos) -> bool) -> Workload {
        let size = self.numbers.size();
        let (mut reached, mut done) = (Grid::filled(size, false), Workload::default());
        for pos in size.positions() {
            if self.number(pos) == Some(0) && !reached[pos] {
                let mut is_done = true;
                self.spread(pos, |near| {
                    is_done &= self.number(near) != Some(0) || is_open(near);
                    !std::mem::replace(&mut reached[near], true)
                });
                done.openings += usize::from(is_done);
            }
        }
        let apart = size.positions().filter(|&pos| !reached[pos] && !self.is_mine(pos));
        Workload { bbbv: done.openings + apart.filter(|&pos| is_open(pos)).count(), ..done }
    }
}
