//! The game's face: what it keeps besides the game, and what it does on each event.

mod coach;
mod field;
mod frame;
mod input;
mod layout;
mod palette;
mod panel;

use std::time::Duration;

use grid_core::{Cancel, Console, Event, Help, Journal, Lang, Moment, Outcome};
use grid_core::{Pos, Rules, Screen, Size, Table};

use crate::deal::Promise;
use crate::review::{Review, Turn};
use crate::rules::{Act, Deal, Game};
use crate::solver::Reason;
use crate::text;
use coach::{Answer, Coach};
use layout::Layout;

#[derive(Default)]
pub(crate) struct Sweeper {
    selected: Pos,
    /// The tile at the top left of the view.
    corner: Pos,
    /// What the left button will do on release, while it is down.
    held: Option<Act>,
    /// The clicks since the last move that did nothing.
    wasted: u16,
    found_no_board: bool,
    coach: Coach,
    /// The first line on show, while the review takes the field's place.
    page: Option<usize>,
    /// What its first tile is promised, if the solver is playing.
    robot: Option<Promise>,
}

impl Sweeper {
    /// A console on which the solver follows its own tips.
    pub(crate) fn robot(promise: Promise) -> Self {
        Self { robot: Some(promise), ..Self::default() }
    }

    fn promise(&self) -> Promise {
        self.robot.unwrap_or_default()
    }

    fn layout(&self, table: &Table<Self>) -> Layout {
        Layout::new(table.state().size(), table.room(), self.corner).showing(self.selected, false)
    }

    fn think(&mut self, table: &mut Table<Self>) {
        self.coach.think(self.selected, self.promise(), table);
    }

    fn begin(&mut self, table: &mut Table<Self>) {
        *self = Self { robot: self.robot, ..Self::default() };
        let start = if let Deal::Given(start) = table.state().deal() { start } else { None };
        let last = table.journal().line().last().map(|step| step.pos);
        self.select(last.or(start).unwrap_or_default(), table);
        self.position_changed(table);
    }

    fn position_changed(&mut self, table: &mut Table<Self>) {
        self.coach.position_changed();
        (self.page, self.found_no_board) = (None, false);
        if let Some(step) = table.journal().line().last().filter(|_| table.is_replay()) {
            self.select(step.pos, table);
        }
        self.coach.asked |= usize::from(self.robot.is_some());
        self.think(table);
    }

    fn hear(&mut self, answer: Answer, table: &mut Table<Self>) {
        self.coach.is_thinking = false;
        match answer {
            Answer::Review(review) => {
                self.coach.review = Some(review);
                let layout = self.layout(table);
                let missed = self.coach.missed_tile();
                if let Some(tile) = missed.filter(|&tile| layout.nearest_in_view(tile) != tile) {
                    self.select(tile, table);
                }
            }
            Answer::Advice(odds, tip) => {
                self.coach.odds = odds.filter(|_| self.coach.shows_odds);
                let asked = std::mem::take(&mut self.coach.asked);
                let Some(tip) = tip else { return };
                if asked >= 2 && !table.is_replay() {
                    self.coach.asked = asked - 2;
                    return self.follow(&tip, table);
                }
                self.select(tip.pos, table);
                if self.robot.is_some() {
                    let millis = if tip.reason == Reason::OneNumber { 80 } else { 1200 };
                    table.wake_in(Duration::from_millis(millis));
                }
                self.coach.tip = Some(tip);
            }
        }
    }
}

impl Console for Sweeper {
    type Rules = Game;
    type Answer = Answer;
    const SHOWS_CLOCK: bool = true;

    fn handle(&mut self, event: Event<Answer>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => self.begin(table),
            Event::Changed => self.position_changed(table),
            Event::Key(key) => self.press(key, table),
            Event::Mouse(mouse) => self.click(mouse, table),
            Event::Wheel(dir) => self.scroll(dir, table),
            Event::Wake => {
                if let Some(tip) = self.coach.tip.take() {
                    self.follow(&tip, table);
                }
            }
            Event::Answer(answer) => self.hear(answer, table),
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        if let Some(top) = self.page {
            return panel::draw_review(self, table, top, screen);
        }
        frame::draw(self, table, screen);
        panel::draw(self, table, screen);
        field::draw(self, table, screen);
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        Layout::needs(table.state().size())
    }

    fn help(&self, lang: Lang) -> Help {
        text::help(lang)
    }

    fn farewell(&self, table: &Table<Self>) -> Vec<String> {
        let won = self.coach.review.iter().filter(|_| table.state().outcome() == Outcome::Won);
        won.map(|review| text::review::figures(table.lang(), review)).collect()
    }

    fn moments(game: &Journal<Game>, lang: Lang) -> Vec<Moment> {
        let review = Review::of(game, &Cancel::default());
        let guesses = review.guesses.iter().map(|(turn, it)| (turn, text::review::guess(lang, it)));
        let pauses = review.pauses.iter().map(|turn| (turn, text::review::pause(lang, turn)));
        let moment = |(turn, text): (&Turn, String)| Moment {
            entries: turn.entries,
            text: format!("{}{text}", text::next_move(lang)),
        };
        let mut moments: Vec<_> = guesses.chain(pauses).map(moment).collect();
        moments.sort_by_key(|moment| moment.entries);
        moments.dedup_by_key(|moment| moment.entries);
        moments
    }
}
