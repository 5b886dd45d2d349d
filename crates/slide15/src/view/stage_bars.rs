//! A bar for each stage of a review: the moves that it took, beside the fewest that would have done.

use grid_core::{Lang, Pos, Rect, Screen, Style, clip};

use crate::method::Review;
use crate::text;

const LABEL_WIDTH: usize = 16;
const LEGEND_ROWS: usize = 2;
/// The most rows that a bar takes, with the gap under it.
const MAX_PITCH: usize = 6;
/// The columns after a bar, for its number of moves.
const FIGURE_WIDTH: usize = 6;

/// The board beside the bars has neither of these colours. The signs differ too, so that colour is not needed.
const NEEDED: (&str, Style) = (" ", Style::PLAIN.reverse());
const EXTRA: (&str, Style) = ("+", Style::PLAIN.fg(1).bg(1));

/// Returns the fewest rows that the chart takes.
pub(crate) fn height(review: &Review) -> usize {
    review.splits.len() + LEGEND_ROWS
}

pub(crate) fn draw(review: &Review, area: Rect, lang: Lang, screen: &mut Screen) {
    let Some(most_moves) = review.splits.iter().map(|split| split.moves.len()).max() else {
        return;
    };
    let Pos { x, y: top } = area.corner;
    screen.gotoxy(x, top);
    for ((sign, style), meaning) in [NEEDED, EXTRA].into_iter().zip(text::review::BAR_LEGEND) {
        screen.paint(&sign.repeat(2), style).print(&format!(" {}   ", lang.of(meaning)));
    }

    let longest_bar = area.size.width.saturating_sub(LABEL_WIDTH + FIGURE_WIDTH);
    let length_of = |moves: usize| (moves * longest_bar).div_ceil(most_moves.max(1));
    let pitch = ((area.size.height - LEGEND_ROWS) / review.splits.len()).min(MAX_PITCH);
    let thickness = (pitch - 1).max(1);
    for (index, split) in review.splits.iter().enumerate() {
        let bar_top = top + LEGEND_ROWS + index * pitch;
        let whole = length_of(split.moves.len());
        let needed = length_of(split.fewest).min(whole);
        for y in bar_top..bar_top + thickness {
            screen.gotoxy(x + LABEL_WIDTH, y).paint(&NEEDED.0.repeat(needed), NEEDED.1);
            screen.paint(&EXTRA.0.repeat(whole - needed), EXTRA.1);
        }
        let middle = bar_top + thickness / 2;
        let tiles: Vec<String> = split.tiles.iter().map(u8::to_string).collect();
        let label = text::review::stage_name(lang, &tiles.join(", "));
        screen.gotoxy(x, middle).print(&clip(&label, LABEL_WIDTH - 1));
        screen.gotoxy(x + LABEL_WIDTH + whole + 1, middle).print(&split.moves.len().to_string());
    }
}
