//! Works out where things go in the window, and which part of a large field is in view.

use grid_core::{Dir, ENDING_BUTTONS_WIDTH, Pos, Rect, Size};

use super::appearance::{Appearance, SIZES_BETWEEN, TILE_SIZES};

/// The rows under the frame, for tips, the legend of the odds and the box at the end of a game.
pub(super) const PANEL_ROWS: usize = 4;

/// The cells that the frame adds to the field. Each side is two columns wide, so that it looks as
/// thick as the one row at the top.
const FRAME_CELLS: Size = Size::new(4, 2);

/// The width of the narrowest frame that holds the mine counter, the smiley and the clock.
const MIN_FRAME_WIDTH: usize = 31;

/// The width of the narrowest window that holds the box at the end of a game.
const MIN_ROOM_WIDTH: usize = 40;

/// The window must have room for this many rows of tiles, which is enough to scroll in.
const MIN_VISIBLE_ROWS: usize = 9;

/// Outside a large window, a small field gets tiles no larger than those of a field with this many
/// tiles on each side.
const MIN_SIDE_FOR_SCALING: usize = 9;

/// On narrower tiles the odds would run together into one long number, so the field scrolls instead.
const MIN_TILE_WIDTH_FOR_ODDS: usize = 3;

/// The number of tiles that are kept in view beyond the selected one.
const SCROLL_MARGIN: usize = 2;

/// The columns between the frame and the sidebar.
const SIDEBAR_GAP: usize = 2;

/// The least and the most columns of a dashboard beside the frame, and rows of one above it.
const DASHBOARD_COLUMNS: (usize, usize) = (14, 34);
const DASHBOARD_ROWS: (usize, usize) = (5, 8);
/// A lower dashboard has no room for three things above each other.
const MIN_ROWS_BESIDE_FRAME: usize = 20;
/// The least and the most rows of a dashboard under the sidebar.
const ROWS_UNDER_SIDEBAR: (usize, usize) = (11, 27);
/// The fewest rows of the trophy and of the time, which a window with no dashboard shows after a win.
const MIN_RESULT_ROWS: usize = 8;

/// The widest that the box at the end of a game can be, with its border.
pub(super) const MAX_BOX_WIDTH: usize = 80;

/// The place of everything on a page, for one size of window.
#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(super) appearance: Appearance,
    /// The size of the whole field, in tiles.
    field_size: Size,
    /// The size of the part of the field that is in view, in tiles.
    pub(super) view_size: Size,
    /// The tile at the top left of the view.
    pub(super) top_left_tile: Pos,
    /// The size of one tile, in cells.
    pub(super) tile_size: Size,
    /// The top left cell of the tiles.
    field_origin: Pos,
    /// The top left cell of the frame.
    pub(super) frame_origin: Pos,
    pub(super) frame_width: usize,
    /// The top left cell of the sidebar.
    pub(crate) sidebar_origin: Pos,
    pub(crate) sidebar_width: usize,
    /// The row just below the sidebar.
    pub(crate) sidebar_end: usize,
    /// The first row of the panel.
    pub(super) panel_top: usize,
    /// The place of the large counter, face and clock, if there is room for them.
    pub(super) dashboard: Option<Rect>,
}

/// Placing things in the window.
impl Layout {
    pub(crate) const SIDEBAR_WIDTH: usize = 36;

    /// The width of the widest sidebar that fits beside an Expert field in an 80×24 window.
    pub(crate) const NARROW_SIDEBAR_WIDTH: usize = 14;

    /// The height of the tallest sidebar that fits an 80×24 window.
    pub(crate) const MAX_SIDEBAR_ROWS: usize = 18;

    /// The smallest room that holds a Beginner field beside the tallest sidebar.
    pub(crate) const MIN_ROOM_WITH_SIDEBAR: Size = Size::new(
        MIN_FRAME_WIDTH + SIDEBAR_GAP + Self::SIDEBAR_WIDTH,
        Self::MAX_SIDEBAR_ROWS + PANEL_ROWS,
    );

    /// Returns the smallest room in which a field of `field_size` can be played.
    pub(crate) fn min_room(field_size: Size) -> Size {
        let tile_rows = field_size.height.min(MIN_VISIBLE_ROWS);
        Size::new(MIN_ROOM_WIDTH, tile_rows + FRAME_CELLS.height + PANEL_ROWS)
    }

    /// Centres the frame, the sidebar and the panel in `room`, with the field's top left tile in
    /// view. `sidebar` is empty if there is no sidebar.
    pub(super) fn new(field_size: Size, room: Size, sidebar: Size, appearance: Appearance) -> Self {
        let sidebar_columns = if sidebar.height > 0 { SIDEBAR_GAP + sidebar.width } else { 0 };
        let space = Size::new(
            room.width.saturating_sub(FRAME_CELLS.width + sidebar_columns),
            room.height.saturating_sub(FRAME_CELLS.height + PANEL_ROWS),
        );
        let mut tile_size = choose_tile_size(field_size, space, appearance);
        if appearance.shows_odds {
            tile_size.width = tile_size.width.max(MIN_TILE_WIDTH_FOR_ODDS);
        }
        let view_size = Size::new(
            (space.width / tile_size.width).clamp(1, field_size.width),
            (space.height / tile_size.height).clamp(1, field_size.height),
        );

        let field_columns = view_size.width * tile_size.width;
        let frame_width = (field_columns + FRAME_CELLS.width).max(MIN_FRAME_WIDTH);
        let left = room.width.saturating_sub(frame_width + sidebar_columns) / 2;
        let both_fit = room.width >= MIN_FRAME_WIDTH + sidebar_columns;
        let sidebar_left = if both_fit { left + frame_width + SIDEBAR_GAP } else { 1 };

        // Whichever is taller, the frame or the sidebar, is centred above the panel.
        let field_rows = view_size.height * tile_size.height;
        let sidebar_inner_rows =
            sidebar.height.saturating_sub(FRAME_CELLS.height).min(space.height);
        let inner_rows = field_rows.max(sidebar_inner_rows);
        let spare_rows = space.height.saturating_sub(inner_rows);
        let top = spare_rows / 2;
        let end = top + inner_rows + FRAME_CELLS.height;

        let layout = Self {
            appearance,
            field_size,
            view_size,
            top_left_tile: Pos::new(0, 0),
            tile_size,
            field_origin: Pos::new(left + (frame_width - field_columns) / 2, top + 1),
            frame_origin: Pos::new(left, top),
            frame_width,
            sidebar_origin: Pos::new(sidebar_left, top),
            sidebar_width: sidebar.width,
            sidebar_end: end,
            panel_top: if spare_rows > 0 { end + 1 } else { end },
            dashboard: None,
        };
        if appearance.is_sample {
            layout
        } else if sidebar.height > 0 {
            layout.with_dashboard_under_sidebar(sidebar.height)
        } else if appearance.is_large_window || tile_size.height > 1 {
            layout.with_dashboard(room.width.saturating_sub(frame_width), spare_rows)
        } else {
            layout
        }
    }

    /// Adds a dashboard at the foot of the frame's right side, if the sidebar leaves enough rows.
    fn with_dashboard_under_sidebar(mut self, sidebar_rows: usize) -> Self {
        let end = self.frame_bottom() + 1;
        let spare_rows = end.saturating_sub(self.sidebar_origin.y + sidebar_rows + 1);
        let is_wide = self.sidebar_width == Self::SIDEBAR_WIDTH && self.has_room_for_field();
        if spare_rows >= ROWS_UNDER_SIDEBAR.0 && is_wide {
            let rows = spare_rows.min(ROWS_UNDER_SIDEBAR.1);
            let corner = Pos::new(self.frame_origin.x + self.frame_width, end - rows);
            let size = Size::new(SIDEBAR_GAP + self.sidebar_width, rows);
            self.dashboard = Some(Rect::new(corner, size));
            self.sidebar_end = corner.y - 1;
        }
        self
    }

    /// Adds a dashboard to the right of the frame, or else above it, if the cells that the field has
    /// left over are enough. The two are then centred together.
    fn with_dashboard(mut self, spare_columns: usize, spare_rows: usize) -> Self {
        let frame_rows = self.frame_bottom() + 1 - self.frame_origin.y;
        if spare_columns >= DASHBOARD_COLUMNS.0 && frame_rows >= MIN_ROWS_BESIDE_FRAME {
            let columns = spare_columns.min(DASHBOARD_COLUMNS.1);
            let shift = self.frame_origin.x - (spare_columns - columns) / 2;
            self.frame_origin.x -= shift;
            self.field_origin.x -= shift;
            let corner = Pos::new(self.frame_origin.x + self.frame_width, self.frame_origin.y);
            self.dashboard = Some(Rect::new(corner, Size::new(columns, frame_rows)));
        } else if spare_rows > DASHBOARD_ROWS.0 {
            // One spare row stays between the frame and the panel.
            let rows = (spare_rows - 1).min(DASHBOARD_ROWS.1);
            let top = (spare_rows - 1 - rows) / 2;
            let shift = top + rows - self.frame_origin.y;
            self.frame_origin.y += shift;
            self.field_origin.y += shift;
            self.panel_top += shift;
            let corner = Pos::new(self.frame_origin.x, top);
            self.dashboard = Some(Rect::new(corner, Size::new(self.frame_width, rows)));
        }
        self
    }

    /// Returns two places for a large result, one on each side of the frame and above the panel.
    pub(super) fn margins_for_result(self) -> Option<[Rect; 2]> {
        let columns = self.frame_origin.x.saturating_sub(SIDEBAR_GAP).min(DASHBOARD_COLUMNS.1);
        let has_sidebar = self.sidebar_width > 0;
        if has_sidebar || columns < DASHBOARD_COLUMNS.0 {
            return None;
        }
        let end = self.frame_bottom() + 1;
        let rows = (end - self.frame_origin.y).max(MIN_RESULT_ROWS).min(end);
        let lefts = [self.frame_origin.x - 1 - columns, self.frame_origin.x + self.frame_width + 1];
        Some(lefts.map(|left| Rect::new(Pos::new(left, end - rows), Size::new(columns, rows))))
    }

    /// Returns the place for the buttons of a finished game: beside its box if the window is wide
    /// enough, or else under it if there is a row to spare.
    pub(crate) fn place_for_buttons(self, room: Size) -> Option<Rect> {
        if room.width >= MAX_BOX_WIDTH + ENDING_BUTTONS_WIDTH {
            let left = (room.width + MAX_BOX_WIDTH - ENDING_BUTTONS_WIDTH) / 2;
            let corner = Pos::new(left, self.panel_top);
            return Some(Rect::new(corner, Size::new(ENDING_BUTTONS_WIDTH, PANEL_ROWS)));
        }
        let below_box = self.panel_top + PANEL_ROWS;
        let rows_left = room.height.checked_sub(below_box).filter(|&rows| rows > 0)?;
        let row = Rect::new(
            Pos::new(0, below_box + usize::from(rows_left > 1)),
            Size::new(room.width, 1),
        );
        Some(row.centred(Size::new(ENDING_BUTTONS_WIDTH, 1)))
    }

    /// Returns false if the window is so narrow that the sidebar takes the field's place.
    pub(crate) fn has_room_for_field(self) -> bool {
        self.sidebar_origin.x > self.frame_width
    }

    /// Returns true if every column of the field is in view.
    pub(crate) fn shows_whole_width(self) -> bool {
        self.has_room_for_field() && self.view_size.width == self.field_size.width
    }

    pub(crate) fn has_tall_tiles(self) -> bool {
        self.tile_size.height > 1
    }

    /// Returns the row of the frame's bottom edge.
    pub(super) fn frame_bottom(self) -> usize {
        self.field_origin.y + self.view_size.height * self.tile_size.height
    }
}

/// Picks the size of a tile for a field that has `space` cells to fill. The player's setting is
/// used if even one such tile fits. Otherwise the result is the largest size that suits the field.
fn choose_tile_size(field_size: Size, space: Size, appearance: Appearance) -> Size {
    if let Some(tile_size) = appearance.tile_size
        && space.holds(tile_size)
    {
        return tile_size;
    }
    let mut sizes = TILE_SIZES.map(|(_, size)| size).to_vec();
    let smallest = sizes[0];
    let mut min_side = MIN_SIDE_FOR_SCALING;
    if appearance.is_large_window {
        sizes.extend(SIZES_BETWEEN);
        min_side = 1;
    }
    sizes.retain(|&tile_size| tile_size_suits(tile_size, field_size, space, min_side));
    sizes.into_iter().max_by_key(|size| size.area()).unwrap_or(smallest)
}

fn tile_size_suits(tile_size: Size, field_size: Size, space: Size, min_side: usize) -> bool {
    let tiles_that_fit = Size::new(space.width / tile_size.width, space.height / tile_size.height);
    // No tile is lower than one row, so a smaller one would only help with the width.
    if tile_size.height == 1 {
        return field_size.width <= tiles_that_fit.width;
    }
    tiles_that_fit.holds(Size::new(field_size.width.max(min_side), field_size.height.max(min_side)))
}

/// Scrolling.
impl Layout {
    /// Puts `tile` at the top left of the view, or as near to there as the field's edges allow.
    pub(super) fn scrolled_to(self, tile: Pos) -> Self {
        let x = tile.x.min(self.field_size.width - self.view_size.width);
        let y = tile.y.min(self.field_size.height - self.view_size.height);
        Self { top_left_tile: Pos::new(x, y), ..self }
    }

    /// Moves the view by `tiles` in `dir`, or as far as the field's edge.
    pub(super) fn scrolled_by(self, dir: Dir, tiles: usize) -> Self {
        self.scrolled_to(step_within(self.field_size, self.top_left_tile, dir, tiles))
    }

    /// Scrolls as little as possible to bring `tile` into view.
    pub(super) fn scrolled_to_show(self, tile: Pos) -> Self {
        self.scrolled_to_show_with_margin(tile, 0)
    }

    /// Scrolls as little as possible to bring `tile` and the tiles around it into view.
    pub(super) fn scrolled_to_show_around(self, tile: Pos) -> Self {
        self.scrolled_to_show_with_margin(tile, SCROLL_MARGIN)
    }

    fn scrolled_to_show_with_margin(self, tile: Pos, margin: usize) -> Self {
        let x = scroll_axis(self.top_left_tile.x, self.view_size.width, tile.x, margin);
        let y = scroll_axis(self.top_left_tile.y, self.view_size.height, tile.y, margin);
        self.scrolled_to(Pos::new(x, y))
    }

    /// Returns true if the field goes on beyond the view in `dir`.
    pub(super) fn can_scroll(self, dir: Dir) -> bool {
        self.scrolled_by(dir, 1).top_left_tile != self.top_left_tile
    }
}

/// Scrolls along one axis, on which the view begins at `first` and is `length` tiles long. Returns
/// the nearest beginning from which `target` is in view, with `margin` tiles on each side of it.
fn scroll_axis(first: usize, length: usize, target: usize, margin: usize) -> usize {
    // A short view has no room for the whole margin on both sides.
    let margin = margin.min((length - 1) / 2);
    let lowest = (target + margin + 1).saturating_sub(length);
    let highest = target.saturating_sub(margin);
    first.clamp(lowest, highest)
}

/// Takes `steps` steps from `start` in `dir`, but stops at the edge of a field of `size`.
pub(super) fn step_within(size: Size, start: Pos, dir: Dir, steps: usize) -> Pos {
    let mut pos = start;
    for _ in 0..steps {
        pos = size.step(pos, dir).unwrap_or(pos);
    }
    pos
}

/// Converting between tiles and cells.
impl Layout {
    /// Lists the tiles that are in view, in reading order.
    pub(super) fn tiles_in_view(self) -> impl Iterator<Item = Pos> {
        let first = self.top_left_tile;
        self.view_size.positions().map(move |pos| Pos::new(first.x + pos.x, first.y + pos.y))
    }

    pub(super) fn is_in_view(self, tile: Pos) -> bool {
        self.nearest_in_view(tile) == tile
    }

    /// Returns the tile in view that is nearest to `tile`, which may be `tile` itself.
    pub(super) fn nearest_in_view(self, tile: Pos) -> Pos {
        let first = self.top_left_tile;
        let x = tile.x.clamp(first.x, first.x + self.view_size.width - 1);
        let y = tile.y.clamp(first.y, first.y + self.view_size.height - 1);
        Pos::new(x, y)
    }

    /// Returns the top left cell of `tile`, which must be in view.
    pub(super) fn cell_of(self, tile: Pos) -> Pos {
        let column = tile.x - self.top_left_tile.x;
        let row = tile.y - self.top_left_tile.y;
        Pos::new(
            self.field_origin.x + column * self.tile_size.width,
            self.field_origin.y + row * self.tile_size.height,
        )
    }

    /// Returns the tile that is drawn in `cell`, if there is one.
    pub(super) fn tile_at(self, cell: Pos) -> Option<Pos> {
        let column = cell.x.checked_sub(self.field_origin.x)? / self.tile_size.width;
        let row = cell.y.checked_sub(self.field_origin.y)? / self.tile_size.height;
        if !self.view_size.contains(Pos::new(column, row)) {
            return None;
        }
        Some(Pos::new(self.top_left_tile.x + column, self.top_left_tile.y + row))
    }
}
