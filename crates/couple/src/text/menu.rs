//! The names of the presets, and the words of the list of decks.

use grid_core::{Lang, Words, tr, width};

use crate::deck::Pair;

pub(crate) const ORIGINAL: Words = ["원작", "The original"];
pub(crate) const MORE_CARDS: Words = ["큰 판", "More cards"];
pub(crate) const UNSEEN: Words = ["안 보고 시작", "Unseen"];
pub(crate) const TWO_PLAYERS: Words = ["둘이서", "Two players"];
pub(crate) const EASY_RIVAL: Words = ["쉬운 상대", "Easy rival"];
pub(crate) const HARD_RIVAL: Words = ["강한 상대", "Hard rival"];
pub(crate) const PICTURES: Words = ["동물 그림", "Pictures"];
pub(crate) const WORD_RACE: Words = ["낱말 경주", "Word race"];

pub(crate) const DECKS: Words = ["카드 묶음", "Decks"];
pub(crate) const DECKS_NOTE: Words =
    ["내 단어장, 알파벳, 구구단 등", "your own lists, letters, sums and more"];

/// Gives the number of a deck's `pairs`, aligned to the right, and the first two as examples.
pub(crate) fn deck_sample(lang: Lang, pairs: &[Pair]) -> String {
    const COUNT_COLUMNS: usize = "100 pairs".len();
    let count = super::pairs(lang, pairs.len());
    let indent = " ".repeat(COUNT_COLUMNS.saturating_sub(width(&count)));
    let examples: Vec<String> = pairs.iter().take(2).map(super::pair).collect();
    format!("{indent}{count}   {}", examples.join(",  "))
}

pub(crate) fn where_to_put_decks(lang: Lang, folder: &str) -> String {
    tr!(
        lang,
        "내 단어장(CSV, Anki, Quizlet)은 {folder} 폴더에 넣으세요.",
        "Put your own lists (CSV, Anki, Quizlet) in {folder}"
    )
}
