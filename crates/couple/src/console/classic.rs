//! The screen of the original.

use grid_core::{Pos, Screen, Size, Style, Table};

use super::{CoupleConsole, Look, notes, panel};

pub(super) fn side_column(board: Size) -> usize {
    (board.width * 5 + 2).max(30)
}

pub(super) fn draw(console: &CoupleConsole, table: &Table<CoupleConsole>, screen: &mut Screen) {
    let (game, board) = (table.state(), table.state().cards.size());
    for pos @ Pos { x, y } in board.positions() {
        let (face, look) = (game.face(pos), console.look(pos, table));
        let is_picked = game.setup.face_up && matches!(look, Look::Up | Look::Mismatched);
        let (label, style) = match look {
            Look::Hidden => (" ?".to_owned(), Style::PLAIN),
            Look::Shown if !game.setup.face_up => (format!("[{face}]"), Style::PLAIN),
            Look::Matched => (format!("[{face}]"), Style::PLAIN),
            _ if is_picked => (format!("({face})"), Style::PLAIN.bold()),
            _ => (format!(" {face}"), Style::PLAIN),
        };
        match console.is_tipped(pos) {
            true => screen.gotoxy(x * 5 + 1, y * 3 + 2).paint(&(label + " "), style.reverse()),
            false => screen.gotoxy(x * 5 + 1, y * 3 + 2).paint(&label, style),
        };
    }
    panel::draw(console, table, Pos::new(side_column(board), 0), screen);
    if let Some(ending) = notes::ending(table) {
        screen.gotoxy(26, 22.min(table.room().height - 1)).print(&ending);
    }
    screen.gotoxy(console.selected.x * 5 + 2, console.selected.y * 3 + 2).rest_cursor();
}

/// Each card owns the cells around it.
pub(super) fn card_at(cell: Pos, table: &Table<CoupleConsole>) -> Option<Pos> {
    let card = Pos::new(cell.x / 5, cell.y.checked_sub(1)? / 3);
    table.state().cards.size().contains(card).then_some(card)
}
