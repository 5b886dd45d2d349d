//! ZiNi: the clicks of a fixed greedy way to play. Players compare these figures between
//! programs, so the order of ties must stay as it is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use grid_core::{Grid, Pos};

use super::{Part, Terrain};
use crate::rules::Minefield;

pub(super) struct Greedy<'a> {
    pub(super) clicks: usize,
    pub(super) chords: Vec<Pos>,
    field: &'a Minefield,
    terrain: &'a Terrain,
    /// A human chords only on what is open.
    is_human: bool,
    /// Open, or for a mine flagged.
    is_done: Grid<bool>,
    /// Gains of 0 or more, of which the highest and then the first by columns leads. An entry is
    /// stale if the tile's gain has changed since.
    gains: BinaryHeap<(isize, Reverse<(usize, usize)>)>,
}

pub(super) fn play<'a>(field: &'a Minefield, terrain: &'a Terrain, is_human: bool) -> Greedy<'a> {
    let (size, gains) = (terrain.size(), BinaryHeap::new());
    let mut game = Greedy {
        clicks: 0,
        chords: Vec::new(),
        field,
        terrain,
        is_human,
        is_done: Grid::filled(size, false),
        gains,
    };
    let by_columns = || (0..size.width).flat_map(|x| (0..size.height).map(move |y| Pos::new(x, y)));
    by_columns()
        .filter(|&pos| is_human && field.number(pos) == Some(0))
        .for_each(|pos| game.click(pos));
    by_columns().for_each(|pos| game.weigh(pos));
    for pos in by_columns().filter(|&pos| matches!(terrain.parts[pos], Part::Blank(_) | Part::Lone))
    {
        while let Some((gain, Reverse((x, y)))) = game.gains.pop() {
            if game.gain(Pos::new(x, y)) == Some(gain) {
                game.chord(Pos::new(x, y));
            }
        }
        game.click(pos);
    }
    game
}

impl Greedy<'_> {
    /// The clicks that a chord here would save.
    fn gain(&self, pos: Pos) -> Option<isize> {
        if !self.terrain.is_number(pos) || (self.is_human && !self.is_done[pos]) {
            return None;
        }
        // Clicking a lone tile costs one and is worth one.
        let mut gain =
            -1 - isize::from(!self.is_done[pos] && self.terrain.parts[pos] == Part::Border);
        let mut openings = [usize::MAX; 8];
        for (place, near) in
            self.terrain.size().neighbours(pos).filter(|&near| !self.is_done[near]).enumerate()
        {
            match self.terrain.parts[near] {
                Part::Mine => gain -= 1,
                Part::Lone => gain += 1,
                Part::Blank(opening) if !openings.contains(&opening) => {
                    (openings[place], gain) = (opening, gain + 1)
                }
                Part::Blank(_) | Part::Border => {}
            }
        }
        Some(gain)
    }

    fn weigh(&mut self, pos: Pos) {
        if let Some(gain @ 0..) = self.gain(pos) {
            self.gains.push((gain, Reverse((pos.x, pos.y))));
        }
    }

    /// Opens a covered tile or flags a mine, at no cost.
    fn settle(&mut self, pos: Pos) {
        let mut changed = Vec::new();
        self.field.spread(pos, |near| {
            let is_new = !std::mem::replace(&mut self.is_done[near], true);
            changed.extend(is_new.then_some(near));
            is_new
        });
        for pos in changed {
            self.terrain.size().neighbours(pos).chain([pos]).for_each(|near| self.weigh(near));
        }
    }

    fn click(&mut self, pos: Pos) {
        self.clicks += usize::from(!self.is_done[pos]);
        self.settle(pos);
    }

    fn chord(&mut self, pos: Pos) {
        self.click(pos);
        for near in self.terrain.size().neighbours(pos) {
            if self.field.is_mine(near) { self.click(near) } else { self.settle(near) }
        }
        self.clicks += 1;
        self.chords.push(pos);
    }
}
