//! The mouse on a field: the clicks that it makes, and the tiles that it holds down.

use grid_core::{Motion, Mouse, Pos, Screen};

use crate::mouse::{ButtonState, Click};
use crate::rules::{Game, Tile};
use crate::view::{Layout, Mark, Viewport};

#[derive(Clone, Copy, Default)]
pub(super) struct Pointer {
    hand: ButtonState,
    /// The tile under it, as last reported.
    tile: Option<Pos>,
}

impl Pointer {
    /// The click that this makes on the tile that it selects.
    pub(super) fn click(
        &mut self,
        mouse: Mouse,
        game: &Game,
        view: &mut Viewport,
        layout: Layout,
    ) -> Option<Click> {
        self.drag(mouse.pos, view, layout);
        let click = match mouse.down {
            true => self.hand.press(mouse.button, self.tile.map(|pos| game.tile(pos))),
            false => self.hand.release(mouse.button),
        };
        self.tile.and(click)
    }

    pub(super) fn drag(&mut self, cell: Pos, view: &mut Viewport, layout: Layout) {
        self.tile = view.point(cell, layout);
    }

    /// Asks for motion only while it can move a press.
    pub(super) fn follow(self, screen: &mut Screen) {
        screen.follow_pointer(self.hand.pending().map_or(Motion::Never, |_| Motion::Dragging));
    }

    /// The covered tiles that letting go now would be aimed at.
    pub(super) fn pressed(self, game: &Game, left_chords: bool) -> Vec<(Pos, Mark)> {
        let Some((pos, click)) =
            self.tile.filter(|&pos| game.size().contains(pos)).zip(self.hand.pending())
        else {
            return Vec::new();
        };
        let chords = click == Click::Double || (left_chords && game.number(pos).is_some());
        let tiles = game.size().neighbours(pos).filter(|_| chords).chain([pos]);
        tiles
            .filter(|&pos| game.tile(pos) == Tile::Covered)
            .map(|pos| (pos, Mark::Pressed))
            .collect()
    }
}
