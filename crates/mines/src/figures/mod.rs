//! What a board asks of a player who knows where its mines are.

mod plan;
mod spending;
mod zini;

use grid_core::{Grid, Pos, Size};

use crate::rules::Minefield;
pub(crate) use plan::Plan;
pub(crate) use spending::Spending;

/// What a tile is, for the counting of clicks.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Mine,
    /// An empty tile, in the opening of this number.
    Blank(usize),
    /// A number beside an opening.
    Border,
    /// A number that no opening uncovers.
    Lone,
}

struct Terrain {
    parts: Grid<Part>,
    openings: usize,
}

impl Terrain {
    fn of(field: &Minefield) -> Self {
        let size = field.setup().size;
        let mut parts =
            Grid::from_fn(size, |pos| if field.is_mine(pos) { Part::Mine } else { Part::Lone });
        let mut openings = 0;
        for pos in size.positions() {
            if field.number(pos) == Some(0) && parts[pos] == Part::Lone {
                field.spread(pos, |near| {
                    let part = if field.number(near) == Some(0) {
                        Part::Blank(openings)
                    } else {
                        Part::Border
                    };
                    std::mem::replace(&mut parts[near], part) == Part::Lone
                });
                openings += 1;
            }
        }
        Self { parts, openings }
    }

    fn size(&self) -> Size {
        self.parts.size()
    }

    fn is_number(&self, pos: Pos) -> bool {
        matches!(self.parts[pos], Part::Border | Part::Lone)
    }

    /// The groups of lone tiles.
    fn islands(&self) -> usize {
        let (mut parts, mut islands) = (self.parts.clone(), 0);
        for start in self.size().positions() {
            islands += usize::from(parts[start] == Part::Lone);
            let mut shore = vec![start];
            while let Some(pos) = shore.pop() {
                if parts[pos] == Part::Lone {
                    parts[pos] = Part::Border;
                    shore.extend(self.size().neighbours(pos));
                }
            }
        }
        islands
    }
}

/// The figures of a board beyond its 3BV.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Difficulty {
    pub(crate) islands: usize,
    pub(crate) zini: usize,
    pub(crate) human_zini: usize,
}

impl Difficulty {
    pub(crate) fn of(field: &Minefield) -> Self {
        let terrain = Terrain::of(field);
        let [zini, human_zini] =
            [false, true].map(|is_human| zini::play(field, &terrain, is_human).clicks);
        Self { islands: terrain.islands(), zini, human_zini }
    }
}
