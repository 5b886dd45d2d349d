//! Follows a player through the stages, so that the tips can say what to do next.

use grid_core::Rules;

use super::plan::plan_stages;
use super::stage::Stage;
use crate::rules::{Board, Move};

/// Knows which stage the player is on, and the shortest solution of that stage.
pub(crate) struct StageTracker {
    stages: Vec<Stage>,
    /// The index of the first stage that is not done.
    current: usize,
    /// The board on which the current stage was last solved, and that solution. The advice on a stage
    /// is based on these, so that it does not change with every move.
    pub(crate) last_search: (Board, Vec<Move>),
    /// This is `None` once the player has left that solution.
    followed: Option<Followed>,
}

/// How far the player has followed the solution of the current stage.
struct Followed {
    move_count: usize,
    /// The board after those moves.
    board: Board,
}

impl StageTracker {
    pub(crate) fn new(stages: Vec<Stage>, board: &Board) -> Self {
        let mut tracker =
            Self { stages, current: 0, last_search: (board.clone(), Vec::new()), followed: None };
        tracker.solve_current_stage(board);
        tracker
    }

    /// Returns the stage to work on, or `None` if all are done.
    pub(crate) fn stage(&self) -> Option<&Stage> {
        self.stages.get(self.current)
    }

    /// Returns the next move of the stage's shortest solution, unless the player has left it.
    pub(crate) fn next_move(&self) -> Option<Move> {
        let (_board, solution) = &self.last_search;
        solution.get(self.followed.as_ref()?.move_count).copied()
    }

    /// Returns the next move of the stage's shortest solution, and searches again if necessary.
    pub(crate) fn find_next_move(&mut self, board: &Board) -> Option<Move> {
        if self.followed.is_none() {
            self.solve_current_stage(board);
        }
        self.next_move()
    }

    /// Catches up with any change to the board.
    pub(crate) fn follow(&mut self, board: &Board) {
        if let Some(expected_move) = self.next_move()
            && let Some(followed) = &mut self.followed
            && followed.board.play(&expected_move)
            && followed.board == *board
        {
            followed.move_count += 1;
        } else {
            self.followed = None;
        }
        if count_done(&self.stages, board) != self.current {
            self.solve_current_stage(board);
        }
    }

    /// Switches to another order of stages if the player is clearly solving in that order. One tile
    /// may come home by chance, so the other order must have at least two more stages done.
    pub(crate) fn adopt_players_order(&mut self, board: &Board) {
        if self.followed.is_some() {
            return;
        }
        let players_stages = plan_stages(board);
        if count_done(&players_stages, board) >= self.current + 2 {
            *self = Self::new(players_stages, board);
        }
    }

    fn solve_current_stage(&mut self, board: &Board) {
        self.current = count_done(&self.stages, board);
        let solution = self.stage().map(|stage| stage.shortest_solution(board)).unwrap_or_default();
        self.last_search = (board.clone(), solution);
        self.followed = Some(Followed { move_count: 0, board: board.clone() });
    }
}

fn count_done(stages: &[Stage], board: &Board) -> usize {
    stages.iter().take_while(|stage| stage.is_done(board)).count()
}
