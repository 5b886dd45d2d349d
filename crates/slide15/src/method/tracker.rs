//! Follows a player from step to step, so that the tips can say what to do next.

use grid_core::Rules;

use super::plan::plan_stages;
use super::stage::Stage;
use super::step::{Step, StepKind};
use crate::rules::{Board, Move};

/// What went wrong with the player's last move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    /// This tile was to be left alone.
    MovedKeptTile(u8),
    /// The step now takes more moves than it did before.
    Detour,
}

/// Knows which step the player is on, and the shortest way to do it.
pub(crate) struct StepTracker {
    stages: Vec<Stage>,
    board: Board,
    /// The index of the first stage that is not done.
    current_stage: usize,
    /// This is `None` once all the stages are done.
    step: Option<Step>,
    /// The fewest moves that do the step from `board`.
    solution: Vec<Move>,
    slip: Option<Slip>,
    /// True if the player has made a move of their own in this stage.
    has_strayed: bool,
}

impl StepTracker {
    pub(crate) fn new(stages: Vec<Stage>, board: &Board) -> Self {
        let current_stage = count_done(&stages, board);
        let step = stages.get(current_stage).and_then(|stage| Step::next(stage, board));
        let solution = step.as_ref().map(|step| step.shortest_solution(board)).unwrap_or_default();
        let board = board.clone();
        Self { stages, board, current_stage, step, solution, slip: None, has_strayed: false }
    }

    /// Returns the step to work on, or `None` if all the stages are done.
    pub(crate) fn step(&self) -> Option<&Step> {
        self.step.as_ref()
    }

    /// Returns the fewest moves that finish the step.
    pub(crate) fn solution(&self) -> &[Move] {
        &self.solution
    }

    pub(crate) fn slip(&self) -> Option<Slip> {
        self.slip
    }

    /// Catches up with any change to the board.
    pub(crate) fn follow(&mut self, board: &Board) {
        if *board == self.board {
            return;
        }
        let mut next = Self::new(self.stages.clone(), board);
        if next.current_stage == self.current_stage {
            next.has_strayed = self.has_strayed || !self.leads_to(board);
        }
        if next.step != self.step
            && self.keeps_its_step(&next)
            && let Some(step) = &self.step
        {
            next.solution = step.shortest_solution(board);
            next.step = Some(step.clone());
        }
        next.slip = self.find_slip(&next);
        *self = next;
    }

    /// Switches to another order of stages if the player is clearly solving in that order. One tile
    /// may come home by chance, so the other order must have at least two more stages done.
    pub(crate) fn adopt_players_order(&mut self) {
        if !self.has_strayed {
            return;
        }
        let players_stages = plan_stages(&self.board);
        if count_done(&players_stages, &self.board) >= self.current_stage + 2 {
            *self = Self::new(players_stages, &self.board);
        }
    }

    /// Returns true if the first move of the solution gives `board`.
    fn leads_to(&self, board: &Board) -> bool {
        let Some(next_move) = self.solution.first() else { return false };
        let mut expected = self.board.clone();
        expected.play(next_move);
        expected == *board
    }

    /// Returns true if the step should stand, whatever has been worked out afresh in `next`. It
    /// stands for a player who is doing it, and so the advice never changes under their hands.
    fn keeps_its_step(&self, next: &Self) -> bool {
        let (Some(step), Some(next_step)) = (&self.step, &next.step) else { return false };
        if next.current_stage != self.current_stage || step.is_done(&next.board) {
            return false;
        }
        // Freeing a tile moves the parked one, and to park that again at once would undo the work.
        let is_freeing =
            matches!((step.kind, next_step.kind), (StepKind::Evict(_), StepKind::Park(_)));
        self.leads_to(&next.board) || is_freeing
    }

    fn find_slip(&self, next: &Self) -> Option<Slip> {
        let step = self.step.as_ref()?;
        if next.current_stage > self.current_stage {
            return None;
        }
        for &tile in &step.keep {
            if self.board.position_of(tile) != next.board.position_of(tile) {
                return Some(Slip::MovedKeptTile(tile));
            }
        }
        let is_detour = next.step == self.step && next.solution.len() > self.solution.len();
        is_detour.then_some(Slip::Detour)
    }
}

fn count_done(stages: &[Stage], board: &Board) -> usize {
    stages.iter().take_while(|stage| stage.is_done(board)).count()
}

/// Does `stages` in the way that is taught. Returns each step with its shortest solution.
pub(crate) fn solve_in_steps(stages: &[Stage], board: &Board) -> Vec<(Step, Vec<Move>)> {
    let mut board = board.clone();
    let mut steps = Vec::new();
    for stage in stages {
        while let Some(step) = Step::next(stage, &board) {
            let moves = step.shortest_solution(&board);
            board.play_all(&moves);
            steps.push((step, moves));
        }
    }
    steps
}
