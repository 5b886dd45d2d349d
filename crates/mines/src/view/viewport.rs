//! Keeps track of the selected tile, and of how far the field is scrolled.

use grid_core::{Console, Dir, Pos, Size, Table};

use super::appearance::Appearance;
use super::layout::{Layout, step_within};
use crate::rules::{Game, Tile};

/// The number of tiles that one notch of the mouse wheel scrolls.
const TILES_PER_NOTCH: usize = 3;

/// A way to move the selection with a key.
#[derive(Clone, Copy)]
pub(crate) enum Movement {
    OneTile(Dir),
    Screenful(Dir),
    /// To the next covered tile that touches a number.
    Jump,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Viewport {
    selected: Pos,
    /// The tile at the top left of the view.
    top_left_tile: Pos,
}

impl Viewport {
    pub(crate) fn selected(self) -> Pos {
        self.selected
    }

    /// Lays out the table's field in the window as it is now. The selected tile is always in view,
    /// even if the window has shrunk. `sidebar` is empty if there is no sidebar.
    pub(crate) fn layout(
        self,
        table: &Table<impl Console<Rules = Game>>,
        sidebar: Size,
        shows_odds: bool,
    ) -> Layout {
        let appearance = Appearance { shows_odds, ..Appearance::of(table) };
        Layout::new(table.state().size(), table.room(), sidebar, appearance)
            .scrolled_to(self.top_left_tile)
            .scrolled_to_show(self.selected)
    }

    /// Selects `tile`, and scrolls so that it and the tiles around it are in view.
    pub(crate) fn select(&mut self, tile: Pos, layout: Layout) {
        self.selected = tile;
        self.top_left_tile = layout.scrolled_to_show_around(tile).top_left_tile;
    }

    /// Selects `tile`, and scrolls to it and to as many of `others` as fit in view with it.
    pub(crate) fn select_among(&mut self, tile: Pos, others: &[Pos], mut layout: Layout) {
        for &other in others {
            layout = layout.scrolled_to_show_around(other);
        }
        self.select(tile, layout);
    }

    /// Selects and returns the tile in `cell`, if there is one. It does not scroll, so that the tile
    /// stays under the mouse pointer.
    pub(crate) fn select_at(&mut self, cell: Pos, layout: Layout) -> Option<Pos> {
        let tile = layout.tile_at(cell)?;
        self.selected = tile;
        self.top_left_tile = layout.top_left_tile;
        Some(tile)
    }

    /// Scrolls to each of `tiles` in turn. If they do not all fit, the later ones stay in view.
    pub(crate) fn show(&mut self, tiles: &[Pos], mut layout: Layout) {
        for &tile in tiles {
            layout = layout.scrolled_to_show_around(tile);
        }
        self.scroll_as_in(layout);
    }

    /// Scrolls by one notch of the mouse wheel.
    pub(crate) fn scroll(&mut self, dir: Dir, layout: Layout) {
        self.scroll_as_in(layout.scrolled_by(dir, TILES_PER_NOTCH));
    }

    /// Takes the scroll position of `layout`, and pulls the selection along if it falls out of view.
    fn scroll_as_in(&mut self, layout: Layout) {
        self.top_left_tile = layout.top_left_tile;
        self.selected = layout.nearest_in_view(self.selected);
    }

    pub(crate) fn move_selection(&mut self, movement: Movement, game: &Game, layout: Layout) {
        let tile = match movement {
            Movement::OneTile(dir) => step_within(game.size(), self.selected, dir, 1),
            Movement::Screenful(dir) => {
                let steps = match dir {
                    Dir::Left | Dir::Right => layout.view_size.width,
                    Dir::Up | Dir::Down => layout.view_size.height,
                };
                step_within(game.size(), self.selected, dir, steps)
            }
            Movement::Jump => next_tile_by_a_number(game, self.selected),
        };
        self.select(tile, layout);
    }
}

/// Finds the next covered tile after `start` that touches a number. The search goes in reading
/// order and wraps around, and it returns `start` if there is no such tile.
fn next_tile_by_a_number(game: &Game, start: Pos) -> Pos {
    for pos in game.size().positions_after(start) {
        if game.tile(pos) == Tile::Covered && game.touches_a_number(pos) {
            return pos;
        }
    }
    start
}
