//! Finds a deck by the name that the player gave, and loads it.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use grid_core::{Lang, Source, path_of};

use super::built_in;
use super::face::tidy;
use super::folder::find_in_folder;
use super::list::Deck;
use super::read::read;
use crate::text;

/// The most characters in a deck's short name, which is part of the file name of a daily game.
const LONGEST_SHORT_NAME: usize = 48;

/// The values of `--deck` and `--columns` that choose a deck, whatever the current folder is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeckId {
    /// The name of a built-in deck, or the path of a file.
    pub(crate) name_or_path: String,
    /// The columns that the player picked, such as `2,3` or `Word,Meaning`.
    pub(crate) columns: Option<String>,
}

impl DeckId {
    /// Looks for `name` among the built-in decks, then as a path, and then in `decks_folder`.
    pub(crate) fn find(
        name: &str,
        columns: Option<&str>,
        decks_folder: Option<&Path>,
        lang: Lang,
    ) -> Result<Self> {
        let lowercase_name = name.to_lowercase();
        if built_in::exists(&lowercase_name) {
            ensure!(columns.is_none(), text::decks::only_files_have_columns(lang));
            return Ok(Self { name_or_path: lowercase_name, columns: None });
        }
        let Some(path) = find_file(name, decks_folder) else {
            bail!(text::decks::no_such_deck(lang, name));
        };
        let absolute_path = std::path::absolute(path)?;
        let deck = absolute_path.to_str().unwrap_or(name).to_owned();
        Ok(Self { name_or_path: deck, columns: columns.map(str::to_owned) })
    }

    pub(crate) fn is_built_in(&self) -> bool {
        built_in::exists(&self.name_or_path)
    }

    /// Returns true if the deck can be loaded again. A pipe or a deleted file cannot.
    pub(crate) fn can_reload(&self) -> bool {
        self.is_built_in() || path_of(&self.name_or_path).is_file()
    }

    pub(crate) fn load(&self, lang: Lang) -> Result<Deck> {
        if let Some(pairs) = built_in::pairs(&self.name_or_path) {
            return Ok(Deck { pairs, skipped: Vec::new() });
        }
        let source = Source::open(&path_of(&self.name_or_path))?;
        read(&source, self.columns.as_deref(), lang)
    }

    /// Returns the one word under which the deck's records are kept, such as `my_words.csv(2,3)`.
    /// It leaves out the folder, so that a file keeps its records when it is moved.
    pub(crate) fn records_key(&self) -> String {
        let file_name = self.name_or_path.rsplit(['/', '\\']).next().unwrap_or_default();
        let mut name = file_name.to_owned();
        // A file must not share the records of a built-in deck that has the same name.
        if !self.is_built_in() && built_in::exists(file_name) {
            name.insert_str(0, "./");
        }
        if let Some(columns) = &self.columns {
            name += &format!("({columns})");
        }
        shorten(&tidy(&name).replace(' ', "_"))
    }
}

/// Finds the file or pipe at the path `name`, or else a file of that name in `decks_folder`.
fn find_file(name: &str, decks_folder: Option<&Path>) -> Option<PathBuf> {
    let path = expand_home(name);
    if path.exists() && !path.is_dir() {
        return Some(path);
    }
    find_in_folder(decks_folder?, name)
}

/// Turns `name` into a path. A leading `~/` is expanded here because a name that was typed into
/// the menu has not been through a shell.
fn expand_home(name: &str) -> PathBuf {
    if let Some(relative_path) = name.strip_prefix("~/")
        && let Some(home) = std::env::home_dir()
    {
        return home.join(relative_path);
    }
    path_of(name)
}

/// Replaces the middle of a long name with `..`. Both ends are kept, because that is where the
/// names in a series of files differ.
fn shorten(name: &str) -> String {
    const KEPT_AT_EACH_END: usize = (LONGEST_SHORT_NAME - "..".len()) / 2;
    let length = name.chars().count();
    if length <= LONGEST_SHORT_NAME {
        return name.to_owned();
    }
    let start: String = name.chars().take(KEPT_AT_EACH_END).collect();
    let end: String = name.chars().skip(length - KEPT_AT_EACH_END).collect();
    format!("{start}..{end}")
}
