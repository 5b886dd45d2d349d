//! Other names for the items of `rules`.

use grid_core::{Pos, Size, Words};

use super::*;
use crate::text::kinds;

// BRIDGE
pub(crate) type Setup = FieldSpec;
// BRIDGE
pub(crate) type Promise = FirstTileRule;
// BRIDGE
pub(crate) type Tally = GameStats;
// BRIDGE
pub(crate) type Workload = FieldStats;

// BRIDGE
pub(crate) fn ordinary(spec: FieldSpec, seed: u64, start: Pos, rule: FirstTileRule) -> Minefield {
    Minefield::random(spec, seed, start, rule)
}

impl Game {
    // BRIDGE
    pub(crate) fn seeded(spec: FieldSpec, logic: Logic, seed: u64) -> Self {
        Self::from_seed(spec, logic, seed)
    }

    // BRIDGE
    pub(crate) fn given(board: Board) -> Self {
        Self::from_board(board)
    }

    // BRIDGE
    pub(crate) fn staged(field: Minefield, tile: impl FnMut(Pos) -> Tile) -> Self {
        Self::from_tiles(field, tile)
    }

    // BRIDGE
    pub(crate) fn promising(self, logic: Logic) -> Self {
        self.with_logic(logic)
    }

    // BRIDGE
    pub(crate) fn setup(&self) -> FieldSpec {
        self.spec()
    }

    // BRIDGE
    pub(crate) fn blast(&self) -> Option<Pos> {
        self.exploded_mine()
    }

    // BRIDGE
    pub(crate) fn meaning_of_open(&self, pos: Pos) -> MoveKind {
        self.open_or_chord(pos)
    }
}

impl Minefield {
    // BRIDGE
    pub(crate) fn setup(&self) -> FieldSpec {
        self.spec()
    }

    // BRIDGE
    pub(crate) fn workload(&self) -> FieldStats {
        self.stats()
    }

    // BRIDGE
    pub(crate) fn spread(&self, from: Pos, visit: impl FnMut(Pos) -> bool) {
        self.flood_fill(from, visit);
    }
}

impl FieldSpec {
    // BRIDGE
    pub(crate) fn usual(level: Option<Level>, size: Option<Size>, grade: Option<Grade>) -> Self {
        Self::from_options(level, size, grade)
    }
}

impl FirstTileRule {
    // BRIDGE
    pub(crate) fn allows(self, spec: FieldSpec, start: Pos) -> impl Fn(&Pos) -> bool {
        let mine_free = self.mine_free_tiles(spec, start);
        move |pos| !mine_free.contains(pos)
    }
}

impl Clicks {
    // BRIDGE
    pub(crate) fn count(&mut self, kind: MoveKind) {
        self.add(kind);
    }

    // BRIDGE
    pub(crate) fn all(self) -> usize {
        self.total()
    }
}

impl GameStats {
    // BRIDGE
    pub(crate) fn speed(&self) -> Option<f64> {
        self.bbbv_per_second()
    }
}

impl Grade {
    // BRIDGE
    pub(crate) const NAMES: [(&str, Words); 4] = kinds::GRADE_LABELS;
}

impl Logic {
    // BRIDGE
    pub(crate) fn name(self) -> Words {
        kinds::logic_name(self)
    }
}
