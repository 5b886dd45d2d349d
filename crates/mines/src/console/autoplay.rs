//! The page on which the solver plays its own tips.
//!
//! It goes round in a loop. A new position asks for a tip, the tip starts a timer, and the timer
//! shows the tip's next step or else plays the tip, which makes a new position.

use std::time::Duration;

use grid_core::{
    ActionId, Console, ConsolePage, Control, Event, Help, Journal, Lang, Screen, Size, Table,
};

use super::advice::Advice;
use super::board::BoardWidget;
use super::controls::{self, ODDS};
use crate::autoplay::first_tile;
use crate::proof::{Goal, Pattern};
use crate::review::Review;
use crate::rules::{Board, FieldSpec, FirstTileRule, Game, Logic, Minefield};
use crate::text::{self, hints};
use crate::view::Layout;
use crate::view::panel::Paragraph;

/// How long each step of a tip stays on the screen.
const STEP_TIME: Duration = Duration::from_millis(1200);

/// Most tips need only one number, and the first step of those goes by quickly.
const EASY_STEP_TIME: Duration = Duration::from_millis(80);

/// The result of work on a thread.
pub(crate) enum Answer {
    Advice(Box<Advice>),
    Review(Box<Review>),
}

#[derive(Default)]
pub(crate) struct AutoplayConsole {
    board: BoardWidget,
    first_tile_rule: FirstTileRule,
    /// The seed of the current game, or `None` if a random one is still to be drawn.
    seed: Option<u64>,
    /// The review of the game, once the game is over and the review is ready.
    review: Option<Box<Review>>,
    is_paused: bool,
}

impl AutoplayConsole {
    /// Makes a page that plays the game of `seed` or of a random seed, and then the seeds after it.
    pub(crate) fn page(
        spec: FieldSpec,
        first_tile_rule: FirstTileRule,
        seed: Option<u64>,
    ) -> ConsolePage<Game> {
        // Random seeds come from the open page, so it starts on a game with no mines and then deals.
        let placeholder = Journal::new(Game::from_seed(spec, Logic::MayNeedGuess, 0));
        ConsolePage::new(Self { first_tile_rule, seed, ..Self::default() }, placeholder)
    }

    /// Deals the game of the current seed, with its first tile already open.
    fn deal(&mut self, table: &mut Table<Self>) {
        let seed = self.seed.unwrap_or_else(|| table.next_exercise_seed());
        self.seed = Some(seed);
        let spec = table.state().spec();
        let start = first_tile(spec.size, self.first_tile_rule);
        let field = Minefield::random(spec, seed, start, self.first_tile_rule);
        table.replace_game(Journal::new(Game::from_board(Board { field, start: Some(start) })));
    }

    /// Asks for the next tip, or for the review if the game is over.
    fn analyse_position(&mut self, table: &mut Table<Self>) {
        self.board.tip = None;
        self.review = None;
        if table.journal().is_over() {
            self.board.clear_advice();
            let journal = table.journal().clone();
            table.spawn(move |cancel| Answer::Review(Box::new(Review::of(&journal, cancel))));
        } else {
            let request = self.board.advice_request(table.state(), Some(Goal::AnyTile));
            table.spawn(move |cancel| Answer::Advice(request.solve(cancel)));
        }
    }

    fn on_advice(&mut self, advice: Advice, table: &mut Table<Self>) {
        if let Some(tip) = &advice.tip
            && !table.is_accessible()
        {
            let is_easy = tip.pattern() == Some(Pattern::OneNumber);
            table.wake_in(if is_easy { EASY_STEP_TIME } else { STEP_TIME });
        }
        self.board.show_advice(advice, table);
    }

    /// Shows the tip's next step, or plays the tip if that was the last.
    fn advance(&mut self, table: &mut Table<Self>) {
        let Some(viewer) = &mut self.board.tip else { return };
        if viewer.has_next_step() {
            viewer.next_step();
            if !table.is_accessible() {
                table.wake_in(STEP_TIME);
            }
            return;
        }
        for step in viewer.moves(table.state()) {
            table.play(step);
        }
        self.board.tip = None;
    }
}

impl Console for AutoplayConsole {
    type Rules = Game;
    type Answer = Answer;
    const SHOWS_CLOCK: bool = true;
    const CONTROLS: &[Control] = controls::IN_AUTOPLAY;

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        match action {
            ActionId::NEXT => {
                self.seed = self.seed.map(|seed| seed.wrapping_add(1));
                self.deal(table);
            }
            ActionId::PAUSE if table.is_accessible() => self.advance(table),
            ActionId::PAUSE => {
                self.is_paused = !self.is_paused;
                self.analyse_position(table);
            }
            ODDS => {
                self.board.toggle_odds();
                self.analyse_position(table);
            }
            _ => self.board.on_action(action, table),
        }
    }

    fn handle(&mut self, event: Event<Answer>, table: &mut Table<Self>) {
        match event {
            Event::Dealt if table.state().field().is_none() => self.deal(table),
            Event::Dealt | Event::Loaded | Event::Changed => self.analyse_position(table),
            Event::Answer(Answer::Advice(advice)) => self.on_advice(*advice, table),
            Event::Answer(Answer::Review(review)) => self.review = Some(review),
            Event::Wake if !self.is_paused => self.advance(table),
            Event::Wheel(dir) => self.board.on_wheel(dir, table),
            Event::Wake | Event::Key(_) | Event::Mouse(_) => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let mut picture = self.board.picture(table.state(), table);
        picture.clock = Some(table.clock());
        picture.smiley_is_button = true;
        self.board.draw_field(&picture, table, screen);

        let next_game = (ActionId::NEXT, hints::NEXT_GAME);
        if table.journal().is_over() {
            self.board.draw_ending(&picture, self.review.as_deref(), &[next_game], table, screen);
            return;
        }
        let mut paragraphs = self.board.advice_text(&picture, table);
        // With no text at all the hints would move up, and so would jump between one tip and the next.
        paragraphs.push(Paragraph::plain(""));
        let pause = if table.is_accessible() {
            hints::NEXT_STEP
        } else if self.is_paused {
            hints::RESUME_AUTOPLAY
        } else {
            hints::PAUSE_AUTOPLAY
        };
        let row = [next_game, (ActionId::PAUSE, pause), (ODDS, hints::ODDS_IN_PERCENT)];
        self.board.draw_panel(&picture, &paragraphs, &row, table, screen);
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        Layout::min_room(table.state().size())
    }

    fn describe_change(&self, before: &Game, table: &Table<Self>) -> String {
        text::spoken::change(table.lang(), before, table.state())
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: text::help::autoplay(lang), ..Help::default() }
    }

    fn status(&self, table: &Table<Self>) -> String {
        let status = table.lang().of(text::board::SOLVER_PLAYS);
        match self.seed {
            Some(seed) => format!("{status}   {}", text::board::seed(table.lang(), seed)),
            None => status.to_owned(),
        }
    }
}
