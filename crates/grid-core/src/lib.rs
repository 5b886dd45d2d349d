//! What terminal games on a grid share.
//!
//! A game supplies its [`Rules`] and a [`Console`] that turns keys into moves and draws the board.
//! [`Options::play`] then gives it a terminal that is always restored, help, pause, undo, saving
//! and resuming, and [`Command`] gives it `stats` and `replay`. `examples/lights.rs` is a whole
//! game.

mod cli;
mod dice;
mod game;
mod grid;
mod journal;
mod run;
mod screen;
mod session;
#[cfg(any(test, feature = "testing"))]
mod simulation;
mod source;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod text;

pub use cli::{Command, Options, Start, View, main, usage_error};
pub use dice::Dice;
pub use game::{Button, Cancel, Console, Event, Help, Key, Moment, Mouse, Outcome, Rules};
pub use grid::{Dir, Grid, Pos, Size};
pub use journal::{Action, Entry, Journal};
pub use screen::{Screen, Style};
pub use session::Table;
#[cfg(any(test, feature = "testing"))]
pub use simulation::Simulation;
pub use source::{Line, Lines, Source};
pub use text::{Lang, excerpt, width, wrap};
