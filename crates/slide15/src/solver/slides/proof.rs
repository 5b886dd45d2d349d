//! Iterative-deepening A* over slides, a batch of positions at a time like the one over moves.

use std::sync::atomic::Ordering::Relaxed;

use grid_core::{Dir, Size};

pub(crate) use super::bounds::MOST_CELLS;
use super::bounds::{self, Axis, Bounds, Reading};
use crate::rules::{Move, slides};
use crate::solver::position::Position;
use crate::solver::watch::Watch;

const BATCH: usize = 64;

/// A position from which the next slide goes along the blank's line.
#[derive(Clone, Copy, Default)]
struct Node {
    readings: [Reading; 2],
    line: u8,
    /// Where the blank is in that line.
    place: u8,
    parent: u16,
}

struct Search<'a> {
    axes: [Axis; 2],
    /// Each side's bounds, and 1 if they are read with rows and columns swapped.
    sides: [(&'a Bounds, usize); 2],
    /// The solution, from its end.
    moves: Vec<Move>,
    spare_layers: Vec<Vec<Node>>,
    addresses: Vec<[u32; 2]>,
    watch: &'a Watch,
}

/// Makes `known` a solution with the fewest slides, unless it is cancelled.
pub(crate) fn shorten(position: &Position, known: &mut Vec<Move>, watch: &Watch) -> bool {
    let size = position.size;
    // On a 4×4 the second side is the first one seen in a mirror.
    let second = if size == Size::new(4, 4) { (0, 1) } else { (1, 0) };
    let sides = [(0, 0), second].map(|(side, swap)| (Bounds::of(size, side), swap));
    let (moves, spare_layers, addresses) = Default::default();
    let mut search =
        Search { axes: Axis::both(size), sides, moves, spare_layers, addresses, watch };
    let blank = size.pos(position.blank());
    for bound in 1..slides(known) {
        watch.at_least.store(bound, Relaxed);
        for (axis, (line, place)) in
            [(blank.y, blank.x), (blank.x, blank.y)].into_iter().enumerate()
        {
            let readings = bounds::read(size, &position.tiles, axis);
            let start = Node { readings, line: line as u8, place: place as u8, parent: 0 };
            if search.descend(&[start], axis, bound as u8).is_some() {
                *known = search.moves.into_iter().rev().collect();
                return true;
            }
        }
        if watch.cancel.is_set() {
            return false;
        }
    }
    true
}

impl Search<'_> {
    /// The place in `layer` of a node that `left` slides solve, the first of them along `axis`.
    fn descend(&mut self, layer: &[Node], axis: usize, left: u8) -> Option<usize> {
        let length = self.axes[axis].size.width;
        // Both sides' bounds were 0, so the tiles are in order and the blank is in the last line.
        if left == 1
            && let Some(place) = layer.iter().position(|node| self.is_in_order(node, axis))
        {
            self.note(axis, layer[place].place, length as u8 - 1);
            return Some(place);
        }
        let mut next = self.spare_layers.pop().unwrap_or_default();
        for (offset, batch) in (0..).step_by(BATCH).zip(layer.chunks(BATCH)) {
            if left == 1 || self.watch.cancel.is_set() {
                break;
            }
            self.watch.visited.fetch_add(batch.len() as u64, Relaxed);
            self.expand(batch, axis, left - 1, &mut next);
            if let Some(place) = self.descend(&next, 1 - axis, left - 1) {
                let (Node { parent, line, .. }, batch) = (next[place], batch);
                self.note(axis, batch[usize::from(parent)].place, line);
                return Some(offset + usize::from(parent));
            }
        }
        self.spare_layers.push(next);
        None
    }

    fn is_in_order(&self, node: &Node, axis: usize) -> bool {
        self.sides.iter().zip(node.readings).all(|(&(bounds, swap), reading)| {
            bounds.slides[axis ^ swap][bounds.address(reading, node.line.into()) as usize] == 0
        })
    }

    /// Fills `next` with the positions one slide on that `left` more may solve.
    fn expand(&mut self, batch: &[Node], axis: usize, left: u8, next: &mut Vec<Node>) {
        let (turning, [(first, _), (second, swap)]) = (&self.axes[axis], self.sides);
        next.clear();
        self.addresses.clear();
        for (parent, node) in (0..).zip(batch) {
            for other in 0..turning.size.width - 1 {
                let place = other + usize::from(other >= node.place.into());
                let readings = node.readings.map(|it| turning.turn(it, node.line.into(), place));
                next.push(Node { readings, line: place as u8, place: node.line, parent });
                self.addresses
                    .push([first.address(readings[0], place), second.address(readings[1], place)]);
            }
        }
        let (first, second) = (&first.slides[1 - axis], &second.slides[(1 - axis) ^ swap]);
        for [a, b] in &mut self.addresses {
            *a = first[*a as usize].max(second[*b as usize]).into();
        }
        let mut kept = 0;
        for (index, &[after_the_next, _]) in self.addresses.iter().enumerate() {
            next[kept] = next[index];
            kept += usize::from(after_the_next < left.into());
        }
        next.truncate(kept);
    }

    /// Adds the slide that takes the blank from one place in its line to another.
    fn note(&mut self, axis: usize, from: u8, to: u8) {
        let dir = [[Dir::Left, Dir::Right], [Dir::Up, Dir::Down]][axis][usize::from(to > from)];
        self.moves.extend(std::iter::repeat_n(Move::of_blank(dir), from.abs_diff(to).into()));
    }
}
