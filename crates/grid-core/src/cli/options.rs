//! The flags that every game has.

use std::path::PathBuf;

use crate::stage::Deal;
use crate::{Lang, argument, terminal};

/// The flags that every game takes.
///
/// A game's own flags that shape the board should conflict with `board` and `resume`.
#[derive(Clone, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// Deal the board that this number names, on every machine (practice)
    #[arg(long, value_name = "N", group = "deal")]
    pub seed: Option<u64>,

    /// Play today's deal (UTC), the same for everyone
    #[arg(long, group = "deal")]
    pub daily: bool,

    /// Play exactly this board, or the board in this file (practice)
    #[arg(long, value_name = "TEXT", group = "deal", value_parser = argument())]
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

impl Options {
    /// The language asked for, or else the system's.
    pub fn lang(&self) -> Lang {
        self.lang.unwrap_or_else(|| Lang::of_locale(&terminal::locale().unwrap_or_default()))
    }

    pub(super) fn deal(&self) -> Deal {
        match (&self.board, self.seed) {
            (Some(board), _) => Deal::Board(board.clone()),
            (_, Some(seed)) => Deal::Seed(seed),
            _ if self.daily => Deal::Daily,
            _ => Deal::Random,
        }
    }
}
