//! The player's records: how they are worked out from the saved games, and how they are shown.
//!
//! Only a fair win can set a record. That is a win which was not practice, and was not against
//! another person.

mod cache;
mod json;
pub(crate) mod report;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;
use std::time::Duration;

use crate::Outcome;
use crate::model::{RulesInfo, Summary};
pub(crate) use cache::{Comparison, RecordCache};

/// A chart shows at most this many wins.
const CHART_LENGTH: usize = 30;

/// A game in the folder of saved games.
#[derive(Clone)]
pub(crate) struct StoredGame {
    pub(crate) path: PathBuf,
    /// A rank that is higher for a game that was played more recently.
    pub(crate) recency: usize,
    pub(crate) summary: Summary,
}

impl StoredGame {
    /// True if this game was only a [restart](crate::Rules::RESTART_MOVES). The game that was played
    /// last never is, since the player may simply have been called away.
    pub(crate) fn is_restart(&self, info: &RulesInfo, last_recency: usize) -> bool {
        let is_short = info.restart_moves > 0 && self.summary.moves <= info.restart_moves;
        is_short && self.summary.outcome == Outcome::Unfinished && self.recency < last_recency
    }
}

/// Leaves out those of all the saved `games` that were only restarts.
pub(crate) fn without_restarts<'a>(
    info: &RulesInfo,
    mut games: Vec<&'a StoredGame>,
) -> Vec<&'a StoredGame> {
    let last_recency = games.iter().map(|game| game.recency).max().unwrap_or(0);
    games.retain(|game| !game.is_restart(info, last_recency));
    games
}

/// The records for one kind of game. Practice counts as played and won, and for nothing else.
#[derive(Clone, Debug, Default)]
pub struct Records {
    pub(crate) kind: String,
    pub(crate) played: usize,
    pub(crate) won: usize,
    practice: usize,
    streak: usize,
    fewest_moves: Option<usize>,
    /// The record for each of the game's measures.
    best_measures: Vec<Option<f64>>,
    /// The latest fair wins, oldest first, for the charts.
    latest_wins: Vec<Summary>,
    /// The time of every fair win, oldest first.
    times: Vec<Duration>,
}

/// The mean of the last `count` of `times` without the best and the worst, which is the trimmed
/// mean that speed-solvers use. From 21 times on, a twentieth of them is dropped at each end.
///
/// ```
/// use std::time::Duration;
///
/// let times = [3, 10, 90, 20, 30].map(Duration::from_secs);
/// assert_eq!(grid_core::average_of(&times, 5), Some(Duration::from_secs(20)));
/// assert_eq!(grid_core::average_of(&times, 12), None);
/// ```
pub fn average_of(times: &[Duration], count: usize) -> Option<Duration> {
    let first = times.len().checked_sub(count)?;
    let mut latest = times[first..].to_vec();
    latest.sort_unstable();
    let dropped = count.div_ceil(20);
    let middle = latest.get(dropped..count - dropped)?;
    let total: Duration = middle.iter().sum();
    total.checked_div(middle.len() as u32)
}

/// The games of one kind, while [`Records::by_kind`] sorts them out.
#[derive(Default)]
struct Group<'a> {
    games: Vec<&'a Summary>,
    /// The index of the group's newest game among the games of every kind.
    newest_index: usize,
}

impl Records {
    /// The records of each kind among `games`, which must come oldest first. The kind of the newest
    /// game comes first in the result.
    pub(crate) fn by_kind<'a>(
        info: &RulesInfo,
        games: impl Iterator<Item = &'a Summary>,
    ) -> Vec<Self> {
        let mut groups: HashMap<&str, Group> = HashMap::new();
        for (index, game) in games.enumerate() {
            let group = groups.entry(&game.kind).or_default();
            group.games.push(game);
            group.newest_index = index;
        }
        let mut groups: Vec<(&str, Group)> = groups.into_iter().collect();
        groups.sort_by_key(|(_, group)| Reverse(group.newest_index));
        groups.iter().map(|(kind, group)| Self::of_kind(info, kind, &group.games)).collect()
    }

    /// The records among `games`, which must all be of `kind` and come oldest first.
    fn of_kind(info: &RulesInfo, kind: &str, games: &[&Summary]) -> Self {
        let wins: Vec<&Summary> = games.iter().copied().filter(|game| game.is_fair_win()).collect();
        let first_charted = wins.len().saturating_sub(CHART_LENGTH);
        Self {
            kind: kind.to_owned(),
            played: games.len(),
            won: games.iter().filter(|game| counts_as_won(game)).count(),
            practice: games.iter().filter(|game| game.practice).count(),
            streak: current_streak(games),
            fewest_moves: wins.iter().map(|win| win.moves).min(),
            best_measures: best_measures(info, &wins),
            latest_wins: wins[first_charted..].iter().copied().cloned().collect(),
            times: wins.iter().map(|win| win.time).collect(),
        }
    }

    /// The time of the fastest fair win.
    pub fn best_time(&self) -> Option<Duration> {
        self.times.iter().min().copied()
    }

    /// The fewest moves of a fair win.
    pub fn fewest_moves(&self) -> Option<usize> {
        self.fewest_moves
    }

    /// The [`average_of`] the latest `count` fair wins.
    pub fn average_of(&self, count: usize) -> Option<Duration> {
        average_of(&self.times, count)
    }

    /// The lowest that [`Records::average_of`] has ever been.
    pub fn best_average_of(&self, count: usize) -> Option<Duration> {
        self.times.windows(count.max(1)).filter_map(|times| average_of(times, count)).min()
    }
}

/// True for any win, including practice and a game between people that either of them won.
fn counts_as_won(game: &Summary) -> bool {
    game.outcome == Outcome::Won || game.winner.is_some()
}

/// The number of fair wins in a row at the end of `games`. Practice games are skipped.
fn current_streak(games: &[&Summary]) -> usize {
    let mut newest_first = games.iter().rev().filter(|game| !game.practice).peekable();
    // An unfinished game breaks the streak only once another game has been started.
    newest_first.next_if(|game| game.outcome == Outcome::Unfinished);
    newest_first.take_while(|game| game.is_fair_win()).count()
}

/// The best value among `wins` for each measure, or `None` for a measure that has no record.
fn best_measures(info: &RulesInfo, wins: &[&Summary]) -> Vec<Option<f64>> {
    let mut records = Vec::new();
    for (index, measure) in info.measures.iter().enumerate() {
        let mut best = None;
        for value in wins.iter().filter_map(|win| win.measure(index)) {
            if measure.beats(value, best) {
                best = Some(value);
            }
        }
        records.push(best);
    }
    records
}
