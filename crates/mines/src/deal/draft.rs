//! Looks for a field that can be cleared by one number at a time, pairs of them, and the last count.

use grid_core::{Cancel, Dice, Pos};

use crate::rules::{Minefield, Promise, Setup};
use crate::solver::{Id, Notes, Position, State};

/// Fresh fields are tried, which is uniform, until they add up to this many tiles.
const TILES_TO_DEAL: usize = 150_000;

/// Then one is mended, in passes that add up to this many.
const TILES_TO_MEND: usize = 3_000_000;

/// Neither goes on for more rounds than this, however small the field.
const MOST_ROUNDS: usize = 3000;

/// Mending can run in circles, so after this many passes it starts afresh.
const PATIENCE: usize = 100;

/// The tiles that are tried as the other end of a mine's move.
const PROBES: usize = 40;

pub(super) struct Draft {
    uses_pairs: bool,
    cancel: Cancel,
    pub(super) mines: usize,
    start: Id,
    dice: Dice,
    blank: Notes,
    /// The tiles that may hold a mine.
    allowed: Vec<Id>,
    is_mine: Vec<bool>,
    /// The tiles opened in this pass, less some that have nothing more to say.
    opened: Vec<Id>,
}

impl Draft {
    pub(super) fn new(
        setup: Setup,
        seed: u64,
        start: Pos,
        uses_pairs: bool,
        cancel: &Cancel,
    ) -> Self {
        let blank = Notes::new(&Position::covered(setup.size, setup.mines));
        let allowed = setup.size.positions().filter(Promise::Empty.allows(setup, start));
        Self {
            uses_pairs,
            cancel: cancel.clone(),
            mines: setup.mines,
            start: blank.id(start),
            dice: Dice::new(seed),
            allowed: allowed.map(|pos| blank.id(pos)).collect(),
            is_mine: vec![false; blank.ids().end],
            opened: Vec::new(),
            blank,
        }
    }

    /// Returns whether it has come to a field that needs no guess, within the budget.
    pub(super) fn find(&mut self) -> bool {
        let (area, cancel) = (self.area(), self.cancel.clone());
        let rounds =
            |tiles: usize| (1..=(tiles / area).min(MOST_ROUNDS)).take_while(|_| !cancel.is_set());
        rounds(TILES_TO_DEAL).any(|_| self.deal_and_try())
            || rounds(TILES_TO_MEND)
                .any(|pass| self.mend() || pass % PATIENCE == 0 && self.deal_and_try())
    }

    pub(super) fn field(&self) -> Minefield {
        let mines = self.allowed.iter().filter(|&&tile| self.is_mine[tile]);
        Minefield::with_mines(self.blank.size(), mines.map(|&tile| self.blank.pos(tile)))
    }

    pub(super) fn area(&self) -> usize {
        self.blank.size().area()
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancel.is_set()
    }

    /// Moves any mine to any other tile, if there is one, and returns the two.
    pub(super) fn move_a_mine(&mut self) -> Option<[Id; 2]> {
        let mut any = |is_mine| {
            let tiles =
                std::iter::repeat_with(|| self.allowed[self.dice.below(self.allowed.len())]);
            tiles.into_iter().find(|&tile| self.is_mine[tile] == is_mine)
        };
        let ends =
            if self.mines < self.allowed.len() { [any(true)?, any(false)?] } else { return None };
        self.swap(ends);
        Some(ends)
    }

    pub(super) fn swap(&mut self, [one, other]: [Id; 2]) {
        self.is_mine.swap(one, other);
    }

    fn deal_and_try(&mut self) -> bool {
        self.is_mine.fill(false);
        for laid in 0..self.mines {
            let chosen = laid + self.dice.below(self.allowed.len() - laid);
            self.allowed.swap(laid, chosen);
            self.is_mine[self.allowed[laid]] = true;
        }
        if self.allowed[..self.mines].iter().any(|&mine| self.is_coin_toss(mine)) {
            return false;
        }
        let mut notes = self.begin();
        self.advance(&mut notes, self.uses_pairs)
    }

    /// Whether a mine could step aside with no number the wiser. A quick test that spares playing
    /// through many fields that are bound to fail.
    fn is_coin_toss(&self, mine: Id) -> bool {
        let is_blind = |tile| self.is_mine[tile] | (self.blank.state(tile) == State::Border);
        let around = self.blank.around(mine);
        let sides = [[0, 1, 2], [0, 3, 5], [2, 4, 7], [5, 6, 7]];
        sides.into_iter().zip(sides.into_iter().rev()).any(|(behind, ahead)| {
            let step = around[ahead[1]];
            behind.into_iter().fold(true, |all, way| all & is_blind(around[way]))
                && !is_blind(step)
                && step != self.start
                && ahead.into_iter().all(|way| is_blind(self.blank.around(step)[way]))
        })
    }

    pub(super) fn begin(&mut self) -> Notes {
        let mut notes = self.blank.clone();
        notes.mark(self.start, false);
        self.opened.clear();
        notes
    }

    /// Plays on for as long as that takes no guess, and returns whether the field is cleared.
    pub(super) fn advance(&mut self, notes: &mut Notes, uses_pairs: bool) -> bool {
        loop {
            while let Some(tile) = notes.safe_tile() {
                let number = notes.around(tile).map(|near| u8::from(self.is_mine[near]));
                notes.open(tile, number.into_iter().sum());
                self.opened.push(tile);
            }
            if notes.mines == 0 || notes.mines == notes.unknown as isize {
                return true;
            }
            let is_single = notes.deduce_from_one() == Ok(true);
            if !(is_single || uses_pairs && notes.deduce_from_two()) {
                return false;
            }
        }
    }

    /// Plays through, moving mines wherever it sticks, as Simon Tatham's Mines does. A move can
    /// spoil an earlier deduction, so only a pass that moves none returns true.
    fn mend(&mut self) -> bool {
        let mut notes = self.begin();
        if self.advance(&mut notes, self.uses_pairs) {
            return true;
        }
        let (mut unknown, mut walls): (Vec<Id>, _) = (notes.unknown_tiles().collect(), Vec::new());
        while !self.is_cancelled() && !self.advance(&mut notes, self.uses_pairs) {
            match pick(&mut self.opened, &mut self.dice, |tile| notes.clue(tile).is_some()) {
                Some(number) => self.settle_number(number, &mut notes, &mut unknown),
                None => walls.extend(self.look_over_wall(&mut notes, &mut unknown)),
            }
        }
        walls.into_iter().for_each(|wall| self.is_mine[wall] = false);
        self.restore_count();
        false
    }

    /// Makes a number's unknown neighbours all mines or all safe, whichever changes fewer.
    fn settle_number(&mut self, number: Id, notes: &mut Notes, unknown: &mut Vec<Id>) {
        let tiles: Vec<Id> = notes.unknown_around(number).collect();
        let mines = tiles.iter().filter(|&&tile| self.is_mine[tile]).count();
        let fill = 2 * mines + self.dice.below(2) > tiles.len();
        for &tile in &tiles {
            if self.is_mine[tile] != fill {
                self.flip(tile, notes);
                let is_unknown = |tile| notes.state(tile) == State::Unknown;
                let probes = (0..PROBES).filter_map(|_| pick(unknown, &mut self.dice, is_unknown));
                let mut others = probes.filter(|t| self.is_mine[*t] == fill && !tiles.contains(t));
                let is_unseen = |&tile: &Id| {
                    notes.around(tile).into_iter().all(|near| notes.state(near) != State::Open)
                };
                if let Some(other) = others.find(is_unseen) {
                    self.flip(other, notes);
                }
            }
        }
    }

    fn flip(&mut self, tile: Id, notes: &mut Notes) {
        self.is_mine[tile] ^= true;
        notes.amend(tile, if self.is_mine[tile] { 1 } else { -1 });
    }

    /// When mines wall in all that is unknown, peeks at one tile and returns the mine in the way.
    fn look_over_wall(&mut self, notes: &mut Notes, unknown: &mut Vec<Id>) -> Option<Id> {
        let tile = pick(unknown, &mut self.dice, |tile| notes.state(tile) == State::Unknown)?;
        let wall = notes.around(tile).into_iter().find(|&near| notes.state(near) == State::Mine)?;
        notes.mark(tile, self.is_mine[tile]);
        Some(wall)
    }

    /// Adds or removes mines anywhere, for the moves that found no other end.
    fn restore_count(&mut self) {
        let laid = self.is_mine.iter().filter(|&&mine| mine).count();
        let is_surplus = laid > self.mines;
        let mut choices = self.allowed.clone();
        for _ in 0..laid.abs_diff(self.mines) {
            let tile = pick(&mut choices, &mut self.dice, |tile| self.is_mine[tile] == is_surplus);
            if let Some(tile) = tile {
                self.is_mine[tile] ^= true;
            }
        }
    }
}

/// A random one of the `tiles` that qualify. Those that do not are dropped as they are met.
fn pick(tiles: &mut Vec<Id>, dice: &mut Dice, qualifies: impl Fn(Id) -> bool) -> Option<Id> {
    while !tiles.is_empty() {
        let place = dice.below(tiles.len());
        if qualifies(tiles[place]) {
            return Some(tiles[place]);
        }
        tiles.swap_remove(place);
    }
    None
}
