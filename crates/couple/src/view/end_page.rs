//! The page at the end of a game of words, which takes the place of the cards.

use grid_core::{ENDING_BUTTONS_WIDTH, Lang, Pos, Rect, Screen, Size, Style, clip, width};

use super::lines::wrap_paragraph;
use super::result;
use super::scene::Scene;
use crate::learning::Mistake;
use crate::text;

/// The largest size of the page, with the two rows of its header.
const MAX_SIZE: Size = Size::new(76, 40);
const MAX_SIZE_IN_WIDE_WINDOW: Size = Size::new(140, 52);
const WIDE_MARGIN: usize = 8;
/// The rows of the header and the empty one below it.
const HEADER_ROWS: usize = 3;
/// An empty row, two of remarks, one of keys, and one of buttons.
const BOTTOM_ROWS: usize = 5;
/// A lower page has no room for the banner.
const MIN_HEIGHT_FOR_BANNER: usize = 18;
const TALL_BUTTON_ROWS: usize = 8;
const INDENT: &str = "    ";

/// What the page says.
pub(crate) struct EndPage {
    /// The result of a duel, or else the time or the attempts.
    pub(crate) result: String,
    pub(crate) mistakes: Vec<Mistake>,
    /// Up to two lines about what is still to be studied.
    pub(crate) remarks: Vec<String>,
    /// The names of the two keys that start the next game.
    pub(crate) next_keys: [String; 2],
    /// False for a moment after the last card, so that a double click on it cannot hit a button.
    pub(crate) has_buttons: bool,
    /// The number of lines that have been scrolled off the top.
    pub(crate) scroll: usize,
}

/// Returns the top left cell and the size of the page in `room`.
pub(super) fn place(room: Size) -> (Pos, Size) {
    let is_wide = room.width > MAX_SIZE.width + 2 * WIDE_MARGIN;
    let (most, margin) =
        if is_wide { (MAX_SIZE_IN_WIDE_WINDOW, WIDE_MARGIN) } else { (MAX_SIZE, 1) };
    let size = Size::new(
        most.width.min(room.width.saturating_sub(2 * margin)),
        most.height.min(room.height),
    );
    (Pos::new((room.width - size.width) / 2, (room.height - size.height) / 2), size)
}

impl EndPage {
    /// Returns how far the page can be scrolled.
    pub(crate) fn max_scroll(&self, room: Size, lang: Lang) -> usize {
        let (_, size) = place(room);
        self.lines(size.width, lang).len().saturating_sub(visible_rows(size))
    }

    pub(crate) fn lines(&self, columns: usize, lang: Lang) -> Vec<(String, Style)> {
        let mut lines = Vec::new();
        lines.push((self.result.clone(), Style::PLAIN.bold()));
        if self.mistakes.is_empty() {
            lines.push((text::study::no_mistakes(lang).to_owned(), Style::PLAIN.bold()));
        } else {
            lines.push((text::study::found_with_mistakes(lang).to_owned(), Style::PLAIN));
        }
        let mut last_heading = String::new();
        for mistake in &self.mistakes {
            let (what_happened, right_pairs) = text::study::mistake(lang, mistake);
            if what_happened != last_heading {
                lines.push((what_happened.clone(), Style::PLAIN.dim()));
            }
            last_heading = what_happened;
            for pair in right_pairs {
                for line in wrap_paragraph(&pair, columns.saturating_sub(INDENT.len())) {
                    lines.push((format!("{INDENT}{line}"), Style::PLAIN.bold()));
                }
            }
        }
        lines
    }

    /// Draws everything below the header but the buttons, and returns the place for those.
    pub(super) fn draw(&self, scene: &Scene, screen: &mut Screen) -> Rect {
        let Scene { room, lang, .. } = *scene;
        let (corner, size) = place(room);
        let (_header, rest) = Rect::new(corner, size).split_rows(HEADER_ROWS);
        let (banner, rest) = rest.split_rows(banner_rows(size));
        if let Some(rows) = banner.size.height.checked_sub(1) {
            let (banner, _gap) = banner.split_rows(rows);
            result::draw_banner(scene, banner, screen);
        }
        let max_scroll = self.max_scroll(room, lang);
        let all_lines = self.lines(size.width, lang);
        let mut lines: Vec<(String, Style)> = all_lines
            .iter()
            .skip(self.scroll.min(max_scroll))
            .take(visible_rows(size))
            .cloned()
            .collect();
        let more = if self.scroll < max_scroll { "..." } else { "" };
        lines.push((more.to_owned(), Style::PLAIN.dim()));
        lines.extend(self.remarks.iter().map(|remark| (remark.clone(), Style::PLAIN)));
        lines.push((
            text::study::end_keys(lang, &self.next_keys, max_scroll > 0),
            Style::PLAIN.dim(),
        ));
        // The text keeps its place while it scrolls, so it is centred by its widest line of all.
        let widths = all_lines.iter().chain(&lines).map(|(line, _)| width(line));
        let widest = widths.fold(ENDING_BUTTONS_WIDTH, usize::max);
        let rest = rest.centred(Size::new(widest.min(size.width), rest.size.height));
        for (index, (line, style)) in lines.iter().enumerate() {
            screen
                .gotoxy(rest.corner.x, rest.corner.y + index)
                .paint(&clip(line, size.width), *style);
        }
        let (_, free) = rest.split_rows(lines.len());
        let (buttons, _) = if free.size.height > TALL_BUTTON_ROWS {
            free.inset(0, 1).split_rows(TALL_BUTTON_ROWS)
        } else {
            let (_gap, below) = free.split_rows(usize::from(free.size.height > 1));
            below.split_rows(1)
        };
        buttons.centred(Size::new(ENDING_BUTTONS_WIDTH, buttons.size.height))
    }
}

/// Counts the rows of the banner, with the empty one below it.
fn banner_rows(size: Size) -> usize {
    if size.height < MIN_HEIGHT_FOR_BANNER {
        return 0;
    }
    let is_tall = size.height >= 2 * MIN_HEIGHT_FOR_BANNER;
    if is_tall { 2 * size.height / 5 } else { result::banner_rows(false) + 1 }
}

fn visible_rows(size: Size) -> usize {
    size.height.saturating_sub(HEADER_ROWS + banner_rows(size) + BOTTOM_ROWS).max(1)
}
