//! The original's screen.

use grid_core::{Lang, Pos, Screen, Size, Style, width};

use crate::rules::{BLANK, Board};
use crate::text;

const CELL: usize = 8;

fn label(tile: u8) -> String {
    if tile == BLANK { "*".into() } else { tile.to_string() }
}

/// The board, the prompt with its cursor, and a row for a tip.
pub(super) fn needs(size: Size, prompt: &str) -> Size {
    let columns = (size.width - 1) * CELL + 2;
    Size::new(columns.max(width(prompt) + 1), size.height + 2)
}

pub(super) fn draw(board: &Board, marked: Option<Pos>, prompt: &str, screen: &mut Screen) {
    for (pos @ Pos { x, y }, &tile) in board.tiles().iter() {
        let style = if marked == Some(pos) { Style::PLAIN.reverse() } else { Style::PLAIN };
        screen.gotoxy(x * CELL, y).paint(&label(tile), style);
    }
    screen.gotoxy(0, board.size().height).print(prompt).rest_cursor();
}

/// The cell under a click. The gap between two columns is shared between them.
pub(super) fn cell_at(click: Pos) -> Pos {
    Pos::new((click.x + 2) / CELL, click.y)
}

/// What the original leaves on the terminal.
pub(super) fn farewell(board: &Board, prompt: &str, lang: Lang) -> Vec<String> {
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
