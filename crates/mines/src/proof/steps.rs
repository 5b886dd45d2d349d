//! Writes out the facts that a conclusion rests on, each about no more tiles than the next needs.

use std::collections::HashMap;

use grid_core::Pos;

use super::facts::{Claim, Fact, Part, Scene};
use super::set::Set;

/// More whole numbers than this are added up in one step, and not shown one by one.
const MOST_REGIONS_SHOWN: usize = 3;

/// `tiles` hold from `least` to `most` mines. That follows from what it cites, and nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) tiles: Vec<Pos>,
    pub(crate) least: usize,
    pub(crate) most: usize,
    pub(crate) numbers: Vec<Pos>,
    /// The earlier steps that it cites for how many mines they hold, and those that settle tiles.
    pub(crate) regions: Vec<usize>,
    pub(crate) settled: Vec<usize>,
    pub(crate) how: How,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum How {
    /// A number with this `face` still needs so many mines, and has `others` tiles that are in
    /// neither this step nor its regions.
    Number { face: u8, need: usize, others: usize },
    /// So many mines are left.
    Count { need: usize },
    /// Its tiles are all but `others` of its one region's.
    Narrowed { others: usize },
    /// Its numbers share no tile, and each has only as many tiles as it needs.
    Full,
    /// Its numbers share no tile.
    #[default]
    Sum,
}

impl Step {
    /// Whether its tiles are mines, if it settles them.
    pub(crate) fn verdict(&self) -> Option<bool> {
        (self.most == 0 || self.least == self.tiles.len()).then_some(self.most > 0)
    }
}

pub(super) struct Writer<'a> {
    scene: &'a Scene,
    facts: &'a [Fact],
    /// The facts that have settled tiles so far, each with the tiles that it was first to settle.
    owners: &'a [Part],
    pub(super) written: HashMap<(usize, Set), usize>,
    pub(super) steps: Vec<Step>,
}

impl<'a> Writer<'a> {
    pub(super) fn new(scene: &'a Scene, facts: &'a [Fact], owners: &'a [Part]) -> Self {
        Self { scene, facts, owners, written: HashMap::new(), steps: Vec::new() }
    }

    /// Starts again with the mines that single numbers gave, in as few steps as can be: a player
    /// who places no flags sees those at a glance.
    pub(super) fn with_plain_mines_first(self) -> Self {
        let is_plain = |Part { fact, claim }: &&Part| {
            let Fact { source, cost, .. } = self.facts[*fact];
            let is_used = self.written.contains_key(&(*fact, claim.tiles));
            is_used
                && cost == 1
                && claim.are_mines
                && source.settled.is_empty()
                && source.number.is_some()
        };
        let mut plain: Vec<&Part> = self.owners.iter().filter(is_plain).collect();
        let mut this = Self::new(self.scene, self.facts, self.owners);
        loop {
            let mut taken = Set::default();
            let group: Vec<&Part> = plain
                .extract_if(.., |part| {
                    let tiles = self.facts[part.fact].source.tiles;
                    !taken.meets(tiles) && {
                        taken = taken | tiles;
                        true
                    }
                })
                .collect();
            if group.len() < 2 {
                return this;
            }
            this.written
                .extend(group.iter().map(|part| ((part.fact, part.claim.tiles), this.steps.len())));
            this.add(Step { how: How::Full, ..self.sum(&group) });
        }
    }

    /// The place of the step that says `part`.
    pub(super) fn write(&mut self, part @ Part { fact, claim }: Part) -> usize {
        if let Some(&step) = self.written.get(&(fact, claim.tiles)) {
            return step;
        }
        let step = self.compose(part);
        self.written.insert((fact, claim.tiles), self.steps.len());
        self.add(step)
    }

    fn add(&mut self, step: Step) -> usize {
        self.steps.push(step);
        self.steps.len() - 1
    }

    fn compose(&mut self, Part { fact, claim }: Part) -> Step {
        let Fact { claim: whole, source, ref parts, .. } = self.facts[fact];
        let (mut step, others) = (self.saying(claim), (whole.tiles - claim.tiles).len());
        if self.facts[fact].needs_narrowing(claim) {
            let regions = vec![self.write(Part { fact, claim: whole })];
            return Step { regions, how: How::Narrowed { others }, ..step };
        }
        let owners = self.owners.iter().filter(|owner| owner.claim.tiles.meets(source.settled));
        step.settled = owners.map(|&owner| self.write(owner)).collect();
        step.settled.sort_unstable();
        step.settled.dedup();
        step.regions = self.write_regions(parts, source.number.is_none());
        step.numbers.extend(source.number.map(|(pos, _)| pos));
        step.how = match source.number {
            Some((_, face)) => How::Number { face, need: source.need, others },
            None => How::Count { need: source.need },
        };
        if others == 0 && step.regions.iter().all(|&it| self.steps[it].least == self.steps[it].most)
        {
            let mines = if claim.are_mines { step.least } else { step.most };
            (step.least, step.most) = (mines, mines);
        }
        step
    }

    fn write_regions(&mut self, parts: &[Part], may_add_up: bool) -> Vec<usize> {
        let facts = self.facts;
        let is_whole_number = |part: &&Part| {
            let Fact { source, cost, .. } = facts[part.fact];
            may_add_up
                && parts.len() > MOST_REGIONS_SHOWN
                && cost == 1
                && source.settled.is_empty()
                && source.tiles == part.claim.tiles
        };
        let (mut whole, mut apart): (Vec<_>, Vec<_>) = parts.iter().partition(is_whole_number);
        apart.extend(whole.pop_if(|_| apart.len() + 1 == parts.len()));
        let mut regions: Vec<usize> = apart.into_iter().map(|&part| self.write(part)).collect();
        if !whole.is_empty() {
            regions.push(self.add(self.sum(&whole)));
        }
        regions
    }

    /// Each of `parts` is all of a number, or some of its tiles if those are all mines.
    fn sum(&self, parts: &[&Part]) -> Step {
        let mut sum = Step::default();
        for Part { fact, claim } in parts {
            let source = self.facts[*fact].source;
            sum.numbers.extend(source.number.map(|(pos, _)| pos));
            sum.tiles.extend(self.scene.places(claim.tiles));
            sum.least += source.need.min(claim.tiles.len());
        }
        Step { most: sum.least, ..sum }
    }

    fn saying(&self, Claim { tiles, are_mines, least }: Claim) -> Step {
        let (least, most) = if are_mines { (least, tiles.len()) } else { (0, tiles.len() - least) };
        Step { tiles: self.scene.places(tiles).collect(), least, most, ..Step::default() }
    }
}
