//! Iterative-deepening A* (Korf, 1985) for the fewest slides. Like [the search for the fewest
//! moves](crate::solver::ida_star), it descends with a batch of positions at a time. Its lower bound
//! is the higher of those from two [`Database`]s, one for each [`Scheme`].

use grid_core::{Dir, Size};

use super::classes::{Axis, ClassList, Scheme, Transposer};
use super::database::Database;
use super::ranking::Ranking;
use crate::rules::{Move, count_slides};
use crate::solver::position::Position;
use crate::solver::progress::Progress;

const BATCH: usize = 64;

/// Replaces the solution `best` with one that has the fewest slides, or proves that it is one
/// already. Returns false if the search is cancelled first.
pub(crate) fn make_optimal(start: &Position, best: &mut Vec<Move>, progress: &Progress) -> bool {
    let mut search = Search::new(start.size, progress);
    for bound in 1..count_slides(best) {
        progress.set_lower_bound(bound);
        for axis in Axis::BOTH {
            if search.descend(&[Node::new(start, axis)], axis, bound as u8).is_some() {
                *best = search.reversed_solution;
                best.reverse();
                return true;
            }
        }
        if progress.cancel.is_set() {
            return false;
        }
    }
    true
}

/// A position, read along the axis of the slide that comes next.
#[derive(Clone, Copy)]
struct Node {
    /// The classes of the tiles by each scheme.
    lists: [ClassList; 2],
    /// The line that the blank is in.
    line: u8,
    /// Where the blank is in that line.
    place: u8,
    /// The index of the node before this one, in its batch.
    parent: u16,
}

impl Node {
    fn new(position: &Position, axis: Axis) -> Self {
        let lists = Scheme::BOTH.map(|scheme| scheme.class_list(position, axis));
        let blank = axis.orient_pos(position.size.pos(position.blank_cell()));
        Self { lists, line: blank.y as u8, place: blank.x as u8, parent: 0 }
    }
}

/// The lower bounds for one scheme.
#[derive(Clone, Copy)]
struct Bounds {
    ranking: &'static Ranking,
    /// The table for each axis.
    tables: [&'static [u8]; 2],
}

impl Bounds {
    fn new(size: Size, scheme: Scheme) -> Self {
        // On a 4×4 the two schemes are mirror images, so one database serves for both.
        if size == Size::new(4, 4) && matches!(scheme, Scheme::Remainder) {
            let mut mirrored = Self::new(size, Scheme::Quotient);
            mirrored.tables.reverse();
            return mirrored;
        }
        let database = Database::for_size(size, scheme);
        Self { ranking: &database.ranking, tables: Axis::BOTH.map(|axis| database.table(axis)) }
    }
}

struct Search<'a> {
    /// There is one of these for each axis.
    transposers: [Transposer; 2],
    /// There is one of these for each scheme.
    bounds: [Bounds; 2],
    /// The solution that has been found, with its last move first.
    reversed_solution: Vec<Move>,
    /// Layers that are no longer in use, which are kept to save allocations.
    spare_layers: Vec<Vec<Node>>,
    /// For each node of the layer being made, its index in the table of each scheme.
    indices: Vec<[u32; 2]>,
    /// For each node of the layer being made, the higher of its two entries in those tables.
    entries: Vec<u8>,
    progress: &'a Progress,
}

impl<'a> Search<'a> {
    fn new(size: Size, progress: &'a Progress) -> Self {
        Self {
            transposers: Axis::BOTH.map(|axis| Transposer::new(size, axis)),
            bounds: Scheme::BOTH.map(|scheme| Bounds::new(size, scheme)),
            reversed_solution: Vec::new(),
            spare_layers: Vec::new(),
            indices: Vec::new(),
            entries: Vec::new(),
            progress,
        }
    }

    /// Looks for a node of `layer` that can be solved in `slides_left` slides, the first of them
    /// along `axis`. Returns its index.
    fn descend(&mut self, layer: &[Node], axis: Axis, slides_left: u8) -> Option<usize> {
        if slides_left == 1 {
            let index = layer.iter().position(|node| self.needs_only_one_slide(node, axis))?;
            let last_place = self.transposers[axis as usize].line_length as u8 - 1;
            self.record_slide(axis, layer[index].place, last_place);
            return Some(index);
        }
        let mut next_layer = self.spare_layers.pop().unwrap_or_default();
        for (batch_number, batch) in layer.chunks(BATCH).enumerate() {
            if self.progress.cancel.is_set() {
                break;
            }
            self.progress.add_visited(batch.len() as u64);
            self.expand(batch, axis, &mut next_layer);
            self.keep_within_bound(&mut next_layer, axis.other(), slides_left - 1);
            if let Some(index) = self.descend(&next_layer, axis.other(), slides_left - 1) {
                let child = next_layer[index];
                let parent = usize::from(child.parent);
                self.record_slide(axis, batch[parent].place, child.line);
                return Some(batch_number * BATCH + parent);
            }
        }
        self.spare_layers.push(next_layer);
        None
    }

    /// Returns true if the tiles are in order along `axis`, and the blank is in the last line.
    fn needs_only_one_slide(&self, node: &Node, axis: Axis) -> bool {
        self.bounds.iter().zip(node.lists).all(|(bounds, list)| {
            let index = bounds.ranking.index(list, node.line.into());
            bounds.tables[axis as usize][index as usize] == 0
        })
    }

    /// Fills `children` with the positions that are one slide along `axis` from those of `batch`,
    /// and `self.indices` with their indices in the tables.
    fn expand(&mut self, batch: &[Node], axis: Axis, children: &mut Vec<Node>) {
        let transposer = &self.transposers[axis as usize];
        let [first, second] = self.bounds.map(|bounds| bounds.ranking);
        children.clear();
        self.indices.clear();
        for (parent, node) in (0..).zip(batch) {
            for other_place in 0..transposer.line_length - 1 {
                // The blank may go to any place but its own, which this skips without a branch.
                let place = other_place + usize::from(other_place >= node.place.into());
                let lists =
                    node.lists.map(|list| transposer.transpose(list, node.line.into(), place));
                // The child is read along the other axis, so its line and its place are swapped.
                children.push(Node { lists, line: place as u8, place: node.line, parent });
                self.indices.push([first.index(lists[0], place), second.index(lists[1], place)]);
            }
        }
    }

    /// Drops the nodes from [`Search::expand`] that need more than `slides_left` slides, of which
    /// the first goes along `axis`.
    fn keep_within_bound(&mut self, nodes: &mut Vec<Node>, axis: Axis, slides_left: u8) {
        let [first, second] = self.bounds.map(|bounds| bounds.tables[axis as usize]);
        // These reads have a short loop of their own, so that their cache misses overlap.
        self.entries.clear();
        self.entries
            .extend(self.indices.iter().map(|&[a, b]| first[a as usize].max(second[b as usize])));
        // To avoid a branch, every node is copied, and the next overwrites an unwanted one.
        let mut kept = 0;
        for (index, &slides_after_next) in self.entries.iter().enumerate() {
            nodes[kept] = nodes[index];
            kept += usize::from(slides_after_next < slides_left);
        }
        nodes.truncate(kept);
    }

    /// Adds to the solution the slide that takes the blank from one place in its line to another.
    fn record_slide(&mut self, axis: Axis, from: u8, to: u8) {
        let dir = match axis {
            Axis::Rows if to > from => Dir::Right,
            Axis::Rows => Dir::Left,
            Axis::Columns if to > from => Dir::Down,
            Axis::Columns => Dir::Up,
        };
        let tiles_moved = usize::from(from.abs_diff(to));
        self.reversed_solution.extend(std::iter::repeat_n(Move::of_blank(dir), tiles_moved));
    }
}
