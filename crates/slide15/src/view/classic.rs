//! The original's screen.

use grid_core::{Hints, Lang, Pos, Screen, Size, Style, clip, width};

use super::marks::Marks;
use crate::rules::{BLANK, Board};
use crate::text;

const CELL: usize = 8;

fn label(tile: u8) -> String {
    if tile == BLANK { "*".into() } else { tile.to_string() }
}

/// The board, the prompt with its cursor, and a row for a tip.
pub(crate) fn needs(size: Size, prompt: &str) -> Size {
    let columns = (size.width - 1) * CELL + 2;
    Size::new(columns.max(width(prompt) + 1), size.height + 2)
}

pub(crate) fn draw(board: &Board, marks: Marks, prompt: &str, screen: &mut Screen) {
    for (pos @ Pos { x, y }, &tile) in board.tiles().iter() {
        let is_next = marks.next.is_some_and(|next| next.0 == pos);
        let style = match marks.stage {
            Some(_) if is_next => Style::PLAIN.underline().bold(),
            _ => Style::PLAIN,
        };
        let is_lit = marks.has(tile) || (is_next && marks.stage.is_none());
        screen
            .gotoxy(x * CELL, y)
            .paint(&label(tile), if is_lit { style.reverse() } else { style });
    }
    for &tile in marks.stage.iter().flat_map(|stage| &stage.tiles) {
        let Pos { x, y } = board.home(tile);
        screen.gotoxy(x * CELL + 2, y).paint(&format!("({tile})"), Style::PLAIN.bold());
    }
    screen.gotoxy(0, board.size().height).print(prompt).rest_cursor();
}

/// Under the prompt, after a gap if there is room for one.
pub(crate) fn draw_caption(
    size: Size,
    headline: &str,
    lines: &[String],
    keys: Hints,
    screen: &mut Screen,
) {
    let room = screen.size();
    let mut y = (size.height + 2).min(room.height.saturating_sub(1));
    let lines = lines.iter().map(|line| (line.as_str(), Style::PLAIN));
    for (line, style) in
        [(headline, Style::PLAIN.bold())].into_iter().chain(lines).filter(|it| !it.0.is_empty())
    {
        screen.gotoxy(0, y).paint(&clip(line, room.width), style);
        y += 1;
    }
    keys.within(room.width).draw(screen.gotoxy(0, y), Style::PLAIN.dim());
}

/// The cell under a click. The gap between two columns is shared between them.
pub(crate) fn cell_at(click: Pos) -> Pos {
    Pos::new((click.x + 2) / CELL, click.y)
}

/// What the original leaves on the terminal.
pub(crate) fn farewell(board: &Board, prompt: &str, lang: Lang) -> Vec<String> {
    let row = |row: &[u8]| {
        let cells: String = row.iter().map(|&tile| format!("{:CELL$}", label(tile))).collect();
        cells.trim_end().to_owned()
    };
    let mut lines: Vec<_> = board.tiles().rows().map(row).collect();
    lines.push(prompt.into());
    lines.extend(board.is_solved().then(String::new));
    lines.push(text::farewell(lang).into());
    lines
}
