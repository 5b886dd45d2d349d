//! The real `mines`, played in a pseudo-terminal and run on pipes.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
mod deals;
#[path = "../every_game/mod.rs"]
mod every_game;
mod files;
mod play;
mod reference;
mod subcommands;

const BINARY: &str = env!("CARGO_BIN_EXE_mines");
