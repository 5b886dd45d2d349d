//! The large view: cards with backs and faces, as big as the window allows.

use grid_core::{Pos, Screen, Size, Style, Table};

use super::palette::{self, Back};
use super::{CoupleConsole, Face, panel};

struct Layout {
    origin: Pos,
    card: Size,
    /// From one card to the next.
    pitch: Size,
    panel_column: usize,
}

impl Layout {
    fn of(table: &Table<CoupleConsole>) -> Self {
        let (board, room) = (table.state().cards.size(), table.room());
        let columns = room.width.saturating_sub(panel::SIZE.width + 2) / board.width;
        let rows = (room.height + 1) / board.height;
        // Odd sides put the number in the very middle.
        let odd = |length: usize| length - (1 - length % 2);
        let height = rows.min(columns / 2 + 2).clamp(2, 8) - 1;
        let height = if height > 2 { odd(height) } else { height };
        let gap = if columns >= 9 { 2 } else { 1 };
        let width = odd(columns.saturating_sub(gap).clamp(1, 2 * height + 1)).max("[24]".len());
        let pitch = Size::new(width + gap, height + 1);
        let spare_rows = (room.height + 1).saturating_sub(pitch.height * board.height);
        Self {
            origin: Pos::new(gap, (spare_rows / 2).min(2)),
            card: Size::new(width, height),
            pitch,
            panel_column: pitch.width * board.width + 2,
        }
    }

    fn corner(&self, card: Pos) -> Pos {
        Pos::new(
            self.origin.x + card.x * self.pitch.width,
            self.origin.y + card.y * self.pitch.height,
        )
    }

    /// The row of a card that holds its number.
    fn middle(&self) -> usize {
        (self.card.height - 1) / 2
    }
}

pub(super) fn draw(console: &CoupleConsole, table: &Table<CoupleConsole>, screen: &mut Screen) {
    let (layout, cards) = (Layout::of(table), &table.state().cards);
    let Size { width, height } = layout.card;
    let back = |back| palette::back(table.scheme(), back);
    for pos in cards.size().positions() {
        let face = console.face(pos, table);
        let style = match (face, screen.has_colour()) {
            (Face::Hidden, true) if console.is_tipped(pos) => back(Back::Tipped),
            (Face::Hidden, true) if console.selected == pos => back(Back::Selected),
            (Face::Hidden, true) => back(Back::Plain),
            (_, true) => palette::face(table.scheme(), cards.rank(pos)),
            (Face::Hidden, false) if !console.is_tipped(pos) => Style::PLAIN,
            (_, false) => Style::PLAIN.reverse(),
        };
        let corner = layout.corner(pos);
        for y in 0..height {
            let label = match face {
                Face::Hidden if screen.has_colour() && y == layout.middle() => "?".to_owned(),
                Face::Hidden if !screen.has_colour() => {
                    (0..width).map(|x| if (x + y) % 2 == 0 { '/' } else { '\\' }).collect()
                }
                Face::Up(number) if y == layout.middle() => number.to_string(),
                Face::Matched(number) if y == layout.middle() => format!("[{number}]"),
                _ => String::new(),
            };
            screen.gotoxy(corner.x, corner.y + y).paint(&format!("{label:^width$}"), style);
        }
    }
    let corner = layout.corner(console.selected);
    let y = corner.y + layout.middle();
    screen.gotoxy(corner.x - 1, y).paint(">", Style::PLAIN.bold());
    screen.gotoxy(corner.x + width, y).paint("<", Style::PLAIN.bold());
    panel::draw(console, table, layout.panel_column, screen);
    if let Some(ending) = panel::ending(table) {
        screen
            .gotoxy(layout.panel_column, panel::SIZE.height - 1)
            .paint(&ending, Style::PLAIN.bold());
    }
}

pub(super) fn card_at(cell: Pos, table: &Table<CoupleConsole>) -> Option<Pos> {
    let Layout { origin, card: size, pitch, .. } = Layout::of(table);
    let (x, y) = (cell.x.checked_sub(origin.x)?, cell.y.checked_sub(origin.y)?);
    let (card, within) =
        (Pos::new(x / pitch.width, y / pitch.height), Pos::new(x % pitch.width, y % pitch.height));
    (table.state().cards.size().contains(card) && size.contains(within)).then_some(card)
}
