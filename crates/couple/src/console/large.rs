//! The large view of numbers: cards as big as the window allows, with the panel beside them.

use grid_core::{Pos, Screen, Size, Style, Table};

use super::cards::Layout;
use super::{CoupleConsole, notes, panel};
use crate::text;

const TALLEST_CARD: usize = 9;
/// The columns of the smallest card that looks square.
const SQUARE_CARD: usize = 7;

/// The cards, and the corner of the panel.
fn layout(table: &Table<CoupleConsole>) -> (Layout, Pos) {
    let room = table.room();
    let beside_panel = Size::new(room.width - panel::SIZE.width - 1, room.height - 2);
    let mut layout = Layout::largest(table.state().cards.size(), beside_panel, SQUARE_CARD);
    let Size { width, height } = layout.card;
    // An odd height puts the number in the very middle.
    let height = height.min(width / 2 + 3).min(TALLEST_CARD);
    let height = if height > 4 { height - (1 - height % 2) } else { height };
    // Block digits take an even number of columns, and `[8]` an odd one.
    let width = width.min(2 * height + 2);
    let width = if width > 4 { width - (width + usize::from(height < 7)) % 2 } else { width };
    layout.card = Size::new(width, height);
    let cards = layout.size();
    let left = beside_panel.width.saturating_sub(cards.width) / 2;
    let top = |height: usize| room.height.saturating_sub(height).div_ceil(2);
    layout.place_at(Pos::new(left, top(cards.height)));
    (layout, Pos::new(left + cards.width + 1, top(panel::SIZE.height + 2)))
}

pub(super) fn draw(console: &CoupleConsole, table: &Table<CoupleConsole>, screen: &mut Screen) {
    let (layout, corner) = layout(table);
    layout.draw(console, table, screen);
    panel::draw(console, table, corner, screen);
    let preview = console.countdown().map(|seconds| text::preview(table.lang(), seconds));
    if let Some(words) = notes::ending(table).or(preview) {
        screen
            .gotoxy(corner.x, corner.y + panel::SIZE.height - 1)
            .paint(&words, Style::PLAIN.bold());
    }
}

pub(super) fn card_at(cell: Pos, table: &Table<CoupleConsole>) -> Option<Pos> {
    layout(table).0.card_at(cell)
}
