//! The page of the player's game, which also shows replays.

mod draw;
mod moves;

use std::collections::HashSet;
use std::time::Duration;

use grid_core::{
    ActionId, Cancel, Console, ConsolePage, Control, Event, Help, Journal, Lang, Moment, Outcome,
    Pos, Rules, Screen, Size, Table,
};

use super::advice::Advice;
use super::board::BoardWidget;
use super::controls::{self, FLAG, ODDS, OPEN, REVIEW, TIP, WHY};
use super::review::ReviewConsole;
use crate::deal::DealError;
use crate::options::SPACE_DEALS;
use crate::proof::Goal;
use crate::review::{Guess, Review};
use crate::rules::{Game, Minefield, Move, Tile};
use crate::text;
use crate::view::Layout;

/// How often a replay redraws its hundredths of a second, and a recording's pointer.
const REPLAY_INTERVAL: Duration = Duration::from_millis(40);

/// The result of work on a thread.
pub(crate) enum Answer {
    Advice(Box<Advice>),
    Review(Box<Review>),
    /// The mines for a no-guess game that begins at the selected tile.
    Field(Result<Minefield, DealError>),
}

#[derive(Default)]
pub(crate) struct MinesConsole {
    board: BoardWidget,
    /// The number of clicks since the last move that did nothing. The next move records it.
    wasted_clicks: u16,
    /// The tiles with a question mark. These are no part of the rules, and are not saved.
    question_marks: HashSet<Pos>,
    /// The review of the game, once the game is over and the review is ready.
    review: Option<Box<Review>>,
    failed_deal: Option<DealError>,
    /// The move that last laid mines. If that board is played again, its tile is selected.
    first_move: Option<Move>,
    /// The tip that the next position gets unasked, because a mistake was made there.
    next_tip: Option<Goal>,
    /// True if the page was opened from the review to try out a position.
    is_trial: bool,
    /// True if the player has moved the selection since the last move. A replay then leaves it be.
    has_moved_selection: bool,
}

impl Console for MinesConsole {
    type Rules = Game;
    type Answer = Answer;
    const CONTROLS: &[Control] = controls::IN_GAME;

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        let is_over = table.journal().is_over();
        match action {
            OPEN if !is_over => self.open_or_chord(table),
            OPEN if self.space_deals(table) => table.deal(),
            FLAG if !is_over => self.cycle_flag(table),
            TIP if !is_over => self.show_or_play_tip(table),
            ODDS if !is_over => {
                self.board.toggle_odds();
                if table.is_accessible() && !self.board.shows_odds() {
                    table.announce(table.lang().of(text::spoken::ODDS_OFF).to_owned());
                }
                self.request_odds(table);
            }
            WHY => self.ask_why(table),
            REVIEW if is_over && !self.is_trial => {
                table.open(Self::review_page(table.journal()));
            }
            _ => {
                if controls::movement(action).is_some() {
                    self.has_moved_selection = true;
                }
                self.board.on_action(action, table);
            }
        }
    }

    fn handle(&mut self, event: Event<Answer>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => self.on_new_game(table),
            Event::Changed => {
                self.on_new_position(table);
                if table.state().outcome() == Outcome::Won {
                    table.celebrate();
                }
            }
            Event::Mouse(mouse) => self.on_mouse(mouse, table),
            Event::Wheel(dir) => self.board.on_wheel(dir, table),
            Event::Answer(Answer::Advice(advice)) => self.board.show_advice(*advice, table),
            Event::Answer(Answer::Review(review)) => self.on_review(review, table),
            Event::Answer(Answer::Field(result)) => self.on_field(result, table),
            Event::Key(_) | Event::Wake => {}
        }
    }

    fn point(&mut self, cell: Pos, table: &mut Table<Self>) {
        self.board.on_pointer_moved(cell, table);
    }

    fn tick(&self, table: &Table<Self>) -> Option<Duration> {
        if table.is_replay() {
            Some(REPLAY_INTERVAL)
        } else if table.hides_clock() {
            None
        } else {
            Some(Duration::from_secs(1))
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        self.draw_page(table, screen);
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        Layout::min_room(table.state().size())
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: text::help::game(lang), ..Help::default() }
    }

    fn spoken_help(&self, lang: Lang) -> Help {
        Help { rules: text::spoken::without_legend(self.help(lang).rules), ..Help::default() }
    }

    fn describe_change(&self, before: &Game, table: &Table<Self>) -> String {
        text::spoken::change(table.lang(), before, table.state())
    }

    fn farewell(&self, table: &Table<Self>) -> Vec<String> {
        let is_won = table.state().outcome() == Outcome::Won;
        match &self.review {
            Some(review) if is_won => vec![text::game_figures::figures_line(table.lang(), review)],
            _ => Vec::new(),
        }
    }

    fn moments(game: &Journal<Game>, lang: Lang) -> Vec<Moment> {
        let review = Review::of(game, &Cancel::default());
        let mut moments = Vec::new();
        for (turn, guess) in review.moments() {
            let description = text::review::describe_moment(lang, &turn, guess);
            let text = text::board::next_move(lang, &description);
            moments.push(Moment { entries: turn.entries_before, text });
        }
        moments
    }
}

/// Following the game.
impl MinesConsole {
    pub(crate) fn review_page(game: &Journal<Game>) -> ConsolePage<Game> {
        ReviewConsole::page(game, |game| Self::trial_page(game, Goal::SafeTile))
    }

    /// Makes a page on which to play `game` on from where it stands, with a tip to begin with.
    pub(crate) fn trial_page(game: Journal<Game>, tip_goal: Goal) -> ConsolePage<Game> {
        let console = Self { is_trial: true, next_tip: Some(tip_goal), ..Self::default() };
        ConsolePage::new(console, game)
    }

    /// Returns true if the keys that open a tile deal the next game once this one is over.
    fn space_deals(&self, table: &Table<Self>) -> bool {
        SPACE_DEALS.is_on(table.settings()) && !table.is_replay() && !self.is_trial
    }

    fn on_new_game(&mut self, table: &mut Table<Self>) {
        let game = table.state();
        self.board.reset();
        self.wasted_clicks = 0;
        self.question_marks.clear();
        if self.first_move.as_ref().is_some_and(|step| step.field.as_deref() != game.field()) {
            self.first_move = None;
        }

        let latest_move = table.journal().line().last().or(self.first_move.as_ref());
        let tile = match latest_move {
            Some(step) => step.pos,
            None => game.start_tile().unwrap_or_default(),
        };
        self.board.select(tile, table);
        self.on_new_position(table);
    }

    fn on_new_position(&mut self, table: &mut Table<Self>) {
        let game = table.state();
        let moves = table.journal().line();
        self.board.tip = None;
        self.review = None;
        self.failed_deal = None;
        self.has_moved_selection = false;
        self.question_marks.retain(|&pos| game.tile(pos) == Tile::Covered);
        if let Some(first_move) = moves.iter().find(|step| step.field.is_some()) {
            self.first_move = Some(first_move.clone());
        }

        if let Some(mine) = game.exploded_mine() {
            self.board.select(mine, table);
        } else if table.is_replay()
            && let Some(latest_move) = moves.last()
        {
            self.board.select(latest_move.pos, table);
        }

        if table.journal().is_over() {
            self.board.clear_advice();
            let journal = table.journal().clone();
            table.spawn(move |cancel| Answer::Review(Box::new(Review::of(&journal, cancel))));
        } else if let Some(goal) = self.next_tip {
            self.request_tip(goal, table);
        } else {
            self.request_odds(table);
        }
        self.next_tip = None;
    }

    /// Keeps the review. After a loss it scrolls to the mine, and to a better tile that was missed.
    fn on_review(&mut self, review: Box<Review>, table: &Table<Self>) {
        let mut tiles = Vec::new();
        let better = review.fatal_guess().and_then(Guess::alternative_to_show);
        tiles.extend(better.map(|better| better.pos));
        tiles.extend(table.state().exploded_mine());
        self.board.scroll_to(&tiles, table);
        self.review = Some(review);
    }
}

/// Tips and odds. Asking for either makes the game practice.
impl MinesConsole {
    fn show_or_play_tip(&mut self, table: &mut Table<Self>) {
        if let Some(viewer) = self.board.tip.take_if(|viewer| viewer.can_be_played()) {
            for step in viewer.moves(table.state()) {
                self.board.select(step.pos, table);
                self.make_move(step.kind, table);
            }
        } else if table.is_replay() || self.board.tip.is_some() {
            self.request_tip(Goal::SafeTile, table);
        } else {
            self.request_tip(Goal::of_player(&table.state().flags()), table);
        }
    }

    /// Explains the selected tile. After a loss, it goes back a move and explains the fatal tile.
    fn ask_why(&mut self, table: &mut Table<Self>) {
        let selected = self.board.selected();
        if let Some(mine) = table.state().exploded_mine() {
            if table.undo() {
                self.next_tip = Some(Goal::Tile(mine));
            }
        } else if table.state().tile(selected) == Tile::Open {
            table.announce(text::tips::tile_is_open(table.lang()).to_owned());
        } else if !table.journal().is_over() {
            self.request_tip(Goal::Tile(selected), table);
        }
    }

    fn request_tip(&self, goal: Goal, table: &mut Table<Self>) {
        let request = self.board.advice_request(table.state(), Some(goal));
        table.record_aid();
        // Input waits for the tip, because the next key may be the one that plays it.
        table.wait_for(move |_, cancel| Answer::Advice(request.solve(cancel)));
    }

    /// Has the odds worked out in the background, if they are turned on.
    fn request_odds(&self, table: &mut Table<Self>) {
        if self.board.shows_odds() {
            let request = self.board.advice_request(table.state(), None);
            table.record_aid();
            table.spawn(move |cancel| Answer::Advice(request.solve(cancel)));
        }
    }
}
