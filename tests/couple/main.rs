//! The real `couple`, played in a pseudo-terminal and run on pipes.
#![cfg(unix)]

mod accessible;
mod choices;
#[path = "../common/mod.rs"]
mod common;
mod decks;
#[path = "../every_game/mod.rs"]
mod every_game;
mod flags;
mod original;
mod preview;
mod study;
mod together;

const BINARY: &str = env!("CARGO_BIN_EXE_couple");
