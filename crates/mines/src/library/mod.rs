//! Many games at once: finding their files, reading those on every core, and choosing among them.
//!
//! - `files` goes through folders, and `folders` remembers the ones that the player has added.
//! - `scan` reads the files, and keeps an index of what it found. It never changes them.
//! - `facts` is what the library knows of one game, and `query` sorts and filters by that.

mod facts;
pub(crate) mod files;
pub(crate) mod folders;
mod query;
mod scan;

pub(crate) use facts::{GameFacts, kinds_of};
pub(crate) use query::{Bound, Column, Query};
pub(crate) use scan::{Collection, Indexed, Scan, ScannedGame};

/// The folder, inside the one for saved games, that holds the list of folders and the indexes.
const DATA_FOLDER: &str = "library";
