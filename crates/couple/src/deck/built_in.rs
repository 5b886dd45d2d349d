//! The decks that come with the game. A seed must keep its deal, so their pairs never change.

use super::Pair;
use super::pictures;

/// The name of the deck of emoji, whose faces have names for those who cannot see them.
pub(crate) const ANIMALS: &str = "animals";

/// The names by which `--deck` chooses the built-in decks.
pub(crate) const NAMES: [&str; 7] =
    [ANIMALS, "letters", "hangul", "korean", "sums", "times", pictures::NAME];

/// Each animal is one code point of Unicode 6.0 that is an emoji by itself, and so two columns wide.
const ANIMAL_EMOJI: &str = "🐶🐱🐭🐰🐻🐼🐨🐯🐮🐷🐸🐵🐔🐧🐤🐴🐝🐛🐌🐞🐢🐍🐙🐠🐬🐳🐘🐫🐑🐊";

/// The letters of Hangul, each followed by its sound in the Revised Romanization.
const HANGUL: &str = "\
    ㄱg ㄴn ㄷd ㄹr ㅁm ㅂb ㅅs ㅇng ㅈj ㅊch ㅋk ㅌt ㅍp ㅎh ㄲkk ㄸtt ㅃpp ㅆss ㅉjj \
    ㅏa ㅑya ㅓeo ㅕyeo ㅗo ㅛyo ㅜu ㅠyu ㅡeu ㅣi ㅐae ㅒyae ㅔe ㅖye ㅘwa ㅙwae ㅚoe ㅝwo ㅞwe ㅟwi ㅢui";

/// Lines such as `dog = 개`.
const KOREAN_WORDS: &str = include_str!("korean.txt");

/// Returns true if a built-in deck has this name.
pub(crate) fn exists(name: &str) -> bool {
    NAMES.contains(&name)
}

/// Returns the pairs of the built-in deck with this name, if there is one.
pub(crate) fn pairs(name: &str) -> Option<Vec<Pair>> {
    match name {
        ANIMALS => Some(animals()),
        "letters" => Some(letters()),
        "hangul" => Some(hangul()),
        "korean" => Some(korean_words()),
        "sums" => Some(sums()),
        "times" => Some(times_tables()),
        pictures::NAME => Some(picture_pairs()),
        _ => None,
    }
}

fn animals() -> Vec<Pair> {
    ANIMAL_EMOJI.chars().map(|animal| [animal.to_string(), animal.to_string()]).collect()
}

fn picture_pairs() -> Vec<Pair> {
    pictures::ALL
        .iter()
        .map(|picture| [picture.face().to_owned(), picture.face().to_owned()])
        .collect()
}

fn letters() -> Vec<Pair> {
    let mut pairs = Vec::new();
    for capital in 'A'..='Z' {
        pairs.push([capital.to_string(), capital.to_ascii_lowercase().to_string()]);
    }
    pairs
}

fn hangul() -> Vec<Pair> {
    const LETTER_BYTES: usize = 'ㄱ'.len_utf8();
    let mut pairs = Vec::new();
    for entry in HANGUL.split(' ') {
        let (letter, sound) = entry.split_at(LETTER_BYTES);
        pairs.push([letter.to_owned(), sound.to_owned()]);
    }
    pairs
}

fn korean_words() -> Vec<Pair> {
    let mut pairs = Vec::new();
    for line in KOREAN_WORDS.lines() {
        if let Some((english, korean)) = line.split_once(" = ") {
            pairs.push([english.to_owned(), korean.to_owned()]);
        }
    }
    pairs
}

fn sums() -> Vec<Pair> {
    let mut pairs = Vec::new();
    for a in 1..=9 {
        for b in 1..=9 {
            pairs.push([format!("{a}+{b}"), (a + b).to_string()]);
        }
    }
    pairs
}

fn times_tables() -> Vec<Pair> {
    let mut pairs = Vec::new();
    for a in 2..=9 {
        for b in 2..=9 {
            pairs.push([format!("{a}x{b}"), (a * b).to_string()]);
        }
    }
    pairs
}
