//! Repairs a field that needs a guess, by moving mines wherever play gets stuck.
//!
//! The method is that of Simon Tatham's Mines. Where play is stuck, the unknown tiles around one
//! number are made all mines or all safe, so that the number decides them. The mines are taken from,
//! or moved to, tiles that no open number touches. Then play goes on. This works at any density, but
//! the fields are not uniform: their mines tend to clump.

use grid_core::Dice;

use super::generator::Generator;
use crate::solver::{Knowledge, TileId, TileState};

/// How many random tiles are tried as the other end of a mine's move.
const MAX_TRIES: usize = 40;

impl Generator {
    /// Plays a game that is stuck through to its end, and moves mines wherever that is needed.
    pub(super) fn repair(&mut self, mut knowledge: Knowledge) {
        // Tiles stay in this list after they become known, until `pick_random` meets them.
        let mut unknown: Vec<TileId> = knowledge.unknown_tiles().collect();
        let mut wall_mines = Vec::new();
        while !self.cancel.is_set() && !self.play_until_stuck(&mut knowledge, self.deductions) {
            let is_clue = |tile| knowledge.clue(tile).is_some();
            if let Some(number) = pick_random(&mut self.opened, &mut self.dice, is_clue) {
                self.make_number_decisive(number, &mut knowledge, &mut unknown);
            } else if let Some(mine) = self.peek_behind_wall(&mut knowledge, &mut unknown) {
                wall_mines.push(mine);
            }
        }
        for mine in wall_mines {
            self.is_mine[mine] = false;
        }
        self.restore_mine_count();
    }

    /// Makes the unknown neighbours of `number` all mines or all safe, whichever changes fewer of
    /// them. A tie is broken at random.
    fn make_number_decisive(
        &mut self,
        number: TileId,
        knowledge: &mut Knowledge,
        unknown: &mut Vec<TileId>,
    ) {
        let neighbours: Vec<TileId> = knowledge.unknown_neighbours(number).collect();
        let mines = neighbours.iter().filter(|&&tile| self.is_mine[tile]).count();
        let tie_break = self.dice.below(2);
        let should_be_mines = 2 * mines + tie_break > neighbours.len();
        for &tile in &neighbours {
            if self.is_mine[tile] == should_be_mines {
                continue;
            }
            self.toggle_mine(tile, knowledge);
            // Make the opposite change out of sight, so that the number of mines stays the same.
            for _ in 0..MAX_TRIES {
                let Some(other) = self.pick_unknown_tile(knowledge, unknown) else { break };
                if self.is_mine[other] == should_be_mines
                    && !neighbours.contains(&other)
                    && !knowledge.touches_open_tile(other)
                {
                    self.toggle_mine(other, knowledge);
                    break;
                }
            }
        }
    }

    fn toggle_mine(&mut self, tile: TileId, knowledge: &mut Knowledge) {
        self.is_mine[tile] = !self.is_mine[tile];
        let change = if self.is_mine[tile] { 1 } else { -1 };
        knowledge.adjust_mines(tile, change);
    }

    /// Lets play go on when known mines wall in all the unknown tiles. It picks an unknown tile, and
    /// if that is beside the wall, reveals it and returns the mine that must go to open the way.
    fn peek_behind_wall(
        &mut self,
        knowledge: &mut Knowledge,
        unknown: &mut Vec<TileId>,
    ) -> Option<TileId> {
        let tile = self.pick_unknown_tile(knowledge, unknown)?;
        let mut neighbours = knowledge.neighbours(tile).into_iter();
        let wall = neighbours.find(|&neighbour| knowledge.state(neighbour) == TileState::Mine)?;
        knowledge.mark(tile, self.is_mine[tile]);
        Some(wall)
    }

    fn pick_unknown_tile(
        &mut self,
        knowledge: &Knowledge,
        unknown: &mut Vec<TileId>,
    ) -> Option<TileId> {
        pick_random(unknown, &mut self.dice, |tile| knowledge.state(tile) == TileState::Unknown)
    }

    /// Adds or removes mines at random until their number is right again. That makes up for the
    /// walls that were opened, and for the changes that found no opposite change.
    fn restore_mine_count(&mut self) {
        let actual = self.is_mine.iter().filter(|&&is_mine| is_mine).count();
        let has_too_many = actual > self.mines;
        let mut choices = self.allowed.clone();
        for _ in 0..actual.abs_diff(self.mines) {
            let can_change = |tile: TileId| self.is_mine[tile] == has_too_many;
            if let Some(tile) = pick_random(&mut choices, &mut self.dice, can_change) {
                self.is_mine[tile] = !self.is_mine[tile];
            }
        }
    }
}

/// Returns a random one of the `tiles` that qualify. It removes those that it finds do not.
fn pick_random(
    tiles: &mut Vec<TileId>,
    dice: &mut Dice,
    qualifies: impl Fn(TileId) -> bool,
) -> Option<TileId> {
    while !tiles.is_empty() {
        let index = dice.below(tiles.len());
        if qualifies(tiles[index]) {
            return Some(tiles[index]);
        }
        tiles.swap_remove(index);
    }
    None
}
