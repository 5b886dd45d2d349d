//! The history of every pair that the player has met, and the order in which to deal a deck.
//!
//! A pair is known by its two faces, and not by its list. So a list can be moved, renamed or edited.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::history::History;
use super::{Day, PairResult, Standing, State};
use crate::deck::Pair;

/// Which of every eight places in a game are kept for new pairs, while there are any. They are spread
/// out, so that a small board has its share too.
const PLACES_FOR_NEW: [bool; 8] = [false, true, false, false, true, false, false, true];

#[derive(Default)]
pub(crate) struct Progress {
    /// The histories by the face that sorts first, and then by the other. Nested maps can be
    /// searched without copying the faces, which matters for a large deck.
    histories: FxHashMap<String, FxHashMap<String, History>>,
    games_played: usize,
}

/// How many of a deck's pairs are in each state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
    pub(crate) new: usize,
    pub(crate) learning: usize,
    pub(crate) known: usize,
    pub(crate) resting: usize,
    /// The pairs, other than new ones, that are still to be played today.
    pub(crate) due: usize,
    /// The first day after today on which any pair comes back.
    pub(crate) next_day: Option<Day>,
}

/// A pair that has been missed at least once.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct HardPair<'a> {
    pub(crate) pair: &'a Pair,
    pub(crate) misses: usize,
}

impl Progress {
    /// Adds the results of a game. Games must be added in the order in which they were played.
    pub(crate) fn add_game(&mut self, day: Day, results: Vec<PairResult>) {
        self.games_played += 1;
        for result in results {
            let [first, second] = result.pair;
            let history = self.histories.entry(first).or_default().entry(second).or_default();
            history.add(result.verdict, day, self.games_played);
        }
    }

    fn history_of(&self, pair: &Pair) -> Option<History> {
        let [front, back] = pair;
        let by_second_face = self.histories.get(front.min(back))?;
        by_second_face.get(front.max(back)).copied()
    }

    pub(crate) fn standing(&self, pair: &Pair, today: Day) -> Standing {
        match self.history_of(pair) {
            Some(history) => history.standing(today),
            None => Standing { state: State::New, returns: None },
        }
    }

    /// Sorts `indices`, which point into `deck`, into the order in which to pick pairs `today`.
    ///
    /// Today's misses come first and then the pairs that are due, with new pairs in between. The
    /// others only fill a board, and resting ones are last. Pairs that tie keep their order.
    pub(crate) fn order(&self, deck: &[Pair], indices: &[usize], today: Day) -> Vec<usize> {
        let mut new = Vec::new();
        let mut repeats = Vec::new();
        let mut due = Vec::new();
        let mut others = Vec::new();
        for &index in indices {
            match self.history_of(&deck[index]) {
                None => new.push(index),
                Some(history) if history.is_to_repeat(today) => repeats.push((index, history)),
                Some(history) if history.due <= today => due.push((index, history)),
                Some(history) => others.push((index, history)),
            }
        }
        repeats.sort_by_key(|(_, history)| (history.missed_in_game, Reverse(history.repeats_left)));
        // Above the lowest boxes it is first come, first served, or old words would wait for ever.
        due.sort_by_key(|(_, history)| (history.leitner_box.min(2), history.due));
        others.sort_by_key(|(_, history)| (history.is_resting(today), history.last_game));

        let mut new = new.into_iter();
        let mut order = Vec::with_capacity(indices.len());
        for (index, _) in repeats.into_iter().chain(due) {
            if PLACES_FOR_NEW[order.len() % PLACES_FOR_NEW.len()] {
                order.extend(new.next());
            }
            order.push(index);
        }
        order.extend(new);
        order.extend(others.into_iter().map(|(index, _)| index));
        order
    }

    pub(crate) fn counts(&self, deck: &[Pair], today: Day) -> Counts {
        let mut counts = Counts::default();
        for pair in deck {
            let standing = self.standing(pair, today);
            match standing.state {
                State::New => counts.new += 1,
                State::Learning => counts.learning += 1,
                State::Known => counts.known += 1,
                State::Resting => counts.resting += 1,
            }
            match standing.returns {
                Some(day) if day == today => counts.due += 1,
                Some(day) => {
                    counts.next_day = Some(counts.next_day.map_or(day, |next| next.min(day)))
                }
                None => {}
            }
        }
        counts
    }

    /// Lists the pairs of `deck` that have ever been missed, the most often missed first. A tie goes
    /// to the lower box, and then to the later miss.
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
            (Reverse(history.misses), history.leitner_box, Reverse(history.missed_in_game))
        });
        missed
            .into_iter()
            .map(|(pair, history)| HardPair { pair, misses: history.misses })
            .collect()
    }
}
