//! The text beside the board, in both views. What the original lacks keeps off its rows.

use grid_core::{Key, Outcome, Rules, Screen, Size, Style, Table, action};

use super::{CoupleConsole, FLIP};
use crate::rules::Game;
use crate::{solver, text};

/// Its last row is for the ending.
pub(super) const SIZE: Size = Size::new(38, 20);

pub(super) fn draw(
    console: &CoupleConsole,
    table: &Table<CoupleConsole>,
    x: usize,
    screen: &mut Screen,
) {
    let (game, lang) = (table.state(), table.lang());
    screen.gotoxy(x, 2).print(text::title(lang));
    screen.gotoxy(x, 4).print(&keys(table));
    screen.gotoxy(x, 6).print(&text::attempts(lang, game.attempts));
    screen.gotoxy(x, 8).print(&text::cards_left(lang, game.cards_left()));

    if game.setup.is_duel() {
        draw_sides(console, table, x, screen);
    }
    let tip = console.tip.map(|tip| text::tip(lang, tip));
    let message = tip.or(console.withheld.then(|| text::withholding(lang)));
    for (y, line) in (15..).zip(message.unwrap_or_default().lines()) {
        screen.gotoxy(x, y).print(line);
    }
    let is_over = table.journal().is_over();
    match if is_over { Some(game) } else { console.last_game.as_ref() } {
        Some(last) if !last.setup.is_duel() => {
            screen.gotoxy(x, 12).print(&text::score(lang, last.attempts, last.lapses));
            screen.gotoxy(x, 13).print(&text::perfect_memory(lang, perfect_attempts(last)));
        }
        Some(last) if !is_over => _ = screen.gotoxy(x, 18).print(&text::last_duel(lang, last)),
        _ => {}
    }
}

/// The original's line of keys, but for those that the player has changed.
fn keys(table: &Table<CoupleConsole>) -> String {
    let lang = table.lang();
    let named = |keys: &[Key], usual: &str, original: &str| {
        let names: Vec<String> = keys.iter().map(|&key| table.key_name(key)).collect();
        Some(names.join(" ")).filter(|names| names != usual).unwrap_or(original.to_owned())
    };
    let moves =
        named(&['w', 'a', 's', 'd'].map(Key::Char), "w a s d", lang.pick("커서키", "Arrows"));
    let flip = named(&[FLIP], "Space", lang.pick("공백", "Space"));
    text::keys(lang, &moves, &flip, &named(&[action::QUIT], "q", "Esc"))
}

/// The congratulation, or who won the duel.
pub(super) fn ending(table: &Table<CoupleConsole>) -> Option<String> {
    let (game, lang) = (table.state(), table.lang());
    match game.outcome() {
        Outcome::Unfinished => None,
        _ if game.setup.is_duel() => Some(text::verdict(lang, game)),
        _ => Some(text::congratulation(lang).to_owned()),
    }
}

fn perfect_attempts(game: &Game) -> f64 {
    let pairs = game.cards.size().area() / 2;
    if game.setup.has_preview() { pairs as f64 } else { solver::attempts_needed(pairs) }
}

fn draw_sides(
    console: &CoupleConsole,
    table: &Table<CoupleConsole>,
    x: usize,
    screen: &mut Screen,
) {
    let (game, lang) = (table.state(), table.lang());
    // The rules hand over the turn at once, but it is seen to pass when the cards are hidden.
    let turn = if console.mismatch_up(table).is_some() { 1 - game.turn } else { game.turn };
    let turn = (!table.journal().is_over()).then_some(turn);
    if let Some(side) = turn {
        let banner = format!(" {} ", text::turn(lang, game.setup.players, side));
        screen.gotoxy(x, 10).paint(&banner, Style::PLAIN.reverse());
    }
    for (side, pairs) in game.pairs.into_iter().enumerate() {
        let (mark, style) =
            if turn == Some(side) { ('>', Style::PLAIN.bold()) } else { (' ', Style::PLAIN) };
        let name = text::side(lang, game.setup.players, side);
        screen
            .gotoxy(x, 12 + side)
            .paint(&format!("{mark} {name}  {}", text::pairs(lang, pairs)), style);
    }
}
