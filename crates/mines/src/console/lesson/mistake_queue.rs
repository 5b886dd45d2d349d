//! The order in which the player's own mistakes are set as exercises.

use std::collections::{HashSet, VecDeque};

use grid_core::{Cancel, Journal, Store};

use crate::lessons::mistakes::{self, Mistake};
use crate::rules::Game;

/// A few mistakes that take turns until each is mastered. After that, more are looked for.
#[derive(Clone, Default)]
pub(super) struct MistakeQueue {
    /// The games to look in. If there are none, the player's latest games are used.
    named_games: Vec<Journal<Game>>,
    /// The first of these is the one on the board.
    queue: VecDeque<Mistake>,
    /// The name of every mistake that has been in the queue, so that none is added twice.
    seen: HashSet<String>,
}

impl MistakeQueue {
    pub(super) fn new(named_games: Vec<Journal<Game>>) -> Self {
        Self { named_games, ..Self::default() }
    }

    pub(super) fn current(&self) -> Option<&Mistake> {
        self.queue.front()
    }

    /// Looks through the games for a few new mistakes, which is slow.
    pub(super) fn find_more(&self, store: &Store, cancel: &Cancel) -> Vec<Mistake> {
        mistakes::due(&self.named_games, store, &self.seen, cancel)
    }

    pub(super) fn add(&mut self, mistakes: Vec<Mistake>) {
        for mistake in mistakes {
            self.seen.insert(mistake.name.clone());
            self.queue.push_back(mistake);
        }
    }

    /// Sends the current mistake to the back of the queue, or drops it if it is now mastered.
    pub(super) fn record_answer(&mut self, is_right: bool) {
        let Some(mut mistake) = self.queue.pop_front() else { return };
        mistake.record_answer(is_right);
        if mistake.is_due() {
            self.queue.push_back(mistake);
        }
    }
}
