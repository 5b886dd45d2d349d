//! The pages that every game has, and the parts that they are built from: an `Area` to lay out
//! text in, a `List`, a `TextField` and a `Form`.

mod area;
mod browser;
mod custom;
mod form;
mod game_list;
mod game_page;
mod help;
mod keys;
mod lessons;
mod list;
mod menu;
mod record_charts;
mod records;
mod settings;
mod text_field;
mod unfinished;

pub use browser::{BrowserOptions, FileBrowser};
pub(crate) use game_page::GamePageView;
pub(crate) use help::HelpPage;
pub(crate) use lessons::LessonsPage;
pub(crate) use menu::MenuPage;
