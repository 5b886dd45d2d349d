//! Perfect play when few layouts are left: finds the tile that wins the most of them.
//!
//! This is an exhaustive search of the game tree, by *branch and bound* with a *transposition
//! table*. PSEQ-D256 (Tu and others, 2017) and David Hill's JSMinesweeper also end a game with such
//! a search. A position is the set of layouts that are still possible. Opening a tile loses the
//! layouts in which it is a mine, and splits the others by the number that it shows. The wins of
//! the tile are the sum of the wins of those parts, and a set of one layout is won. No part can win
//! more layouts than it has, which gives the bound.

use std::cmp::Reverse;
use std::ops::Range;

use grid_core::Dice;
use rustc_hash::FxHashMap;

use crate::solver::counting::{TileMask, has_bit};
use crate::solver::{Knowledge, TileId};

/// The most layouts that are searched. Their indices and counts must fit a `u16`.
pub(super) const MAX_LAYOUTS: usize = 20_000;

/// The budget of one search, in layouts looked at.
const MAX_WORK: usize = 20_000_000;

/// Each step of the search costs about as much as looking at this many more layouts.
const WORK_PER_STEP: usize = 16;

/// Columns are handled this many at a time, so that the compiler can use vector instructions.
const LANES: usize = 16;

/// What opening a tile reveals in one layout, as a single set bit: bit `n` for the number `n`, or
/// bit [`MINE_BIT`] for a mine.
type Reveal = u16;

const MINE_BIT: usize = 15;
const MINE: Reveal = 1 << MINE_BIT;

/// A set of layouts, whose indices are in a stretch of [`Search::stack`].
#[derive(Clone, Copy)]
struct LayoutSet {
    start: usize,
    len: usize,
}

impl LayoutSet {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.len
    }
}

/// A set of layouts that is split into parts, by the bit that some tile reveals.
struct Partition {
    sizes: [usize; MINE_BIT + 1],
    /// Where each part ends in [`Search::stack`].
    ends: [usize; MINE_BIT + 1],
}

/// What an earlier search found out about the wins of a set.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(u16),
    AtMost(u16),
}

#[derive(Clone, Copy)]
struct Guess {
    /// The number of layouts in which the tile is safe.
    survivors: u16,
    column: u16,
}

struct BestGuess {
    wins: usize,
    /// This is `None` if no guess wins more than one layout.
    column: Option<usize>,
}

struct OverBudget;

struct Search {
    /// A table with a row for each layout and a column for each tile. The rows are padded with
    /// mines to a multiple of [`LANES`].
    reveals: Vec<Reveal>,
    columns: usize,
    /// A random number for each layout. The hash of a set is the sum of its layouts' numbers.
    layout_hashes: Vec<u64>,
    wins_by_hash: FxHashMap<u64, Wins>,
    /// The sets that are being searched. Each level of the search pushes its own on top.
    stack: Vec<u16>,
    /// The guesses to try, which each level likewise pushes on top.
    guesses: Vec<Guess>,
    work_left: usize,
}

/// Returns the best of `tiles` to open when none is safe, or `None` if the budget runs out. The
/// bits of `layouts` stand for `tiles`.
pub(super) fn best_tile(
    knowledge: &Knowledge,
    tiles: &[TileId],
    layouts: &[TileMask],
) -> Option<TileId> {
    let mut search = Search::new(knowledge, tiles, layouts);
    let all = LayoutSet { start: 0, len: layouts.len() };
    let best = search.best_guess(all, 0).ok()?;
    if let Some(column) = best.column {
        return Some(tiles[column]);
    }
    // Exactly one layout can be won, whichever is aimed at. So aim at the first, by its safest tile.
    let &target = layouts.first()?;
    let count_losses = |bit| layouts.iter().filter(|&&layout| has_bit(layout, bit)).count();
    let safe_bits = (0..tiles.len()).filter(|&bit| !has_bit(target, bit));
    let safest = safe_bits.min_by_key(|&bit| count_losses(bit))?;
    Some(tiles[safest])
}

/// Returns the share of `layouts` that perfect play wins, or `None` if the budget runs out.
#[cfg(any(test, feature = "tuning"))]
pub(super) fn win_chance(
    knowledge: &Knowledge,
    tiles: &[TileId],
    layouts: &[TileMask],
) -> Option<f64> {
    let all = LayoutSet { start: 0, len: layouts.len() };
    let wins = Search::new(knowledge, tiles, layouts).wins(all, 0).ok()?;
    Some(wins as f64 / layouts.len() as f64)
}

/// Returns the neighbours of `tile` as a subset of `tiles`.
fn neighbour_mask(knowledge: &Knowledge, tiles: &[TileId], tile: TileId) -> TileMask {
    let mut mask = 0;
    for neighbour in knowledge.unknown_neighbours(tile) {
        if let Some(bit) = tiles.iter().position(|&other| other == neighbour) {
            mask |= 1 << bit;
        }
    }
    mask
}

impl Search {
    fn new(knowledge: &Knowledge, tiles: &[TileId], layouts: &[TileMask]) -> Self {
        let columns = tiles.len().next_multiple_of(LANES);
        let mut reveals = vec![MINE; columns * layouts.len()];
        for (column, &tile) in tiles.iter().enumerate() {
            let neighbours = neighbour_mask(knowledge, tiles, tile);
            for (row, &layout) in reveals.chunks_mut(columns).zip(layouts) {
                if !has_bit(layout, column) {
                    row[column] = 1 << (layout & neighbours).count_ones();
                }
            }
        }
        let mut dice = Dice::new(0);
        Self {
            reveals,
            columns,
            layout_hashes: layouts.iter().map(|_| dice.next_u64()).collect(),
            wins_by_hash: FxHashMap::default(),
            stack: (0..layouts.len() as u16).collect(),
            guesses: Vec::new(),
            work_left: MAX_WORK,
        }
    }

    fn spend(&mut self, work: usize) -> Result<(), OverBudget> {
        self.work_left = self.work_left.checked_sub(work).ok_or(OverBudget)?;
        Ok(())
    }

    /// Returns the most layouts of `set` that can be won, if that is above `threshold`. Otherwise it
    /// returns an upper bound that is at most `threshold`.
    fn wins(&mut self, set: LayoutSet, threshold: usize) -> Result<usize, OverBudget> {
        if set.len <= threshold.max(1) {
            return Ok(set.len);
        }
        let mut hash: u64 = 0;
        for &layout in &self.stack[set.range()] {
            hash = hash.wrapping_add(self.layout_hashes[usize::from(layout)]);
        }
        match self.wins_by_hash.get(&hash) {
            Some(&Wins::Exactly(wins)) => return Ok(wins.into()),
            Some(&Wins::AtMost(wins)) if usize::from(wins) <= threshold => return Ok(wins.into()),
            _ => {}
        }
        let wins = self.best_guess(set, threshold)?.wins;
        let entry =
            if wins > threshold { Wins::Exactly(wins as u16) } else { Wins::AtMost(wins as u16) };
        self.wins_by_hash.insert(hash, entry);
        Ok(wins)
    }

    /// Tries each guess in `set`. The wins of the result are as [`Search::wins`] describes.
    fn best_guess(&mut self, set: LayoutSet, threshold: usize) -> Result<BestGuess, OverBudget> {
        self.spend((set.len + WORK_PER_STEP) * self.columns / LANES)?;
        let first_guess = self.guesses.len();
        self.push_guesses(set);
        let mut best = BestGuess { wins: 1, column: None };
        for index in first_guess..self.guesses.len() {
            let guess = self.guesses[index];
            let survivors = usize::from(guess.survivors);
            let column = usize::from(guess.column);
            let to_beat = threshold.max(best.wins);
            let wins = if survivors <= to_beat {
                survivors
            } else {
                self.wins_after_opening(set, column, to_beat)?
            };
            if wins > best.wins {
                best = BestGuess { wins, column: Some(column) };
            }
        }
        self.guesses.truncate(first_guess);
        Ok(best)
    }

    /// Pushes the tiles that can show more than one number in `set`, safest first. If one of them
    /// is safe in every layout, opening it costs nothing, so it is pushed alone.
    fn push_guesses(&mut self, set: LayoutSet) {
        let first_guess = self.guesses.len();
        for first_column in (0..self.columns).step_by(LANES) {
            let mut possible_reveals: [Reveal; LANES] = [0; LANES];
            let mut mine_counts = [0; LANES];
            for &layout in &self.stack[set.range()] {
                let row_start = usize::from(layout) * self.columns;
                let reveals = &self.reveals[row_start + first_column..][..LANES];
                // A debug build does not inline a `for` over a range, and this loop is the hottest.
                let mut lane = 0;
                while lane < LANES {
                    possible_reveals[lane] |= reveals[lane];
                    // The shift gives 1 for a mine, and 0 for a number.
                    mine_counts[lane] += reveals[lane] >> MINE_BIT;
                    lane += 1;
                }
            }
            for lane in 0..LANES {
                if !has_several_bits(possible_reveals[lane] & !MINE) {
                    continue;
                }
                let guess = Guess {
                    survivors: set.len as u16 - mine_counts[lane],
                    column: (first_column + lane) as u16,
                };
                if mine_counts[lane] == 0 {
                    self.guesses.truncate(first_guess);
                    self.guesses.push(guess);
                    return;
                }
                self.guesses.push(guess);
            }
        }
        let guesses = &mut self.guesses[first_guess..];
        guesses.sort_unstable_by_key(|guess| (Reverse(guess.survivors), guess.column));
    }

    /// Returns what [`Search::wins`] does, when the tile in `column` is opened next.
    fn wins_after_opening(
        &mut self,
        set: LayoutSet,
        column: usize,
        threshold: usize,
    ) -> Result<usize, OverBudget> {
        self.spend(set.len + WORK_PER_STEP)?;
        let stack_len = self.stack.len();
        let partition = self.push_partition(set, column);
        // Every layout that survives counts as won until its part has been searched.
        let mut upper_bound = set.len - partition.sizes[MINE_BIT];
        for number in 0..9 {
            let len = partition.sizes[number];
            if len <= 1 {
                continue;
            }
            let part = LayoutSet { start: partition.ends[number] - len, len };
            let other_parts = upper_bound - len;
            upper_bound = other_parts + self.wins(part, threshold.saturating_sub(other_parts))?;
            if upper_bound <= threshold {
                break;
            }
        }
        self.stack.truncate(stack_len);
        Ok(upper_bound)
    }

    /// Pushes a copy of `set`, sorted by what the tile in `column` reveals. It is a counting sort.
    fn push_partition(&mut self, set: LayoutSet, column: usize) -> Partition {
        let revealed_bit = |layout: u16| {
            self.reveals[usize::from(layout) * self.columns + column].trailing_zeros() as usize
        };
        let mut parts = Partition { sizes: [0; MINE_BIT + 1], ends: [0; MINE_BIT + 1] };
        for &layout in &self.stack[set.range()] {
            parts.sizes[revealed_bit(layout)] += 1;
        }
        // Each part begins empty, and its end moves up as the layouts are copied into it.
        let mut start = self.stack.len();
        for bit in 0..parts.sizes.len() {
            parts.ends[bit] = start;
            start += parts.sizes[bit];
        }
        self.stack.resize(start, 0);
        for index in set.range() {
            let layout = self.stack[index];
            let end = &mut parts.ends[revealed_bit(layout)];
            self.stack[*end] = layout;
            *end += 1;
        }
        parts
    }
}

fn has_several_bits(bits: u16) -> bool {
    // The `&` clears the lowest set bit, which is faster than counting the bits.
    bits & bits.wrapping_sub(1) != 0
}
