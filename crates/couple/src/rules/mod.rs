//! The rules: turn two cards, and keep them if they match.

mod cards;
mod faces;
mod format;
mod kind;
mod knowledge;
mod setup;

use std::sync::Arc;

use grid_core::{Choices, Dice, Grid, Lang, Outcome, Pos, Rules, Words};

pub(crate) use cards::{Cards, check_size};
pub(crate) use faces::Faces;
pub(crate) use kind::{deck_of, deck_title};
pub(crate) use knowledge::{Knowledge, Sighting};
pub(crate) use setup::{Level, MOST_PLAYERS, Players, Setup, check_names};

use crate::deck::Pair;

#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) cards: Cards,
    pub(crate) setup: Setup,
    /// Without them, a card shows its number.
    pub(crate) faces: Option<Arc<Faces>>,
    /// Those of the first few sides. An empty one was left out.
    pub(crate) names: Vec<String>,
    pub(crate) matched: Grid<bool>,
    /// The first card of the attempt under way.
    pub(crate) up: Option<Pos>,
    /// The attempt that the last flip ended, if that failed.
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) attempts: usize,
    pub(crate) lapses: usize,
    /// The side to move, from 0. Against the computer, 0 is the person.
    pub(crate) turn: usize,
    pub(crate) pairs: [usize; MOST_PLAYERS],
    /// The attempt that last showed each card, counting the preview as attempt 0.
    shown: Grid<Option<usize>>,
    /// How many turns running each side has failed with two cards that had been shown.
    passes: [usize; MOST_PLAYERS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mismatch {
    pub(crate) cards: [Pos; 2],
    pub(crate) side: usize,
    pub(crate) lapse: Option<Lapse>,
}

/// Why memory could have avoided a mismatch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lapse {
    /// The partner of this card, the first, had been shown.
    Partner(Pos),
    /// This card and its partner had been shown.
    Pair(Pos),
    /// This card, one of the two, had been shown, so turning it taught nothing.
    Card(Pos),
}

/// The only move: turning over a hidden card, or picking one that lies face up.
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
            pairs: [0; MOST_PLAYERS],
            shown: Grid::filled(cards.size(), (setup.has_preview() || setup.face_up).then_some(0)),
            passes: [0; MOST_PLAYERS],
            faces: None,
            names: Vec::new(),
            cards,
            setup,
        }
    }

    pub(crate) fn with_faces(self, faces: Faces) -> Self {
        Self { faces: Some(Arc::new(faces)), ..self }
    }

    pub(crate) fn face(&self, pos: Pos) -> String {
        self.faces
            .as_ref()
            .map_or_else(|| self.cards.at(pos).to_string(), |it| it.texts[pos].clone())
    }

    /// The face at `pos`, and then its partner's.
    pub(crate) fn pair(&self, pos: Pos) -> Pair {
        [self.face(pos), self.face(self.cards.partner(pos))]
    }

    /// The pairs that each side has found.
    pub(crate) fn scores(&self) -> &[usize] {
        &self.pairs[..self.setup.players.sides()]
    }

    /// The side that has more pairs than any other.
    pub(crate) fn leader(&self) -> Option<usize> {
        let most = self.scores().iter().max();
        let mut leaders = (0..).zip(self.scores()).filter(|side| Some(side.1) == most);
        leaders.next().filter(|_| leaders.next().is_none()).map(|side| side.0)
    }

    pub(crate) fn cards_left(&self) -> usize {
        self.cards.size().area() - 2 * self.pairs.iter().sum::<usize>()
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
            self.mismatch = Some(Mismatch { cards: [first, second], side: self.turn, lapse });
            self.lapses += usize::from(lapse.is_some());
            self.passes[self.turn] = if passed { self.passes[self.turn] + 1 } else { 0 };
        }
        // Face up, whoever knew the deck would never give up the turn.
        if self.mismatch.is_some() || self.setup.face_up {
            self.turn = self.setup.players.after(self.turn);
        }
        (self.shown[first], self.shown[second]) = (Some(self.attempts), Some(self.attempts));
    }

    fn lapse(&self, first: Pos, second: Pos) -> Option<Lapse> {
        let known = |pos: &Pos| self.shown[*pos].is_some() && !self.matched[*pos];
        if known(&self.cards.partner(first)) {
            return Some(Lapse::Partner(first));
        }
        let pair = self
            .cards
            .size()
            .positions()
            .filter(known)
            .find(|&pos| known(&self.cards.partner(pos)));
        let card = [first, second].into_iter().find(known);
        pair.map(Lapse::Pair).or(card.map(Lapse::Card))
    }
}

impl Rules for Game {
    type Move = Flip;
    const NAME: &str = "couple";
    /// An undo would be a free look.
    const UNDO: bool = false;
    const FORMAT: u32 = 2;
    const MOVES: [Words; 2] = [["시도", "attempt"], ["최소 시도", "fewest attempts"]];

    fn play(&mut self, &Flip(pos): &Flip) -> bool {
        let is_left = self.matched.get(pos) == Some(&false);
        let is_legal = is_left && (self.up != Some(pos) || self.setup.face_up);
        if is_legal {
            self.mismatch = None;
            match self.up.take() {
                None => self.up = Some(pos),
                // Face up, a card that was picked can be put back.
                Some(first) if first == pos => {}
                Some(first) => self.attempt(first, pos),
            }
        }
        is_legal
    }

    fn outcome(&self) -> Outcome {
        match self.leader() {
            _ if self.cards_left() > 0 => Outcome::Unfinished,
            Some(0) => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Drawn,
        }
    }

    /// With a deck this is the last resort, and lays the same pairs anew.
    fn redeal(&self, seed: u64) -> Self {
        let size = self.cards.size();
        let setup = Setup { starter: self.setup.next_starter(), ..self.setup };
        let game = Self { names: self.names.clone(), ..Self::new(Cards::deal(size, seed), setup) };
        let Some(Faces { deck, wanted, .. }) = self.faces.as_deref() else { return game };
        let pairs: Vec<Pair> = self.cards.one_of_each().map(|pos| self.pair(pos)).collect();
        let faces = Faces::laid(deck.clone(), *wanted, &pairs, &game.cards, &mut Dice::new(!seed));
        game.with_faces(faces)
    }

    fn next_kind(&self) -> Option<Choices> {
        let faces = self.faces.as_deref()?;
        Some(kind::choices(faces, &self.setup).with("names", self.names.join(",")))
    }

    fn format(&self) -> u32 {
        let is_plain = self.faces.is_none() && self.names.is_empty() && !self.setup.face_up;
        if is_plain && self.setup.players.sides() <= 2 { 1 } else { 2 }
    }

    fn kind(&self) -> String {
        kind::of(self.cards.size(), self.faces.as_deref(), &self.setup)
    }

    fn kind_name(kind: &str, lang: Lang) -> String {
        kind::name(kind, lang)
    }

    fn winner(&self) -> Option<usize> {
        let is_between_people = matches!(self.setup.players, Players::People(2..));
        self.leader().filter(|_| is_between_people && self.cards_left() == 0).map(|side| side + 1)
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

#[cfg(test)]
mod tests;
