//! A board that is only to be looked at, beside the menu or a review.

use grid_core::{Rect, Screen};

use super::annotations::Marks;
use super::large;
use super::layout::Layout;
use crate::rules::Board;

/// Draws `board` as large as it fits in `area`.
pub(crate) fn draw(board: &Board, area: Rect, screen: &mut Screen) {
    large::draw_board(board, &Marks::default(), &Layout::filling(board.size(), area), screen);
}
