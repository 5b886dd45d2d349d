//! The rows that a game adds to the menu.

use super::{GamePage, PageAction};
use crate::options::{OptionValues, Params};
use crate::storage::Store;
use crate::text::{Lang, Words};

/// A game that the menu starts with one key.
#[derive(Clone, Debug)]
pub struct GamePreset {
    pub(crate) key: char,
    pub(crate) name: Words,
    pub(crate) options: OptionValues,
    /// The [`Rules::kind`](crate::Rules::kind) of the games that `options` give.
    pub(crate) kind: String,
}

impl GamePreset {
    /// Makes a preset. `key` must be a digit, because the menu uses the letters.
    pub fn new(key: char, name: Words, params: impl Params) -> Self {
        Self { key, name, options: params.encode(), kind: params.kind() }
    }
}

/// A row of the menu that opens one of the game's own pages.
#[derive(Clone, Copy, Debug)]
pub struct MenuLink {
    /// The letter that chooses the row. The menu has `c`, `n`, `t`, `l`, `r` and `o` for itself.
    pub key: char,
    /// The name of the row.
    pub title: Words,
    /// A few words beside it.
    pub note: Words,
    /// Says which page to open.
    pub open: fn() -> PageAction,
}

/// A page of the menu that lists games which depend on the player's files.
#[derive(Clone, Copy, Debug)]
pub struct GameList {
    /// The name of the page, and of its row in the menu.
    pub title: Words,
    /// A few words beside that row, on what the list holds.
    pub note: Words,
    /// The names of the options that can be changed above the list.
    pub option_names: &'static [&'static str],
    /// Finds the items. It runs on a thread.
    pub find_items: fn(&Store, Lang) -> Vec<ListItem>,
}

/// A row of a [`GameList`].
#[derive(Clone, Debug)]
pub struct ListItem {
    pub(crate) name: String,
    pub(crate) note: String,
    pub(crate) options: OptionValues,
    pub(crate) page: Option<PageLink>,
}

/// The page that a [`ListItem`] opens, and the letter that does so.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PageLink {
    pub(crate) key: char,
    pub(crate) open: fn(&OptionValues) -> Box<dyn GamePage>,
}

impl ListItem {
    /// Makes a row that starts a game. `options` are added to those that were last chosen.
    pub fn new(name: String, note: String, options: OptionValues) -> Self {
        Self { name, note, options, page: None }
    }

    /// Makes a row that opens a page. `open` is given the options that were last chosen. `key` must
    /// be a letter, because the other rows use the digits.
    pub fn page(
        key: char,
        name: String,
        note: String,
        open: fn(&OptionValues) -> Box<dyn GamePage>,
    ) -> Self {
        Self {
            page: Some(PageLink { key, open }),
            ..Self::new(name, note, OptionValues::default())
        }
    }

    /// Makes a line of text above the list, which cannot be chosen.
    pub fn remark(note: String) -> Self {
        Self::new(String::new(), note, OptionValues::default())
    }

    pub(crate) fn is_remark(&self) -> bool {
        self.options.is_empty() && self.page.is_none()
    }
}
