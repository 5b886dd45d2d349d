//! One sitting, as a state machine: time, input and answers go in, and a frame and requests come
//! out. It owns the stack of pages, the settings, the keymap and the choice of the next game, and
//! touches nothing outside.

mod games;
mod input;
mod wishes;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use crate::keys::Input;
use crate::program::Offer;
use crate::records::{Stored, Summary, report};
use crate::stage::{Board, Context, Page, Role, Wishes};
use crate::store::settings::{Change, Settings};
use crate::store::{SaveFile, Shelf};
use crate::work::{Job, Pending};
use crate::{
    Attempt, Choices, Console, Dice, Journal, Lang, Program, Rules, Screen, Size, Style, clip, tr,
};
use games::Arrival;

/// Work that takes no longer than this is not shown, and even quitting waits its turn behind it.
const GRACE: Duration = Duration::from_millis(35);

/// A fast player's next key must not wipe a notice unread.
const TIME_TO_READ: Duration = Duration::from_secs(4);

/// What only the host can do, in the order that it must be done.
pub(crate) enum Request<R: Rules> {
    Work(Job),
    /// Save this game to its end, and let go of its file.
    Retire(Box<Journal<R>>),
    /// The game now on the board goes on in this file.
    Adopt(Option<SaveFile>),
    Remember(Change),
    Note(Attempt),
}

/// What a [`Program`] adds to a sitting.
pub(crate) struct Extras<C: Console> {
    pub(crate) offer: Rc<Offer<C::Rules>>,
    console: fn() -> C,
}

impl<P: Program> Default for Extras<P> {
    fn default() -> Self {
        Self { offer: Offer::of::<P>().into(), console: P::default }
    }
}

/// All that a sitting is told of the world as it begins.
pub(crate) struct Outset {
    pub(crate) system_lang: Lang,
    pub(crate) date: SystemTime,
    pub(crate) seed: u64,
    pub(crate) has_few_colours: bool,
    pub(crate) stored: Settings,
    /// The settings that flags gave, which nothing but the player overrules.
    pub(crate) flagged: Choices,
}

/// The pages of which there is never more than one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Only {
    Help,
    Menu,
}

type Stacked<R> = (Box<dyn Page<R>>, Option<Only>);

struct Notice {
    text: String,
    shown_for: Option<Duration>,
}

pub(crate) struct Sitting<C: Console> {
    pub(crate) requests: Vec<Request<C::Rules>>,
    pub(crate) bells: usize,
    pub(crate) quitting: bool,
    /// The kind of game that was last chosen.
    pub(crate) kind: Choices,
    /// The player's game, under all the pages. A sitting may begin with a page and no game.
    pub(crate) board: Option<Board<C>>,
    pages: Vec<Stacked<C::Rules>>,
    extras: Option<Extras<C>>,
    cx: Context,
    system_lang: Lang,
    flagged: Choices,
    /// The player's own value of each setting that a resumed game has brought with it.
    displaced: Choices,
    dice: Dice,
    arriving: Option<Pending<Arrival<C::Rules>>>,
    reading: Option<Pending<(Vec<Stored>, Vec<Attempt>)>>,
    /// Input that waits for work, and how long that has taken.
    queue: VecDeque<Input>,
    waited: Duration,
    notice: Option<Notice>,
}

impl<C: Console> Sitting<C> {
    /// With no `extras` there is no menu, and every game is of the first one's kind.
    pub(crate) fn new(extras: Option<Extras<C>>, outset: Outset) -> Self {
        let Outset { system_lang, date, seed, has_few_colours, stored, flagged } = outset;
        let fields = extras.as_ref().map_or(&[][..], |extras| &extras.offer.settings);
        let settings = stored.choices.overlaid(&flagged).filled(fields);
        let cx = Context {
            lang: Lang::chosen(&settings).unwrap_or(system_lang),
            window: Size::default(),
            date,
            settings: settings.into(),
            keymap: stored.keymap.into(),
            ledger: Rc::default(),
            attempts: Rc::default(),
            has_menu: extras.is_some(),
            has_few_colours,
        };
        Self {
            requests: Vec::new(),
            bells: 0,
            quitting: false,
            kind: stored.kind.unwrap_or_default(),
            board: None,
            pages: Vec::new(),
            extras,
            cx,
            system_lang,
            flagged,
            displaced: Choices::default(),
            dice: Dice::new(seed),
            arriving: None,
            reading: None,
            queue: VecDeque::new(),
            waited: Duration::ZERO,
            notice: None,
        }
    }

    pub(crate) fn lang(&self) -> Lang {
        self.cx.lang
    }

    /// Puts the first game on the board.
    pub(crate) fn seat(&mut self, console: C, game: Journal<C::Rules>) -> &mut Board<C> {
        if game.has_begun() {
            self.take_look(&game.look);
        }
        self.seat_as(Role::Game, console, game)
    }

    pub(crate) fn seat_as(
        &mut self,
        role: Role,
        console: C,
        game: Journal<C::Rules>,
    ) -> &mut Board<C> {
        self.board.insert(Board::new(console, game, role, &self.cx, self.dice.next_u64()))
    }

    /// Sets the window's size. The first call begins the sitting.
    pub(crate) fn resize(&mut self, window: Size) {
        match std::mem::replace(&mut self.cx.window, window) {
            old if old == window => return,
            old if old == Size::default() => self.read_folder(),
            _ => {}
        }
        self.update();
    }

    fn read_folder(&mut self) {
        if self.reading.is_none() {
            let (reading, job) = Pending::new(|store, _| {
                (Shelf::read::<C::Rules>(store).unwrap_or_default().games, store.attempts())
            });
            self.reading = Some(reading);
            self.requests.push(Request::Work(job));
        }
    }

    /// Takes in whatever work is done.
    pub(crate) fn update(&mut self) {
        if let Some((games, attempts)) = Pending::take(&mut self.reading) {
            if !self.cx.ledger.is_read() {
                Rc::make_mut(&mut self.cx.attempts).splice(..0, attempts);
            }
            Rc::make_mut(&mut self.cx.ledger).set_read::<C::Rules>(games);
        }
        if let Some(arrival) = Pending::take(&mut self.arriving) {
            self.receive(arrival);
        }
        self.refresh();
        self.take_queue();
    }

    /// Lets the board and the top page see the context as it is now.
    fn refresh(&mut self) {
        let mut wishes = Wishes(Vec::new());
        self.board.iter_mut().for_each(|board| board.update(&self.cx, &mut wishes));
        self.pages
            .iter_mut()
            .rev()
            .take(1)
            .for_each(|(page, _)| page.update(&self.cx, &mut wishes));
        self.grant(wishes);
    }

    fn top(&self) -> Option<&dyn Page<C::Rules>> {
        let board = self.board.as_ref().map(|board| board as &dyn Page<C::Rules>);
        self.pages.last().map(|(page, _)| &**page).or(board)
    }

    /// Calls on the top page, and grants what it wishes for.
    fn visit(
        &mut self,
        call: impl FnOnce(&mut dyn Page<C::Rules>, &Context, &mut Wishes<C::Rules>),
    ) {
        let mut wishes = Wishes(Vec::new());
        match (self.pages.last_mut(), &mut self.board) {
            (Some((page, _)), _) => call(&mut **page, &self.cx, &mut wishes),
            (None, Some(board)) => call(board, &self.cx, &mut wishes),
            (None, None) => {}
        }
        self.grant(wishes);
    }

    fn is_waiting(&self) -> bool {
        self.arriving.is_some() || self.top().is_some_and(Page::is_waiting)
    }

    /// Whether a page hides the board.
    pub(crate) fn is_covered(&self) -> bool {
        !self.pages.is_empty()
    }

    /// How long until something happens by itself.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        let next_second = Duration::from_secs(self.waited.as_secs() + 1);
        let wait = self
            .is_waiting()
            .then(|| if self.waited < GRACE { GRACE } else { next_second } - self.waited);
        wait.into_iter().chain(self.top()?.next_wake()).min()
    }

    /// Lets `time` pass, at the end of which it is `date`.
    pub(crate) fn pass(&mut self, time: Duration, date: SystemTime) {
        self.cx.date = date;
        self.waited = if self.is_waiting() { self.waited + time } else { Duration::ZERO };
        if let Some(Notice { shown_for: Some(shown_for), .. }) = &mut self.notice {
            *shown_for += time;
        }
        self.visit(|page, cx, wishes| page.pass(time, cx, wishes));
        self.take_queue();
    }

    /// Shows a line at the bottom of the window.
    pub(crate) fn announce(&mut self, text: String) {
        self.notice = Some(Notice { text, shown_for: None });
    }

    /// Takes note that a game is in the folder as it now stands.
    pub(crate) fn saved(&mut self, path: PathBuf, summary: Summary) {
        Rc::make_mut(&mut self.cx.ledger).add::<C::Rules>(Stored { path, recency: 0, summary });
        self.refresh();
    }

    pub(crate) fn draw(&mut self, colour: bool) -> Screen {
        let mut screen = Screen::new(self.cx.window, colour);
        self.top().inspect(|page| page.draw(&self.cx, &mut screen));
        let (is_late, seconds) = (self.is_waiting() && self.waited >= GRACE, self.waited.as_secs());
        let line = match &mut self.notice {
            _ if is_late => tr!(self.cx.lang, "생각 중... {seconds}초", "Thinking... {seconds}s"),
            Some(notice) => {
                notice.shown_for.get_or_insert_default();
                notice.text.clone()
            }
            None => return screen,
        };
        let Size { width, height } = self.cx.window;
        screen.set_height(height.saturating_sub(1));
        screen.set_height(height);
        screen.gotoxy(0, height.saturating_sub(1)).paint(&clip(&line, width), Style::PLAIN.bold());
        screen
    }

    /// Ends the sitting, noting the time spent since the last move.
    pub(crate) fn close(&mut self) {
        self.quitting = true;
        self.arriving = None;
        self.pages.clear();
        self.board.iter_mut().for_each(|board| board.table.leave());
    }

    /// The lines to leave on the terminal: the game's own, then news that was never on screen.
    pub(crate) fn farewell(&self) -> Vec<String> {
        let unseen = self.notice.iter().filter(|notice| notice.shown_for.is_none());
        self.board
            .iter()
            .flat_map(Board::farewell)
            .chain(unseen.map(|notice| notice.text.clone()))
            .collect()
    }

    /// The records that the game on the board has set. `read` is for when the folder is not read yet.
    pub(crate) fn records_set(&mut self, read: impl FnOnce() -> Vec<Stored>) -> Option<String> {
        let game = Summary::of(&self.board.as_ref()?.table.journal);
        let ledger =
            Some(Rc::make_mut(&mut self.cx.ledger)).filter(|ledger| ledger.counts(&game))?;
        if !ledger.is_read() {
            ledger.set_read::<C::Rules>(read());
        }
        let beaten =
            report::beaten::<C::Rules>(&game, &ledger.standing::<C::Rules>(&game)?, self.cx.lang);
        (!beaten.is_empty()).then(|| report::new_record(&beaten.join(", "), self.cx.lang))
    }
}
