//! The few facts about a game from which the records are worked out.

use std::time::{Duration, SystemTime};

use super::Outcome;

/// The result of one game, without its board or its moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    pub(crate) started: SystemTime,
    pub(crate) kind: String,
    pub(crate) outcome: Outcome,
    pub(crate) moves: usize,
    pub(crate) time: Duration,
    /// True if the game cannot set a record.
    pub(crate) practice: bool,
    /// The value of [`Rules::figure`](super::Rules::figure).
    pub(crate) figure: Option<usize>,
    /// The number of the player who won a game between people, from 1.
    pub(crate) winner: Option<usize>,
    /// The value of each of [`Rules::MEASURES`](super::Rules::MEASURES).
    pub(crate) measures: Vec<Option<f64>>,
    /// True if the game can be resumed: it is unfinished, or its ending was taken back.
    pub(crate) can_go_on: bool,
}

impl Summary {
    /// True for a win that counts for the records: not practice, and not against another person.
    pub(crate) fn is_fair_win(&self) -> bool {
        self.outcome == Outcome::Won && !self.practice && self.winner.is_none()
    }

    /// The value of the measure at `index`, if the game has one and it is finite.
    pub(crate) fn measure(&self, index: usize) -> Option<f64> {
        let value = self.measures.get(index)?;
        value.filter(|value| value.is_finite())
    }
}
