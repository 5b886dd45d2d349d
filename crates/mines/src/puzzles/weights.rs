//! How much more often a player is set each kind of puzzle, because they are slow or wrong at it.

use std::collections::HashMap;

use grid_core::{Attempt, Cancel, Store};
use rayon::prelude::*;

use super::{KINDS, PuzzleKind, run_and_lesson};
use crate::insights::{Insights, TimedGame};
use crate::library::{Collection, GameFacts, Indexed, Scan, folders};

/// Only this many of the latest answers of each kind count, so that old weaknesses are forgotten.
const LATEST_ANSWERS: usize = 20;

/// Only this many of the latest games count, and as many of the latest recordings.
const LATEST_GAMES: usize = 100;

/// The most that each sign of weakness adds to a weight of 1. These are chosen, and not fitted.
const MOST_FOR_WRONG_ANSWERS: f64 = 4.0;
const MOST_FOR_SLOW_ANSWERS: f64 = 2.0;
const MOST_FOR_COST_IN_GAMES: f64 = 3.0;

#[derive(Clone, Default)]
pub(crate) struct Weights {
    /// What is added to the weight of each kind, by the name of its lesson.
    extra: HashMap<&'static str, f64>,
}

impl Weights {
    pub(super) fn of_player(attempts: &[Attempt], store: &Store, cancel: &Cancel) -> Self {
        let mut games = latest_games(&Collection::Own, store, cancel);
        games.extend(latest_games(&Collection::Paths(folders::added(store)), store, cancel));
        Self::new(attempts, &Insights::of(&games.iter().collect::<Vec<_>>()))
    }

    pub(crate) fn new(attempts: &[Attempt], insights: &Insights) -> Self {
        let mut weights = Self::default();
        weights.add_answers(attempts);
        let total_cost: f64 = insights.patterns.iter().map(|found| found.cost()).sum();
        for found in insights.patterns.iter().filter(|found| found.cost() > 0.0) {
            let kind = PuzzleKind::of_pattern(found.pattern);
            weights.add(kind, MOST_FOR_COST_IN_GAMES * found.cost() / total_cost);
        }
        weights
    }

    /// Returns the weight of `kind`, which is at least 1.
    pub(super) fn of(&self, kind: PuzzleKind) -> f64 {
        1.0 + self.extra.get(kind.lesson).unwrap_or(&0.0)
    }

    fn add(&mut self, kind: PuzzleKind, weight: f64) {
        *self.extra.entry(kind.lesson).or_default() += weight;
    }

    /// Takes in the answers to puzzles and to the exercises of lessons alike.
    fn add_answers(&mut self, attempts: &[Attempt]) {
        let mut paces = Vec::new();
        for kind in KINDS {
            let newest_first = attempts.iter().rev().filter(|it| lesson_of(it) == kind.lesson);
            let (right, wrong): (Vec<&Attempt>, Vec<&Attempt>) =
                newest_first.take(LATEST_ANSWERS).partition(|attempt| attempt.right);
            // One right answer is assumed, so that a single slip does not count as always wrong.
            let share_wrong = wrong.len() as f64 / (right.len() + wrong.len() + 1) as f64;
            self.add(kind, MOST_FOR_WRONG_ANSWERS * share_wrong);
            if !right.is_empty() {
                let seconds: f64 = right.iter().map(|attempt| attempt.time.as_secs_f64()).sum();
                paces.push((kind, seconds / right.len() as f64));
            }
        }
        let mean_pace = paces.iter().map(|(_, pace)| pace).sum::<f64>() / paces.len() as f64;
        for (kind, pace) in paces {
            if pace > mean_pace {
                self.add(kind, MOST_FOR_SLOW_ANSWERS * (pace / mean_pace - 1.0).min(1.0));
            }
        }
    }
}

fn lesson_of(attempt: &Attempt) -> &str {
    run_and_lesson(attempt).map_or(&attempt.lesson, |(_, lesson)| lesson)
}

fn latest_games(collection: &Collection, store: &Store, cancel: &Cancel) -> Vec<TimedGame> {
    let scan = Scan::<GameFacts>::of(collection, store, cancel, &|_, _| {});
    let latest = &scan.games[scan.games.len().saturating_sub(LATEST_GAMES)..];
    latest.par_iter().filter_map(|game| Some(TimedGame::of(&game.open().ok()?))).collect()
}
