//! Reading the whole folder of games.

use std::fs::{self, File, TryLockError};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Error, Result};

use super::Store;
use super::index::{Index, Stamp};
use super::order::{Order, ranking};
use crate::records::{Stored, Summary};
use crate::{Journal, Rules, Source};

/// What editors and other tools put after the name of a file that they copy.
const COPIES: [&str; 9] = ["~", "#", ".bak", ".old", ".orig", ".save", ".swp", ".tmp", ".backup"];

/// Everything in the folder.
#[derive(Default)]
pub(crate) struct Shelf {
    /// Oldest first.
    pub(crate) games: Vec<Stored>,
    /// Why each of the other files could not be read.
    pub(crate) problems: Vec<Error>,
    /// Games that another copy is playing, where its lock forbids reading, and their recency.
    locked: Vec<(usize, PathBuf)>,
}

struct Found {
    path: PathBuf,
    stamp: Stamp,
    /// `None` if it is locked against reading.
    summary: Option<Summary>,
}

impl Shelf {
    pub(crate) fn read<R: Rules>(store: &Store) -> Result<Self> {
        let (folder, mut shelf) = (store.known_folder()?, Self::default());
        let listing = match fs::read_dir(folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(shelf),
            listing => listing.with_context(|| format!("cannot read {}", folder.display()))?,
        };
        let (mut index, mut found) = (Index::read::<R>(folder), Vec::new());
        for entry in
            listing.flatten().filter(|entry| is_a_game(entry.file_name().as_encoded_bytes()))
        {
            match find::<R>(entry.path(), &mut index) {
                Ok(game) => found.extend(game),
                Err(problem) => shelf.problems.push(problem),
            }
        }
        if store.may_write && index.is_stale() {
            let lines =
                found.iter().filter_map(|it| Some((&*it.path, it.stamp, it.summary.as_ref()?)));
            // It is only a cache: without it the next reading is slower, and no more.
            _ = Index::write::<R>(folder, lines);
        }
        shelf.arrange(found, &Order::read(folder));
        Ok(shelf)
    }

    fn arrange(&mut self, mut found: Vec<Found>, order: &Order) {
        let (now, mut begun, mut played) = (SystemTime::now(), Vec::new(), Vec::new());
        for Found { path, stamp, summary } in &found {
            let lines = order.of(path);
            // A date that is yet to come was written before the clock was set back.
            let is_past = lines.is_some() || stamp.modified <= now;
            let (started, name) = (summary.as_ref().map(|game| game.started), path.as_os_str());
            begun.push(((started, stamp.modified, name), lines.map(|[first, _]| first)));
            played.push(((is_past, stamp.modified, started, name), lines.map(|[_, last]| last)));
        }
        let (begun, played, mut recencies) =
            (ranking(&begun), ranking(&played), vec![0; found.len()]);
        played.into_iter().enumerate().for_each(|(recency, game)| recencies[game] = recency);
        for game in begun {
            let (path, recency) = (std::mem::take(&mut found[game].path), recencies[game]);
            match found[game].summary.take() {
                Some(summary) => self.games.push(Stored { path, recency, summary }),
                None => self.locked.push((recency, path)),
            }
        }
    }

    /// The game that was last played, among those that `wanted` accepts or that are being played.
    pub(crate) fn latest(&self, wanted: impl Fn(&Summary) -> bool) -> Option<&Path> {
        let games = self.games.iter().filter(|game| wanted(&game.summary));
        let locked = self.locked.iter().map(|(recency, path)| (*recency, path));
        games
            .map(|game| (game.recency, &game.path))
            .chain(locked)
            .max()
            .map(|(_, path)| path.as_path())
    }
}

fn is_a_game(name: &[u8]) -> bool {
    !name.starts_with(b".") && !COPIES.iter().any(|ending| name.ends_with(ending.as_bytes()))
}

fn find<R: Rules>(path: PathBuf, index: &mut Index) -> Result<Option<Found>> {
    let metadata =
        fs::metadata(&path).with_context(|| format!("cannot read {}", path.display()))?;
    if !metadata.is_file() {
        return Ok(None);
    }
    let stamp = Stamp { modified: metadata.modified()?, length: metadata.len() };
    let summary = match index.take(&path, stamp).ok_or_else(|| Source::open(&path)) {
        Ok(summary) => Some(summary),
        Err(Ok(source)) => Some(Summary::of(&Journal::<R>::read(&source)?)),
        Err(Err(_)) if is_locked(&path) => None,
        Err(Err(error)) => return Err(error),
    };
    Ok(Some(Found { path, stamp, summary }))
}

/// Locks forbid reading on Windows and on SMB mounts.
fn is_locked(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
