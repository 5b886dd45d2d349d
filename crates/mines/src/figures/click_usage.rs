//! Sorts a player's clicks into those that helped to clear the board and those that did not.

use std::collections::{HashMap, HashSet};

use grid_core::{Journal, Pos, Rules};

use super::tile_kinds::{TileKind, TileKinds};
use crate::rules::{Game, MoveKind};

/// The clicks that a player made on one tile.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TileClicks {
    pub(crate) count: usize,
    /// True if at least one of the clicks gained nothing.
    pub(crate) has_useless_click: bool,
}

/// Where the clicks of a game went.
#[derive(Debug, Default)]
pub(crate) struct ClickUsage {
    pub(crate) by_tile: HashMap<Pos, TileClicks>,
    /// The number of right clicks that placed a flag which no chord used, or took a flag off.
    pub(crate) unused_flags: usize,
    /// The number of opens and chords that cleared no 3BV, and led to no chord.
    pub(crate) useless_opens: usize,
    /// The number of clicks that changed nothing at all. A game does not record where they were.
    pub(crate) idle_clicks: usize,
}

impl ClickUsage {
    /// Goes through the moves of a game. Returns `None` if its mines were never placed.
    pub(crate) fn of(journal: &Journal<Game>) -> Option<Self> {
        let kinds = TileKinds::of(journal.state().field()?);
        let chords = journal.line().iter().filter(|step| step.kind == MoveKind::Chord);
        let chorded: HashSet<Pos> = chords.map(|step| step.pos).collect();

        let mut usage = Self::default();
        let mut game = journal.start().clone();
        for step in journal.line() {
            let clicks = usage.by_tile.entry(step.pos).or_default();
            clicks.count += 1;
            if step.kind.is_flagging() {
                let is_used = |flag: Pos| {
                    kinds.at(flag) == TileKind::Mine
                        && game.size().neighbours(flag).any(|near| chorded.contains(&near))
                };
                let is_useful = if step.kind == MoveKind::Flag {
                    clicks.count == 1 && is_used(step.pos)
                } else {
                    game.flag_chord_targets(step.pos).into_iter().any(is_used)
                };
                if !is_useful {
                    clicks.has_useless_click = true;
                    usage.unused_flags += 1;
                }
            } else {
                let leads_to_chord = step.kind == MoveKind::Open && chorded.contains(&step.pos);
                let opened = game.targets(step.kind, step.pos);
                let clears_3bv = opened.iter().any(|&pos| kinds.clears_3bv(pos));
                if !leads_to_chord && !clears_3bv {
                    clicks.has_useless_click = true;
                    usage.useless_opens += 1;
                }
            }
            usage.idle_clicks += usize::from(step.wasted);
            game.play(step);
        }
        Some(usage)
    }
}
