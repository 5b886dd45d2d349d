//! A bar for each stage of a review: the moves that it took, beside the fewest that would have done.

use grid_core::{Lang, Pos, Rect, Screen, Style, clip, pad};

use crate::method::Review;
use crate::text;

const LABEL_WIDTH: usize = 14;
/// The columns after a bar, for its number of moves.
const FIGURE_WIDTH: usize = 6;

/// The terminal's own green and yellow. The signs differ too, so that colour is not needed.
const NEEDED: (&str, Style) = ("#", Style::PLAIN.fg(2).bg(2));
const EXTRA: (&str, Style) = ("+", Style::PLAIN.fg(3).bg(3));

/// Returns the fewest rows that the chart takes.
pub(crate) fn height(review: &Review) -> usize {
    review.splits.len() + 2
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
    let is_roomy = area.size.height >= 2 * height(review);
    let rows = (top + 2..area.bottom()).step_by(if is_roomy { 2 } else { 1 });
    for (y, split) in rows.zip(&review.splits) {
        let tiles: Vec<String> = split.tiles.iter().map(u8::to_string).collect();
        let whole = length_of(split.moves.len());
        let needed = length_of(split.fewest).min(whole);
        screen.gotoxy(x, y).print(&pad(&clip(&tiles.join(" "), LABEL_WIDTH - 1), LABEL_WIDTH));
        screen.paint(&NEEDED.0.repeat(needed), NEEDED.1);
        screen.paint(&EXTRA.0.repeat(whole - needed), EXTRA.1);
        screen.print(&format!(" {}", split.moves.len()));
    }
}
