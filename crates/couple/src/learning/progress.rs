//! The player's progress through one deck.
//!
//! This is spaced repetition by the Leitner system, with time counted in games and not in days. A
//! pair that was missed comes back in the next game. Each time in a row that a pair is known, it
//! stays away four times as long: for 4 games, then 16, then 64.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::PairResult;
use crate::deck::Pair;

/// The factor by which the gap before a pair's next game grows each time that the pair is known.
const GAP_GROWTH: usize = 4;

/// While new pairs are left, at most one pair in this many is a review of a known one.
const PAIRS_PER_REVIEW: usize = 3;

/// The history of each pair that has been tested.
#[derive(Default)]
pub(crate) struct Progress {
    /// The histories by the face that sorts first, and then by the other. Nested maps can be
    /// searched without copying the faces, which matters for a large deck.
    histories: BTreeMap<String, BTreeMap<String, History>>,
    games_played: usize,
}

/// How the player has done with one pair.
#[derive(Clone, Copy, Default)]
struct History {
    /// The number of games in a row in which the pair was known.
    streak: u32,
    misses: usize,
    /// The number of the game that last tested the pair, from 1.
    last_game: usize,
}

impl History {
    fn is_known(self) -> bool {
        self.streak > 0
    }

    /// Returns the number of the game in which the pair should come back.
    fn due_game(self) -> usize {
        let gap = GAP_GROWTH.saturating_pow(self.streak);
        self.last_game.saturating_add(gap)
    }
}

/// The numbers of a deck's pairs that were known and missed when they were last tested.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub(crate) known: usize,
    pub(crate) missed: usize,
}

/// A pair that has been missed at least once.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct HardPair<'a> {
    pub(crate) pair: &'a Pair,
    pub(crate) misses: usize,
}

impl Progress {
    /// Adds the results of a game. Games must be added in the order in which they were played.
    pub(crate) fn add_game(&mut self, results: Vec<PairResult>) {
        self.games_played += 1;
        for result in results {
            let [first, second] = result.pair;
            let history = self.histories.entry(first).or_default().entry(second).or_default();
            if result.is_known {
                history.streak += 1;
            } else {
                history.streak = 0;
                history.misses += 1;
            }
            history.last_game = self.games_played;
        }
    }

    fn history_of(&self, pair: &Pair) -> Option<History> {
        let [front, back] = pair;
        let by_second_face = self.histories.get(front.min(back))?;
        by_second_face.get(front.max(back)).copied()
    }

    /// Sorts `indices`, which point into `deck`, into the order in which to pick pairs for a board
    /// of `pair_count` pairs. Missed pairs come first, then a few known ones that are due, then new
    /// ones, and then the other known ones. Pairs that tie keep their order.
    pub(crate) fn order(&self, deck: &[Pair], indices: &[usize], pair_count: usize) -> Vec<usize> {
        let mut missed = Vec::new();
        let mut known = Vec::new();
        let mut new = Vec::new();
        for &index in indices {
            match self.history_of(&deck[index]) {
                Some(history) if history.is_known() => known.push((index, history)),
                Some(history) => missed.push((index, history)),
                None => new.push(index),
            }
        }
        missed.sort_by_key(|(_, history)| Reverse(history.last_game));
        known.sort_by_key(|(_, history)| history.due_game());

        let next_game = self.games_played + 1;
        let due_count = known.partition_point(|(_, history)| history.due_game() <= next_game);
        let most_reviews = pair_count.div_ceil(PAIRS_PER_REVIEW);
        let (reviews, other_known) = known.split_at(due_count.min(most_reviews));

        let mut order = Vec::with_capacity(indices.len());
        order.extend(missed.iter().map(|(index, _)| index));
        order.extend(reviews.iter().map(|(index, _)| index));
        order.extend(new);
        order.extend(other_known.iter().map(|(index, _)| index));
        order
    }

    pub(crate) fn counts(&self, deck: &[Pair]) -> Counts {
        let mut counts = Counts::default();
        for pair in deck {
            match self.history_of(pair) {
                Some(history) if history.is_known() => counts.known += 1,
                Some(_) => counts.missed += 1,
                None => {}
            }
        }
        counts
    }

    /// Lists the pairs of `deck` that have ever been missed, the most often missed first. A tie goes
    /// to the shorter streak, and then to the later game.
    pub(crate) fn hardest<'a>(&self, deck: &'a [Pair]) -> Vec<HardPair<'a>> {
        let mut missed = Vec::new();
        for pair in deck {
            if let Some(history) = self.history_of(pair)
                && history.misses > 0
            {
                missed.push((pair, history));
            }
        }
        missed.sort_by_key(|(_, history)| {
            (Reverse(history.misses), history.streak, Reverse(history.last_game))
        });
        missed
            .into_iter()
            .map(|(pair, history)| HardPair { pair, misses: history.misses })
            .collect()
    }

    /// Lists every pair that has been tested.
    pub(crate) fn tested_pairs(&self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for (first, by_second_face) in &self.histories {
            for second in by_second_face.keys() {
                pairs.push([first.clone(), second.clone()]);
            }
        }
        pairs
    }
}
