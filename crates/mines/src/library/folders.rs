//! The folders of recordings that the player has added. A file has the path of one on each line.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid_core::{Source, Store, typed_path, write_whole_file};

use super::DATA_FOLDER;

fn list_path(store: &Store) -> Option<PathBuf> {
    Some(store.folder()?.join(DATA_FOLDER).join("folders.txt"))
}

/// Lists the folders, in the order in which they were added. Some may be gone.
pub(crate) fn added(store: &Store) -> Vec<PathBuf> {
    let Some(path) = list_path(store).filter(|path| path.is_file()) else { return Vec::new() };
    let Ok(source) = Source::open(&path) else { return Vec::new() };
    let mut folders = Vec::new();
    for line in source.text().split(['\r', '\n']) {
        if !line.trim().is_empty() && !line.trim_start().starts_with('#') {
            folders.push(typed_path::find(line, Path::new("")).unwrap_or(line.into()));
        }
    }
    folders
}

/// Replaces the list, unless the player has asked that nothing be written.
pub(crate) fn save(folders: &[PathBuf], store: &Store) -> Result<()> {
    if !store.may_write() {
        return Ok(());
    }
    let mut text = String::new();
    for folder in folders {
        let line = folder.to_str().unwrap_or_default();
        ensure!(
            !line.is_empty() && !line.contains(['\r', '\n']),
            "{}: this name cannot be written on a line of text",
            folder.display()
        );
        text += line;
        text.push('\n');
    }
    let path = list_path(store).context("cannot find the home folder")?;
    if let Some(parent) = path.parent() {
        fs::create_dir_all(parent)
            .with_context(|| format!("cannot create {}", parent.display()))?;
    }
    write_whole_file(&path, |file| Ok(file.write_all(text.as_bytes())?))
}
