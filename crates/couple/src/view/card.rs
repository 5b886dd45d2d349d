//! Draws cards as rectangles, with a back or a face.

use grid_core::{Drawing, Font, Pos, Rect, Scheme, Screen, Size, Style, clip, width};

use super::card_grid::CardGrid;
use super::lines::{self, FittedText};
use super::palette;
use super::scene::{CardState, Scene};
use crate::deck::pictures::{self, Picture};
use crate::text;

/// The cells that text leaves free at two opposite edges of a card, taken together.
pub(super) const PADDING: usize = 2;

/// Outside a large window, only a card of this many rows draws its number large.
const MIN_ROWS_FOR_LARGE_SIGNS: usize = 7;

/// A card that is lower than this many pixels shows the name of its picture instead.
const MIN_PICTURE_HEIGHT: usize = 4;
const MIN_WIDTH_FOR_MARGIN: usize = 11;
/// Without colour, a card of this many rows has its picture's name under it.
const MIN_ROWS_FOR_NAME: usize = 7;
/// A smaller card has a thin frame, which must leave its picture as large as can be.
const MIN_PIXELS_FOR_WIDE_FRAME: Size = Size::new(16, 11);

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
    let font = font_for_faces(scene, grid.card_size, screen);
    for card in scene.board.cards.size().positions() {
        let area = Rect::new(grid.corner_of(card), grid.card_size);
        let mut painter = CardPainter::new(scene, card, area, screen);
        if scene.marks.states[card] == CardState::Hidden {
            painter.draw_back(screen);
        } else {
            if font.is_some() && !scene.board.setup.is_duel() {
                painter.darken_if_matched(screen);
            }
            painter.draw_face(font, screen);
            painter.draw_note(screen);
        }
    }

    let Some(selected) = scene.selected.filter(|_| scene.notes.ending.is_none()) else { return };
    let card = Rect::new(grid.corner_of(selected), grid.card_size);
    let mut arrow_style = Style::PLAIN.bold();
    // Without colour, a frame that filled the gap would join the card to the next.
    let frame_stands_out = screen.has_colour() || (scene.is_large_window && grid.has_wide_gaps());
    let has_frame = has_large_signs(scene) && card.size.height > 2 && frame_stands_out;
    if has_frame {
        // Among the terminal's own colours, its text has the white of a card's face.
        let colour = (screen.scheme() == Scheme::Terminal).then_some(palette::TERMINAL_MAGENTA);
        draw_frame_around(card, colour, screen);
        arrow_style = colour.map_or(arrow_style.reverse(), |colour| arrow_style.bg(colour));
    }
    // On a frame the arrows take about a third of the rows. An odd number has one in the middle.
    let third = card.size.height.div_ceil(3);
    let odd_third = if third.is_multiple_of(2) { third + 1 } else { third };
    let arrow_rows = if has_frame { odd_third } else { card.size.height };
    let arrows = card.centred(Size::new(card.size.width, arrow_rows));
    for y in arrows.corner.y..arrows.bottom() {
        screen.gotoxy(card.corner.x - 1, y).paint(">", arrow_style);
        screen.gotoxy(card.right(), y).paint("<", arrow_style);
    }
}

/// Draws a line in the gaps around `card`, in `colour` or else that of the terminal's text.
fn draw_frame_around(card: Rect, colour: Option<u8>, screen: &mut Screen) {
    let pixels = screen.pixels_of(card);
    let left = pixels.corner.x - 1;
    for x in [left, pixels.right()] {
        let side = Rect::new(Pos::new(x, pixels.corner.y), Size::new(1, pixels.size.height));
        screen.fill_pixels(side, colour);
    }
    // A line of a whole row would be too heavy around a low card.
    if screen.pixels_per_row() == 1 && card.size.height < MIN_ROWS_FOR_LARGE_SIGNS {
        return;
    }
    for y in [pixels.corner.y.checked_sub(1), Some(pixels.bottom())].into_iter().flatten() {
        screen
            .fill_pixels(Rect::new(Pos::new(left, y), Size::new(pixels.size.width + 2, 1)), colour);
    }
}

/// Draws a small copy of the matched `card` in a player's pile.
pub(super) fn draw_in_pile(scene: &Scene, card: Pos, area: Rect, screen: &mut Screen) {
    let font = font_for_faces(scene, area.size, screen);
    let painter = CardPainter::new(scene, card, area, screen);
    painter.draw_face(font, screen);
}

fn has_room_for_picture(card: Rect, screen: &Screen) -> bool {
    screen.pixels_of(card).size.height >= MIN_PICTURE_HEIGHT
}

/// Returns true if the cards draw their question marks large, and their numbers wherever those fit.
fn has_large_signs(scene: &Scene) -> bool {
    scene.is_large_window || scene.has_pictures
}

/// Returns the pixels of `card` that a large sign may take.
fn room_for_sign(card: Rect, screen: &Screen) -> Rect {
    let pixels = screen.pixels_of(card);
    pixels.inset(1, (pixels.size.height / 6).max(1))
}

/// Finds the largest font in which every face fits on a card. Only numbers and sums have one.
fn font_for_faces(scene: &Scene, card_size: Size, screen: &Screen) -> Option<Font> {
    let is_tall = card_size.height >= MIN_ROWS_FOR_LARGE_SIGNS && screen.has_colour();
    if !has_large_signs(scene) && !is_tall {
        return None;
    }
    let room = room_for_sign(Rect::new(Pos::default(), card_size), screen).size;
    let mut fonts = Vec::new();
    for card in scene.board.cards.size().positions() {
        fonts.push(Font::fitting(&scene.board.face(card), room, screen)?);
    }
    fonts.into_iter().min_by_key(|font| font.size_of("8").area())
}

/// Returns the lines on a card that shows. As in the original game, a matched card and a previewed
/// number are in brackets, if there is room for them.
fn face_lines(scene: &Scene, card: Pos, card_size: Size) -> Vec<String> {
    let board = scene.board;
    let mut face = board.face(card);
    if scene.has_pictures {
        face = text::picture_name(scene.lang, &face).to_owned();
    }
    let wants_brackets = match scene.marks.states[card] {
        CardState::Matched => true,
        CardState::Shown => board.faces.is_none() && !board.setup.is_face_up,
        _ => false,
    };
    // A large card has room for an animal's name, which also helps where there is no emoji font.
    if scene.has_animals && scene.is_large_window && card_size.height > 2 {
        let name = clip(text::spoken::animal_name(scene.lang, &face), card_size.width);
        return vec![face, name];
    }
    let bracketed = format!("[{face}]");
    if wants_brackets && width(&bracketed) <= card_size.width {
        return vec![bracketed];
    }
    fit_face(&face, card_size).lines
}

fn colour_style(scene: &Scene, card: Pos, scheme: Scheme) -> Style {
    let board = scene.board;
    let mut colours = palette::card_colours(scheme);
    if let Some(side) = scene.notes.side_to_move {
        let own = palette::side_colours(scheme, side);
        if own.bright == own.dark {
            // With only one shade, the backs would look like pairs that the player has found.
            colours.back = palette::TERMINAL_BACK_IN_DUEL;
        } else {
            colours.back = own.dark;
            colours.selected = own.bright;
        }
    }
    let is_face_up = board.setup.is_face_up;
    let is_tipped = scene.marks.tipped.contains(&card);
    let owners_colour = || palette::side_colours(scheme, board.owner(card).unwrap_or(0)).bright;
    let pair_colour = || palette::pair_colour(scheme, board.cards.pair_index(card));
    match scene.marks.states[card] {
        CardState::Hidden | CardState::Shown if is_tipped => colours.tipped,
        CardState::Hidden if scene.selected == Some(card) => colours.selected,
        CardState::Hidden => colours.back,
        CardState::Up if is_face_up => colours.selected,
        CardState::Mismatched if is_face_up => colours.wrong,
        CardState::Matched if board.setup.is_duel() || scene.has_pictures => owners_colour(),
        // Matched cards fade, so that those which are left stand out.
        CardState::Matched if is_face_up => Style::PLAIN.dim(),
        CardState::Matched => pair_colour(),
        // Here the player must work out what matches, which a colour would give away.
        _ if is_face_up || board.faces.is_some() => colours.neutral_face,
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

/// One card, with its place and the style to draw it in.
struct CardPainter<'a> {
    scene: &'a Scene<'a>,
    card: Pos,
    area: Rect,
    style: Style,
}

impl<'a> CardPainter<'a> {
    fn new(scene: &'a Scene<'a>, card: Pos, area: Rect, screen: &Screen) -> Self {
        let style = if screen.has_colour() {
            colour_style(scene, card, screen.scheme())
        } else {
            monochrome_style(scene, card)
        };
        Self { scene, card, area, style }
    }

    /// A large number has no brackets to show that it is matched, so its card turns dark instead.
    fn darken_if_matched(&mut self, screen: &Screen) {
        if self.scene.marks.states[self.card] == CardState::Matched {
            self.style = palette::darkened(screen.scheme(), self.style);
        }
    }

    /// Draws a question mark, or an exclamation mark on a card that a tip points at. Without colour it
    /// draws a pattern of slashes, with an outline if there is room, to show the card's shape.
    fn draw_back(&self, screen: &mut Screen) {
        let Rect { corner, size } = self.area;
        if !screen.has_colour() {
            let has_outline = size.holds(Size::new(4, 3));
            for pos in size.positions() {
                let slash = if (pos.x + pos.y).is_multiple_of(2) { "/" } else { "\\" };
                screen.gotoxy(corner.x + pos.x, corner.y + pos.y).paint(slash, self.style);
            }
            if has_outline {
                screen.outline(self.area, self.style);
            }
            if self.scene.marks.tipped.contains(&self.card) && has_outline {
                screen.paint_centred(" ! ", self.area, Style::PLAIN.bold());
            }
            return;
        }
        screen.fill(self.area, self.style);
        let mark = if self.scene.marks.tipped.contains(&self.card) { "!" } else { "?" };
        // The mark is kept smaller than a face, so that the cards which are up stand out.
        let room = room_for_sign(self.area, screen);
        let mark_size =
            Size::new(room.size.width, (2 * room.size.height / 3).max(Font::MIN_HEIGHT));
        match Font::fitting("?", mark_size, screen) {
            Some(font) if has_large_signs(self.scene) && room.size.holds(mark_size) => {
                font.draw(mark, room, self.style.foreground(), screen);
            }
            _ => screen.paint_centred(mark, self.area, self.style),
        }
    }

    /// Draws the picture, or else the face in `font`, or else the face as text.
    fn draw_face(&self, font: Option<Font>, screen: &mut Screen) {
        let Self { scene, card, area, style } = *self;
        let face = scene.board.face(card);
        screen.fill(area, style);
        if scene.has_pictures
            && has_room_for_picture(area, screen)
            && let Some(picture) = pictures::find(&face)
        {
            if screen.has_colour() {
                self.draw_picture(picture.drawing, screen);
            } else {
                self.draw_silhouette(picture, screen);
            }
        } else if let Some(font) = font {
            font.draw(&face, screen.pixels_of(area), style.foreground(), screen);
        } else {
            let lines = face_lines(scene, card, area.size);
            for (row, line) in lines.iter().enumerate() {
                let start = area.centred(Size::new(width(line), lines.len())).corner;
                screen.gotoxy(start.x, start.y + row).paint(line, style);
            }
        }
    }

    /// Says at the top of a card that a pair is found, or by whom, wherever no colour says so.
    fn draw_note(&self, screen: &mut Screen) {
        let Self { scene, card, area, style } = *self;
        if screen.has_colour() || area.size.height <= 2 {
            return;
        }
        let Some(side) = scene.board.owner(card) else { return };
        let note = if scene.board.setup.is_duel() {
            let name = text::duel::side_name(scene.lang, scene.board, side);
            if width(&name) < area.size.width { name } else { format!("P{}", side + 1) }
        } else if scene.has_pictures {
            scene.lang.of(text::game::FOUND).to_owned()
        } else {
            return;
        };
        let (first_row, _) = area.split_rows(1);
        screen.paint_centred(&note, first_row, style.bold().underline());
    }

    /// Draws a picture on its own background. The card's own colour is left as a frame around it.
    fn draw_picture(&self, drawing: Drawing, screen: &mut Screen) {
        let pixels = screen.pixels_of(self.area);
        let is_roomy = pixels.size.holds(MIN_PIXELS_FOR_WIDE_FRAME);
        let has_spare_rows = pixels.size.height >= pixels.size.width;
        let inside = if is_roomy {
            pixels.inset(2, 1)
        } else {
            pixels.inset(1, usize::from(has_spare_rows))
        };
        // A frame crowds a small picture, so that has one only if the card's colour means something.
        let is_plain = self.style == palette::card_colours(screen.scheme()).neutral_face;
        let paper = if is_plain && !is_roomy { pixels } else { inside };
        screen.fill_pixels(paper, palette::under_picture(screen.scheme()).background());

        let margin = usize::from(inside.size.holds(MIN_PIXELS_FOR_WIDE_FRAME));
        // A picture of the frame's colour must not touch the frame.
        let side_margin = margin.max(usize::from(inside.size.width >= MIN_WIDTH_FOR_MARGIN));
        drawing.draw_on_pixels(inside.inset(side_margin, margin), screen);
    }

    /// Draws a picture on a screen that has no colour, with its name if the card has a row to spare.
    fn draw_silhouette(&self, picture: &Picture, screen: &mut Screen) {
        let mut area = self.area;
        if area.size.height >= MIN_ROWS_FOR_NAME {
            let name = self.scene.lang.of(picture.name);
            let (_, last_row) = area.split_rows(area.size.height - 1);
            screen.paint_centred(&clip(name, area.size.width), last_row, self.style);
            // The first row is kept for the note.
            area = area.inset(0, 1);
        }
        // A picture that touched the card's edge would run into the background.
        let pixels = screen.pixels_of(area);
        let needs_rim = area == self.area && pixels.size.height >= 2 * MIN_PICTURE_HEIGHT;
        picture.drawing.draw_on_pixels(pixels.inset(1, usize::from(needs_rim)), screen);
    }
}
