//! Finds a short proof for a tile of the kind that the player wants.
//!
//! The method is greedy. Each round asks `search` for the simplest deductions. If one of them
//! settles a wanted tile, the one with the shortest proof is written out. Otherwise their tiles are
//! taken out of the equations, and the next round goes on from there. So a player who wants a safe
//! tile gets the mines on the way to it as steps, as "Tips" in `docs/mines-learning.md` describes.

use std::cmp::Reverse;
use std::collections::HashMap;

use grid_core::Pos;

use super::equations::EquationSystem;
use super::fact::{Citation, Fact, FactId};
use super::pattern::{Pattern, PatternMatch};
use super::search::{self, Depth};
use super::squared_distance;
use super::step::Step;
use super::tile_set::TileSet;
use super::writer;
use crate::solver::Position;

/// The prover gives up if this many rounds settle only tiles that are not wanted.
const MAX_ROUNDS: usize = 30;

/// The tiles that a tip may end at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    AnyTile,
    SafeTile,
    Tile(Pos),
}

impl Goal {
    /// Returns the goal for a player with these flags. One who has placed none has no use for a mine.
    pub(crate) fn of_player(flags: &[Pos]) -> Self {
        if flags.is_empty() { Self::SafeTile } else { Self::AnyTile }
    }

    pub(super) fn is_met_by(self, tile: CertainTile) -> bool {
        match self {
            Self::AnyTile => true,
            Self::SafeTile => !tile.is_mine,
            Self::Tile(wanted) => tile.pos == wanted,
        }
    }
}

/// A tile that is sure to be a mine, or sure to be safe.
#[derive(Clone, Copy)]
pub(super) struct CertainTile {
    pub(super) pos: Pos,
    pub(super) is_mine: bool,
}

/// A direct argument that a tile is a mine, or is safe.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Proof {
    /// The pattern of the proof's hardest deduction.
    pub(crate) pattern_match: PatternMatch,
    /// The steps in the order of reading. The last one settles the tile.
    pub(crate) steps: Vec<Step>,
}

/// What the prover keeps about a fact that settles its tiles.
struct Deduction {
    pattern_match: PatternMatch,
    /// Roughly how many steps it takes to write the fact out, with all that it rests on.
    length: usize,
}

/// The order in which tiles are preferred for a tip. The lowest wins, comparing field by field.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Preference {
    proof_length: usize,
    /// The later pattern wins, so that a 1-2-1 is not shown as a mere 1-2.
    pattern: Reverse<Pattern>,
    /// A safe tile wins over a mine.
    is_mine: bool,
    distance: usize,
}

/// A tile that a tip could be about, and the fact that settles it.
struct Conclusion {
    tile: CertainTile,
    fact: FactId,
    preference: Preference,
}

/// Proves every tile that the numbers of `found` settle by themselves. It takes one deduction at a
/// time, and mines first, because after a mine the rest often follows from single numbers. Only a
/// 2-2-2 is known for its safe tile.
pub(crate) fn settle_pattern(
    position: &Position,
    known_mines: &[Pos],
    found: &PatternMatch,
) -> Vec<Step> {
    let mut system = EquationSystem::new(position, known_mines, Pos::default());
    system.numbers.retain(|number| number.pos().is_some_and(|pos| found.numbers.contains(&pos)));
    if found.pattern != Pattern::Counting {
        system.mine_count = None;
    }
    let mut facts = Vec::new();
    let mut settlements = Vec::new();
    let mines_come_first = found.pattern != Pattern::TwoTwoTwo;
    loop {
        let settling = search::derive_until_settled(&system, &mut facts, Depth::ShortChain);
        let Some(fact) = settling
            .into_iter()
            .min_by_key(|&fact| facts[fact].claim.are_mines != mines_come_first)
        else {
            return writer::write_all_steps(&system, &facts, &settlements);
        };
        let claim = facts[fact].claim;
        system.settle(claim);
        settlements.push(Citation { fact, claim });
    }
}

pub(super) struct Prover {
    system: EquationSystem,
    facts: Vec<Fact>,
    /// The facts that settled tiles in earlier rounds, each cited for the tiles that it was the
    /// first to settle.
    settlements: Vec<Citation>,
    /// An entry for every fact that the search has returned.
    deductions: HashMap<FactId, Deduction>,
}

impl Prover {
    pub(super) fn new(system: EquationSystem) -> Self {
        Self { system, facts: Vec::new(), settlements: Vec::new(), deductions: HashMap::new() }
    }

    /// Proves a tile that meets `goal`. Among equally simple ones, it takes the nearest to `near`.
    pub(super) fn prove(mut self, goal: Goal, near: Pos) -> Option<(CertainTile, Proof)> {
        for _ in 0..MAX_ROUNDS {
            let found =
                search::derive_until_settled(&self.system, &mut self.facts, Depth::LongChain);
            if found.is_empty() {
                return None;
            }
            for &fact in &found {
                let pattern_match = PatternMatch::recognise(&self.system, &self.facts, fact);
                let length = self.proof_length(fact);
                self.deductions.insert(fact, Deduction { pattern_match, length });
            }
            if let Some(best) = self.best_conclusion(&found, goal, near) {
                return Some((best.tile, self.write_proof(best.fact)));
            }
            self.settle(found);
        }
        None
    }

    /// Chooses among the tiles that the facts in `found` settle, if any of them meets `goal`.
    fn best_conclusion(&self, found: &[FactId], goal: Goal, near: Pos) -> Option<Conclusion> {
        let mut best: Option<Conclusion> = None;
        for &fact in found {
            let claim = self.facts[fact].claim;
            let deduction = &self.deductions[&fact];
            for pos in self.system.positions_of(claim.tiles) {
                let tile = CertainTile { pos, is_mine: claim.are_mines };
                if !goal.is_met_by(tile) {
                    continue;
                }
                let preference = Preference {
                    proof_length: deduction.length,
                    pattern: Reverse(deduction.pattern_match.pattern),
                    is_mine: tile.is_mine,
                    distance: squared_distance(pos, near),
                };
                if best.as_ref().is_none_or(|best| preference < best.preference) {
                    best = Some(Conclusion { tile, fact, preference });
                }
            }
        }
        best
    }

    /// Takes the tiles that the facts in `found` settle out of the equations.
    fn settle(&mut self, mut found: Vec<FactId>) {
        // A tile that several facts settle is credited to the one with the shortest proof, and
        // among those to the one with the most tiles.
        found.sort_by_key(|&fact| {
            (self.deductions[&fact].length, Reverse(self.facts[fact].claim.least))
        });
        let mut already_settled = TileSet::EMPTY;
        for fact in found {
            let full_claim = self.facts[fact].claim;
            let claim = full_claim.within(full_claim.tiles - already_settled);
            already_settled = already_settled | claim.tiles;
            self.system.settle(claim);
            if claim.least > 0 {
                self.settlements.push(Citation { fact, claim });
            }
        }
    }

    /// Estimates how many steps it takes to write out `fact`. A step that is cited twice is counted
    /// twice, so the sum can grow very large.
    fn proof_length(&self, fact: FactId) -> usize {
        let Fact { equation, premises, .. } = &self.facts[fact];
        let mut length: usize = 1;
        for settlement in &self.settlements {
            if settlement.claim.tiles.intersects(equation.settled) {
                length = length.saturating_add(self.deductions[&settlement.fact].length);
            }
        }
        for premise in premises {
            length = length.saturating_add(self.proof_length(premise.fact));
            if self.facts[premise.fact].needs_narrowing_step(premise.claim) {
                length = length.saturating_add(1);
            }
        }
        length
    }

    /// Writes out the proof of `conclusion`, and names it after its hardest deduction. If several
    /// are equally hard, the latest gives the name.
    fn write_proof(&self, conclusion: FactId) -> Proof {
        let written = writer::write_steps(&self.system, &self.facts, &self.settlements, conclusion);
        let used = written.facts_used.into_iter().filter(|fact| self.deductions.contains_key(fact));
        let hardest = used
            .max_by_key(|&fact| (self.deductions[&fact].pattern_match.pattern, fact))
            .unwrap_or(conclusion);
        Proof {
            pattern_match: self.deductions[&hardest].pattern_match.clone(),
            steps: written.steps,
        }
    }
}
