//! The trait that gives a console its flags, its menu and its settings.

use anyhow::Result;

use super::{DealRequest, GameList, GamePage, GamePreset, MenuLink};
use crate::input::Control;
use crate::model::{Journal, Lesson};
use crate::options::{OptionSpec, Params};
use crate::play::{Console, ConsolePage};
use crate::read::Source;
use crate::screen::Screen;
use crate::storage::Store;
use crate::text::Lang;
use crate::work::Cancel;

/// Makes a [`Console`] into a whole program. The flags, the menu and the settings file are all made
/// from what it declares here. `examples/lights.rs` is a complete game.
///
/// Its `Default` is the console that a game or a replay starts with.
///
/// ```
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/rules.rs"));
/// # include!(concat!(env!("CARGO_MANIFEST_DIR"), "/doc/console.rs"));
#[doc = include_str!("../../doc/spec.rs")]
/// # fn main() {
/// let mut game = grid_core::Simulation::<Walker>::start(&[], &[], 7);
/// assert_eq!(game.keys("m1").journal().start().kind(), "row-9");
/// # }
/// ```
pub trait GameSpec: Console + Default {
    /// The options that choose what is dealt, such as the size of the board.
    type Params: Params;

    /// Lists the games that the menu starts with one key.
    fn presets() -> Vec<GamePreset>;

    /// Lists the same presets, as they are after the player has chosen a game with the `_last`
    /// options. Implement it if a preset should change some options and keep the others.
    fn presets_after(_last: &Self::Params) -> Vec<GamePreset> {
        Self::presets()
    }

    /// Makes a starting board. When the player is in the menu this runs on a thread, so it may be
    /// slow and may read files. `previous` is the game just played, if `params` came from
    /// [`GameSpec::next_params`].
    fn new_board(
        params: &Self::Params,
        previous: Option<&Journal<Self::Rules>>,
        request: &DealRequest,
    ) -> Result<Self::Rules>;

    /// Returns the options for the game that follows one on the board `start`. Implement it if
    /// [`Rules::redeal`](crate::Rules::redeal) would be slow or would need the player's files. With
    /// `None`, the next game comes from `redeal`.
    ///
    /// Either way only the board is at hand, so an option that it does not store is lost after the
    /// first game.
    fn next_params(_start: &Self::Rules) -> Option<Self::Params> {
        None
    }

    /// Lists what the player should be told about a board that was dealt from the command line.
    /// Each is printed on standard error.
    fn warnings(_board: &Self::Rules, _lang: Lang) -> Vec<String> {
        Vec::new()
    }

    /// Returns a page to show in place of a `board` that has just been dealt from `params`, if the
    /// player should look at something first. The game that this page starts is not held up again.
    fn page_before_game(
        _board: &Self::Rules,
        _params: Self::Params,
        _is_from_menu: bool,
    ) -> Option<Box<dyn GamePage>> {
        None
    }

    /// Fills `screen` with a picture of a game with these options, for the menu of a large window. It
    /// is called for each frame, so it must be quick and must read no file.
    fn draw_sample(_params: &Self::Params, _lang: Lang, _screen: &mut Screen) {}

    /// Does the same with an example from `lesson`. If it draws nothing, a sample game stands in.
    fn draw_lesson_sample(_lesson: &Lesson, _lang: Lang, _screen: &mut Screen) {}

    /// Lists the game's own settings. Each gets a flag, a row under Settings in the menu and a line
    /// in the settings file. A console reads them from [`Table::settings`](crate::Table::settings).
    fn settings() -> &'static [OptionSpec] {
        &[]
    }

    /// Lists the controls of each of the game's other consoles, so that the player can rebind them.
    fn page_controls() -> Vec<&'static [Control]> {
        Vec::new()
    }

    /// Lists the lessons, in the order of the course.
    fn lessons() -> Vec<Lesson> {
        Vec::new()
    }

    /// Makes the page for one of [`GameSpec::lessons`].
    fn open_lesson(_lesson: &Lesson) -> Option<ConsolePage<Self::Rules>> {
        None
    }

    /// Describes a page of the menu that lists games from the player's files, such as decks.
    fn list() -> Option<GameList> {
        None
    }

    /// Lists the rows of the menu that follow the lessons.
    fn menu_links() -> &'static [MenuLink] {
        &[]
    }

    /// Reads a game to replay. Override it to read other programs' recordings too.
    fn read_replay(source: &Source) -> Result<Journal<Self::Rules>> {
        Journal::read(source)
    }

    /// Returns a line about the records that belong to no kind of game, if there are any. It runs on
    /// a thread.
    fn other_records(_store: &Store, _lang: Lang) -> Option<String> {
        None
    }

    /// Returns a few lines to show under the records of a [`Rules::kind`](crate::Rules::kind). It
    /// runs on a thread.
    fn record_notes(_kind: &str, _store: &Store, _lang: Lang, _cancel: &Cancel) -> Vec<String> {
        Vec::new()
    }
}
