//! Checks a tip's argument, by trying every way to place mines on the tiles that each step cites.
//! It uses no part of the solver.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::RangeInclusive;

use grid_core::Pos;

use crate::proof::{CaseProof, Conflict, Inference, Reason, Step, Tip};
use crate::solver::Position;

/// The statement that some tiles hold a number of mines which is in a range.
#[derive(Clone, Debug)]
struct Rule {
    tiles: Vec<Pos>,
    mines: RangeInclusive<usize>,
}

impl Rule {
    fn new(tiles: &[Pos], mines: RangeInclusive<usize>) -> Self {
        Self { tiles: tiles.to_vec(), mines }
    }

    /// Returns the rule that one tile is a mine, or is safe.
    fn for_tile(pos: Pos, is_mine: bool) -> Self {
        let mines = usize::from(is_mine);
        Self::new(&[pos], mines..=mines)
    }
}

/// Tiles that are in exactly the same rules. Only their number of mines matters.
struct Group {
    rule_indices: Vec<usize>,
    size: usize,
}

/// How far the search has got with the tiles of one rule.
#[derive(Clone)]
struct Progress {
    mines: usize,
    unfilled_tiles: usize,
}

/// Returns the fewest and the most mines on `tiles`, over all placements that obey `rules`. Returns
/// `None` if there is no such placement.
fn mine_range(tiles: &[Pos], rules: &[Rule]) -> Option<RangeInclusive<usize>> {
    // The first rule allows anything. It is there so that the search counts the mines on `tiles`.
    let mut all_rules = vec![Rule::new(tiles, 0..=tiles.len())];
    all_rules.extend_from_slice(rules);
    let progress: Vec<Progress> = all_rules
        .iter()
        .map(|rule| Progress { mines: 0, unfilled_tiles: rule.tiles.len() })
        .collect();
    let mut counts = HashSet::new();
    search(&group_tiles(&all_rules), &all_rules, &progress, &mut counts);
    let &fewest = counts.iter().min()?;
    let &most = counts.iter().max()?;
    Some(fewest..=most)
}

fn is_satisfiable(rules: &[Rule]) -> bool {
    mine_range(&[], rules).is_some()
}

fn group_tiles(rules: &[Rule]) -> Vec<Group> {
    let mut rules_by_tile: HashMap<Pos, Vec<usize>> = HashMap::new();
    for (index, rule) in rules.iter().enumerate() {
        for &tile in &rule.tiles {
            rules_by_tile.entry(tile).or_default().push(index);
        }
    }
    let mut sizes: BTreeMap<Vec<usize>, usize> = BTreeMap::new();
    for rule_indices in rules_by_tile.into_values() {
        *sizes.entry(rule_indices).or_default() += 1;
    }
    sizes.into_iter().map(|(rule_indices, size)| Group { rule_indices, size }).collect()
}

/// Tries every number of mines in each of `groups`. For each placement that obeys all the rules, it
/// adds the number of mines in the first rule to `counts`.
fn search(groups: &[Group], rules: &[Rule], progress: &[Progress], counts: &mut HashSet<usize>) {
    for (rule, so_far) in rules.iter().zip(progress) {
        let has_too_many = so_far.mines > *rule.mines.end();
        let has_too_few = so_far.mines + so_far.unfilled_tiles < *rule.mines.start();
        if has_too_many || has_too_few {
            return;
        }
    }
    let Some((group, later_groups)) = groups.split_first() else {
        counts.insert(progress[0].mines);
        return;
    };
    for mines in 0..=group.size {
        let mut next = progress.to_vec();
        for &index in &group.rule_indices {
            next[index].mines += mines;
            next[index].unfilled_tiles -= group.size;
        }
        search(later_groups, rules, &next, counts);
    }
}

fn are_disjoint(rules: &[Rule]) -> bool {
    let tiles: Vec<Pos> = rules.iter().flat_map(|rule| rule.tiles.clone()).collect();
    let different_tiles: HashSet<&Pos> = tiles.iter().collect();
    different_tiles.len() == tiles.len()
}

pub(super) struct Checker<'a> {
    pub(super) position: &'a Position,
    /// The mines that an argument may take as given.
    pub(super) known_mines: &'a [Pos],
}

impl Checker<'_> {
    /// Panics unless the argument of `tip` proves what the tip says.
    pub(super) fn check(&self, tip: &Tip) {
        match &tip.reason {
            Reason::Proof(proof) => {
                for (index, step) in proof.steps.iter().enumerate() {
                    self.check_step(step, &proof.steps[..index]);
                }
                let last = proof.steps.last().unwrap();
                assert!(last.tiles.contains(&tip.pos), "{tip:?}");
                assert_eq!(last.verdict(), Some(tip.is_mine), "{tip:?}");
            }
            Reason::CaseProof(cases) => {
                let opposite = Rule::for_tile(tip.pos, !tip.is_mine);
                self.check_cases(cases, opposite);
            }
            Reason::Either { layouts, .. } => {
                let layouts = layouts.as_ref().unwrap();
                assert!(layouts.if_mine.contains(&tip.pos) && !layouts.if_safe.contains(&tip.pos));
                self.check_layout(&layouts.if_mine);
                self.check_layout(&layouts.if_safe);
            }
            Reason::FirstTile | Reason::Guess { .. } => {}
        }
    }

    /// Checks that `mines` are all the mines, and give each open tile its number.
    fn check_layout(&self, mines: &[Pos]) {
        let numbers = &self.position.numbers;
        assert_eq!(mines.iter().collect::<HashSet<_>>().len(), self.position.mines);
        assert!(mines.iter().all(|&mine| numbers[mine].is_none()));
        for (pos, &number) in numbers.iter() {
            let around = numbers.size().neighbours(pos).filter(|near| mines.contains(near)).count();
            assert!(number.is_none_or(|number| usize::from(number) == around), "{pos}");
        }
    }

    /// Checks that `step` follows from what it cites, and is small enough for a person to follow.
    /// A small step adds up regions that share no tile, and sets them against at most one more rule.
    fn check_step(&self, step: &Step, earlier_steps: &[Step]) {
        let mut regions = Vec::new();
        for &index in step.regions.iter().chain(&step.settled) {
            let cited = &earlier_steps[index];
            regions.push(Rule::new(&cited.tiles, cited.least..=cited.most));
        }
        let mut other_rules = self.rules_of_numbers(&step.numbers);
        match step.inference {
            Inference::Sum | Inference::AllMines => regions.append(&mut other_rules),
            Inference::Count { .. } => other_rules.push(self.rule_of_mine_count()),
            Inference::Number { .. } | Inference::Narrowed { .. } => {}
        }
        assert!(are_disjoint(&regions) && other_rules.len() <= 1, "not a small step: {step:?}");

        let rules = [regions, other_rules].concat();
        let possible = mine_range(&step.tiles, &rules).unwrap();
        assert!(!step.tiles.is_empty(), "{step:?}");
        assert!(step.least <= *possible.start(), "{step:?} {rules:?}");
        assert!(step.most >= *possible.end(), "{step:?} {rules:?}");
    }

    /// Checks that `supposition` forces each step of `cases`, and that they end in a contradiction.
    fn check_cases(&self, cases: &CaseProof, supposition: Rule) {
        let mut established = vec![supposition];
        for step in &cases.forced {
            for &(pos, is_mine) in &step.tiles {
                let mut rules = established.clone();
                rules.push(Rule::for_tile(pos, !is_mine));
                rules.extend(self.rules_of_numbers(&step.numbers));
                assert!(!is_satisfiable(&rules), "{pos} is not forced: {step:?}");
            }
            for &(pos, is_mine) in &step.tiles {
                established.push(Rule::for_tile(pos, is_mine));
            }
        }
        let mut rules = established;
        rules.extend(self.rules_of_numbers(cases.conflict.numbers()));
        if let Conflict::Count { .. } = cases.conflict {
            rules.push(self.rule_of_mine_count());
        }
        assert!(!is_satisfiable(&rules), "{:?}", cases.conflict);
    }

    fn rules_of_numbers(&self, numbers: &[Pos]) -> Vec<Rule> {
        let size = self.position.numbers.size();
        let mut rules = Vec::new();
        for &pos in numbers {
            let number = self.position.numbers[pos].unwrap();
            rules.push(self.exact_rule(size.neighbours(pos), usize::from(number)));
        }
        rules
    }

    fn rule_of_mine_count(&self) -> Rule {
        self.exact_rule(self.position.numbers.size().positions(), self.position.mines)
    }

    /// Returns the rule that `tiles` hold `mines` mines, without the open tiles and the known mines.
    fn exact_rule(&self, tiles: impl Iterator<Item = Pos>, mut mines: usize) -> Rule {
        let mut unknown = Vec::new();
        for pos in tiles.filter(|&pos| self.position.numbers[pos].is_none()) {
            if self.known_mines.contains(&pos) {
                mines -= 1;
            } else {
                unknown.push(pos);
            }
        }
        Rule::new(&unknown, mines..=mines)
    }
}

#[test]
fn the_checker_finds_the_range() {
    let a = Pos::new(0, 0);
    let b = Pos::new(1, 0);
    let c = Pos::new(2, 0);
    let range_of_c = |in_pair, in_all| {
        mine_range(&[c], &[Rule::new(&[a, b], in_pair), Rule::new(&[a, b, c], in_all)])
    };
    assert_eq!(range_of_c(1..=1, 1..=2), Some(0..=1));
    assert_eq!(range_of_c(1..=1, 2..=2), Some(1..=1));
    assert_eq!(range_of_c(2..=2, 1..=1), None);
}
