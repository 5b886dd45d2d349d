//! The tips that follow the method by which people solve, as a game and a lesson both show them.

use grid_core::{Console, Table};

use super::controls::{AUTOPLAY, METHOD};
use crate::method::{Stage, StageTracker};
use crate::rules::{Board, Move};
use crate::text;
use crate::text::method::Advice;
use crate::view::{BoardWidget, Caption, Marks, NextMove, steering};

/// Names the stage that the player is on and, if they ask, the next key to press.
pub(crate) struct MethodTips {
    tracker: StageTracker,
    /// True if the player has asked for the next key since their last move.
    shows_key: bool,
}

impl MethodTips {
    pub(crate) fn new(course: Vec<Stage>, board: &Board) -> Self {
        Self { tracker: StageTracker::new(course, board), shows_key: false }
    }

    pub(crate) fn are_all_stages_done(&self) -> bool {
        self.tracker.stage().is_none()
    }

    /// Catches up with a change to the board, and hides the key.
    pub(crate) fn follow(&mut self, board: &Board) {
        self.tracker.follow(board);
        self.hide_key();
    }

    /// Switches to another order of stages, if the player is clearly solving in that order.
    pub(crate) fn adopt_players_order(&mut self, board: &Board) {
        self.tracker.adopt_players_order(board);
    }

    /// Finds the next move of the current stage's shortest solution.
    pub(crate) fn find_next_move(&mut self, board: &Board) -> Option<Move> {
        self.tracker.find_next_move(board)
    }

    pub(crate) fn shows_key(&self) -> bool {
        self.shows_key
    }

    pub(crate) fn show_key(&mut self, board: &Board) {
        self.shows_key = self.find_next_move(board).is_some();
    }

    pub(crate) fn hide_key(&mut self) {
        self.shows_key = false;
    }

    /// Returns the next move, if the player has asked to see it.
    fn shown_move<C: Console<Rules = Board>>(&self, table: &Table<C>) -> Option<NextMove> {
        if !self.shows_key {
            return None;
        }
        steering::as_next_move(self.tracker.next_move()?, table)
    }

    pub(crate) fn marks<C: Console<Rules = Board>>(&self, table: &Table<C>) -> Marks<'_> {
        let Some(stage) = self.tracker.stage() else { return Marks::default() };
        Marks { next_move: self.shown_move(table), stage_tiles: &stage.tiles }
    }

    /// Describes the current stage and its trick. The caption is empty once all stages are done.
    pub(crate) fn caption<C: Console<Rules = Board>>(
        &self,
        widget: &BoardWidget,
        table: &Table<C>,
    ) -> Caption {
        let Some(stage) = self.tracker.stage() else { return Caption::default() };
        let lang = table.lang();
        let (board, solution) = &self.tracker.last_search;
        let Advice { task, trick } = text::method::stage_advice(lang, stage, board, solution);
        let details = vec![trick];
        if widget.is_autoplaying() {
            let headline = format!("{task} {}", text::tips::any_key_stops(lang));
            return Caption { headline, details, ..Caption::default() };
        }

        let mut headline = task;
        if let Some(next_move) = self.shown_move(table) {
            let key = steering::describe_key(next_move.key_dir, table);
            headline = format!("{headline} {}", text::tips::next_key(lang, &key));
        }
        let method_label =
            if self.shows_key { text::hints::HIDE } else { text::hints::SHOW_NEXT_KEY };
        let mut actions = vec![(METHOD, lang.of(method_label))];
        if !table.is_replay() {
            actions.push((AUTOPLAY, lang.of(text::hints::DEMONSTRATE)));
        }
        Caption { headline, details, hints: table.action_hints(&actions) }
    }
}
