//! Undo and redo for rules that only know how to go forward.

use crate::{Outcome, Rules};

/// The moves between the closest two snapshots.
const SPACING: usize = 16;

/// An undo replays from a snapshot. Snapshots thin out with age, so memory grows with the
/// logarithm of the game's length, and so does the average cost of an undo.
#[derive(Clone)]
pub(super) struct History<R: Rules> {
    start: R,
    state: R,
    /// The first `played` lead to `state`, and the rest can be redone.
    moves: Vec<R::Move>,
    played: usize,
    snapshots: Vec<(usize, R)>,
}

impl<R: Rules> History<R> {
    pub(super) fn new(start: R) -> Self {
        Self { state: start.clone(), start, moves: Vec::new(), played: 0, snapshots: Vec::new() }
    }

    pub(super) fn start(&self) -> &R {
        &self.start
    }

    pub(super) fn state(&self) -> &R {
        &self.state
    }

    pub(super) fn line(&self) -> &[R::Move] {
        &self.moves[..self.played]
    }

    pub(super) fn has_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    pub(super) fn play(&mut self, step: &R::Move) -> bool {
        let legal = self.state.outcome() == Outcome::Unfinished && self.state.play(step);
        if legal {
            self.moves.truncate(self.played);
            self.moves.push(step.clone());
            self.count_move();
        }
        legal
    }

    pub(super) fn undo(&mut self) -> bool {
        let Some(target) = self.played.checked_sub(1) else { return false };
        self.snapshots.retain(|&(played, _)| played <= target);
        (self.played, self.state) =
            self.snapshots.last().cloned().unwrap_or_else(|| (0, self.start.clone()));
        while self.played < target && self.redo() {}
        true
    }

    pub(super) fn redo(&mut self) -> bool {
        let legal = self.moves.get(self.played).is_some_and(|step| self.state.play(step));
        if legal {
            self.count_move();
        }
        legal
    }

    fn count_move(&mut self) {
        self.played += 1;
        let now = self.played;
        if R::UNDO && now.is_multiple_of(SPACING) {
            self.snapshots.retain(|&(then, _)| now - then <= 2 << then.trailing_zeros());
            self.snapshots.push((now, self.state.clone()));
        }
    }
}
