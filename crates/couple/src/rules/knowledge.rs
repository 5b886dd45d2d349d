//! What the players have been shown, which is all that a tip or the computer may use.

use grid_core::Pos;

/// The unmatched cards as a spectator knows them. It has no room for an unseen card's number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Knowledge {
    /// The card that is up: its number, and whether it had been shown before.
    pub(crate) up: Option<(u8, bool)>,
    /// The other cards that have been shown.
    pub(crate) seen: Vec<Sighting>,
    /// The cards that have not.
    pub(crate) unseen: Vec<Pos>,
    /// How many turns running the side to move has passed.
    pub(crate) passes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub(crate) pos: Pos,
    pub(crate) number: u8,
    /// The attempt that last showed it.
    pub(crate) attempt: usize,
}
