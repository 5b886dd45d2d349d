//! The pages on which the library's folders are added and removed, and its unreadable files listed.

use std::path::PathBuf;

use anyhow::Error;
use grid_core::{
    BrowserOptions, FileBrowser, GamePage, PageAction, PageContent, PageRequest, PageRow, RowInput,
    Style, printable, typed_path, width, wrap,
};

use super::{Shared, paragraph};
use crate::library::folders;
use crate::text::library as words;

/// The added folders. They are held here too, so that they last for this run under `--no-save`.
pub(super) type Folders = Shared<Vec<PathBuf>>;

const BROWSER: BrowserOptions = BrowserOptions {
    title: words::ADD_FOLDER,
    advice: words::CHOOSE_A_FOLDER,
    chooses_folder: true,
    last_file: |_| None,
    tidy_name: printable,
};

pub(super) fn browser(folders: Folders) -> FileBrowser {
    FileBrowser::new(BROWSER, move |path, request| {
        let mut list = folders.get();
        if !list.iter().any(|folder| folder == path) {
            list.push(path.to_owned());
        }
        replace_folders(&folders, list, request)
    })
}

/// Saves `list` and closes the page, or else shows why it cannot be saved.
fn replace_folders(folders: &Folders, list: Vec<PathBuf>, request: &PageRequest) -> PageAction {
    if let Err(error) = folders::save(&list, request.store) {
        return ProblemsPage::open(&error);
    }
    folders.set(list);
    PageAction::Close
}

pub(super) struct FoldersPage {
    folders: Folders,
}

impl FoldersPage {
    pub(super) fn new(folders: Folders) -> Self {
        Self { folders }
    }
}

const REMOVE_KEY: char = 'x';

impl GamePage for FoldersPage {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let lang = request.lang;
        let row = |folder: &PathBuf| PageRow::new(typed_path::shorten(folder), "");
        PageContent {
            title: lang.of(words::FOLDERS).to_owned(),
            lines: paragraph(words::files_are_only_read(lang), Style::PLAIN, request),
            rows: self.folders.get().iter().map(row).collect(),
            enter_label: Some(""),
            keys: vec![(REMOVE_KEY, lang.of(words::REMOVE_FOLDER))],
            ..PageContent::default()
        }
    }

    fn respond(&mut self, row: usize, input: RowInput, request: &PageRequest) -> PageAction {
        let mut list = self.folders.get();
        if input != RowInput::Key(REMOVE_KEY) || row >= list.len() {
            return PageAction::Stay;
        }
        list.remove(row);
        replace_folders(&self.folders, list, request)
    }
}

/// Says what is wrong with each of some files.
pub(super) struct ProblemsPage {
    messages: Vec<String>,
}

impl ProblemsPage {
    pub(super) fn new<'a>(problems: impl Iterator<Item = &'a Error>) -> Self {
        Self { messages: problems.map(|problem| format!("{problem:#}")).collect() }
    }

    pub(super) fn open(problem: &Error) -> PageAction {
        PageAction::Open(Box::new(Self::new(std::iter::once(problem))))
    }
}

impl GamePage for ProblemsPage {
    fn content(&mut self, request: &PageRequest) -> PageContent {
        let columns = request.room.width.saturating_sub("> ".len());
        let mut rows = Vec::new();
        for message in &self.messages {
            for (index, line) in break_into_lines(&printable(message), columns).iter().enumerate() {
                rows.push(PageRow { starts_group: index == 0, ..PageRow::new(line, "") });
            }
        }
        let title = request.lang.of(words::PROBLEMS).to_owned();
        let lines = paragraph(request.lang.of(words::ABOUT_PROBLEMS), Style::PLAIN, request);
        PageContent { title, lines, rows, enter_label: Some(""), ..PageContent::default() }
    }

    fn respond(&mut self, _: usize, _: RowInput, _: &PageRequest) -> PageAction {
        PageAction::Stay
    }
}

/// Wraps `text`, and also breaks a word that is wider than `columns`, as a path may be.
fn break_into_lines(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for wrapped in wrap(text, columns) {
        let mut line = String::new();
        for letter in wrapped.chars() {
            if width(&line) + width(&letter.to_string()) > columns {
                lines.push(std::mem::take(&mut line));
            }
            line.push(letter);
        }
        lines.push(line);
    }
    lines
}
