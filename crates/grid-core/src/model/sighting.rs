//! The rule that a game sets a record only if its board was not seen off the clock.
//!
//! Whatever shows a board, other than the game that is timed on it, leaves a [`Sighting`]. A
//! sighting names the board by its content, so it does not matter which page, copy or process showed
//! it. `App::note_sightings` makes the sightings of pages and `Flags::mark_as_seen` those of
//! subcommands. [`Sighting::spoils`] alone decides what they cost.

use std::time::SystemTime;

use super::{AnyJournal, Origin};
use crate::text::Words;

/// A hash of one of a game's [`Rules::board_keys`](super::Rules::board_keys).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BoardId(pub(crate) u64);

impl BoardId {
    /// Hashes `key` with FNV-1a. The hash is stored, so it must not depend on the version of Rust.
    pub(super) fn of(key: &str) -> Self {
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x100_0000_01b3;
        let mut hash = OFFSET_BASIS;
        for byte in key.bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        }
        Self(hash)
    }
}

/// One showing of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub(crate) board: BoardId,
    pub(crate) date: SystemTime,
    /// The start of the game that was being played on the board, or `None` if it was only looked at.
    pub(crate) played_in: Option<SystemTime>,
}

impl Sighting {
    /// What a player is told on looking at a game that could still have set a record.
    pub(crate) const WARNING: Words = [
        "끝나지 않은 판을 다시 보았으므로, 이 판은 이제 연습입니다.",
        "This game is unfinished, so after this look it goes on as practice.",
    ];

    /// Lists the sightings that come from looking at `game` without playing it.
    pub(crate) fn of_looking(game: &dyn AnyJournal, now: SystemTime) -> Vec<Self> {
        // No other game has the board of a random one, so once that is over nobody can gain.
        if is_random(game) && game.is_over() {
            return Vec::new();
        }
        Self::of(game, now, None)
    }

    /// Lists the sightings that come from playing `game`.
    pub(crate) fn of_playing(game: &dyn AnyJournal, now: SystemTime) -> Vec<Self> {
        if is_random(game) {
            return Vec::new();
        }
        Self::of(game, now, Some(game.metadata().started))
    }

    fn of(game: &dyn AnyJournal, now: SystemTime, played_in: Option<SystemTime>) -> Vec<Self> {
        // The system's clock may have been set back since the game was dealt.
        let date = now.max(game.metadata().started);
        game.board_ids().into_iter().map(|board| Self { board, date, played_in }).collect()
    }

    /// Returns true if this showed the player the board of `game`, which has these `board_ids`.
    pub(crate) fn spoils(&self, game: &dyn AnyJournal, board_ids: &[BoardId]) -> bool {
        let started = game.metadata().started;
        if !board_ids.contains(&self.board) || self.played_in == Some(started) {
            return false;
        }
        // A small board can come up again by chance, and the player cannot have known that it would.
        !is_random(game) || self.date >= started
    }
}

fn is_random(game: &dyn AnyJournal) -> bool {
    matches!(game.metadata().origin, Origin::Random(_))
}
