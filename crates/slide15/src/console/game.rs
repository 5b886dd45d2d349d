//! The console of the game itself, which reacts to the player's input and draws the screen.

use std::time::Duration;

use grid_core::{
    Action, ActionId, Console, ConsolePage, Control, Event, Help, Hints, Journal, Lang, Moment,
    Pos, Screen, Size, Table, View,
};

use super::controls::{self, AUTOPLAY, DEAL, METHOD, REVIEW, TIP, TOGGLE_HOVER};
use super::moments::find_moments;
use super::result::{self, Analysis, stays_after_win};
use super::review_page::ReviewPage;
use super::tips::Tips;
use crate::options::HOVER;
use crate::rules::{Board, Move};
use crate::solver::{Effort, Metric, Progress, Solution, solve};
use crate::text;
use crate::view::{AUTOPLAY_INTERVAL, BoardWidget, panel, steering};

/// How long a board that autoplay has solved stays on screen before the program may end.
const PAUSE_AFTER_AUTOPLAY: Duration = Duration::from_millis(600);

pub(crate) struct Slide15 {
    widget: BoardWidget,
    tips: Tips,
    /// The analysis of the game, once it is won and a thread has worked that out.
    analysis: Option<Analysis>,
}

/// The result of the work that the console runs on a thread.
pub(crate) enum Answer {
    /// A solution for the tips or for autoplay.
    Plan(Solution),
    Analysis(Analysis),
}

impl Default for Slide15 {
    fn default() -> Self {
        Self {
            widget: BoardWidget::in_chosen_view(panel::MIN_SIZE),
            tips: Tips::default(),
            analysis: None,
        }
    }
}

impl Slide15 {
    fn on_action_in_play(&mut self, action: ActionId, table: &mut Table<Self>) {
        if self.stop_help(action, table) {
            return;
        }
        match action {
            TIP => {
                self.tips.show_solver_tip(table.state());
                table.record_aid();
            }
            METHOD => {
                self.tips.cycle_method_tips(table.state());
                table.record_aid();
            }
            AUTOPLAY => {
                self.tips.prepare_for_autoplay(table.state());
                table.record_aid();
                self.widget.start_autoplay(table);
            }
            REVIEW => open_review(table),
            TOGGLE_HOVER => toggle_hover(table),
            _ => {
                let moves = self.widget.moves_for_action(action, table);
                play_moves(&moves, table);
            }
        }
    }

    fn on_action_after_win(&mut self, action: ActionId, table: &mut Table<Self>) {
        // A fast player presses a few keys past the winning move. If the first of them ended the
        // program, the others would go to the shell.
        if steering::is_move(action) {
            return;
        }
        if !stays_after_win(table) {
            table.quit();
            return;
        }
        if action == DEAL {
            table.deal();
            return;
        }
        if self.stop_help(action, table) {
            return;
        }
        match action {
            REVIEW => open_review(table),
            TOGGLE_HOVER => toggle_hover(table),
            _ => {}
        }
    }

    /// Any key stops autoplay, and a second request for the solver's tip hides it. Returns true if
    /// `action` did one of these, and so should do nothing else.
    fn stop_help(&mut self, action: ActionId, table: &mut Table<Self>) -> bool {
        if self.widget.is_autoplaying() {
            self.widget.stop_autoplay();
            return true;
        }
        if action == TIP && self.tips.was_solver_tip_just_requested() {
            self.tips.hide_solver_tip();
            if table.is_accessible() {
                table.announce(table.lang().of(text::spoken::TIPS_OFF).to_owned());
            }
            return true;
        }
        false
    }

    fn on_board_changed(&mut self, table: &mut Table<Self>) {
        self.tips.follow(table.state());
        // The keys for undo and redo never reach the console, but they too must stop autoplay.
        let last_entry = table.journal().entries().last();
        let was_move = last_entry.is_some_and(|entry| matches!(entry.action, Action::Play(_)));
        if !was_move {
            self.widget.stop_autoplay();
        }
        self.analysis = None;
        if table.state().is_solved() && !table.is_replay() {
            self.start_analysis(table);
            if self.widget.view(table) == View::Large {
                table.celebrate();
            }
        }
    }

    /// Analyses a won game on a thread, so that the win can be shown meanwhile.
    fn start_analysis(&mut self, table: &mut Table<Self>) {
        // A player who was given the solver's moves must be compared with an equally good solver.
        let effort = if self.tips.was_solver_asked() { Effort::Quick } else { Effort::Quickest };
        self.tips.stop_tracking_plan();
        let game = table.journal().clone();
        table.spawn(move |cancel| Answer::Analysis(Analysis::new(&game, effort, cancel)));
    }

    /// Makes the next move of autoplay if it is known yet, and sets the timer again.
    fn on_timer(&mut self, table: &mut Table<Self>) {
        if table.state().is_solved() {
            self.widget.stop_autoplay();
            self.tips.hide_solver_tip();
        }
        if !self.widget.is_autoplaying() {
            return;
        }
        let Some(step) = self.tips.next_move() else {
            table.wake_in(AUTOPLAY_INTERVAL);
            return;
        };
        table.play(step);
        let is_solved = table.state().is_solved();
        let delay = if is_solved { PAUSE_AFTER_AUTOPLAY } else { AUTOPLAY_INTERVAL };
        self.widget.continue_autoplay(delay, table);
    }

    /// Ends the program or asks the solver for a plan, if the last event has made either due.
    fn after_event(&mut self, table: &mut Table<Self>) {
        if self.analysis.is_some() && !self.widget.is_autoplaying() && !stays_after_win(table) {
            table.quit();
        }
        if let Some(board) = self.tips.take_solver_request(&self.widget) {
            table.spawn_for_game(move |cancel| {
                Answer::Plan(solve(
                    &board,
                    Effort::Quick,
                    Metric::Moves,
                    &Progress::with_cancel(cancel),
                ))
            });
        }
    }
}

fn play_moves(moves: &[Move], table: &mut Table<Slide15>) {
    for &step in moves {
        table.play(step);
    }
}

fn open_review(table: &mut Table<Slide15>) {
    let game = table.journal().clone();
    table.open(ConsolePage::new(ReviewPage::default(), game));
}

fn toggle_hover(table: &mut Table<Slide15>) {
    let new_value = if HOVER.is_on(table.settings()) { "false" } else { "true" };
    table.set_setting(&HOVER, new_value);
}

impl Console for Slide15 {
    type Rules = Board;
    type Answer = Answer;
    const SHOWS_CLOCK: bool = true;
    const CONTROLS: &[Control] = controls::IN_GAME;

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        if action == ActionId::VIEW {
            View::switch(table);
        } else if table.state().is_solved() {
            self.on_action_after_win(action, table);
        } else {
            self.on_action_in_play(action, table);
        }
        self.after_event(table);
    }

    fn handle(&mut self, event: Event<Answer>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => *self = Self::default(),
            Event::Changed => self.on_board_changed(table),
            Event::Mouse(mouse) => {
                let moves = self.widget.handle_mouse(mouse, table);
                play_moves(&moves, table);
            }
            Event::Wake => self.on_timer(table),
            Event::Answer(Answer::Plan(solution)) => self.tips.receive_plan(solution),
            Event::Answer(Answer::Analysis(analysis)) => self.analysis = Some(analysis),
            Event::Key(_) | Event::Wheel(_) => {}
        }
        self.after_event(table);
    }

    fn point(&mut self, pointer: Pos, table: &mut Table<Self>) {
        let moves = self.widget.moves_for_hover(pointer, table);
        play_moves(&moves, table);
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let is_solved = table.state().is_solved();
        if !is_solved {
            self.widget.track_pointer(table, screen);
        }
        let caption = if is_solved {
            result::caption(self.widget.view(table), self.analysis.as_ref(), table)
        } else {
            self.tips.caption(&self.widget, table)
        };
        self.widget.draw(&self.tips.marks(&self.widget, table), caption, table, screen);
        if let Some(description) = screen.description()
            && !table.is_replay()
        {
            description.keys.insert(0, table.lang().of(text::spoken::GOAL).to_owned());
        }
        if let Some(area) = self.widget.panel_area(table) {
            let has_buttons = is_solved && stays_after_win(table);
            panel::draw(table, area, has_buttons, screen);
        }
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        self.widget.needs(table)
    }

    fn help(&self, lang: Lang) -> Help {
        text::game::help(lang)
    }

    fn describe_change(&self, before: &Board, table: &Table<Self>) -> String {
        text::spoken::change(table.lang(), before, table.state())
    }

    fn status(&self, table: &Table<Self>) -> String {
        let game = table.journal();
        let move_count = game.line().len();
        if let Some(target) = game.start().target {
            text::game::fewest_moves_status(table.lang(), move_count, target)
        } else if game.has_begun() && table.hides_clock() {
            text::game::untimed_status(table.lang(), move_count)
        } else if game.has_begun() {
            text::game::timed_status(table.lang(), move_count, table.clock())
        } else {
            String::new()
        }
    }

    fn footer_hints(&self, table: &Table<Self>) -> Hints {
        let mut hints = Hints::default();
        if HOVER.is_on(table.settings()) {
            hints = table.action_hints(&[(TOGGLE_HOVER, table.lang().of(text::hints::HOVER_OFF))]);
        }
        View::offer_large(&mut hints, table);
        hints
    }

    fn farewell(&self, table: &Table<Self>) -> Vec<String> {
        if table.is_replay() {
            return Vec::new();
        }
        result::farewell(self.analysis.as_ref(), table)
    }

    fn moments(game: &Journal<Board>, lang: Lang) -> Vec<Moment> {
        find_moments(game, lang)
    }
}
