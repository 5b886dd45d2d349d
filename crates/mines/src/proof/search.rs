//! Finds the simplest deductions in a position.
//!
//! The method is forward chaining in order of cost, where a fact's cost is the number of facts
//! that it rests on. The facts of cost 1 restate the numbers. There is one rule for making more: a
//! number has an exact amount of mines and of safe tiles, so if parts of it that do not overlap
//! hold at least so many of one kind, its other tiles hold at most the remainder. Each round applies
//! that rule to every combination of earlier facts that gives the next cost, and the search stops at
//! the first cost at which a fact settles its tiles. It is described under "How proofs are found" in
//! `docs/mines-learning.md`.

use grid_core::Pos;

use super::claim::Claim;
use super::counting;
use super::equations::{Equation, EquationSystem};
use super::fact::{Citation, Fact, FactId};
use super::pattern::PatternMatch;
use super::tile_set::TileSet;
use crate::solver::Position;

/// The search stops deriving facts beyond this many. Only a position with many overlapping numbers
/// that settle nothing comes near it.
const MAX_FACTS: usize = 50_000;

/// How far a search goes before it gives up.
#[derive(Clone, Copy)]
pub(crate) enum Depth {
    /// One number, or two.
    Pair,
    /// The chains that are simpler than counting the mines left, and then counting.
    ShortChain,
    /// The longest chains that a tip ever shows.
    LongChain,
}

impl Depth {
    fn max_cost(self) -> usize {
        match self {
            Self::Pair => 2,
            Self::ShortChain => 4,
            Self::LongChain => 7,
        }
    }
}

/// Names all the simplest deductions in a position, or none if they lie beyond `depth`.
pub(crate) fn simplest_patterns(
    position: &Position,
    known_mines: &[Pos],
    depth: Depth,
) -> Vec<PatternMatch> {
    let system = EquationSystem::new(position, known_mines, Pos::default());
    let mut facts = Vec::new();
    let found = derive_until_settled(&system, &mut facts, depth);
    found.into_iter().map(|fact| PatternMatch::recognise(&system, &facts, fact)).collect()
}

/// Appends new facts to `facts`, cheapest first, and returns the cheapest ones that settle their
/// tiles. It does not build on the facts that were there already.
pub(super) fn derive_until_settled(
    system: &EquationSystem,
    facts: &mut Vec<Fact>,
    depth: Depth,
) -> Vec<FactId> {
    let first_fact = facts.len();
    let mut search = FactSearch::new(&system.numbers, facts);
    let mut round_start = first_fact;
    for cost in 1..=depth.max_cost() {
        let previous_round = round_start..search.facts.len();
        round_start = search.facts.len();
        for fact in previous_round {
            search.offer_as_premise(fact);
        }
        if cost == 1 {
            search.state_numbers();
        } else {
            search.derive_facts_of_cost(cost);
        }

        let this_round = round_start..search.facts.len();
        let settling: Vec<FactId> =
            this_round.filter(|&fact| search.facts[fact].claim.settles_tiles()).collect();
        if !settling.is_empty() {
            return settling;
        }
        if let Some(fact) = try_counting(system, search.facts, first_fact, cost) {
            search.facts.push(fact);
            return vec![search.facts.len() - 1];
        }
    }
    Vec::new()
}

/// Tries to settle tiles by the count of mines left, after the round of this `cost` settled none.
/// Counting with regions is harder for a player than a short chain, so it waits for those.
fn try_counting(
    system: &EquationSystem,
    facts: &[Fact],
    first_fact: FactId,
    cost: usize,
) -> Option<Fact> {
    let mine_count = system.mine_count?;
    if mine_count.tiles.is_empty() {
        None
    } else if cost == 1 {
        counting::settle_by_count_alone(mine_count)
    } else if cost == Depth::ShortChain.max_cost() || cost == Depth::LongChain.max_cost() {
        counting::settle_by_regions(mine_count, facts, first_fact)
    } else {
        None
    }
}

struct FactSearch<'a> {
    numbers: &'a [Equation],
    facts: &'a mut Vec<Fact>,
    /// For each of `numbers`, what the facts of other numbers say about its tiles, cheapest first.
    offers: Vec<Vec<Citation>>,
    /// The premises that `combine` has chosen so far.
    chosen: Vec<Citation>,
}

impl<'a> FactSearch<'a> {
    fn new(numbers: &'a [Equation], facts: &'a mut Vec<Fact>) -> Self {
        Self { numbers, facts, offers: vec![Vec::new(); numbers.len()], chosen: Vec::new() }
    }

    /// Adds the facts of cost 1: how many mines, and how many safe tiles, each number has.
    fn state_numbers(&mut self) {
        for &equation in self.numbers {
            for are_mines in [true, false] {
                let claim = equation.claim(are_mines);
                if claim.least > 0 {
                    self.facts.push(Fact::stated(claim, equation));
                }
            }
        }
    }

    /// Adds `fact` to the offers of each other number to which it tells something new.
    fn offer_as_premise(&mut self, fact: FactId) {
        let full_claim = self.facts[fact].claim;
        let own_number = self.facts[fact].equation.number;
        for (equation, offers) in self.numbers.iter().zip(&mut self.offers) {
            if !equation.tiles.intersects(full_claim.tiles) || equation.number == own_number {
                continue;
            }
            let claim = full_claim.within(equation.tiles);
            let is_known = equation.claim(claim.are_mines).implies(claim)
                || offers.iter().any(|offer| offer.claim.implies(claim));
            if !is_known {
                offers.push(Citation { fact, claim });
            }
        }
    }

    /// Adds every fact of exactly this cost, which is at least 2.
    fn derive_facts_of_cost(&mut self, cost: usize) {
        for number in 0..self.numbers.len() {
            for are_mines in [true, false] {
                let nothing_given = Claim { tiles: TileSet::EMPTY, are_mines, least: 0 };
                self.combine(number, 0, nothing_given, cost - 1);
            }
        }
    }

    /// Tries each way to spend exactly `cost_left` on more premises for `number`, taken from its
    /// offers from `first_offer` on, and adds the fact that each way gives. `given` is what the
    /// premises chosen so far say together.
    fn combine(&mut self, number: usize, first_offer: usize, given: Claim, cost_left: usize) {
        if self.facts.len() > MAX_FACTS {
            return;
        }
        let equation = self.numbers[number];
        if cost_left == 0 {
            let claim = equation.claim_for_rest(given);
            if claim.least > 0 {
                let fact = Fact::derived(claim, equation, self.chosen.clone(), self.facts);
                self.facts.push(fact);
            }
            return;
        }
        for index in first_offer..self.offers[number].len() {
            let offer = self.offers[number][index];
            let cost = self.facts[offer.fact].cost;
            if cost > cost_left {
                // The later offers cost at least as much.
                break;
            }
            let claim = offer.claim.within(equation.tiles - given.tiles);
            if claim.are_mines != given.are_mines || claim.least == 0 {
                continue;
            }
            let together = Claim {
                tiles: given.tiles | claim.tiles,
                are_mines: given.are_mines,
                least: given.least + claim.least,
            };
            self.chosen.push(Citation { fact: offer.fact, claim });
            self.combine(number, index + 1, together, cost_left - cost);
            self.chosen.pop();
        }
    }
}
