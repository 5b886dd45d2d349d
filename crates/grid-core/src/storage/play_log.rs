//! A file that lists the names of games in the order in which they were played. Dates alone give
//! the wrong order after the clock has been set back.

use std::collections::HashMap;
use std::path::Path;

use super::files::append_line;
use crate::Source;

const FILE_NAME: &str = ".played";

/// A log that has been read.
#[derive(Default)]
pub(super) struct PlayLog {
    lines_by_name: HashMap<String, LogLines>,
}

/// The numbers of the first and the last line that name one game.
#[derive(Clone, Copy)]
pub(super) struct LogLines {
    pub(super) first: usize,
    pub(super) last: usize,
}

impl PlayLog {
    /// Reads the log in `folder`. It is empty if the file is missing or cannot be read.
    pub(super) fn read(folder: &Path) -> Self {
        let Ok(Some(source)) = Source::open_own(&folder.join(FILE_NAME)) else {
            return Self::default();
        };
        let mut lines_by_name = HashMap::new();
        for (number, name) in source.text().lines().enumerate() {
            let lines = lines_by_name
                .entry(name.to_owned())
                .or_insert(LogLines { first: number, last: number });
            lines.last = number;
        }
        Self { lines_by_name }
    }

    /// Adds the game at `path` to the log in `folder`, unless the game is saved somewhere else.
    pub(super) fn append(folder: &Path, path: &Path) {
        if path.parent() == Some(folder)
            && let Some(name) = file_name(path)
        {
            // A failure is harmless: a game that is not in the log is sorted by its date.
            let _ = append_line(&folder.join(FILE_NAME), name);
        }
    }

    /// Where the log names the game at `path`, if it does.
    pub(super) fn lines_of(&self, path: &Path) -> Option<LogLines> {
        self.lines_by_name.get(file_name(path)?).copied()
    }
}

fn file_name(path: &Path) -> Option<&str> {
    path.file_name()?.to_str()
}

/// What one game is sorted by.
pub(super) struct SortKey<D> {
    /// A date, with whatever is needed to break ties.
    pub(super) date: D,
    pub(super) log_line: Option<usize>,
}

/// The indices of `games` from the earliest to the latest. The games are sorted by date, and then
/// those that are in the log swap positions among themselves to follow the order of the log.
pub(super) fn sorted_indices<D: Ord>(games: &[SortKey<D>]) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..games.len()).collect();
    indices.sort_by_key(|&index| &games[index].date);

    let is_logged = |index: usize| games[index].log_line.is_some();
    let mut in_log_order: Vec<usize> =
        indices.iter().copied().filter(|&index| is_logged(index)).collect();
    in_log_order.sort_by_key(|&index| games[index].log_line);

    let logged_slots = indices.iter_mut().filter(|index| is_logged(**index));
    for (slot, index) in logged_slots.zip(in_log_order) {
        *slot = index;
    }
    indices
}
