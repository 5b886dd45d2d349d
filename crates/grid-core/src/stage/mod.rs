//! Pages, and the one kind of page on which a game's console runs: to play, to watch or to teach.

mod board;
mod console;
mod controls;
mod footer;
mod hints;
mod lesson;
mod page;
mod replay;
mod replay_keys;
mod table;

pub(crate) use board::Board;
pub use console::{Console, Event, Moment};
pub(crate) use controls::{Role, controls};
pub use hints::Hints;
pub use lesson::Lesson;
pub(crate) use page::{Context, Deal, Page, Wanted, Wish, Wishes};
pub use page::{Help, Opening};
pub use table::Table;
