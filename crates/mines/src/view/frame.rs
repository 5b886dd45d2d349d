//! Draws the frame, which carries the counter, the face, the clock and the scroll marks.

use grid_core::{Dir, Outcome, Rules, Screen, action, width};

use super::palette::band;
use super::{Layout, Mark, Picture};
use crate::text;

pub(super) fn draw(picture: &Picture, layout: Layout, screen: &mut Screen) {
    let (game, lang, palette) = (picture.game, layout.look.lang, layout.look.palette);
    let [quiet, figures, keys] = palette.frame_styles();
    let (left, top, bottom) = (layout.frame.x, layout.frame.y, layout.bottom_row());
    let (inner, right) = (layout.frame_width - 2, left + layout.frame_width);
    let (edge, side) = (format!("+{}+", "-".repeat(inner)), format!("|{:inner$}|", ""));
    for y in top..=bottom {
        screen
            .gotoxy(left, y)
            .paint(if y == top || y == bottom { &edge } else { &side }, band(palette.frame));
    }
    let is_pressed = picture.marks.values().any(|&mark| mark == Mark::Pressed);
    let (face, mines_left) = match game.outcome() {
        Outcome::Unfinished => (if is_pressed { " :o " } else { " :) " }, game.mines_left()),
        Outcome::Won => (" B) ", 0),
        Outcome::Lost | Outcome::Drawn => (" :( ", game.mines_left()),
    };
    screen.gotoxy(left + 1 + (inner - face.len()).div_ceil(2), top);
    match picture.face_deals {
        true => screen.button(face, keys.bold(), action::NEXT),
        false => screen.paint(face, keys.bold()),
    };
    screen
        .gotoxy(left + 1, top)
        .paint(&format!(" {} ", text::mines_left(lang, mines_left)), figures);
    if let Some(clock) = picture.clock {
        let clock = format!(" {} ", text::clock(lang, clock.as_secs()));
        screen.gotoxy(right - 1 - width(&clock), top).paint(&clock, figures);
    }

    let label = format!("{} {}", game.size(), lang.of(game.logic.name()));
    screen.gotoxy(left + 1, bottom).paint(&format!(" {} ", label.trim_end()), quiet);
    let middle = (top + bottom) / 2;
    let marks = [
        (Dir::Up, "^", right - 1, top + 1),
        (Dir::Down, "v", right - 1, bottom - 1),
        (Dir::Left, "<", left, middle),
        (Dir::Right, ">", right - 1, middle),
    ];
    for (_, mark, x, y) in marks.into_iter().filter(|&(dir, ..)| layout.goes_on(dir)) {
        screen.gotoxy(x, y).paint(mark, keys.bold());
    }
    // Reviews name tiles by their places, and in a large field one is easily lost.
    if let Some(selected) =
        picture.selected.filter(|_| picture.names_place || layout.view != game.size())
    {
        let place = format!(" {selected} ");
        screen.gotoxy(right - 1 - place.len(), bottom).paint(&place, quiet);
    }
}
