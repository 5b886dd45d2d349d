//! The places of the cards, where they are drawn as rectangles.

use grid_core::{Pos, Size};

/// The rows between two cards.
const ROW_GAP: usize = 1;
const WIDE_COLUMN_GAP: usize = 2;
const NARROW_COLUMN_GAP: usize = 1;

/// A grid of equal cards on the screen.
pub(super) struct CardGrid {
    /// The top left cell of the grid, which is in the gap before the first card.
    pub(super) corner: Pos,
    /// The size of one card, in cells.
    pub(super) card_size: Size,
    /// The size of the board, in cards.
    board: Size,
    /// The columns before and after each card, in which the selection is marked.
    column_gap: usize,
}

impl CardGrid {
    /// Makes the cards as large as `room` allows. The gaps shrink if the cards would otherwise be
    /// narrower than `preferred_width`.
    pub(super) fn largest(board: Size, room: Size, preferred_width: usize) -> Self {
        let width_with_wide_gaps =
            (preferred_width + WIDE_COLUMN_GAP) * board.width + WIDE_COLUMN_GAP;
        let column_gap =
            if width_with_wide_gaps <= room.width { WIDE_COLUMN_GAP } else { NARROW_COLUMN_GAP };

        // There is one more column gap than there are cards in a row, and one fewer row gap.
        let columns_each = room.width.saturating_sub(column_gap) / board.width;
        let rows_each = (room.height + ROW_GAP) / board.height;
        let card_size = Size::new(
            columns_each.saturating_sub(column_gap).max(1),
            rows_each.saturating_sub(ROW_GAP).max(1),
        );
        Self { corner: Pos::default(), card_size, board, column_gap }
    }

    /// Returns the size of the whole grid, with the gaps at its sides.
    pub(super) fn size(&self) -> Size {
        let pitch = self.pitch();
        Size::new(
            pitch.width * self.board.width + self.column_gap,
            pitch.height * self.board.height - ROW_GAP,
        )
    }

    pub(super) fn has_wide_gaps(&self) -> bool {
        self.column_gap == WIDE_COLUMN_GAP
    }

    /// Returns the distance from one card's corner to the next card's.
    fn pitch(&self) -> Size {
        Size::new(self.card_size.width + self.column_gap, self.card_size.height + ROW_GAP)
    }

    /// Returns the top left cell of `card`.
    pub(super) fn corner_of(&self, card: Pos) -> Pos {
        let pitch = self.pitch();
        Pos::new(
            self.corner.x + self.column_gap + card.x * pitch.width,
            self.corner.y + card.y * pitch.height,
        )
    }

    /// Finds the card that covers `cell`.
    pub(super) fn card_at(&self, cell: Pos) -> Option<Pos> {
        self.board.positions().find(|&card| {
            let corner = self.corner_of(card);
            let columns = corner.x..corner.x + self.card_size.width;
            let rows = corner.y..corner.y + self.card_size.height;
            columns.contains(&cell.x) && rows.contains(&cell.y)
        })
    }
}
