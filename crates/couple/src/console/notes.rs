//! What every view has to say about the game, wherever it puts it.

use grid_core::{Journal, Key, Table, action};

use super::{CoupleConsole, FLIP};
use crate::rules::Game;
use crate::{solver, text};

/// The original's line of keys, but for those that the player has changed.
pub(super) fn keys(table: &Table<CoupleConsole>) -> String {
    let lang = table.lang();
    let named = |keys: &[Key], usual: &str, original: &str| {
        let names: Vec<String> = keys.iter().map(|&key| table.key_name(key)).collect();
        Some(names.join(" ")).filter(|names| names != usual).unwrap_or(original.to_owned())
    };
    let game = table.state();
    let is_original = game.faces.is_none() && !game.setup.face_up;
    let [arrows, space] =
        if is_original { ["커서키", "공백"] } else { ["방향키", "Space"] };
    let moves = named(&['w', 'a', 's', 'd'].map(Key::Char), "w a s d", lang.pick(arrows, "Arrows"));
    let flip = named(&[FLIP], "Space", lang.pick(space, "Space"));
    let verb = if game.setup.face_up { ["고르기", "pick"] } else { ["뒤집기", "flip"] };
    text::keys(
        lang,
        &moves,
        &format!("{flip}:{}", lang.of(verb)),
        &named(&[action::QUIT], "q", "Esc"),
    )
}

/// The clock of a face-up game.
pub(super) fn timer(table: &Table<CoupleConsole>) -> Option<String> {
    let is_over = table.journal().is_over();
    let time = if is_over { table.journal().time() } else { table.clock() };
    table.state().setup.face_up.then(|| text::timer(table.lang(), time, is_over))
}

/// The congratulation, or who won the duel.
pub(super) fn ending(table: &Table<CoupleConsole>) -> Option<String> {
    let (game, lang) = (table.state(), table.lang());
    table.journal().is_over().then(|| match game.setup.is_duel() {
        true => text::verdict(lang, game),
        false => text::congratulation(lang).to_owned(),
    })
}

/// The tip, or why the computer played as it did, or else how the last duel ended.
pub(super) fn message(console: &CoupleConsole, table: &Table<CoupleConsole>) -> Option<String> {
    let (game, lang) = (table.state(), table.lang());
    if table.withholds_advice() {
        return Some(text::kept_hidden(lang).to_owned());
    }
    let tip = console.tip.map(|tip| text::tip(lang, tip, game.setup.face_up));
    let last =
        console.last_game.as_ref().filter(|_| game.setup.is_duel() && !table.journal().is_over());
    let words = tip.or(console.withheld.then(|| text::withholding(lang)));
    words.map(str::to_owned).or(last.map(|last| text::last_duel(lang, last.state())))
}

/// The game played alone that has just ended, or else the one before.
pub(super) fn last_alone<'a>(
    console: &'a CoupleConsole,
    table: &'a Table<CoupleConsole>,
) -> Option<&'a Journal<Game>> {
    let over = Some(table.journal()).filter(|game| game.is_over());
    over.or(console.last_game.as_ref()).filter(|last| !last.state().setup.is_duel())
}

/// Its score, and what that is to be measured against.
pub(super) fn score(console: &CoupleConsole, table: &Table<CoupleConsole>) -> Vec<String> {
    let Some(journal) = last_alone(console, table) else { return Vec::new() };
    let (last, lang) = (journal.state(), table.lang());
    if last.setup.face_up {
        return vec![text::race_score(lang, journal.time(), last.lapses)];
    }
    let pairs = last.cards.size().area() / 2;
    let perfect =
        if last.setup.has_preview() { pairs as f64 } else { solver::attempts_needed(pairs) };
    vec![text::score(lang, last.attempts, last.lapses), text::perfect_memory(lang, perfect)]
}
