//! The screen of the original.

use grid_core::{Pos, Screen, Size, Style, Table};

use super::{CoupleConsole, Face, panel};

pub(super) fn side_column(board: Size) -> usize {
    (board.width * 5 + 2).max(30)
}

pub(super) fn draw(console: &CoupleConsole, table: &Table<CoupleConsole>, screen: &mut Screen) {
    let board = table.state().cards.size();
    for pos @ Pos { x, y } in board.positions() {
        match console.face(pos, table) {
            Face::Hidden if console.is_tipped(pos) => {
                screen.gotoxy(x * 5 + 1, y * 3 + 2).paint(" ? ", Style::PLAIN.reverse())
            }
            Face::Hidden => screen.gotoxy(x * 5 + 2, y * 3 + 2).print("?"),
            Face::Up(number) => screen.gotoxy(x * 5 + 2, y * 3 + 2).print(&number.to_string()),
            Face::Matched(number) => {
                screen.gotoxy(x * 5 + 1, y * 3 + 2).print(&format!("[{number}]"))
            }
        };
    }
    panel::draw(console, table, side_column(board), screen);
    if let Some(ending) = panel::ending(table) {
        screen.gotoxy(26, 22.min(table.room().height - 1)).print(&ending);
    }
    screen.gotoxy(console.selected.x * 5 + 2, console.selected.y * 3 + 2).rest_cursor();
}

/// Each card owns the cells around it.
pub(super) fn card_at(cell: Pos, table: &Table<CoupleConsole>) -> Option<Pos> {
    let card = Pos::new(cell.x / 5, cell.y.checked_sub(1)? / 3);
    table.state().cards.size().contains(card).then_some(card)
}
