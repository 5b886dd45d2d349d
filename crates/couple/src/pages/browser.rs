//! The page on which the player finds a word list among the folders, or types or drops its path.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use grid_core::{
    GamePage, PageAction, PageContent, PageRequest, PageRow, RowInput, Store, Style, width,
};

use super::PreviewPage;
use crate::deck::{DeckId, is_hidden_or_backup, remembered, tidy, typed_path};
use crate::options::GameParams;
use crate::text::browser as text;

/// The row in which a name or a path is typed. The entries follow it.
const SEARCH_ROW: usize = 0;
const FIRST_ENTRY_ROW: usize = 1;

const PARENT: &str = "..";

pub(super) struct BrowserPage {
    /// The options that the game is to have, apart from its deck.
    params: GameParams,
    /// It is `None` until the page is first described.
    folder: Option<PathBuf>,
    search: String,
    /// True if the player has entered a path that leads nowhere.
    has_failed: bool,
    /// The entries that are listed, each under the row before it.
    entries: Vec<Entry>,
    /// What to select when the page is next described. A path that is not listed selects the first.
    to_select: Option<PathBuf>,
}

struct Entry {
    name: String,
    path: PathBuf,
    is_folder: bool,
}

impl BrowserPage {
    pub(super) fn new(params: GameParams) -> Self {
        Self {
            params,
            folder: None,
            search: String::new(),
            has_failed: false,
            entries: Vec::new(),
            to_select: None,
        }
    }

    /// Returns the folder that is shown. At first it is that of the last file, or the current one.
    fn folder(&mut self, store: &Store) -> PathBuf {
        if let Some(folder) = &self.folder {
            return folder.clone();
        }
        let last_file =
            remembered::files(store).into_iter().map(PathBuf::from).find(|path| path.is_file());
        let last_folder = last_file.as_deref().and_then(Path::parent).map(Path::to_owned);
        self.to_select = Some(last_file.unwrap_or_default());
        let folder = last_folder.or_else(|| env::current_dir().ok()).or_else(env::home_dir);
        self.folder.insert(folder.unwrap_or_default()).clone()
    }

    fn open(&mut self, path: &Path) -> PageAction {
        self.search.clear();
        let path = std::path::absolute(path).unwrap_or(path.to_owned());
        if path.is_dir() {
            self.to_select = self.folder.take();
            // Only a real path has a parent to go up to.
            self.folder = Some(if path.ends_with(PARENT) {
                path.canonicalize().unwrap_or(path)
            } else {
                path
            });
            return PageAction::Stay;
        }
        // A pipe or a device might never end.
        if !path.is_file() {
            self.has_failed = true;
            return PageAction::Stay;
        }
        self.folder = path.parent().map(Path::to_owned);
        let id = DeckId::named(&path.to_string_lossy());
        self.to_select = Some(path);
        PageAction::Open(Box::new(PreviewPage::new(id, self.params.clone())))
    }

    /// Lists the folders and then the files in `folder` whose names have the text searched for.
    fn read_entries(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let search = tidy(&self.search).to_lowercase();
        let mut entries = Vec::new();
        for entry in fs::read_dir(folder)?.flatten() {
            let name = tidy(&entry.file_name().to_string_lossy());
            if !is_hidden_or_backup(&name) && name.to_lowercase().contains(&search) {
                entries.push(Entry { name, is_folder: entry.path().is_dir(), path: entry.path() });
            }
        }
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
        Ok(entries)
    }

    /// Returns the row of the entry that is to be selected, if one is.
    fn take_row_to_select(&mut self) -> Option<usize> {
        let path = self.to_select.take()?;
        let index =
            self.entries.iter().position(|entry| entry.path == path && entry.name != PARENT);
        let first_index = self.entries.iter().position(|entry| entry.name != PARENT);
        Some(FIRST_ENTRY_ROW + index.or(first_index).unwrap_or(0))
    }
}

impl GamePage for BrowserPage {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let lang = request.lang;
        let folder = self.folder(request.store);
        let mut advice = (text::advice(lang).to_owned(), Style::PLAIN.dim());
        self.entries = self.read_entries(&folder).unwrap_or_else(|error| {
            advice = (text::cannot_list(lang, &error), Style::PLAIN.bold());
            Vec::new()
        });
        if self.has_failed {
            advice = (text::not_found(lang).to_owned(), Style::PLAIN.bold());
        }
        if self.search.is_empty()
            && let Some(parent) = folder.parent()
        {
            self.entries.insert(
                0,
                Entry { name: PARENT.to_owned(), path: parent.to_owned(), is_folder: true },
            );
        }

        let mut search_row = PageRow::new(text::name_or_path(lang), &self.search);
        search_row.text = Some(self.search.clone());
        let mut rows = vec![search_row];
        for entry in &self.entries {
            rows.push(if entry.name == PARENT {
                PageRow::new(PARENT, text::parent_folder(lang))
            } else if entry.is_folder {
                PageRow::new(format!("{}/", entry.name), "")
            } else {
                PageRow::new(&entry.name, "")
            });
        }
        let place = end_that_fits(&typed_path::shorten(&folder), request.room.width);
        PageContent {
            title: lang.of(crate::text::menu::OPEN_FILE).to_owned(),
            lines: vec![advice, (place, Style::PLAIN.bold())],
            rows,
            search_row: Some(SEARCH_ROW),
            selected: self.take_row_to_select(),
        }
    }

    fn respond(&mut self, row: usize, input: RowInput, request: &PageRequest) -> PageAction {
        self.has_failed = false;
        let folder = self.folder(request.store);
        let entry = row.checked_sub(FIRST_ENTRY_ROW).and_then(|index| self.entries.get(index));
        let path = match input {
            RowInput::Searched(text) => {
                self.search = text;
                None
            }
            RowInput::Entered(text) if text.trim().is_empty() => None,
            RowInput::Entered(text) => {
                let first_match = self.entries.first().map(|entry| entry.path.clone());
                let path = typed_path::find(&text, &folder).or(first_match);
                self.has_failed = path.is_none();
                path
            }
            RowInput::Previous => folder.parent().map(Path::to_owned),
            RowInput::Activate | RowInput::Next => entry.map(|entry| entry.path.clone()),
        };
        path.map_or(PageAction::Stay, |path| self.open(&path))
    }
}

/// Cuts the start off a `path` that is wider than `columns`, since its end tells more.
fn end_that_fits(path: &str, columns: usize) -> String {
    const ELLIPSIS: &str = "..";
    if width(path) <= columns {
        return path.to_owned();
    }
    let mut ends = path.char_indices().map(|(start, _)| &path[start..]);
    let end = ends.find(|end| width(end) + ELLIPSIS.len() <= columns).unwrap_or_default();
    format!("{ELLIPSIS}{end}")
}
