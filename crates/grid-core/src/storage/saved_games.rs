//! Reads the whole folder of saved games.

use std::ffi::OsStr;
use std::fs::{self};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Error, Result};

use super::index::Index;
use super::lock::is_locked;
use super::play_log::{PlayLog, SortKey, sorted_indices};
use super::{Store, settings};
use crate::Source;
use crate::model::{RulesInfo, Summary};
use crate::records::StoredGame;

/// Editors and other tools add these to the name of a file when they make a copy of it.
const BACKUP_SUFFIXES: [&str; 9] =
    ["~", "#", ".bak", ".old", ".orig", ".save", ".swp", ".tmp", ".backup"];

const INDEX_FILE_NAME: &str = ".index";

/// The index is written again once it lacks more games than this. Reading so many games takes
/// about as long as writing a large index.
const MAX_INDEX_MISSES: usize = 50;

/// Everything that was found in the folder.
#[derive(Default)]
pub(crate) struct SavedGames {
    /// The readable games, oldest first.
    pub(crate) games: Vec<StoredGame>,
    /// An error for each file that could not be read.
    pub(crate) problems: Vec<Error>,
    locked: Vec<LockedGame>,
}

/// A game that cannot be read because another copy of the program is playing it.
struct LockedGame {
    path: PathBuf,
    recency: usize,
}

/// A file in the folder, before the games are put in order.
struct GameFile {
    path: PathBuf,
    modified: SystemTime,
    index_key: String,
    is_in_index: bool,
    /// The summary of the game, or `None` if the file is locked against reading.
    summary: Option<Summary>,
}

impl GameFile {
    fn started(&self) -> Option<SystemTime> {
        self.summary.as_ref().map(|summary| summary.started)
    }

    fn index_line(&self) -> Option<(&str, String)> {
        Some((&self.index_key, self.summary.as_ref()?.to_line()))
    }
}

impl SavedGames {
    /// Summarises every game in the store's folder, and updates the index if it lacks many of them.
    pub(crate) fn read(info: &RulesInfo, store: &Store) -> Result<Self> {
        let folder = store.require_folder()?;
        let mut saved = Self::default();
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(saved),
            Err(error) => return Err(error).context(format!("cannot read {}", folder.display())),
        };

        let measures: Vec<&str> = info.measures.iter().map(|measure| measure.name).collect();
        let index = Index::read(folder.join(INDEX_FILE_NAME), &format!("{measures:?}"));
        let mut files = Vec::new();
        for entry in entries.flatten() {
            let name = entry.file_name();
            if name == settings::FILE_NAME || is_hidden_or_backup(&name) {
                continue;
            }
            match read_game_file(info, entry.path(), &index) {
                Ok(Some(file)) => files.push(file),
                Ok(None) => {}
                Err(problem) => saved.problems.push(problem),
            }
        }
        let misses = files.iter().filter(|file| !file.is_in_index).count();
        if store.may_write && misses > MAX_INDEX_MISSES {
            index.replace(files.iter().filter_map(GameFile::index_line));
        }
        saved.add_in_order(files, &PlayLog::read(folder));
        Ok(saved)
    }

    /// Adds `files` in the order in which their games were started, each with its recency.
    fn add_in_order(&mut self, mut files: Vec<GameFile>, log: &PlayLog) {
        let mut recencies = vec![0; files.len()];
        for (recency, index) in order_last_played(&files, log).into_iter().enumerate() {
            recencies[index] = recency;
        }
        for index in order_started(&files, log) {
            let path = std::mem::take(&mut files[index].path);
            let recency = recencies[index];
            match files[index].summary.take() {
                Some(summary) => self.games.push(StoredGame { path, recency, summary }),
                None => self.locked.push(LockedGame { path, recency }),
            }
        }
    }

    /// The most recently played of the games that `wanted` accepts. A locked game is always
    /// accepted, because it cannot be read to find out.
    pub(crate) fn latest(&self, wanted: impl Fn(&StoredGame) -> bool) -> Option<&Path> {
        let wanted_games = self.games.iter().filter(|game| wanted(game));
        let readable = wanted_games.map(|game| (game.recency, &game.path));
        let locked = self.locked.iter().map(|game| (game.recency, &game.path));
        let (_, path) = readable.chain(locked).max_by_key(|&(recency, _)| recency)?;
        Some(path)
    }
}

fn is_hidden_or_backup(name: &OsStr) -> bool {
    let name = name.as_encoded_bytes();
    name.starts_with(b".") || BACKUP_SUFFIXES.iter().any(|suffix| name.ends_with(suffix.as_bytes()))
}

/// Summarises the game at `path`, from the index if that has it. Returns `None` for a folder or
/// anything else that is not a regular file.
fn read_game_file(info: &RulesInfo, path: PathBuf, index: &Index) -> Result<Option<GameFile>> {
    let metadata =
        fs::metadata(&path).with_context(|| format!("cannot read {}", path.display()))?;
    if !metadata.is_file() {
        return Ok(None);
    }
    let index_key = Index::key(Path::new(path.file_name().unwrap_or_default()), &metadata);
    let mut summary = index.get(&index_key).and_then(Summary::from_line);
    let is_in_index = summary.is_some();
    if !is_in_index {
        summary = read_summary(info, &path)?;
    }
    Ok(Some(GameFile { path, modified: metadata.modified()?, index_key, is_in_index, summary }))
}

/// Plays through the game at `path` to summarise it. Returns `None` if a lock forbids reading the
/// file, as an older release's lock does on Windows and on SMB mounts.
fn read_summary(info: &RulesInfo, path: &Path) -> Result<Option<Summary>> {
    match Source::open(path) {
        Ok(source) => Ok(Some(info.read(&source)?.summary())),
        Err(_) if is_locked(path) => Ok(None),
        Err(error) => Err(error),
    }
}

/// The indices of `files`, beginning with the game that was started first.
fn order_started(files: &[GameFile], log: &PlayLog) -> Vec<usize> {
    let mut keys = Vec::with_capacity(files.len());
    for file in files {
        keys.push(SortKey {
            date: (file.started(), file.modified, file.path.as_os_str()),
            log_line: log.lines_of(&file.path).map(|lines| lines.first),
        });
    }
    sorted_indices(&keys)
}

/// The indices of `files`, ending with the game that was played last.
fn order_last_played(files: &[GameFile], log: &PlayLog) -> Vec<usize> {
    let now = SystemTime::now();
    let mut keys = Vec::with_capacity(files.len());
    for file in files {
        let log_line = log.lines_of(&file.path).map(|lines| lines.last);
        // A file from the future was written before the clock was set back. Unless the log says
        // when it was played, it sorts before all the others.
        let is_date_trusted = log_line.is_some() || file.modified <= now;
        keys.push(SortKey {
            date: (is_date_trusted, file.modified, file.started(), file.path.as_os_str()),
            log_line,
        });
    }
    sorted_indices(&keys)
}
