//! Where the large view puts the tiles, the panel beside them and the caption below them.

use grid_core::{Pos, Rect, Size};

/// The caption has a row each for its headline, one detail and its hints.
const CAPTION_HEIGHT: usize = 3;

/// The columns between the board and the panel.
const PANEL_GAP: usize = 4;
const MAX_PANEL_WIDTH: usize = 31;
/// A panel beside a board of at least this many rows may be wider.
const MIN_ROWS_FOR_WIDE_PANEL: usize = 24;
const MAX_WIDE_PANEL_WIDTH: usize = 46;

/// How large the tiles are drawn.
#[derive(Clone, Copy)]
struct Scale {
    tile: Size,
    /// The columns and the rows from the corner of one tile to the corner of the next.
    stride: Size,
}

/// The scales to try, largest first. An odd width centres a single digit, but the largest have
/// even widths because block digits are an even number of columns wide.
const SCALES: [Scale; 10] = [
    Scale { tile: Size::new(32, 15), stride: Size::new(34, 16) },
    Scale { tile: Size::new(24, 11), stride: Size::new(26, 12) },
    Scale { tile: Size::new(20, 9), stride: Size::new(22, 10) },
    Scale { tile: Size::new(16, 7), stride: Size::new(18, 8) },
    Scale { tile: Size::new(11, 5), stride: Size::new(13, 6) },
    Scale { tile: Size::new(7, 3), stride: Size::new(9, 4) },
    Scale { tile: Size::new(7, 3), stride: Size::new(8, 3) },
    Scale { tile: Size::new(5, 1), stride: Size::new(7, 2) },
    Scale { tile: Size::new(5, 1), stride: Size::new(6, 2) },
    Scale { tile: Size::new(5, 1), stride: Size::new(6, 1) },
];

/// The scale for a window in which none of [`SCALES`] fits.
const SMALLEST_SCALE: Scale = Scale { tile: Size::new(4, 1), stride: Size::new(5, 1) };

impl Scale {
    /// Finds the largest of [`SCALES`] at which a board of `board_size` fits in `room`.
    fn largest_that_fits(board_size: Size, room: Size) -> Option<Self> {
        SCALES.into_iter().find(|scale| room.holds(scale.size_on_screen(board_size)))
    }

    /// Returns the columns and the rows that a board of `board_size` takes at this scale.
    fn size_on_screen(self, board_size: Size) -> Size {
        let width = (board_size.width - 1) * self.stride.width + self.tile.width;
        let height = (board_size.height - 1) * self.stride.height + self.tile.height;
        Size::new(width, height)
    }
}

/// The positions of everything in the large view, for one size of board and one window.
pub(super) struct Layout {
    /// The top left cell of the board.
    corner: Pos,
    scale: Scale,
    /// The first row of the caption.
    pub(super) caption_top: usize,
    /// The place for a panel beside the board, if there is room for one.
    pub(super) panel: Option<Rect>,
    pub(super) is_large_window: bool,
}

impl Layout {
    /// Returns the smallest room that can hold a board of `board_size` and its caption.
    pub(super) fn min_room(board_size: Size) -> Size {
        let width = board_size.width * SMALLEST_SCALE.stride.width;
        Size::new(width, board_size.height + CAPTION_HEIGHT)
    }

    /// Lays out the largest tiles that leave room for a panel as wide as `min_panel`. If no tiles
    /// do, there is no panel.
    pub(super) fn new(board_size: Size, room: Size, min_panel: Size) -> Self {
        let free = Size::new(room.width, room.height.saturating_sub(CAPTION_HEIGHT));
        let width_beside_panel = free.width.saturating_sub(PANEL_GAP + min_panel.width);
        let beside_panel = Size::new(width_beside_panel, free.height);
        if let Some(scale) = Scale::largest_that_fits(board_size, beside_panel) {
            return Self::with_panel(board_size, scale, free, min_panel);
        }
        let scale = Scale::largest_that_fits(board_size, free).unwrap_or(SMALLEST_SCALE);
        Self::centred(scale, scale.size_on_screen(board_size), free)
    }

    /// Lays out the largest tiles that fit `area`, with no panel and no caption.
    pub(super) fn filling(board_size: Size, area: Rect) -> Self {
        let scale = Scale::largest_that_fits(board_size, area.size).unwrap_or(SMALLEST_SCALE);
        let corner = area.centred(scale.size_on_screen(board_size)).corner;
        Self { corner, scale, caption_top: area.bottom(), panel: None, is_large_window: true }
    }

    /// Centres the board and a panel together in `free`, which is the room above the caption.
    fn with_panel(board_size: Size, scale: Scale, free: Size, min_panel: Size) -> Self {
        let board = scale.size_on_screen(board_size);
        let is_tall = board.height >= MIN_ROWS_FOR_WIDE_PANEL;
        let beside_board = free.width - board.width - PANEL_GAP;
        let mut panel_width = beside_board.min(MAX_PANEL_WIDTH);
        if is_tall {
            // A margin as wide as the gap is shared between the two sides of the window.
            panel_width =
                beside_board.saturating_sub(PANEL_GAP).clamp(panel_width, MAX_WIDE_PANEL_WIDTH);
        }
        let height = board.height.max(min_panel.height).min(free.height);
        let content = Size::new(board.width + PANEL_GAP + panel_width, height);

        let mut layout = Self::centred(scale, content, free);
        layout.panel = Some(Rect {
            corner: Pos::new(layout.corner.x + board.width + PANEL_GAP, layout.corner.y),
            size: Size::new(panel_width, height),
        });
        layout
    }

    /// Centres a block of the size `content` in `free`, with the board at its top left. The caption
    /// comes below it, after a gap if there is room for one.
    fn centred(scale: Scale, content: Size, free: Size) -> Self {
        let left = free.width.saturating_sub(content.width) / 2;
        let top = free.height.saturating_sub(content.height) / 2;
        let caption_top = (top + content.height + 1).min(free.height);
        Self {
            corner: Pos::new(left, top),
            scale,
            caption_top,
            panel: None,
            is_large_window: false,
        }
    }

    /// Returns the cell of the board at `pointer`. It may be beyond the right or the bottom edge.
    pub(super) fn cell_at(&self, pointer: Pos) -> Option<Pos> {
        let x = pointer.x.checked_sub(self.corner.x)?;
        let y = pointer.y.checked_sub(self.corner.y)?;
        Some(Pos::new(x / self.scale.stride.width, y / self.scale.stride.height))
    }

    /// Returns the part of the screen that the tile on `cell` covers.
    pub(super) fn tile_area(&self, cell: Pos) -> Rect {
        let x = self.corner.x + cell.x * self.scale.stride.width;
        let y = self.corner.y + cell.y * self.scale.stride.height;
        Rect { corner: Pos::new(x, y), size: self.scale.tile }
    }

    /// Returns true if there is no gap between one row of tiles and the next.
    pub(super) fn rows_touch(&self) -> bool {
        self.scale.tile.height == self.scale.stride.height
    }
}
