//! Everything that is kept on disk: the games, the progress in lessons and the settings.

mod files;
#[cfg(feature = "fuzzing")]
pub(crate) mod fuzz;
mod index;
mod lock;
mod play_log;
mod progress;
mod save_file;
mod saved_games;
mod saver;
mod settings;
mod sightings;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use crate::model::{AnyJournal, RulesInfo};
use crate::{Journal, Rules, Source, Summary};
pub use files::write_whole_file;
pub use index::Index;
pub(crate) use save_file::SaveFile;
pub(crate) use saved_games::SavedGames;
pub(crate) use saver::Saver;
pub(crate) use settings::{SettingsChange, SettingsError, SettingsFile, StoredSettings};

/// The player's saved games and progress in lessons. Reading them can be slow, so a game is given
/// the store only where it cannot delay a key press. The default store is empty.
#[derive(Clone, Debug, Default)]
pub struct Store {
    /// The program's data folder, or `None` if the home folder is unknown.
    folder: Option<PathBuf>,
    may_write: bool,
    /// The games that a simulation has saved, oldest first. A simulation writes no files.
    memory_files: Vec<MemoryFile>,
}

#[derive(Clone, Debug)]
struct MemoryFile {
    path: PathBuf,
    text: String,
}

/// The system's folder for configuration, such as `~/.config`.
fn config_dir() -> Option<PathBuf> {
    Some(choose_native_strategy().ok()?.config_dir())
}

/// The absolute path of the folder that holds the data of the program called `name`.
fn data_dir(name: &str) -> Option<PathBuf> {
    let system_folder = choose_native_strategy().ok()?.data_dir();
    std::path::absolute(system_folder.join(name)).ok()
}

impl Store {
    /// The store in the data folder of the program called `name`.
    pub(crate) fn for_game(name: &str, may_write: bool) -> Self {
        Self { folder: data_dir(name), may_write, memory_files: Vec::new() }
    }

    /// The folder of saved games. A game may keep its own files in folders inside it.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// Returns false if the player has asked that nothing be written to disk.
    pub fn may_write(&self) -> bool {
        self.may_write
    }

    /// The folder of saved games, or an error that says why there is none.
    fn require_folder(&self) -> Result<&Path> {
        self.folder().context("cannot find the home folder")
    }

    /// The readable games whose [`Rules::kind`] is `wanted`, newest first. Each is read when the
    /// iterator reaches it, so take no more than are needed.
    pub fn games<R: Rules>(
        &self,
        wanted: impl Fn(&str) -> bool,
    ) -> impl Iterator<Item = Journal<R>> {
        let info = RulesInfo::of::<R>();
        self.paths_newest_first(&info, &wanted)
            .into_iter()
            .filter_map(move |path| self.load(&info, &path).ok())
            .map(|journal| journal.into_typed())
    }

    /// Lists the file and the summary of each readable game, oldest first.
    pub fn summaries<R: Rules>(&self) -> Vec<(PathBuf, Summary)> {
        let saved = SavedGames::read(&RulesInfo::of::<R>(), self).unwrap_or_default();
        saved.games.into_iter().map(|game| (game.path, game.summary)).collect()
    }

    /// The paths of the readable games whose kind is `wanted`.
    fn paths_newest_first(&self, info: &RulesInfo, wanted: &dyn Fn(&str) -> bool) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        let saved = SavedGames::read(info, self).unwrap_or_default();
        for game in saved.games.into_iter().rev() {
            if wanted(&game.summary.kind) {
                paths.push(game.path);
            }
        }
        for file in self.memory_files.iter().rev() {
            if let Ok(journal) = self.load(info, &file.path)
                && wanted(&journal.kind())
            {
                paths.push(file.path.clone());
            }
        }
        paths
    }

    /// Reads the game at `path`, without locking its file.
    pub(crate) fn load(&self, info: &RulesInfo, path: &Path) -> Result<Box<dyn AnyJournal>> {
        let source = match self.memory_files.iter().find(|file| file.path == path) {
            Some(file) => Source::new("a simulated game", file.text.clone()),
            None => Source::open(path)?,
        };
        info.read(&source)
    }

    /// Reads an unfinished game, and returns it with the locked file that its next moves go to. In
    /// a simulation there is no such file.
    pub(crate) fn resume(
        &self,
        info: &RulesInfo,
        path: &Path,
    ) -> Result<(Option<SaveFile>, Box<dyn AnyJournal>)> {
        if !self.memory_files.is_empty() {
            return Ok((None, self.load(info, path)?));
        }
        let (file, journal) = SaveFile::open_unfinished(info, path, self.may_write)?;
        Ok((Some(file), journal))
    }

    /// Saves a simulation's game as the newest one. Returns false, and changes nothing, if `path`
    /// already holds this text.
    #[cfg(any(test, feature = "testing"))]
    pub(crate) fn put_in_memory(&mut self, path: PathBuf, text: String) -> bool {
        if self.memory_files.iter().any(|file| file.path == path && file.text == text) {
            return false;
        }
        self.memory_files.retain(|file| file.path != path);
        self.memory_files.push(MemoryFile { path, text });
        true
    }
}
