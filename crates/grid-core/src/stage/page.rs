//! A page takes input and draws. It reads the [`Context`], and asks for all else by a [`Wish`].

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use anyhow::Error;

use super::{Lesson, Role};
use crate::game::Origin;
use crate::keys::{Input, Keymap, LEAVING};
use crate::records::Ledger;
use crate::work::{Job, Pending};
use crate::{
    Attempt, Button, Cancel, Choices, Control, Journal, Key, Lang, Rules, Screen, Size, Store,
};

/// What the sitting knows, for every page to read.
#[derive(Clone)]
pub(crate) struct Context {
    pub(crate) lang: Lang,
    pub(crate) window: Size,
    pub(crate) date: SystemTime,
    /// A value for every setting.
    pub(crate) settings: Rc<Choices>,
    pub(crate) keymap: Rc<Keymap>,
    pub(crate) ledger: Rc<Ledger>,
    pub(crate) attempts: Rc<Vec<Attempt>>,
    pub(crate) has_menu: bool,
    /// Whether the terminal has no more than sixteen.
    pub(crate) has_few_colours: bool,
}

impl Context {
    /// The controls that work on every page.
    pub(crate) fn leaving(&self) -> &'static [Control] {
        &LEAVING[..LEAVING.len() - usize::from(!self.has_menu)]
    }

    /// What to call the key for the action that `key` stands for among `controls`.
    pub(crate) fn key_name(&self, key: Key, controls: &[Control]) -> String {
        let control = controls.iter().find(|control| control.key() == key);
        let shown = control
            .map_or(Some(key), |control| self.keymap.keys(control, controls).first().copied());
        shown.map_or("-".to_owned(), |key| key.name(self.lang))
    }
}

pub(crate) trait Page<R: Rules> {
    /// Reacts to input. Esc, quitting, the help and the menu are dealt with before it is called.
    fn handle(&mut self, input: Input, cx: &Context, wishes: &mut Wishes<R>);

    fn draw(&self, cx: &Context, screen: &mut Screen);

    /// The context has changed, some work is done, or the page has come to the top.
    fn update(&mut self, _cx: &Context, _wishes: &mut Wishes<R>) {}

    /// A mouse button has gone up while another page hides it.
    fn let_go(&mut self, _button: Button, _cx: &Context, _wishes: &mut Wishes<R>) {}

    /// Time passes only for the top page.
    fn pass(&mut self, _time: Duration, _cx: &Context, _wishes: &mut Wishes<R>) {}

    fn next_wake(&self) -> Option<Duration> {
        None
    }

    /// The key that stands for what `key` means here.
    fn translate(&self, key: Key, cx: &Context) -> Key {
        let moves = [Control::UP, Control::LEFT, Control::DOWN, Control::RIGHT];
        let controls = [cx.leaving(), &moves].concat();
        match cx.keymap.find(key, &controls) {
            _ if matches!(key, Key::Char('0'..='9') | Key::Enter | Key::Arrow(_)) => key,
            Some(control) => control.key().dir().map_or(control.key(), Key::Arrow),
            None if controls.iter().any(|control| control.key() == key) => Key::OTHER,
            None => key,
        }
    }

    /// Whether it takes every key as it was typed, Esc too.
    fn takes_text(&self) -> bool {
        false
    }

    /// Whether input must wait for its work.
    fn is_waiting(&self) -> bool {
        false
    }

    /// What the help says of it.
    fn help(&self, _cx: &Context) -> Option<(Help, Vec<Control>)> {
        None
    }

    /// The game that it asked for cannot be had. Returns whether it will say so itself.
    fn refused(&mut self, _error: &Error, _cx: &Context) -> bool {
        false
    }
}

/// A game's part of the help page, which as a whole should fit 80×24.
#[derive(Clone, Debug, Default)]
pub struct Help {
    /// The rules, as paragraphs to be wrapped.
    pub rules: &'static str,
    /// Each key with what it does. The shared keys are added.
    pub keys: Vec<(&'static str, &'static str)>,
    /// Those of its keys that also work in a replay.
    pub keys_in_replay: Vec<(&'static str, &'static str)>,
}

pub(super) type Make<R> = Box<dyn FnOnce(Role, &Context, u64) -> Box<dyn Page<R>>>;

/// A page of a game's own, such as a review or a lesson: a [`Console`](crate::Console) on a table of its own,
/// where nothing is saved and only the help, the menu and quitting are shared keys.
pub struct Opening<R: Rules> {
    pub(super) make: Make<R>,
    pub(crate) role: Role,
}

impl<R: Rules> Opening<R> {
    pub(crate) fn open(self, cx: &Context, seed: u64) -> Box<dyn Page<R>> {
        (self.make)(self.role, cx, seed)
    }
}

/// Where a new game's board is to come from.
#[derive(Clone, Debug)]
pub(crate) enum Deal {
    Random,
    Seed(u64),
    Daily,
    /// Its text, or its file's name.
    Board(String),
}

impl Deal {
    pub(crate) fn origin(&self, date: SystemTime, fresh_seed: u64) -> Origin {
        match *self {
            Self::Random => Origin::Random(fresh_seed),
            Self::Seed(seed) => Origin::Seed(seed),
            Self::Board(_) => Origin::Board,
            Self::Daily => {
                let now =
                    humantime::format_rfc3339_seconds(date.max(SystemTime::UNIX_EPOCH)).to_string();
                Origin::Daily(now[.."YYYY-MM-DD".len()].replace('-', "").parse().unwrap_or(0))
            }
        }
    }
}

/// A game to be dealt.
#[derive(Clone, Debug)]
pub(crate) struct Wanted {
    pub(crate) kind: Choices,
    pub(crate) deal: Deal,
    pub(crate) unsaved: bool,
}

impl Wanted {
    pub(crate) fn new(kind: Choices, deal: Deal) -> Self {
        Self { kind, deal, unsaved: false }
    }
}

pub(crate) enum Wish<R: Rules> {
    Close,
    Quit,
    Help,
    Pause(Vec<Control>),
    Push(Box<dyn Page<R>>),
    Open(Opening<R>),
    Learn(Lesson),
    /// The lesson after this one, in its place.
    LearnOn(Lesson),
    Start(Wanted),
    /// The game that follows the one on the board.
    Next(Wanted),
    Resume(PathBuf, SystemTime),
    WatchFile(PathBuf, SystemTime),
    Watch(Box<Journal<R>>),
    /// The board's game has given way to another, and must be saved to its end.
    Retire(Box<Journal<R>>),
    Choose {
        name: &'static str,
        value: String,
        remember: bool,
    },
    Rebind(Keymap),
    Answered(Attempt),
    Announce(String),
    Bell,
    Work(Job),
}

pub(crate) struct Wishes<R: Rules>(pub(crate) Vec<Wish<R>>);

impl<R: Rules> Wishes<R> {
    pub(crate) fn push(&mut self, wish: Wish<R>) {
        self.0.push(wish);
    }

    pub(crate) fn open(&mut self, page: impl Page<R> + 'static) {
        self.push(Wish::Push(Box::new(page)));
    }

    pub(crate) fn work<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store, &Cancel) -> T + Send + 'static,
    ) -> Option<Pending<T>> {
        let (pending, job) = Pending::new(work);
        self.push(Wish::Work(job));
        Some(pending)
    }
}
