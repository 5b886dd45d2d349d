//! Measures how many clicks a board takes for a player who knows where its mines are.
//! `docs/mines-figures.md` defines the figures.

mod chord_graph;
mod chord_set;
mod click_usage;
mod curve;
mod plan;
mod tile_kinds;
mod zini;

use crate::rules::Minefield;
pub(crate) use click_usage::ClickUsage;
pub(crate) use curve::Curve;
pub(crate) use plan::Plan;
use tile_kinds::TileKinds;
use zini::ZiniVariant;

/// The figures of a board, other than its 3BV and its openings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BoardFigures {
    /// The number of groups of lone tiles, which are the numbers that no opening uncovers.
    pub(crate) islands: usize,
    pub(crate) zini: usize,
    pub(crate) human_zini: usize,
}

impl BoardFigures {
    pub(crate) fn of(field: &Minefield) -> Self {
        let kinds = TileKinds::of(field);
        Self {
            islands: kinds.count_islands(),
            zini: zini::play(field, &kinds, ZiniVariant::Standard).clicks,
            human_zini: zini::play(field, &kinds, ZiniVariant::Human).clicks,
        }
    }
}
