//! Counts the layouts that pass through each part of a [`Graph`].
//!
//! This is the *forward-backward algorithm*. Each node has a polynomial, with a *term* for each
//! number of mines that a path can have placed so far.
//!
//! 1. The forward pass counts, for each term, the ways to reach it from the start of its component.
//! 2. The components' final polynomials are multiplied together, two at a time.
//! 3. Each term of the whole product leaves some mines for the untouched tiles, and a binomial
//!    coefficient counts the ways to place those. That gives the number of layouts.
//! 4. The backward pass retraces these steps. It counts, for each term, the ways to finish a layout
//!    from there. A term's forward count times its backward count is the layouts that pass it.

use std::ops::{Add, Mul, Range};

use super::big_float::BigFloat;
use super::graph::{Edge, Graph};
use super::groups::UNTOUCHED;

/// A type that layouts can be counted in. Its default is zero.
pub(super) trait Count:
    Copy + Default + From<f64> + Into<BigFloat> + Add<Output = Self> + Mul<Output = Self>
{
}

impl Count for f64 {}
impl Count for BigFloat {}

/// `BINOMIAL[tiles][mines]` is the number of ways to put `mines` on up to eight `tiles`. It is
/// Pascal's triangle.
const BINOMIAL: [[f64; 9]; 9] = {
    let mut table = [[0.0; 9]; 9];
    let mut tiles = 0;
    while tiles < 9 {
        table[tiles][0] = 1.0;
        let mut mines = 1;
        while mines <= tiles {
            table[tiles][mines] = table[tiles - 1][mines - 1] + table[tiles - 1][mines];
            mines += 1;
        }
        tiles += 1;
    }
    table
};

/// Where a polynomial's terms are in the arrays of counts.
#[derive(Clone, Copy)]
struct Polynomial {
    /// The number of mines that the first term stands for. Each later term stands for one more.
    min_mines: usize,
    start: usize,
    len: usize,
}

impl Polynomial {
    fn terms(self) -> Range<usize> {
        self.start..self.start + self.len
    }

    /// Returns the index of the term for `mines`.
    fn term_for(self, mines: usize) -> usize {
        self.start + mines - self.min_mines
    }

    /// Returns the number of mines that `term` stands for.
    fn mines_at(self, term: usize) -> usize {
        self.min_mines + term - self.start
    }
}

#[derive(Default)]
pub(super) struct ForwardBackward<N> {
    /// The polynomial of each node of the graph.
    nodes: Vec<Polynomial>,
    /// The constant 1 and each component's polynomial. After those come the product of the first
    /// two entries, the product of the next two, and so on. The last is the product of them all.
    factors: Vec<Polynomial>,
    /// The number of ways to reach each term.
    forward: Vec<N>,
    /// The number of ways to finish a layout from each term.
    backward: Vec<N>,
}

impl<N: Count> ForwardBackward<N> {
    /// Returns the number of layouts of `mines` mines on the graph's tiles and `untouched` others.
    pub(super) fn count_layouts(
        &mut self,
        graph: &Graph,
        untouched: usize,
        mines: usize,
    ) -> BigFloat {
        self.allocate_terms(graph);
        self.pass_forward(graph);
        self.multiply_components(graph);
        self.backward.clear();
        self.backward.resize(self.forward.len(), N::default());

        let product = self.whole_product();
        let mut layouts = N::default();
        // `ways` is the binomial coefficient "`untouched` choose `placed`". The terms are visited
        // from the most mines to the fewest, so that each coefficient builds on the one before.
        let mut ways = N::from(1.0);
        let mut placed = 0;
        for term in product.terms().rev() {
            let Some(rest) = mines.checked_sub(product.mines_at(term)) else { continue };
            if rest > untouched {
                break;
            }
            while placed < rest {
                ways = ways * N::from((untouched - placed) as f64 / (placed + 1) as f64);
                placed += 1;
            }
            self.backward[term] = ways;
            layouts = layouts + self.forward[term] * ways;
        }
        layouts.into()
    }

    /// Writes each group's risk into `risks`. Call [`Self::count_layouts`] first, with the same
    /// arguments.
    pub(super) fn compute_risks(
        &mut self,
        graph: &Graph,
        untouched: usize,
        mines: usize,
        risks: &mut [f64],
    ) {
        risks[UNTOUCHED] = self.untouched_risk(untouched, mines);
        self.pass_backward_through_products();
        for layer in graph.layers.iter().rev() {
            let size = graph.groups.size(layer.group);
            let mut totals = TileTotals::default();
            for &edge in &graph.edges[layer.edges.clone()] {
                let ways = N::from(BINOMIAL[size][edge.mines as usize]);
                let mut layouts = N::default();
                for (from, to) in self.terms_joined_by(edge) {
                    let ways_to_finish = self.backward[to] * ways;
                    self.backward[from] = self.backward[from] + ways_to_finish;
                    layouts = layouts + self.forward[from] * ways_to_finish;
                }
                totals.add(layouts, edge.mines as usize, size);
            }
            risks[layer.group] = totals.risk();
        }
    }

    /// Returns true if some layout reaches `node` with `mines` mines placed in its component. Call
    /// [`Self::compute_risks`] first.
    pub(super) fn has_layout_at(&self, node: usize, mines: usize) -> bool {
        let polynomial = self.nodes[node];
        if mines < polynomial.min_mines || mines >= polynomial.min_mines + polynomial.len {
            return false;
        }
        let term = polynomial.term_for(mines);
        let layouts: BigFloat = (self.forward[term] * self.backward[term]).into();
        !layouts.is_zero()
    }

    fn whole_product(&self) -> Polynomial {
        self.factors[self.factors.len() - 1]
    }

    /// Returns each term of the node that `edge` leaves, paired with the term that it leads to.
    fn terms_joined_by(&self, edge: Edge) -> impl Iterator<Item = (usize, usize)> + use<N> {
        let from = self.nodes[edge.from as usize];
        let to = self.nodes[edge.to as usize];
        let first_target = to.term_for(from.min_mines + edge.mines as usize);
        from.terms().zip(first_target..)
    }

    /// Gives each node its terms, all with a forward count of zero.
    fn allocate_terms(&mut self, graph: &Graph) {
        self.nodes.clear();
        let mut end = 0;
        self.nodes.extend(graph.nodes.iter().map(|node| {
            let start = end;
            let len = (node.max_mines - node.min_mines) as usize + 1;
            end += len;
            Polynomial { min_mines: node.min_mines as usize, start, len }
        }));
        self.forward.clear();
        self.forward.resize(end, N::default());
    }

    fn pass_forward(&mut self, graph: &Graph) {
        for component in &graph.components {
            self.forward[self.nodes[component.first_node].start] = N::from(1.0);
        }
        for layer in &graph.layers {
            let ways_by_mines = &BINOMIAL[graph.groups.size(layer.group)];
            for &edge in &graph.edges[layer.edges.clone()] {
                let ways = N::from(ways_by_mines[edge.mines as usize]);
                for (from, to) in self.terms_joined_by(edge) {
                    self.forward[to] = self.forward[to] + self.forward[from] * ways;
                }
            }
        }
    }

    /// Fills in `factors`, and the forward counts of the products.
    fn multiply_components(&mut self, graph: &Graph) {
        self.factors.clear();
        self.factors.push(Polynomial { min_mines: 0, start: self.forward.len(), len: 1 });
        self.forward.push(N::from(1.0));
        for component in &graph.components {
            self.factors.push(self.nodes[component.last_node]);
        }
        for pair in 0..graph.components.len() {
            let left = self.factors[2 * pair];
            let right = self.factors[2 * pair + 1];
            let product = Polynomial {
                min_mines: left.min_mines + right.min_mines,
                start: self.forward.len(),
                len: left.len + right.len - 1,
            };
            self.factors.push(product);
            self.forward.resize(product.start + product.len, N::default());
            let (earlier, sums) = self.forward.split_at_mut(product.start);
            for (offset, &left_count) in earlier[left.terms()].iter().enumerate() {
                for (sum, &right_count) in sums[offset..].iter_mut().zip(&earlier[right.terms()]) {
                    *sum = *sum + left_count * right_count;
                }
            }
        }
    }

    /// Carries the backward counts from the whole product down to each component's last node.
    fn pass_backward_through_products(&mut self) {
        let components = self.factors.len() / 2;
        let first_product = 1 + components;
        for pair in (0..components).rev() {
            let left = self.factors[2 * pair];
            let right = self.factors[2 * pair + 1];
            let product = self.factors[first_product + pair];
            self.pass_backward_to_factor(left, right, product);
            self.pass_backward_to_factor(right, left, product);
        }
    }

    /// Sets the backward counts of `factor`, where `factor` × `other` = `product`. To finish from a
    /// term of `factor`, a layout takes any term of `other`, and finishes from the product's term.
    fn pass_backward_to_factor(
        &mut self,
        factor: Polynomial,
        other: Polynomial,
        product: Polynomial,
    ) {
        for offset in 0..factor.len {
            let ways_to_reach = &self.forward[other.terms()];
            let ways_to_finish = &self.backward[product.start + offset..];
            let mut sum = N::default();
            for (&reach, &finish) in ways_to_reach.iter().zip(ways_to_finish) {
                sum = sum + reach * finish;
            }
            self.backward[factor.start + offset] = sum;
        }
    }

    /// Returns the risk of the `untouched` tiles, which hold the mines that the components do not.
    fn untouched_risk(&self, untouched: usize, mines: usize) -> f64 {
        let product = self.whole_product();
        let mut totals = TileTotals::default();
        for term in product.terms() {
            if let Some(rest) = mines.checked_sub(product.mines_at(term))
                && rest <= untouched
            {
                totals.add(self.forward[term] * self.backward[term], rest, untouched);
            }
        }
        totals.risk()
    }
}

/// The mines and the safe tiles of one group, each summed over all layouts.
#[derive(Default)]
struct TileTotals<N> {
    mines: N,
    safe: N,
}

impl<N: Count> TileTotals<N> {
    /// Adds `layouts` layouts, in each of which `mines` of the group's `tiles` are mines.
    fn add(&mut self, layouts: N, mines: usize, tiles: usize) {
        self.mines = self.mines + layouts * N::from(mines as f64);
        self.safe = self.safe + layouts * N::from((tiles - mines) as f64);
    }

    /// Returns the share of mines. Rounding never makes it 0 or 1, which stand for proofs.
    fn risk(self) -> f64 {
        let mines: BigFloat = self.mines.into();
        let safe: BigFloat = self.safe.into();
        if mines.is_zero() {
            0.0
        } else if safe.is_zero() {
            1.0
        } else {
            mines.fraction_of(mines + safe).clamp(f64::MIN_POSITIVE, 1.0_f64.next_down())
        }
    }
}
