//! The pages of the menu that show no board. `grid-core` draws them, and runs them on a thread.
//!
//! - `library` has the records of many games, and leads to `folders` and to `game_list`, whose order
//!   and filters `query_form` sets.
//! - `insights` says where the time goes, and leads to `practice` for each pattern.

mod folders;
mod game_list;
mod history_chart;
mod insights;
mod library;
mod practice;
mod query_form;

use std::sync::{Arc, Mutex, PoisonError};

use grid_core::{MenuLink, PageAction, PageRequest, RowInput, Style, wrap};

use crate::console::puzzles_page;
use crate::library::{Collection, Indexed, Scan};
use crate::puzzles::RunKind;
use crate::text;
use insights::InsightsPage;
pub(crate) use library::LibraryPage;

pub(crate) const MENU_LINKS: &[MenuLink] = &[
    MenuLink {
        key: 'p',
        title: text::puzzles::TITLE,
        note: text::puzzles::MENU_NOTE,
        open: || PageAction::open_console(|| puzzles_page(RunKind::Personal)),
    },
    MenuLink {
        key: 'i',
        title: text::insights::TITLE,
        note: text::insights::MENU_NOTE,
        open: || PageAction::Open(Box::new(InsightsPage::default())),
    },
    MenuLink {
        key: 'g',
        title: text::library::TITLE,
        note: text::library::MENU_NOTE,
        open: || PageAction::Open(Box::new(LibraryPage::new(Vec::new()))),
    },
];

/// A value that one page shows and another changes.
#[derive(Clone, Default)]
struct Shared<T>(Arc<Mutex<T>>);

impl<T: Clone> Shared<T> {
    fn get(&self) -> T {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn set(&self, value: T) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = value;
    }
}

/// Reads `collection`, and shows the player how far that has come.
fn scan<T: Indexed>(collection: &Collection, request: &PageRequest) -> Arc<Scan<T>> {
    let report =
        |done, total| request.progress.set(text::library::progress(request.lang, done, total));
    Arc::new(Scan::of(collection, request.store, request.cancel, &report))
}

/// Wraps `text` to the width of the page.
fn paragraph(text: &str, style: Style, request: &PageRequest) -> Vec<(String, Style)> {
    wrap(text, request.room.width).into_iter().map(|line| (line, style)).collect()
}

/// Returns the one of `choices` that comes before `current` for Left, and after it for other input.
fn cycle<T: Clone + PartialEq>(choices: &[T], current: &T, input: &RowInput) -> T {
    let Some(index) = choices.iter().position(|choice| choice == current) else {
        return choices.first().unwrap_or(current).clone();
    };
    let step = if *input == RowInput::Previous { choices.len() - 1 } else { 1 };
    choices[(index + step) % choices.len()].clone()
}

/// Lists the choices of a filter: none, and then each of `values`.
fn any_or<T>(values: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    std::iter::once(None).chain(values.into_iter().map(Some)).collect()
}
