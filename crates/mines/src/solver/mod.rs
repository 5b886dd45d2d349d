//! Everything that reasons about mines. It is given open numbers, and never a field.

mod counter;
mod cut_off;
mod endgame;
mod estimate;
mod evaluation;
mod graph;
mod groups;
mod guess;
mod lookahead;
mod notes;
mod strategy;
mod sums;
mod twins;
mod wide;
mod witnesses;

use grid_core::{Grid, Pos, Size};

use counter::{Counter, Puzzle};
use graph::Failure;
pub(crate) use notes::{Id, Notes, State};
pub(crate) use strategy::Strategy;
#[cfg(feature = "tuning")]
pub(crate) use {
    evaluation::{TRAITS, Traits, worth},
    guess::rivals,
};

/// What a player sees, less the flags, which can be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    /// The number on each open tile, 0 to 8.
    pub(crate) numbers: Grid<Option<u8>>,
    pub(crate) mines: usize,
}

impl Position {
    pub(crate) fn covered(size: Size, mines: usize) -> Self {
        Self { numbers: Grid::filled(size, None), mines }
    }
}

/// Why no field fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contradiction {
    Number(Pos),
    MineCount,
}

/// Each covered tile's chance of being a mine. It is 0 or 1 only where that is proved.
#[derive(Clone, Debug)]
pub(crate) struct Odds {
    pub(crate) risks: Grid<Option<f64>>,
    /// False if counting ran out of budget, and the other figures are estimates.
    pub(crate) exact: bool,
}

impl Odds {
    /// The tiles with exactly this risk, in reading order.
    pub(crate) fn tiles_at(&self, risk: f64) -> impl Iterator<Item = Pos> {
        self.risks.iter().filter(move |(_, known)| **known == Some(risk)).map(|(pos, _)| pos)
    }

    fn safest(&self) -> Option<Pos> {
        let risks = self.risks.iter().filter_map(|(pos, risk)| Some((pos, (*risk)?)));
        let playable = risks.filter(|&(_, risk)| risk < 1.0);
        playable.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(pos, _)| pos)
    }
}

/// The odds, and the best guess if no tile is safe.
#[derive(Clone, Debug)]
pub(crate) struct Chances {
    pub(crate) odds: Odds,
    pub(crate) best: Option<Pos>,
}

/// The solver's working memory, which is worth keeping between positions.
#[derive(Default)]
pub(crate) struct Solver {
    counter: Counter,
    pub(crate) strategy: Strategy,
}

impl Solver {
    /// The odds. Every tile that they prove is marked in `notes`.
    pub(crate) fn odds(&mut self, notes: &mut Notes) -> Result<Odds, Contradiction> {
        let exact = self.prove(notes)?;
        let estimates = (!exact).then(|| estimate::risks(notes));
        let risks = Grid::from_fn(notes.size(), |pos| match notes.state(notes.id(pos)) {
            State::Unknown => Some(match &estimates {
                Some(estimates) => estimates[notes.id(pos)],
                None => self.counter.risk(notes.id(pos)),
            }),
            State::Safe => Some(0.0),
            State::Mine => Some(1.0),
            State::Open | State::Border => None,
        });
        Ok(Odds { risks, exact })
    }

    /// The tile that the strongest play opens next, unless only mines are left.
    pub(crate) fn best(&mut self, notes: &mut Notes) -> Result<Option<Pos>, Contradiction> {
        while notes.safe_tile().is_none() && notes.deduce()? {}
        let exact = notes.safe_tile().is_some() || self.prove(notes)?;
        if let Some(safe) = notes.safe_tile() {
            return Ok(Some(notes.pos(safe)));
        }
        match (exact && notes.unknown > 0)
            .then(|| guess::best(notes, &mut self.counter, &self.strategy))
            .flatten()
        {
            Some(guess) => Ok(Some(notes.pos(guess))),
            None => Ok(self.odds(notes)?.safest()),
        }
    }

    /// The counting done so far, in the units of the budgets.
    pub(crate) fn work(&self) -> usize {
        self.counter.work
    }

    /// Marks every certain tile. Returns false if some clues had to be left out for that.
    pub(crate) fn prove(&mut self, notes: &mut Notes) -> Result<bool, Contradiction> {
        notes.settle()?;
        let (mut puzzle, mut exact) = (Puzzle::of(notes), true);
        let work_limit = self.counter.work + 3 * graph::MOST_WORK;
        loop {
            match self.counter.count(&puzzle) {
                Ok(layouts) if layouts.is_zero() => return Err(Contradiction::MineCount),
                Ok(_) => break,
                Err(Failure::Unmet(clue)) => {
                    return Err(Contradiction::Number(notes.pos(puzzle.clues[clue].at)));
                }
                // Fewer clues allow more layouts, so what they prove is still true.
                Err(Failure::TooHard(_)) if self.counter.work > work_limit => puzzle.clues.clear(),
                Err(Failure::TooHard(clue)) => self.counter.drop_piece(&mut puzzle.clues, clue),
            }
            exact = false;
        }
        self.counter.weigh();
        if self.counter.risks().any(|(risk, _)| risk == 0.0 || risk == 1.0) {
            for tile in notes.ids() {
                let risk = self.counter.risk(tile);
                if risk == 0.0 || risk == 1.0 {
                    notes.mark(tile, risk == 1.0);
                }
            }
        }
        notes.settle()?;
        Ok(exact)
    }
}
