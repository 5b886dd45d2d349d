//! ZiNi, also called greedy ZiNi: an estimate of the clicks that a board takes with flags and chords.
//!
//! A greedy player who knows the mines clears the board. The *gain* of a number is the 3BV that a
//! chord on it would clear, less the clicks that it would take. While some gain is 0 or more, the
//! player chords where it is highest. Otherwise the player opens the first covered tile that is empty
//! or lone. The definition is under "Of a board" in `docs/mines-figures.md`.
//!
//! Players compare these figures between programs, so the order of ties must stay as it is. It is
//! by columns: down the leftmost, and then down the next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::{Grid, Pos, Size};

use super::tile_kinds::{TileKind, TileKinds};
use crate::rules::Minefield;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ZiniVariant {
    Standard,
    /// Human ZiNi, whose player clicks every opening first, and chords only on open tiles.
    Human,
}

/// How the greedy player cleared a board.
#[derive(Default)]
pub(super) struct ZiniGame {
    /// The number of opens, flags and chords, which is the ZiNi.
    pub(super) clicks: usize,
    /// The numbers that were chorded on, in order.
    pub(super) chords: Vec<Pos>,
}

pub(super) fn play(field: &Minefield, kinds: &TileKinds, variant: ZiniVariant) -> ZiniGame {
    let size = kinds.size();
    let mut player = GreedyPlayer {
        field,
        kinds,
        variant,
        is_done: Grid::filled(size, false),
        queue: BinaryHeap::new(),
        game: ZiniGame::default(),
    };
    if variant == ZiniVariant::Human {
        for pos in by_columns(size) {
            if field.number(pos) == Some(0) {
                player.click(pos);
            }
        }
    }
    for pos in by_columns(size) {
        player.queue_chord(pos);
    }
    for pos in by_columns(size) {
        if kinds.clears_3bv(pos) {
            player.play_queued_chords();
            player.click(pos);
        }
    }
    player.game
}

fn by_columns(size: Size) -> impl Iterator<Item = Pos> {
    (0..size.width).flat_map(move |x| (0..size.height).map(move |y| Pos::new(x, y)))
}

/// A chord that could be played. The greatest has the highest gain, and is the first by columns.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct QueuedChord {
    gain: isize,
    x: Reverse<usize>,
    y: Reverse<usize>,
}

struct GreedyPlayer<'a> {
    field: &'a Minefield,
    kinds: &'a TileKinds,
    variant: ZiniVariant,
    /// True for a safe tile that is open, and for a mine that is flagged.
    is_done: Grid<bool>,
    /// The chords with a gain of 0 or more. When a gain changes, the chord is queued again, and
    /// its old entry is skipped when it comes up.
    queue: BinaryHeap<QueuedChord>,
    game: ZiniGame,
}

impl GreedyPlayer<'_> {
    /// Returns the clicks that a chord at `pos` would save, or `None` if it is not allowed.
    fn gain(&self, pos: Pos) -> Option<isize> {
        if !self.kinds.is_number(pos) {
            return None;
        }
        let is_covered = !self.is_done[pos];
        if is_covered && self.variant == ZiniVariant::Human {
            return None;
        }
        // The chord itself is one click.
        let mut gain = -1;
        // A covered number takes a click to open. On a lone tile that click clears a unit as well.
        if is_covered && self.kinds.at(pos) == TileKind::Border {
            gain -= 1;
        }
        // Each neighbour has a slot, so that an opening which several of them share counts once.
        let mut openings_seen = [usize::MAX; 8];
        for (slot, neighbour) in self.kinds.size().neighbours(pos).enumerate() {
            if self.is_done[neighbour] {
                continue;
            }
            match self.kinds.at(neighbour) {
                TileKind::Mine => gain -= 1,
                TileKind::Lone => gain += 1,
                TileKind::Empty { opening } => {
                    if !openings_seen.contains(&opening) {
                        openings_seen[slot] = opening;
                        gain += 1;
                    }
                }
                TileKind::Border => {}
            }
        }
        Some(gain)
    }

    /// Queues a chord at `pos`, unless it is not allowed or would lose clicks.
    fn queue_chord(&mut self, pos: Pos) {
        if let Some(gain) = self.gain(pos)
            && gain >= 0
        {
            self.queue.push(QueuedChord { gain, x: Reverse(pos.x), y: Reverse(pos.y) });
        }
    }

    /// Plays the best chord, again and again, until every chord would lose clicks.
    fn play_queued_chords(&mut self) {
        while let Some(QueuedChord { gain, x: Reverse(x), y: Reverse(y) }) = self.queue.pop() {
            let pos = Pos::new(x, y);
            let is_up_to_date = self.gain(pos) == Some(gain);
            if is_up_to_date {
                self.chord(pos);
            }
        }
    }

    /// Opens the number at `pos`, flags its mines and chords on it.
    fn chord(&mut self, pos: Pos) {
        self.click(pos);
        for neighbour in self.kinds.size().neighbours(pos) {
            if self.field.is_mine(neighbour) {
                self.click(neighbour);
            } else {
                self.mark_done(neighbour);
            }
        }
        self.game.clicks += 1;
        self.game.chords.push(pos);
    }

    /// Spends a click to open a safe tile or to flag a mine, unless that has been done.
    fn click(&mut self, pos: Pos) {
        if !self.is_done[pos] {
            self.game.clicks += 1;
            self.mark_done(pos);
        }
    }

    /// Marks a tile as done, with all of its opening if it is empty, and queues the chords whose
    /// gains that changes. It counts no click.
    fn mark_done(&mut self, start: Pos) {
        let mut changed = Vec::new();
        self.field.flood_fill(start, |pos| {
            if self.is_done[pos] {
                return false;
            }
            self.is_done[pos] = true;
            changed.push(pos);
            true
        });
        for pos in changed {
            for neighbour in self.kinds.size().neighbours(pos) {
                self.queue_chord(neighbour);
            }
            self.queue_chord(pos);
        }
    }
}
