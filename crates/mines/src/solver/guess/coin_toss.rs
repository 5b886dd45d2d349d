//! Finds the places where a coin toss (a "50/50") may be hiding.
//!
//! Take two tiles side by side with one mine between them, or a 2×2 square with two mines on a
//! diagonal. If the mines change places with the safe tiles, only a few tiles nearby get a different
//! number. These are the *observers*. If every observer is a mine, no number can ever tell the two
//! layouts apart, so one of the two is lost whatever is played.

use crate::solver::clue::Clue;
use crate::solver::counting::{BigFloat, Constraints, Counter};
use crate::solver::{Knowledge, TileId, TileState};

/// A coin toss that needs more unknown observers than this to be mines is too rare to count.
const MAX_UNKNOWN_OBSERVERS: usize = 3;

/// A coin toss that the field may hold.
pub(super) struct CoinToss {
    /// Two or four tiles, of which half are mines.
    pub(super) tiles: Vec<TileId>,
    /// The observers that are unknown.
    pub(super) observers: Vec<TileId>,
    /// The chance that the field holds this coin toss.
    pub(super) chance: f64,
}

/// A pair or a square of tiles, with all of its observers.
struct Block<'a> {
    /// Each tile is beside the next one.
    tiles: &'a [TileId],
    observers: &'a [TileId],
}

/// Returns the possible coin tosses that touch an open number. `constraints` are those of
/// `knowledge`, and have `layouts` layouts. They are left as they were.
pub(super) fn find(
    knowledge: &Knowledge,
    constraints: &mut Constraints,
    layouts: BigFloat,
    counter: &mut Counter,
    work_limit: usize,
) -> Vec<CoinToss> {
    let mut found = Vec::new();
    for tile in knowledge.unknown_tiles() {
        visit_blocks_at(knowledge, tile, |block| {
            if counter.work > work_limit || !block.may_be_coin_toss(knowledge) {
                return;
            }
            let mut observers = block.observers.to_vec();
            observers.retain(|&observer| knowledge.state(observer) == TileState::Unknown);

            let clue_count = constraints.clues.len();
            suppose_coin_toss(block.tiles, &observers, &mut constraints.clues);
            let chance = counter.count(constraints).map_or(0.0, |count| count.fraction_of(layouts));
            constraints.clues.truncate(clue_count);
            if chance > 0.0 {
                found.push(CoinToss { tiles: block.tiles.to_vec(), observers, chance });
            }
        });
    }
    found
}

/// Adds clues which say that `tiles` are mines and safe by turns, and that `observers` are mines.
fn suppose_coin_toss(tiles: &[TileId], observers: &[TileId], clues: &mut Vec<Clue>) {
    for pair in tiles.windows(2) {
        clues.push(Clue::new(pair[0], 1, pair.iter().copied()));
    }
    for &observer in observers {
        clues.push(Clue::suppose_mine(observer));
    }
}

/// Visits the horizontal pair, the vertical pair and the square whose top left tile is `tile`.
/// Their observers are marked `o`:
///
/// ```text
/// o . . o     o o o     o . . o
/// o T T o     . T .     . T T .
/// o . . o     . T .     . T T .
///             o o o     o . . o
/// ```
fn visit_blocks_at(knowledge: &Knowledge, tile: TileId, mut visit: impl FnMut(Block)) {
    let [above_left, above, above_right, left, right, below_left, below, below_right] =
        knowledge.neighbours(tile);
    let row = knowledge.stride();
    visit(Block {
        tiles: &[tile, right],
        observers: &[above_left, left, below_left, above_right + 1, right + 1, below_right + 1],
    });
    visit(Block {
        tiles: &[tile, below],
        observers: &[
            above_left,
            above,
            above_right,
            below_left + row,
            below + row,
            below_right + row,
        ],
    });
    visit(Block {
        tiles: &[tile, right, below_right, below],
        observers: &[above_left, above_right + 1, below_left + row, below_right + row + 1],
    });
}

impl Block<'_> {
    /// Returns true if the block is unknown and touches an open number, and its observers are
    /// covered, with few of them unknown.
    fn may_be_coin_toss(&self, knowledge: &Knowledge) -> bool {
        let mut unknown_observers = 0;
        for &observer in self.observers {
            match knowledge.state(observer) {
                TileState::Open => return false,
                TileState::Unknown => unknown_observers += 1,
                TileState::Safe | TileState::Mine | TileState::Border => {}
            }
        }
        unknown_observers <= MAX_UNKNOWN_OBSERVERS
            && self.tiles.iter().all(|&tile| knowledge.state(tile) == TileState::Unknown)
            && self.tiles.iter().any(|&tile| knowledge.touches_open_tile(tile))
    }
}
