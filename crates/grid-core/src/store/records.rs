//! The records for one kind of board.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::{Value, json};

use super::Summary;
use super::summary::seconds;
use crate::Outcome;

/// Practice games count as played and won, and for nothing else.
#[derive(Debug, Default)]
pub(crate) struct Records {
    pub(crate) kind: String,
    pub(crate) played: usize,
    pub(crate) won: usize,
    pub(crate) practice: usize,
    pub(crate) streak: usize,
    pub(crate) fewest_moves: Option<usize>,
    /// The times of the wins, oldest first.
    pub(crate) times: Vec<Duration>,
    /// The game's own figure for each game played to its end, practice too, oldest first.
    pub(crate) figures: Vec<usize>,
    /// An unfinished game breaks the streak only once another has been started.
    last_was_left: bool,
}

impl Records {
    /// The records of each kind among `games`, which come oldest first. The kind last played leads.
    pub(crate) fn by_kind<'a>(games: impl Iterator<Item = &'a Summary>) -> Vec<Self> {
        let mut kinds: HashMap<&str, (usize, Self)> = HashMap::new();
        for (order, game) in games.enumerate() {
            let fresh = || (0, Self { kind: game.kind.clone(), ..Self::default() });
            let (latest, records) = kinds.entry(&game.kind).or_insert_with(fresh);
            *latest = order;
            records.count(game);
        }
        let mut kinds: Vec<(usize, Self)> = kinds.into_values().collect();
        kinds.sort_by_key(|&(latest, _)| std::cmp::Reverse(latest));
        kinds.into_iter().map(|(_, records)| records).collect()
    }

    fn count(&mut self, game: &Summary) {
        let won = game.outcome == Outcome::Won;
        self.played += 1;
        self.won += usize::from(won);
        self.figures.extend(game.figure.filter(|_| game.outcome != Outcome::Unfinished));
        if game.practice {
            self.practice += 1;
            return;
        }
        let left = game.outcome == Outcome::Unfinished;
        if std::mem::replace(&mut self.last_was_left, left) || !(won || left) {
            self.streak = 0;
        }
        if won {
            self.streak += 1;
            self.times.push(game.time);
            self.fewest_moves =
                Some(self.fewest_moves.map_or(game.moves, |fewest| fewest.min(game.moves)));
        }
    }

    pub(crate) fn best_time(&self) -> Option<Duration> {
        self.times.iter().min().copied()
    }

    /// The mean of the last `count` times without the best and the worst, as speed-solvers have it.
    pub(crate) fn average_of(&self, count: usize) -> Option<Duration> {
        let mut last = self.times.get(self.times.len().checked_sub(count)?..)?.to_vec();
        last.sort();
        let middle = &last[1..count - 1];
        Some(middle.iter().sum::<Duration>() / middle.len() as u32)
    }

    pub(crate) fn to_json(&self) -> Value {
        json!({
            "kind": self.kind,
            "played": self.played,
            "won": self.won,
            "practice": self.practice,
            "streak": self.streak,
            "best_seconds": self.best_time().map(seconds),
            "fewest_moves": self.fewest_moves,
            "ao5": self.average_of(5).map(seconds),
            "ao12": self.average_of(12).map(seconds),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game for each word: `W12` is won in 12 seconds, `P` in practice, `L` lost, `U` left.
    fn records(games: &str) -> Records {
        let game = |word: &str| Summary {
            started: std::time::UNIX_EPOCH,
            kind: "4x4".into(),
            outcome: match &word[..1] {
                "L" => Outcome::Lost,
                "U" => Outcome::Unfinished,
                _ => Outcome::Won,
            },
            moves: 100 - word[1..].parse().unwrap_or(0),
            time: Duration::from_secs(word[1..].parse().unwrap_or(0)),
            practice: word.starts_with('P'),
            figure: None,
        };
        Records::by_kind(games.split(' ').map(game).collect::<Vec<_>>().iter()).remove(0)
    }

    #[test]
    fn averages_drop_the_best_and_the_worst() {
        let records = records("W3 W10 P1 W90 L W20 W5 P99 W30");
        assert_eq!(
            records.to_json(),
            json!({"kind": "4x4", "played": 9, "won": 8, "practice": 2, "streak": 3,
                   "best_seconds": 3.0, "fewest_moves": 10, "ao5": 20.0, "ao12": null})
        );
    }

    #[test]
    fn a_game_that_was_left_breaks_the_streak_once_another_starts() {
        let streaks =
            ["W1 W1 U", "W1 U W1", "W1 U U", "W1 L", "W1 U P1"].map(|games| records(games).streak);
        assert_eq!(streaks, [2, 1, 0, 0, 1]);
    }
}
