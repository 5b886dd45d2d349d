//! The real `slide15`, played in a pseudo-terminal and run on pipes.
#![cfg(unix)]

mod accessible;
#[path = "../common/mod.rs"]
mod common;
#[path = "../every_game/mod.rs"]
mod every_game;
mod play;
mod reference;
mod solution;
mod solve;

const BINARY: &str = env!("CARGO_BIN_EXE_slide15");
