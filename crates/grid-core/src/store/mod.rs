//! Where journals live, and the records derived from them.

mod file;
mod index;
mod records;
mod saver;
mod summary;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Error, Result};
use etcetera::BaseStrategy;

use crate::{Journal, Rules, Source};
pub(crate) use file::SaveFile;
use index::Index;
pub(crate) use records::Records;
pub(crate) use saver::Saver;
pub(crate) use summary::Summary;

/// The folder that holds one program's games, a file for each.
pub(crate) fn folder<R: Rules>() -> Result<PathBuf> {
    let system =
        etcetera::base_strategy::choose_native_strategy().context("cannot find the home folder")?;
    Ok(std::path::absolute(system.data_dir().join(R::NAME))?)
}

/// A game in the folder.
pub(crate) struct Stored {
    pub(crate) path: PathBuf,
    pub(crate) modified: SystemTime,
    pub(crate) length: u64,
    pub(crate) summary: Summary,
}

/// Everything in the folder.
#[derive(Default)]
pub(crate) struct Shelf {
    /// Oldest first.
    pub(crate) games: Vec<Stored>,
    /// Why each of the other files could not be read.
    pub(crate) problems: Vec<Error>,
}

impl Shelf {
    /// Reads the folder. `may_write` allows bringing the index up to date.
    pub(crate) fn read<R: Rules>(may_write: bool) -> Result<Self> {
        let folder = folder::<R>()?;
        let mut shelf = Self::default();
        let listing = match fs::read_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(shelf),
            listing => listing.with_context(|| format!("cannot read {}", folder.display()))?,
        };
        let mut index = Index::read(&folder);
        for entry in listing
            .flatten()
            .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
        {
            let path = entry.path();
            match stored::<R>(&path, &mut index) {
                Ok(game) => shelf.games.extend(game),
                Err(problem) => shelf.problems.push(problem),
            }
        }
        shelf.games.sort_unstable_by(|a, b| {
            (a.summary.started, a.modified)
                .cmp(&(b.summary.started, b.modified))
                .then_with(|| a.path.cmp(&b.path))
        });
        if may_write && index.is_stale() {
            // It is only a cache: without it the next reading is slower, and no more.
            _ = Index::write(&folder, &shelf.games);
        }
        Ok(shelf)
    }

    /// The game that was last played, among those that `wanted` accepts.
    pub(crate) fn latest(&self, wanted: impl Fn(&Summary) -> bool) -> Option<&Path> {
        let games = self.games.iter().filter(|game| wanted(&game.summary));
        games.max_by_key(|game| game.modified).map(|game| game.path.as_path())
    }
}

fn stored<R: Rules>(path: &Path, index: &mut Index) -> Result<Option<Stored>> {
    let metadata = fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
    if !metadata.is_file() {
        return Ok(None);
    }
    let (modified, length) = (metadata.modified()?, metadata.len());
    let summary = match index.take(path, modified, length) {
        Some(summary) => summary,
        None => Summary::of(&Journal::<R>::read(&Source::open(path)?)?),
    };
    Ok(Some(Stored { path: path.to_owned(), modified, length, summary }))
}
