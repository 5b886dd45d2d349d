//! Scores a guess by what may follow it: safe tiles, or else another guess and how risky.
//!
//! A position's worth is about 1 when safe tiles abound. The weights come from a regression of
//! the results of rival guesses, each played out on the same fields.

use super::counter::{Counter, Puzzle};
use super::groups::UNTOUCHED;
use super::notes::{Clue, Id, Notes};
use super::wide::Wide;

/// For a position with 0, 1 and 2 useful safe tiles: what it loses outright, and what share of
/// the next guess's risk.
const LOSSES: [(f64, f64); 3] = [(0.04, 0.85), (0.02, 0.42), (0.015, 0.05)];

/// The second safest tile's part in the next guess's risk. One good guess may come to nothing.
const SECOND_BEST: f64 = 0.33;

/// What a position gains for each unit of doubt that is cleared up.
const CLARITY: f64 = 0.02;
const MOST_CLEARED_UP: f64 = 4.0;

/// Few positions are worth more, so an outcome not yet seen is hoped to be worth this.
const CEILING: f64 = 1.03;

/// Outcomes rarer than this are judged without looking further.
const RARE: f64 = 0.015;

/// With more useful safe tiles than this, play is taken to flow on.
const FEW_SAFE_TILES: usize = 3;

/// How many next guesses are tried where play would stick, and how much riskier than the safest
/// they may be.
const NEXT_GUESSES: (usize, f64) = (5, 0.08);

/// What each neighbour that no clue touches adds to a next guess's risk, in choosing those to try.
const VAGUENESS: f64 = 0.012;

/// The part that trying the next guesses has in a position's worth, beside its first impression.
const TRUST_IN_SEARCH: f64 = 0.65;

pub(super) struct Lookahead<'a> {
    notes: &'a Notes,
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

/// The sum of the tiles' variances, in the puzzle last weighed.
pub(super) fn doubt(counter: &Counter) -> f64 {
    counter.risks().map(|(risk, tiles)| risk * (1.0 - risk) * tiles as f64).sum()
}

impl<'a> Lookahead<'a> {
    /// `before` is the number of layouts of `puzzle`, and its [`doubt`].
    pub(super) fn new(
        notes: &'a Notes,
        puzzle: Puzzle,
        before: (Wide, f64),
        counter: &'a mut Counter,
        work_limit: usize,
    ) -> Self {
        let (total, doubt) = before;
        Self { notes, puzzle, counter, total, doubt, opened: Vec::new(), work_limit }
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
        let (mut hope, mut unseen, mut numbers) = (chance * CEILING, chance, 0);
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
                hope -= share * CEILING;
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
        let (safe_tiles, next) = self.useful_safe_tiles();
        let (least, second) = self.lowest_risks();
        let (outright, part) = LOSSES.get(safe_tiles).copied().unwrap_or_default();
        let risk = least + SECOND_BEST * (second - least);
        let clarity = 1.0 + CLARITY * (self.doubt - doubt(self.counter)).min(MOST_CLEARED_UP);
        let impression = share * (1.0 - outright - part * risk) * clarity;
        if depth == 0 || share < RARE || least == 0.0 || safe_tiles > FEW_SAFE_TILES {
            return impression;
        } else if let Some(next) = next {
            return self.score(next, share, floor, depth - 1).map_or(floor, |score| score.worth);
        }
        let kept = impression * (1.0 - TRUST_IN_SEARCH);
        let mut best = ((floor - kept) / TRUST_IN_SEARCH).max(0.0);
        for (tile, risk) in self.next_guesses(least) {
            let score = self.score(tile, share * (1.0 - risk), best, depth - 1);
            best = score.map_or(best, |score| score.worth);
        }
        kept + best * TRUST_IN_SEARCH
    }

    fn undecided_around(&self, tile: Id) -> usize {
        let risks = self.notes.unknown_around(tile).map(|near| self.counter.risk(near));
        risks.filter(|&risk| risk > 0.0 && risk < 1.0).count()
    }

    /// How many safe tiles touch an undecided one, and the one that touches fewest.
    fn useful_safe_tiles(&self) -> (usize, Option<Id>) {
        let touched = self.counter.groups().touched.iter();
        let safe =
            touched.filter(|&&tile| self.counter.risk(tile) == 0.0 && !self.opened.contains(&tile));
        let useful = safe
            .map(|&tile| (self.undecided_around(tile), tile))
            .filter(|&(undecided, _)| undecided > 0);
        let mut count = 0;
        let best = useful.inspect(|_| count += 1).min();
        (count, best.map(|(_, tile)| tile))
    }

    /// The risks of the two safest undecided tiles, or zeros if there are none.
    fn lowest_risks(&self) -> (f64, f64) {
        let (mut least, mut second) = (1.0, 1.0);
        for (risk, tiles) in self.counter.risks().filter(|&(risk, _)| risk > 0.0) {
            if risk < least {
                (least, second) = (risk, if tiles > 1 { risk } else { least });
            } else if risk < second {
                second = risk;
            }
        }
        if least < 1.0 { (least, second) } else { (0.0, 0.0) }
    }

    fn next_guesses(&mut self, least: f64) -> Vec<(Id, f64)> {
        self.counter.work += self.notes.ids().len() / 4;
        let is_untouched = |&tile: &Id| self.counter.groups().of(tile) == UNTOUCHED;
        let mut guesses: Vec<_> = (self.notes.unknown_tiles())
            .map(|tile| (tile, self.counter.risk(tile)))
            .filter(|&(_, risk)| risk > 0.0 && risk < (least + NEXT_GUESSES.1).min(1.0))
            .map(|(tile, risk)| {
                let vague = self.notes.unknown_around(tile).filter(is_untouched).count();
                (((risk + VAGUENESS * vague as f64) * 1e9).round() as u64, tile, risk)
            })
            .collect();
        if guesses.len() > NEXT_GUESSES.0 {
            guesses.select_nth_unstable_by_key(NEXT_GUESSES.0, |&(rank, tile, _)| (rank, tile));
            guesses.truncate(NEXT_GUESSES.0);
        }
        guesses.sort_by_key(|&(rank, tile, _)| (rank, tile));
        guesses.into_iter().map(|(_, tile, risk)| (tile, risk)).collect()
    }
}
