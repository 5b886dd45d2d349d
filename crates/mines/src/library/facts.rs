//! What the library knows of a game without reading its file again.

use std::time::UNIX_EPOCH;

use chrono::{DateTime, Local};
use grid_core::{Journal, Size, Summary};

use super::Indexed;
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameFacts {
    pub(crate) summary: Summary,
    /// The number of moves that placed or removed flags.
    pub(crate) flag_moves: usize,
}

impl GameFacts {
    /// Returns when the game was played, in local time, unless its file does not say.
    pub(crate) fn date(&self) -> Option<DateTime<Local>> {
        let started = self.summary.started;
        if started == UNIX_EPOCH { None } else { Some(started.into()) }
    }

    /// Returns the number of tiles, by which levels are ordered.
    pub(super) fn area(&self) -> usize {
        let (size, _) = self.summary.kind.split_once('/').unwrap_or_default();
        size.parse().map_or(0, Size::area)
    }
}

impl Indexed for GameFacts {
    const INDEX_NAME: &str = "facts-1";

    fn of(game: &Journal<Game>) -> Self {
        let mut summary = Summary::of(game);
        // A recording comes with its board, but its player had not seen that.
        if game.start().mouse_trace().is_some() {
            summary.practice = false;
        }
        let flag_moves = game.line().iter().filter(|step| step.kind.is_flagging()).count();
        Self { summary, flag_moves }
    }

    fn facts(&self) -> &Self {
        self
    }

    fn to_line(&self) -> String {
        format!("{}\t{}", self.flag_moves, self.summary.to_line())
    }

    fn from_line(line: &str) -> Option<Self> {
        let (flag_moves, summary) = line.split_once('\t')?;
        Some(Self { flag_moves: flag_moves.parse().ok()?, summary: Summary::from_line(summary)? })
    }
}

/// Lists the kinds of `games`, from the smallest field to the largest.
pub(crate) fn kinds_of<'a>(games: impl Iterator<Item = &'a GameFacts>) -> Vec<String> {
    let mut examples: Vec<&GameFacts> = Vec::new();
    for game in games {
        if examples.iter().all(|example| example.summary.kind != game.summary.kind) {
            examples.push(game);
        }
    }
    examples.sort_by_key(|game| (game.area(), &game.summary.kind));
    examples.iter().map(|game| game.summary.kind.clone()).collect()
}
