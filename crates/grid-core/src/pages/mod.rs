//! The pages that every game has. All are made of one list and one form.

mod custom;
mod form;
mod games;
mod help;
mod keys;
mod lessons;
mod list;
mod listing;
mod menu;
mod records;
mod settings;

pub(crate) use help::{HelpPage, Pause};
pub(crate) use lessons::Lessons;
pub(crate) use menu::Menu;
