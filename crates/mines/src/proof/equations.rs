//! A position restated as equations: one for each open number, and one for the mines left.

use grid_core::{Grid, Pos};

use super::claim::Claim;
use super::squared_distance;
use super::tile_set::TileSet;
use crate::solver::Position;

/// An open tile, and the number that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OpenNumber {
    pub(super) pos: Pos,
    pub(super) value: u8,
}

/// States that exactly `mines` of `tiles` are mines.
#[derive(Clone, Copy, Debug)]
pub(super) struct Equation {
    /// The number that says so, or `None` if the count of mines left does.
    pub(super) number: Option<OpenNumber>,
    pub(super) tiles: TileSet,
    pub(super) mines: usize,
    /// The tiles that earlier steps of the proof have settled, and so taken out of `tiles`.
    pub(super) settled: TileSet,
}

impl Equation {
    fn new(number: Option<OpenNumber>, tiles: TileSet, mines: usize) -> Self {
        Self { number, tiles, mines, settled: TileSet::EMPTY }
    }

    /// Returns true for the equation of the mines left on the whole board.
    pub(super) fn is_mine_count(&self) -> bool {
        self.number.is_none()
    }

    /// Returns where the equation's number stands, or `None` for the mine count.
    pub(super) fn pos(&self) -> Option<Pos> {
        self.number.map(|number| number.pos)
    }

    /// Restates the equation as a claim about its mines, or about its safe tiles.
    pub(super) fn claim(self, are_mines: bool) -> Claim {
        let least =
            if are_mines { self.mines } else { self.tiles.len().saturating_sub(self.mines) };
        Claim { tiles: self.tiles, are_mines, least }
    }

    /// Returns what follows for the equation's other tiles, if `given` holds for some of them.
    ///
    /// For example, if four tiles hold 2 mines, and two of them hold at least 1, then the other
    /// two hold at most 1. So at least 1 of those is safe.
    pub(super) fn claim_for_rest(self, given: Claim) -> Claim {
        let rest = self.tiles - given.tiles;
        let total_of_kind = self.claim(given.are_mines).least;
        let most_in_rest = total_of_kind.saturating_sub(given.least);
        let least = rest.len().saturating_sub(most_in_rest);
        Claim { tiles: rest, are_mines: !given.are_mines, least }
    }

    /// Takes the tiles that `claim` settles out of the equation.
    fn settle(&mut self, claim: Claim) {
        let removed = self.tiles & claim.tiles;
        if claim.are_mines {
            self.mines = self.mines.saturating_sub(removed.len());
        }
        self.tiles = self.tiles - removed;
        self.settled = self.settled | removed;
    }
}

/// The equations of a position.
#[derive(Clone)]
pub(super) struct EquationSystem {
    /// The position of each tile, by its index in a [`TileSet`].
    positions: Vec<Pos>,
    /// An equation for each number that touches an unknown tile, in reading order.
    pub(super) numbers: Vec<Equation>,
    /// The equation of the mines left, or `None` if the unknown tiles do not fit in a [`TileSet`].
    pub(super) mine_count: Option<Equation>,
}

impl EquationSystem {
    /// Restates `position`. If it has more unknown tiles than a [`TileSet`] can hold, only the part
    /// around `centre` is kept.
    pub(super) fn new(position: &Position, known_mines: &[Pos], centre: Pos) -> Self {
        let size = position.numbers.size();
        let mut is_mine = Grid::filled(size, false);
        for &pos in known_mines {
            is_mine[pos] = true;
        }
        let is_unknown = |pos: &Pos| position.numbers[*pos].is_none() && !is_mine[*pos];

        let mut positions: Vec<Pos> = size.positions().filter(is_unknown).collect();
        let all_tiles_fit = positions.len() <= TileSet::CAPACITY;
        if !all_tiles_fit {
            keep_nearest_beside_numbers(&mut positions, position, centre);
        }

        let mut all_tiles = TileSet::EMPTY;
        let mut tiles_around = Grid::filled(size, TileSet::EMPTY);
        for (index, &pos) in positions.iter().enumerate() {
            let tile = TileSet::single(index);
            all_tiles = all_tiles | tile;
            for neighbour in size.neighbours(pos) {
                tiles_around[neighbour] = tiles_around[neighbour] | tile;
            }
        }

        let mut numbers = Vec::new();
        for (pos, &value) in position.numbers.iter() {
            let Some(value) = value else { continue };
            let tiles = tiles_around[pos];
            if tiles.is_empty() {
                continue;
            }
            // A number gives no equation if some of its unknown tiles were left out.
            if !all_tiles_fit && size.neighbours(pos).filter(is_unknown).count() != tiles.len() {
                continue;
            }
            let mines_found = size.neighbours(pos).filter(|&near| is_mine[near]).count();
            if let Some(mines) = usize::from(value).checked_sub(mines_found) {
                numbers.push(Equation::new(Some(OpenNumber { pos, value }), tiles, mines));
            }
        }

        let mines_left = position.mines.saturating_sub(known_mines.len());
        let mine_count =
            if all_tiles_fit { Some(Equation::new(None, all_tiles, mines_left)) } else { None };
        Self { positions, numbers, mine_count }
    }

    /// Takes the tiles for which `is_safe` is true out of every equation.
    pub(super) fn settle_as_safe(&mut self, is_safe: impl Fn(Pos) -> bool) {
        let mut tiles = TileSet::EMPTY;
        for (index, &pos) in self.positions.iter().enumerate() {
            if is_safe(pos) {
                tiles = tiles | TileSet::single(index);
            }
        }
        self.settle(Claim { tiles, are_mines: false, least: tiles.len() });
    }

    /// Lists where `tiles` are on the board.
    pub(super) fn positions_of(&self, tiles: TileSet) -> impl Iterator<Item = Pos> {
        tiles.iter().map(|tile| self.positions[tile])
    }

    /// Takes the tiles that `claim` settles out of every equation.
    pub(super) fn settle(&mut self, claim: Claim) {
        for number in &mut self.numbers {
            number.settle(claim);
        }
        self.numbers.retain(|number| !number.tiles.is_empty());
        if let Some(mine_count) = &mut self.mine_count {
            mine_count.settle(claim);
        }
    }
}

/// Cuts `tiles` down to fit a [`TileSet`]. It keeps those that touch a number, nearest first.
fn keep_nearest_beside_numbers(tiles: &mut Vec<Pos>, position: &Position, centre: Pos) {
    let size = position.numbers.size();
    tiles.retain(|&pos| size.neighbours(pos).any(|near| position.numbers[near].is_some()));
    tiles.sort_by_key(|&pos| squared_distance(pos, centre));
    tiles.truncate(TileSet::CAPACITY);
}
