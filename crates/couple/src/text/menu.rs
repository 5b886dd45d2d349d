//! The names of the presets, and the words of the list of decks.

use grid_core::{Lang, Words, tr, width};

use crate::deck::Pair;

pub(crate) const ORIGINAL: Words = ["기본", "The original"];
pub(crate) const MORE_CARDS: Words = ["큰 판", "More cards"];
pub(crate) const UNSEEN: Words = ["안 보고 시작", "Unseen"];
pub(crate) const TWO_PLAYERS: Words = ["둘이서", "Two players"];
pub(crate) const EASY_RIVAL: Words = ["쉬운 상대", "Easy rival"];
pub(crate) const HARD_RIVAL: Words = ["강한 상대", "Hard rival"];
pub(crate) const ANIMALS: Words = ["동물 이모지", "Animal emoji"];
pub(crate) const PICTURES: Words = ["그림 카드", "Picture cards"];
pub(crate) const WORD_RACE: Words = ["낱말 경주", "Word race"];

pub(crate) const DECKS: Words = ["카드 묶음", "Decks"];
pub(crate) const DECKS_NOTE: Words =
    ["내 단어장, 아는 낱말, 구구단 등", "your own lists, words you know, and more"];

pub(crate) const OPEN_FILE: Words = ["파일 열기", "Open a file"];
pub(crate) const CHOOSE_A_LIST: Words = [
    "단어장을 고르세요. 이름이나 경로를 입력하거나 파일을 끌어다 놓아도 됩니다.\n\
     단어장은 'dog, 개'처럼 한 줄에 한 짝씩 적은 글 파일입니다.",
    "Choose a word list. You can also type its name or path, or drop it here.\n\
     A word list is a text file with a pair on each line, such as 'dog, perro'.",
];
pub(crate) const OPEN_FILE_NOTE: Words =
    ["직접 쓴 단어장, 엑셀 CSV, Anki, Quizlet", "your own list: typed, CSV, Anki or Quizlet"];
pub(crate) const WORDS: Words = ["낱말 목록", "Words"];
pub(crate) const WORDS_NOTE: Words =
    ["아는 낱말과 복습할 날", "the words you know, and those due for review"];

/// Gives the number of a deck's `pairs`, aligned to the right, and the first two as examples.
pub(crate) fn deck_sample(lang: Lang, pairs: &[Pair]) -> String {
    const COUNT_COLUMNS: usize = "100 pairs".len();
    let count = super::pairs(lang, pairs.len());
    let indent = " ".repeat(COUNT_COLUMNS.saturating_sub(width(&count)));
    let examples: Vec<String> = pairs.iter().take(2).map(super::pair).collect();
    format!("{indent}{count}   {}", examples.join(",  "))
}

/// Does the same for the animals. It names them, because a terminal with no emoji font shows empty
/// boxes, and a screen reader may say nothing.
pub(crate) fn emoji_sample(lang: Lang, pairs: &[Pair]) -> String {
    let sample = deck_sample(lang, &named(lang, pairs, super::spoken::animal_name));
    tr!(lang, "{sample}  (이모지 글꼴 필요)", "{sample}  (needs an emoji font)")
}

/// Does the same for the deck of pictures, whose names are translated.
pub(crate) fn picture_sample(lang: Lang, pairs: &[Pair]) -> String {
    deck_sample(lang, &named(lang, pairs, super::picture_name))
}

/// Replaces each face of `pairs` with its name.
fn named(lang: Lang, pairs: &[Pair], name_of: fn(Lang, &str) -> &str) -> Vec<Pair> {
    let mut names = Vec::new();
    for pair in pairs {
        names.push(pair.each_ref().map(|face| name_of(lang, face).to_owned()));
    }
    names
}

pub(crate) fn where_to_put_decks(lang: Lang, folder: &str) -> String {
    tr!(lang, "{folder} 폴더의 파일도 여기에 나옵니다.", "The files in {folder} are listed too.")
}
