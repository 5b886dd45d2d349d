//! Checks a tip's argument by trying every filling of what each step cites. It uses no solver.

use std::collections::{BTreeMap, HashMap};

use grid_core::Pos;

use crate::proof::{Cases, Failure, How, Reason, Step, Tip};
use crate::solver::Position;

/// These tiles hold from the first number of mines to the second.
type Rule = (Vec<Pos>, usize, usize);

/// The fewest and the most mines on `tiles`, over all fillings that obey `rules`.
fn range(tiles: &[Pos], rules: &[Rule]) -> Option<(usize, usize)> {
    let all: Vec<Rule> =
        [(tiles.to_vec(), 0, tiles.len())].into_iter().chain(rules.iter().cloned()).collect();
    let mut memberships: HashMap<Pos, Vec<usize>> = HashMap::new();
    for (place, rule) in all.iter().enumerate() {
        rule.0.iter().for_each(|&tile| memberships.entry(tile).or_default().push(place));
    }
    // Tiles in the same rules are alike, so only their number of mines is tried.
    let mut groups: BTreeMap<Vec<usize>, usize> = BTreeMap::new();
    memberships.into_values().for_each(|places| *groups.entry(places).or_default() += 1);
    let mut sums: Vec<(usize, usize)> = all.iter().map(|rule| (0, rule.0.len())).collect();
    fill(&groups.into_iter().collect::<Vec<_>>(), &all, &mut sums)
}

/// `sums` has the mines so far in each rule, and its tiles that are not yet filled.
fn fill(
    groups: &[(Vec<usize>, usize)],
    rules: &[Rule],
    sums: &mut Vec<(usize, usize)>,
) -> Option<(usize, usize)> {
    if rules
        .iter()
        .zip(&*sums)
        .any(|(rule, (mines, room))| *mines > rule.2 || mines + room < rule.1)
    {
        return None;
    }
    let Some(((places, size), rest)) = groups.split_first() else {
        return Some((sums[0].0, sums[0].0));
    };
    let with = |mines: usize| {
        let mut sums = sums.clone();
        places
            .iter()
            .for_each(|&place| sums[place] = (sums[place].0 + mines, sums[place].1 - size));
        fill(rest, rules, &mut sums)
    };
    (0..=*size).filter_map(with).reduce(|one, other| (one.0.min(other.0), one.1.max(other.1)))
}

pub(super) struct Checker<'a> {
    pub(super) position: &'a Position,
    pub(super) known_mines: &'a [Pos],
}

impl Checker<'_> {
    fn exactly(&self, tiles: impl Iterator<Item = Pos>, mines: usize) -> Rule {
        let covered = tiles.filter(|&pos| self.position.numbers[pos].is_none());
        let (known, unknown): (Vec<_>, Vec<_>) =
            covered.partition(|pos| self.known_mines.contains(pos));
        (unknown, mines - known.len(), mines - known.len())
    }

    fn number(&self, pos: Pos) -> Rule {
        self.exactly(
            self.position.numbers.size().neighbours(pos),
            self.position.numbers[pos].unwrap().into(),
        )
    }

    pub(super) fn check(&self, tip: &Tip) {
        match &tip.reason {
            Reason::Proof(proof) => {
                (0..proof.steps.len())
                    .for_each(|place| self.check_step(&proof.steps[..place], &proof.steps[place]));
                let last = proof.steps.last().unwrap();
                assert!(
                    last.tiles.contains(&tip.pos) && last.verdict() == Some(tip.is_mine),
                    "{tip:?}"
                );
            }
            Reason::Cases(cases) => self.check_cases(cases, (tip.pos, !tip.is_mine)),
            Reason::FirstTile | Reason::Guess { .. } => {}
        }
    }

    fn check_step(&self, earlier: &[Step], step: &Step) {
        let cited = step.regions.iter().chain(&step.settled).map(|&place| &earlier[place]);
        let mut rules: Vec<Rule> = cited.map(|it| (it.tiles.clone(), it.least, it.most)).collect();
        let regions = rules.len()
            + if matches!(step.how, How::Sum | How::Full) { step.numbers.len() } else { 0 };
        rules.extend(step.numbers.iter().map(|&pos| self.number(pos)));
        if matches!(step.how, How::Count { .. }) {
            rules.push(self.exactly(self.position.numbers.size().positions(), self.position.mines));
        }
        let tiles: Vec<Pos> = rules[..regions].iter().flat_map(|rule| rule.0.clone()).collect();
        let are_apart =
            tiles.iter().enumerate().all(|(place, tile)| !tiles[..place].contains(tile));
        assert!(are_apart && rules.len() <= regions + 1, "not a small step: {step:?}");
        let (least, most) = range(&step.tiles, &rules).unwrap();
        assert!(
            step.least <= least && most <= step.most && !step.tiles.is_empty(),
            "{step:?} {rules:?}"
        );
    }

    fn check_cases(&self, Cases { forced, failure }: &Cases, supposed: (Pos, bool)) {
        let rule =
            |(pos, is_mine): (Pos, bool)| (vec![pos], usize::from(is_mine), usize::from(is_mine));
        let mut so_far = vec![rule(supposed)];
        let with = |so_far: &[Rule], numbers: &[Pos]| -> Vec<Rule> {
            so_far.iter().cloned().chain(numbers.iter().map(|&pos| self.number(pos))).collect()
        };
        for step in forced {
            for &(pos, is_mine) in &step.tiles {
                assert_eq!(
                    range(
                        &[],
                        &with(&[&so_far[..], &[rule((pos, !is_mine))]].concat(), &step.numbers)
                    ),
                    None
                );
            }
            so_far.extend(step.tiles.iter().copied().map(rule));
        }
        let mut rules = with(&so_far, failure.numbers());
        if let Failure::Count { .. } = failure {
            rules.push(self.exactly(self.position.numbers.size().positions(), self.position.mines));
        }
        assert_eq!(range(&[], &rules), None, "{failure:?}");
    }
}

#[test]
fn the_checker_finds_the_range() {
    let [a, b, c] = [0, 1, 2].map(|x| Pos::new(x, 0));
    assert_eq!(range(&[c], &[(vec![a, b], 1, 1), (vec![a, b, c], 1, 2)]), Some((0, 1)));
    assert_eq!(range(&[c], &[(vec![a, b], 1, 1), (vec![a, b, c], 2, 2)]), Some((1, 1)));
    assert_eq!(range(&[c], &[(vec![a, b], 2, 2), (vec![a, b, c], 1, 1)]), None);
}
