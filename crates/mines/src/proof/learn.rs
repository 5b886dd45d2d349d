//! Names the pattern that gets a player from what they know to a tile, with no proof to read.

use grid_core::Pos;

use super::equations::EquationSystem;
use super::pattern::Pattern;
use super::prover::{Goal, Prover};
use super::search::{Depth, derive_until_settled};
use crate::solver::{Knowledge, Position, TileState};

/// Finds the simplest proof of a tile that meets `goal`, given `position` and what is in `known`.
/// Returns its hardest pattern, or `None` if there is no short proof.
///
/// Everything that a player sees along with that proof is added to `known`: the tiles that it
/// settles, and those that any two of its numbers settle.
pub(crate) fn learn_tile(
    position: &Position,
    known: &mut Knowledge,
    goal: Goal,
    near: Pos,
) -> Option<Pattern> {
    let state_of = |pos: Pos| known.state(known.id(pos));
    let mines: Vec<Pos> =
        known.size().positions().filter(|&pos| state_of(pos) == TileState::Mine).collect();
    let mut system = EquationSystem::new(position, &mines, near);
    system.settle_as_safe(|pos| state_of(pos) == TileState::Safe);
    let (_, proof) = Prover::new(system.clone()).prove(goal, near)?;

    let mut numbers = proof.pattern_match.numbers;
    for step in &proof.steps {
        numbers.extend(&step.numbers);
        if let Some(is_mine) = step.verdict() {
            for &pos in &step.tiles {
                known.mark(known.id(pos), is_mine);
            }
        }
    }

    system.numbers.retain(|number| number.pos().is_some_and(|pos| numbers.contains(&pos)));
    system.mine_count = None;
    let mut facts = Vec::new();
    while let Some(&fact) = derive_until_settled(&system, &mut facts, Depth::Pair).first() {
        let claim = facts[fact].claim;
        for pos in system.positions_of(claim.tiles) {
            known.mark(known.id(pos), claim.are_mines);
        }
        system.settle(claim);
    }
    Some(proof.pattern_match.pattern)
}
