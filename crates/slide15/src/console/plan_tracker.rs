//! Keeps the solver's solution valid while the player goes on moving.
//!
//! The solution is called the plan. A move that follows the plan is taken off its front. Any other
//! move is a detour, and its reverse is put on the front, so the plan always solves the board.
//! After a detour the solver is asked again, but its answer replaces the plan only if it is better.
//! So a player who follows the plan never goes round in circles.

use crate::rules::{Board, Move};
use crate::solver::Solution;

pub(super) struct PlanTracker {
    board: Board,
    plan: Option<Solution>,
    /// True if there is no plan yet, or if it starts by undoing a detour and may well be beaten.
    needs_solver: bool,
    /// The moves made since the solver was asked, or `None` if no answer is awaited.
    moves_since_request: Option<Vec<Move>>,
}

impl PlanTracker {
    pub(super) fn new(board: &Board) -> Self {
        Self { board: board.clone(), plan: None, needs_solver: true, moves_since_request: None }
    }

    /// Returns a solution of the current board, once the solver has given one.
    pub(super) fn plan(&self) -> Option<&Solution> {
        self.plan.as_ref()
    }

    /// Returns the board that the solver should be asked about, if it is time to ask. The caller
    /// must then pass the answer to [`PlanTracker::receive`].
    pub(super) fn take_request(&mut self) -> Option<Board> {
        if !self.needs_solver || self.moves_since_request.is_some() {
            return None;
        }
        self.needs_solver = false;
        self.moves_since_request = Some(Vec::new());
        Some(self.board.clone())
    }

    /// Takes the solver's answer to the last request, and keeps it if it beats the plan.
    pub(super) fn receive(&mut self, mut solution: Solution) {
        let Some(moves) = self.moves_since_request.take() else { return };
        let detour = advance(&mut solution, &moves);
        if self.plan.as_ref().is_none_or(|plan| is_better(&solution, plan)) {
            self.plan = Some(solution);
            self.needs_solver = detour > 0;
        }
    }

    /// Catches up with a move, an undo or a click, all of which take the blank in a straight line.
    /// After any other change it starts again with no plan.
    pub(super) fn follow(&mut self, board: &Board) {
        let moves = self.board.moves_to(board.blank());
        self.board.play_all(&moves);
        if self.board != *board {
            *self = Self::new(board);
            return;
        }
        if let Some(plan) = &mut self.plan {
            let detour = advance(plan, &moves);
            if detour > 0 {
                self.needs_solver = true;
            }
        }
        if let Some(moves_since_request) = &mut self.moves_since_request {
            moves_since_request.extend(moves);
        }
    }
}

/// Returns true if `new` is shorter than `old`, or is as short and the only one proved shortest.
fn is_better(new: &Solution, old: &Solution) -> bool {
    if new.moves.len() == old.moves.len() {
        return new.is_optimal && !old.is_optimal;
    }
    new.moves.len() < old.moves.len()
}

/// Changes `plan` so that it starts from the board after `moves`. Returns the length of the detour
/// that it must now undo first, which is 0 if the player is still on the plan.
fn advance(plan: &mut Solution, moves: &[Move]) -> usize {
    let mut detour: usize = 0;
    for &step in moves {
        if plan.moves.first() == Some(&step) {
            plan.moves.remove(0);
            detour = detour.saturating_sub(1);
        } else {
            plan.moves.insert(0, step.reversed());
            detour += 1;
        }
    }
    if detour > 0 {
        plan.is_optimal = false;
    }
    detour
}
