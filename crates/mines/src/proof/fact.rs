//! A claim that has been proved, with the equation and the earlier facts that prove it.

use super::claim::Claim;
use super::equations::Equation;

/// A fact's index in the list of all the facts that have been derived.
pub(super) type FactId = usize;

/// A reference to a fact, with what that fact says about the tiles that matter to the referrer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Citation {
    pub(super) fact: FactId,
    /// The fact's own claim, or that claim narrowed to fewer tiles.
    pub(super) claim: Claim,
}

/// A claim that follows from one equation, and from any number of earlier facts.
#[derive(Clone, Debug)]
pub(super) struct Fact {
    pub(super) claim: Claim,
    pub(super) equation: Equation,
    /// What earlier facts say about the equation's other tiles. No two of them share a tile.
    pub(super) premises: Vec<Citation>,
    /// The number of facts that this one rests on, itself included.
    pub(super) cost: usize,
}

impl Fact {
    /// Makes a fact that only restates an equation.
    pub(super) fn stated(claim: Claim, equation: Equation) -> Self {
        Self { claim, equation, premises: Vec::new(), cost: 1 }
    }

    /// Makes a fact that rests on `premises`, which refer to `facts`.
    pub(super) fn derived(
        claim: Claim,
        equation: Equation,
        premises: Vec<Citation>,
        facts: &[Fact],
    ) -> Self {
        let cost_of_premises: usize = premises.iter().map(|premise| facts[premise.fact].cost).sum();
        Self { claim, equation, premises, cost: 1 + cost_of_premises }
    }

    /// Returns true if the fact only restates an equation that no earlier step has changed.
    pub(super) fn needs_no_earlier_step(&self) -> bool {
        self.premises.is_empty() && self.equation.settled.is_empty()
    }

    /// Returns true if a reader needs an extra step to get from this fact to `narrower`, which is
    /// what the fact says about some of its tiles. That is so only for a derived lower bound on
    /// mines. Any other fact can be stated of the fewer tiles directly.
    pub(super) fn needs_narrowing_step(&self, narrower: Claim) -> bool {
        narrower.tiles != self.claim.tiles
            && narrower.are_mines
            && !self.claim.settles_tiles()
            && !self.premises.is_empty()
    }
}
