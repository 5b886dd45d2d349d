//! Scores a guess by what may follow it: safe tiles, or else another guess and how risky.

use super::counter::{Counter, Puzzle};
use super::evaluation::{self, Evaluation};
use super::groups::UNTOUCHED;
use super::notes::{Clue, Id, Notes};
use super::strategy::Strategy;
use super::wide::Wide;

/// Outcomes rarer than this are judged without looking further. That changes one's worth by a
/// few hundredths, and so the score by less than a thousandth.
const RARE: f64 = 0.015;

/// With more useful safe tiles than this, one more number changes too little to be looked at.
const FEW_SAFE_TILES: usize = 3;

/// A guess that is this much riskier than the safest is not worth a try. It is about what
/// clearing up the most doubt can earn.
pub(super) const RISKIER: f64 = 0.08;

pub(super) struct Lookahead<'a> {
    notes: &'a Notes,
    strategy: &'a Strategy,
    puzzle: Puzzle,
    pub(super) counter: &'a mut Counter,
    /// The layouts before the guess, and the doubt.
    total: Wide,
    doubt: f64,
    /// The tiles that are supposed open.
    opened: Vec<Id>,
    work_limit: usize,
}

/// A guess's worth, summed over the numbers that it can show.
#[derive(Clone, Copy)]
pub(super) struct Score {
    pub(super) worth: f64,
    pub(super) numbers: usize,
}

impl<'a> Lookahead<'a> {
    /// `before` is the number of layouts of `puzzle`, and its [`evaluation::doubt`].
    pub(super) fn new(
        notes: &'a Notes,
        strategy: &'a Strategy,
        puzzle: Puzzle,
        before: (Wide, f64),
        counter: &'a mut Counter,
        work_limit: usize,
    ) -> Self {
        let (total, doubt) = before;
        Self { notes, strategy, puzzle, counter, total, doubt, opened: Vec::new(), work_limit }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.counter.work > self.work_limit
    }

    /// Scores opening `tile`, which is reached and safe with this `chance`, by looking `depth`
    /// tiles further. `None` if its worth is not above `floor`, or the budget is spent.
    pub(super) fn score(
        &mut self,
        tile: Id,
        chance: f64,
        floor: f64,
        depth: usize,
    ) -> Option<Score> {
        let given = self.puzzle.clues.len();
        let mut shown = Clue::new(tile, 0, self.notes.unknown_around(tile));
        let (mut hope, mut unseen, mut numbers) = (chance * self.strategy.hope, chance, 0);
        self.opened.push(tile);
        while usize::from(shown.mines) <= shown.tiles().len()
            && unseen > chance * 1e-3
            && hope > floor
        {
            self.puzzle.clues.extend([Clue::new(tile, 0, [tile]), shown]);
            if self.is_spent() {
                hope = floor;
            } else if let Some(layouts) =
                self.counter.count(&self.puzzle).ok().filter(|n| !n.is_zero())
            {
                let share = layouts.over(self.total);
                hope -= share * self.strategy.hope;
                hope += self.worth(share, floor - hope, depth);
                (unseen, numbers) = (unseen - share, numbers + 1);
            }
            self.puzzle.clues.truncate(given);
            shown.mines += 1;
        }
        self.opened.pop();
        (hope > floor + 1e-9).then_some(Score { worth: hope, numbers })
    }

    /// The worth of the position last counted, times its `share` of the layouts. It need not be
    /// accurate if it is not above `floor`.
    fn worth(&mut self, share: f64, floor: f64, depth: usize) -> f64 {
        self.counter.weigh();
        let seen = Evaluation::of(self.notes, self.counter, &self.opened, self.doubt);
        let (Evaluation { safe_tiles, next, least, .. }, trust) = (seen, self.strategy.trust);
        let impression = share * evaluation::worth(&seen.traits(), &self.strategy.weights);
        if depth == 0 || share < RARE || least == 0.0 || safe_tiles > FEW_SAFE_TILES {
            return impression;
        } else if let Some(next) = next {
            return self.score(next, share, floor, depth - 1).map_or(floor, |score| score.worth);
        }
        let kept = impression * (1.0 - trust);
        let mut best = ((floor - kept) / trust).max(0.0);
        for (tile, risk) in self.next_guesses(least) {
            let score = self.score(tile, share * (1.0 - risk), best, depth - 1);
            best = score.map_or(best, |score| score.worth);
        }
        kept + best * trust
    }

    fn next_guesses(&mut self, least: f64) -> Vec<(Id, f64)> {
        let Strategy { next_guesses: most, vagueness, .. } = *self.strategy;
        // Looking at a tile costs about a quarter of what a term of a count does.
        self.counter.work += self.notes.ids().len() / 4;
        let is_untouched = |&tile: &Id| self.counter.groups().of(tile) == UNTOUCHED;
        let mut guesses: Vec<_> = (self.notes.unknown_tiles())
            .map(|tile| (tile, self.counter.risk(tile)))
            .filter(|&(_, risk)| risk > 0.0 && risk < (least + RISKIER).min(1.0))
            .map(|(tile, risk)| {
                let vague = self.notes.unknown_around(tile).filter(is_untouched).count();
                (((risk + vagueness * vague as f64) * 1e9).round() as u64, tile, risk)
            })
            .collect();
        if guesses.len() > most {
            guesses.select_nth_unstable_by_key(most, |&(rank, tile, _)| (rank, tile));
            guesses.truncate(most);
        }
        guesses.sort_by_key(|&(rank, tile, _)| (rank, tile));
        guesses.into_iter().map(|(_, tile, risk)| (tile, risk)).collect()
    }
}
