//! The places of the cards and the text in a game with a deck.
//!
//! Words need the whole width of the window, so the text goes above and below the cards.

use grid_core::{Pos, Size, View, width};

use super::card::{PADDING, fit_face};
use super::card_grid::CardGrid;
use super::lines::wrap_paragraph;

/// The rows above the cards: two of text, and one that is empty but for the piles of a duel.
const HEADER_ROWS: usize = 3;
/// The rows of text below the cards, unless a long face needs more. An empty row comes before them.
pub(super) const CAPTION_ROWS: usize = 2;
/// The text is this wide if the window allows, however small the board is.
const PREFERRED_TEXT_WIDTH: usize = 76;
const MIN_WINDOW_WIDTH: usize = 60;

/// The sizes that cards have even if their faces are short, as far as the window allows.
const SMALLEST_CLASSIC_CARD: Size = Size::new(10, 3);
const SMALLEST_LARGE_CARD: Size = Size::new(40, 11);
const MAX_CARD_WIDTH: usize = 40;

/// The header, the cards and the caption, which are centred in the window together.
pub(super) struct DeckLayout {
    pub(super) cards: CardGrid,
    /// The top left cell of the header. The caption starts in the same column.
    pub(super) text_corner: Pos,
    pub(super) text_width: usize,
    pub(super) caption_row: usize,
}

impl DeckLayout {
    /// Returns the room in which each card has just one row.
    pub(super) fn min_room(board: Size) -> Size {
        let cards_and_gaps = 2 * board.height - 1;
        Size::new(MIN_WINDOW_WIDTH, cards_and_gaps + rows_around_cards(CAPTION_ROWS))
    }

    pub(super) fn new(board: Size, faces: &[String], room: Size, view: View) -> Self {
        let min_text_width = PREFERRED_TEXT_WIDTH.min(room.width - 2);
        let cards_for = |caption_rows: usize| {
            let height = room.height.saturating_sub(rows_around_cards(caption_rows));
            size_cards(board, faces, Size::new(room.width, height), view)
        };
        let mut caption_rows = CAPTION_ROWS;
        let mut cards = cards_for(caption_rows);

        // A face that does not fit on its card is shown whole in the caption, which must have room.
        if faces.iter().any(|face| fit_face(face, cards.card_size).is_shortened) {
            caption_rows = caption_rows.max(most_lines(faces, min_text_width));
            cards = cards_for(caption_rows);
        }

        let size = cards.size();
        let total_height = size.height + rows_around_cards(caption_rows);
        let top = room.height.saturating_sub(total_height).div_ceil(2);
        cards.corner = Pos::new(room.width.saturating_sub(size.width) / 2, top + HEADER_ROWS);
        let caption_row = cards.corner.y + size.height + 1;

        // Over a wide board the text spans the cards, without the gap of two columns at each side.
        let text_width = min_text_width.max(size.width - 4);
        let text_corner = Pos::new((room.width - text_width) / 2, top);
        Self { cards, text_corner, text_width, caption_row }
    }
}

/// Returns true if an 80×24 window shows each of `faces` on its card, with no word cut or split.
pub(crate) fn shows_whole(board: Size, faces: &[String]) -> bool {
    const ROOM: Size = Size::new(80, 23);
    // Thai, Chinese and Japanese have no spaces between words, so their lines may break anywhere.
    let has_no_spaces = |ch: char| matches!(ch, '\u{e00}'..='\u{e7f}' | '\u{3000}'..='\u{9fff}');
    let card = DeckLayout::new(board, faces, ROOM, View::Classic).cards.card_size;
    let is_whole = |word: &str| width(word) <= card.width || word.contains(has_no_spaces);
    faces.iter().all(|face| face.split(' ').all(is_whole) && !fit_face(face, card).is_shortened)
}

/// Counts the rows of the header, the caption and the empty row before the caption.
fn rows_around_cards(caption_rows: usize) -> usize {
    HEADER_ROWS + 1 + caption_rows
}

/// Makes the cards as large as their faces need, as far as `room` allows.
pub(super) fn size_cards(board: Size, faces: &[String], room: Size, view: View) -> CardGrid {
    let words = faces.iter().flat_map(|face| face.split(' '));
    let widest_word = words.map(width).max().unwrap_or(0);
    let mut cards = CardGrid::largest(board, room, widest_word);
    let largest = cards.card_size;
    let smallest = match view {
        View::Classic => SMALLEST_CLASSIC_CARD,
        View::Large => SMALLEST_LARGE_CARD,
    };

    let widest_face = faces.iter().map(|face| width(face)).max().unwrap_or(0);
    let roomy_width = (widest_face + 2 * PADDING).next_multiple_of(2);
    let columns = roomy_width.clamp(smallest.width, MAX_CARD_WIDTH).min(largest.width);

    let text_rows = most_lines(faces, columns.saturating_sub(PADDING));
    let mut rows = text_rows.max(smallest.height).min(largest.height);
    // With an odd height a single line is in the very middle, so a spare row is given up for that.
    if rows.is_multiple_of(2) && rows > text_rows && rows > 2 {
        rows -= 1;
    }
    cards.card_size = Size::new(columns, rows);
    cards
}

/// Returns the number of lines that the longest of `faces` takes at this width.
fn most_lines(faces: &[String], columns: usize) -> usize {
    faces.iter().map(|face| wrap_paragraph(face, columns).len()).max().unwrap_or(1)
}
