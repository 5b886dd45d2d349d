//! One sitting at a game, as a state machine: time and input go in, and a frame comes out.
//!
//! It owns the shared keys, the pauses and the clock, and touches neither terminal nor disk.

mod frame;
mod replay;
mod table;
mod words;

use std::collections::VecDeque;
use std::time::Duration;

use crate::{Action, Cancel, Console, Dir, Event, Journal, Key, Lang, Mouse, Size};
use replay::Replay;
use table::News;
pub use table::Table;

/// The most keys that wait out a hold. More are dropped.
const LONGEST_QUEUE: usize = 1 << 16;

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Key(Key),
    Mouse(Mouse),
    Wheel(Dir),
}

/// What hides the board and stops time.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    Help,
    Pause,
}

/// News that takes the quiet line's place for a while.
struct Notice {
    text: String,
    since: Duration,
    drawn: bool,
}

impl Notice {
    /// A fast player's next move must not wipe it unread.
    fn has_been_read(&self, now: Duration) -> bool {
        self.drawn && now >= self.since + Duration::from_secs(4)
    }
}

pub(crate) struct Session<C: Console> {
    pub(crate) table: Table<C>,
    console: C,
    replay: Option<Replay<C::Rules>>,
    window: Size,
    cover: Option<Cover>,
    waiting: VecDeque<Input>,
}

impl<C: Console> Session<C> {
    /// Plays `journal` on from where it stands.
    pub(crate) fn play(console: C, journal: Journal<C::Rules>, lang: Lang) -> Self {
        let news = if journal.has_begun() { News::Loaded } else { News::Dealt };
        Self::new(console, Table::new(journal, lang, news), None)
    }

    /// Replays `game` from its start.
    pub(crate) fn watch(console: C, game: Journal<C::Rules>, lang: Lang) -> Self {
        let mut table = Table::new(game.rewound(), lang, News::Loaded);
        table.watching = true;
        let moments = C::moments(&game, lang);
        Self::new(console, table, Some(Replay::new(game, moments)))
    }

    fn new(console: C, table: Table<C>, replay: Option<Replay<C::Rules>>) -> Self {
        Self {
            table,
            console,
            replay,
            window: Size::default(),
            cover: None,
            waiting: VecDeque::new(),
        }
    }

    /// Sets the window's size. The first call begins the game.
    pub(crate) fn resize(&mut self, window: Size) {
        let bottom_rows = if self.table.watching { 2 } else { 1 };
        self.window = window;
        self.table.room = Size::new(window.width, window.height.saturating_sub(bottom_rows));
        self.tell_news();
    }

    /// How long until something happens by itself.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        let table = &self.table;
        let to_next_second = Duration::from_secs(table.clock.as_secs() + 1) - table.clock;
        let tick = (C::SHOWS_CLOCK && table.clock_runs).then_some(to_next_second);
        let replay = self.replay.as_ref().and_then(|replay| replay.next_wake(table));
        [self.until_timer(), tick, replay].into_iter().flatten().min().filter(|_| !self.is_hidden())
    }

    /// Lets time pass, firing each timer at its own moment.
    pub(crate) fn pass(&mut self, mut time: Duration) {
        while !self.is_hidden() && !self.table.quitting {
            let due = self.until_timer().filter(|&wait| wait <= time);
            let span = due.unwrap_or(time);
            time -= span;
            self.table.now += span;
            if self.table.clock_runs {
                self.table.clock += span;
            }
            if let Some(replay) = &mut self.replay {
                replay.pass(span, &mut self.table);
            }
            if due.is_none() {
                return self.tell_news();
            }
            self.table.timer = None;
            self.tell(Event::Wake);
            self.take_waiting();
        }
    }

    pub(crate) fn input(&mut self, input: Input) {
        if self.table.quitting {
            return;
        }
        match (input, self.cover) {
            (Input::Key(Key::Esc | Key::Enter | Key::Char('?' | ' ')), Some(Cover::Help))
            | (Input::Key(Key::Char('p')), Some(Cover::Pause)) => self.cover = None,
            (Input::Key(Key::Esc | Key::Char('q')), _) => self.table.quitting = true,
            (Input::Key(Key::Char('?')), _) => self.cover = Some(Cover::Help),
            (_, Some(_)) => {}
            // The other view may fit.
            (Input::Key(key @ Key::Char('v')), _) if !self.fits() => self.tell(Event::Key(key)),
            _ if !self.fits() || self.waiting.len() >= LONGEST_QUEUE => {}
            (Input::Key(Key::Char('p')), _) if !self.table.watching => {
                self.cover = Some(Cover::Pause)
            }
            (Input::Mouse(mouse), _) if !self.window.contains(mouse.pos) => {}
            (Input::Mouse(mouse), _) => {
                self.waiting.push_back(Input::Mouse(Mouse { time: self.table.now, ..mouse }));
            }
            _ => self.waiting.push_back(input),
        }
        self.take_waiting();
    }

    /// Hands over the result of a job, unless it was cancelled meanwhile.
    pub(crate) fn answer(&mut self, answer: C::Answer, cancel: &Cancel) {
        if !cancel.is_set() && !self.table.quitting {
            self.tell(Event::Answer(answer));
        }
    }

    /// Shows a line at the bottom of the window.
    pub(crate) fn announce(&mut self, text: String) {
        self.table.notice = Some(Notice { text, since: self.table.now, drawn: false });
    }

    /// Ends the sitting, noting the time spent since the last move.
    pub(crate) fn close(&mut self) {
        self.table.stop_thinking();
        if self.table.clock_runs {
            self.table.record(Action::Quit);
        }
    }

    /// The lines to leave on the terminal: the game's own, then news that was never on screen.
    pub(crate) fn farewell(&self) -> Vec<String> {
        let mut lines = self.console.farewell(&self.table);
        let unseen = self.table.notice.iter().filter(|notice| !notice.drawn);
        lines.extend(unseen.map(|notice| notice.text.clone()));
        lines
    }

    fn fits(&self) -> bool {
        self.table.room.holds(self.console.needs(&self.table))
    }

    fn is_hidden(&self) -> bool {
        self.cover.is_some() || !self.fits()
    }

    fn until_timer(&self) -> Option<Duration> {
        self.table.timer.as_ref().map(|timer| timer.due.saturating_sub(self.table.now))
    }

    fn take_waiting(&mut self) {
        while !self.is_hidden()
            && !self.table.quitting
            && !self.table.timer.as_ref().is_some_and(|timer| timer.holds_input)
            && let Some(input) = self.waiting.pop_front()
        {
            match input {
                Input::Key(key) => self.press(key),
                Input::Mouse(mouse) => self.tell(Event::Mouse(mouse)),
                Input::Wheel(dir) => self.tell(Event::Wheel(dir)),
            }
        }
    }

    fn press(&mut self, key: Key) {
        match (&mut self.replay, key) {
            (Some(replay), _) => {
                if !replay.press(key, &mut self.table) {
                    self.tell(Event::Key(key));
                }
            }
            (None, Key::Char('n')) => self.table.deal(),
            (None, Key::Char('u')) => _ = self.table.record(Action::Undo),
            (None, Key::Char('r')) => _ = self.table.record(Action::Redo),
            (None, _) => self.tell(Event::Key(key)),
        }
        self.tell_news();
    }

    fn tell(&mut self, event: Event<C::Answer>) {
        self.tell_news();
        self.console.handle(event, &mut self.table);
        self.tell_news();
    }

    fn tell_news(&mut self) {
        while let Some(news) = self.table.news.take() {
            let event = match news {
                News::Dealt => Event::Dealt,
                News::Loaded => Event::Loaded,
                News::Changed => Event::Changed,
            };
            self.console.handle(event, &mut self.table);
        }
    }
}
