//! The large view, for numbers and pictures: cards as big as the window allows, and a panel beside them.

use grid_core::{Pos, Rect, Screen, Size};

use super::card_grid::CardGrid;
use super::scene::Scene;
use super::{card, side_panel};

/// The narrowest panel. Beside pictures in a small window it is narrower, since they need the room.
const MIN_PANEL_WIDTH: usize = 38;
const MIN_PANEL_WIDTH_BESIDE_PICTURES: usize = 24;
const MAX_PANEL_WIDTH: usize = 64;
/// The panel is at least this tall, if the window allows.
const PANEL_HEIGHT: usize = 36;
/// With no more rows than this, pictures take every one of them.
const CRAMPED_HEIGHT: usize = 23;
/// The columns between the cards and the panel, and after the panel.
const PANEL_GAP: usize = 1;

/// The width of the smallest card that looks square, and of one that has room for a picture.
const PREFERRED_CARD_WIDTH: usize = 7;
const PREFERRED_PICTURE_WIDTH: usize = 12;
const MAX_CARD_HEIGHT: usize = 17;
/// A card of this height has room for block digits.
const HEIGHT_FOR_BLOCK_DIGITS: usize = 7;
/// A card that is no wider or higher than this gives up no cell for the sake of centring.
const SMALL_SIDE: usize = 4;

/// The places of the cards and the panel, which are centred in the window together.
pub(super) struct LargeLayout {
    pub(super) cards: CardGrid,
    pub(super) panel: Rect,
}

impl LargeLayout {
    pub(super) fn new(board: Size, room: Size, has_pictures: bool) -> Self {
        let is_cramped = has_pictures && room.height <= CRAMPED_HEIGHT;
        let is_narrow = has_pictures && room.width < 3 * MIN_PANEL_WIDTH;
        let min_panel = if is_narrow { MIN_PANEL_WIDTH_BESIDE_PICTURES } else { MIN_PANEL_WIDTH };
        let margin_rows = if is_cramped { 0 } else { 2 };
        let room_for_cards =
            Size::new(room.width - min_panel - PANEL_GAP, room.height - margin_rows);
        let mut cards = largest_cards(board, room_for_cards, has_pictures);

        let size = cards.size();
        let free_columns = room.width.saturating_sub(size.width + 2 * PANEL_GAP);
        let panel_width = free_columns.clamp(min_panel, MAX_PANEL_WIDTH);
        let panel_height = size.height.max(PANEL_HEIGHT).min(room.height - margin_rows);
        let centred_top = |height: usize| room.height.saturating_sub(height).div_ceil(2);
        let left = room.width.saturating_sub(size.width + PANEL_GAP + panel_width) / 2;
        cards.corner = Pos::new(left, centred_top(size.height));
        let panel_corner = Pos::new(left + size.width + PANEL_GAP, centred_top(panel_height));
        Self { cards, panel: Rect::new(panel_corner, Size::new(panel_width, panel_height)) }
    }
}

/// Returns the largest cards that fit `room` and are roughly square.
pub(super) fn largest_cards(board: Size, room: Size, has_pictures: bool) -> CardGrid {
    let preferred_width = if has_pictures { PREFERRED_PICTURE_WIDTH } else { PREFERRED_CARD_WIDTH };
    let mut cards = CardGrid::largest(board, room, preferred_width);
    let largest = cards.card_size;
    // A cell is about twice as high as it is wide. A card may be a few cells off square either way.
    let extra_rows = if has_pictures { 1 } else { 3 };
    let mut height = largest.height.min(largest.width / 2 + extra_rows).min(MAX_CARD_HEIGHT);
    let has_label = !has_pictures && height < HEIGHT_FOR_BLOCK_DIGITS;
    // A label such as `[8]` is in the very middle of an odd number of cells, and a picture of an even.
    if has_label && height > SMALL_SIDE && height.is_multiple_of(2) {
        height -= 1;
    }
    let mut width = largest.width.min(2 * height + 2);
    if width > SMALL_SIDE && width.is_multiple_of(2) == has_label {
        width -= 1;
    }
    cards.card_size = Size::new(width, height);
    cards
}

pub(super) fn draw(scene: &Scene, layout: &LargeLayout, screen: &mut Screen) {
    card::draw_all(scene, &layout.cards, screen);
    side_panel::draw(scene, layout.panel, screen);
}
