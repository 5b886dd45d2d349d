//! What a game is told when it is asked for a new board.

use std::time::SystemTime;

use anyhow::Result;

use crate::model::Origin;
use crate::read::Source;
use crate::storage::Store;
use crate::text::Lang;
use crate::work::Cancel;

/// What a game is to start from.
#[derive(Clone, Debug)]
pub enum Start {
    /// The deal that this seed names.
    Seed(u64),
    /// Today's deal. The seed is the date, as YYYYMMDD.
    Daily(u64),
    /// The board that is written here.
    Board(Source),
}

impl Start {
    /// `board` is used only for [`Origin::Board`]. It is the board as text, or the name of its file.
    pub(crate) fn new(origin: Origin, board: &str) -> Result<Self> {
        Ok(match origin {
            Origin::Random(seed) | Origin::Seed(seed) => Self::Seed(seed),
            Origin::Daily(day) | Origin::DailyAgain(day) => Self::Daily(day),
            Origin::Board => Self::Board(Source::file_or_text("--board", board)?),
        })
    }
}

/// What [`GameSpec::new_board`](crate::GameSpec::new_board) is told besides the options.
#[non_exhaustive]
pub struct DealRequest<'a> {
    /// The seed, or the board.
    pub start: Start,
    /// True if nobody chose the seed. Otherwise the deal must be the same for every player, so it
    /// must not depend on their saved games.
    pub is_random: bool,
    /// The language for an error message. On the command line it is English.
    pub lang: Lang,
    /// The moment at which the game starts.
    pub date: SystemTime,
    /// The player's saved games.
    pub store: &'a Store,
    /// A flag that is set if the player stops waiting.
    pub cancel: &'a Cancel,
}
