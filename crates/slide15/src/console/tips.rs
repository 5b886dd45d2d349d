//! The help that the player can ask for during a game, and how it is shown.
//!
//! The moves come from one of two sources. If the method's tips are on, they come from the current
//! step. Otherwise they come from the solver's plan. Autoplay uses the same source as the tips.

use grid_core::{ActionId, Hints, Table, View};

use super::controls::{AUTOPLAY, METHOD, TIP};
use super::game::Slide15;
use super::method_tips::MethodTips;
use super::plan_tracker::PlanTracker;
use crate::method;
use crate::rules::{Board, Move};
use crate::solver::Solution;
use crate::text;
use crate::view::{BoardWidget, Caption, Marks, NextMove, steering};

#[derive(Default)]
pub(super) struct Tips {
    solver_tip: SolverTip,
    /// The solver's plan. It is kept from the first time that it is needed until the game is won.
    plan_tracker: Option<PlanTracker>,
    /// The method's tips, while they are on.
    method_tips: Option<MethodTips>,
}

/// Whether the next move of the solver's plan is shown. Once on, it stays on from move to move.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum SolverTip {
    #[default]
    Off,
    /// No move has been made since the player asked, so asking again turns the tip off.
    JustRequested,
    On,
}

/// The player's requests.
impl Tips {
    /// Shows the solver's tip in place of the method's.
    pub(super) fn show_solver_tip(&mut self, board: &Board) {
        self.method_tips = None;
        self.solver_tip = SolverTip::JustRequested;
        self.start_tracking_plan(board);
    }

    pub(super) fn hide_solver_tip(&mut self) {
        self.solver_tip = SolverTip::Off;
    }

    /// Returns true if the player has asked for the solver's tip and has not moved since.
    pub(super) fn was_solver_tip_just_requested(&self) -> bool {
        self.solver_tip == SolverTip::JustRequested
    }

    /// Shows the step at the first request and the blank's way at the second. The third hides both.
    pub(super) fn cycle_method_tips(&mut self, board: &Board) {
        self.hide_solver_tip();
        let Some(method_tips) = &mut self.method_tips else {
            self.method_tips = Some(MethodTips::new(method::plan_stages(board), board));
            return;
        };
        if method_tips.shows_way {
            self.method_tips = None;
        } else {
            method_tips.shows_way = true;
        }
    }

    /// Makes sure that [`Tips::next_move`] has a source of moves.
    pub(super) fn prepare_for_autoplay(&mut self, board: &Board) {
        self.hide_solver_tip();
        if self.method_tips.is_none() {
            self.start_tracking_plan(board);
        }
    }

    /// Returns the move for autoplay to make, or `None` if the solver has not answered yet.
    pub(super) fn next_move(&self) -> Option<Move> {
        match &self.method_tips {
            Some(method_tips) => method_tips.next_move(),
            None => self.plan()?.moves.first().copied(),
        }
    }

    /// Catches up with a change to the board.
    pub(super) fn follow(&mut self, board: &Board) {
        if let Some(plan_tracker) = &mut self.plan_tracker {
            plan_tracker.follow(board);
        }
        if let Some(method_tips) = &mut self.method_tips {
            method_tips.follow(board);
            method_tips.adopt_players_order();
        }
        if self.solver_tip == SolverTip::JustRequested {
            self.solver_tip = SolverTip::On;
        }
    }
}

/// The solver's plan.
impl Tips {
    fn start_tracking_plan(&mut self, board: &Board) {
        if self.plan_tracker.is_none() {
            self.plan_tracker = Some(PlanTracker::new(board));
        }
    }

    /// Returns true if the player has asked for the solver's moves in this game.
    pub(super) fn was_solver_asked(&self) -> bool {
        self.plan_tracker.is_some()
    }

    pub(super) fn stop_tracking_plan(&mut self) {
        self.plan_tracker = None;
    }

    fn plan(&self) -> Option<&Solution> {
        self.plan_tracker.as_ref()?.plan()
    }

    /// Returns true if the solver's plan is being shown as a tip, or is being played.
    fn is_plan_in_use(&self, widget: &BoardWidget) -> bool {
        let is_wanted = self.solver_tip != SolverTip::Off || widget.is_autoplaying();
        is_wanted && self.method_tips.is_none()
    }

    /// Returns the board that the solver should be asked about, if it is time to ask.
    pub(super) fn take_solver_request(&mut self, widget: &BoardWidget) -> Option<Board> {
        if !self.is_plan_in_use(widget) {
            return None;
        }
        self.plan_tracker.as_mut()?.take_request()
    }

    pub(super) fn receive_plan(&mut self, solution: Solution) {
        if let Some(plan_tracker) = &mut self.plan_tracker {
            plan_tracker.receive(solution);
        }
    }

    fn next_move_of_plan(&self, table: &Table<Slide15>) -> Option<NextMove> {
        let &step = self.plan()?.moves.first()?;
        steering::as_next_move(step, table)
    }
}

/// Drawing.
impl Tips {
    pub(super) fn marks(&self, widget: &BoardWidget, table: &Table<Slide15>) -> Marks<'_> {
        if let Some(method_tips) = &self.method_tips {
            method_tips.marks(table)
        } else if self.is_plan_in_use(widget) {
            Marks { next_move: self.next_move_of_plan(table), ..Marks::default() }
        } else {
            Marks::default()
        }
    }

    /// Returns the caption of an unfinished game.
    pub(super) fn caption(&self, widget: &BoardWidget, table: &Table<Slide15>) -> Caption {
        if let Some(method_tips) = &self.method_tips {
            return method_tips.caption(widget, table);
        }
        if self.is_plan_in_use(widget) {
            let headline = self.describe_plan(widget, table);
            let mut hints = hints_in_play(table);
            if table.is_accessible() && !table.is_replay() {
                hints = table.action_hints(&[(TIP, table.lang().of(text::spoken::END_TIPS))]);
            }
            return Caption { headline, details: Vec::new(), hints };
        }
        match widget.view(table) {
            // The classic view looks like the original game until the player asks for help.
            View::Classic => Caption::default(),
            View::Large => Caption { hints: hints_in_play(table), ..Caption::default() },
        }
    }

    fn describe_plan(&self, widget: &BoardWidget, table: &Table<Slide15>) -> String {
        let lang = table.lang();
        if let Some(plan) = self.plan()
            && let Some(next_move) = self.next_move_of_plan(table)
        {
            if widget.is_autoplaying() {
                return text::tips::autoplay(lang, plan);
            }
            let key = steering::describe_key(next_move.key_dir, table);
            let tile = table.state().tiles()[next_move.cell];
            return text::tips::solver_tip(lang, &key, tile, plan);
        }
        text::tips::thinking(lang).to_owned()
    }
}

fn hints_in_play(table: &Table<Slide15>) -> Hints {
    if table.is_replay() {
        return Hints::default();
    }
    let lang = table.lang();
    if table.is_accessible() {
        return table.action_hints(&[
            (METHOD, lang.of(text::spoken::METHOD)),
            (TIP, lang.of(text::spoken::TIP)),
            (AUTOPLAY, lang.of(text::spoken::NEXT_MOVE)),
        ]);
    }
    table.action_hints(&[
        (METHOD, lang.of(text::hints::METHOD)),
        (TIP, lang.of(text::hints::TIP)),
        (AUTOPLAY, lang.of(text::hints::SOLVE)),
        (ActionId::VIEW, lang.of(text::hints::VIEW)),
    ])
}
