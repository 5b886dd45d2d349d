//! The trait that a game's rules implement.

use std::fmt::Display;
use std::str::FromStr;

use anyhow::Result;

use super::{Journal, Measure};
use crate::{Lang, OptionValues, Source, Words};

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

    /// True if moves can be taken back.
    const UNDO: bool = true;

    /// The newest format of saved game that these rules can read.
    const FORMAT: u32 = 1;

    /// A game that the player left for another after no more than this many moves was only a
    /// restart. It stays saved, but the menu keeps it apart from the games to continue.
    const RESTART_MOVES: usize = 0;

    /// The game's own figures for `stats`. [`Rules::measure`] works out their values.
    const MEASURES: &'static [Measure] = &[];

    /// The word for one of the moves that [`Rules::moves`] counts, and then the name of the record
    /// for the fewest of them.
    const MOVES: [Words; 2] = [["이동", "move"], ["최소 이동", "fewest moves"]];

    /// Plays `step` on an unfinished game, or returns false and changes nothing if it is not
    /// legal. The move may come from a file, so it may hold any value.
    fn play(&mut self, step: &Self::Move) -> bool;

    /// Whether the game is unfinished, won, lost or drawn.
    fn outcome(&self) -> Outcome;

    /// A new game of the same kind, dealt from `seed`.
    fn redeal(&self, seed: u64) -> Self;

    /// The kind of game, such as `4x4 preview 2`. Each kind has its own records. The first word
    /// names the board, and each board has one daily deal.
    fn kind(&self) -> String;

    /// A [`Rules::kind`] as the screen shows it.
    fn kind_name(kind: &str, _lang: Lang) -> String {
        kind.to_owned()
    }

    /// The options from which the next game is dealt, if it is not to come from [`Rules::redeal`].
    #[deprecated(note = "implement `GameSpec::next_params`")]
    fn next_kind(&self) -> Option<OptionValues> {
        None
    }

    /// The board of `game`, to be played again from its beginning.
    fn again(game: &Journal<Self>) -> Self {
        game.start().clone()
    }

    /// Texts that identify the board of `game`, whatever its options, faces or players. Two games
    /// that share one count as the same board: showing one makes the other practice.
    fn board_keys(game: &Journal<Self>) -> Vec<String> {
        vec![game.start().to_string()]
    }

    /// True if a game with an undo in it can still set a record.
    fn undo_is_free(&self) -> bool {
        false
    }

    /// The number of the player who has won a game between people, from 1. Such a game sets no
    /// records.
    fn winner(&self) -> Option<usize> {
        None
    }

    /// The name of the [`Rules::winner`], if that player has one. It must hold no control code.
    fn winner_name(&self) -> Option<String> {
        None
    }

    /// The format that a game from this board is saved in. Return the oldest one that can hold it.
    fn format(&self) -> u32 {
        1
    }

    /// The value of each of [`Rules::MEASURES`], where `game` has one.
    fn measure(_game: &Journal<Self>) -> Vec<Option<f64>> {
        Vec::new()
    }

    /// The number of moves as players count them, given that `played` calls of [`Rules::play`] led
    /// to this state.
    fn moves(&self, played: usize) -> usize {
        played
    }

    /// A game-specific count for `stats` to chart over fair wins.
    fn figure(&self) -> Option<usize> {
        None
    }

    /// What [`Rules::figure`] is called. The English name is also its JSON field.
    fn figure_name(_lang: Lang) -> &'static str {
        ""
    }

    /// Reads a game to replay.
    #[deprecated(note = "implement `GameSpec::read_replay`")]
    fn read_game(source: &Source) -> Result<Journal<Self>> {
        Journal::read(source)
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
    /// The value of `result` in JSON. Scripts expect one of three values, so a draw is `lost`.
    pub fn json_name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost | Self::Drawn => "lost",
            Self::Unfinished => "unfinished",
        }
    }
}
