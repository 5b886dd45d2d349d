//! Asks the solver for odds, tips and the review, off the keys' path, and keeps its answers.

use grid_core::{Pos, Table};

use super::Sweeper;
use crate::autoplay::first_tile;
use crate::deal::Promise;
use crate::review::Review;
use crate::rules::Tile;
use crate::solver::{Notes, Odds, Reason, Solver, Tip};

pub(crate) enum Answer {
    Advice(Option<Odds>, Option<Tip>),
    Review(Box<Review>),
}

#[derive(Default)]
pub(super) struct Coach {
    pub(super) shows_odds: bool,
    /// Kept while newer ones are worked out, so that the field does not flicker.
    pub(super) odds: Option<Odds>,
    pub(super) tip: Option<Tip>,
    pub(super) review: Option<Box<Review>>,
    /// The presses of `t` that wait for an answer.
    pub(super) asked: usize,
    pub(super) is_thinking: bool,
}

impl Coach {
    /// Forgets what was said of the last position.
    pub(super) fn position_changed(&mut self) {
        (self.tip, self.review, self.is_thinking) = (None, None, false);
    }

    /// Starts on whatever is wanted for the position on the table.
    pub(super) fn think(&mut self, selected: Pos, promise: Promise, table: &mut Table<Sweeper>) {
        let game = table.state();
        if table.journal().is_over() {
            let journal = table.journal().clone();
            (self.asked, self.odds) = (0, None);
            return table.think(move |cancel| Answer::Review(Review::of(&journal, cancel).into()));
        }
        let wants_tip = self.asked > 0;
        if !wants_tip && !self.shows_odds {
            return;
        }
        let position = game.position();
        let flags: Vec<_> =
            game.size().positions().filter(|&pos| game.tile(pos) == Tile::Flagged).collect();
        let first = game.field().is_none().then(|| first_tile(game.size(), promise));
        self.is_thinking = true;
        table.aid();
        table.think(move |cancel| {
            let mut solver = Solver::default();
            let mut odds = solver.odds(&mut Notes::new(&position)).ok();
            let tip = match (first, &mut odds) {
                (Some(pos), Some(odds)) => {
                    odds.risks.cells_mut().fill(Some(0.0));
                    Some(Tip { pos, is_mine: false, reason: Reason::FirstTile, proof: Vec::new() })
                }
                (_, Some(odds)) if wants_tip && !cancel.is_set() => {
                    solver.tip(&position, odds, &flags, selected)
                }
                _ => None,
            };
            Answer::Advice(odds, tip.filter(|_| wants_tip))
        });
    }

    /// The tile to light after a loss.
    pub(super) fn missed_tile(&self) -> Option<Pos> {
        self.review.as_ref()?.fatal_guess()?.safe_tile()
    }
}
