//! Decks: lists of pairs, built in or from the player's files. They know nothing of the game.

pub(crate) mod built_in;
mod face;
mod folder;
mod id;
mod list;
mod pick;
mod read;

pub(crate) use face::{LONGEST_FACE, tidy};
pub(crate) use folder::{files_in, folder};
pub(crate) use id::DeckId;
pub(crate) use list::{Deck, Pair, SkipReason, SkippedLine};
pub(crate) use pick::pick_pairs;
#[cfg(feature = "fuzzing")]
pub(crate) use read::read;

#[cfg(test)]
mod tests;
