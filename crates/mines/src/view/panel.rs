//! Draws the words under the field: a few lines and their keys, or the box at the end of a game.

use grid_core::{Hints, Screen, Style, width, wrap};

use super::Layout;
use super::layout::PANEL_ROWS;
use super::palette::band;

pub(crate) const QUIET: Style = Style::PLAIN.dim();
pub(crate) const STRONG: Style = Style::PLAIN.bold();

/// Longer lines are hard to read, however wide the window.
const WIDEST: usize = 78;

/// Wide enough for the usual figures, so that the box keeps its size when they arrive.
const USUAL_BOX: usize = 68;

fn centred(screen: &Screen, columns: usize) -> usize {
    screen.size().width.saturating_sub(columns) / 2
}

/// A sentence that is too long for a line is broken before its last clause, if that is enough.
fn lines_of(text: &str, columns: usize) -> Vec<String> {
    let halves = [", ", ". ", ": "]
        .iter()
        .filter_map(|stop| text.rfind(stop))
        .max()
        .map(|at| [&text[..=at], &text[at + 2..]]);
    match halves
        .filter(|halves| width(text) > columns && halves.iter().all(|half| width(half) <= columns))
    {
        Some(halves) => halves.map(str::to_owned).into(),
        None => wrap(text, columns),
    }
}

/// As many of `paragraphs` as there is room for, and under them `keys`.
pub(crate) fn say(
    paragraphs: &[(String, Style)],
    keys: Hints,
    layout: Layout,
    screen: &mut Screen,
) {
    let (columns, top) = (screen.size().width.min(WIDEST), layout.panel_row);
    let lines = paragraphs
        .iter()
        .flat_map(|(text, style)| lines_of(text, columns).into_iter().map(|line| (line, *style)));
    let mut y = top;
    for (line, style) in lines.take(screen.size().height.saturating_sub(top + 1)) {
        screen.gotoxy(centred(screen, width(&line)), y).paint(&line, style);
        y += 1;
    }
    // Keys that are clicked again and again must stay under the pointer.
    let y = if paragraphs.is_empty() { y } else { y.max(top + PANEL_ROWS - 1) };
    let keys = keys.within(columns);
    keys.draw(screen.gotoxy(centred(screen, keys.width()), y), QUIET);
}

/// The box at the end of a game.
pub(crate) struct Ending {
    pub(crate) is_won: bool,
    pub(crate) title: &'static str,
    pub(crate) message: String,
    pub(crate) figures: String,
}

impl Ending {
    pub(crate) fn draw(&self, keys: Hints, layout: Layout, screen: &mut Screen) {
        let (palette, most) =
            (layout.look.palette, screen.size().width.min(WIDEST + 2).saturating_sub(4));
        let [quiet, strong, of_keys] = palette.frame_styles();
        let mut lines = [wrap(&self.message, most), wrap(&self.figures, most)].concat();
        lines.resize(PANEL_ROWS - 2, String::new());
        let inner = lines.iter().map(|line| width(line)).fold(USUAL_BOX.min(most), usize::max);
        let (edge, side) = (format!("+-{:-<inner$}-+", ""), format!("| {:inner$} |", ""));
        let heading = if self.is_won { palette.won } else { palette.lost };
        let keys = keys.within(inner);
        let gap = " ".repeat(keys.width());
        let rows = [
            (&edge, heading, self.title, strong),
            (&side, palette.frame, &lines[0], strong),
            (&side, palette.frame, &lines[1], quiet),
            (&edge, palette.frame, &gap, quiet),
        ];
        for (y, (row, paper, words, style)) in (layout.panel_row..).zip(rows) {
            screen.gotoxy(centred(screen, inner + 4), y).paint(row, band(paper));
            screen
                .gotoxy(centred(screen, width(words) + 2), y)
                .paint(&format!(" {words} "), style.bg(paper));
        }
        keys.draw(
            screen.gotoxy(centred(screen, gap.len()), layout.panel_row + PANEL_ROWS - 1),
            of_keys,
        );
    }
}
