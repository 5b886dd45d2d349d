//! Undo and redo, for rules that can only play forwards.
//!
//! An undo restores the latest snapshot of the state and replays the moves made since, a method
//! known as checkpointing. Older snapshots are kept further apart, so memory grows with the
//! logarithm of the game's length, and so does the average cost of an undo.

use std::mem;

use super::{Outcome, Rules};

/// A snapshot is taken after every this many moves.
const SNAPSHOT_INTERVAL: usize = 16;

/// At most this many undone states are kept for redo.
const MAX_REDO_STATES: usize = 16;

/// The moves of a game and the state that they lead to.
#[derive(Clone)]
pub(super) struct History<R: Rules> {
    start: R,
    state: R,
    /// The first `played` moves lead from `start` to `state`. The rest can be redone.
    moves: Vec<R::Move>,
    played: usize,
    /// Earlier states, oldest first.
    snapshots: Vec<Snapshot<R>>,
    /// The states that were last undone, with the next one to redo at the end. They are kept
    /// because even one move can be slow to play.
    redo_states: Vec<R>,
}

/// The state after the first `played` moves.
#[derive(Clone)]
struct Snapshot<R> {
    played: usize,
    state: R,
}

impl<R: Rules> History<R> {
    pub(super) fn new(start: R) -> Self {
        Self {
            state: start.clone(),
            start,
            moves: Vec::new(),
            played: 0,
            snapshots: Vec::new(),
            redo_states: Vec::new(),
        }
    }

    pub(super) fn start(&self) -> &R {
        &self.start
    }

    pub(super) fn state(&self) -> &R {
        &self.state
    }

    /// The moves that lead from the start to the current state.
    pub(super) fn line(&self) -> &[R::Move] {
        &self.moves[..self.played]
    }

    /// The moves that can be redone, the next one first.
    pub(super) fn undone(&self) -> &[R::Move] {
        &self.moves[self.played..]
    }

    /// True if a move has been made, even one that was then undone.
    pub(super) fn has_begun(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Plays `step` and forgets the undone moves. Returns false if the move is not legal.
    pub(super) fn play(&mut self, step: &R::Move) -> bool {
        if self.has_redo_state_for(step) {
            self.redo();
            self.moves.truncate(self.played);
        } else {
            if self.state.outcome() != Outcome::Unfinished || !self.state.play(step) {
                return false;
            }
            self.moves.truncate(self.played);
            self.moves.push(step.clone());
            self.count_move();
        }
        self.redo_states.clear();
        true
    }

    /// True if `step` is the move that was just undone, and the state after it is still kept.
    fn has_redo_state_for(&self, step: &R::Move) -> bool {
        if self.redo_states.is_empty() {
            return false;
        }
        // Moves need not implement `PartialEq`, so their texts are compared.
        self.undone().first().is_some_and(|undone| undone.to_string() == step.to_string())
    }

    /// Takes the last move back. Returns false if there is none.
    pub(super) fn undo(&mut self) -> bool {
        if self.played == 0 {
            return false;
        }
        let target = self.played - 1;
        self.snapshots.retain(|snapshot| snapshot.played <= target);
        let snapshot = match self.snapshots.last() {
            Some(snapshot) => snapshot.clone(),
            None => Snapshot { played: 0, state: self.start.clone() },
        };
        let undone_state = mem::replace(&mut self.state, snapshot.state);
        self.played = snapshot.played;

        if self.redo_states.len() == MAX_REDO_STATES {
            self.redo_states.remove(0);
        }
        self.redo_states.push(undone_state);

        while self.played < target {
            if !self.replay_next_move() {
                break;
            }
        }
        self.take_snapshot();
        true
    }

    /// Plays the last undone move again. Returns false if there is none.
    pub(super) fn redo(&mut self) -> bool {
        let Some(next_state) = self.redo_states.pop() else {
            return self.replay_next_move();
        };
        self.take_snapshot();
        self.state = next_state;
        self.count_move();
        true
    }

    /// Plays the next of `moves` through the rules. Returns false if there is none to play.
    fn replay_next_move(&mut self) -> bool {
        let Some(step) = self.moves.get(self.played) else {
            return false;
        };
        if !self.state.play(step) {
            return false;
        }
        self.count_move();
        true
    }

    /// Keeps a copy of the current state, unless it is the start or is already kept.
    fn take_snapshot(&mut self) {
        let latest = self.snapshots.last().map_or(0, |snapshot| snapshot.played);
        if self.played > latest {
            self.snapshots.push(Snapshot { played: self.played, state: self.state.clone() });
        }
    }

    /// Counts a move that has been applied to the state, and takes a snapshot if one is due.
    fn count_move(&mut self) {
        self.played += 1;
        if R::UNDO && self.played.is_multiple_of(SNAPSHOT_INTERVAL) {
            let played = self.played;
            self.snapshots.retain(|snapshot| played - snapshot.played <= max_age(snapshot.played));
            self.take_snapshot();
        }
    }
}

/// For how many moves a snapshot that was taken after `played` moves is kept: twice the largest
/// power of two that divides `played`. The one at 48 lasts for 32 moves, and the one at 64 for 128.
fn max_age(played: usize) -> usize {
    2 << played.trailing_zeros()
}
