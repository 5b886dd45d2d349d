//! The lock that keeps two copies of the program from playing one saved game.
//!
//! It is held on an empty file beside the game. A lock on the game itself would keep every other
//! reader out on Windows, where locks are mandatory.

use std::ffi::OsString;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};

/// The error for a game that another copy of the program is playing.
pub(super) struct AlreadyLocked;

/// A held lock. Dropping it removes its file.
pub(super) struct GameLock {
    path: PathBuf,
    file: File,
}

impl GameLock {
    /// Locks the saved game at `game`. Returns `None` where no lock can be made, as in a read-only
    /// folder or on a file system without locks, since playing without one is better than not.
    pub(super) fn acquire(game: &Path) -> Result<Option<Self>, AlreadyLocked> {
        let path = lock_path(game);
        // Opening a named pipe could block for ever.
        if path.exists() && !path.is_file() {
            return Ok(None);
        }
        let opened = OpenOptions::new().write(true).create(true).truncate(false).open(&path);
        let Ok(file) = opened else { return Ok(None) };
        match file.try_lock() {
            // The last holder may have removed the file between the opening and the locking.
            Ok(()) if !path.exists() => Self::acquire(game),
            Ok(()) => Ok(Some(Self { path, file })),
            Err(TryLockError::WouldBlock) => Err(AlreadyLocked),
            Err(TryLockError::Error(_)) => {
                let _ = fs::remove_file(&path);
                Ok(None)
            }
        }
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
        let _ = self.file.unlock();
    }
}

/// Returns true if another copy is playing `game`. It writes nothing.
pub(super) fn is_being_played(game: &Path) -> bool {
    // Older releases lock the game itself.
    is_locked(&lock_path(game)) || is_locked(game)
}

pub(super) fn is_locked(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    let Ok(file) = File::open(path) else { return false };
    matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock))
}

/// Returns `.NAME.lock` beside the game. Links are followed, so that every path gives one lock.
fn lock_path(game: &Path) -> PathBuf {
    let game = fs::canonicalize(game).unwrap_or_else(|_| game.to_owned());
    let mut name = OsString::from(".");
    name.push(game.file_name().unwrap_or_default());
    name.push(".lock");
    game.with_file_name(name)
}
