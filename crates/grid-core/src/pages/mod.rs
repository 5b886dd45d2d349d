//! The pages that every game has, and the three parts that they are built from: an `Area` to lay
//! out text in, a `List` and a `Form`.

mod area;
mod custom;
mod form;
mod game_list;
mod help;
mod keys;
mod lessons;
mod list;
mod menu;
mod records;
mod settings;
mod unfinished;

pub(crate) use help::HelpPage;
pub(crate) use lessons::LessonsPage;
pub(crate) use menu::MenuPage;
