//! The text beside a board of numbers. What the original lacks keeps off its rows.

use grid_core::{Pos, Screen, Size, Style, Table, clip, pad, width};

use super::{CoupleConsole, lines, notes};
use crate::text;

/// Its last row is for the ending.
pub(super) const SIZE: Size = Size::new(38, 20);

pub(super) fn draw(
    console: &CoupleConsole,
    table: &Table<CoupleConsole>,
    corner: Pos,
    screen: &mut Screen,
) {
    let (game, lang) = (table.state(), table.lang());
    let mut put = |y: usize, words: &str, style| {
        _ = screen.gotoxy(corner.x, corner.y + y).paint(words, style)
    };
    put(2, text::title(lang), Style::PLAIN);
    put(4, &notes::keys(table), Style::PLAIN);
    put(6, &text::attempts(lang, game.attempts), Style::PLAIN);
    put(8, &text::cards_left(lang, game.cards_left()), Style::PLAIN);

    let is_duel = game.setup.is_duel();
    put(
        if is_duel { 0 } else { 10 },
        &notes::timer(table).unwrap_or_default(),
        Style::PLAIN.bold(),
    );
    (12..).zip(notes::score(console, table)).for_each(|(y, line)| put(y, &line, Style::PLAIN));
    let turn = console.turn(table).filter(|_| is_duel);
    if let Some(side) = turn {
        put(10, &format!(" {} ", text::turn(lang, game, side)), Style::PLAIN.reverse());
    }
    let sides = (0..game.scores().len()).filter(|_| is_duel);
    let names: Vec<String> = sides.map(|side| text::side(lang, game, side)).collect();
    let column = names.iter().map(|name| width(name)).max().unwrap_or(0);
    for (side, name) in names.iter().enumerate() {
        let (mark, style) =
            if turn == Some(side) { ('>', Style::PLAIN.bold()) } else { (' ', Style::PLAIN) };
        let wins = console.tally(game).map(|wins| format!(", {}", text::wins(lang, wins[side])));
        let score = text::pairs(lang, game.pairs[side]) + &wins.unwrap_or_default();
        let column = column.min(SIZE.width.saturating_sub(4 + width(&score)));
        put(12 + side, &format!("{mark} {}  {score}", pad(&clip(name, column), column)), style);
    }
    let message = notes::message(console, table).unwrap_or_default();
    let message = message.lines().flat_map(|line| lines::wrap(line, SIZE.width));
    for (y, line) in (13 + game.scores().len().max(2)..).zip(message) {
        put(y, &line, Style::PLAIN);
    }
}
