//! Draws the frame, which carries the counter, the face, the clock and the scroll marks.

use grid_core::{Dir, Outcome, Rules, Screen, Table, width};

use super::Sweeper;
use super::palette::{BAND, DISPLAY, FACE, FRAME};
use crate::text;

pub(super) fn draw(sweeper: &Sweeper, table: &Table<Sweeper>, screen: &mut Screen) {
    let (layout, game, lang) = (sweeper.layout(table), table.state(), table.lang());
    let (left, top, bottom) = (layout.frame.x, layout.frame.y, layout.bottom_row());
    let (inner, right) = (layout.frame_width - 2, left + layout.frame_width);
    let (edge, side) = (format!("+{}+", "-".repeat(inner)), format!("|{:inner$}|", ""));
    for y in top..=bottom {
        screen.gotoxy(left, y).paint(if y == top || y == bottom { &edge } else { &side }, BAND);
    }
    let (face, mines_left) = match game.outcome() {
        Outcome::Unfinished => (" :) ", game.mines_left()),
        Outcome::Won => (" B) ", 0),
        Outcome::Lost | Outcome::Drawn => (" :( ", game.mines_left()),
    };
    let clock = format!(" {} ", text::clock(lang, table.clock().as_secs()));
    screen.gotoxy(left + 1 + (inner - face.len()).div_ceil(2), top).paint(face, FACE);
    screen
        .gotoxy(left + 1, top)
        .paint(&format!(" {} ", text::mines_left(lang, mines_left)), DISPLAY);
    screen.gotoxy(right - 1 - width(&clock), top).paint(&clock, DISPLAY);

    let no_guess = if game.no_guess { text::no_guess(lang) } else { "" };
    let label = format!(" {} ", format!("{} {no_guess}", game.size()).trim_end());
    screen.gotoxy(left + 1, bottom).paint(&label, FRAME);
    let middle = top + layout.view.height.div_ceil(2);
    let marks = [
        (Dir::Up, "^", right - 1, top + 1),
        (Dir::Down, "v", right - 1, bottom - 1),
        (Dir::Left, "<", left, middle),
        (Dir::Right, ">", right - 1, middle),
    ];
    for (_, mark, x, y) in marks.into_iter().filter(|&(dir, ..)| layout.goes_on(dir)) {
        screen.gotoxy(x, y).paint(mark, FACE);
    }
    // Reviews name tiles by their places, and in a large field one is easily lost.
    if table.is_replay() || table.journal().is_over() || layout.view != game.size() {
        let place = format!(" {} ", sweeper.selected);
        screen.gotoxy(right - 1 - place.len(), bottom).paint(&place, FRAME);
    }
}
