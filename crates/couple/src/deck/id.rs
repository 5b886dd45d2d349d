//! Finds a deck by the name that the player gave, and loads it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use grid_core::{Lang, Source, Store, path_of, typed_path};

use super::folder::{find_in_folder, folder};
use super::{Choices, Deck, built_in, read, remembered, tidy};
use crate::text;

/// The most characters in a deck's short name, which is part of the file name of a daily game.
const LONGEST_SHORT_NAME: usize = 48;

/// The value of `--deck`, and of the flags that say how to read its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeckId {
    /// The name of a built-in deck, or the path of a file.
    pub(crate) name_or_path: String,
    pub(crate) choices: Choices,
    /// Which of the player's lists with this file name it is, from 1.
    pub(crate) number: usize,
}

/// A deck that has been read, and has at least one pair.
pub(crate) struct OpenedDeck {
    /// The deck's id, with the choices that were remembered for its file.
    pub(crate) id: DeckId,
    pub(crate) deck: Deck,
    /// True if the player has seen the preview of the file as it is now.
    pub(crate) is_confirmed: bool,
}

impl DeckId {
    pub(crate) fn named(name_or_path: &str) -> Self {
        Self { name_or_path: name_or_path.to_owned(), choices: Choices::default(), number: 1 }
    }

    /// Looks for the name among the built-in decks, then as a path, and then in the folder of decks.
    /// The result does not depend on the current folder.
    pub(crate) fn find(&self, store: &Store, lang: Lang) -> Result<Self> {
        let name = &self.name_or_path;
        let lowercase_name = name.to_lowercase();
        if built_in::exists(&lowercase_name) {
            let says_how_to_read =
                self.choices != Choices { rows: self.choices.rows, ..Choices::default() };
            ensure!(!says_how_to_read, text::decks::only_files_have_columns(lang));
            return Ok(Self { name_or_path: lowercase_name, ..self.clone() });
        }
        let Some(path) = find_file(name, store) else {
            bail!(text::decks::no_such_deck(lang, name));
        };
        let absolute_path = std::path::absolute(path)?;
        Ok(Self { name_or_path: absolute_path.to_str().unwrap_or(name).to_owned(), ..self.clone() })
    }

    /// Returns the same deck with all its lessons and rows.
    pub(crate) fn whole(&self) -> Self {
        Self { choices: Choices::default().or_reading_of(&self.choices), ..self.clone() }
    }

    pub(crate) fn is_built_in(&self) -> bool {
        built_in::exists(&self.name_or_path)
    }

    /// Returns true if the deck can be loaded again. A pipe or a deleted file cannot.
    pub(crate) fn can_reload(&self) -> bool {
        self.is_built_in() || path_of(&self.name_or_path).is_file()
    }

    /// Reads the deck. What the id leaves open about reading its file is taken from the last preview.
    pub(crate) fn open(&self, store: &Store, lang: Lang) -> Result<OpenedDeck> {
        let mut opened = OpenedDeck { id: self.clone(), deck: Deck::default(), is_confirmed: true };
        if let Some(pairs) = built_in::pairs(&self.name_or_path) {
            opened.deck.pairs = pairs;
            opened.deck.keep_rows(self.choices.rows, lang)?;
            return Ok(opened);
        }
        let source = Source::open(&path_of(&self.name_or_path))?;
        let earlier = remembered::recall(store, &self.name_or_path, &source);
        opened.is_confirmed = earlier.as_ref().is_some_and(|earlier| earlier.is_unchanged);
        if let Some(earlier) = earlier {
            opened.id.choices = self.choices.or_reading_of(&earlier.choices);
        }
        let mut result = read(&source, &opened.id.choices, lang);
        // The file may have lost a column since the choices were made.
        if result.is_err() && !opened.is_confirmed && opened.id != *self {
            opened.id = self.clone();
            result = read(&source, &self.choices, lang);
        }
        let name = || source.name().to_owned();
        opened.deck = result.with_context(name)?;
        opened.deck.check_has_pairs(lang).with_context(name)?;
        Ok(opened)
    }

    /// Returns the one word under which the deck's records are kept, such as `my_words.csv(2,3)#2`.
    pub(crate) fn records_key(&self) -> String {
        let name = self.name_in_records();
        if self.number == 1 { name } else { format!("{name}#{}", self.number) }
    }

    /// Returns that word without the number. It leaves out the folder, so that a file keeps its records
    /// when it is moved.
    pub(crate) fn name_in_records(&self) -> String {
        let file_name = self.name_or_path.rsplit(['/', '\\']).next().unwrap_or_default();
        let mut name = file_name.to_owned();
        // A file must not share the records of a built-in deck that has the same name.
        if !self.is_built_in() && built_in::exists(file_name) {
            name.insert_str(0, "./");
        }
        if let Some(columns) = &self.choices.columns {
            name += &format!("({columns})");
        }
        shorten(&tidy(&name).replace(' ', "_"))
    }
}

/// Finds the file or pipe at the path `name`, or else a file of that name in the folder of decks.
fn find_file(name: &str, store: &Store) -> Option<PathBuf> {
    match typed_path::find(name, Path::new("")) {
        Some(path) if !path.is_dir() => Some(path),
        _ => find_in_folder(&folder(store.folder()?), name),
    }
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
