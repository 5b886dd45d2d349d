//! The rules: turn two cards, and keep them if they match.

mod cards;
mod kind;
mod knowledge;
mod setup;

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};
use grid_core::{Grid, Lang, Outcome, Pos, Rules, Words, excerpt};

pub(crate) use cards::{Cards, check_size};
pub(crate) use knowledge::{Knowledge, Sighting};
pub(crate) use setup::{Level, Players, Setup};

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) cards: Cards,
    pub(crate) setup: Setup,
    pub(crate) matched: Grid<bool>,
    /// The first card of the attempt under way.
    pub(crate) up: Option<Pos>,
    /// The attempt that the last flip ended, if that failed.
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) attempts: usize,
    pub(crate) lapses: usize,
    /// The side to move, 0 or 1. Alone it is always 0, and against the computer 0 is the person.
    pub(crate) turn: usize,
    pub(crate) pairs: [usize; 2],
    /// The attempt that last showed each card, counting the preview as attempt 0.
    shown: Grid<Option<usize>>,
    /// How many turns running each side has failed with two cards that had been shown.
    passes: [usize; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mismatch {
    pub(crate) cards: [Pos; 2],
    pub(crate) lapse: Option<Lapse>,
}

/// Why memory could have avoided a mismatch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lapse {
    /// The first card's partner had been shown.
    Partner(u8),
    /// Both cards of this pair had been shown.
    Pair(u8),
    /// This card, one of the two, had been shown, so turning it taught nothing.
    Card(u8),
}

/// The only move: turning over a hidden card.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flip(pub(crate) Pos);

impl Game {
    pub(crate) fn new(cards: Cards, setup: Setup) -> Self {
        Self {
            matched: Grid::filled(cards.size(), false),
            up: None,
            mismatch: None,
            attempts: 0,
            lapses: 0,
            turn: setup.starter,
            pairs: [0; 2],
            shown: Grid::filled(cards.size(), setup.has_preview().then_some(0)),
            passes: [0; 2],
            cards,
            setup,
        }
    }

    pub(crate) fn cards_left(&self) -> usize {
        self.cards.size().area() - 2 * (self.pairs[0] + self.pairs[1])
    }

    /// What a spectator with a perfect memory knows.
    pub(crate) fn knowledge(&self) -> Knowledge {
        let mut knowledge = Knowledge { passes: self.passes[self.turn], ..Knowledge::default() };
        for pos in self.cards.size().positions().filter(|&pos| !self.matched[pos]) {
            let number = self.cards.at(pos);
            match self.shown[pos] {
                shown if self.up == Some(pos) => knowledge.up = Some((number, shown.is_some())),
                Some(attempt) => knowledge.seen.push(Sighting { pos, number, attempt }),
                None => knowledge.unseen.push(pos),
            }
        }
        knowledge
    }

    fn attempt(&mut self, first: Pos, second: Pos) {
        self.attempts += 1;
        let passed = self.shown[first].is_some() && self.shown[second].is_some();
        if self.cards.at(first) == self.cards.at(second) {
            (self.matched[first], self.matched[second]) = (true, true);
            self.pairs[self.turn] += 1;
            self.passes[self.turn] = 0;
        } else {
            // In a duel it can be right to turn a known card, so only a lone player has lapses.
            let lapse = self.lapse(first, second).filter(|_| !self.setup.is_duel());
            self.mismatch = Some(Mismatch { cards: [first, second], lapse });
            self.lapses += usize::from(lapse.is_some());
            self.passes[self.turn] = if passed { self.passes[self.turn] + 1 } else { 0 };
            if self.setup.is_duel() {
                self.turn = 1 - self.turn;
            }
        }
        (self.shown[first], self.shown[second]) = (Some(self.attempts), Some(self.attempts));
    }

    fn lapse(&self, first: Pos, second: Pos) -> Option<Lapse> {
        let known = |pos: &Pos| self.shown[*pos].is_some() && !self.matched[*pos];
        if known(&self.cards.partner(first)) {
            return Some(Lapse::Partner(self.cards.at(first)));
        }
        let pair = self
            .cards
            .size()
            .positions()
            .filter(known)
            .find(|&pos| known(&self.cards.partner(pos)));
        let card = [first, second].into_iter().find(known);
        pair.map(|pos| Lapse::Pair(self.cards.at(pos)))
            .or(card.map(|pos| Lapse::Card(self.cards.at(pos))))
    }
}

impl Rules for Game {
    type Move = Flip;
    const NAME: &str = "couple";
    /// An undo would be a free look.
    const UNDO: bool = false;
    const MOVES: [Words; 2] = [["시도", "attempt"], ["최소 시도", "fewest attempts"]];

    fn play(&mut self, &Flip(pos): &Flip) -> bool {
        let is_hidden = self.matched.get(pos) == Some(&false) && self.up != Some(pos);
        if is_hidden {
            self.mismatch = None;
            match self.up.take() {
                None => self.up = Some(pos),
                Some(first) => self.attempt(first, pos),
            }
        }
        is_hidden
    }

    fn outcome(&self) -> Outcome {
        match self.pairs[0].cmp(&self.pairs[1]) {
            _ if self.cards_left() > 0 => Outcome::Unfinished,
            Ordering::Greater => Outcome::Won,
            Ordering::Equal => Outcome::Drawn,
            Ordering::Less => Outcome::Lost,
        }
    }

    fn redeal(&self, seed: u64) -> Self {
        let starter = if self.setup.is_duel() { 1 - self.setup.starter } else { 0 };
        Self::new(Cards::deal(self.cards.size(), seed), Setup { starter, ..self.setup })
    }

    fn kind(&self) -> String {
        kind::of(self.cards.size(), &self.setup)
    }

    fn kind_name(kind: &str, lang: Lang) -> String {
        kind::name(kind, lang)
    }

    fn winner(&self) -> Option<usize> {
        match (self.setup.players, self.outcome()) {
            (Players::Two, Outcome::Won) => Some(1),
            (Players::Two, Outcome::Lost) => Some(2),
            _ => None,
        }
    }

    fn moves(&self, _flips: usize) -> usize {
        self.attempts
    }

    fn figure(&self) -> Option<usize> {
        (!self.setup.is_duel()).then_some(self.lapses)
    }

    fn figure_name(lang: Lang) -> &'static str {
        lang.pick("실수", "lapses")
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {}", self.cards, self.setup)
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (cards, setup) =
            text.split_once(',').context("the cards have no settings after them")?;
        Ok(Self::new(cards.parse()?, setup.parse()?))
    }
}

impl fmt::Display for Flip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "flip {}", self.0)
    }
}

impl FromStr for Flip {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let pos = text.strip_prefix("flip");
        Ok(Self(
            pos.with_context(|| format!("{} is not a move such as 'flip 3,0'", excerpt(text)))?
                .parse()?,
        ))
    }
}

#[cfg(test)]
mod tests;
