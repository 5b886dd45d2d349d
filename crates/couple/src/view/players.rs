//! Draws each player in their own colour, with the pile of the pairs that they have found.

use grid_core::{Pos, Rect, Scheme, Screen, Size, Style, clip, pad, width};

use super::scene::Scene;
use super::{card, palette};
use crate::text;

/// The sizes that the cards of a pile may have, largest first. The lowest are plain counters.
const PILE_CARD_SIZES: [Size; 7] = [
    Size::new(16, 7),
    Size::new(12, 5),
    Size::new(10, 4),
    Size::new(8, 3),
    Size::new(4, 2),
    Size::new(2, 1),
    Size::new(1, 1),
];

const MIN_ROWS_FOR_FACE: usize = 3;

/// A player with this many rows gets a name plate of three.
const MIN_ROWS_FOR_TALL_PLATE: usize = 12;

/// Returns the style of a player's name, which is bright during their turn and otherwise dark.
pub(super) fn plate_style(scene: &Scene, side: usize, screen: &Screen) -> Style {
    if scene.notes.side_to_move == Some(side) {
        side_style(side, screen)
    } else {
        palette::side_colours(screen.scheme(), side).dark
    }
}

/// Returns the player's colour, or reverse video on a screen that has none.
pub(super) fn side_style(side: usize, screen: &Screen) -> Style {
    if screen.has_colour() {
        palette::side_colours(screen.scheme(), side).bright
    } else {
        Style::PLAIN.reverse()
    }
}

/// Shares the rows of `area` among the players. Someone who plays alone has a pile, but no name.
pub(super) fn draw_all(scene: &Scene, mut area: Rect, screen: &mut Screen) {
    if !scene.board.setup.is_duel() {
        let has_room_for_gap = area.size.height >= MIN_ROWS_FOR_TALL_PLATE;
        let (caption, pile) = area.split_rows(if has_room_for_gap { 2 } else { 1 });
        screen.gotoxy(caption.corner.x, caption.corner.y);
        let found = scene.board.pile(0).len();
        let all = scene.board.cards.pair_count();
        let words = scene.lang.of(text::game::PAIRS_FOUND);
        screen.paint(&format!("{words} : {found}/{all}"), Style::PLAIN.dim());
        draw_pile(scene, 0, pile, screen);
        return;
    }
    let sides = scene.board.setup.players.sides();
    let rows_each = area.size.height / sides;
    for side in 0..sides {
        let mut own;
        (own, area) = area.split_rows(rows_each);
        let plate;
        (plate, own) = own.split_rows(if rows_each >= MIN_ROWS_FOR_TALL_PLATE { 3 } else { 1 });
        draw_name_plate(scene, side, plate, screen);
        // A pile keeps its distance from the plates above and below it, if it has the rows.
        let (mut pile, _gap) = own.split_rows(own.size.height - usize::from(own.size.height > 2));
        if pile.size.height > 1 {
            (_, pile) = pile.split_rows(1);
        }
        draw_pile(scene, side, pile, screen);
    }
}

/// During a player's turn their plate is bright, and runs across the panel. Otherwise it is dark and
/// short.
fn draw_name_plate(scene: &Scene, side: usize, plate: Rect, screen: &mut Screen) {
    let line = score_line(scene, side, plate.size.width - 1);
    let style = plate_style(scene, side, screen);
    let (mut coloured, _) = plate.split_columns(width(&line) + 1);
    if scene.notes.side_to_move == Some(side) {
        coloured = plate;
    }
    screen.fill(coloured, style);
    screen.gotoxy(plate.corner.x, plate.corner.y + plate.size.height / 2).paint(&line, style);
}

/// Returns a line such as `> Ann  3 pairs, 1 win`. The name is cut short if the line is too long.
pub(super) fn score_line(scene: &Scene, side: usize, columns: usize) -> String {
    /// The columns for the marker and the spaces around the name.
    const OTHER_COLUMNS: usize = 4;
    /// A narrower line has no room for the games that a player has won.
    const MIN_COLUMNS_FOR_WINS: usize = 30;

    let Scene { board, notes, lang, .. } = *scene;
    let name_of = |side: usize| text::duel::side_name(lang, board, side);
    let sides = 0..board.setup.players.sides();
    let widest_name = sides.map(|side| width(&name_of(side))).max().unwrap_or(0);

    // Every player's score has the same form, so the choice goes by the longest that there can be.
    let has_room_for_unit = OTHER_COLUMNS + widest_name + width(&text::pairs(lang, 10)) <= columns;
    let mut score = board.scores()[side].to_string();
    if has_room_for_unit || columns >= MIN_COLUMNS_FOR_WINS {
        score = text::pairs(lang, board.scores()[side]);
    }
    if let Some(wins) = notes.wins.filter(|_| columns >= MIN_COLUMNS_FOR_WINS) {
        score += &format!(", {}", text::duel::wins(lang, wins[side]));
    }

    let name_columns = widest_name.min(columns.saturating_sub(width(&score) + OTHER_COLUMNS));
    let name = pad(&clip(&name_of(side), name_columns), name_columns);

    let marker = if notes.side_to_move == Some(side) { '>' } else { ' ' };
    format!("{marker} {name}  {score}")
}

/// Draws a card for each pair that `side` has found. They are as large as leaves room for every pair,
/// or in a duel for those of the player who has the most.
pub(super) fn draw_pile(scene: &Scene, side: usize, area: Rect, screen: &mut Screen) {
    let mut pair_count = scene.board.cards.pair_count();
    if scene.board.setup.is_duel() {
        pair_count = scene.board.scores().iter().copied().max().unwrap_or(0).max(1);
    }
    let mut places = Vec::new();
    for size in PILE_CARD_SIZES {
        // A lower picture could not be recognised.
        let min_rows = if screen.pixels_per_row() == 2 && screen.has_colour() { 4 } else { 5 };
        if scene.has_pictures && (MIN_ROWS_FOR_FACE..min_rows).contains(&size.height) {
            continue;
        }
        places = places_in(area, size);
        if places.len() >= pair_count {
            break;
        }
    }
    let pile = scene.board.pile(side);
    for (index, place) in places.into_iter().take(pair_count).enumerate() {
        match pile.get(index) {
            // Without colour, a solid counter of one row would look like a name plate.
            Some(_) if place.size.height == 1 && !screen.has_colour() => {
                let sign = if place.size.width > 1 { "[]" } else { "o" };
                screen.paint_centred(sign, place, Style::PLAIN)
            }
            Some(_) if place.size.height < MIN_ROWS_FOR_FACE => {
                screen.fill(place, side_style(side, screen))
            }
            Some(&card) => card::draw_in_pile(scene, card, place, screen),
            // A lone player is to fill every place, so the empty ones show how far there is to go.
            None if !scene.board.setup.is_duel() && place.size.height > 1 => {
                draw_empty_place(place, screen)
            }
            None => {}
        }
    }
}

/// Draws an outline where a card is to go, or on a low place a counter, if the screen has a grey.
fn draw_empty_place(place: Rect, screen: &mut Screen) {
    if place.size.height >= MIN_ROWS_FOR_FACE {
        screen.outline(place, Style::PLAIN.dim());
    } else if screen.has_colour() && screen.scheme() != Scheme::Terminal {
        screen.fill(place, palette::EMPTY_PLACE);
    }
}

/// Lists the places for cards of `size` in `area`, row by row, with a gap between them.
fn places_in(area: Rect, size: Size) -> Vec<Rect> {
    let pitch = Size::new(size.width + 1, size.height + 1);
    let grid =
        Size::new((area.size.width + 1) / pitch.width, (area.size.height + 1) / pitch.height);
    let mut places = Vec::new();
    for Pos { x, y } in grid.positions() {
        let corner = Pos::new(area.corner.x + x * pitch.width, area.corner.y + y * pitch.height);
        places.push(Rect::new(corner, size));
    }
    places
}
