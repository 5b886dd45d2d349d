//! What only another program's recording knows about a game. It is no part of the rules.

use std::time::Duration;

use grid_core::Pos;

use super::Clicks;

/// What the mouse did during a recorded game.
///
/// A replay and a review are given only the game's journal, so the trace travels inside its
/// [`Game`](super::Game). It is not saved.
#[derive(Debug, Default)]
pub(crate) struct MouseTrace {
    pub(crate) clicks: Clicks,
    /// How far the pointer travelled, in pixels, scaled to tiles of 16 pixels.
    pub(crate) path: f64,
    /// Each time at which the pointer entered a tile, with that tile, or `None` if it left the
    /// board. The earliest comes first.
    pub(crate) visits: Vec<(Duration, Option<Pos>)>,
}

impl MouseTrace {
    /// Returns the tile that was under the pointer at `time`.
    pub(crate) fn pointer_at(&self, time: Duration) -> Option<Pos> {
        let visits_so_far = self.visits.partition_point(|&(entered, _)| entered <= time);
        let &(_, tile) = self.visits[..visits_so_far].last()?;
        tile
    }
}
