//! The argument by cases, for a certain tile that has no short direct proof.
//!
//! It is a proof by contradiction. Suppose that the tile is the opposite of what it is. Then follow
//! what single numbers and pairs force (constraint propagation) until some number cannot be met.
//! If they force nothing more before that, the argument ends by pointing at a group of numbers that
//! the solver has found to be impossible together. See "Tips" in `docs/mines-learning.md`.

use grid_core::Pos;

use super::prover::CertainTile;
use super::{is_within_one_step, squared_distance};
use crate::solver::{Knowledge, Solver, TileId};

/// Only this many numbers, the nearest to the tile, are checked for what they force.
const MAX_NUMBERS_FOLLOWED: usize = 100;

/// An argument that does not end at a single number shows at most this many forced steps.
const MAX_INCONCLUSIVE_STEPS: usize = 6;

/// What would follow if a tile were the opposite of what it is, and why that is impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CaseProof {
    pub(crate) forced: Vec<ForcedStep>,
    pub(crate) conflict: Conflict,
}

/// What one number or a pair forces, given the supposition and the steps before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ForcedStep {
    pub(crate) numbers: Vec<Pos>,
    /// Each tile that is forced, with true for a mine and false for a safe tile.
    pub(crate) tiles: Vec<(Pos, bool)>,
}

/// The reason why the supposition is impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Conflict {
    /// This number has too many mines, or else too few tiles left for its mines.
    Number { pos: Pos, has_too_many: bool },
    /// These numbers cannot all be met.
    Numbers(Vec<Pos>),
    /// These numbers cannot be met with exactly the mines that were left before the supposition.
    Count { numbers: Vec<Pos>, mines_left: usize },
}

impl ForcedStep {
    /// Lists the tiles that are forced to be mines, or those that are forced to be safe.
    pub(crate) fn of_kind(&self, are_mines: bool) -> Vec<Pos> {
        let of_kind = self.tiles.iter().filter(|&&(_, is_mine)| is_mine == are_mines);
        of_kind.map(|&(pos, _)| pos).collect()
    }

    fn affects(&self, number: Pos) -> bool {
        self.tiles.iter().any(|&(tile, _)| is_within_one_step(number, tile))
    }
}

impl Conflict {
    /// Returns the numbers that cannot be met.
    pub(crate) fn numbers(&self) -> &[Pos] {
        match self {
            Self::Number { pos, .. } => std::slice::from_ref(pos),
            Self::Numbers(numbers) | Self::Count { numbers, .. } => numbers,
        }
    }
}

impl CaseProof {
    /// Argues for `tile`, which must still be unknown in `knowledge`.
    pub(super) fn find(solver: &mut Solver, knowledge: &Knowledge, tile: CertainTile) -> Self {
        // If the solver finds no numbers that rule out the opposite by themselves, the argument
        // falls back on all the numbers and the count of mines left.
        let proving_numbers =
            solver.numbers_that_prove(knowledge, knowledge.id(tile.pos), tile.is_mine);
        let mut numbers = match &proving_numbers {
            Some(proving_numbers) => proving_numbers.clone(),
            None => knowledge.clues().map(|clue| knowledge.pos(clue.at)).collect(),
        };
        numbers.sort_by_key(|&number| squared_distance(number, tile.pos));
        let followed: Vec<TileId> =
            numbers.iter().take(MAX_NUMBERS_FOLLOWED).map(|&number| knowledge.id(number)).collect();

        let mut supposed = knowledge.clone();
        supposed.mark(knowledge.id(tile.pos), !tile.is_mine);
        let mut forced = Vec::new();
        loop {
            if let Some(&id) = followed.iter().find(|&&id| is_impossible(&supposed, id)) {
                let pos = knowledge.pos(id);
                let conflict =
                    Conflict::Number { pos, has_too_many: supposed.mines_needed(id) < 0 };
                return Self { forced: steps_leading_to(pos, forced), conflict };
            }
            let Some(step) = next_forced_step(&supposed, &followed) else { break };
            for &(pos, is_mine) in &step.tiles {
                supposed.mark(knowledge.id(pos), is_mine);
            }
            forced.push(step);
        }

        forced.truncate(MAX_INCONCLUSIVE_STEPS);
        let conflict = match proving_numbers {
            Some(proving_numbers) => Conflict::Numbers(proving_numbers),
            None => Conflict::Count { numbers, mines_left: knowledge.mines_left as usize },
        };
        Self { forced, conflict }
    }

    /// Returns true if this argument is easier to follow than `other`. One that ends at a single
    /// number is easier than one that does not, and after that the shorter one is.
    pub(super) fn is_easier_than(&self, other: &Self) -> bool {
        if self.ends_at_one_number() != other.ends_at_one_number() {
            return self.ends_at_one_number();
        }
        self.forced.len() < other.forced.len()
    }

    fn ends_at_one_number(&self) -> bool {
        matches!(self.conflict, Conflict::Number { .. })
    }
}

/// Returns true if a number has too many mines, or too few unknown tiles for those that it needs.
fn is_impossible(knowledge: &Knowledge, number: TileId) -> bool {
    let need = knowledge.mines_needed(number);
    need < 0 || need as usize > knowledge.unknown_neighbours(number).count()
}

/// Returns what the first of `numbers` that can do so forces alone, or failing that in a pair.
fn next_forced_step(knowledge: &Knowledge, numbers: &[TileId]) -> Option<ForcedStep> {
    if let Some(step) = numbers.iter().find_map(|&number| forced_by_one_number(knowledge, number)) {
        return Some(step);
    }
    numbers.iter().find_map(|&number| forced_by_pair(knowledge, number))
}

fn forced_by_one_number(knowledge: &Knowledge, number: TileId) -> Option<ForcedStep> {
    let clue = knowledge.clue(number)?;
    let are_safe = clue.mines == 0;
    let are_mines = usize::from(clue.mines) == clue.tiles().len();
    if !are_safe && !are_mines {
        return None;
    }
    let tiles = clue.tiles().iter().map(|&tile| (knowledge.pos(tile), are_mines)).collect();
    Some(ForcedStep { numbers: vec![knowledge.pos(number)], tiles })
}

fn forced_by_pair(knowledge: &Knowledge, number: TileId) -> Option<ForcedStep> {
    let pair = knowledge.find_decisive_pair(number)?;
    let mut tiles = Vec::new();
    for tile in knowledge.unshared_neighbours(pair.larger, pair.smaller) {
        tiles.push((knowledge.pos(tile), true));
    }
    for tile in knowledge.unshared_neighbours(pair.smaller, pair.larger) {
        tiles.push((knowledge.pos(tile), false));
    }
    Some(ForcedStep {
        numbers: vec![knowledge.pos(pair.larger), knowledge.pos(pair.smaller)],
        tiles,
    })
}

/// Drops the steps that play no part in making `impossible_number` impossible. Going backwards, a
/// step is kept if it affects that number, or a number of a later step that is kept.
fn steps_leading_to(impossible_number: Pos, steps: Vec<ForcedStep>) -> Vec<ForcedStep> {
    let mut relevant_numbers = vec![impossible_number];
    let mut kept = Vec::new();
    for step in steps.into_iter().rev() {
        if relevant_numbers.iter().any(|&number| step.affects(number)) {
            relevant_numbers.extend(&step.numbers);
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}
