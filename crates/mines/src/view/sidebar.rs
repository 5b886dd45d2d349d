//! Draws text beside the field.

use grid_core::{Screen, Style};

use super::Layout;

/// Draws as many of `rows` as fit, from the top of the sidebar. The first is a heading, in bold.
pub(crate) fn draw(rows: &[String], layout: Layout, screen: &mut Screen) {
    let origin = layout.sidebar_origin;
    for (y, row) in (origin.y..layout.sidebar_end).zip(rows) {
        let style = if y == origin.y { Style::PLAIN.bold() } else { Style::PLAIN };
        screen.gotoxy(origin.x, y).paint(row, style);
    }
}
