//! Reads many files of games on every core. What is worked out from the files of a folder goes into
//! an index among the player's own data, so that only new and changed files are read the next time.

use std::collections::HashSet;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Context, Error, Result};
use grid_core::{Cancel, Index, Journal, Outcome, Store};
use rayon::prelude::*;

use super::{DATA_FOLDER, GameFacts, files};
use crate::rules::Game;

/// Progress is reported after every this many files.
const FILES_PER_REPORT: usize = 64;

/// The games of one file share a line of the index, with this between them.
const GAME_SEPARATOR: &str = "|";

/// Something that is worked out from a game, and can be kept in an index.
pub(crate) trait Indexed: Send + Sync + Sized {
    /// The extension of the index files. Change it whenever the lines change their form or meaning.
    const INDEX_NAME: &str;

    fn of(game: &Journal<Game>) -> Self;
    fn facts(&self) -> &GameFacts;
    fn to_line(&self) -> String;
    fn from_line(line: &str) -> Option<Self>;
}

/// A set of games to look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Collection {
    /// The finished games that were played here.
    Own,
    /// The games in these files and folders.
    Paths(Vec<PathBuf>),
}

/// What was worked out from a game, and where to find that game again.
#[derive(Clone)]
pub(crate) struct ScannedGame<T> {
    pub(crate) path: PathBuf,
    /// The game's place in its file, from 0. Only RAWVF can hold more than one.
    pub(crate) place: usize,
    pub(crate) data: T,
}

impl<T> ScannedGame<T> {
    /// Reads the game again, up to its first ending.
    pub(crate) fn open(&self) -> Result<Journal<Game>> {
        let games = files::read_named_file(&self.path)?;
        let game = games.get(self.place);
        let game = game.with_context(|| format!("{}: it has changed", self.path.display()))?;
        Ok(game.as_it_counts().into_owned())
    }
}

/// Everything that was found in a collection.
pub(crate) struct Scan<T> {
    /// The games, oldest first.
    pub(crate) games: Vec<ScannedGame<T>>,
    /// An error for each file or subfolder of a folder that could not be read.
    pub(crate) damaged: Vec<Error>,
    /// An error for each of the collection's own paths that could not be read.
    pub(crate) failed: Vec<Error>,
    /// The number of files in folders that are no games.
    pub(crate) other_files: usize,
}

impl<T> Scan<T> {
    pub(crate) fn problems(&self) -> impl Iterator<Item = &Error> {
        self.failed.iter().chain(&self.damaged)
    }
}

/// The files of one folder, or the files that were named one by one.
struct Batch {
    /// The folder, or `None` for files that were named. Only a folder has an index.
    folder: Option<PathBuf>,
    files: Vec<PathBuf>,
}

/// What one file gave.
struct FileResult<T> {
    /// The file's key in the index. It is empty if the file has none.
    key: String,
    is_from_index: bool,
    games: Result<Vec<T>>,
}

impl<T: Indexed> Scan<T> {
    /// Reads `collection`. Now and then `report` is told how many files are done, and of how many.
    /// If `cancel` is set, the result lacks some games.
    pub(crate) fn of(
        collection: &Collection,
        store: &Store,
        cancel: &Cancel,
        report: &(dyn Fn(usize, usize) + Sync),
    ) -> Self {
        let mut scan =
            Self { games: Vec::new(), damaged: Vec::new(), failed: Vec::new(), other_files: 0 };
        let batches = match collection {
            Collection::Own => vec![own_games(store)],
            Collection::Paths(paths) => scan.find_files(paths),
        };
        let total = batches.iter().map(|batch| batch.files.len()).sum();
        let done = AtomicUsize::new(0);
        let count_file = || {
            let done = done.fetch_add(1, Ordering::Relaxed);
            if done.is_multiple_of(FILES_PER_REPORT) {
                report(done, total);
            }
        };
        for batch in batches {
            let results = batch.read(store, cancel, &count_file);
            scan.add(batch, results);
        }
        scan.games.sort_by_key(|game| game.data.facts().summary.started);
        scan
    }

    fn find_files(&mut self, paths: &[PathBuf]) -> Vec<Batch> {
        let (folders, named_files) = paths.iter().cloned().partition(|path| path.is_dir());
        let mut batches = vec![Batch { folder: None, files: named_files }];
        for folder in outermost(folders) {
            match files::in_folder(&folder) {
                Ok(listing) => {
                    self.damaged.extend(listing.problems);
                    batches.push(Batch { folder: Some(folder), files: listing.files });
                }
                Err(error) => self.failed.push(error),
            }
        }
        batches
    }

    fn add(&mut self, batch: Batch, results: Vec<FileResult<T>>) {
        for (path, result) in batch.files.into_iter().zip(results) {
            match result.games {
                Ok(games) if games.is_empty() => self.other_files += 1,
                Ok(games) => {
                    for (place, data) in games.into_iter().enumerate() {
                        self.games.push(ScannedGame { path: path.clone(), place, data });
                    }
                }
                Err(error) if batch.folder.is_some() => self.damaged.push(error),
                Err(error) => self.failed.push(error),
            }
        }
    }
}

fn own_games(store: &Store) -> Batch {
    let mut files = Vec::new();
    for (path, summary) in store.summaries::<Game>() {
        // An unfinished game may yet set a record, so nothing about it may be given away.
        if summary.outcome != Outcome::Unfinished {
            files.push(path);
        }
    }
    Batch { folder: store.folder().map(Path::to_owned), files }
}

/// Leaves out each of `folders` that is named twice or lies inside another, since its games would
/// count twice.
fn outermost(mut folders: Vec<PathBuf>) -> Vec<PathBuf> {
    let real_path = |folder: &PathBuf| folder.canonicalize().unwrap_or(folder.clone());
    let all: HashSet<PathBuf> = folders.iter().map(real_path).collect();
    let mut kept = HashSet::new();
    folders.retain(|folder| {
        let real_path = real_path(folder);
        let is_inside_another = real_path.ancestors().skip(1).any(|parent| all.contains(parent));
        !is_inside_another && kept.insert(real_path)
    });
    folders
}

impl Batch {
    /// Returns a result for each of the files, and brings the index up to date.
    fn read<T: Indexed>(
        &self,
        store: &Store,
        cancel: &Cancel,
        count_file: &(dyn Fn() + Sync),
    ) -> Vec<FileResult<T>> {
        let index = self.index_path(store, T::INDEX_NAME).map(|path| Index::read(path, "mines"));
        let read_file = |path: &PathBuf| {
            count_file();
            self.read_file(path, index.as_ref(), cancel)
        };
        let results: Vec<FileResult<T>> = self.files.par_iter().map(read_file).collect();

        let has_news = results.iter().any(|file| !file.is_from_index && file.games.is_ok());
        if let Some(index) = index
            && has_news
            && store.may_write()
        {
            index.replace(results.iter().filter_map(FileResult::index_line));
        }
        results
    }

    fn index_path(&self, store: &Store, index_name: &str) -> Option<PathBuf> {
        let mut hasher = DefaultHasher::new();
        self.folder.as_ref()?.canonicalize().ok()?.hash(&mut hasher);
        let name = format!("{:016x}.{index_name}", hasher.finish());
        Some(store.folder()?.join(DATA_FOLDER).join("index").join(name))
    }

    fn read_file<T: Indexed>(
        &self,
        path: &Path,
        index: Option<&Index>,
        cancel: &Cancel,
    ) -> FileResult<T> {
        let mut key = String::new();
        if let Some(folder) = &self.folder
            && let Ok(metadata) = fs::metadata(path)
        {
            key = Index::key(path.strip_prefix(folder).unwrap_or(path), &metadata);
        }
        if let Some(line) = index.and_then(|index| index.get(&key))
            && let Some(games) = line.split_terminator(GAME_SEPARATOR).map(T::from_line).collect()
        {
            return FileResult { key, is_from_index: true, games: Ok(games) };
        }
        // What has been read so far still goes into the index, so giving up loses no work.
        let games = if cancel.is_set() {
            Err(Error::msg("the reading was cancelled"))
        } else if self.folder.is_some() {
            files::read_found_file(path)
        } else {
            files::read_named_file(path)
        };
        let games =
            games.map(|games| games.iter().map(|game| T::of(&game.as_it_counts())).collect());
        FileResult { key, is_from_index: false, games }
    }
}

impl<T: Indexed> FileResult<T> {
    /// A damaged file gets no line, so that it is named each time.
    fn index_line(&self) -> Option<(&str, String)> {
        let lines: Vec<String> = self.games.as_ref().ok()?.iter().map(T::to_line).collect();
        Some((&self.key, lines.join(GAME_SEPARATOR)))
    }
}
