//! Cards with backs and faces: where they lie, and how each is painted.

use grid_core::{Pos, Screen, Size, Style, Table, width};

use super::palette::{self, Back};
use super::{CoupleConsole, Look, lines};

pub(super) struct Layout {
    /// The corner of the first card.
    origin: Pos,
    pub(super) card: Size,
    board: Size,
    /// The columns between two cards, and beside the board, where the selection is marked.
    gap: usize,
}

impl Layout {
    /// Cards as large as `room` allows. They move closer if they would be under `wanted` columns.
    pub(super) fn largest(board: Size, room: Size, wanted: usize) -> Self {
        let gap = if (wanted + 2) * board.width + 2 <= room.width { 2 } else { 1 };
        let each = |length: usize, count: usize, gap| (length / count).saturating_sub(gap).max(1);
        let card = Size::new(
            each(room.width.saturating_sub(gap), board.width, gap),
            each(room.height + 1, board.height, 1),
        );
        Self { origin: Pos::new(gap, 0), card, board, gap }
    }

    /// All the cards, with the gaps at their sides.
    pub(super) fn size(&self) -> Size {
        let Self { card, board, gap, .. } = *self;
        Size::new((card.width + gap) * board.width + gap, (card.height + 1) * board.height - 1)
    }

    pub(super) fn place_at(&mut self, Pos { x, y }: Pos) {
        self.origin = Pos::new(x + self.gap, y);
    }

    fn corner(&self, card: Pos) -> Pos {
        let Self { origin, card: size, gap, .. } = *self;
        Pos::new(origin.x + card.x * (size.width + gap), origin.y + card.y * (size.height + 1))
    }

    pub(super) fn card_at(&self, cell: Pos) -> Option<Pos> {
        self.board.positions().find(|&card| {
            let corner = self.corner(card);
            let within = cell.x.checked_sub(corner.x).zip(cell.y.checked_sub(corner.y));
            within.is_some_and(|(x, y)| self.card.contains(Pos::new(x, y)))
        })
    }

    /// The lines of a face, and whether it is shortened. It keeps off the edges if its words can.
    pub(super) fn lines(&self, face: &str) -> (Vec<String>, bool) {
        let inner = Size::new(self.card.width.saturating_sub(2), self.card.height);
        let has_room = face.split(' ').all(|word| width(word) <= inner.width);
        let padded = has_room.then(|| lines::fit(face, inner)).filter(|lines| !lines.1);
        padded.unwrap_or_else(|| lines::fit(face, self.card))
    }

    /// Whether `number` has room to be drawn in blocks.
    fn holds_digits(&self, number: &str) -> bool {
        let digits = Screen::digits_size(number);
        self.card.holds(Size::new(digits.width + 2, digits.height + 2))
    }

    pub(super) fn draw(
        &self,
        console: &CoupleConsole,
        table: &Table<CoupleConsole>,
        screen: &mut Screen,
    ) {
        let game = table.state();
        let has_blocks = screen.has_colour()
            && game.faces.is_none()
            && self.board.positions().all(|pos| self.holds_digits(&game.face(pos)));
        for pos in self.board.positions() {
            self.draw_card(pos, has_blocks, console, table, screen);
        }
        let Pos { x, y } = self.corner(console.selected);
        let y = y + (self.card.height - 1) / 2;
        screen.gotoxy(x - 1, y).paint(">", Style::PLAIN.bold());
        screen.gotoxy(x + self.card.width, y).paint("<", Style::PLAIN.bold());
    }

    fn draw_card(
        &self,
        pos: Pos,
        has_blocks: bool,
        console: &CoupleConsole,
        table: &Table<CoupleConsole>,
        screen: &mut Screen,
    ) {
        let (game, look, corner) = (table.state(), console.look(pos, table), self.corner(pos));
        let (style, face) = (style(pos, look, console, table, screen.has_colour()), game.face(pos));
        let is_hatched = look == Look::Hidden && !screen.has_colour();
        for y in 0..self.card.height {
            let cell = |x: usize| if is_hatched { ['/', '\\'][(x + y) % 2] } else { ' ' };
            let row: String = (0..self.card.width).map(cell).collect();
            screen.gotoxy(corner.x, corner.y + y).paint(&row, style);
        }
        let mut centre = |size: Size, draw: &dyn Fn(&mut Screen)| {
            let left = corner.x + self.card.width.saturating_sub(size.width) / 2;
            draw(screen.gotoxy(left, corner.y + self.card.height.saturating_sub(size.height) / 2));
        };
        let is_bracketed = look == Look::Matched
            || (look == Look::Shown && game.faces.is_none() && !game.setup.face_up);
        let lines = match look {
            _ if is_hatched => return,
            Look::Hidden => vec!["?".to_owned()],
            _ if has_blocks => {
                let digits = Screen::digits_size(&face);
                return centre(digits, &|screen| _ = screen.digits(&face, style.reverse()));
            }
            _ if is_bracketed && width(&face) + 2 <= self.card.width => vec![format!("[{face}]")],
            _ => self.lines(&face).0,
        };
        for (row, line) in lines.iter().enumerate() {
            centre(Size::new(width(line), lines.len()), &|screen| {
                let Pos { x, y } = screen.pen();
                screen.gotoxy(x, y + row).paint(line, style);
            });
        }
    }
}

fn style(
    pos: Pos,
    look: Look,
    console: &CoupleConsole,
    table: &Table<CoupleConsole>,
    has_colour: bool,
) -> Style {
    let (game, scheme, is_tipped) = (table.state(), table.scheme(), console.is_tipped(pos));
    let (back, face_up) = (|back| palette::back(scheme, back), game.setup.face_up);
    match look {
        // What is left to do stands out.
        Look::Matched if face_up => Style::PLAIN.dim(),
        Look::Hidden if !has_colour && !is_tipped => Style::PLAIN,
        Look::Up | Look::Mismatched if !has_colour && face_up => Style::PLAIN.bold().underline(),
        Look::Shown if !has_colour && is_tipped => Style::PLAIN.reverse().underline(),
        _ if !has_colour => Style::PLAIN.reverse(),
        Look::Hidden | Look::Shown if is_tipped => back(Back::Tipped),
        Look::Hidden if console.selected == pos => back(Back::Selected),
        Look::Hidden => back(Back::Plain),
        Look::Up if face_up => back(Back::Selected),
        Look::Mismatched if face_up => back(Back::Wrong),
        Look::Shown | Look::Up | Look::Mismatched if face_up || game.faces.is_some() => {
            palette::paper(scheme)
        }
        _ => palette::face(scheme, game.cards.rank(pos)),
    }
}
