//! Finds the files in folders and their subfolders, and reads the games in one of them.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result, ensure};
use grid_core::{Journal, Source};

use crate::formats;
use crate::rules::Game;

/// The most files and folders that one folder may hold, with its subfolders.
pub(crate) const MAX_ENTRIES: usize = 100_000;

/// A larger file is read whole only if its beginning looks like a game, or its name does.
const BYTES_TO_RECOGNISE: u64 = 256 * 1024;

/// What [`in_folder`] found.
#[derive(Default)]
pub(crate) struct Listing {
    /// The files, in the order of their paths.
    pub(crate) files: Vec<PathBuf>,
    /// An error for each subfolder that could not be read.
    pub(crate) problems: Vec<Error>,
}

/// Lists the files in `root` and in its subfolders, apart from hidden ones. Links are followed, but
/// no folder is entered twice, nor is any that holds `root`.
pub(crate) fn in_folder(root: &Path) -> Result<Listing> {
    let cannot_read = |path: &Path| format!("cannot read {}", path.display());
    let real_root = root.canonicalize().with_context(|| cannot_read(root))?;
    let mut entered: HashSet<PathBuf> = real_root.ancestors().map(Path::to_owned).collect();
    let mut listing = Listing::default();
    let mut to_read = vec![root.to_owned()];
    let mut entry_count = 0;
    while let Some(folder) = to_read.pop() {
        let entries = match fs::read_dir(&folder).with_context(|| cannot_read(&folder)) {
            Ok(entries) => entries,
            Err(error) if folder == root => return Err(error),
            Err(error) => {
                listing.problems.push(error);
                continue;
            }
        };
        for entry in entries.flatten() {
            entry_count += 1;
            ensure!(
                entry_count <= MAX_ENTRIES,
                "{}: too large: at most {MAX_ENTRIES} files are read from a folder and its \
                 subfolders, so name a smaller one",
                root.display()
            );
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            }
            let path = entry.path();
            let is_plain_file = entry.file_type().is_ok_and(|kind| kind.is_file());
            if is_plain_file || !path.is_dir() {
                listing.files.push(path);
            } else if path.canonicalize().is_ok_and(|real_path| entered.insert(real_path)) {
                to_read.push(path);
            }
        }
    }
    listing.files.sort_unstable_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    Ok(listing)
}

/// Reads the games in a file that was found in a folder. There are none if it is no game, and it is
/// an error if it is a damaged one.
pub(crate) fn read_found_file(path: &Path) -> Result<Vec<Journal<Game>>> {
    let metadata = fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
    let format = formats::format_by_extension(path);
    let is_large = metadata.len() > BYTES_TO_RECOGNISE;
    // Reading a pipe or a device might never end.
    if !metadata.is_file() || (is_large && format.is_none() && !begins_like_a_game(path)) {
        return Ok(Vec::new());
    }
    let source = Source::open(path)?;
    let games = formats::read_games(&source)?;
    match format {
        Some(format) if games.is_empty() => Err(formats::not_a_recording(source.name(), format)),
        _ => Ok(games),
    }
}

/// Reads the games in a file that the player has named. It is an error if there are none.
pub(crate) fn read_named_file(path: &Path) -> Result<Vec<Journal<Game>>> {
    let source = Source::open(path)?;
    let games = formats::read_games(&source)?;
    if games.is_empty() {
        // This fails, and says what the file is instead.
        formats::read_game(&source)?;
    }
    Ok(games)
}

fn begins_like_a_game(path: &Path) -> bool {
    beginning_of(path).is_some_and(|source| formats::begins_like_a_game(&source))
}

/// Reads as much of a regular file as it takes to tell what it is.
pub(crate) fn beginning_of(path: &Path) -> Option<Source> {
    if !path.is_file() {
        return None;
    }
    let mut bytes = Vec::new();
    File::open(path).ok()?.take(BYTES_TO_RECOGNISE).read_to_end(&mut bytes).ok()?;
    Some(Source::new(path.to_string_lossy(), bytes))
}
