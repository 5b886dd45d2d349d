//! The kind and the risk of every tile, in a position that the search supposes.

use crate::solver::counting::Counter;
use crate::solver::{Knowledge, TileId, TileState, is_certain};

/// What a tile is to the evaluation. The kinds from `Touched` on are the uncertain ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    /// The tile is a certain mine or is outside the field, so it will never show a number.
    Wall,
    Open,
    /// The tile is certainly safe, and is not open yet.
    Safe,
    /// The tile is in some clue.
    Touched,
    /// The tile is in no clue, but is beside a touched tile or a safe one.
    BesideTouched,
    Far,
}

/// The number of kinds.
pub(super) const KINDS: usize = 6;

impl Kind {
    pub(super) fn is_uncertain(self) -> bool {
        self >= Self::Touched
    }

    /// Returns the kind of a covered tile with this risk, which is `uncertain` unless it is 0 or 1.
    fn of_risk(risk: f64, uncertain: Self) -> Self {
        if risk == 0.0 {
            Self::Safe
        } else if risk == 1.0 {
            Self::Wall
        } else {
            uncertain
        }
    }
}

/// Figures about all the uncertain tiles together.
pub(super) struct Totals {
    pub(super) tiles: f32,
    /// The number of them that are in no clue.
    pub(super) untouched: f32,
    /// The risk of those untouched tiles, or the mean risk if there are none.
    pub(super) density: f32,
    /// The sum of the variances of whether each tile is a mine. It measures how much is in doubt.
    pub(super) variance: f32,
    pub(super) lowest_risk: f64,
}

pub(super) struct Map<'a> {
    pub(super) knowledge: &'a Knowledge,
    pub(super) kinds: Vec<Kind>,
    /// The risk of each tile. That of a wall is 1, and that of an open tile is 0.
    risks: Vec<f32>,
    /// The tiles that are touched or safe.
    pub(super) frontier: Vec<TileId>,
    /// This is [`Map::uncertain_around`] for each open tile, and zero for any other.
    pub(super) clue_bits: Vec<u32>,
    pub(super) totals: Totals,
}

impl<'a> Map<'a> {
    /// Maps the risks that `counter` holds. The tiles of `opened` are supposed to be open.
    pub(super) fn new(knowledge: &'a Knowledge, counter: &Counter, opened: &[TileId]) -> Self {
        let len = knowledge.ids().len();
        let mut map = Self {
            knowledge,
            kinds: vec![Kind::Wall; len],
            risks: vec![1.0; len],
            frontier: Vec::with_capacity(counter.touched_tiles().len()),
            clue_bits: vec![0; len],
            totals: Totals::of(counter),
        };
        map.fill_without_clues(counter.untouched().risk);
        for &tile in counter.touched_tiles() {
            let risk = counter.risk(tile);
            let kind = if opened.contains(&tile) {
                Kind::Open
            } else {
                Kind::of_risk(risk, Kind::Touched)
            };
            map.kinds[tile] = kind;
            map.risks[tile] = risk as f32;
            if matches!(kind, Kind::Touched | Kind::Safe) {
                map.frontier.push(tile);
            }
        }
        for index in 0..map.frontier.len() {
            map.mark_around(map.frontier[index]);
        }
        map
    }

    /// Fills in every tile as if no clue touched it.
    fn fill_without_clues(&mut self, untouched_risk: f64) {
        let untouched_kind = Kind::of_risk(untouched_risk, Kind::Far);
        for tile in self.knowledge.ids() {
            match self.knowledge.state(tile) {
                TileState::Unknown => {
                    self.kinds[tile] = untouched_kind;
                    self.risks[tile] = untouched_risk as f32;
                }
                TileState::Safe => {
                    self.kinds[tile] = Kind::Safe;
                    self.risks[tile] = 0.0;
                    self.frontier.push(tile);
                }
                TileState::Open => {
                    self.kinds[tile] = Kind::Open;
                    self.risks[tile] = 0.0;
                }
                TileState::Mine | TileState::Border => {}
            }
        }
    }

    /// Marks the tiles that are behind a tile of the frontier, and records the clues beside it.
    fn mark_around(&mut self, tile: TileId) {
        for neighbour in self.knowledge.neighbours(tile) {
            let kind = self.kinds[neighbour];
            if kind == Kind::Far {
                self.kinds[neighbour] = Kind::BesideTouched;
            } else if kind == Kind::Open && self.clue_bits[neighbour] == 0 {
                self.clue_bits[neighbour] = self.uncertain_around(neighbour);
            }
        }
    }

    pub(super) fn kind(&self, tile: TileId) -> Kind {
        self.kinds[tile]
    }

    pub(super) fn risk(&self, tile: TileId) -> f32 {
        self.risks[tile]
    }

    /// Returns the uncertain neighbours of `tile` as a bitboard. It has a byte for each row, and
    /// its lowest bit is the top left neighbour.
    pub(super) fn uncertain_around(&self, tile: TileId) -> u32 {
        const BITS: [u32; 8] = [0, 1, 2, 8, 10, 16, 17, 18];
        let mut bits = 0;
        for (neighbour, bit) in self.knowledge.neighbours(tile).into_iter().zip(BITS) {
            bits |= u32::from(self.kinds[neighbour].is_uncertain()) << bit;
        }
        bits
    }
}

impl Totals {
    fn of(counter: &Counter) -> Self {
        let mut tiles = 0.0;
        let mut mines = 0.0;
        let mut variance = 0.0;
        let mut lowest_risk: f64 = 1.0;
        for group in counter.group_risks().filter(|group| !is_certain(group.risk)) {
            let size = group.tiles as f64;
            tiles += size;
            mines += size * group.risk;
            variance += size * group.risk * (1.0 - group.risk);
            lowest_risk = lowest_risk.min(group.risk);
        }
        let untouched = counter.untouched();
        let has_untouched = !is_certain(untouched.risk);
        let density = if has_untouched { untouched.risk } else { mines / tiles };
        Self {
            tiles: tiles as f32,
            untouched: if has_untouched { untouched.tiles as f32 } else { 0.0 },
            density: density as f32,
            variance: variance as f32,
            lowest_risk,
        }
    }
}
