//! What is worked out from the games played: records, and the words that tell of them.

mod ledger;
pub(crate) mod report;
mod summary;

use std::collections::HashMap;
use std::time::Duration;

use serde_json::{Value, json};

use crate::{Outcome, Rules};
pub(crate) use ledger::{Ledger, Standing};
use summary::seconds;
pub(crate) use summary::{Stored, Summary};

/// The wins that a chart shows.
const CHART_LENGTH: usize = 30;

/// The records for one kind of game. Practice counts as played and won, and for nothing else.
#[derive(Clone, Debug, Default)]
pub struct Records {
    pub(crate) kind: String,
    pub(crate) played: usize,
    pub(crate) won: usize,
    pub(crate) practice: usize,
    pub(crate) streak: usize,
    pub(crate) fewest_moves: Option<usize>,
    /// The record of each of the game's measures.
    pub(crate) measures: Vec<Option<f64>>,
    /// The last of the fair wins, oldest first.
    pub(crate) charted: Vec<Summary>,
    times: Vec<Duration>,
}

/// The mean of the last `count` of `times` without the best and the worst, as speed-solvers have
/// it. From 21 times on, a twentieth of them is dropped at each end.
///
/// ```
/// use std::time::Duration;
///
/// let times = [3, 10, 90, 20, 30].map(Duration::from_secs);
/// assert_eq!(grid_core::average_of(&times, 5), Some(Duration::from_secs(20)));
/// assert_eq!(grid_core::average_of(&times, 12), None);
/// ```
pub fn average_of(times: &[Duration], count: usize) -> Option<Duration> {
    let mut last = times.get(times.len().checked_sub(count)?..)?.to_vec();
    last.sort_unstable();
    let dropped = count.div_ceil(20);
    let middle = last.get(dropped..count - dropped)?;
    middle.iter().sum::<Duration>().checked_div(middle.len() as u32)
}

impl Records {
    /// The records of each kind among `games`, which come oldest first. The kind last played leads.
    pub(crate) fn by_kind<'a, R: Rules>(games: impl Iterator<Item = &'a Summary>) -> Vec<Self> {
        let mut kinds: HashMap<&str, (usize, Vec<&Summary>)> = HashMap::new();
        for (order, game) in games.enumerate() {
            let (latest, games) = kinds.entry(&game.kind).or_default();
            *latest = order;
            games.push(game);
        }
        let mut kinds: Vec<_> = kinds.into_iter().collect();
        kinds.sort_by_key(|&(_, (latest, _))| std::cmp::Reverse(latest));
        kinds.iter().map(|(kind, (_, games))| Self::of::<R>(kind, games)).collect()
    }

    fn of<R: Rules>(kind: &str, games: &[&Summary]) -> Self {
        let wins: Vec<&Summary> = games.iter().copied().filter(|game| game.is_fair_win()).collect();
        let best = |(place, measure): (usize, &crate::Measure)| {
            let (sign, values) = (measure.sign?, wins.iter().filter_map(|win| win.measure(place)));
            values.max_by(|a, b| (a * sign).total_cmp(&(b * sign)))
        };
        let mut fair = games.iter().rev().filter(|game| !game.practice).peekable();
        // An unfinished game breaks the streak only once another has been started.
        fair.next_if(|game| game.outcome == Outcome::Unfinished);
        let is_won = |game: &&&Summary| game.outcome == Outcome::Won || game.winner.is_some();
        Self {
            kind: kind.to_owned(),
            played: games.len(),
            won: games.iter().filter(is_won).count(),
            practice: games.iter().filter(|game| game.practice).count(),
            streak: fair.take_while(|game| game.is_fair_win()).count(),
            fewest_moves: wins.iter().map(|win| win.moves).min(),
            measures: R::MEASURES.iter().enumerate().map(best).collect(),
            charted: wins[wins.len().saturating_sub(CHART_LENGTH)..]
                .iter()
                .map(|&win| win.clone())
                .collect(),
            times: wins.iter().map(|win| win.time).collect(),
        }
    }

    /// The fastest fair win.
    pub fn best_time(&self) -> Option<Duration> {
        self.times.iter().min().copied()
    }

    /// The fewest moves of a fair win.
    pub fn fewest_moves(&self) -> Option<usize> {
        self.fewest_moves
    }

    /// The [`average_of`] the latest fair wins.
    pub fn average_of(&self, count: usize) -> Option<Duration> {
        average_of(&self.times, count)
    }

    /// The lowest that [`Records::average_of`] has ever been.
    pub fn best_average_of(&self, count: usize) -> Option<Duration> {
        self.times.windows(count.max(1)).filter_map(|times| average_of(times, count)).min()
    }

    pub(crate) fn to_json<R: Rules>(&self) -> Value {
        let mut object = json!({
            "kind": self.kind,
            "played": self.played,
            "won": self.won,
            "practice": self.practice,
            "streak": self.streak,
            "best_seconds": self.best_time().map(seconds),
            "fewest_moves": self.fewest_moves,
            "ao5": self.average_of(5).map(seconds),
            "ao12": self.average_of(12).map(seconds),
            "ao100": self.average_of(100).map(seconds),
            "best_ao5": self.best_average_of(5).map(seconds),
            "best_ao12": self.best_average_of(12).map(seconds),
        });
        for (measure, &best) in R::MEASURES.iter().zip(&self.measures) {
            if measure.sign.is_some() {
                object[format!("best_{}", measure.name)] = best.into();
            }
        }
        object
    }
}
