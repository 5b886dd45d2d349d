//! The order in which games were played, which their dates lose when the clock is set back.

use std::collections::HashMap;
use std::path::Path;

use super::append_line;
use crate::Source;

const FILE: &str = ".played";

/// For each file that is named there, its first line and its last.
pub(super) struct Order(HashMap<String, [usize; 2]>);

fn name(game: &Path) -> Option<&str> {
    game.file_name()?.to_str()
}

/// Notes that a game in `folder` is being played. Without the note its date must do.
pub(super) fn note(folder: &Path, game: &Path) {
    if let Some(name) = name(game).filter(|_| game.parent() == Some(folder)) {
        _ = append_line(&folder.join(FILE), name);
    }
}

impl Order {
    pub(super) fn read(folder: &Path) -> Self {
        let text = Source::open_own(&folder.join(FILE)).ok().flatten().map(|file| file.text());
        let mut lines = HashMap::new();
        for (number, name) in text.unwrap_or_default().lines().enumerate() {
            lines.entry(name.to_owned()).or_insert([number; 2])[1] = number;
        }
        Self(lines)
    }

    /// The lines that tell when `game` was first and last played.
    pub(super) fn of(&self, game: &Path) -> Option<[usize; 2]> {
        self.0.get(name(game)?).copied()
    }
}

/// The places of `games` by their dates, except that those with a line keep to its order.
pub(super) fn ranking<D: Ord>(games: &[(D, Option<usize>)]) -> Vec<usize> {
    let mut ranking: Vec<usize> = (0..games.len()).collect();
    ranking.sort_by_key(|&game| &games[game].0);
    let is_noted = |game: &usize| games[*game].1.is_some();
    let mut noted: Vec<usize> = ranking.iter().copied().filter(is_noted).collect();
    noted.sort_by_key(|&game| games[game].1);
    ranking
        .iter_mut()
        .filter(|game| is_noted(game))
        .zip(noted)
        .for_each(|(place, game)| *place = game);
    ranking
}
