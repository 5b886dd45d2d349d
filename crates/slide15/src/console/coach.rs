//! A solution that keeps up with a player who goes on moving.

use grid_core::Rules;

use crate::rules::{Board, Move};
use crate::solver::Solution;

/// A plan only ever gives way to one that is no longer, so following it never circles.
pub(super) struct Coach {
    board: Board,
    plan: Option<Solution>,
    /// Whether the plan only leads back to an older one, so that the solver may well do better.
    strayed: bool,
    /// While the solver is at work, the moves made since it was asked.
    since_asked: Option<Vec<Move>>,
}

impl Coach {
    pub(super) fn new(board: &Board) -> Self {
        Self { board: board.clone(), plan: None, strayed: true, since_asked: None }
    }

    /// A solution of the board as it is now.
    pub(super) fn plan(&self) -> Option<&Solution> {
        self.plan.as_ref()
    }

    /// The board to ask the solver about, if it is time to. An answer is then expected.
    pub(super) fn ask(&mut self) -> Option<Board> {
        (self.strayed && self.since_asked.is_none()).then(|| {
            (self.strayed, self.since_asked) = (false, Some(Vec::new()));
            self.board.clone()
        })
    }

    pub(super) fn answer(&mut self, mut solution: Solution) {
        let Some(moves) = self.since_asked.take() else { return };
        let strayed = !advance(&mut solution, &moves);
        let merit = |plan: &Solution| (plan.moves.len(), !plan.optimal);
        if self.plan.as_ref().is_none_or(|plan| merit(&solution) < merit(plan)) {
            self.plan = Some(solution);
            self.strayed = strayed;
        }
    }

    /// Catches up with a move, an undo or a click. After any other change it starts over.
    pub(super) fn follow(&mut self, board: &Board) {
        let moves = self.board.moves_to(board.blank());
        if !moves.iter().all(|step| self.board.play(step)) || self.board != *board {
            *self = Self::new(board);
            return;
        }
        if let Some(plan) = &mut self.plan {
            self.strayed |= !advance(plan, &moves);
        }
        if let Some(since_asked) = &mut self.since_asked {
            since_asked.extend(moves);
        }
    }
}

/// Makes `plan` start after `moves`, and says whether they kept to it.
fn advance(plan: &mut Solution, moves: &[Move]) -> bool {
    let mut rest: Vec<_> = plan.moves.drain(..).rev().collect();
    let mut detour = 0usize;
    for &step in moves {
        if rest.pop_if(|next| *next == step).is_some() {
            detour = detour.saturating_sub(1);
        } else {
            rest.push(step.reversed());
            detour += 1;
        }
    }
    plan.moves.extend(rest.into_iter().rev());
    plan.optimal &= detour == 0;
    detour == 0
}
