//! Draws a field, its frame and the text around it, for every page that shows one.
//!
//! A *tile* is a square of the field, and a *cell* is the place of one character in the window.
//!
//! ```text
//! +- Mines 10 -- :) -- Time 0 -+  The sidebar, which only a
//! |      .  .  .  .  .         |  lesson and the review have
//! |      .  .  .  .  .         |
//! +- 9x9 ----------------------+
//!     The panel: a few lines of text, and a row of hints
//! ```
//!
//! Where there is room, the counter, the face and the clock leave the frame for a large *dashboard*.

mod appearance;
pub(crate) mod curves;
mod dashboard;
mod description;
mod drawings;
mod field;
mod frame;
mod large_tile;
mod layout;
mod palette;
pub(crate) mod panel;
pub(crate) mod sample;
pub(crate) mod sidebar;
mod tile;
mod viewport;

use std::collections::HashMap;
use std::time::Duration;

use grid_core::{OptionValues, Outcome, Pos, Rules, Screen};

use crate::rules::Game;
use crate::solver::OddsAndGuess;
pub(crate) use layout::Layout;
pub(crate) use viewport::{Movement, Viewport};

/// Something that is drawn over a tile. Each has its own characters, so that none depends on colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// A tile that the text is pointing out.
    Highlighted,
    /// A number that cannot be satisfied.
    Contradiction,
    Safe,
    Mine,
    /// A tile of the group that this step of a proof is about, with the group's letter.
    Subject(char),
    /// A tile of a group from an earlier step of the proof, with the group's letter.
    Cited(char),
    /// The tile that a heading or a sentence is about, with the sign that it has besides, if any.
    Pointed(Option<char>),
    /// A tile on which a mouse button is held down.
    Pressed,
    /// A question mark that the player has put on the tile.
    Question,
    /// A tile that the player clicked `count` times. `any_wasted` is true if one gained nothing.
    Clicked {
        count: usize,
        any_wasted: bool,
    },
}

impl Mark {
    /// Returns the mark for a tile with this `risk`, which would have been better than a guess.
    pub(crate) fn for_better_tile(risk: f64) -> Self {
        if risk == 0.0 { Self::Safe } else { Self::Highlighted }
    }
}

/// Everything that is shown of a field and its frame.
pub(crate) struct Picture<'a> {
    pub(crate) game: &'a Game,
    /// The player's settings, for any that change how something is drawn.
    pub(crate) settings: &'a OptionValues,
    pub(crate) selected: Pos,
    pub(crate) hides_selection: bool,
    pub(crate) marks: HashMap<Pos, Mark>,
    /// The odds to write on the covered tiles.
    pub(crate) odds: Option<&'a OddsAndGuess>,
    pub(crate) clock: Option<Duration>,
    pub(crate) shows_hundredths: bool,
    /// True if a click on the smiley deals the next game.
    pub(crate) smiley_is_button: bool,
    /// True if the frame gives the selected tile's coordinates even when the field does not scroll.
    pub(crate) shows_coordinates: bool,
}

impl<'a> Picture<'a> {
    /// Makes a picture of `game` with nothing but the selection drawn over it.
    pub(crate) fn new(game: &'a Game, settings: &'a OptionValues, selected: Pos) -> Self {
        Self {
            game,
            settings,
            selected,
            hides_selection: false,
            marks: HashMap::new(),
            odds: None,
            clock: None,
            shows_hundredths: false,
            smiley_is_button: false,
            shows_coordinates: false,
        }
    }

    pub(crate) fn draw(&self, layout: Layout, screen: &mut Screen) {
        if let Some(area) = layout.dashboard {
            dashboard::draw(self, area, layout, screen);
        } else if self.game.outcome() == Outcome::Won
            && self.clock.is_some()
            && let Some(margins) = layout.margins_for_result()
        {
            // The screen of 80×24 is the one that must never tear, whatever the terminal.
            screen.avoid_half_blocks();
            dashboard::draw_win(self, margins, layout, screen);
        }
        frame::draw(self, layout, screen);
        field::draw(self, layout, screen);
    }
}
