//! The real `couple`, played in a pseudo-terminal and run on pipes.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
#[path = "../every_game/mod.rs"]
mod every_game;

const BINARY: &str = env!("CARGO_BIN_EXE_couple");

mod decks;
mod flags;
mod original;
