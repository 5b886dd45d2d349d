//! Decks: lists of pairs, built in or from the player's files. They know nothing of the game.

pub(crate) mod built_in;
mod face;
mod fair;
mod list;
mod read;
mod shelf;

pub(crate) use face::{LONGEST_FACE, tidy};
pub(crate) use fair::draw;
pub(crate) use list::{Deck, Pair, Skipped};
#[cfg(fuzzing)]
pub(crate) use read::read;
pub(crate) use shelf::{DeckId, files_in, folder};

#[cfg(test)]
mod tests;
