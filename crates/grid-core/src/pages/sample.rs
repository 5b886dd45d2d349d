//! The picture of a game that stands beside a page of the menu in a large window.

use crate::options::OptionValues;
use crate::rect::Rect;
use crate::screen::Screen;
use crate::ui::Context;

/// Draws the game that `options` would deal in `area`. Nothing in it can be clicked.
pub(super) fn draw(options: &OptionValues, area: Rect, cx: &Context, screen: &mut Screen) {
    let Some(draw_sample) = cx.draw_sample else { return };
    let mut picture = screen.blank_like(area.size);
    draw_sample(options, cx.lang, &mut picture);
    screen.copy_from(&picture, area.corner);
}
