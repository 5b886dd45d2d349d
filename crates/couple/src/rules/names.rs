//! The names that players may give themselves.

use anyhow::{Result, ensure};
use grid_core::{excerpt, width};

use super::Players;

const MAX_COLUMNS: usize = 20;
/// Combining marks take no columns, so the bytes of a name need a limit of their own.
const MAX_BYTES: usize = 200;

/// Checks `names`, and returns those that a game keeps. Someone who plays alone is never named.
pub(crate) fn check_names(mut names: Vec<String>, players: Players) -> Result<Vec<String>> {
    while names.last().is_some_and(String::is_empty) {
        names.pop();
    }
    let people = players.people();
    let is_against_computer = matches!(players, Players::Computer(_));
    ensure!(!is_against_computer || names.len() <= people, "only one person can play the computer");
    ensure!(names.len() <= people, "there are {} names, but only {people} can play", names.len());
    for name in &names {
        let is_valid = width(name) <= MAX_COLUMNS && name.len() <= MAX_BYTES && !name.contains(',');
        ensure!(is_valid, "{} is not a name of up to {MAX_COLUMNS} columns", excerpt(name));
    }
    if players == Players::ALONE {
        names.clear();
    }
    Ok(names)
}
