//! Beam search: breadth first, keeping only the positions that look best at each depth.

use grid_core::{Cancel, Dir};

use super::estimate::{Estimate, WITH_PATTERNS, WITHOUT_PATTERNS};
use super::patterns::{self, Group, Patterns};
use super::position::{Position, fingerprints, steps};
use crate::rules::{MOST_CELLS, Move};

/// The slots of the pattern tables on a 5×5, which has the most.
const SLOTS: usize = 12;

/// A beam is stuck after this many moves with nothing that looks better.
const PATIENCE: usize = 80;

/// A solution, or if the beam sticks, the moves to the position that looked best.
pub(super) fn search(
    position: &Position,
    width: usize,
    tables: bool,
    cancel: &Cancel,
) -> Vec<Move> {
    if tables && position.tiles.len() <= patterns::MOST_CELLS {
        let patterns = Some(Patterns::of(position.size));
        run::<{ patterns::MOST_CELLS }, SLOTS>(position, width, patterns, cancel)
    } else {
        run::<MOST_CELLS, 0>(position, width, None, cancel)
    }
}

#[derive(Clone, Copy)]
struct Node<const CELLS: usize, const SLOTS: usize> {
    /// The fingerprint, less that of the goal.
    key: u64,
    /// The estimate, less that of the start.
    score: i32,
    groups: [Group; SLOTS],
    tiles: [u8; CELLS],
    blank: u8,
    back: u8,
}

/// A node's parent, by its place in the layer before, and the move from there.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    fn new(parent: usize, dir: Dir) -> Self {
        Self((parent as u32) << 2 | dir as u32)
    }

    fn parent(self) -> usize {
        self.0 as usize >> 2
    }

    fn dir(self) -> Dir {
        Dir::ALL[self.0 as usize & 3]
    }
}

/// A node that is not built until it has earned its place.
struct Child {
    link: Link,
    rank: i32,
    score: i32,
    /// The moved tile's group on each side.
    groups: [Group; 2],
    from: u8,
}

fn run<const CELLS: usize, const SLOTS: usize>(
    position: &Position,
    width: usize,
    patterns: Option<&Patterns>,
    cancel: &Cancel,
) -> Vec<Move> {
    let cells = position.tiles.len();
    let weights = if patterns.is_some() { &WITH_PATTERNS } else { &WITHOUT_PATTERNS };
    let estimate = Estimate::new(position.size, weights);
    let pattern_weight = 2 * weights.pattern / patterns.map_or(1, |all| all.sides.len() as i32);
    let (steps, keys) = (steps(position.size), fingerprints(cells, 0));

    let blank = position.blank() as u8;
    let mut start = Node {
        key: 0,
        score: 0,
        groups: [Group::default(); SLOTS],
        tiles: [0; CELLS],
        blank,
        back: blank,
    };
    for (cell, tile) in position.tiles.iter().map(|&tile| usize::from(tile)).enumerate() {
        start.tiles[cell] = tile as u8;
        start.key ^= keys[tile * cells + cell] ^ keys[tile * cells + tile];
    }
    let groups = patterns.map_or(Vec::new(), |patterns| patterns.groups(position));
    start.groups[..groups.len()].copy_from_slice(&groups);

    // It forgets, but recent positions are the ones that come up again.
    let mut seen = vec![0u32; (width * 2).next_power_of_two().max(1 << 15)];
    let mask = seen.len() - 1;
    let (mut layer, mut next, mut children) = (vec![start], Vec::new(), Vec::new());
    let mut trail: Vec<Vec<Link>> = Vec::new();
    let (mut best_score, mut best_depth, mut best_place) = (0, 0, 0);
    while !layer.is_empty() && trail.len() < best_depth + PATIENCE && !cancel.is_set() {
        for (place, node) in layer.iter().enumerate() {
            let blank = usize::from(node.blank);
            for &step in &steps[blank] {
                let (from, tile) = (step.from, usize::from(node.tiles[step.from]));
                if from == usize::from(node.back) {
                    continue;
                }
                let key = node.key ^ keys[tile * cells + from] ^ keys[tile * cells + blank];
                if key == 0 {
                    return [moves_to(&trail, place), vec![Move(step.dir)]].concat();
                }
                let check = (key >> 32) as u32;
                if std::mem::replace(&mut seen[key as usize & mask], check) == check {
                    continue;
                }
                let mut score = node.score + estimate.change(&node.tiles, blank, step);
                let mut groups = [Group::default(); 2];
                if let Some(patterns) = patterns {
                    for (side, group) in patterns.sides.iter().zip(&mut groups) {
                        let (after, change) =
                            patterns.slide(side, node.groups[side.slots[tile]], tile, from, blank);
                        *group = after;
                        score += pattern_weight * change;
                    }
                }
                let rank = score + estimate.readiness(&node.tiles, from, &steps[from], blank);
                children.push(Child {
                    link: Link::new(place, step.dir),
                    rank,
                    score,
                    groups,
                    from: from as u8,
                });
            }
        }
        keep_best(&mut children, width);
        trail.push(children.iter().map(|child| child.link).collect());
        for Child { link, score, groups, from, .. } in children.drain(..) {
            if score < best_score {
                (best_score, best_depth, best_place) = (score, trail.len(), next.len());
            }
            let mut node = layer[link.parent()];
            (node.score, node.back, node.blank) = (score, node.blank, from);
            let (from, to) = (usize::from(from), usize::from(node.back));
            let tile = usize::from(node.tiles[from]);
            (node.tiles[to], node.tiles[from]) = (tile as u8, cells as u8 - 1);
            node.key ^= keys[tile * cells + from] ^ keys[tile * cells + to];
            if let Some(patterns) = patterns {
                for (side, group) in patterns.sides.iter().zip(groups) {
                    node.groups[side.slots[tile]] = group;
                }
            }
            next.push(node);
        }
        std::mem::swap(&mut layer, &mut next);
        next.clear();
    }
    moves_to(&trail[..best_depth], best_place)
}

/// Counts ranks in place of sorting. That keeps the order, so parents are then read in turn, and
/// ties fall the same way on every machine.
fn keep_best(children: &mut Vec<Child>, width: usize) {
    const BUCKETS: usize = 1 << 9;
    if children.len() <= width {
        return;
    }
    let (mut least, mut most) = (i32::MAX, i32::MIN);
    for child in children.iter() {
        (least, most) = (least.min(child.rank), most.max(child.rank));
    }
    let shift = ((most - least) as usize / BUCKETS + 1).next_power_of_two().ilog2();
    let mut room = [0; BUCKETS];
    for child in children.iter() {
        room[(child.rank - least) as usize >> shift] += 1;
    }
    let mut left = width;
    for count in &mut room {
        *count = left.min(*count);
        left -= *count;
    }
    children.retain(|child| {
        let room = &mut room[(child.rank - least) as usize >> shift];
        let fits = *room > 0;
        *room -= usize::from(fits);
        fits
    });
}

fn moves_to(trail: &[Vec<Link>], mut place: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    for layer in trail.iter().rev() {
        moves.push(Move(layer[place].dir()));
        place = layer[place].parent();
    }
    moves.reverse();
    moves
}
