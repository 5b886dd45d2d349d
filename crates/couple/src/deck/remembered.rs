//! The choices that the player has made in the preview of each file, kept from one run to the next.

use std::fs;
use std::hash::BuildHasher;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use grid_core::{Source, Store, write_whole_file};
use rustc_hash::FxBuildHasher;
use serde_json::{Map, Value, json};

use super::Choices;

/// The choices for older files than these are forgotten.
const MAX_FILES: usize = 500;

/// What is remembered of one file.
pub(crate) struct Remembered {
    pub(crate) choices: Choices,
    /// True if the file is exactly as it was when the player saw its preview.
    pub(crate) is_unchanged: bool,
}

/// Finds the choices for the file at `path`. One that has been moved is known by its `contents`.
pub(crate) fn recall(store: &Store, path: &str, contents: &Source) -> Option<Remembered> {
    let entries = read_entries(store).ok().filter(|entries| !entries.is_empty())?;
    let hash = hash_of(contents);
    let at_path = entries.iter().find(|entry| entry["file"] == path);
    let entry = at_path.or_else(|| entries.iter().find(|entry| entry["hash"] == hash))?;
    let mut choices = Choices::from_json(entry).ok()?;
    let is_unchanged = entry["hash"] == hash;
    // An editor may have saved the file again in UTF-8, which the old encoding would garble.
    if !is_unchanged && str::from_utf8(contents.bytes()).is_ok() {
        choices.encoding = None;
    }
    Some(Remembered { choices, is_unchanged })
}

/// Lists the paths of the files that have been previewed, the latest first.
pub(crate) fn files(store: &Store) -> Vec<String> {
    let entries = read_entries(store).unwrap_or_default();
    entries.iter().filter_map(|entry| entry["file"].as_str().map(str::to_owned)).collect()
}

/// Records that the player has seen the file at `path` with these `contents`, and made `choices`.
pub(crate) fn remember(
    store: &Store,
    path: &str,
    contents: &Source,
    choices: &Choices,
) -> Result<()> {
    ensure!(store.may_write(), "nothing is to be saved");
    let mut entry = Map::new();
    entry.insert("file".to_owned(), json!(path));
    entry.insert("hash".to_owned(), json!(hash_of(contents)));
    choices.write_json(&mut entry);

    let mut entries = read_entries(store)?;
    entries.retain(|old| old["file"] != path);
    entries.insert(0, Value::Object(entry));
    entries.truncate(MAX_FILES);

    let file = file_path(store)?;
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder)?;
    }
    write_whole_file(&file, |output| Ok(serde_json::to_writer_pretty(output, &entries)?))
}

fn file_path(store: &Store) -> Result<PathBuf> {
    Ok(store.folder().context("cannot find the home folder")?.join("lists").join("choices.json"))
}

fn read_entries(store: &Store) -> Result<Vec<Value>> {
    let path = file_path(store)?;
    if !path.is_file() {
        return Ok(Vec::new());
    }
    serde_json::from_str(&Source::open(&path)?.text()).with_context(|| path.display().to_string())
}

/// The hash may differ in another release, and then a preview is merely shown once more.
fn hash_of(contents: &Source) -> String {
    format!("{:016x}", FxBuildHasher.hash_one(contents.bytes()))
}
