//! Settles tiles by the count of mines left, which players call mine counting.
//!
//! A *region* is the tiles of a fact. If regions that do not overlap must hold all the mines that
//! are left, every other tile is safe. If they must hold all the safe tiles, every other tile is a
//! mine. Choosing such regions is weighted set packing, solved here by a depth-first search with
//! memoisation: the first free tile either stays out of every region, or goes into one of those that
//! contain it. It is described under "How proofs are found" in `docs/mines-learning.md`.

use std::collections::HashMap;

use super::claim::Claim;
use super::equations::Equation;
use super::fact::{Citation, Fact, FactId};
use super::tile_set::TileSet;

/// With more mines or safe tiles left than this, regions never account for them all.
const MAX_LEFT: usize = 40;

/// The search explores no new subproblem once it has solved more than this many.
const MAX_SUBPROBLEMS: usize = 2000;

/// The effort of reading one fact of a region's proof. A region that is simply all the tiles of a
/// number has an effort of 1, because all such regions are added up in a single step.
const EFFORT_PER_FACT: usize = 8;

/// Settles every tile, if no mines are left or only mines are.
pub(super) fn settle_by_count_alone(mine_count: Equation) -> Option<Fact> {
    for are_mines in [true, false] {
        let claim = mine_count.claim(are_mines);
        if claim.settles_tiles() {
            return Some(Fact::stated(claim, mine_count));
        }
    }
    None
}

/// Settles the tiles outside some regions, which are taken from the facts from `first_fact` on.
pub(super) fn settle_by_regions(
    mine_count: Equation,
    facts: &[Fact],
    first_fact: FactId,
) -> Option<Fact> {
    for are_mines in [true, false] {
        let total = mine_count.claim(are_mines);
        let Some(regions) = find_regions_holding(total, facts, first_fact) else { continue };
        let mut tiles = TileSet::EMPTY;
        for region in &regions {
            tiles = tiles | region.claim.tiles;
        }
        let claim = mine_count.claim_for_rest(Claim { tiles, ..total });
        return Some(Fact::derived(claim, mine_count, regions, facts));
    }
    None
}

/// Finds regions that hold everything that `total` counts, and leave at least one tile outside.
fn find_regions_holding(total: Claim, facts: &[Fact], first_fact: FactId) -> Option<Vec<Citation>> {
    if total.least > MAX_LEFT {
        return None;
    }
    let mut packer = Packer::new(facts);
    let mut in_some_region = TileSet::EMPTY;
    for (id, fact) in facts.iter().enumerate().skip(first_fact) {
        if fact.claim.are_mines == total.are_mines {
            packer.add_region(id);
            in_some_region = in_some_region | fact.claim.tiles;
        }
    }
    let problem =
        Subproblem { free: in_some_region, must_leave_a_tile: in_some_region == total.tiles };
    let best = packer.solve(problem)?;
    if best.held != total.least {
        return None;
    }
    Some(packer.chosen_regions(problem))
}

/// The task of packing regions into the tiles that are still free.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Subproblem {
    free: TileSet,
    /// True if a free tile must stay outside every region, or there would be nothing to settle.
    must_leave_a_tile: bool,
}

/// A solution to a subproblem, given as its first choice and the subproblem that remains.
#[derive(Clone, Copy)]
struct Packing {
    /// How many mines, or safe tiles, all its regions are sure to hold.
    held: usize,
    /// How much a player must read to follow it.
    effort: usize,
    /// The region that takes the first free tile, or `None` if that tile stays outside.
    region: Option<Citation>,
    rest: Subproblem,
}

impl Packing {
    fn is_better_than(&self, other: &Self) -> bool {
        self.held > other.held || (self.held == other.held && self.effort < other.effort)
    }
}

struct Packer<'a> {
    facts: &'a [Fact],
    /// For each tile, the facts whose regions contain it.
    regions_of_tile: Vec<Vec<FactId>>,
    /// The best packing for each subproblem solved so far, or `None` if it has none.
    solved: HashMap<Subproblem, Option<Packing>>,
}

impl<'a> Packer<'a> {
    fn new(facts: &'a [Fact]) -> Self {
        let regions_of_tile = vec![Vec::new(); TileSet::CAPACITY];
        Self { facts, regions_of_tile, solved: HashMap::new() }
    }

    /// Makes a fact available as a region, unless an earlier region already says as much.
    fn add_region(&mut self, fact: FactId) {
        let claim = self.facts[fact].claim;
        for tile in claim.tiles.iter() {
            let earlier = &self.regions_of_tile[tile];
            if earlier.iter().any(|&other| self.facts[other].claim.implies(claim)) {
                return;
            }
        }
        for tile in claim.tiles.iter() {
            self.regions_of_tile[tile].push(fact);
        }
    }

    /// Returns the best packing that can be found within the budget.
    fn solve(&mut self, problem: Subproblem) -> Option<Packing> {
        let Some(tile) = problem.free.first() else {
            if problem.must_leave_a_tile {
                return None;
            }
            return Some(Packing { held: 0, effort: 0, region: None, rest: problem });
        };
        if let Some(&known) = self.solved.get(&problem) {
            return known;
        }
        if self.solved.len() > MAX_SUBPROBLEMS {
            return None;
        }
        let mut best = self.solve_leaving_tile(problem, tile);
        for index in 0..self.regions_of_tile[tile].len() {
            let fact = self.regions_of_tile[tile][index];
            if let Some(packing) = self.solve_using_region(problem, fact)
                && best.is_none_or(|best| packing.is_better_than(&best))
            {
                best = Some(packing);
            }
        }
        self.solved.insert(problem, best);
        best
    }

    /// Returns the best packing in which `tile` stays outside every region.
    fn solve_leaving_tile(&mut self, problem: Subproblem, tile: usize) -> Option<Packing> {
        let free = problem.free - TileSet::single(tile);
        let rest = Subproblem { free, must_leave_a_tile: false };
        let best_of_rest = self.solve(rest)?;
        Some(Packing { region: None, rest, ..best_of_rest })
    }

    /// Returns the best packing that uses the free tiles of `fact` as a region.
    fn solve_using_region(&mut self, problem: Subproblem, fact: FactId) -> Option<Packing> {
        let Fact { claim: full_claim, cost, .. } = self.facts[fact];
        let claim = full_claim.within(problem.free);
        if claim.least == 0 {
            return None;
        }
        let rest = Subproblem { free: problem.free - claim.tiles, ..problem };
        let best_of_rest = self.solve(rest)?;
        let is_whole_number = cost == 1 && claim.tiles == full_claim.tiles;
        let effort = if is_whole_number { 1 } else { EFFORT_PER_FACT * cost };
        Some(Packing {
            held: best_of_rest.held + claim.least,
            effort: best_of_rest.effort + effort,
            region: Some(Citation { fact, claim }),
            rest,
        })
    }

    /// Lists the regions in the best packing for a problem that has been solved.
    fn chosen_regions(&self, mut problem: Subproblem) -> Vec<Citation> {
        let mut regions = Vec::new();
        while let Some(Some(packing)) = self.solved.get(&problem) {
            if let Some(region) = packing.region {
                regions.push(region);
            }
            problem = packing.rest;
        }
        regions
    }
}
