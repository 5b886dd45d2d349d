//! The mouse on a field: the clicks that it makes, and the tiles that it holds down.

use grid_core::{Mouse, Pos};

use crate::mouse::{ButtonState, Click};
use crate::rules::{Game, Tile};

#[derive(Clone, Copy, Default)]
pub(super) struct Pointer {
    buttons: ButtonState,
    /// The tile under the pointer when the terminal last reported it, or `None` if it was on no tile.
    pub(super) tile: Option<Pos>,
}

impl Pointer {
    /// Takes a press or a release, and returns the click that it makes on [`Pointer::tile`], if any.
    pub(super) fn on_button(&mut self, mouse: Mouse, game: &Game) -> Option<Click> {
        let click = if mouse.down {
            self.buttons.press(mouse.button, self.tile.map(|pos| game.tile(pos)))
        } else {
            self.buttons.release(mouse.button)
        };
        if self.tile.is_some() { click } else { None }
    }

    /// Returns true while a button is down whose release would make a click.
    pub(super) fn is_pressing(self) -> bool {
        self.buttons.pending().is_some()
    }

    /// Lists the covered tiles that releasing the buttons now would be aimed at.
    pub(super) fn pressed_tiles(self, game: &Game, left_click_chords: bool) -> Vec<Pos> {
        let Some(click) = self.buttons.pending() else { return Vec::new() };
        // A smaller field may have been dealt since the button went down.
        let Some(pos) = self.tile.filter(|&pos| game.size().contains(pos)) else {
            return Vec::new();
        };
        let mut tiles = vec![pos];
        let is_chord = click == Click::Chord || (left_click_chords && game.number(pos).is_some());
        if is_chord {
            tiles.extend(game.size().neighbours(pos));
        }
        tiles.retain(|&tile| game.tile(tile) == Tile::Covered);
        tiles
    }
}
