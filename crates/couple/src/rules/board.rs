//! The state of a game, and what a flip does to it.

use std::sync::Arc;

use grid_core::{Grid, Outcome, Pos};

use super::Pair;
use super::{Cards, Faces, Knowledge, MAX_PLAYERS, SeenCard, Setup, UpCard};

/// The cards, the players, and how far the game has come.
///
/// An *attempt* is two flips. A *side* is a person or the computer, and sides are numbered from 0.
#[derive(Clone, Debug)]
pub(crate) struct Board {
    pub(crate) cards: Cards,
    pub(crate) setup: Setup,
    /// The words or pictures on the cards. Without them, each card shows its number.
    pub(crate) faces: Option<Arc<Faces>>,
    /// The name of each side. A side has none if its entry is empty or missing.
    pub(crate) names: Vec<String>,
    pub(crate) is_matched: Grid<bool>,
    /// The first card of the attempt that is under way.
    pub(crate) up: Option<Pos>,
    /// The failed attempt that the last flip ended, if it ended one.
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) attempts: usize,
    pub(crate) lapses: usize,
    pub(crate) side_to_move: usize,
    pairs_found: [usize; MAX_PLAYERS],
    /// One card of each pair that has been found, with the side that found it, in that order.
    taken: Vec<(Pos, usize)>,
    /// The number of the attempt that last showed each card. The preview counts as attempt 0.
    last_shown: Grid<Option<usize>>,
    /// How many times in a row each side has passed. A pass is a mismatch of two known cards.
    passes_in_a_row: [usize; MAX_PLAYERS],
}

/// An attempt whose cards did not match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mismatch {
    pub(crate) cards: [Pos; 2],
    /// The side that turned the cards.
    pub(crate) side: usize,
    pub(crate) lapse: Option<Lapse>,
}

/// The reason why a good memory would have avoided a mismatch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lapse {
    /// This card was turned first, and its partner had been shown.
    PartnerWasShown(Pos),
    /// This card and its partner had both been shown, so they could have been taken instead.
    PairWasLeft(Pos),
    /// This card had been shown, so turning it again taught nothing.
    TurnedAgain(Pos),
}

/// Playing.
impl Board {
    pub(crate) fn new(cards: Cards, setup: Setup) -> Self {
        let size = cards.size();
        let last_shown = if setup.has_preview() || setup.is_face_up { Some(0) } else { None };
        Self {
            cards,
            setup,
            faces: None,
            names: Vec::new(),
            is_matched: Grid::filled(size, false),
            up: None,
            mismatch: None,
            attempts: 0,
            lapses: 0,
            side_to_move: setup.starter,
            pairs_found: [0; MAX_PLAYERS],
            taken: Vec::new(),
            last_shown: Grid::filled(size, last_shown),
            passes_in_a_row: [0; MAX_PLAYERS],
        }
    }

    /// Turns over the card at `pos`, or picks it in a face-up game. Returns false if that is not
    /// legal.
    pub(crate) fn flip(&mut self, pos: Pos) -> bool {
        if !self.cards.size().contains(pos) || self.is_matched[pos] {
            return false;
        }
        if self.up == Some(pos) && !self.setup.is_face_up {
            return false;
        }
        self.mismatch = None;
        match self.up.take() {
            None => self.up = Some(pos),
            // In a face-up game, picking a card again puts it back.
            Some(first) if first == pos => {}
            Some(first) => self.finish_attempt(first, pos),
        }
        true
    }

    fn finish_attempt(&mut self, first: Pos, second: Pos) {
        let is_match = self.cards.number_at(first) == self.cards.number_at(second);
        if is_match {
            self.take_pair(first, second);
        } else {
            self.record_mismatch(first, second);
        }
        self.attempts += 1;
        self.last_shown[first] = Some(self.attempts);
        self.last_shown[second] = Some(self.attempts);

        // A pair earns another turn, but not face up, where whoever knew the deck would take all.
        if !is_match || self.setup.is_face_up {
            self.side_to_move = self.setup.players.side_after(self.side_to_move);
        }
    }

    fn take_pair(&mut self, first: Pos, second: Pos) {
        self.is_matched[first] = true;
        self.is_matched[second] = true;
        self.pairs_found[self.side_to_move] += 1;
        self.taken.push((first, self.side_to_move));
        self.passes_in_a_row[self.side_to_move] = 0;
    }

    fn record_mismatch(&mut self, first: Pos, second: Pos) {
        let side = self.side_to_move;
        // In a duel it can be right to turn a known card, so only a lone player has lapses.
        let lapse = if self.setup.is_duel() { None } else { self.find_lapse(first, second) };
        if lapse.is_some() {
            self.lapses += 1;
        }
        self.mismatch = Some(Mismatch { cards: [first, second], side, lapse });

        if self.is_known(first) && self.is_known(second) {
            self.passes_in_a_row[side] += 1;
        } else {
            self.passes_in_a_row[side] = 0;
        }
    }

    /// Finds the way in which memory could have avoided the mismatch of `first` and `second`.
    fn find_lapse(&self, first: Pos, second: Pos) -> Option<Lapse> {
        if self.is_known(self.cards.partner(first)) {
            return Some(Lapse::PartnerWasShown(first));
        }
        for pos in self.cards.size().positions() {
            if self.is_known(pos) && self.is_known(self.cards.partner(pos)) {
                return Some(Lapse::PairWasLeft(pos));
            }
        }
        for pos in [first, second] {
            if self.is_known(pos) {
                return Some(Lapse::TurnedAgain(pos));
            }
        }
        None
    }

    /// Returns true if the card at `pos` has been shown and is still in play.
    fn is_known(&self, pos: Pos) -> bool {
        self.last_shown[pos].is_some() && !self.is_matched[pos]
    }
}

/// Reading.
impl Board {
    /// Returns the text on the card at `pos`.
    pub(crate) fn face(&self, pos: Pos) -> String {
        match &self.faces {
            Some(faces) => faces.at(pos).to_owned(),
            None => self.cards.number_at(pos).to_string(),
        }
    }

    /// Returns the face at `pos`, followed by its partner's.
    pub(crate) fn pair(&self, pos: Pos) -> Pair {
        [self.face(pos), self.face(self.cards.partner(pos))]
    }

    /// Lists the faces of every pair.
    pub(crate) fn pairs(&self) -> Vec<Pair> {
        self.cards.first_of_each_pair().map(|pos| self.pair(pos)).collect()
    }

    /// Returns true if the cards pair different faces, such as words and their meanings.
    pub(crate) fn has_words(&self) -> bool {
        self.faces.is_some() && self.pairs().iter().any(|[front, back]| front != back)
    }

    /// Returns the number of pairs that each side has found.
    pub(crate) fn scores(&self) -> &[usize] {
        &self.pairs_found[..self.setup.players.sides()]
    }

    /// Returns the side that found the card at `pos`, if any has.
    pub(crate) fn owner(&self, pos: Pos) -> Option<usize> {
        let number = self.cards.number_at(pos);
        let (_, side) =
            self.taken.iter().find(|(card, _)| self.cards.number_at(*card) == number)?;
        Some(*side)
    }

    /// Lists one card of each pair that `side` has found, the first first.
    pub(crate) fn pile(&self, side: usize) -> Vec<Pos> {
        self.taken.iter().filter(|(_, owner)| *owner == side).map(|(card, _)| *card).collect()
    }

    /// Returns the side with the most pairs, or `None` if there is a tie.
    pub(crate) fn leader(&self) -> Option<usize> {
        let scores = self.scores();
        let best = scores.iter().max()?;
        if scores.iter().filter(|&score| score == best).count() > 1 {
            return None;
        }
        scores.iter().position(|score| score == best)
    }

    pub(crate) fn cards_left(&self) -> usize {
        let pairs_found: usize = self.pairs_found.iter().sum();
        self.cards.size().area() - 2 * pairs_found
    }

    /// Returns how the game stands for side 0.
    pub(crate) fn outcome(&self) -> Outcome {
        if self.cards_left() > 0 {
            return Outcome::Unfinished;
        }
        match self.leader() {
            Some(0) => Outcome::Won,
            Some(_) => Outcome::Lost,
            None => Outcome::Drawn,
        }
    }

    /// Returns what a spectator with a perfect memory knows.
    pub(crate) fn knowledge(&self) -> Knowledge {
        let passes_in_a_row = self.passes_in_a_row[self.side_to_move];
        let mut knowledge = Knowledge { passes_in_a_row, ..Knowledge::default() };
        for pos in self.cards.size().positions() {
            if self.is_matched[pos] {
                continue;
            }
            let number = self.cards.number_at(pos);
            if self.up == Some(pos) {
                knowledge.up = Some(UpCard { number, was_known: self.is_known(pos) });
            } else if let Some(last_shown) = self.last_shown[pos] {
                knowledge.seen.push(SeenCard { pos, number, last_shown });
            } else {
                knowledge.unseen.push(pos);
            }
        }
        knowledge
    }
}
