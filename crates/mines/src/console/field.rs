//! Draws the field in its frame. Both colours are always set, so any background will do.

use grid_core::{Outcome, Pos, Rules, Screen, Style, Table};

use super::Sweeper;
use crate::rules::{Game, Tile};

pub(super) fn draw(sweeper: &Sweeper, table: &Table<Sweeper>, screen: &mut Screen) {
    let (layout, game) = (sweeper.layout(table), table.state());
    screen.gotoxy(layout.frame.x, layout.frame.y).print(&format!(
        "{}  {}",
        game.mines_left(),
        table.clock().as_secs()
    ));
    for pos in layout.tiles() {
        let cell = layout.cell(pos);
        let style = if pos == sweeper.selected { Style::PLAIN.reverse() } else { Style::PLAIN };
        screen
            .gotoxy(cell.x, cell.y)
            .paint(&format!("{:^1$}", glyph(game, pos), layout.pitch), style);
    }
    let cell = layout.cell(sweeper.selected);
    screen.gotoxy(cell.x + layout.pitch - 2, cell.y).rest_cursor();
}

fn glyph(game: &Game, pos: Pos) -> char {
    let is_mine = game.field().is_some_and(|field| field.is_mine(pos));
    match (game.number(pos), game.tile(pos), game.outcome()) {
        (Some(0), ..) => ' ',
        (Some(number), ..) => (b'0' + number).into(),
        (_, _, Outcome::Won | Outcome::Lost) if is_mine => '*',
        (_, Tile::Flagged, Outcome::Lost) => 'X',
        (_, Tile::Flagged, _) => 'F',
        _ => '.',
    }
}
