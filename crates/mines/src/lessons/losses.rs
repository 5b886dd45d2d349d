//! Counts the patterns that the player overlooked in lost games.

use std::collections::BTreeMap;

use grid_core::{Cancel, Journal, Outcome, Rules, Store};

use super::MAX_SAVED_GAMES;
use crate::formats::position::InputPosition;
use crate::proof::{Goal, Pattern, Tip};
use crate::rules::Game;
use crate::solver::{Knowledge, Solver};

/// How the latest games of one kind were lost.
#[derive(Default)]
pub(crate) struct Losses {
    /// The number of games that were lost.
    pub(crate) total: usize,
    /// For each pattern, the number of lost games in which it was the simplest way to a safe tile.
    pub(crate) missed: BTreeMap<Pattern, usize>,
}

impl Losses {
    /// Goes through the latest saved games whose [`Rules::kind`] is `kind`.
    pub(crate) fn of(kind: &str, store: &Store, cancel: &Cancel) -> Self {
        let mut losses = Self::default();
        let mut solver = Solver::default();
        for game in store.games::<Game>(|saved_kind| saved_kind == kind).take(MAX_SAVED_GAMES) {
            if cancel.is_set() {
                break;
            }
            let game = game.as_it_counts();
            if game.state().outcome() != Outcome::Lost {
                continue;
            }
            losses.total += 1;
            if let Some(pattern) = missed_pattern(&game, &mut solver) {
                *losses.missed.entry(pattern).or_default() += 1;
            }
        }
        losses
    }
}

/// Returns the simplest pattern that showed a safe tile just before the move that lost `game`, or
/// `None` if no tile was safe. An argument by cases counts as a chain.
fn missed_pattern(game: &Journal<Game>, solver: &mut Solver) -> Option<Pattern> {
    let InputPosition { position, flags, .. } = InputPosition::of_game(game);
    let odds = solver.odds(&mut Knowledge::new(&position)).ok()?;
    if odds.safe_tiles().count() == 0 {
        return None;
    }
    let mine = game.state().exploded_mine()?;
    let tip = Tip::simplest(solver, &position, &odds, &flags, Goal::SafeTile, mine)?;
    Some(tip.pattern().unwrap_or(Pattern::Chain))
}
