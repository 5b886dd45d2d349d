//! What is known about a game apart from its board and its moves.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Error, Result, bail};
use chrono::{Datelike, Local, NaiveTime};

use super::date::{since_epoch, to_utc, truncate_to_millis};
use crate::{OptionValues, excerpt};

/// The part of a journal that does not depend on the rules.
#[derive(Clone)]
pub(crate) struct Metadata {
    /// When the game was dealt. This also identifies it among the player's games.
    pub(crate) started: SystemTime,
    pub(crate) origin: Origin,
    /// The view and the controls that the game is played with, where they are not the defaults.
    pub(crate) settings: OptionValues,
    /// True if the player asked for the game not to be saved.
    pub(crate) unsaved: bool,
}

impl Metadata {
    /// The metadata of a game that is dealt at `date`, with the default settings.
    pub(crate) fn new(origin: Origin, date: SystemTime) -> Self {
        Self {
            started: UNIX_EPOCH + truncate_to_millis(since_epoch(date)),
            origin,
            settings: OptionValues::default(),
            unsaved: false,
        }
    }
}

/// Why a game is practice, and so cannot set a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Practice {
    /// The player chose the seed.
    Seed,
    /// The player gave the board.
    Board,
    /// The player had already seen this daily board.
    SecondTry,
    /// The player took a move back.
    Undo,
    /// The player took help, such as a tip.
    Aid,
}

/// Where a board came from, which decides whether its game can set a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The board was dealt from a random seed.
    Random(u64),
    /// The board was dealt from a seed that the player chose.
    Seed(u64),
    /// The board is a daily one, whose seed is the date.
    Daily(u64),
    /// The board is a daily one that the player had already seen.
    DailyAgain(u64),
    /// The board was given, and has no seed.
    Board,
}

impl Origin {
    /// The time on the player's clock at which the daily board changes, such as `09:00`.
    pub(crate) fn local_time_of_new_daily(date: SystemTime) -> String {
        let midnight = to_utc(date).date_naive().and_time(NaiveTime::MIN).and_utc();
        midnight.with_timezone(&Local).format("%H:%M").to_string()
    }

    /// The origin of the daily board for `date`. Its seed is the UTC date, read as YYYYMMDD.
    pub(crate) fn daily(date: SystemTime) -> Self {
        let date = to_utc(date);
        let year = u64::from(date.year().unsigned_abs());
        Self::Daily(year * 10_000 + u64::from(date.month()) * 100 + u64::from(date.day()))
    }

    pub(crate) fn seed(self) -> Option<u64> {
        match self {
            Self::Random(seed) | Self::Seed(seed) | Self::Daily(seed) | Self::DailyAgain(seed) => {
                Some(seed)
            }
            Self::Board => None,
        }
    }
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random(seed) => write!(f, "random {seed}"),
            Self::Seed(seed) => write!(f, "seed {seed}"),
            Self::Daily(seed) => write!(f, "daily {seed}"),
            Self::DailyAgain(seed) => write!(f, "daily-again {seed}"),
            Self::Board => write!(f, "given"),
        }
    }
}

impl FromStr for Origin {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text == "given" {
            return Ok(Self::Board);
        }
        if let Some((word, seed)) = text.split_once(char::is_whitespace)
            && let Ok(seed) = seed.trim().parse()
        {
            match word {
                "random" => return Ok(Self::Random(seed)),
                "seed" => return Ok(Self::Seed(seed)),
                "daily" => return Ok(Self::Daily(seed)),
                "daily-again" => return Ok(Self::DailyAgain(seed)),
                _ => {}
            }
        }
        bail!(
            "{} is not a deal: write 'given', or 'random', 'seed', 'daily' or 'daily-again' and a \
             number",
            excerpt(text)
        )
    }
}
