//! Where things go in the window, and which part of a large field is in view.

use grid_core::{Dir, Pos, Size};

/// The rows under the frame, for tips, the odds' key and the box at the end.
pub(super) const PANEL_ROWS: usize = 4;

/// The frame is two columns thick, so that it looks as thick as its top row.
const FRAME: Size = Size::new(4, 2);

/// The narrowest frame that holds the counter, the face and the clock.
const NARROWEST: usize = 31;

/// The tiles that are kept in view beyond the selected one.
const MARGIN: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The columns that a tile takes.
    pub(super) pitch: usize,
    /// The tile at the top left of the view.
    pub(super) corner: Pos,
    /// The tiles in view.
    pub(super) view: Size,
    /// The top left cell of the frame.
    pub(super) frame: Pos,
    pub(super) frame_width: usize,
    /// The first row of the panel, which stands off from the frame if there is room.
    pub(super) panel_row: usize,
    field: Size,
    /// The cell where the view begins.
    origin: Pos,
}

impl Layout {
    /// The least room: the victory box across, and enough rows to scroll in.
    pub(super) fn needs(field: Size) -> Size {
        Size::new(40, field.height.min(9) + FRAME.height + PANEL_ROWS)
    }

    pub(super) fn new(field: Size, room: Size, corner: Pos) -> Self {
        let columns = room.width.saturating_sub(FRAME.width);
        let rows = room.height.saturating_sub(FRAME.height + PANEL_ROWS);
        let pitch = if field.width * 3 <= columns { 3 } else { 2 };
        let view = Size::new((columns / pitch).clamp(1, field.width), rows.clamp(1, field.height));
        let frame_width = (view.width * pitch + FRAME.width).max(NARROWEST);
        let frame = Pos::new(
            room.width.saturating_sub(frame_width) / 2,
            rows.saturating_sub(view.height) / 2,
        );
        let origin = Pos::new(frame.x + (frame_width - view.width * pitch) / 2, frame.y + 1);
        let corner = Pos::new(
            corner.x.min(field.width - view.width),
            corner.y.min(field.height - view.height),
        );
        let panel_row = frame.y + FRAME.height + view.height + usize::from(rows > view.height);
        Self { pitch, corner, view, frame, frame_width, panel_row, field, origin }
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
        Pos::new(self.origin.x + x * self.pitch, self.origin.y + y)
    }

    pub(super) fn tile_at(self, cell: Pos) -> Option<Pos> {
        let x = cell.x.checked_sub(self.origin.x)? / self.pitch;
        let y = cell.y.checked_sub(self.origin.y)?;
        self.view.contains(Pos::new(x, y)).then(|| Pos::new(x + self.corner.x, y + self.corner.y))
    }

    pub(super) fn bottom_row(self) -> usize {
        self.origin.y + self.view.height
    }
}
