//! Grades a field as the manual defines it. It shares no code with the generator or the solver.

use std::collections::{BTreeSet, HashMap};

use grid_core::Pos;

use crate::rules::{Minefield, Setup};

type Tiles = BTreeSet<(usize, usize)>;

/// So many mines among these tiles.
type Rule = (Tiles, usize);

/// Whether it needs a pair and how often it stalls, or `None` if it needs a guess.
pub(super) fn grade(field: &Minefield, start: Pos) -> Option<(bool, usize)> {
    let Setup { size, mines: total } = field.setup();
    let mut unknown: Tiles = size.positions().map(|pos| (pos.x, pos.y)).collect();
    let (mut rules, mut left, mut needs) = (Vec::<Rule>::new(), total, (false, 0));
    let mut found = vec![((start.x, start.y), false)];
    loop {
        for ((x, y), is_mine) in found {
            assert_eq!(field.is_mine(Pos::new(x, y)), is_mine);
            if unknown.remove(&(x, y)) {
                left -= usize::from(is_mine);
                rules
                    .iter_mut()
                    .for_each(|rule| rule.1 -= usize::from(rule.0.remove(&(x, y)) && is_mine));
                let around: Tiles = size
                    .neighbours(Pos::new(x, y))
                    .map(|pos| (pos.x, pos.y))
                    .filter(|it| unknown.contains(it))
                    .collect();
                let need = around.iter().filter(|&&(x, y)| field.is_mine(Pos::new(x, y))).count();
                rules.extend((!is_mine).then_some((around, need)));
            }
        }
        rules.retain(|rule| !rule.0.is_empty());
        if left == 0 || left == unknown.len() {
            return Some(needs);
        }
        found = rules.iter().flat_map(|rule| by_difference(rule, &Rule::default())).collect();
        if found.is_empty() {
            let pairs = rules.iter().flat_map(|one| rules.iter().map(move |other| (one, other)));
            found = pairs
                .filter(|(one, other)| !one.0.is_disjoint(&other.0))
                .flat_map(|(one, other)| by_difference(one, other))
                .collect();
            needs.0 = true;
        }
        if found.is_empty() {
            found = Some(certain(&rules, &unknown, left)).filter(|found| !found.is_empty())?;
            needs.1 += 1;
        }
    }
}

fn by_difference(one: &Rule, other: &Rule) -> Vec<((usize, usize), bool)> {
    let settle = |(more, fewer): (&Rule, &Rule)| {
        let (mines, safe) = (&more.0 - &fewer.0, &fewer.0 - &more.0);
        let tiles =
            mines.iter().map(|&tile| (tile, true)).chain(safe.iter().map(|&tile| (tile, false)));
        tiles.filter(|_| more.1 == fewer.1 + mines.len()).collect::<Vec<_>>()
    };
    [(one, other), (other, one)].into_iter().flat_map(settle).collect()
}

/// For each number of mines in a group of tiles, what each tile can then be.
type Ways = HashMap<usize, BTreeSet<((usize, usize), bool)>>;

fn certain(rules: &[Rule], unknown: &Tiles, left: usize) -> Vec<((usize, usize), bool)> {
    let (mut groups, mut rest) = (Vec::<Ways>::new(), unknown.clone());
    while let Some(&first) = rules.iter().flat_map(|rule| &rule.0).find(|tile| rest.contains(tile))
    {
        let (mut tiles, mut next, mut ways) = (vec![first], 0, Ways::new());
        rest.remove(&first);
        while let Some(&tile) = tiles.get(next) {
            tiles.extend(
                rules
                    .iter()
                    .filter(|rule| rule.0.contains(&tile))
                    .flat_map(|rule| &rule.0)
                    .filter(|it| rest.remove(it)),
            );
            next += 1;
        }
        let places = |rule: &Rule| {
            ((0..tiles.len()).filter(|&it| rule.0.contains(&tiles[it])).collect(), rule.1)
        };
        let own: Vec<(Vec<usize>, usize)> = rules.iter().map(places).collect();
        each_filling(&own, tiles.len(), &mut Vec::new(), &mut |filling| {
            let mines = filling.iter().filter(|&&is_mine| is_mine).count();
            ways.entry(mines)
                .or_default()
                .extend(tiles.iter().copied().zip(filling.iter().copied()));
        });
        groups.push(ways);
    }
    let far = |mines: usize| {
        let can_be = [(mines > 0, true), (mines < rest.len(), false)].into_iter().filter(|it| it.0);
        (
            mines,
            can_be.flat_map(|(_, is_mine)| rest.iter().map(move |&tile| (tile, is_mine))).collect(),
        )
    };
    groups.push((0..=rest.len().min(left)).map(far).collect());
    let mut possible = BTreeSet::<((usize, usize), bool)>::new();
    for (place, ways) in groups.iter().enumerate() {
        let others = groups.iter().enumerate().filter(|other| other.0 != place);
        let sums = others.fold(BTreeSet::from([0]), |sums, (_, other)| {
            sums.iter().flat_map(|sum| other.keys().map(move |more| sum + more)).collect()
        });
        possible.extend(
            ways.iter()
                .filter(|(mines, _)| sums.iter().any(|sum| sum + *mines == left))
                .flat_map(|way| way.1),
        );
    }
    possible
        .iter()
        .copied()
        .filter(|&(tile, is_mine)| !possible.contains(&(tile, !is_mine)))
        .collect()
}

fn each_filling(
    rules: &[(Vec<usize>, usize)],
    tiles: usize,
    filling: &mut Vec<bool>,
    visit: &mut impl FnMut(&[bool]),
) {
    let is_broken = |(places, need): &(Vec<usize>, usize)| {
        let count =
            |kind| places.iter().filter(|&&place| filling.get(place) == Some(&kind)).count();
        !places.is_empty() && (count(true) > *need || count(false) + need > places.len())
    };
    if rules.iter().any(is_broken) {
        return;
    } else if filling.len() == tiles {
        return visit(filling);
    }
    for is_mine in [false, true] {
        filling.push(is_mine);
        each_filling(rules, tiles, filling, visit);
        filling.pop();
    }
}
