//! The keys behind the letters of the two-set Korean keyboard, and of the Russian and Greek ones.

const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю";
const GREEK: &str = "qςερτυθιοπ[]ασδφγηξκλ;'ζχψωβνμ,.";

/// The single letters from `ㄱ` to `ㅎ`, in Unicode's order.
const CONSONANTS: [&str; 30] = [
    "r", "r", "rt", "s", "sw", "sg", "e", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "q", "qt", "t", "t", "d", "w", "w", "c", "z", "x", "v", "g",
];

/// From `ㅏ` to `ㅣ`, alone or in a syllable.
const VOWELS: [&str; 21] = [
    "k", "o", "i", "o", "j", "p", "u", "p", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b",
    "m", "ml", "l",
];

const INITIALS: [&str; 19] =
    ["r", "r", "s", "e", "e", "f", "a", "q", "q", "t", "t", "d", "w", "w", "c", "z", "x", "v", "g"];

const FINALS: [&str; 28] = [
    "", "r", "r", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "qt", "t", "t", "d", "w", "c", "z", "x", "v", "g",
];

/// What a Latin keyboard without Caps Lock has on the keys that type `letter`.
pub(crate) fn keys_typed(letter: char) -> String {
    let after = |first: char| letter as usize - first as usize;
    match letter {
        'ㄱ'..='ㅎ' => CONSONANTS[after('ㄱ')].to_owned(),
        'ㅏ'..='ㅣ' => VOWELS[after('ㅏ')].to_owned(),
        '가'..='힣' => {
            let (start, last) = (after('가') / FINALS.len(), after('가') % FINALS.len());
            [INITIALS[start / VOWELS.len()], VOWELS[start % VOWELS.len()], FINALS[last]].concat()
        }
        _ => {
            let small = letter.to_lowercase().next().unwrap_or(letter);
            let mut places =
                [RUSSIAN, GREEK].into_iter().flat_map(|row| row.chars().zip(LATIN.chars()));
            places.find(|&(other, _)| other == small).map_or(small, |(_, latin)| latin).into()
        }
    }
}

#[test]
fn letters_of_other_layouts_are_the_keys_that_typed_them() {
    let typed = |text: &str| text.chars().map(keys_typed).collect::<String>();
    assert_eq!(typed("ㅈㅁㄴㅇㅂㅉ"), "wasdqw");
    assert_eq!(typed("자 안녕 닭 왜 ㄳㅢ"), "wk dkssud ekfr dho rtml");
    assert_eq!(typed("цфывЙь ςασδΜ W?É"), "wasdqm wasdm w?é");
}
