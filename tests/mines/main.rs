//! The real `mines`, played in a pseudo-terminal and run on pipes.
#![cfg(unix)]

mod accessible;
#[path = "../common/mod.rs"]
mod common;
mod deals;
#[path = "../every_game/mod.rs"]
mod every_game;
mod exports;
mod files;
mod library;
mod play;
mod racing;
mod reference;
mod subcommands;
mod written_forms;

use serde_json::Value;

use common::Home;

const BINARY: &str = env!("CARGO_BIN_EXE_mines");

/// What `review --json` prints for a file that holds one game or one board.
#[track_caller]
fn review(home: &Home, file: &str) -> Value {
    home.run(&["review", file, "--json"]).json()
}
