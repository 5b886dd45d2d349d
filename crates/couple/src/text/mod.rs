//! The words on screen, in Korean and English.
//!
//! Only the labels of options are elsewhere, with their declarations in `options.rs`.

pub(crate) mod advice;
pub(crate) mod decks;
pub(crate) mod doubts;
pub(crate) mod duel;
pub(crate) mod game;
pub(crate) mod help;
pub(crate) mod menu;
pub(crate) mod preview;
pub(crate) mod records;
pub(crate) mod setup;
pub(crate) mod spoken;
pub(crate) mod study;

use grid_core::{Lang, clip, plural};

use crate::deck::Pair;
use crate::rules::Level;

/// Returns text such as `3 pairs`.
pub(crate) fn pairs(lang: Lang, count: usize) -> String {
    lang.pick(format!("{count}쌍"), plural(count, "pair"))
}

/// Returns text such as `dog = 개`, or one face alone if both are the same.
pub(crate) fn pair(pair: &Pair) -> String {
    let [front, back] = pair;
    if front == back { front.clone() } else { format!("{front} = {back}") }
}

/// Returns the title of a built-in deck. Any other deck goes by its `name`.
pub(crate) fn deck_title(lang: Lang, name: &str) -> &str {
    match decks::built_in_title(name) {
        Some(title) => lang.of(title),
        None => name,
    }
}

/// Returns the name of the picture that `face` stands for.
pub(crate) fn picture_name(lang: Lang, face: &str) -> &str {
    crate::deck::pictures::find(face).map_or(face, |picture| lang.of(picture.name))
}

/// Shortens the faces of `pair`, so that both fit in one sentence.
fn clip_faces(pair: &Pair) -> Pair {
    const MAX_COLUMNS: usize = 20;
    pair.each_ref().map(|face| clip(face, MAX_COLUMNS))
}

fn level_name(lang: Lang, level: Level) -> &'static str {
    match level {
        Level::Easy => lang.pick("쉬움", "easy"),
        Level::Normal => lang.pick("보통", "normal"),
        Level::Perfect => lang.pick("가장 강함", "perfect"),
    }
}

/// Names the computer that plays at `level`.
fn computer_name(lang: Lang, level: Level) -> &'static str {
    match level {
        Level::Easy => lang.pick("쉬운 컴퓨터", "Computer (easy)"),
        Level::Normal => lang.pick("보통 컴퓨터", "Computer (normal)"),
        Level::Perfect => lang.pick("가장 강한 컴퓨터", "Computer (perfect)"),
    }
}
