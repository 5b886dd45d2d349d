//! Finds saved games for the command line, with a warning for each file that cannot be read.

use std::path::PathBuf;

use anyhow::{Context, Result};

use super::print_warning;
use crate::model::RulesInfo;
use crate::storage::{SavedGames, Store};

pub(super) fn read_saved_games(rules: &RulesInfo, store: &Store) -> Result<SavedGames> {
    let saved = SavedGames::read(rules, store)?;
    for problem in &saved.problems {
        print_warning(rules.name, problem);
    }
    Ok(saved)
}

pub(super) fn last_played(rules: &RulesInfo, store: &Store) -> Result<PathBuf> {
    let saved = read_saved_games(rules, store)?;
    let path =
        saved.latest(|_| true).context("there is no saved game yet; play one, or name a file")?;
    Ok(path.to_owned())
}

pub(super) fn last_unfinished(rules: &RulesInfo, store: &Store) -> Result<PathBuf> {
    let saved = read_saved_games(rules, store)?;
    let last_recency = saved.games.iter().map(|game| game.recency).max().unwrap_or(0);
    let path = saved
        .latest(|game| game.summary.can_go_on && !game.is_restart(rules, last_recency))
        .or_else(|| saved.latest(|game| game.summary.can_go_on))
        .context("there is no unfinished game to resume")?;
    Ok(path.to_owned())
}
