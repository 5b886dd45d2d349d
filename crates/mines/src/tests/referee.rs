//! Grades a field as `docs/mines-learning.md` defines it, under "Graded boards".
//!
//! The referee shares no code with the dealer or the solver, and is simple instead of fast. It plays
//! by single numbers, then by pairs, and then by trying every way to place the mines.

use std::collections::{BTreeMap, BTreeSet};

use grid_core::Pos;

use crate::rules::Minefield;

/// A set of tiles, each given by its index in reading order.
type Tiles = BTreeSet<usize>;

/// The statement that `tiles` hold exactly `mines` mines.
#[derive(Default)]
struct Rule {
    tiles: Tiles,
    mines: usize,
}

/// The statement that one tile is a mine, or is safe.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct TileValue {
    tile: usize,
    is_mine: bool,
}

/// For each number of mines that a group of tiles can hold, the values that its tiles can then have.
type Possibilities = BTreeMap<usize, BTreeSet<TileValue>>;

/// The reasoning that it took to clear a field.
#[derive(Default)]
pub(super) struct Reasoning {
    /// True if single numbers were not always enough.
    pub(super) needs_pair: bool,
    /// How many times pairs of numbers were not enough either.
    pub(super) stalls: usize,
}

/// Clears `field` from `start`. Returns `None` if that takes a guess.
pub(super) fn reasoning_needed(field: &Minefield, start: Pos) -> Option<Reasoning> {
    let mut referee = Referee {
        field,
        unknown: (0..field.size().area()).collect(),
        mines_left: field.spec().mines,
        rules: Vec::new(),
    };
    let mut reasoning = Reasoning::default();
    let mut found = vec![TileValue { tile: field.size().index(start), is_mine: false }];
    loop {
        for value in found {
            referee.learn(value);
        }
        if referee.mines_left == 0 || referee.mines_left == referee.unknown.len() {
            return Some(reasoning);
        }
        found = referee.deduce_from_single_numbers();
        if found.is_empty() {
            reasoning.needs_pair = true;
            found = referee.deduce_from_pairs();
        }
        if found.is_empty() {
            reasoning.stalls += 1;
            found = referee.deduce_by_brute_force();
        }
        if found.is_empty() {
            return None;
        }
    }
}

struct Referee<'a> {
    field: &'a Minefield,
    unknown: Tiles,
    mines_left: usize,
    /// What each open number says about its unknown neighbours, if it has any.
    rules: Vec<Rule>,
}

impl Referee<'_> {
    /// Checks a deduction against the field, and records it. A safe tile is opened.
    fn learn(&mut self, TileValue { tile, is_mine }: TileValue) {
        let pos = self.field.size().pos(tile);
        assert_eq!(self.field.is_mine(pos), is_mine);
        let was_unknown = self.unknown.remove(&tile);
        if !was_unknown {
            return;
        }
        for rule in &mut self.rules {
            let was_in_rule = rule.tiles.remove(&tile);
            if was_in_rule && is_mine {
                rule.mines -= 1;
            }
        }
        if is_mine {
            self.mines_left -= 1;
        } else {
            self.rules.push(self.rule_of_number(pos));
        }
        self.rules.retain(|rule| !rule.tiles.is_empty());
    }

    fn rule_of_number(&self, pos: Pos) -> Rule {
        let size = self.field.size();
        let mut rule = Rule::default();
        for neighbour in size.neighbours(pos) {
            if self.unknown.contains(&size.index(neighbour)) {
                rule.tiles.insert(size.index(neighbour));
                rule.mines += usize::from(self.field.is_mine(neighbour));
            }
        }
        rule
    }

    fn deduce_from_single_numbers(&self) -> Vec<TileValue> {
        let mut found = Vec::new();
        for rule in &self.rules {
            if rule.mines == 0 {
                found.extend(all_with_value(&rule.tiles, false));
            } else if rule.mines == rule.tiles.len() {
                found.extend(all_with_value(&rule.tiles, true));
            }
        }
        found
    }

    /// If one number needs as many more mines than another as it has tiles of its own, those tiles
    /// are mines, and the other number's own tiles are safe.
    fn deduce_from_pairs(&self) -> Vec<TileValue> {
        let mut found = Vec::new();
        for larger in &self.rules {
            for smaller in &self.rules {
                if larger.tiles.is_disjoint(&smaller.tiles) {
                    continue;
                }
                let only_in_larger = &larger.tiles - &smaller.tiles;
                let only_in_smaller = &smaller.tiles - &larger.tiles;
                if larger.mines == smaller.mines + only_in_larger.len() {
                    found.extend(all_with_value(&only_in_larger, true));
                    found.extend(all_with_value(&only_in_smaller, false));
                }
            }
        }
        found
    }

    /// Returns the tiles that have the same value in every placement of the mines that are left.
    fn deduce_by_brute_force(&self) -> Vec<TileValue> {
        let groups = self.possibilities_of_groups();
        let mut possible = BTreeSet::new();
        for (index, group) in groups.iter().enumerate() {
            let mines_elsewhere = mine_totals_without(&groups, index);
            for (&mines, values) in group {
                if mines_elsewhere.iter().any(|others| mines + others == self.mines_left) {
                    possible.extend(values.iter().copied());
                }
            }
        }
        let mut certain = Vec::new();
        for &value in &possible {
            let opposite = TileValue { is_mine: !value.is_mine, ..value };
            if !possible.contains(&opposite) {
                certain.push(value);
            }
        }
        certain
    }

    /// Splits the unknown tiles into groups that share no rule, and works out what each can hold.
    fn possibilities_of_groups(&self) -> Vec<Possibilities> {
        let mut groups = Vec::new();
        let mut ungrouped = self.unknown.clone();
        for rule in &self.rules {
            if let Some(&first) = rule.tiles.intersection(&ungrouped).next() {
                let tiles = self.take_connected_tiles(first, &mut ungrouped);
                let mut possibilities = Possibilities::new();
                self.try_every_filling(&tiles, &mut BTreeMap::new(), &mut possibilities);
                groups.push(possibilities);
            }
        }
        groups.push(possibilities_without_rules(&ungrouped, self.mines_left));
        groups
    }

    /// Takes out of `ungrouped` all the tiles that rules connect to `first`, breadth first.
    fn take_connected_tiles(&self, first: usize, ungrouped: &mut Tiles) -> Vec<usize> {
        ungrouped.remove(&first);
        let mut tiles = vec![first];
        let mut next = 0;
        while let Some(&tile) = tiles.get(next) {
            next += 1;
            for rule in self.rules_about(tile) {
                for &other in &rule.tiles {
                    if ungrouped.remove(&other) {
                        tiles.push(other);
                    }
                }
            }
        }
        tiles
    }

    fn rules_about(&self, tile: usize) -> impl Iterator<Item = &Rule> {
        self.rules.iter().filter(move |rule| rule.tiles.contains(&tile))
    }

    /// Tries both values for each of `tiles`, by backtracking, and adds to `found` each filling that
    /// obeys the rules. `filling` has true for each mine among the tiles that were tried before.
    fn try_every_filling(
        &self,
        tiles: &[usize],
        filling: &mut BTreeMap<usize, bool>,
        found: &mut Possibilities,
    ) {
        let Some((&tile, later_tiles)) = tiles.split_first() else {
            let mines = filling.values().filter(|&&is_mine| is_mine).count();
            let values = filling.iter().map(|(&tile, &is_mine)| TileValue { tile, is_mine });
            found.entry(mines).or_default().extend(values);
            return;
        };
        for is_mine in [false, true] {
            filling.insert(tile, is_mine);
            if self.rules_about(tile).all(|rule| can_still_be_met(rule, filling)) {
                self.try_every_filling(later_tiles, filling, found);
            }
        }
        filling.remove(&tile);
    }
}

fn all_with_value(tiles: &Tiles, is_mine: bool) -> impl Iterator<Item = TileValue> {
    tiles.iter().map(move |&tile| TileValue { tile, is_mine })
}

fn can_still_be_met(rule: &Rule, filling: &BTreeMap<usize, bool>) -> bool {
    let mut mines = 0;
    let mut unfilled = 0;
    for tile in &rule.tiles {
        match filling.get(tile) {
            Some(&is_mine) => mines += usize::from(is_mine),
            None => unfilled += 1,
        }
    }
    (mines..=mines + unfilled).contains(&rule.mines)
}

/// Works out what tiles that touch no number can hold.
fn possibilities_without_rules(tiles: &Tiles, max_mines: usize) -> Possibilities {
    let mut possibilities = Possibilities::new();
    for mines in 0..=tiles.len().min(max_mines) {
        let values = possibilities.entry(mines).or_default();
        if mines > 0 {
            values.extend(all_with_value(tiles, true));
        }
        if mines < tiles.len() {
            values.extend(all_with_value(tiles, false));
        }
    }
    possibilities
}

/// Returns every number of mines that the groups other than `left_out` can hold together.
fn mine_totals_without(groups: &[Possibilities], left_out: usize) -> BTreeSet<usize> {
    let mut totals = BTreeSet::from([0]);
    for (index, group) in groups.iter().enumerate() {
        if index == left_out {
            continue;
        }
        let mut new_totals = BTreeSet::new();
        for mines in group.keys() {
            new_totals.extend(totals.iter().map(|total| total + mines));
        }
        totals = new_totals;
    }
    totals
}
