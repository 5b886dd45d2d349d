//! The tips that teach how people solve, a step at a time, as a game and a lesson both show them.

use grid_core::{Console, Dir, Pos, Rules, Table};

use super::controls::{AUTOPLAY, METHOD};
use crate::method::{Stage, Step, StepTracker};
use crate::rules::{BLANK, Board, Move};
use crate::text;
use crate::view::{BoardWidget, Caption, Marks, NextMove, steering};

/// Names the step that the player is on and, if they ask, shows the blank's way.
pub(crate) struct MethodTips {
    tracker: StepTracker,
    /// True if the blank's way and the next key are shown as well.
    pub(crate) shows_way: bool,
    /// True if the hint for that must warn that it costs the exercise.
    pub(crate) way_has_a_cost: bool,
}

/// The part of a step's solution that comes before its tile moves.
struct Way {
    /// The cells that the blank goes through, in order.
    cells: Vec<Pos>,
    /// The direction in which the tile then slides. It is `None` if the step is the blank's own.
    tile_dir: Option<Dir>,
}

impl MethodTips {
    pub(crate) fn new(course: Vec<Stage>, board: &Board) -> Self {
        Self { tracker: StepTracker::new(course, board), shows_way: false, way_has_a_cost: false }
    }

    pub(crate) fn are_all_stages_done(&self) -> bool {
        self.tracker.step().is_none()
    }

    /// Catches up with a change to the board.
    pub(crate) fn follow(&mut self, board: &Board) {
        self.tracker.follow(board);
    }

    /// Switches to another order of stages, if the player is clearly solving in that order.
    pub(crate) fn adopt_players_order(&mut self) {
        self.tracker.adopt_players_order();
    }

    /// Returns the next move of the step's shortest solution.
    pub(crate) fn next_move(&self) -> Option<Move> {
        self.tracker.solution().first().copied()
    }

    /// Returns the next move, if the player has asked to see it.
    fn shown_move<C: Console<Rules = Board>>(&self, table: &Table<C>) -> Option<NextMove> {
        if !self.shows_way {
            return None;
        }
        steering::as_next_move(self.next_move()?, table)
    }

    fn way(&self, step: &Step, board: &Board) -> Way {
        let mut board = board.clone();
        let mut cells = Vec::new();
        for next_move in self.tracker.solution() {
            let Some(cell) = board.cell_moved_by(*next_move) else { break };
            if step.tile != BLANK && board.tiles()[cell] == step.tile {
                return Way { cells, tile_dir: Some(next_move.0) };
            }
            board.play(next_move);
            cells.push(cell);
        }
        Way { cells, tile_dir: None }
    }

    pub(crate) fn marks<C: Console<Rules = Board>>(&self, table: &Table<C>) -> Marks<'_> {
        let Some(step) = self.tracker.step() else { return Marks::default() };
        let way = if self.shows_way { self.way(step, table.state()).cells } else { Vec::new() };
        Marks { next_move: self.shown_move(table), step: Some(step), way }
    }

    /// Describes the current step. The caption is empty once all stages are done.
    pub(crate) fn caption<C: Console<Rules = Board>>(
        &self,
        widget: &BoardWidget,
        table: &Table<C>,
    ) -> Caption {
        let Some(step) = self.tracker.step() else { return Caption::default() };
        let lang = table.lang();
        let headline = if table.is_accessible() {
            text::steps::task_with_place(lang, step)
        } else {
            text::steps::marked_task(lang, step)
        };
        if widget.is_autoplaying() {
            let details = vec![text::tips::any_key_stops(lang).to_owned()];
            return Caption { headline, details, ..Caption::default() };
        }
        let method_label = if self.shows_way {
            text::hints::HIDE_WAY
        } else if self.way_has_a_cost {
            text::hints::SHOW_WAY_AT_A_COST
        } else {
            text::hints::SHOW_WAY
        };
        let mut actions = vec![(METHOD, lang.of(method_label))];
        if !table.is_replay() {
            actions.push((AUTOPLAY, lang.of(text::hints::DEMONSTRATE)));
        }
        let details = vec![self.detail(step, table)];
        Caption { headline, details, hints: table.action_hints(&actions) }
    }

    /// Returns the line below the task: the blank's way, or what went wrong, or the step's reason.
    fn detail<C: Console<Rules = Board>>(&self, step: &Step, table: &Table<C>) -> String {
        let lang = table.lang();
        if let Some(next_move) = self.shown_move(table) {
            let way = self.way(step, table.state());
            if table.is_accessible() {
                // The next key is said after every move anyway, so only the aim of the way is left to say.
                let aim = way.tile_dir.map(|dir| text::steps::aim_of_way(lang, step.tile, dir));
                return aim.unwrap_or_default();
            }
            let advice = match way.tile_dir {
                None => text::steps::way_of_blank(lang),
                Some(dir) if way.cells.is_empty() => {
                    text::steps::ready_to_slide(lang, step.tile, dir)
                }
                Some(dir) => text::steps::way_round(lang, step.tile, dir),
            };
            let key = steering::describe_key(next_move.key_dir, table);
            return format!("{advice} {}", text::tips::next_key(lang, &key));
        }
        match self.tracker.slip() {
            Some(slip) => text::steps::slip(lang, slip, step, self.tracker.solution().len()),
            None => text::steps::reason(lang, step),
        }
    }
}
