//! Draws the panel under the field: a few lines of text and a row of hints, or the box at the end of
//! a game.

use grid_core::{Hints, Screen, Style, width, wrap};

use super::Layout;
use super::layout::{MAX_BOX_WIDTH, PANEL_ROWS};
use super::palette::solid;

/// Lines that are longer than this are hard to read, however wide the window is.
const MAX_LINE_WIDTH: usize = 78;

/// The columns that the box's border and padding take, on both sides together.
const BOX_BORDER_WIDTH: usize = 4;

/// The box has room for text of this width from the start. That is enough for a typical game's
/// figures, so the box does not change size when they arrive.
const MIN_BOX_TEXT_WIDTH: usize = 68;

/// A piece of the panel's text that begins on a line of its own.
pub(crate) struct Paragraph {
    pub(crate) text: String,
    style: Style,
}

impl Paragraph {
    pub(crate) fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), style: Style::PLAIN }
    }

    pub(crate) fn bold(text: impl Into<String>) -> Self {
        Self { text: text.into(), style: Style::PLAIN.bold() }
    }
}

/// Returns the width of the panel's text.
pub(crate) fn columns(screen: &Screen) -> usize {
    screen.size().width.min(MAX_LINE_WIDTH)
}

/// Draws as many lines of `paragraphs` as there is room for, and `hints` under them.
pub(crate) fn draw(paragraphs: &[Paragraph], hints: Hints, layout: Layout, screen: &mut Screen) {
    let columns = columns(screen);
    // The screen's last row is kept for the hints.
    let last_row = screen.size().height.saturating_sub(1);
    let mut y = layout.panel_top;
    for paragraph in paragraphs {
        for line in wrap_at_last_clause(&paragraph.text, columns) {
            if y < last_row {
                screen.gotoxy(centred_x(screen, width(&line)), y).paint(&line, paragraph.style);
                y += 1;
            }
        }
    }

    // A hint that is clicked again and again must stay under the pointer while the text changes.
    if !paragraphs.is_empty() {
        y = y.max(layout.panel_top + PANEL_ROWS - 1);
    }
    let hints = hints.within(columns);
    screen.gotoxy(centred_x(screen, hints.width()), y);
    hints.draw(screen, Style::PLAIN.dim());
}

/// Wraps `text` to `columns`. Text that is too long for one line is broken before its last clause,
/// if both parts then fit.
fn wrap_at_last_clause(text: &str, columns: usize) -> Vec<String> {
    let separators = [", ", ". ", ": "];
    let last_separator = separators.iter().filter_map(|separator| text.rfind(separator)).max();
    if width(text) > columns
        && let Some(index) = last_separator
    {
        // The punctuation mark ends the first line, and the space after it is dropped.
        let first = &text[..=index];
        let second = &text[index + 2..];
        if width(first) <= columns && width(second) <= columns {
            return vec![first.to_owned(), second.to_owned()];
        }
    }
    wrap(text, columns)
}

/// Returns the column at which something that is `columns` wide begins, if it is centred.
fn centred_x(screen: &Screen, columns: usize) -> usize {
    screen.size().width.saturating_sub(columns) / 2
}

/// The box that fills the panel at the end of a game.
pub(crate) struct EndingBox {
    pub(crate) is_won: bool,
    pub(crate) title: &'static str,
    pub(crate) message: String,
    pub(crate) figures: String,
}

impl EndingBox {
    /// Draws the box in the middle of the first `columns` of the screen, with the title on its top edge
    /// and `hints` on its bottom edge.
    pub(crate) fn draw(&self, hints: Hints, columns: usize, layout: Layout, screen: &mut Screen) {
        let max_text_width = columns.min(MAX_BOX_WIDTH).saturating_sub(BOX_BORDER_WIDTH);
        // The box has two rows of text. A message that needs both pushes the figures out.
        let mut lines = wrap(&self.message, max_text_width);
        lines.extend(wrap(&self.figures, max_text_width));
        lines.resize(2, String::new());
        let text_width =
            MIN_BOX_TEXT_WIDTH.min(max_text_width).max(width(&lines[0])).max(width(&lines[1]));

        let palette = layout.appearance.palette;
        let title_colour = if self.is_won { palette.won } else { palette.lost };
        let edge_row = format!("+-{}-+", "-".repeat(text_width));
        let inner_row = format!("| {} |", " ".repeat(text_width));
        let left_of = |width: usize| columns.saturating_sub(width) / 2;
        let left = left_of(text_width + BOX_BORDER_WIDTH);
        let top = layout.panel_top;
        screen.gotoxy(left, top).paint(&edge_row, solid(title_colour));
        screen.gotoxy(left, top + 1).paint(&inner_row, solid(palette.frame));
        screen.gotoxy(left, top + 2).paint(&inner_row, solid(palette.frame));
        screen.gotoxy(left, top + 3).paint(&edge_row, solid(palette.frame));

        let hints = hints.within(text_width);
        let gap_for_hints = " ".repeat(hints.width());
        let rows = [
            (self.title, palette.frame_strong_style().bg(title_colour)),
            (&lines[0], palette.frame_strong_style()),
            (&lines[1], palette.frame_text_style()),
            (&gap_for_hints, palette.frame_text_style()),
        ];
        for (y, (text, style)) in (top..).zip(rows) {
            let padded = format!(" {text} ");
            screen.gotoxy(left_of(width(&padded)), y).paint(&padded, style);
        }
        screen.gotoxy(left_of(hints.width()), top + 3);
        hints.draw(screen, palette.frame_button_style());
    }
}
