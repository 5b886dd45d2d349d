//! What a game's rules must say.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use anyhow::Result;

use super::Journal;
use crate::{Choices, Lang, Source, Words, stopwatch};

/// A game's state and moves, with no I/O and no clock.
///
/// A saved game holds the starting state as `Display` writes it, on one line, and each move
/// likewise. `FromStr` must read both back, in every later release.
///
/// ```
#[doc = include_str!("../../doc/rules.rs")]
/// # fn main() {
/// let mut walk: Walk = "1,0".parse().unwrap();
/// assert!(!walk.play(&Pos::new(5, 5)));
/// assert!(walk.play(&Pos::new(0, 0)) && walk.outcome() == Outcome::Won);
/// # }
/// ```
pub trait Rules: Clone + Display + FromStr<Err = anyhow::Error> + Send + 'static {
    /// One thing that a player can do. Its text must not be `undo`, `redo`, `aid` or `quit`.
    type Move: Clone + Display + FromStr<Err = anyhow::Error> + Send;

    /// The name of the program, and of its data folder.
    const NAME: &'static str;

    /// Whether moves can be taken back.
    const UNDO: bool = true;

    /// The newest format of saved game that it reads.
    const FORMAT: u32 = 1;

    /// Figures of its own, which [`Rules::measure`] works out.
    const MEASURES: &'static [Measure] = &[];

    /// One of what [`Rules::moves`] counts, and the name of the record for the fewest.
    const MOVES: [Words; 2] = [["이동", "move"], ["최소 이동", "fewest moves"]];

    /// Plays `step` on an unfinished game, or returns false and changes nothing if it is not
    /// legal. It may come from a file, so it may be anything.
    fn play(&mut self, step: &Self::Move) -> bool;

    /// How the game stands.
    fn outcome(&self) -> Outcome;

    /// A new game of the same kind.
    fn redeal(&self, seed: u64) -> Self;

    /// What records are kept apart by, such as `4x4 preview 2`. The first word names the board:
    /// each board has one daily deal.
    fn kind(&self) -> String;

    /// A [`Rules::kind`] as the screen shows it.
    fn kind_name(kind: &str, _lang: Lang) -> String {
        kind.to_owned()
    }

    /// Where [`Rules::redeal`] would be slow or lacks something, the choices from which
    /// [`Program::deal`](crate::Program::deal) makes the next game in its place.
    fn next_kind(&self) -> Option<Choices> {
        None
    }

    /// The board of `game`, to be played again from its beginning.
    fn again(game: &Journal<Self>) -> Self {
        game.start().clone()
    }

    /// Whether a game with an undo in it can still set a record.
    fn undo_is_free(&self) -> bool {
        false
    }

    /// Who has won a game between people, from 1. Such a game sets no records.
    fn winner(&self) -> Option<usize> {
        None
    }

    /// The format that a game from this board is saved in: the oldest that can hold it.
    fn format(&self) -> u32 {
        1
    }

    /// The value of each of [`Rules::MEASURES`], where `game` has one.
    fn measure(_game: &Journal<Self>) -> Vec<Option<f64>> {
        Vec::new()
    }

    /// The moves as players count them, when `played` calls of [`Rules::play`] led here.
    fn moves(&self, played: usize) -> usize {
        played
    }

    /// A figure of the game's own for `stats` to chart over fair wins.
    fn figure(&self) -> Option<usize> {
        None
    }

    /// What [`Rules::figure`] is called. The English name is also its JSON field.
    fn figure_name(_lang: Lang) -> &'static str {
        ""
    }

    /// Reads a game to replay, where there is no [`Program`](crate::Program) to do so.
    fn read_game(source: &Source) -> Result<Journal<Self>> {
        Journal::read(source)
    }
}

/// A figure of a game's own, which `stats` gives for each game and may keep a record of.
///
/// ```
/// # use grid_core::Measure;
/// const SPEED: Measure = Measure::new("speed", ["초당 이동", "moves a second"], 2).highest();
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub(crate) name: &'static str,
    pub(crate) label: Words,
    pub(crate) decimals: usize,
    unit: Unit,
    /// 1 if more is better, and -1 if less is.
    pub(crate) sign: Option<f64>,
    pub(crate) is_charted: bool,
}

#[derive(Clone, Copy, Debug)]
enum Unit {
    Named(Words),
    Percent,
    Seconds,
}

impl Measure {
    /// `name` is its field in JSON and its column in CSV. Its record's field is `best_NAME`.
    pub const fn new(name: &'static str, label: Words, decimals: usize) -> Self {
        Self { name, label, decimals, unit: Unit::Named(["", ""]), sign: None, is_charted: false }
    }

    /// With this after the number on the screen.
    pub const fn unit(self, unit: Words) -> Self {
        Self { unit: Unit::Named(unit), ..self }
    }

    /// A ratio, which the screen shows as a percentage.
    pub const fn percent(self) -> Self {
        Self { unit: Unit::Percent, ..self }
    }

    /// Seconds, which the screen shows like any other time.
    pub const fn seconds(self) -> Self {
        Self { unit: Unit::Seconds, ..self }
    }

    /// With a record, which the highest value among fair wins holds.
    pub const fn highest(self) -> Self {
        Self { sign: Some(1.0), ..self }
    }

    /// With a record, which the lowest value among fair wins holds.
    pub const fn lowest(self) -> Self {
        Self { sign: Some(-1.0), ..self }
    }

    /// With a chart under that of the times.
    pub const fn charted(self) -> Self {
        Self { is_charted: true, ..self }
    }

    pub(crate) fn show(&self, value: f64, lang: Lang) -> String {
        match self.unit {
            Unit::Named(unit) => format!("{value:.0$}{1}", self.decimals, lang.of(unit)),
            Unit::Percent => format!("{:.1$}%", value * 100.0, self.decimals),
            Unit::Seconds => {
                stopwatch(lang, Duration::from_millis((value * 1000.0).round() as u64))
            }
        }
    }
}

/// How a game stands, for the first or only player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Outcome {
    Unfinished,
    Won,
    Lost,
    Drawn,
}

impl Outcome {
    /// Its `result` in JSON. Scripts know only three, so a draw is `lost`.
    pub fn json_name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost | Self::Drawn => "lost",
            Self::Unfinished => "unfinished",
        }
    }
}
