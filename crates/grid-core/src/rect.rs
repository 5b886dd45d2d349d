//! A rectangle of cells or of pixels.

use crate::grid::{Pos, Size};

/// A rectangle on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The top left.
    pub corner: Pos,
    /// The columns and the rows.
    pub size: Size,
}

impl Rect {
    /// Makes a rectangle with its top left at `corner`.
    pub const fn new(corner: Pos, size: Size) -> Self {
        Self { corner, size }
    }

    /// The first column to the right of it.
    pub const fn right(self) -> usize {
        self.corner.x + self.size.width
    }

    /// The first row below it.
    pub const fn bottom(self) -> usize {
        self.corner.y + self.size.height
    }

    /// Returns a rectangle of `size` in its middle. One that is too large starts at its corner.
    pub fn centred(self, size: Size) -> Self {
        let x = self.corner.x + self.size.width.saturating_sub(size.width) / 2;
        let y = self.corner.y + self.size.height.saturating_sub(size.height) / 2;
        Self::new(Pos::new(x, y), size)
    }

    /// Takes `columns` off the left and the right, and `rows` off the top and the bottom.
    pub fn inset(self, columns: usize, rows: usize) -> Self {
        let width = self.size.width.saturating_sub(2 * columns);
        let height = self.size.height.saturating_sub(2 * rows);
        self.centred(Size::new(width, height))
    }

    /// Returns its first `rows`, or as many as it has, and the rest.
    pub fn split_rows(self, rows: usize) -> (Self, Self) {
        let Size { width, height } = self.size;
        let rows = rows.min(height);
        let top = Self::new(self.corner, Size::new(width, rows));
        (top, Self::new(Pos::new(self.corner.x, top.bottom()), Size::new(width, height - rows)))
    }

    /// Returns its first `columns`, or as many as it has, and the rest.
    pub fn split_columns(self, columns: usize) -> (Self, Self) {
        let Size { width, height } = self.size;
        let columns = columns.min(width);
        let left = Self::new(self.corner, Size::new(columns, height));
        (left, Self::new(Pos::new(left.right(), self.corner.y), Size::new(width - columns, height)))
    }
}
