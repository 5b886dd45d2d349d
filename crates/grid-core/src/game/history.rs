//! Undo and redo for rules that only know how to go forward.

use super::{Outcome, Rules};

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
    /// The states that the latest undos left, the nearest last. One move can be slow to play.
    ahead: Vec<R>,
}

impl<R: Rules> History<R> {
    pub(super) fn new(start: R) -> Self {
        let (moves, snapshots, ahead) = Default::default();
        Self { state: start.clone(), start, moves, played: 0, snapshots, ahead }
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

    pub(super) fn undone(&self) -> &[R::Move] {
        &self.moves[self.played..]
    }

    pub(super) fn has_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    pub(super) fn play(&mut self, step: &R::Move) -> bool {
        let repeats = |undone: &R::Move| undone.to_string() == step.to_string();
        if !self.ahead.is_empty() && self.undone().first().is_some_and(repeats) {
            self.redo();
        } else if self.state.outcome() == Outcome::Unfinished && self.state.play(step) {
            self.moves.truncate(self.played);
            self.moves.push(step.clone());
            self.count_move();
        } else {
            return false;
        }
        self.moves.truncate(self.played);
        self.ahead.clear();
        true
    }

    pub(super) fn undo(&mut self) -> bool {
        let Some(target) = self.played.checked_sub(1) else { return false };
        self.snapshots.retain(|&(played, _)| played <= target);
        let (played, state) =
            self.snapshots.last().cloned().unwrap_or_else(|| (0, self.start.clone()));
        if self.ahead.len() == SPACING {
            self.ahead.remove(0);
        }
        self.ahead.push(std::mem::replace(&mut self.state, state));
        self.played = played;
        while self.played < target && self.play_next() {}
        self.keep_snapshot();
        true
    }

    pub(super) fn redo(&mut self) -> bool {
        let Some(next) = self.ahead.pop() else { return self.play_next() };
        self.keep_snapshot();
        self.state = next;
        self.count_move();
        true
    }

    fn play_next(&mut self) -> bool {
        let legal = self.moves.get(self.played).is_some_and(|step| self.state.play(step));
        if legal {
            self.count_move();
        }
        legal
    }

    fn keep_snapshot(&mut self) {
        if self.played > self.snapshots.last().map_or(0, |&(played, _)| played) {
            self.snapshots.push((self.played, self.state.clone()));
        }
    }

    fn count_move(&mut self) {
        self.played += 1;
        let now = self.played;
        if R::UNDO && now.is_multiple_of(SPACING) {
            self.snapshots.retain(|&(then, _)| now - then <= 2 << then.trailing_zeros());
            self.keep_snapshot();
        }
    }
}
