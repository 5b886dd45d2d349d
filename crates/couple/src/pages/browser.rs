//! The page on which the player finds a word list among the folders.

use std::path::PathBuf;

use grid_core::{BrowserOptions, FileBrowser, PageAction};

use super::PreviewPage;
use crate::deck::{DeckId, remembered, tidy};
use crate::options::GameParams;
use crate::text::menu;

const OPTIONS: BrowserOptions = BrowserOptions {
    title: menu::OPEN_FILE,
    advice: menu::CHOOSE_A_LIST,
    chooses_folder: false,
    last_file: |store| {
        remembered::files(store).into_iter().map(PathBuf::from).find(|path| path.is_file())
    },
    tidy_name: tidy,
};

/// `params` are the options that the game is to have, apart from its deck.
pub(super) fn page(params: GameParams) -> FileBrowser {
    FileBrowser::new(OPTIONS, move |path, _| {
        let id = DeckId::named(&path.to_string_lossy());
        PageAction::Open(Box::new(PreviewPage::new(id, params.clone())))
    })
}
