//! The decks that come with the game. A seed must keep its deal, so their pairs never change.

use grid_core::Words;

use super::list::Pair;

/// Each one's name for `--deck`, and its title.
pub(crate) const TITLES: [(&str, Words); 6] = [
    ("animals", ["동물", "Animals"]),
    ("letters", ["알파벳", "Letters"]),
    ("hangul", ["한글 자모", "Hangul"]),
    ("korean", ["한영 낱말", "Korean words"]),
    ("sums", ["덧셈", "Sums"]),
    ("times", ["구구단", "Times tables"]),
];

/// Each is one code point of Unicode 6.0 that is an emoji by itself, and so two columns wide.
const ANIMALS: &str = "🐶🐱🐭🐰🐻🐼🐨🐯🐮🐷🐸🐵🐔🐧🐤🐴🐝🐛🐌🐞🐢🐍🐙🐠🐬🐳🐘🐫🐑🐊";

/// With their sounds in the Revised Romanization.
const HANGUL: &str = "\
    ㄱg ㄴn ㄷd ㄹr ㅁm ㅂb ㅅs ㅇng ㅈj ㅊch ㅋk ㅌt ㅍp ㅎh ㄲkk ㄸtt ㅃpp ㅆss ㅉjj \
    ㅏa ㅑya ㅓeo ㅕyeo ㅗo ㅛyo ㅜu ㅠyu ㅡeu ㅣi ㅐae ㅒyae ㅔe ㅖye ㅘwa ㅙwae ㅚoe ㅝwo ㅞwe ㅟwi ㅢui";

const KOREAN: &str = include_str!("korean.txt");

pub(crate) fn title(name: &str) -> Option<Words> {
    TITLES.iter().find(|known| known.0 == name).map(|known| known.1)
}

pub(super) fn pairs(name: &str) -> Option<Vec<Pair>> {
    let owned = |(front, back): (&str, &str)| [front.to_owned(), back.to_owned()];
    let letter = |letter: char| [letter, letter.to_ascii_lowercase()].map(String::from);
    let table = |least: u8, sign: char, result: fn(u8, u8) -> u8| {
        let row =
            move |a| (least..=9).map(move |b| [format!("{a}{sign}{b}"), result(a, b).to_string()]);
        (least..=9).flat_map(row).collect()
    };
    Some(match name {
        "animals" => ANIMALS.chars().map(|animal| [animal; 2].map(String::from)).collect(),
        "letters" => ('A'..='Z').map(letter).collect(),
        "hangul" => HANGUL.split(' ').map(|it| owned(it.split_at('ㄱ'.len_utf8()))).collect(),
        "korean" => KOREAN.lines().filter_map(|line| line.split_once(" = ")).map(owned).collect(),
        "sums" => table(1, '+', |a, b| a + b),
        "times" => table(2, 'x', |a, b| a * b),
        _ => return None,
    })
}
