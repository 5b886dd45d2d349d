//! Counts the layouts that pass through each part of a graph.
//!
//! Each node has a term for each number of mines so far. A pass forward counts the ways to reach
//! it, the pieces are multiplied together in pairs, and a pass back counts the ways to finish.

use std::ops::Range;

use super::graph::{Edge, Graph, Node};
use super::groups::UNTOUCHED;
use super::wide::{Count, Wide};

/// The ways to put so many mines in a group of up to eight.
const CHOOSE: [[f64; 9]; 9] = {
    let (mut choose, mut cell) = ([[0.0; 9]; 9], 0);
    while cell < 81 {
        let (size, mines) = (cell / 9, cell % 9);
        if mines == 0 {
            choose[size][0] = 1.0;
        } else if size > 0 {
            choose[size][mines] = choose[size - 1][mines - 1] + choose[size - 1][mines];
        }
        cell += 1;
    }
    choose
};

/// Where a node's terms are kept. The first is for `least` mines.
#[derive(Clone, Copy)]
struct Terms {
    least: usize,
    start: usize,
    len: usize,
}

impl Terms {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.len
    }
}

#[derive(Default)]
pub(super) struct Sums<N> {
    /// Those of the graph's nodes, then those of the products.
    terms: Vec<Terms>,
    /// The pieces, and after them the product of the first two, of the next two, and so on.
    factors: Vec<Terms>,
    reaching: Vec<N>,
    finishing: Vec<N>,
}

impl<N: Count> Sums<N> {
    /// The number of layouts of `mines` over the graph's tiles and `untouched` others.
    pub(super) fn total(&mut self, graph: &Graph, untouched: usize, mines: usize) -> Wide {
        self.walk_forward(graph);
        self.multiply_pieces(graph);
        self.finishing.clear();
        self.finishing.resize(self.reaching.len(), N::default());
        let (mut total, mut ways, mut chosen) = (N::default(), N::from(1.0), 0);
        for (term, rest) in self.rests(untouched, mines).rev() {
            for taken in chosen..rest {
                ways = ways * N::from((untouched - taken) as f64 / (taken + 1) as f64);
            }
            chosen = rest;
            self.finishing[term] = ways;
            total = total + self.reaching[term] * ways;
        }
        total.into()
    }

    /// After [`Sums::total`], the chance of a mine on a tile of each group.
    pub(super) fn odds(&mut self, graph: &Graph, untouched: usize, mines: usize, odds: &mut [f64]) {
        let mut split = Split::default();
        for (term, rest) in self.rests(untouched, mines) {
            split.add(self.reaching[term] * self.finishing[term], rest, untouched);
        }
        odds[UNTOUCHED] = split.chance();
        self.share_among_pieces();
        for step in graph.steps.iter().rev() {
            let (size, mut split) = (graph.groups.size(step.group), Split::default());
            for &edge in &graph.edges[step.edges.clone()] {
                let ((from, to), mut through) = (self.ends(edge), N::default());
                let ways = N::from(CHOOSE[size][edge.mines as usize]);
                for (from, to) in from.zip(to..) {
                    let finishing = self.finishing[to] * ways;
                    self.finishing[from] = self.finishing[from] + finishing;
                    through = through + self.reaching[from] * finishing;
                }
                split.add(through, edge.mines as usize, size);
            }
            odds[step.group] = split.chance();
        }
    }

    /// After [`Sums::odds`], whether some layout passes `node` with so many mines.
    pub(super) fn is_passed(&self, node: usize, mines: usize) -> bool {
        let Terms { least, start, len } = self.terms[node];
        let is_passed =
            |term: usize| !(self.reaching[term] * self.finishing[term]).into().is_zero();
        (least..least + len).contains(&mines) && is_passed(start + mines - least)
    }

    /// Each term of the whole product, with the mines that it leaves for the untouched tiles.
    fn rests(
        &self,
        untouched: usize,
        mines: usize,
    ) -> impl DoubleEndedIterator<Item = (usize, usize)> + use<N> {
        let whole = self.factors[self.factors.len() - 1];
        whole.range().filter_map(move |term| {
            let rest = mines.checked_sub(whole.least + term - whole.start)?;
            (rest <= untouched).then_some((term, rest))
        })
    }

    /// The terms that an edge leaves, and the one where the first of them arrives.
    fn ends(&self, edge: Edge) -> (Range<usize>, usize) {
        let (from, to) = (self.terms[edge.from as usize], self.terms[edge.to as usize]);
        (from.range(), to.start + from.least + edge.mines as usize - to.least)
    }

    fn walk_forward(&mut self, graph: &Graph) {
        let mut end = 0;
        self.terms.clear();
        self.terms.extend(graph.nodes.iter().map(|&Node { least, most }| {
            let len = (most - least) as usize + 1;
            end += len;
            Terms { least: least as usize, start: end - len, len }
        }));
        self.reaching.clear();
        self.reaching.resize(end, N::default());
        for piece in &graph.pieces {
            self.reaching[self.terms[piece.first].start] = N::from(1.0);
        }
        for step in &graph.steps {
            let choose = &CHOOSE[graph.groups.size(step.group)];
            for &edge in &graph.edges[step.edges.clone()] {
                let ((from, to), ways) = (self.ends(edge), N::from(choose[edge.mines as usize]));
                for (from, to) in from.zip(to..) {
                    self.reaching[to] = self.reaching[to] + self.reaching[from] * ways;
                }
            }
        }
    }

    fn multiply_pieces(&mut self, graph: &Graph) {
        self.factors.clear();
        self.factors.push(Terms { least: 0, start: self.reaching.len(), len: 1 });
        self.reaching.push(N::from(1.0));
        self.factors.extend(graph.pieces.iter().map(|piece| self.terms[piece.last]));
        for pair in 0..graph.pieces.len() {
            let (left, right) = (self.factors[2 * pair], self.factors[2 * pair + 1]);
            let (start, len) = (self.reaching.len(), left.len + right.len - 1);
            self.factors.push(Terms { least: left.least + right.least, start, len });
            self.reaching.resize(start + len, N::default());
            let (known, product) = self.reaching.split_at_mut(start);
            for (shift, &one) in known[left.range()].iter().enumerate() {
                for (sum, &other) in product[shift..].iter_mut().zip(&known[right.range()]) {
                    *sum = *sum + one * other;
                }
            }
        }
    }

    fn share_among_pieces(&mut self) {
        let products = self.factors.len() / 2;
        for pair in (0..products).rev() {
            let (left, right) = (self.factors[2 * pair], self.factors[2 * pair + 1]);
            let product = self.factors[products + 1 + pair];
            for (one, other) in [(left, right), (right, left)] {
                for (term, first) in one.range().zip(product.start..) {
                    let pairs = self.reaching[other.range()].iter().zip(&self.finishing[first..]);
                    self.finishing[term] = pairs.fold(N::default(), |sum, (&a, &b)| sum + a * b);
                }
            }
        }
    }
}

/// A group's mines and safe tiles, summed over all layouts.
#[derive(Default)]
struct Split<N> {
    mines: N,
    safe: N,
}

impl<N: Count> Split<N> {
    fn add(&mut self, layouts: N, mines: usize, tiles: usize) {
        self.mines = self.mines + layouts * N::from(mines as f64);
        self.safe = self.safe + layouts * N::from((tiles - mines) as f64);
    }

    /// Exactly 0 or 1 only when that is certain.
    fn chance(self) -> f64 {
        match (self.mines.into(), self.safe.into()) {
            (mines, _) if mines.is_zero() => 0.0,
            (_, safe) if safe.is_zero() => 1.0,
            (mines, safe) => mines.over(mines + safe).clamp(f64::MIN_POSITIVE, 1f64.next_down()),
        }
    }
}
