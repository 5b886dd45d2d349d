//! Derives facts, the cheapest first, until some of them settle their tiles.

use super::counting;
use super::facts::{Claim, Fact, Part, Scene, Source};
use super::set::Set;

/// The cost of a pair of numbers, of a chain that is still simpler than counting, and of the
/// longest that is looked for.
pub(super) const PAIR: usize = 2;
pub(super) const SHORT_CHAIN: usize = 4;
pub(super) const LONGEST_CHAIN: usize = 7;

/// No more are derived. Only a tangle of many loose numbers comes near it.
const MOST_FACTS: usize = 50_000;

/// Adds to `facts`, and returns the places of the simplest of them that settle their tiles.
pub(super) fn simplest(scene: &Scene, facts: &mut Vec<Fact>, most_cost: usize) -> Vec<usize> {
    let first = facts.len();
    let mut search =
        Search { numbers: &scene.numbers, facts, parts: vec![Vec::new(); scene.numbers.len()] };
    let settling = |facts: &[Fact], from: usize| -> Vec<usize> {
        (from..facts.len()).filter(|&fact| facts[fact].claim.settles()).collect()
    };
    let mut newest = first;
    for cost in 1..=most_cost {
        let previous = std::mem::replace(&mut newest, search.facts.len());
        (previous..newest).for_each(|fact| search.offer(fact));
        match cost {
            1 => search.state(&scene.numbers),
            _ => (0..scene.numbers.len()).for_each(|number| search.derive(number, cost)),
        }
        if settling(search.facts, newest).is_empty() {
            let counted =
                scene.count.filter(|count| !count.tiles.is_empty()).and_then(|count| match cost {
                    1 => counting::alone(count),
                    SHORT_CHAIN | LONGEST_CHAIN => {
                        counting::with_regions(count, search.facts, first)
                    }
                    _ => None,
                });
            search.facts.extend(counted);
        }
        let found = settling(search.facts, newest);
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

struct Search<'a> {
    numbers: &'a [Source],
    facts: &'a mut Vec<Fact>,
    /// For each number, what other numbers say of its tiles, the cheapest first.
    parts: Vec<Vec<Part>>,
}

impl Search<'_> {
    fn state(&mut self, sources: &[Source]) {
        for &source in sources {
            let claims = [true, false].map(|are_mines| source.claim(are_mines));
            let fact = |claim| Fact { claim, source, parts: Vec::new(), cost: 1 };
            self.facts.extend(claims.into_iter().filter(|claim| claim.least > 0).map(fact));
        }
    }

    /// Hands a fact to each number that it tells something new.
    fn offer(&mut self, fact: usize) {
        let Fact { claim: whole, source, .. } = self.facts[fact];
        let others = self.numbers.iter().zip(&mut self.parts);
        for (number, parts) in
            others.filter(|(it, _)| it.tiles.meets(whole.tiles) && it.number != source.number)
        {
            let claim = whole.within(number.tiles);
            let known = parts.iter().map(|part| part.claim).chain([number.claim(claim.are_mines)]);
            if known
                .filter(|it| it.are_mines == claim.are_mines)
                .all(|it| it.within(claim.tiles).least < claim.least)
            {
                parts.push(Part { fact, claim });
            }
        }
    }

    fn derive(&mut self, number: usize, cost: usize) {
        for are_mines in [true, false] {
            let nothing = Claim { tiles: Set::default(), are_mines, least: 0 };
            self.combine(number, 0, (nothing, &mut Vec::new()), cost - 1);
        }
    }

    /// Goes through each way to add parts from `first` on, of this cost in all, to those chosen.
    fn combine(
        &mut self,
        number: usize,
        first: usize,
        (given, chosen): (Claim, &mut Vec<Part>),
        cost: usize,
    ) {
        let source = self.numbers[number];
        if self.facts.len() > MOST_FACTS {
            return;
        } else if cost == 0 {
            let claim = source.rest(given);
            let cost = 1 + chosen.iter().map(|part| self.facts[part.fact].cost).sum::<usize>();
            return self.facts.extend((claim.least > 0).then(|| Fact {
                claim,
                source,
                parts: chosen.clone(),
                cost,
            }));
        }
        for place in first..self.parts[number].len() {
            let Part { fact, claim } = self.parts[number][place];
            let Some(cost) = cost.checked_sub(self.facts[fact].cost) else { break };
            let claim = claim.within(source.tiles - given.tiles);
            if claim.are_mines == given.are_mines && claim.least > 0 {
                let more = Claim {
                    tiles: given.tiles | claim.tiles,
                    least: given.least + claim.least,
                    ..given
                };
                chosen.push(Part { fact, claim });
                self.combine(number, place + 1, (more, chosen), cost);
                chosen.pop();
            }
        }
    }
}
