//! The page at the end of a game of words, which takes the place of the cards.

use grid_core::{Lang, Pos, Screen, Size, Style, clip};

use super::lines::wrap_paragraph;
use crate::learning::Mistake;
use crate::text;

/// The largest size of the page, with the two rows of its header.
const MAX_SIZE: Size = Size::new(76, 30);
/// The rows of the header and the empty one below it.
const HEADER_ROWS: usize = 3;
/// An empty row, two of remarks, and one of keys.
const BOTTOM_ROWS: usize = 4;
const INDENT: &str = "    ";

/// What the page says.
pub(crate) struct EndPage {
    /// The result of a duel.
    pub(crate) result: Option<String>,
    pub(crate) mistakes: Vec<Mistake>,
    /// Up to two lines about what is still to be studied.
    pub(crate) remarks: Vec<String>,
    /// The name of the key that starts the next game.
    pub(crate) flip_key: String,
    /// The number of lines that have been scrolled off the top.
    pub(crate) scroll: usize,
}

/// Returns the top left cell and the size of the page in `room`.
pub(super) fn place(room: Size) -> (Pos, Size) {
    let size = Size::new(
        MAX_SIZE.width.min(room.width.saturating_sub(2)),
        MAX_SIZE.height.min(room.height),
    );
    (Pos::new((room.width - size.width) / 2, (room.height - size.height) / 2), size)
}

impl EndPage {
    /// Returns how far the page can be scrolled.
    pub(crate) fn max_scroll(&self, room: Size, lang: Lang) -> usize {
        let (_, size) = place(room);
        self.lines(size.width, lang).len().saturating_sub(visible_rows(size))
    }

    fn lines(&self, columns: usize, lang: Lang) -> Vec<(String, Style)> {
        let mut lines = Vec::new();
        if let Some(result) = &self.result {
            lines.push((result.clone(), Style::PLAIN.bold()));
        }
        if self.mistakes.is_empty() {
            lines.push((text::study::no_mistakes(lang).to_owned(), Style::PLAIN.bold()));
        } else if self.result.is_none() {
            lines.push((text::study::found_with_mistakes(lang).to_owned(), Style::PLAIN.bold()));
        }
        for mistake in &self.mistakes {
            let (what_happened, right_pairs) = text::study::mistake(lang, mistake);
            lines.push((what_happened, Style::PLAIN.dim()));
            for pair in right_pairs {
                for line in wrap_paragraph(&pair, columns.saturating_sub(INDENT.len())) {
                    lines.push((format!("{INDENT}{line}"), Style::PLAIN.bold()));
                }
            }
        }
        lines
    }

    /// Draws everything below the header.
    pub(super) fn draw(&self, room: Size, lang: Lang, screen: &mut Screen) {
        let (corner, size) = place(room);
        let max_scroll = self.max_scroll(room, lang);
        let all_lines = self.lines(size.width, lang).into_iter();
        let mut lines: Vec<(String, Style)> =
            all_lines.skip(self.scroll.min(max_scroll)).take(visible_rows(size)).collect();
        let more = if self.scroll < max_scroll { "..." } else { "" };
        lines.push((more.to_owned(), Style::PLAIN.dim()));
        lines.extend(self.remarks.iter().map(|remark| (remark.clone(), Style::PLAIN)));
        lines.push((
            text::study::end_keys(lang, &self.flip_key, max_scroll > 0),
            Style::PLAIN.dim(),
        ));
        for (index, (line, style)) in lines.iter().enumerate() {
            screen
                .gotoxy(corner.x, corner.y + HEADER_ROWS + index)
                .paint(&clip(line, size.width), *style);
        }
    }
}

fn visible_rows(size: Size) -> usize {
    size.height.saturating_sub(HEADER_ROWS + BOTTOM_ROWS).max(1)
}
