//! The saved games and their records, held in memory so that drawing never waits for the disk.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::{Records, StoredGame};
use crate::model::{RulesInfo, Summary};

/// The lowest recency of a game saved in this run. It is above that of any game in the folder,
/// even if the folder has not been read yet.
const FIRST_OWN_RECENCY: usize = usize::MAX / 2;

/// The games found when the folder was last read, together with those saved in this run.
#[derive(Clone)]
pub(crate) struct RecordCache {
    info: RulesInfo,
    /// The games in the folder, oldest first, or `None` until the folder has been read.
    loaded: Option<Arc<Vec<StoredGame>>>,
    /// The games saved in this run. The folder is read in the background, so `loaded` may lack
    /// them or hold older versions of them.
    own: Vec<StoredGame>,
    records: Vec<Records>,
    unfinished_count: usize,
}

/// The games that can be resumed, the most recently played first.
pub(crate) struct Unfinished<'a> {
    pub(crate) games: Vec<&'a StoredGame>,
    /// The games that were dropped as soon as they had begun.
    pub(crate) restarts: Vec<&'a StoredGame>,
}

/// How a finished game compares with the player's other games of its kind.
#[derive(Clone, Debug, Default)]
pub(crate) struct Comparison {
    /// The best time among the other games.
    pub(crate) best_time: Option<Duration>,
    /// True if the game set the record for time.
    pub(crate) is_fastest: bool,
    /// True if the game set the record for moves.
    pub(super) has_fewest_moves: bool,
    /// The indices of the measures whose records the game set.
    pub(super) beaten_measures: Vec<usize>,
}

impl RecordCache {
    pub(crate) fn new(info: RulesInfo) -> Self {
        Self { info, loaded: None, own: Vec::new(), records: Vec::new(), unfinished_count: 0 }
    }

    /// True once the folder has been read. Until then there are no records.
    pub(crate) fn is_loaded(&self) -> bool {
        self.loaded.is_some()
    }

    /// Takes the games that were found in the folder, oldest first.
    pub(crate) fn set_loaded(&mut self, games: Vec<StoredGame>) {
        self.loaded = Some(Arc::new(games));
        self.recalculate();
    }

    /// Adds a game that has just been saved, or updates it if it was saved before.
    pub(crate) fn add(&mut self, path: PathBuf, summary: Summary) {
        let next_recency = self.games().map(|game| game.recency + 1).max().unwrap_or(0);
        let game = StoredGame { path, recency: next_recency.max(FIRST_OWN_RECENCY), summary };
        match self.own.iter_mut().find(|own| own.summary.started == game.summary.started) {
            Some(own) => *own = game,
            None => self.own.push(game),
        }
        self.recalculate();
    }

    /// Works out the records and the number of unfinished games again, after the games changed.
    fn recalculate(&mut self) {
        if self.is_loaded() {
            self.records = Records::by_kind(&self.info, self.games().map(|game| &game.summary));
            self.unfinished_count = self.unfinished().games.len();
        }
    }

    /// Every game, oldest first. Those saved in this run come last.
    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = &StoredGame> {
        let loaded: &[StoredGame] = match &self.loaded {
            Some(games) => games,
            None => &[],
        };
        loaded.iter().filter(|game| !self.has_own_version_of(game)).chain(&self.own)
    }

    /// True if `game`, which was read from the folder, has also been saved in this run.
    fn has_own_version_of(&self, game: &StoredGame) -> bool {
        self.own
            .iter()
            .any(|own| own.summary.started == game.summary.started && own.path == game.path)
    }

    pub(crate) fn unfinished(&self) -> Unfinished<'_> {
        let last_recency = self.games().map(|game| game.recency).max().unwrap_or(0);
        let mut all: Vec<_> = self.games().filter(|game| game.summary.can_go_on).collect();
        all.sort_by_key(|game| Reverse(game.recency));
        let (restarts, games) =
            all.into_iter().partition(|game| game.is_restart(&self.info, last_recency));
        Unfinished { games, restarts }
    }

    /// The number of games to continue, without the restarts, or 0 until the folder has been read.
    pub(crate) fn unfinished_count(&self) -> usize {
        self.unfinished_count
    }

    /// The records of every kind, starting with the kind of the newest game.
    pub(crate) fn all_records(&self) -> &[Records] {
        &self.records
    }

    pub(crate) fn records_of(&self, kind: &str) -> Option<&Records> {
        self.records.iter().find(|records| records.kind == kind)
    }

    /// True if `game` is a fair win that was saved in this run. Only such a game can set a record.
    pub(crate) fn is_saved_fair_win(&self, game: &Summary) -> bool {
        game.is_fair_win() && self.own.iter().any(|own| own.summary == *game)
    }

    /// Compares `game` with the other games of its kind. Returns `None` until the folder is read.
    pub(crate) fn compare(&self, game: &Summary) -> Option<Comparison> {
        if !self.is_loaded() {
            return None;
        }
        let others: Vec<&Summary> = self
            .games()
            .map(|other| &other.summary)
            .filter(|other| other.kind == game.kind && other.started != game.started)
            .collect();
        let previous = Records::of_kind(&self.info, &game.kind, &others);
        let best_time = previous.best_time();
        if !self.is_saved_fair_win(game) {
            return Some(Comparison { best_time, ..Comparison::default() });
        }

        let mut beaten_measures = Vec::new();
        for (index, measure) in self.info.measures.iter().enumerate() {
            if let Some(value) = game.measure(index)
                && measure.beats(value, previous.best_measures[index])
            {
                beaten_measures.push(index);
            }
        }
        Some(Comparison {
            best_time,
            is_fastest: best_time.is_none_or(|best| game.time < best),
            has_fewest_moves: previous.fewest_moves.is_none_or(|fewest| game.moves < fewest),
            beaten_measures,
        })
    }
}
