//! The flags that every game has.

use std::path::PathBuf;
use std::time::SystemTime;

use crate::dice::Dice;
use crate::model::Origin;
use crate::read::argument;
use crate::terminal;
use crate::text::Lang;

/// The flags that every game takes.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct CommonFlags {
    /// Deal the board that this number names, on every machine (practice)
    #[arg(long, value_name = "N", group = "deal")]
    pub seed: Option<u64>,

    /// Play today's deal (UTC), the same for everyone
    #[arg(long, group = "deal")]
    pub daily: bool,

    /// Play exactly this board, or the board in this file (practice)
    #[arg(long, value_name = "TEXT", group = "deal", value_parser = argument())]
    #[arg(allow_hyphen_values = true)]
    pub board: Option<String>,

    /// Go on with the latest unfinished game, or with this one
    #[arg(long, value_name = "FILE", group = "deal")]
    pub resume: Option<Option<PathBuf>>,

    /// Language of the screen [default: the system's]
    #[arg(long, global = true, ignore_case = true)]
    pub lang: Option<Lang>,

    /// Write nothing to disk
    #[arg(long, global = true)]
    pub no_save: bool,
}

impl CommonFlags {
    /// Returns the language that was asked for, or else the system's.
    pub fn lang(&self) -> Lang {
        self.lang.unwrap_or_else(system_lang)
    }

    /// Says where the first board comes from, for a game that starts at `date`.
    pub(super) fn origin(&self, date: SystemTime) -> Origin {
        if self.board.is_some() {
            Origin::Board
        } else if let Some(seed) = self.seed {
            Origin::Seed(seed)
        } else if self.daily {
            Origin::daily(date)
        } else {
            Origin::Random(Dice::fresh_seed())
        }
    }
}

pub(super) fn system_lang() -> Lang {
    Lang::of_locale(&terminal::locale().unwrap_or_default())
}
