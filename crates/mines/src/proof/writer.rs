//! Writes out the facts that a conclusion rests on, as steps for the player to read.
//!
//! The facts are visited depth first, so a step comes after all those that it cites. Each step is
//! about no more tiles than the step that cites it needs.

use std::collections::HashMap;

use super::claim::Claim;
use super::equations::EquationSystem;
use super::fact::{Citation, Fact, FactId};
use super::step::{Inference, Step};
use super::tile_set::TileSet;

/// If counting uses more regions than this, those that are whole numbers are added up in one step.
const MAX_SEPARATE_REGIONS: usize = 3;

pub(super) struct WrittenProof {
    pub(super) steps: Vec<Step>,
    /// The facts that the steps state, in no particular order.
    pub(super) facts_used: Vec<FactId>,
}

/// Writes the proof of `conclusion`. `settlements` are the facts that settled tiles before it.
pub(super) fn write_steps(
    system: &EquationSystem,
    facts: &[Fact],
    settlements: &[Citation],
    conclusion: FactId,
) -> WrittenProof {
    let conclusion = Citation { fact: conclusion, claim: facts[conclusion].claim };

    // The first draft only serves to find out which settled tiles the proof depends on.
    let mut draft = StepWriter::new(system, facts, settlements);
    draft.write(conclusion);

    let mut writer = StepWriter::new(system, facts, settlements);
    writer.write_obvious_mines(draft.obvious_mines_used());
    writer.write(conclusion);
    let facts_used = writer.step_of.keys().map(|&(fact, _)| fact).collect();
    WrittenProof { steps: writer.steps, facts_used }
}

/// Writes the proof of each of `settlements` in turn.
pub(super) fn write_all_steps(
    system: &EquationSystem,
    facts: &[Fact],
    settlements: &[Citation],
) -> Vec<Step> {
    let mut writer = StepWriter::new(system, facts, settlements);
    for &settlement in settlements {
        writer.write(settlement);
    }
    writer.steps
}

/// A fact and the tiles for which it is cited. The same fact can give steps about different tiles.
type StepKey = (FactId, TileSet);

fn step_key(citation: Citation) -> StepKey {
    (citation.fact, citation.claim.tiles)
}

struct StepWriter<'a> {
    system: &'a EquationSystem,
    facts: &'a [Fact],
    /// The facts that have settled tiles, each cited for the tiles that it was the first to settle.
    settlements: &'a [Citation],
    /// The index in `steps` of each citation that has been written.
    step_of: HashMap<StepKey, usize>,
    steps: Vec<Step>,
}

impl<'a> StepWriter<'a> {
    fn new(system: &'a EquationSystem, facts: &'a [Fact], settlements: &'a [Citation]) -> Self {
        Self { system, facts, settlements, step_of: HashMap::new(), steps: Vec::new() }
    }

    /// Lists the settlements written so far in which one number, with no earlier step, gives mines.
    fn obvious_mines_used(&self) -> Vec<Citation> {
        let mut obvious = Vec::new();
        for &settlement in self.settlements {
            let fact = &self.facts[settlement.fact];
            let is_obvious_mine = settlement.claim.are_mines
                && fact.needs_no_earlier_step()
                && !fact.equation.is_mine_count();
            if is_obvious_mine && self.step_of.contains_key(&step_key(settlement)) {
                obvious.push(settlement);
            }
        }
        obvious
    }

    /// Writes obvious mines several to a step, because a player who places no flags sees them at a
    /// glance. The numbers in one step must share no tile. One that fits no group is left for later.
    fn write_obvious_mines(&mut self, mut remaining: Vec<Citation>) {
        loop {
            let mut group = Vec::new();
            let mut group_tiles = TileSet::EMPTY;
            let mut overlapping = Vec::new();
            for citation in remaining {
                let tiles = self.facts[citation.fact].equation.tiles;
                if group_tiles.intersects(tiles) {
                    overlapping.push(citation);
                } else {
                    group_tiles = group_tiles | tiles;
                    group.push(citation);
                }
            }
            if group.len() < 2 {
                return;
            }
            let index = self.push(self.sum_of_numbers(&group, Inference::AllMines));
            for citation in group {
                self.step_of.insert(step_key(citation), index);
            }
            remaining = overlapping;
        }
    }

    /// Writes the step for `citation`, unless that has been done, and returns the step's index.
    fn write(&mut self, citation: Citation) -> usize {
        if let Some(&index) = self.step_of.get(&step_key(citation)) {
            return index;
        }
        let step = if self.facts[citation.fact].needs_narrowing_step(citation.claim) {
            self.narrowing_step(citation)
        } else {
            self.equation_step(citation)
        };
        let index = self.push(step);
        self.step_of.insert(step_key(citation), index);
        index
    }

    /// Appends a step, and returns its index.
    fn push(&mut self, step: Step) -> usize {
        self.steps.push(step);
        self.steps.len() - 1
    }

    /// Writes the cited fact in full, and returns the step that narrows it to the cited tiles.
    fn narrowing_step(&mut self, Citation { fact, claim }: Citation) -> Step {
        let full_claim = self.facts[fact].claim;
        let others = (full_claim.tiles - claim.tiles).len();
        let mut step = self.step_stating(claim, Inference::Narrowed { others });
        step.regions = vec![self.write(Citation { fact, claim: full_claim })];
        step
    }

    /// Writes what the cited fact rests on, and returns the step that applies the fact's equation.
    fn equation_step(&mut self, citation: Citation) -> Step {
        let fact = &self.facts[citation.fact];
        let need = fact.equation.mines;
        let others = (fact.claim.tiles - citation.claim.tiles).len();
        let inference = match fact.equation.number {
            Some(number) => Inference::Number { value: number.value, need, others },
            None => Inference::Count { need },
        };
        let mut step = self.step_stating(citation.claim, inference);
        step.numbers.extend(fact.equation.pos());
        step.settled = self.write_settlements(fact.equation.settled);
        step.regions = self.write_premises(fact);

        // An exact total less exact regions leaves an exact amount, which is easier to read.
        let regions_are_exact = step.regions.iter().all(|&region| self.steps[region].is_exact());
        if others == 0 && regions_are_exact {
            if citation.claim.are_mines {
                step.most = step.least;
            } else {
                step.least = step.most;
            }
        }
        step
    }

    /// Writes the steps that settled `tiles`, and returns their indices in order.
    fn write_settlements(&mut self, tiles: TileSet) -> Vec<usize> {
        let mut indices = Vec::new();
        for &settlement in self.settlements {
            if settlement.claim.tiles.intersects(tiles) {
                indices.push(self.write(settlement));
            }
        }
        indices.sort_unstable();
        indices.dedup();
        indices
    }

    /// Writes the steps for the premises of `fact`, and returns their indices.
    fn write_premises(&mut self, fact: &Fact) -> Vec<usize> {
        let may_add_up =
            fact.equation.is_mine_count() && fact.premises.len() > MAX_SEPARATE_REGIONS;
        let mut indices = Vec::new();
        let mut to_add_up = Vec::new();
        for &premise in &fact.premises {
            if may_add_up && self.is_whole_number(premise) {
                to_add_up.push(premise);
            } else {
                indices.push(self.write(premise));
            }
        }
        match to_add_up[..] {
            [] => {}
            [only] => indices.push(self.write(only)),
            _ => indices.push(self.push(self.sum_of_numbers(&to_add_up, Inference::Sum))),
        }
        indices
    }

    /// Returns true if `citation` only restates a number, with all of that number's tiles.
    fn is_whole_number(&self, citation: Citation) -> bool {
        let fact = &self.facts[citation.fact];
        fact.needs_no_earlier_step() && fact.equation.tiles == citation.claim.tiles
    }

    /// Makes a step that adds up the mines of numbers that share no tile. Each citation is of all
    /// the tiles of its number, or else of some tiles that are all mines.
    fn sum_of_numbers(&self, citations: &[Citation], inference: Inference) -> Step {
        let mut numbers = Vec::new();
        let mut tiles = Vec::new();
        let mut mines = 0;
        for citation in citations {
            let equation = self.facts[citation.fact].equation;
            numbers.extend(equation.pos());
            tiles.extend(self.system.positions_of(citation.claim.tiles));
            mines += equation.mines.min(citation.claim.tiles.len());
        }
        Step { numbers, ..Step::new(tiles, mines, mines, inference) }
    }

    /// Makes a step that states `claim` as a range of mines, and cites nothing yet.
    fn step_stating(&self, claim: Claim, inference: Inference) -> Step {
        let tiles = self.system.positions_of(claim.tiles).collect();
        let tile_count = claim.tiles.len();
        if claim.are_mines {
            Step::new(tiles, claim.least, tile_count, inference)
        } else {
            Step::new(tiles, 0, tile_count - claim.least, inference)
        }
    }
}
