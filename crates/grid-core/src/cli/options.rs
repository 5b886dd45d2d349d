//! The shared flags, and starting a game from them.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::read_shelf;
use crate::journal::Origin;
use crate::run::run;
use crate::session::Session;
use crate::store::{SaveFile, Saver};
use crate::{Console, Dice, Journal, Lang, Outcome, Rules, Source, terminal};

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
    #[arg(long, value_name = "TEXT", group = "deal")]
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

/// What the flags ask a game to start from.
#[derive(Clone, Debug)]
pub enum Start {
    /// The deal that this seed names.
    Seed(u64),
    /// Today's deal. The seed is the date, as YYYYMMDD.
    Daily(u64),
    /// The board written here.
    Board(Source),
}

/// How large a game draws its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
#[expect(missing_docs, reason = "clap would print them, and stretch `--help`")]
pub enum View {
    #[default]
    Classic,
    Large,
}

impl View {
    /// The other view.
    pub fn switched(self) -> Self {
        match self {
            Self::Classic => Self::Large,
            Self::Large => Self::Classic,
        }
    }
}

impl Options {
    /// The language asked for, or else the system's.
    pub fn lang(&self) -> Lang {
        self.lang.unwrap_or_else(|| Lang::of_locale(&terminal::locale().unwrap_or_default()))
    }

    /// Plays in the terminal until the player quits. `deal` makes the first board, unless a game
    /// is resumed.
    pub fn play<C: Console>(
        &self,
        console: C,
        deal: impl FnOnce(Start) -> Result<C::Rules>,
    ) -> Result<ExitCode> {
        let (file, journal) = match &self.resume {
            Some(path) => {
                let path = path.clone().map_or_else(|| self.latest_unfinished::<C::Rules>(), Ok)?;
                let (file, journal) = SaveFile::resume(&path)?;
                (Some(file), journal)
            }
            None => {
                let (origin, start) = self.start()?;
                (None, Journal::with_origin(deal(start)?, origin))
            }
        };
        let lang = self.lang();
        let saver = if self.no_save { Saver::off(lang) } else { Saver::new(file, lang) };
        run(Session::play(console, journal, lang), saver)
    }

    fn start(&self) -> Result<(Origin, Start)> {
        Ok(match (&self.board, self.seed) {
            (Some(board), _) => {
                (Origin::Board, Start::Board(Source::file_or_text("--board", board)?))
            }
            (_, Some(seed)) => (Origin::Seed(seed), Start::Seed(seed)),
            _ if self.daily => {
                let now = humantime::format_rfc3339_seconds(SystemTime::now()).to_string();
                let day = now[.."YYYY-MM-DD".len()].replace('-', "").parse()?;
                (Origin::Daily(day), Start::Daily(day))
            }
            _ => {
                let seed = Dice::fresh_seed();
                (Origin::Random(seed), Start::Seed(seed))
            }
        })
    }

    fn latest_unfinished<R: Rules>(&self) -> Result<PathBuf> {
        let shelf = read_shelf::<R>(self)?;
        let path = shelf.latest(|game| game.outcome == Outcome::Unfinished);
        Ok(path.context("there is no unfinished game to resume")?.to_owned())
    }
}
