//! The two buttons of a finished game, which play again and open the menu.

use super::{Console, Table};
use crate::grid::{Pos, Size};
use crate::input::{ActionId, Input};
use crate::rect::Rect;
use crate::screen::{Drawing, Ink, Scheme, Screen, Shape, Style};
use crate::text::{Words, clip, width};

/// The columns that suit [`Table::draw_ending_buttons`] in either language.
pub const ENDING_BUTTONS_WIDTH: usize = 34;

const GAP: usize = 2;

/// A button shows a picture above its label, for a player who cannot read, if the picture can be this
/// many pixels high.
const MIN_ICON_HEIGHT: usize = 5;

struct Button {
    action: ActionId,
    label: Words,
    icon: Drawing,
    /// The background among 256 colours, and among the terminal's own.
    backgrounds: (u8, u8),
}

const BUTTONS: [Button; 2] = [
    Button {
        action: ActionId::NEXT,
        label: ["한 판 더", "Play again"],
        icon: Drawing(&[(
            Ink::DarkGrey,
            Shape::Polygon(&[(4, 0), (7, 0), (17, 10), (7, 20), (4, 20)]),
        )]),
        backgrounds: (77, 2),
    },
    Button {
        action: ActionId::MENU,
        label: ["메뉴", "Menu"],
        icon: Drawing(&[
            (Ink::DarkGrey, Shape::Rectangle(0, 0, 20, 4)),
            (Ink::DarkGrey, Shape::Rectangle(0, 8, 20, 12)),
            (Ink::DarkGrey, Shape::Rectangle(0, 16, 20, 20)),
        ]),
        backgrounds: (117, 6),
    },
];

impl<C: Console> Table<C> {
    /// Fills `area` with the buttons that play again and open the menu. A replay or a lesson has none.
    pub fn draw_ending_buttons(&self, area: Rect, screen: &mut Screen) {
        if !self.session.is_players_game() {
            return;
        }
        let labels = BUTTONS.each_ref().map(|button| {
            format!("{} {}", self.key_for(button.action), self.lang().of(button.label))
        });
        // The buttons are equally wide, unless the first label needs more than half of the room.
        let both = area.size.width.saturating_sub(GAP);
        let first = (both / 2).max(width(&labels[0]) + 2).min(both);
        let lefts_and_widths =
            [(area.corner.x, first), (area.corner.x + first + GAP, both - first)];
        for (index, (left, columns)) in lefts_and_widths.into_iter().enumerate() {
            let size = Size::new(columns, area.size.height);
            BUTTONS[index].draw(
                &labels[index],
                Rect::new(Pos::new(left, area.corner.y), size),
                screen,
            );
        }
    }
}

impl Button {
    fn draw(&self, label: &str, area: Rect, screen: &mut Screen) {
        let (of_256, of_8) = self.backgrounds;
        let style = if !screen.has_colour() {
            Style::PLAIN.reverse()
        } else if screen.scheme() == Scheme::Terminal {
            Style::PLAIN.fg(0).bg(of_8)
        } else {
            Style::PLAIN.fg(16).bg(of_256).bold()
        };
        let spaces = " ".repeat(area.size.width);
        for y in area.corner.y..area.bottom() {
            screen.gotoxy(area.corner.x, y).clickable(&spaces, style, Input::Action(self.action));
        }

        let mut label_area = area;
        let (above, last_row) = area.split_rows(area.size.height.saturating_sub(1));
        let (_margin, icon_area) = screen.pixels_of(above).split_rows(1);
        // The menu's three bars and their gaps are equally thick only in a multiple of five pixels.
        let height = icon_area.size.height - icon_area.size.height % MIN_ICON_HEIGHT;
        let icon_area = icon_area.centred(Size::new(icon_area.size.width, height));
        if icon_area.size.height >= MIN_ICON_HEIGHT {
            self.icon.draw_on_pixels(icon_area, screen);
            label_area = last_row;
        }
        screen.paint_centred(&clip(label, area.size.width), label_area, style);
    }
}
