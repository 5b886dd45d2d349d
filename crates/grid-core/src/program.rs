//! What a game offers beyond one board: kinds of game, settings and lessons.

use std::fmt;

use anyhow::{Error, Result};

use crate::game::Origin;
use crate::stage::{Deal, Role, controls};
use crate::store::settings::Schema;
use crate::{
    Cancel, Choices, Console, Control, Field, Journal, Lang, Lesson, Opening, Rules, Source, Store,
    Words, excerpt,
};

/// A [`Console`] with a menu. The flags, the forms and the settings file are all made from the
/// tables here. `examples/lights.rs` has a whole one.
///
/// The default is the console that a game or a replay starts with.
///
/// ```
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/rules.rs"));
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/console.rs"));
#[doc = include_str!("../doc/program.rs")]
/// # fn main() {
/// let mut game = grid_core::Simulation::<Walker>::start(&[], &[], 7);
/// assert_eq!(game.keys("m1").journal().start().kind(), "row-9");
/// # }
/// ```
pub trait Program: Console + Default {
    /// The options that make a kind of game.
    const FIELDS: &'static [Field];

    /// The kinds that the menu lists.
    const PRESETS: &'static [Preset];

    /// Its own settings, which [`Table::setting`](crate::Table::setting) reads. None is a text.
    const SETTINGS: &'static [Field] = &[];

    /// Its course, in order.
    const LESSONS: &'static [Lesson] = &[];

    /// The controls of each of its own pages, for the player to rebind.
    const PAGES: &'static [&'static [Control]] = &[];

    /// What the menu calls [`Program::listed`], if the game has such a list.
    const LIST: Option<Words> = None;

    /// A few words beside that name, on what the list holds.
    const LIST_NOTE: Words = ["", ""];

    /// The names of those of [`Program::FIELDS`] that stand above that list, to be stepped through.
    const LIST_FIELDS: &'static [&'static str] = &[];

    /// Makes a board. From the menu this runs on a thread, so it may be slow and may read files.
    fn deal(order: &Order<Self::Rules>) -> Result<Self::Rules>;

    /// Reads a game to replay. Override it to read other programs' recordings too.
    fn read_game(source: &Source) -> Result<Journal<Self::Rules>> {
        Rules::read_game(source)
    }

    /// Opens one of [`Program::LESSONS`].
    fn lesson(_lesson: &Lesson) -> Option<Opening<Self::Rules>> {
        None
    }

    /// Kinds of game that depend on the player's files. It runs on a thread.
    fn listed(_store: &Store, _lang: Lang) -> Vec<Listed> {
        Vec::new()
    }

    /// A few lines for the records of a [`Rules::kind`]. It runs on a thread.
    fn remarks(_kind: &str, _store: &Store, _lang: Lang, _cancel: &Cancel) -> Vec<String> {
        Vec::new()
    }
}

/// A kind of game that the menu lists.
///
/// ```
/// use grid_core::Preset;
///
/// const SMALL: Preset = Preset::new('3', ["작은 판", "Small"], &[("size", "3x3")], "3x3");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    pub(crate) key: char,
    pub(crate) name: Words,
    pub(crate) choices: &'static [(&'static str, &'static str)],
    pub(crate) kind: &'static str,
}

impl Preset {
    /// `key` is a digit. `kind` is the [`Rules::kind`] of the games that `choices` give.
    pub const fn new(
        key: char,
        name: Words,
        choices: &'static [(&'static str, &'static str)],
        kind: &'static str,
    ) -> Self {
        Self { key, name, choices, kind }
    }
}

/// A row of [`Program::listed`].
#[derive(Clone, Debug)]
pub struct Listed {
    pub(crate) name: String,
    pub(crate) note: String,
    pub(crate) choices: Choices,
}

impl Listed {
    /// Choosing it deals `choices`, laid over the kind of game that was last chosen.
    pub fn new(name: String, note: String, choices: Choices) -> Self {
        Self { name, note, choices }
    }

    /// Words above the list, which cannot be chosen.
    pub fn remark(note: String) -> Self {
        Self::new(String::new(), note, Choices::default())
    }
}

/// What a game is to start from.
#[derive(Clone, Debug)]
pub enum Start {
    /// The deal that this seed names.
    Seed(u64),
    /// Today's deal. The seed is the date, as YYYYMMDD.
    Daily(u64),
    /// The board written here.
    Board(Source),
}

impl Start {
    pub(crate) fn of(deal: &Deal, origin: Origin) -> Result<Self> {
        Ok(match (deal, origin.seed().unwrap_or_default()) {
            (Deal::Board(board), _) => Self::Board(Source::file_or_text("--board", board)?),
            (Deal::Daily, day) => Self::Daily(day),
            (Deal::Random | Deal::Seed(_), seed) => Self::Seed(seed),
        })
    }
}

/// All that [`Program::deal`] is told.
#[non_exhaustive]
pub struct Order<'a, R: Rules> {
    /// The value of each of [`Program::FIELDS`] that was chosen or has a usual one.
    pub kind: Choices,
    /// The seed, or the board.
    pub start: Start,
    /// Whether nobody named the seed. Otherwise the deal must be the same for everyone.
    pub is_random: bool,
    /// The last game, if this one comes from its [`Rules::next_kind`].
    pub previous: Option<Journal<R>>,
    /// The language to word a refusal in. On the command line it is English.
    pub lang: Lang,
    /// The player's saved games.
    pub store: &'a Store,
    /// Set if the player has stopped waiting.
    pub cancel: &'a Cancel,
}

impl<R: Rules> Order<'_, R> {
    /// A field's value as `parse` reads it, if it has one. A refusal is a wrong command line, and
    /// in the form it goes to that field and states its range.
    pub fn value<T>(
        &self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(text) = self.kind.get(name) else { return Ok(None) };
        let refuse = |error: Error| Usage {
            message: format!("invalid value {} for '--{name}': {error:#}", excerpt(text)),
            field: Some(name),
        };
        parse(text).map(Some).map_err(|error| Error::msg(refuse(error)))
    }
}

/// An error for options that cannot be met. It makes [`main`](crate::main) exit with 2.
pub fn usage_error(message: impl fmt::Display) -> Error {
    Error::msg(Usage { message: format!("{message:#}"), field: None })
}

#[derive(Debug)]
pub(crate) struct Usage {
    message: String,
    pub(crate) field: Option<&'static str>,
}

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The settings that every game has.
const SETTINGS: [Field; 3] = [
    Field::one_of(
        "lang",
        ["언어 (Language)", "Language (언어)"],
        &[
            ("system", ["시스템 설정", "the system's"]),
            ("ko", ["한국어"; 2]),
            ("en", ["English"; 2]),
        ],
    ),
    Field::one_of(
        "colours",
        ["색", "Colours"],
        &[
            ("usual", ["기본", "usual"]),
            ("grey", ["고전 회색", "classic grey"]),
            ("colour-blind", ["색각 보정", "colour-blind"]),
            ("terminal", ["터미널의 16색", "the terminal's 16"]),
        ],
    ),
    Field::switch("bell", ["소리", "Bell"]).usually("true"),
];

/// A [`Program`] as a value, so that a sitting can also do without one.
pub(crate) struct Offer<R: Rules> {
    pub(crate) fields: &'static [Field],
    pub(crate) presets: &'static [Preset],
    pub(crate) lessons: &'static [Lesson],
    pub(crate) list: Option<Words>,
    pub(crate) list_note: Words,
    pub(crate) list_fields: &'static [&'static str],
    pub(crate) settings: Vec<Field>,
    /// The controls of the board, of the replay, and of each other page.
    pub(crate) pages: Vec<Vec<Control>>,
    pub(crate) deal: fn(&Order<R>) -> Result<R>,
    pub(crate) lesson: fn(&Lesson) -> Option<Opening<R>>,
    pub(crate) listed: fn(&Store, Lang) -> Vec<Listed>,
    pub(crate) remarks: fn(&str, &Store, Lang, &Cancel) -> Vec<String>,
}

impl<R: Rules> Offer<R> {
    pub(crate) fn of<P: Program<Rules = R>>() -> Self {
        let own_role = P::LESSONS.first().map_or(Role::Page, |&lesson| Role::Lesson(lesson));
        let shared = [(Role::Game, P::CONTROLS), (Role::Replay, P::CONTROLS)].into_iter();
        let pages = shared.chain(P::PAGES.iter().map(|&page| (own_role, page)));
        Self {
            fields: P::FIELDS,
            presets: P::PRESETS,
            lessons: P::LESSONS,
            list: P::LIST,
            list_note: P::LIST_NOTE,
            list_fields: P::LIST_FIELDS,
            settings: [&SETTINGS, P::SETTINGS].concat(),
            pages: pages.map(|(role, own)| controls(role, own, R::UNDO, true)).collect(),
            deal: P::deal,
            lesson: P::lesson,
            listed: P::listed,
            remarks: P::remarks,
        }
    }

    pub(crate) fn schema(&self) -> Schema {
        Schema { settings: self.settings.clone(), kind: self.fields, controls: self.pages.concat() }
    }
}
