//! The folder in which the player keeps word lists, for the menu to offer.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use super::face::tidy;

/// Returns the folder of the player's decks, given the folder of the saved games.
pub(crate) fn folder(games_folder: &Path) -> PathBuf {
    games_folder.join("decks")
}

/// Lists the files in `folder`, sorted by name, without hidden files and editors' backups. A folder
/// that cannot be read counts as empty.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    let mut files = Vec::new();
    for entry in entries.flatten() {
        let path = entry.path();
        if !is_hidden_or_backup(&entry.file_name().to_string_lossy()) && path.is_file() {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn is_hidden_or_backup(file_name: &str) -> bool {
    file_name.starts_with(['.', '~']) || file_name.ends_with('~')
}

/// Finds the first file in `folder` that is called `name`, with or without its extension.
pub(super) fn find_in_folder(folder: &Path, name: &str) -> Option<PathBuf> {
    files_in(folder).into_iter().find(|path| is_called(path, name))
}

fn is_called(path: &Path, name: &str) -> bool {
    let name = tidy(name);
    let equals_name = |part: &OsStr| tidy(&part.to_string_lossy()) == name;
    path.file_name().is_some_and(equals_name) || path.file_stem().is_some_and(equals_name)
}
