//! The large view of numbers: cards as big as the window allows, with the panel beside them.

use grid_core::{Pos, Screen, Size, Style};

use super::card_grid::CardGrid;
use super::scene::Scene;
use super::{card, panel};

/// The rows that are left free above and below, taken together.
const MARGIN_ROWS: usize = 2;
/// The columns between the cards and the panel.
const PANEL_GAP: usize = 1;
/// The width of the smallest card that looks square.
const PREFERRED_CARD_WIDTH: usize = 7;
const MAX_CARD_HEIGHT: usize = 9;
/// A card of this height has room for block digits.
const HEIGHT_FOR_BLOCK_DIGITS: usize = 7;
/// A card that is no wider or higher than this gives up no cell for the sake of centring.
const SMALL_SIDE: usize = 4;

/// The places of the cards and the panel, which are centred in the window together.
pub(super) struct LargeLayout {
    pub(super) cards: CardGrid,
    panel_corner: Pos,
}

impl LargeLayout {
    pub(super) fn new(board: Size, room: Size) -> Self {
        let room_for_cards =
            Size::new(room.width - panel::SIZE.width - PANEL_GAP, room.height - MARGIN_ROWS);
        let mut cards = CardGrid::largest(board, room_for_cards, PREFERRED_CARD_WIDTH);
        cards.card_size = shape_card(cards.card_size);

        let size = cards.size();
        let centred_top = |height: usize| room.height.saturating_sub(height).div_ceil(2);
        let left = room_for_cards.width.saturating_sub(size.width) / 2;
        cards.corner = Pos::new(left, centred_top(size.height));
        let panel_top = centred_top(panel::SIZE.height + MARGIN_ROWS);
        Self { cards, panel_corner: Pos::new(left + size.width + PANEL_GAP, panel_top) }
    }
}

/// Trims the `largest` possible card until it is roughly square and its number can be centred.
fn shape_card(largest: Size) -> Size {
    // A cell is about twice as high as it is wide. A card may be a few cells off square either way.
    let mut height = largest.height.min(largest.width / 2 + 3).min(MAX_CARD_HEIGHT);
    if height > SMALL_SIDE && height.is_multiple_of(2) {
        height -= 1;
    }
    let mut width = largest.width.min(2 * height + 2);

    // Block digits take an even number of columns, and a label such as `[8]` an odd number.
    let wants_even_width = height >= HEIGHT_FOR_BLOCK_DIGITS;
    if width > SMALL_SIDE && width.is_multiple_of(2) != wants_even_width {
        width -= 1;
    }
    Size::new(width, height)
}

pub(super) fn draw(scene: &Scene, layout: &LargeLayout, screen: &mut Screen) {
    card::draw_all(scene, &layout.cards, screen);
    let corner = layout.panel_corner;
    panel::draw(scene, corner, screen);
    if let Some(headline) = scene.notes.headline() {
        let last_row = corner.y + panel::SIZE.height - 1;
        screen.gotoxy(corner.x, last_row).paint(headline, Style::PLAIN.bold());
    }
}
