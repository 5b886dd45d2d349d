//! What a game declares about itself: its options, presets, settings and lessons, and how it deals.
//!
//! A game implements [`GameSpec`]. `ProgramSpec` is the same information as a plain value, from
//! which the flags, the menu and the settings file are made.

mod deal;
mod game_page;
mod game_spec;
mod menu;
mod program_spec;

pub use deal::{DealRequest, Start};
pub use game_page::{
    ConsoleMaker, GamePage, PageAction, PageContent, PageRequest, PageRow, PageWidth, RowInput,
};
pub use game_spec::GameSpec;
pub use menu::{GameList, GamePreset, ListItem, MenuLink};
pub(crate) use program_spec::ProgramSpec;
