//! What terminal games on a grid share.
//!
//! A game implements three traits. [`Rules`] is its board and its moves. [`Console`] turns actions
//! into moves and draws the board. [`GameSpec`] declares its options, settings and lessons.
//!
//! [`Flags::play`] then gives it a terminal that is always restored, a menu, help, pause, undo,
//! saving and records, and [`Subcommand`] gives it `stats` and `replay`. `examples/lights.rs` is a
//! complete game.

mod app;
mod cli;
mod compat;
mod dice;
mod error;
mod grid;
mod host;
mod input;
mod model;
mod options;
mod pages;
mod play;
mod read;
mod records;
mod rect;
mod screen;
#[cfg(any(test, feature = "testing"))]
mod simulation;
mod spec;
mod speech;
mod storage;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod ui;
mod work;

pub use cli::{CommonFlags, Flags, Learn, Subcommand, main, print_warning, show_progress};
#[expect(deprecated, reason = "released names stay available")]
pub use compat::{
    Choices, Command, Field, Listed, Opening, Options, Order, Preset, Program, action,
};
pub use dice::Dice;
pub use error::usage_error;
pub use grid::{Dir, Grid, Pos, Size};
pub use input::{ActionId, Button, Control, Key, Mouse};
pub use model::{Action, Attempt, Entry, Journal, Lesson, Measure, Outcome, Rules, Summary};
pub use options::common_settings::HIDE_CLOCK;
pub use options::{OptionSpec, OptionValues, Params};
pub use pages::{BrowserOptions, FileBrowser};
pub use play::{
    Console, ConsolePage, ENDING_BUTTONS_WIDTH, Event, Help, Hints, Moment, Table, View,
};
pub use read::{Line, Lines, Row, Sheet, Source, argument, path_of, typed_path};
pub use records::{Records, average_of, report::bar_character};
pub use rect::Rect;
pub use screen::{
    DescribedBoard, DescribedCell, Description, Drawing, Font, Ink, Motion, Scheme, Screen, Shape,
    Style,
};
#[cfg(any(test, feature = "testing"))]
pub use simulation::Simulation;
pub use spec::{
    ConsoleMaker, DealRequest, GameList, GamePage, GamePreset, GameSpec, ListItem, MenuLink,
    PageAction, PageContent, PageRequest, PageRow, PageWidth, RowInput, Start,
};
pub use storage::{Index, Store, write_whole_file};
pub use terminal::locale;
pub use text::{
    Lang, Words, align_right, clip, decimal_seconds, excerpt, is_invisible, json_text,
    minutes_and_seconds, pad, plural, printable, stopwatch, width, wrap,
};
pub use work::{Cancel, Progress};

/// The fuzzer's entry points, one for each parser.
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub mod fuzz {
    pub use crate::storage::fuzz::{logs, settings};
    pub use crate::terminal::fuzz::keys;
}
