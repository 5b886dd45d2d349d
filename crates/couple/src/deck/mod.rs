//! Decks: lists of pairs, built in or from the player's files. They know nothing of the game.

pub(crate) mod built_in;
pub(crate) mod choices;
mod doubt;
mod face;
mod folder;
mod id;
mod list;
mod pick;
pub(crate) mod pictures;
mod read;
pub(crate) mod remembered;

pub(crate) use crate::rules::Pair;
pub(crate) use choices::{Choices, RowRange};
pub(crate) use doubt::{Aspect, Doubt};
pub(crate) use face::{LONGEST_FACE, tidy};
pub(crate) use folder::{files_in, folder};
pub(crate) use id::{DeckId, OpenedDeck};
pub(crate) use list::{Column, Deck, Reading, SkipReason, SkippedLine};
pub(crate) use pick::pick_pairs;
pub(crate) use read::read;

#[cfg(test)]
mod tests;
