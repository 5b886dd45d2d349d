//! The page on which the player finds a file or a folder, or types or drops its path.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use crate::read::typed_path;
use crate::screen::Style;
use crate::spec::{GamePage, PageAction, PageContent, PageRequest, PageRow, RowInput};
use crate::storage::Store;
use crate::text::{Words, width};
use crate::tr;

/// The row in which a name or a path is typed. The entries follow it.
const SEARCH_ROW: usize = 0;
const FIRST_ENTRY_ROW: usize = 1;

const PARENT: &str = "..";

/// The entry with which the folder that is shown is chosen.
const THIS_FOLDER: &str = ".";

/// What a [`FileBrowser`] is for.
#[derive(Clone, Copy)]
pub struct BrowserOptions {
    /// The title of the page.
    pub title: Words,
    /// A line or two on what to choose.
    pub advice: Words,
    /// True if a folder is to be chosen, and false for a file.
    pub chooses_folder: bool,
    /// Finds the file to select at first. With `None`, the current folder is shown.
    pub last_file: fn(&Store) -> Option<PathBuf>,
    /// Puts a name in the form in which it is shown and searched.
    pub tidy_name: fn(&str) -> String,
}

type OnChoice = Box<dyn Fn(&Path, &PageRequest) -> PageAction + Send>;

/// A page on which the player chooses a file or a folder.
pub struct FileBrowser {
    options: BrowserOptions,
    on_choice: OnChoice,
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

impl FileBrowser {
    /// Makes the page. `on_choice` is given the absolute path that the player chooses.
    pub fn new(
        options: BrowserOptions,
        on_choice: impl Fn(&Path, &PageRequest) -> PageAction + Send + 'static,
    ) -> Self {
        Self {
            options,
            on_choice: Box::new(on_choice),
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
        let last_file = (self.options.last_file)(store);
        let last_folder = last_file.as_deref().and_then(Path::parent).map(Path::to_owned);
        self.to_select = Some(last_file.unwrap_or_default());
        let folder = last_folder.or_else(|| env::current_dir().ok()).or_else(env::home_dir);
        self.folder.insert(folder.unwrap_or_default()).clone()
    }

    fn open(&mut self, path: &Path, request: &PageRequest) -> PageAction {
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
        if !path.is_file() || self.options.chooses_folder {
            self.has_failed = true;
            return PageAction::Stay;
        }
        self.folder = path.parent().map(Path::to_owned);
        self.to_select = Some(path.clone());
        (self.on_choice)(&path, request)
    }

    /// Lists the folders and then the files in `folder` whose names have the text searched for.
    fn read_entries(&self, folder: &Path) -> io::Result<Vec<Entry>> {
        let tidy = self.options.tidy_name;
        let search = tidy(&self.search).to_lowercase();
        let mut entries = Vec::new();
        for entry in fs::read_dir(folder)?.flatten() {
            let name = tidy(&entry.file_name().to_string_lossy());
            let is_folder = entry.path().is_dir();
            let is_hidden_or_backup = name.starts_with(['.', '~']) || name.ends_with('~');
            let is_wanted = is_folder || !self.options.chooses_folder;
            if is_wanted && !is_hidden_or_backup && name.to_lowercase().contains(&search) {
                entries.push(Entry { name, is_folder, path: entry.path() });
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

impl GamePage for FileBrowser {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let lang = request.lang;
        let folder = self.folder(request.store);
        let mut advice = (lang.of(self.options.advice).to_owned(), Style::PLAIN.dim());
        self.entries = self.read_entries(&folder).unwrap_or_else(|error| {
            let text = tr!(
                lang,
                "이 폴더를 읽을 수 없습니다: {error}",
                "This folder cannot be read: {error}"
            );
            advice = (text, Style::PLAIN.bold());
            Vec::new()
        });
        if self.has_failed {
            let words = if self.options.chooses_folder {
                ["그런 폴더가 없습니다.", "There is no such folder."]
            } else {
                ["그런 파일이나 폴더가 없습니다.", "There is no such file or folder."]
            };
            advice = (lang.of(words).to_owned(), Style::PLAIN.bold());
        }
        if self.search.is_empty()
            && let Some(parent) = folder.parent()
        {
            self.entries.insert(
                0,
                Entry { name: PARENT.to_owned(), path: parent.to_owned(), is_folder: true },
            );
        }
        if self.search.is_empty() && self.options.chooses_folder {
            let entry =
                Entry { name: THIS_FOLDER.to_owned(), path: folder.clone(), is_folder: true };
            self.entries.insert(0, entry);
        }

        let mut search_row =
            PageRow::new(lang.pick("이름이나 경로:", "Name or path:"), &self.search);
        search_row.text = Some(self.search.clone());
        let mut rows = vec![search_row];
        for entry in &self.entries {
            rows.push(if entry.name == PARENT {
                PageRow::new(PARENT, lang.pick("상위 폴더", "the folder above"))
            } else if entry.name == THIS_FOLDER {
                PageRow::new(lang.pick("[ 이 폴더 선택 ]", "[ Choose this folder ]"), "")
            } else if entry.is_folder {
                PageRow::new(format!("{}/", entry.name), "")
            } else {
                PageRow::new(&entry.name, "")
            });
        }
        let label = lang.pick("폴더: ", "Folder: ");
        let columns = request.room.width.saturating_sub(width(label));
        let place = format!("{label}{}", end_that_fits(&typed_path::shorten(&folder), columns));
        let (advice, style) = advice;
        let mut lines = Vec::new();
        for line in advice.lines() {
            lines.push((line.to_owned(), style));
        }
        lines.push((place, Style::PLAIN.bold()));
        PageContent {
            title: lang.of(self.options.title).to_owned(),
            lines,
            rows,
            search_row: Some(SEARCH_ROW),
            selected: self.take_row_to_select(),
            ..PageContent::default()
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
            RowInput::Activate if entry.is_some_and(|entry| entry.name == THIS_FOLDER) => {
                return (self.on_choice)(&folder, request);
            }
            RowInput::Activate | RowInput::Next => entry.map(|entry| entry.path.clone()),
            RowInput::Key(_) => None,
        };
        path.map_or(PageAction::Stay, |path| self.open(&path, request))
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
