//! Looks for regions that do not overlap, and use up all the mines left, or all the safe tiles.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::facts::{Claim, Fact, Part, Source};
use super::set::Set;

/// With more than this left of a kind, regions never use it up.
const MOST_LEFT: usize = 40;

/// The sets of free tiles that are looked at before giving up.
const BUDGET: usize = 2000;

/// Where no mines are left, or only mines.
pub(super) fn alone(count: Source) -> Option<Fact> {
    let claim = [true, false]
        .map(|are_mines| count.claim(are_mines))
        .into_iter()
        .find(|claim| claim.settles())?;
    Some(Fact { claim, source: count, parts: Vec::new(), cost: 1 })
}

/// The regions are taken from the facts from `first` on.
pub(super) fn with_regions(count: Source, facts: &[Fact], first: usize) -> Option<Fact> {
    let mut kinds = [true, false].map(|are_mines| count.claim(are_mines)).into_iter();
    kinds.find_map(|all| {
        let mut packer =
            Packer { facts, regions: vec![Vec::new(); Set::CAPACITY], best: HashMap::new() };
        let mut touched = Set::default();
        for fact in (first..facts.len())
            .filter(|&it| all.least <= MOST_LEFT && facts[it].claim.are_mines == all.are_mines)
        {
            packer.add(fact);
            touched = touched | facts[fact].claim.tiles;
        }
        let mut state = Some((touched, touched == all.tiles));
        let (least, _) = packer.pack(state?)?.worth;
        let (mut parts, mut tiles) = (Vec::new(), Set::default());
        while let Some(&Some(Packing { part, then, .. })) =
            state.and_then(|state| packer.best.get(&state))
        {
            parts.extend(part.inspect(|part| tiles = tiles | part.claim.tiles));
            state = Some(then);
        }
        let claim = count.rest(Claim { tiles, least, ..all });
        let cost = 1 + parts.iter().map(|part| facts[part.fact].cost).sum::<usize>();
        (least == all.least).then_some(Fact { claim, source: count, parts, cost })
    })
}

/// The tiles that are still free, and whether one of them must be left over, to be settled.
type State = (Set, bool);

/// The best way to fill some free tiles, by its first choice.
#[derive(Clone, Copy)]
struct Packing {
    /// How much it uses up, and the steps that it takes to say so.
    worth: (usize, Reverse<usize>),
    part: Option<Part>,
    then: State,
}

struct Packer<'a> {
    facts: &'a [Fact],
    /// For each tile, the facts that speak of it.
    regions: Vec<Vec<usize>>,
    best: HashMap<State, Option<Packing>>,
}

impl Packer<'_> {
    fn add(&mut self, fact: usize) {
        let claim = self.facts[fact].claim;
        let implies =
            |&other: &usize| self.facts[other].claim.within(claim.tiles).least >= claim.least;
        if !claim.tiles.iter().any(|tile| self.regions[tile].iter().any(implies)) {
            claim.tiles.iter().for_each(|tile| self.regions[tile].push(fact));
        }
    }

    /// The first free tile is either left over, or part of one of its regions.
    fn pack(&mut self, state @ (free, must_leave): State) -> Option<Packing> {
        let Some(tile) = free.first() else {
            return (!must_leave).then_some(Packing {
                worth: (0, Reverse(0)),
                part: None,
                then: state,
            });
        };
        if self.best.len() > BUDGET || self.best.contains_key(&state) {
            return *self.best.get(&state)?;
        }
        let then = (free - Set::of(tile), false);
        let mut best = self.pack(then).map(|rest| Packing { worth: rest.worth, part: None, then });
        for place in 0..self.regions[tile].len() {
            let fact = self.regions[tile][place];
            let Fact { claim: whole, cost, .. } = self.facts[fact];
            let (claim, then) = (whole.within(free), (free - whole.tiles, must_leave));
            let Some(rest) = (claim.least > 0).then(|| self.pack(then)).flatten() else { continue };
            // Whole numbers are added up in a single step, so they cost next to nothing.
            let steps = if cost == 1 && claim.tiles == whole.tiles { 1 } else { 8 * cost };
            let worth = (rest.worth.0 + claim.least, Reverse(rest.worth.1.0 + steps));
            if best.is_none_or(|best| worth > best.worth) {
                best = Some(Packing { worth, part: Some(Part { fact, claim }), then });
            }
        }
        self.best.insert(state, best);
        best
    }
}
