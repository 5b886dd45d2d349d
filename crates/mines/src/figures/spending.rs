//! Where a player's clicks went.

use std::collections::{HashMap, HashSet};

use grid_core::{Journal, Pos, Rules};

use super::{Part, Terrain};
use crate::rules::{Game, MoveKind};

#[derive(Debug, Default)]
pub(crate) struct Spending {
    /// For each tile, its clicks, and whether one of them gained nothing.
    pub(crate) tiles: HashMap<Pos, (usize, bool)>,
    /// The flags that no chord used, and those taken off again.
    pub(crate) unused_flags: usize,
    /// The opens and chords that cleared no 3BV, and led to no chord.
    pub(crate) fruitless: usize,
    /// The clicks that did nothing at all. Their places are not kept.
    pub(crate) idle: usize,
}

impl Spending {
    pub(crate) fn of(journal: &Journal<Game>) -> Option<Self> {
        let (terrain, mut game) = (Terrain::of(journal.state().field()?), journal.start().clone());
        let chords: HashSet<Pos> = journal
            .line()
            .iter()
            .filter(|step| step.act == MoveKind::Chord)
            .map(|step| step.pos)
            .collect();
        let mut this = Self::default();
        for step in journal.line() {
            let clears = |&pos: &Pos| matches!(terrain.parts[pos], Part::Lone | Part::Blank(_));
            let tile = this.tiles.entry(step.pos).or_default();
            let gains = match step.act {
                MoveKind::Flag => {
                    let is_used =
                        game.size().neighbours(step.pos).any(|near| chords.contains(&near));
                    is_used && tile.0 == 0 && terrain.parts[step.pos] == Part::Mine
                }
                MoveKind::Open if chords.contains(&step.pos) => true,
                act => game.targets(act, step.pos).iter().any(clears),
            };
            *tile = (tile.0 + 1, tile.1 || !gains);
            *(if step.act == MoveKind::Flag {
                &mut this.unused_flags
            } else {
                &mut this.fruitless
            }) += usize::from(!gains);
            this.idle += usize::from(step.wasted);
            game.play(step);
        }
        Some(this)
    }
}
