//! Exact counting of the layouts that fit some clues. It keeps its buffers between counts.

use super::graph::{Failure, Graph, Piece};
use super::groups::{Groups, UNTOUCHED};
use super::notes::{Clue, Id, Notes};
use super::sums::Sums;
use super::wide::{TILES_IN_A_FLOAT, Wide};

/// So many mines among so many unknown tiles, some of which the clues touch.
#[derive(Clone, Default)]
pub(super) struct Puzzle {
    pub(super) clues: Vec<Clue>,
    pub(super) tiles: usize,
    pub(super) mines: usize,
}

impl Puzzle {
    pub(super) fn of(notes: &Notes) -> Self {
        // Too many mines proved becomes a count that nothing can meet.
        let mines = usize::try_from(notes.mines).unwrap_or(notes.unknown + 1);
        Self { clues: notes.clues().collect(), tiles: notes.unknown, mines }
    }
}

/// A set of up to 128 tiles, such as the mines of a layout.
pub(super) type Mask = u128;

#[derive(Default)]
pub(super) struct Counter {
    graph: Graph,
    small: Sums<f64>,
    large: Sums<Wide>,
    odds: Vec<f64>,
    tiles: usize,
    mines: usize,
    /// All the work that it has done, for budgets.
    pub(super) work: usize,
}

impl Counter {
    /// Whether the clues can be met, whatever the number of mines.
    pub(super) fn check(&mut self, clues: &[Clue]) -> Result<(), Failure> {
        let built = self.graph.build(clues);
        self.work += self.graph.work + self.graph.pieces.len().pow(2);
        built
    }

    /// The number of layouts, which is zero if only the number of mines is at fault.
    pub(super) fn count(&mut self, puzzle: &Puzzle) -> Result<Wide, Failure> {
        self.check(&puzzle.clues)?;
        (self.tiles, self.mines) = (puzzle.tiles, puzzle.mines);
        Ok(match self.tiles <= TILES_IN_A_FLOAT {
            true => self.small.total(&self.graph, self.untouched(), self.mines),
            false => self.large.total(&self.graph, self.untouched(), self.mines),
        })
    }

    /// Takes `clue` out of the clues last counted, with all that are linked to it.
    pub(super) fn drop_piece(&self, clues: &mut Vec<Clue>, clue: usize) {
        let (mut linked, mut pending) = (vec![false; clues.len()], vec![clue]);
        while let Some(clue) = pending.pop() {
            if !std::mem::replace(&mut linked[clue], true) {
                let groups = clues[clue].tiles().iter().map(|&tile| self.groups().of(tile));
                pending.extend(groups.flat_map(|group| self.groups().clues(group)));
            }
        }
        let mut linked = linked.into_iter();
        clues.retain(|_| linked.next() == Some(false));
    }

    /// Works out the odds of the puzzle last counted. The methods below need it.
    pub(super) fn weigh(&mut self) {
        let untouched = self.untouched();
        self.odds.resize(self.graph.groups.len(), 0.0);
        match self.tiles <= TILES_IN_A_FLOAT {
            true => self.small.odds(&self.graph, untouched, self.mines, &mut self.odds),
            false => self.large.odds(&self.graph, untouched, self.mines, &mut self.odds),
        }
    }

    pub(super) fn groups(&self) -> &Groups {
        &self.graph.groups
    }

    fn untouched(&self) -> usize {
        self.tiles - self.graph.groups.touched.len()
    }

    /// The chance that an unknown tile is a mine.
    pub(super) fn risk(&self, tile: Id) -> f64 {
        self.odds[self.graph.groups.of(tile)]
    }

    /// Each risk there is, with how many tiles have it.
    pub(super) fn risks(&self) -> impl Iterator<Item = (f64, usize)> {
        let touched = self.graph.steps.iter().map(|step| step.group);
        let touched = touched.map(|group| (self.odds[group], self.graph.groups.size(group)));
        touched.chain([(self.odds[UNTOUCHED], self.untouched())]).filter(|&(_, tiles)| tiles > 0)
    }

    fn is_passed(&self, node: usize, mines: usize) -> bool {
        match self.tiles <= TILES_IN_A_FLOAT {
            true => self.small.is_passed(node, mines),
            false => self.large.is_passed(node, mines),
        }
    }

    /// The tiles of each piece that holds the same number of mines in every layout, and that number.
    pub(super) fn fixed_pieces(&self) -> Vec<(Vec<Id>, usize)> {
        let Graph { groups, pieces, steps, nodes, .. } = &self.graph;
        let mut tiles = vec![Vec::new(); groups.len()];
        groups.touched.iter().for_each(|&tile| tiles[groups.of(tile)].push(tile));
        let fixed = |piece: &Piece| {
            let counts = nodes[piece.last].least as usize..=nodes[piece.last].most as usize;
            let mut counts = counts.filter(|&mines| self.is_passed(piece.last, mines));
            let mines = counts.next().filter(|_| counts.next().is_none())?;
            let tiles = steps[piece.steps.clone()].iter().flat_map(|step| &tiles[step.group]);
            Some((tiles.copied().collect(), mines))
        };
        pieces.iter().filter_map(fixed).collect()
    }

    /// Every layout, as bits that stand for `tiles`, which are all the puzzle's tiles.
    pub(super) fn layouts(&self, tiles: &[Id]) -> Vec<Mask> {
        let mut members = vec![0; self.groups().len()];
        for (bit, &tile) in tiles.iter().enumerate() {
            members[self.groups().of(tile)] |= 1 << bit;
        }
        let parts: Vec<_> =
            self.graph.pieces.iter().map(|piece| self.fillings(piece, &members)).collect();
        let counts = |part: &[Mask]| part.iter().map(|mask| mask.count_ones() as usize).collect();
        let counts: Vec<Vec<usize>> = parts.iter().map(|part| counts(part)).collect();
        let mut layouts: Vec<Mask> = vec![0];
        for (done, part) in parts.iter().enumerate() {
            let later = || counts[done + 1..].iter().map(|counts| counts.iter().copied());
            let least: usize = later().filter_map(Iterator::min).sum();
            let most = later().filter_map(Iterator::max).sum::<usize>() + self.untouched();
            let fits = self.mines.saturating_sub(most)..=self.mines - least;
            let joined =
                layouts.iter().flat_map(|layout| part.iter().map(move |more| layout | more));
            layouts = joined.filter(|mask| fits.contains(&(mask.count_ones() as usize))).collect();
        }
        let mut whole = Vec::new();
        for layout in layouts {
            let rest = self.mines as u32 - layout.count_ones();
            each_choice(layout, members[UNTOUCHED], rest, &mut |mask| whole.push(mask));
        }
        whole
    }

    /// The ways to fill one piece that are part of some layout.
    fn fillings(&self, piece: &Piece, members: &[Mask]) -> Vec<Mask> {
        let mut paths: Vec<(u32, Mask)> = vec![(piece.first as u32, 0)];
        for step in &self.graph.steps[piece.steps.clone()] {
            let edges = &self.graph.edges[step.edges.clone()];
            for (node, mask) in std::mem::take(&mut paths) {
                let onward = &edges[edges.partition_point(|edge| edge.from < node)..];
                for edge in onward.iter().take_while(|edge| edge.from == node) {
                    if self.is_passed(edge.to as usize, (mask.count_ones() + edge.mines) as usize) {
                        let mut follow = |mask| paths.push((edge.to, mask));
                        each_choice(mask, members[step.group], edge.mines, &mut follow);
                    }
                }
            }
        }
        paths.into_iter().map(|(_, mask)| mask).collect()
    }
}

/// Visits `mask` with each choice of `count` more bits out of `among`.
fn each_choice(mask: Mask, mut among: Mask, count: u32, visit: &mut impl FnMut(Mask)) {
    if count == 0 {
        return visit(mask);
    }
    while among.count_ones() >= count {
        // Negating flips every bit above the lowest: 0b0110 & 0b1010 is 0b0010.
        let lowest = among & among.wrapping_neg();
        among ^= lowest;
        each_choice(mask | lowest, among, count - 1, visit);
    }
}
