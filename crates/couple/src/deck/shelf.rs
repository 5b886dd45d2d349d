//! Finding a deck by its name.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use grid_core::{Lang, Source, excerpt, path_of, tr};

use super::built_in::{self, TITLES};
use super::face::tidy;
use super::list::Deck;
use super::read::read;

/// In characters, since it is part of the name of a daily's file.
const LONGEST_NAME: usize = 48;

/// A deck, as `--deck` and `--columns` would name it from any folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeckId {
    /// A built-in name or a path.
    pub(crate) deck: String,
    pub(crate) columns: Option<String>,
}

impl DeckId {
    /// `name` is a built-in deck, or else a file, or else one of the files in `folder`.
    pub(crate) fn find(
        name: &str,
        columns: Option<&str>,
        folder: Option<&Path>,
        lang: Lang,
    ) -> Result<Self> {
        let id = |deck: &str| Ok(Self { deck: deck.into(), columns: columns.map(str::to_owned) });
        if built_in::title(&name.to_lowercase()).is_some() {
            let refusal =
                lang.pick("열은 파일에서만 고를 수 있습니다", "only a file has columns to pick");
            ensure!(columns.is_none(), refusal);
            return id(&name.to_lowercase());
        }
        // No shell has seen what is typed into the form.
        let in_home = name.strip_prefix("~/").and_then(|it| Some(std::env::home_dir()?.join(it)));
        let is_called = |path: &PathBuf| {
            let names = [path.file_name(), path.file_stem()].into_iter().flatten();
            names.map(|it| tidy(&it.to_string_lossy())).any(|it| it == tidy(name))
        };
        let path = Some(in_home.unwrap_or_else(|| path_of(name)))
            .filter(|path| path.exists() && !path.is_dir())
            .or_else(|| files_in(folder?).into_iter().find(is_called));
        let Some(path) = path else {
            let (name, known) = (excerpt(name), TITLES.map(|known| known.0).join(", "));
            bail!(tr!(
                lang,
                "{name}: 그런 파일이 없습니다. 기본 카드 묶음은 {known}입니다",
                "{name} is no file, and none of the decks {known}"
            ));
        };
        id(std::path::absolute(path)?.to_str().unwrap_or(name))
    }

    pub(crate) fn is_built_in(&self) -> bool {
        built_in::title(&self.deck).is_some()
    }

    /// Whether it can be loaded again. A pipe cannot.
    pub(crate) fn is_at_hand(&self) -> bool {
        self.is_built_in() || path_of(&self.deck).is_file()
    }

    pub(crate) fn load(&self, lang: Lang) -> Result<Deck> {
        match built_in::pairs(&self.deck) {
            Some(pairs) => Ok(Deck { pairs, skipped: Vec::new() }),
            None => read(&Source::open(&path_of(&self.deck))?, self.columns.as_deref(), lang),
        }
    }

    /// One word that records go by. It has no folder in it, so a file can be moved.
    pub(crate) fn name(&self) -> String {
        let file = self.deck.rsplit(['/', '\\']).next().unwrap_or_default();
        let is_namesake = !self.is_built_in() && built_in::title(file).is_some();
        let columns = self.columns.as_ref().map(|it| format!("({it})")).unwrap_or_default();
        let name = format!("{}{file}{columns}", if is_namesake { "./" } else { "" });
        shortened(tidy(&name).replace(' ', "_"))
    }
}

/// Keeps both ends, where the names of a series of files differ.
fn shortened(name: String) -> String {
    let letters: Vec<char> = name.chars().collect();
    if letters.len() <= LONGEST_NAME {
        return name;
    }
    let half = LONGEST_NAME / 2 - 1;
    letters[..half].iter().chain(&['.'; 2]).chain(&letters[letters.len() - half..]).collect()
}

/// Where the player's own decks are kept, given the folder of the games.
pub(crate) fn folder(games: &Path) -> PathBuf {
    games.join("decks")
}

/// In the order of their names, without hidden files and the copies that editors make.
pub(crate) fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
    let is_a_deck = |name: &str| !name.starts_with(['.', '~']) && !name.ends_with('~');
    let entries = entries.filter(|entry| is_a_deck(&entry.file_name().to_string_lossy()));
    let mut files: Vec<_> = entries.map(|entry| entry.path()).filter(|it| it.is_file()).collect();
    files.sort();
    files
}
