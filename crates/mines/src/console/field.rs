//! Draws the tiles.

use grid_core::{Grid, Outcome, Pos, Rules, Screen, Style, Table};

use super::{Sweeper, palette};
use crate::rules::{Game, Tile};
use crate::text::whole_percent;

pub(super) fn draw(sweeper: &Sweeper, table: &Table<Sweeper>, screen: &mut Screen) {
    let (layout, game, coach) = (sweeper.layout(table), table.state(), &sweeper.coach);
    let missed = coach.missed_tile();
    let proof = coach.tip.as_ref().map(|tip| {
        let mut lit = Grid::filled(game.size(), false);
        tip.proof.iter().for_each(|&pos| lit[pos] = true);
        lit
    });
    for pos in layout.tiles() {
        let (glyph, mut style) = look(game, pos);
        // The glyph is the middle of three columns, or the first of two.
        let mut letters = [' ', glyph, ' '];
        let risk = coach.odds.as_ref().and_then(|odds| odds.risks[pos]);
        if let Some(risk) = risk.filter(|_| game.tile(pos) != Tile::Open) {
            let (heat, percent) = (palette::heat_of(risk), whole_percent(risk));
            style = heat.style;
            match game.tile(pos) {
                Tile::Flagged => style = palette::FLAG,
                _ if layout.pitch == 3 && risk > 0.0 && risk < 1.0 => {
                    letters = [' ', digit(percent / 10), digit(percent % 10)];
                }
                _ => letters[1] = heat.glyph,
            }
        }
        if missed == Some(pos) {
            letters[1] = if glyph == '.' { palette::SAFE.glyph } else { glyph };
            style =
                if screen.has_colour() { palette::SAFE.style } else { Style::PLAIN.underline() };
        } else if proof.as_ref().is_some_and(|lit| lit[pos]) {
            style = if screen.has_colour() { palette::LIT } else { palette::LIT.underline() };
        }
        if game.blast() == Some(pos) && !screen.has_colour() {
            (letters[0], letters[2]) = ('>', '<');
        }
        let keeps_its_colour = game.blast() == Some(pos) || missed == Some(pos);
        style = match (pos == sweeper.selected, screen.has_colour()) {
            (true, false) => style.reverse(),
            (true, true) if keeps_its_colour => style,
            (true, true) if game.tile(pos) == Tile::Open || glyph == '.' && risk.is_none() => {
                look(game, pos).1.bg(palette::SELECTED)
            }
            (true, true) => style.fg(16).bg(palette::SELECTED),
            (false, _) => style,
        };
        let cell = layout.cell(pos);
        screen.gotoxy(cell.x, cell.y);
        for letter in &letters[3 - layout.pitch..] {
            screen.paint(letter.encode_utf8(&mut [0; 4]), style);
        }
    }
    let cell = layout.cell(sweeper.selected);
    screen.gotoxy(cell.x + layout.pitch - 2, cell.y).rest_cursor();
}

fn digit(value: u8) -> char {
    (b'0' + value).into()
}

/// A tile's glyph and style, with nothing laid over it.
fn look(game: &Game, pos: Pos) -> (char, Style) {
    let square = (pos.x + pos.y) % 2;
    let is_mine = || game.field().is_some_and(|field| field.is_mine(pos));
    match (game.number(pos), game.tile(pos), game.outcome()) {
        (Some(0), ..) => (' ', palette::OPEN[square]),
        (Some(number), ..) => (
            digit(number),
            palette::OPEN[square].fg(palette::NUMBERS[usize::from(number) - 1]).bold(),
        ),
        (_, _, Outcome::Won) => ('*', palette::FOUND),
        _ if game.blast() == Some(pos) => ('*', palette::BLAST),
        (_, Tile::Flagged, Outcome::Lost) if !is_mine() => ('X', palette::WRONG_FLAG),
        (_, Tile::Flagged, _) => ('F', palette::FLAG),
        (_, _, Outcome::Lost) if is_mine() => ('*', palette::MINE),
        _ => ('.', palette::COVERED[square]),
    }
}
