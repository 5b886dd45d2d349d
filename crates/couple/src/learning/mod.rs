//! What face-up games show of the pairs that a player knows, and so which to deal next.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use grid_core::{Action, Journal, Rules};

use crate::deck::Pair;
use crate::rules::Game;

/// Each time running that a pair is known, it stays away this many times as many games.
const SPACING: usize = 4;

/// While new pairs are left, known ones come back on at most one in this many of a board's places.
const SHARE_OF_REVIEWS: usize = 3;

/// Each pair that a game has tested, and whether it was known: matched with no tip, and with
/// neither of its cards in a mismatch before.
pub(crate) fn results(journal: &Journal<Game>) -> Vec<(Pair, bool)> {
    let (mut game, mut missed, mut is_tipped) = (journal.start().clone(), Vec::new(), false);
    for entry in journal.entries() {
        let (first, attempts) = (game.up, game.attempts);
        is_tipped |= matches!(entry.action, Action::Aid);
        if let Action::Play(flip) = &entry.action
            && game.play(flip)
            && game.attempts > attempts
            && (std::mem::take(&mut is_tipped) || game.mismatch.is_some())
        {
            missed.extend(first.into_iter().chain([flip.0]).map(|pos| game.cards.at(pos)));
        }
    }
    let tested = game.cards.one_of_each().map(|pos| (pos, missed.contains(&game.cards.at(pos))));
    tested
        .filter(|&(pos, is_missed)| is_missed || game.matched[pos])
        .map(|(pos, is_missed)| (sorted(game.pair(pos)), !is_missed))
        .collect()
}

/// A game does not say which face is the front.
fn sorted(mut pair: Pair) -> Pair {
    pair.sort();
    pair
}

/// Leitner's boxes, for one deck.
#[derive(Default)]
pub(crate) struct Progress {
    /// By the lesser face, and then by the other.
    pairs: BTreeMap<String, BTreeMap<String, Standing>>,
    games: usize,
}

#[derive(Clone, Copy, Default)]
struct Standing {
    /// How many games running it has been known in.
    streak: u32,
    misses: usize,
    /// The game that last tested it, from 1.
    last: usize,
}

impl Standing {
    /// The game that it should come back in.
    fn due(self) -> usize {
        self.last.saturating_add(SPACING.saturating_pow(self.streak))
    }
}

impl Progress {
    /// Takes in the [`results`] of the next game.
    pub(crate) fn add(&mut self, results: Vec<(Pair, bool)>) {
        self.games += 1;
        for ([first, second], is_known) in results {
            let standing = self.pairs.entry(first).or_default().entry(second).or_default();
            standing.streak = if is_known { standing.streak + 1 } else { 0 };
            standing.misses += usize::from(!is_known);
            standing.last = self.games;
        }
    }

    fn of(&self, [front, back]: &Pair) -> Option<Standing> {
        self.pairs.get(front.min(back))?.get(front.max(back)).copied()
    }

    /// `shuffled`, which holds places in `deck`, in the order to draw `count` pairs in: the missed,
    /// a few known ones that are due, the new, and then the rest as they fall due.
    pub(crate) fn order(&self, deck: &[Pair], shuffled: &[usize], count: usize) -> Vec<usize> {
        let (mut missed, mut known, mut new) = (Vec::new(), Vec::new(), Vec::new());
        for &place in shuffled {
            match self.of(&deck[place]) {
                Some(standing) if standing.streak == 0 => missed.push((place, standing)),
                Some(standing) => known.push((place, standing)),
                None => new.push((place, Standing::default())),
            }
        }
        missed.sort_by_key(|pair| Reverse(pair.1.last));
        known.sort_by_key(|pair| pair.1.due());
        let due = known.partition_point(|pair| pair.1.due() <= self.games + 1);
        let (reviews, rest) = known.split_at(due.min(count.div_ceil(SHARE_OF_REVIEWS)));
        [&missed, reviews, &new, rest].into_iter().flatten().map(|pair| pair.0).collect()
    }

    /// How many of `deck`'s pairs were known when they were last tested, and how many have been.
    pub(crate) fn known_and_tested(&self, deck: &[Pair]) -> (usize, usize) {
        let tested: Vec<Standing> = deck.iter().filter_map(|pair| self.of(pair)).collect();
        (tested.iter().filter(|it| it.streak > 0).count(), tested.len())
    }

    /// Those that have been missed, with how often: the most missed first, and then the least known.
    pub(crate) fn hardest<'a>(&self, deck: &'a [Pair]) -> Vec<(&'a Pair, usize)> {
        let missed = |pair| Some((pair, self.of(pair).filter(|it| it.misses > 0)?));
        let mut pairs: Vec<_> = deck.iter().filter_map(missed).collect();
        pairs.sort_by_key(|(_, it)| (Reverse(it.misses), it.streak, Reverse(it.last)));
        pairs.into_iter().map(|(pair, it)| (pair, it.misses)).collect()
    }

    /// Every pair that has been tested, which is all that is left of a deck that is gone.
    pub(crate) fn tested(&self) -> Vec<Pair> {
        let pairs =
            self.pairs.iter().flat_map(|(first, rest)| rest.keys().map(move |it| [first, it]));
        pairs.map(|pair| pair.map(String::clone)).collect()
    }
}

#[cfg(test)]
mod tests;
