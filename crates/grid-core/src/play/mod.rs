//! The page on which a game's [`Console`] runs, whether to play, to replay or to teach.
//!
//! `PlayPage` takes input and time from the app, handles the actions that all games share, and
//! passes the rest to the console. The console acts through its [`Table`], which is a typed facade
//! over a `Session`. Only `Table` and `AnyConsole`'s one implementation are generic, so the rest is
//! compiled once and not for each console.

mod any_console;
mod buttons;
mod clock;
mod confetti;
mod console;
mod controls;
mod footer;
mod hints;
mod page;
mod pause;
mod replay;
mod session;
mod spoken_footer;
mod table;
mod view;

pub use any_console::ConsolePage;
pub(crate) use any_console::PageInit;
pub use buttons::ENDING_BUTTONS_WIDTH;
pub(crate) use console::help_of;
pub use console::{Console, Event, Help, Moment};
pub(crate) use controls::{Role, controls_for, is_shared};
pub use hints::Hints;
pub(crate) use hints::{Hint, Priority};
pub(crate) use page::PlayPage;
pub use table::Table;
pub use view::View;
