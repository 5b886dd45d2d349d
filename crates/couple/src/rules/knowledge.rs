//! What the players have been shown, which is all that a tip or the computer may use.

use grid_core::Pos;

/// The unmatched cards as a spectator knows them. It has no field for the number of an unseen card,
/// so a solver cannot cheat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Knowledge {
    pub(crate) up: Option<UpCard>,
    /// The cards that have been shown, other than the one that is up.
    pub(crate) seen: Vec<SeenCard>,
    /// The cards that have never been shown.
    pub(crate) unseen: Vec<Pos>,
    /// How many times in a row the side to move has turned two known cards that do not match.
    pub(crate) passes_in_a_row: usize,
}

/// The first card of the attempt that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct UpCard {
    pub(crate) number: u8,
    /// True if the card had been shown before this attempt.
    pub(crate) was_known: bool,
}

/// A card that was shown earlier in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SeenCard {
    pub(crate) pos: Pos,
    pub(crate) number: u8,
    /// The number of the attempt that last showed the card.
    pub(crate) last_shown: usize,
}
