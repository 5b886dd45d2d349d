//! Draws cards as rectangles, with a back or a face.

use grid_core::{Pos, Screen, Size, Style, width};

use super::card_grid::CardGrid;
use super::lines::{self, FittedText};
use super::palette;
use super::scene::{CardState, Scene};

/// The cells that text leaves free at two opposite edges of a card, taken together.
pub(super) const PADDING: usize = 2;

/// Breaks `face` into lines for a card of this size. It keeps off the sides of the card, unless a
/// word would then be broken or left out.
pub(super) fn fit_face(face: &str, card_size: Size) -> FittedText {
    let padded_size = Size::new(card_size.width.saturating_sub(PADDING), card_size.height);
    if face.split(' ').all(|word| width(word) <= padded_size.width) {
        let padded = lines::fit(face, padded_size);
        if !padded.is_shortened {
            return padded;
        }
    }
    lines::fit(face, card_size)
}

/// Draws every card, and the arrows beside the selected one.
pub(super) fn draw_all(scene: &Scene, grid: &CardGrid, screen: &mut Screen) {
    let has_colour = screen.has_colour();
    let has_block_digits = has_colour && block_digits_fit(scene, grid.card_size);
    for card in scene.board.cards.size().positions() {
        let style =
            if has_colour { colour_style(scene, card) } else { monochrome_style(scene, card) };
        let painter = CardPainter { corner: grid.corner_of(card), size: grid.card_size, style };
        if scene.marks.states[card] == CardState::Hidden {
            painter.draw_back(screen);
        } else if has_block_digits {
            painter.draw_block_digits(&scene.board.face(card), screen);
        } else {
            painter.draw_lines(&face_lines(scene, card, grid.card_size), screen);
        }
    }

    let corner = grid.corner_of(scene.selected);
    let middle_row = corner.y + (grid.card_size.height - 1) / 2;
    screen.gotoxy(corner.x - 1, middle_row).paint(">", Style::PLAIN.bold());
    screen.gotoxy(corner.x + grid.card_size.width, middle_row).paint("<", Style::PLAIN.bold());
}

/// Returns true if the cards show numbers, and every number fits on a card in block digits.
fn block_digits_fit(scene: &Scene, card_size: Size) -> bool {
    let board = scene.board;
    let fits = |card: Pos| {
        let digits = Screen::digits_size(&board.face(card));
        card_size.holds(Size::new(digits.width + PADDING, digits.height + PADDING))
    };
    board.faces.is_none() && board.cards.size().positions().all(fits)
}

/// Returns the lines on a card that shows. As in the original game, a matched card and a previewed
/// number are in brackets, if there is room for them.
fn face_lines(scene: &Scene, card: Pos, card_size: Size) -> Vec<String> {
    let board = scene.board;
    let face = board.face(card);
    let wants_brackets = match scene.marks.states[card] {
        CardState::Matched => true,
        CardState::Shown => board.faces.is_none() && !board.setup.is_face_up,
        _ => false,
    };
    let bracketed = format!("[{face}]");
    if wants_brackets && width(&bracketed) <= card_size.width {
        return vec![bracketed];
    }
    fit_face(&face, card_size).lines
}

fn colour_style(scene: &Scene, card: Pos) -> Style {
    let colours = palette::card_colours(scene.scheme);
    let is_face_up = scene.board.setup.is_face_up;
    let is_tipped = scene.marks.tipped.contains(&card);
    let pair_colour = || palette::pair_colour(scene.scheme, scene.board.cards.pair_index(card));
    match scene.marks.states[card] {
        CardState::Hidden | CardState::Shown if is_tipped => colours.tipped,
        CardState::Hidden if card == scene.selected => colours.selected,
        CardState::Hidden => colours.back,
        CardState::Up if is_face_up => colours.selected,
        CardState::Mismatched if is_face_up => colours.wrong,
        // Matched cards fade, so that those which are left stand out.
        CardState::Matched if is_face_up => Style::PLAIN.dim(),
        CardState::Matched => pair_colour(),
        // Here the player must work out what matches, which a colour would give away.
        _ if is_face_up || scene.board.faces.is_some() => colours.neutral_face,
        _ => pair_colour(),
    }
}

fn monochrome_style(scene: &Scene, card: Pos) -> Style {
    let is_face_up = scene.board.setup.is_face_up;
    let is_tipped = scene.marks.tipped.contains(&card);
    match scene.marks.states[card] {
        CardState::Hidden if !is_tipped => Style::PLAIN,
        CardState::Shown if is_tipped => Style::PLAIN.reverse().underline(),
        CardState::Up | CardState::Mismatched if is_face_up => Style::PLAIN.bold().underline(),
        CardState::Matched if is_face_up => Style::PLAIN.dim(),
        _ => Style::PLAIN.reverse(),
    }
}

/// The rectangle of one card, and the style to draw it in.
struct CardPainter {
    corner: Pos,
    size: Size,
    style: Style,
}

impl CardPainter {
    /// Draws a question mark, or a pattern of slashes if there is no colour to show the card's shape.
    fn draw_back(&self, screen: &mut Screen) {
        if screen.has_colour() {
            self.draw_lines(&["?".to_owned()], screen);
            return;
        }
        for Pos { x, y } in self.size.positions() {
            let slash = if (x + y).is_multiple_of(2) { "/" } else { "\\" };
            screen.gotoxy(self.corner.x + x, self.corner.y + y).paint(slash, self.style);
        }
    }

    fn draw_block_digits(&self, number: &str, screen: &mut Screen) {
        self.fill(screen);
        let start = self.centre(Screen::digits_size(number));
        screen.gotoxy(start.x, start.y).digits(number, self.style.reverse());
    }

    fn draw_lines(&self, lines: &[String], screen: &mut Screen) {
        self.fill(screen);
        for (row, line) in lines.iter().enumerate() {
            let start = self.centre(Size::new(width(line), lines.len()));
            screen.gotoxy(start.x, start.y + row).paint(line, self.style);
        }
    }

    fn fill(&self, screen: &mut Screen) {
        let blank_row = " ".repeat(self.size.width);
        for row in 0..self.size.height {
            screen.gotoxy(self.corner.x, self.corner.y + row).paint(&blank_row, self.style);
        }
    }

    /// Returns the top left cell of something of this size that is in the middle of the card.
    fn centre(&self, content: Size) -> Pos {
        Pos::new(
            self.corner.x + self.size.width.saturating_sub(content.width) / 2,
            self.corner.y + self.size.height.saturating_sub(content.height) / 2,
        )
    }
}
