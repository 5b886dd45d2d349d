//! Where things go in the window, and which part of a large field is in view.

use grid_core::{Dir, Pos, Size};

use super::Look;

/// The rows under the frame, for tips, the odds' key and the box at the end.
pub(super) const PANEL_ROWS: usize = 4;

/// The frame is two columns thick, so that it looks as thick as its top row.
const FRAME: Size = Size::new(4, 2);

/// The narrowest frame that holds the counter, the face and the clock.
const NARROWEST: usize = 31;

/// The tiles that are kept in view beyond the selected one.
const MARGIN: usize = 2;

/// The cells of a tile, by the name of each size. A cell is about twice as high as it is wide.
/// Half blocks could centre a glyph in two rows, but a click on a shared row would be a toss-up.
const TILES: [(&str, Size); 6] = [
    ("tiny", Size::new(2, 1)),
    ("small", Size::new(3, 1)),
    ("medium", Size::new(5, 2)),
    ("large", Size::new(7, 3)),
    ("larger", Size::new(11, 5)),
    ("huge", Size::new(14, 7)),
];

/// A smaller field gets no larger tiles than one of this side would.
const LEAST_SIDE: usize = 9;

/// The columns between the frame and the words beside it.
const GUTTER: usize = 2;

pub(super) fn tile_named(name: &str) -> Option<Size> {
    TILES.iter().find(|tile| tile.0 == name).map(|tile| tile.1)
}

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    pub(super) look: Look,
    /// The cells that a tile takes.
    pub(super) tile: Size,
    /// The tile at the top left of the view.
    pub(super) corner: Pos,
    /// The tiles in view.
    pub(super) view: Size,
    /// The top left cell of the frame.
    pub(super) frame: Pos,
    pub(super) frame_width: usize,
    /// The first row of the panel, which stands off from the frame if there is room.
    pub(super) panel_row: usize,
    /// The top left cell of the words beside the frame, and the row after their last.
    pub(crate) side: Pos,
    pub(crate) side_bottom: usize,
    field: Size,
    /// The cell where the view begins.
    origin: Pos,
}

impl Layout {
    /// The columns of the words beside the frame, and the most rows that fit an 80×24 window.
    pub(crate) const SIDE: usize = 36;
    pub(crate) const SIDE_ROWS: usize = 18;

    /// The least room for a Beginner field with all the words beside it.
    pub(crate) const NEEDS_WITH_SIDE: Size =
        Size::new(NARROWEST + GUTTER + Self::SIDE, Self::SIDE_ROWS + PANEL_ROWS);

    /// The least room: the victory box across, and enough rows to scroll in.
    pub(crate) fn needs(field: Size) -> Size {
        Size::new(40, field.height.min(9) + FRAME.height + PANEL_ROWS)
    }

    pub(super) fn new(field: Size, look: Look, corner: Pos, side_rows: usize) -> Self {
        let (room, beside) = (look.room, if side_rows > 0 { Self::SIDE + GUTTER } else { 0 });
        let columns = room.width.saturating_sub(FRAME.width + beside);
        let rows = room.height.saturating_sub(FRAME.height + PANEL_ROWS);
        let fits = |tile: &Size| match tile.height {
            1 => field.width * tile.width <= columns,
            _ => Size::new(columns / tile.width, rows / tile.height)
                .holds(Size::new(field.width.max(LEAST_SIDE), field.height.max(LEAST_SIDE))),
        };
        let chosen = look.tile.filter(|&tile| Size::new(columns, rows).holds(tile));
        let tile = chosen.or(TILES.iter().map(|tile| tile.1).rfind(fits)).unwrap_or(TILES[0].1);
        let view = Size::new(
            (columns / tile.width).clamp(1, field.width),
            (rows / tile.height).clamp(1, field.height),
        );
        let frame_width = (view.width * tile.width + FRAME.width).max(NARROWEST);
        let height =
            (view.height * tile.height).max(rows.min(side_rows.saturating_sub(FRAME.height)));
        let frame = Pos::new(
            room.width.saturating_sub(frame_width + beside) / 2,
            rows.saturating_sub(height) / 2,
        );
        let origin = Pos::new(frame.x + (frame_width - view.width * tile.width) / 2, frame.y + 1);
        let corner = Pos::new(
            corner.x.min(field.width - view.width),
            corner.y.min(field.height - view.height),
        );
        let side_bottom = frame.y + FRAME.height + height;
        let panel_row = side_bottom + usize::from(rows > height);
        let has_room = room.width >= NARROWEST + beside;
        let side = Pos::new(if has_room { frame.x + frame_width + GUTTER } else { 1 }, frame.y);
        Self {
            look,
            tile,
            corner,
            view,
            frame,
            frame_width,
            panel_row,
            side,
            side_bottom,
            field,
            origin,
        }
    }

    /// False where the window is so narrow that the words beside the field take its place.
    pub(crate) fn has_field(self) -> bool {
        self.side.x > self.frame_width
    }

    /// Scrolled as little as will show `tile`, and with `roomy` what is around it too.
    pub(super) fn showing(self, tile: Pos, roomy: bool) -> Self {
        let scroll = |corner: usize, tile: usize, view: usize, field: usize| {
            let margin = if roomy { MARGIN.min((view - 1) / 2) } else { 0 };
            let least = (tile + margin + 1).saturating_sub(view);
            corner.clamp(least, tile.saturating_sub(margin)).min(field - view)
        };
        let x = scroll(self.corner.x, tile.x, self.view.width, self.field.width);
        let y = scroll(self.corner.y, tile.y, self.view.height, self.field.height);
        Self { corner: Pos::new(x, y), ..self }
    }

    pub(super) fn scrolled(self, dir: Dir, tiles: usize) -> Self {
        let corners = Size::new(
            self.field.width - self.view.width + 1,
            self.field.height - self.view.height + 1,
        );
        let corner = (0..tiles).fold(self.corner, |at, _| corners.step(at, dir).unwrap_or(at));
        Self { corner, ..self }
    }

    /// Whether the field goes on beyond the view that way.
    pub(super) fn goes_on(self, dir: Dir) -> bool {
        self.scrolled(dir, 1).corner != self.corner
    }

    pub(super) fn nearest_in_view(self, tile: Pos) -> Pos {
        let Self { corner, view, .. } = self;
        let x = tile.x.clamp(corner.x, corner.x + view.width - 1);
        Pos::new(x, tile.y.clamp(corner.y, corner.y + view.height - 1))
    }

    pub(super) fn tiles(self) -> impl Iterator<Item = Pos> {
        self.view.positions().map(move |pos| Pos::new(pos.x + self.corner.x, pos.y + self.corner.y))
    }

    /// The first cell of a tile that is in view.
    pub(super) fn cell(self, tile: Pos) -> Pos {
        let (x, y) = (tile.x - self.corner.x, tile.y - self.corner.y);
        Pos::new(self.origin.x + x * self.tile.width, self.origin.y + y * self.tile.height)
    }

    pub(super) fn tile_at(self, cell: Pos) -> Option<Pos> {
        let x = cell.x.checked_sub(self.origin.x)? / self.tile.width;
        let y = cell.y.checked_sub(self.origin.y)? / self.tile.height;
        self.view.contains(Pos::new(x, y)).then(|| Pos::new(x + self.corner.x, y + self.corner.y))
    }

    pub(super) fn bottom_row(self) -> usize {
        self.origin.y + self.view.height * self.tile.height
    }
}
