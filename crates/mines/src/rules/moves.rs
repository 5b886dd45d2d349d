//! The moves that a player can make.

use std::sync::Arc;

use grid_core::Pos;

use super::Minefield;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveKind {
    /// Opens a covered tile that has no flag.
    Open,
    /// Puts a flag on a covered tile, or takes it off.
    Flag,
    /// Opens the other neighbours of a number whose flags are all placed.
    Chord,
    /// Flags the covered neighbours of a number, if all of them must be mines. Only a game with
    /// [`Game::has_flag_chords`](super::Game::has_flag_chords) allows it.
    FlagChord,
}

impl MoveKind {
    /// Returns true if the move changes flags, and opens nothing.
    pub(crate) fn is_flagging(self) -> bool {
        matches!(self, Self::Flag | Self::FlagChord)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) kind: MoveKind,
    pub(crate) pos: Pos,
    /// How many clicks did nothing just before this move. They count against efficiency.
    pub(crate) wasted: u16,
    /// The mines, if this move opens the first tile of a game that has none yet. The move carries
    /// them so that a saved game does not depend on the code that laid them.
    pub(crate) field: Option<Arc<Minefield>>,
}

impl Move {
    pub(crate) fn new(kind: MoveKind, pos: Pos) -> Self {
        Self { kind, pos, wasted: 0, field: None }
    }
}
