//! What terminal games on a grid share.
//!
//! A game supplies its [`Rules`] and a [`Console`] that turns keys into moves and draws the board.
//! [`Options::play`] then gives it a terminal that is always restored, help, pause, undo, saving
//! and resuming, and [`Command`] gives it `stats` and `replay`.
//!
//! A game that also lists its kinds in a [`Program`] takes [`Flags`] and [`Subcommand`] in their
//! place, and gets a menu, records, settings and lessons. `examples/lights.rs` is a whole game.

mod choices;
mod cli;
mod dice;
mod game;
mod grid;
mod host;
mod keys;
mod pages;
mod program;
mod records;
mod screen;
#[cfg(any(test, feature = "testing"))]
mod simulation;
mod sitting;
mod source;
mod stage;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod view;
mod work;

pub use choices::{Choices, Field};
pub use cli::{Command, Flags, Learn, Options, Subcommand, main, show_progress};
pub use dice::Dice;
pub use game::{Action, Entry, Journal, Measure, Outcome, Rules};
pub use grid::{Dir, Grid, Pos, Size};
pub use keys::{Button, Control, Key, Mouse, action};
pub use program::{Listed, Order, Preset, Program, Start, usage_error};
pub use records::{Records, average_of};
pub use screen::{Motion, Scheme, Screen, Style};
#[cfg(any(test, feature = "testing"))]
pub use simulation::Simulation;
pub use source::{Line, Lines, Row, Sheet, Source, argument, path_of};
pub use stage::{Console, Event, Help, Hints, Lesson, Moment, Opening, Table};
pub use store::{Attempt, Store};
pub use text::{
    Lang, Words, clip, excerpt, json_text, pad, plural, printable, stopwatch, width, wrap,
};
pub use view::View;
pub use work::Cancel;
