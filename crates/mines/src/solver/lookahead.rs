//! Scores a guess by what it may show: safe tiles, or else another guess and how risky.

use super::counter::{Counter, Puzzle};
use super::notes::{Clue, Id, Notes};
use super::wide::Wide;

pub(super) struct Lookahead<'a> {
    pub(super) notes: &'a Notes,
    pub(super) puzzle: &'a mut Puzzle,
    pub(super) counter: &'a mut Counter,
    /// The layouts before the guess.
    pub(super) total: Wide,
    /// The tiles that are supposed open.
    pub(super) opened: Vec<Id>,
}

impl Lookahead<'_> {
    /// The worth of opening `tile`, which is safe with chance `safety`, on a scale where an
    /// endless run of safe tiles is 1. `None` if that is not above `floor`, or it can tell nothing.
    pub(super) fn score(&mut self, tile: Id, safety: f64, floor: f64, depth: usize) -> Option<f64> {
        let (score, numbers) = self.open(tile, safety, floor, depth)?;
        (numbers > 1).then_some(score)
    }

    fn open(&mut self, tile: Id, chance: f64, floor: f64, depth: usize) -> Option<(f64, usize)> {
        let given = self.puzzle.clues.len();
        let mut shown = Clue::new(tile, 0, self.notes.unknown_around(tile));
        let (mut hope, mut unseen, mut numbers) = (chance, chance, 0);
        self.opened.push(tile);
        while usize::from(shown.mines) <= shown.tiles().len()
            && hope > floor
            && unseen > 1e-4 * chance
        {
            self.puzzle.clues.extend([Clue::new(tile, 0, [tile]), shown]);
            if let Some(layouts) = self.counter.count(self.puzzle).ok().filter(|n| !n.is_zero()) {
                let share = layouts.over(self.total);
                hope += self.worth(share, floor - (hope - share), depth) - share;
                unseen -= share;
                numbers += 1;
            }
            self.puzzle.clues.truncate(given);
            shown.mines += 1;
        }
        self.opened.pop();
        (hope > floor).then_some((hope, numbers))
    }

    /// The worth of the position last counted, times its `share` of the layouts.
    fn worth(&mut self, share: f64, floor: f64, depth: usize) -> f64 {
        self.counter.weigh();
        let (mut safe, mut best, mut second) = (0, 1.0, 1.0);
        for (risk, tiles) in self.counter.risks() {
            if risk == 0.0 {
                safe += tiles;
            } else if risk < best {
                (best, second) = (risk, if tiles > 1 { risk } else { best });
            } else if risk < second {
                second = risk;
            }
        }
        let safe = safe - self.opened.len();
        if best == 1.0 {
            return share;
        }
        if depth > 0 && safe > 0 && safe <= 2 as usize && share > 0.02 {
            let touched = self.counter.groups().touched.iter().copied();
            let next = touched
                .filter(|t| self.counter.risk(*t) == 0.0 && !self.opened.contains(t))
                .max_by_key(|&t| self.notes.unknown_around(t).count());
            if let Some(next) = next {
                return self.open(next, share, floor, depth - 1).map_or(floor, |(score, _)| score);
            }
        }
        let stuck = 0.92 * (1.0 - 1.0 * (best + 0.2 * (second - best)));
        share
            * if safe == 0 {
                stuck
            } else {
                1.0 - 0.4 * 0.5f64.powi(safe as i32 - 1) * (1.0 - stuck)
            }
    }
}
