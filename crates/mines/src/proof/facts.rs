//! What a proof is made of: facts of the form "at least so many of these tiles are mines", or safe.
//!
//! Every new fact comes about in one way. A number, or the count, has so many mines and so many
//! safe tiles. If some parts of it hold at least so many of one kind, the rest holds at most the
//! remainder, and so at least so many of the other kind.

use grid_core::{Grid, Pos};

use super::set::Set;
use crate::solver::Position;

/// Exactly `need` mines among `tiles`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source {
    /// The number's tile and its face, or `None` for the count of mines left.
    pub(super) number: Option<(Pos, u8)>,
    pub(super) tiles: Set,
    pub(super) need: usize,
    /// Those of its tiles that earlier steps have settled, which are not among `tiles`.
    pub(super) settled: Set,
}

/// At least `least` of `tiles` are mines, or else safe.
#[derive(Clone, Copy, Debug)]
pub(super) struct Claim {
    pub(super) tiles: Set,
    pub(super) are_mines: bool,
    pub(super) least: usize,
}

/// What one of the earlier facts says of some of its tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Part {
    pub(super) fact: usize,
    pub(super) claim: Claim,
}

#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub(super) claim: Claim,
    pub(super) source: Source,
    /// They lie within the source, and do not overlap.
    pub(super) parts: Vec<Part>,
    /// The facts that it rests on, itself included.
    pub(super) cost: usize,
}

impl Fact {
    /// Whether it takes a step of its own to come from it to `claim`, about some of its tiles.
    pub(super) fn needs_narrowing(&self, claim: Claim) -> bool {
        claim.tiles != self.claim.tiles
            && claim.are_mines
            && !self.claim.settles()
            && !self.parts.is_empty()
    }
}

impl Claim {
    /// What is still sure when the tiles outside `tiles` are taken to be of its kind.
    pub(super) fn within(self, tiles: Set) -> Self {
        let least = self.least.saturating_sub((self.tiles - tiles).len());
        Self { tiles: self.tiles & tiles, least, ..self }
    }

    pub(super) fn settles(self) -> bool {
        self.least == self.tiles.len()
    }
}

impl Source {
    pub(super) fn claim(self, are_mines: bool) -> Claim {
        let least = if are_mines { self.need } else { self.tiles.len().saturating_sub(self.need) };
        Claim { tiles: self.tiles, are_mines, least }
    }

    /// What follows for the rest of it, if `given` holds.
    pub(super) fn rest(self, given: Claim) -> Claim {
        let (tiles, most) = (
            self.tiles - given.tiles,
            self.claim(given.are_mines).least.saturating_sub(given.least),
        );
        Claim { tiles, are_mines: !given.are_mines, least: tiles.len().saturating_sub(most) }
    }

    pub(super) fn settle(&mut self, Claim { tiles, are_mines, .. }: Claim) {
        let own = self.tiles & tiles;
        self.need = self.need.saturating_sub(if are_mines { own.len() } else { 0 });
        (self.tiles, self.settled) = (self.tiles - own, self.settled | own);
    }
}

/// A position as sources over numbered tiles.
pub(super) struct Scene {
    pub(super) tiles: Vec<Pos>,
    pub(super) numbers: Vec<Source>,
    /// It is there if every unknown tile has found a place.
    pub(super) count: Option<Source>,
}

impl Scene {
    /// `mines` are known. Of a position too large for a [`Set`], it has the part around `centre`.
    pub(super) fn new(position: &Position, mines: &[Pos], centre: Pos) -> Self {
        let size = position.numbers.size();
        let mut is_mine = Grid::filled(size, false);
        mines.iter().for_each(|&pos| is_mine[pos] = true);
        let is_unknown = |pos: &Pos| position.numbers[*pos].is_none() && !is_mine[*pos];
        let mut tiles: Vec<Pos> = size.positions().filter(is_unknown).collect();
        let is_whole = tiles.len() <= Set::CAPACITY;
        if !is_whole {
            tiles.retain(|&pos| size.neighbours(pos).any(|near| position.numbers[near].is_some()));
            tiles.sort_by_key(|&pos| super::distance(pos, centre));
            tiles.truncate(Set::CAPACITY);
        }
        let (mut around, mut all) = (Grid::filled(size, Set::default()), Set::default());
        for (tile, &pos) in tiles.iter().enumerate() {
            size.neighbours(pos).for_each(|near| around[near] = around[near] | Set::of(tile));
            all = all | Set::of(tile);
        }
        let number = |(pos, face): (Pos, &Option<u8>)| {
            let (face, tiles) = (face.filter(|_| !around[pos].is_empty())?, around[pos]);
            let need = usize::from(face)
                .checked_sub(size.neighbours(pos).filter(|&near| is_mine[near]).count())?;
            let has_all =
                is_whole || size.neighbours(pos).filter(is_unknown).count() == tiles.len();
            has_all.then_some(Source {
                number: Some((pos, face)),
                tiles,
                need,
                settled: Set::default(),
            })
        };
        let numbers = position.numbers.iter().filter_map(number).collect();
        let need = position.mines.saturating_sub(mines.len());
        let count =
            is_whole.then_some(Source { number: None, tiles: all, need, settled: Set::default() });
        Self { tiles, numbers, count }
    }

    pub(super) fn places(&self, tiles: Set) -> impl Iterator<Item = Pos> {
        tiles.iter().map(|tile| self.tiles[tile])
    }

    pub(super) fn settle(&mut self, claim: Claim) {
        self.numbers.iter_mut().chain(&mut self.count).for_each(|source| source.settle(claim));
        self.numbers.retain(|number| !number.tiles.is_empty());
    }
}
