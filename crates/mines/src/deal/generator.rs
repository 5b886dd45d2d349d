//! Searches for a field that can be cleared without a guess, by dealing fields and playing them.
//!
//! A field counts as cleared by single numbers, by pairs of numbers, and by the count of mines
//! once no mines are left or only mines are.

use grid_core::{Cancel, Dice, Pos};

use crate::rules::{FieldSpec, FirstTileRule, Minefield};
use crate::solver::{Knowledge, Position, TileId, TileState};

/// Random fields are dealt until they add up to this many tiles.
const MAX_TILES_TO_DEAL: usize = 150_000;

/// After that, passes of repair are made until they add up to this many tiles.
const MAX_TILES_TO_REPAIR: usize = 3_000_000;

/// Neither stage has more rounds than this, however small the field is.
const MAX_ROUNDS: usize = 3000;

/// Repairs can run in circles, so after this many passes they begin again on a new random field.
const PASSES_PER_FIELD: usize = 100;

/// The three neighbours on one side of a tile, as indices into [`Knowledge::neighbours`].
type Side = [usize; 3];

const TOP: Side = [0, 1, 2];
const LEFT: Side = [0, 3, 5];
const RIGHT: Side = [2, 4, 7];
const BOTTOM: Side = [5, 6, 7];

/// The deductions with which a field is played.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Deductions {
    Singles,
    SinglesAndPairs,
}

/// A field in the making, with what is needed to change it and to play it.
pub(super) struct Generator {
    pub(super) deductions: Deductions,
    pub(super) cancel: Cancel,
    pub(super) dice: Dice,
    /// The number of mines that the finished field has.
    pub(super) mines: usize,
    /// Whether each tile is a mine, by its id.
    pub(super) is_mine: Vec<bool>,
    /// The tiles that may hold a mine, which are those away from the start.
    pub(super) allowed: Vec<TileId>,
    /// The tiles opened since [`Generator::start_game`]. Repairs drop some that are no longer clues.
    pub(super) opened: Vec<TileId>,
    start: TileId,
    /// What is known before any tile is open.
    covered: Knowledge,
}

impl Generator {
    pub(super) fn new(
        spec: FieldSpec,
        seed: u64,
        start: Pos,
        deductions: Deductions,
        cancel: &Cancel,
    ) -> Self {
        let covered = Knowledge::new(&Position::covered(spec.size, spec.mines));
        let mine_free = FirstTileRule::Empty.mine_free_tiles(spec, start);
        let allowed = spec.size.positions().filter(|pos| !mine_free.contains(pos));
        Self {
            deductions,
            cancel: cancel.clone(),
            dice: Dice::new(seed),
            mines: spec.mines,
            is_mine: vec![false; covered.ids().len()],
            allowed: allowed.map(|pos| covered.id(pos)).collect(),
            opened: Vec::new(),
            start: covered.id(start),
            covered,
        }
    }

    /// Returns the field as it is now.
    pub(super) fn field(&self) -> Minefield {
        let mines = self.allowed.iter().filter(|&&tile| self.is_mine[tile]);
        Minefield::with_mines(self.covered.size(), mines.map(|&tile| self.covered.pos(tile)))
    }

    pub(super) fn area(&self) -> usize {
        self.covered.size().area()
    }

    /// Changes the field until it needs no guess. Returns false if the budget runs out first, or
    /// the search is cancelled.
    pub(super) fn find_no_guess_field(&mut self) -> bool {
        let deals = (MAX_TILES_TO_DEAL / self.area()).min(MAX_ROUNDS);
        for _ in 0..deals {
            if self.cancel.is_set() {
                return false;
            }
            self.deal_random_field();
            if self.needs_no_guess() {
                return true;
            }
        }
        let passes = (MAX_TILES_TO_REPAIR / self.area()).min(MAX_ROUNDS);
        for pass in 1..=passes {
            if self.cancel.is_set() {
                return false;
            }
            // A repair can spoil an earlier deduction, so each pass plays from the start.
            let mut knowledge = self.start_game();
            if self.play_until_stuck(&mut knowledge, self.deductions) {
                return true;
            }
            self.repair(knowledge);
            if pass % PASSES_PER_FIELD == 0 {
                self.deal_random_field();
                if self.needs_no_guess() {
                    return true;
                }
            }
        }
        false
    }

    /// Puts the mines on random tiles, by a partial Fisher-Yates shuffle. They end up on the first
    /// tiles of `allowed`.
    fn deal_random_field(&mut self) {
        self.is_mine.fill(false);
        for placed in 0..self.mines {
            let chosen = placed + self.dice.below(self.allowed.len() - placed);
            self.allowed.swap(placed, chosen);
            self.is_mine[self.allowed[placed]] = true;
        }
    }

    /// Returns true if the field that was just dealt can be cleared.
    fn needs_no_guess(&mut self) -> bool {
        // This quick test spares playing through many fields that are bound to fail.
        if self.allowed[..self.mines].iter().any(|&mine| self.is_in_coin_toss(mine)) {
            return false;
        }
        let mut knowledge = self.start_game();
        self.play_until_stuck(&mut knowledge, self.deductions)
    }

    /// Returns true if `mine` could move to a tile beside it without any other number changing.
    fn is_in_coin_toss(&self, mine: TileId) -> bool {
        let neighbours = self.covered.neighbours(mine);
        for (behind, ahead) in [(TOP, BOTTOM), (LEFT, RIGHT), (RIGHT, LEFT), (BOTTOM, TOP)] {
            // The move changes the tiles behind the mine, and the tiles ahead of where it lands.
            let target = neighbours[ahead[1]];
            if self.has_no_numbers(&neighbours, behind)
                && !self.has_no_number(target)
                && target != self.start
                && self.has_no_numbers(&self.covered.neighbours(target), ahead)
            {
                return true;
            }
        }
        false
    }

    /// Returns true if none of the `neighbours` on `side` can show a number. It uses `&` in place of
    /// `&&`, since branches on random mines cannot be predicted. Dense fields spend most of their
    /// time here, so it is always inlined.
    #[inline(always)]
    fn has_no_numbers(&self, neighbours: &[TileId; 8], side: Side) -> bool {
        self.has_no_number(neighbours[side[0]])
            & self.has_no_number(neighbours[side[1]])
            & self.has_no_number(neighbours[side[2]])
    }

    /// Returns true if `tile` is a mine, or is outside the field.
    fn has_no_number(&self, tile: TileId) -> bool {
        self.is_mine[tile] | (self.covered.state(tile) == TileState::Border)
    }

    /// Returns what a player knows at the start: only that the first tile is safe.
    pub(super) fn start_game(&mut self) -> Knowledge {
        let mut knowledge = self.covered.clone();
        knowledge.mark_safe(self.start);
        self.opened.clear();
        knowledge
    }

    /// Plays on for as long as `deductions` prove anything. Returns true if that clears the field.
    pub(super) fn play_until_stuck(
        &mut self,
        knowledge: &mut Knowledge,
        deductions: Deductions,
    ) -> bool {
        loop {
            while let Some(tile) = knowledge.safe_tile() {
                let mut number = 0;
                for &neighbour in &knowledge.neighbours(tile) {
                    number += u8::from(self.is_mine[neighbour]);
                }
                knowledge.open(tile, number);
                self.opened.push(tile);
            }
            if knowledge.mines_left == 0 || knowledge.mines_left == knowledge.unknown_count as isize
            {
                return true;
            }
            if knowledge.deduce_from_one() == Ok(true) {
                continue;
            }
            if deductions == Deductions::Singles || !knowledge.deduce_from_two() {
                return false;
            }
        }
    }
}
