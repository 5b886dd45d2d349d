//! Settles tiles, the simplest first, until one of them is the kind that is wanted.

use std::cmp::Reverse;
use std::collections::HashMap;

use grid_core::Pos;

use super::facts::{Fact, Part, Scene};
use super::search::{self, LONGEST_CHAIN};
use super::set::Set;
use super::steps::Writer;
use super::{Goal, Proof, Shape, distance};

/// How often tiles that are not wanted are settled on the way to one that is.
const MOST_ROUNDS: usize = 30;

pub(super) struct Prover {
    scene: Scene,
    facts: Vec<Fact>,
    /// The facts that have settled tiles, each with the tiles that it was first to settle.
    owners: Vec<Part>,
    /// For each fact that settles tiles, its shape and about how many steps it takes.
    found: HashMap<usize, (Shape, usize)>,
}

impl Prover {
    pub(super) fn new(scene: Scene) -> Self {
        Self { scene, facts: Vec::new(), owners: Vec::new(), found: HashMap::new() }
    }

    /// The shapes of the simplest deductions there are, if those cost no more than this.
    pub(super) fn shapes(mut self, most_cost: usize) -> Vec<Shape> {
        let found = search::simplest(&self.scene, &mut self.facts, most_cost);
        found.into_iter().map(|fact| Shape::of(&self.scene, &self.facts, fact)).collect()
    }

    /// A tile that meets `goal`, whether it is a mine, and the proof. Of equals it is the nearest.
    pub(super) fn prove(mut self, goal: Goal, near: Pos) -> Option<(Pos, bool, Proof)> {
        for _ in 0..MOST_ROUNDS {
            let mut found = search::simplest(&self.scene, &mut self.facts, LONGEST_CHAIN);
            found.first()?;
            for &fact in &found {
                self.found
                    .insert(fact, (Shape::of(&self.scene, &self.facts, fact), self.length(fact)));
            }
            let tiles = found.iter().flat_map(|&fact| {
                let (claim, (shape, length)) = (self.facts[fact].claim, &self.found[&fact]);
                let wanted = self
                    .scene
                    .places(claim.tiles)
                    .filter(move |&pos| goal.is_met(pos, claim.are_mines));
                wanted.map(move |pos| {
                    (
                        (*length, Reverse(shape.pattern), claim.are_mines, distance(pos, near)),
                        pos,
                        fact,
                    )
                })
            });
            if let Some(((_, _, is_mine, _), pos, fact)) = tiles.min_by_key(|&(rank, ..)| rank) {
                return Some((pos, is_mine, self.write(fact)));
            }
            found.sort_by_key(|fact| (self.found[fact].1, Reverse(self.facts[*fact].claim.least)));
            self.settle(&found);
        }
        None
    }

    fn settle(&mut self, found: &[usize]) {
        let mut taken = Set::default();
        for &fact in found {
            let whole = self.facts[fact].claim;
            let claim = whole.within(whole.tiles - taken);
            taken = taken | claim.tiles;
            self.scene.settle(claim);
            self.owners.extend((claim.least > 0).then_some(Part { fact, claim }));
        }
    }

    fn length(&self, fact: usize) -> usize {
        let Fact { source, parts, .. } = &self.facts[fact];
        let owners = self.owners.iter().filter(|owner| owner.claim.tiles.meets(source.settled));
        let lengths =
            owners.map(|owner| self.found[&owner.fact].1).chain(parts.iter().map(|part| {
                self.length(part.fact)
                    + usize::from(self.facts[part.fact].needs_narrowing(part.claim))
            }));
        lengths.fold(1, usize::saturating_add)
    }

    /// It is named after its hardest deduction.
    fn write(&self, fact: usize) -> Proof {
        let mut writer = Writer::new(&self.scene, &self.facts, &self.owners);
        let conclusion = Part { fact, claim: self.facts[fact].claim };
        writer.write(conclusion);
        let mut writer = writer.with_plain_mines_first();
        writer.write(conclusion);
        let used =
            writer.written.keys().filter_map(|(fact, _)| Some((&self.found.get(fact)?.0, fact)));
        let hardest = used.max_by_key(|&(shape, fact)| (shape.pattern, fact));
        Proof {
            shape: hardest.map_or(&self.found[&fact].0, |it| it.0).clone(),
            steps: writer.steps,
        }
    }
}
