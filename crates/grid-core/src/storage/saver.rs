//! Keeps the game that is being played on disk, even if its file is changed or removed meanwhile.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::mem;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use anyhow::Result;

use super::play_log::PlayLog;
use super::{SaveFile, Store};
use crate::model::{AnyJournal, Origin, is_prefix_of, to_utc};

/// This folder holds an empty file for each daily board that has been shown.
const DAILY_MARKERS_FOLDER: &str = ".dailies";

/// How far the saving of the current game has come.
enum State {
    /// The saver has not been shown the game yet.
    NewGame,
    /// The game has no file. It gets one with its first move, if it may be saved.
    NoFile,
    Saving(SaveFile),
    /// A write failed, so later entries are not written: they would leave a gap.
    Failed {
        /// The file is kept open so that it stays locked.
        _file: Option<SaveFile>,
    },
}

/// How to check that nothing else has changed the file.
#[derive(Clone, Copy)]
enum Check {
    /// Check its identity and its length, and only if there is something to write.
    Quick,
    /// Read it back and compare every byte.
    Full,
}

/// Saves one game at a time, as it is played.
pub(crate) struct Saver {
    store: Store,
    state: State,
    /// True if the current game has been written to since it was last synced.
    has_unsynced_writes: bool,
    sync_threads: Vec<JoinHandle<()>>,
}

impl Saver {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, state: State::NewGame, has_unsynced_writes: false, sync_threads: Vec::new() }
    }

    /// Closes the current game's file. The next game is saved to `resumed`, or if that is `None`,
    /// to a new file from its first move on.
    pub(crate) fn switch_to(&mut self, resumed: Option<SaveFile>) {
        self.state = match resumed {
            Some(file) if self.store.may_write => State::Saving(file),
            _ => State::NewGame,
        };
        self.has_unsynced_writes = false;
    }

    /// The file that holds the current game, or `None` if there is none or a write has failed.
    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.state {
            State::Saving(file) => Some(file.path()),
            _ => None,
        }
    }

    /// True if the current game's file is in the store's folder. A game that was resumed from
    /// somewhere else stays there, and does not count for the records.
    pub(crate) fn is_in_folder(&self) -> bool {
        let Some(game_folder) = self.path().and_then(Path::parent) else {
            return false;
        };
        self.store.folder().is_some_and(|folder| is_same_folder(game_folder, folder))
    }

    /// Writes whatever is new in `journal`, and returns true if there was anything. If the game is
    /// a daily one that has been shown before, its origin is changed to say so.
    pub(crate) fn save(&mut self, journal: &mut dyn AnyJournal) -> Result<bool> {
        let has_written = self.write_or_give_up(journal, Check::Quick)?;
        if has_written && !self.has_unsynced_writes {
            self.has_unsynced_writes = true;
            self.add_to_play_log();
        }
        Ok(has_written)
    }

    /// Does what [`Saver::save`] does, but also checks the whole file and starts flushing it to the
    /// disk. This is for when a game ends or is left.
    pub(crate) fn save_and_sync(&mut self, journal: &mut dyn AnyJournal) -> Result<bool> {
        let has_written = self.write_or_give_up(journal, Check::Full)?;
        if has_written || self.has_unsynced_writes {
            self.has_unsynced_writes = false;
            self.add_to_play_log();
            self.start_sync();
        }
        Ok(has_written)
    }

    /// Waits until every sync that has been started is done.
    pub(crate) fn wait_for_syncs(&mut self) {
        for thread in self.sync_threads.drain(..) {
            let _ = thread.join();
        }
    }

    fn add_to_play_log(&self) {
        if let Some(folder) = self.store.folder()
            && let Some(path) = self.path()
        {
            PlayLog::append(folder, path);
        }
    }

    fn start_sync(&mut self) {
        self.sync_threads.retain(|thread| !thread.is_finished());
        if let State::Saving(file) = &self.state
            && let Ok(thread) = file.sync_in_background()
        {
            self.sync_threads.push(thread);
        }
    }

    /// Writes whatever is new in `journal`. After an error, nothing more of this game is written.
    fn write_or_give_up(&mut self, journal: &mut dyn AnyJournal, check: Check) -> Result<bool> {
        let result = self.write(journal, check);
        if result.is_err() {
            let previous_state = mem::replace(&mut self.state, State::Failed { _file: None });
            if let State::Saving(file) = previous_state {
                self.state = State::Failed { _file: Some(file) };
            }
        }
        result
    }

    /// Creates, extends or recovers the game's file as needed. Returns false if none was needed.
    fn write(&mut self, journal: &mut dyn AnyJournal, check: Check) -> Result<bool> {
        if matches!(self.state, State::NewGame) {
            self.state = State::NoFile;
            if let Origin::Daily(day) = journal.metadata().origin
                && !self.claim_first_try(journal)
            {
                journal.metadata_mut().origin = Origin::DailyAgain(day);
            }
        }
        match &mut self.state {
            State::NoFile => {
                if !journal.has_begun() || !self.store.may_write || journal.metadata().unsaved {
                    return Ok(false);
                }
                self.state = State::Saving(self.create_file(journal)?);
                Ok(true)
            }
            State::Saving(file) => {
                let is_behind = file.is_behind(journal);
                let needs_recovery = match check {
                    Check::Quick => is_behind && !file.seems_intact(),
                    Check::Full => !file.is_intact(),
                };
                if needs_recovery {
                    let path = file.path().to_owned();
                    // The old file must be closed first, or its lock would keep it from opening.
                    self.state = State::NoFile;
                    self.state = State::Saving(self.recover_file(path, journal)?);
                    return Ok(true);
                }
                if is_behind {
                    file.catch_up(journal)?;
                }
                Ok(is_behind)
            }
            State::NewGame | State::Failed { .. } => Ok(false),
        }
    }

    /// Marks the daily board of `journal` as shown, if the store may write. Returns false if it had
    /// been shown before, which includes by another copy of the program that is still running.
    fn claim_first_try(&self, journal: &dyn AnyJournal) -> bool {
        let Some(folder) = self.store.folder() else {
            return true;
        };
        let stem = file_stem(journal);
        let markers = folder.join(DAILY_MARKERS_FOLDER);
        let marker = markers.join(&stem);
        let was_marked = if self.store.may_write {
            // Creating the marker tests and sets it in one step, so only one copy can be first.
            fs::create_dir_all(&markers).is_ok()
                && File::create_new(marker)
                    .is_err_and(|error| error.kind() == ErrorKind::AlreadyExists)
        } else {
            marker.exists()
        };
        !was_marked && !folder.join(format!("{stem}.txt")).exists()
    }

    /// Writes `journal` to a new file in the store's folder. If its name is taken, `-2`, `-3` and
    /// so on are added to the name.
    fn create_file(&self, journal: &dyn AnyJournal) -> Result<SaveFile> {
        let folder = self.store.require_folder()?;
        // A file in the folder's place must fail here. The loop would take it for a name in use.
        fs::create_dir_all(folder)?;
        let stem = file_stem(journal);
        let mut name = format!("{stem}.txt");
        let mut number: u64 = 1;
        loop {
            match SaveFile::create(folder.join(name), journal) {
                Ok(file) => return Ok(file),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    number += 1;
                    name = format!("{stem}-{number}.txt");
                }
                Err(error) => return Err(error.into()),
            }
        }
    }

    /// Saves `journal` after something else has changed or removed its file at `path`. A file that
    /// still holds the beginning of this game is extended, and a missing one is written again. Any
    /// other file is left alone, and the game goes to a new one.
    fn recover_file(&self, path: PathBuf, journal: &dyn AnyJournal) -> Result<SaveFile> {
        if let Some(file) = reopen_and_catch_up(&path, journal) {
            return Ok(file);
        }
        match SaveFile::create(path, journal) {
            Ok(file) => Ok(file),
            Err(_) => self.create_file(journal),
        }
    }
}

/// Opens the file at `path` and brings it up to date with `journal`. Returns `None` if the file
/// holds anything but the beginning of that game, or cannot be read or written.
fn reopen_and_catch_up(path: &Path, journal: &dyn AnyJournal) -> Option<SaveFile> {
    if !path.is_file() {
        return None;
    }
    let may_write = true;
    let (mut file, on_disk) = SaveFile::open(&journal.info(), path, may_write).ok()?;
    if !is_prefix_of(on_disk.as_ref(), journal) {
        return None;
    }
    if file.is_behind(journal) {
        file.catch_up(journal).ok()?;
    }
    Some(file)
}

/// True if both paths lead to one folder, perhaps through links.
fn is_same_folder(first: &Path, second: &Path) -> bool {
    if first == second {
        return true;
    }
    match (fs::canonicalize(first), fs::canonicalize(second)) {
        (Ok(first), Ok(second)) => first == second,
        _ => false,
    }
}

/// The name of a game's file without its extension, such as `2026-01-31-120000`, or
/// `daily-20260131-4x4` for the first try at a daily board.
fn file_stem(journal: &dyn AnyJournal) -> String {
    let metadata = journal.metadata();
    let Origin::Daily(day) = metadata.origin else {
        return to_utc(metadata.started).format("%Y-%m-%d-%H%M%S").to_string();
    };
    let kind = journal.kind();
    let board = kind.split(' ').next().unwrap_or_default();
    // A capital T is replaced too, so that the name matches the files that players already have.
    let board = board.replace(|ch: char| ch == 'T' || !ch.is_alphanumeric(), "-");
    format!("daily-{day}-{board}")
}
