//! Maps Korean, Russian and Greek letters to the Latin keys that type them, so that a game's keys
//! work whichever layout is switched on. The Korean layout is the standard two-set one.

// These three list what the same keys type in each layout.
const LATIN: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.";
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбю";
const GREEK: &str = "qςερτυθιοπ[]ασδφγηξκλ;'ζχψωβνμ,.";

/// The keys for each lone consonant from `ㄱ` to `ㅎ`, in Unicode's order.
const CONSONANTS: [&str; 30] = [
    "r", "r", "rt", "s", "sw", "sg", "e", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "q", "qt", "t", "t", "d", "w", "w", "c", "z", "x", "v", "g",
];

/// The keys for each vowel from `ㅏ` to `ㅣ`, alone or in a syllable.
const VOWELS: [&str; 21] = [
    "k", "o", "i", "o", "j", "p", "u", "p", "h", "hk", "ho", "hl", "y", "n", "nj", "np", "nl", "b",
    "m", "ml", "l",
];

/// The keys for each consonant that can start a syllable.
const INITIALS: [&str; 19] =
    ["r", "r", "s", "e", "e", "f", "a", "q", "q", "t", "t", "d", "w", "w", "c", "z", "x", "v", "g"];

/// The keys for each consonant that can end a syllable. The first entry is for none.
const FINALS: [&str; 28] = [
    "", "r", "r", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "qt", "t", "t", "d", "w", "c", "z", "x", "v", "g",
];

/// What a Latin keyboard without Caps Lock has on the keys that type `ch`.
pub(crate) fn keys_typed(ch: char) -> String {
    match ch {
        'ㄱ'..='ㅎ' => CONSONANTS[ch as usize - 'ㄱ' as usize].to_owned(),
        'ㅏ'..='ㅣ' => VOWELS[ch as usize - 'ㅏ' as usize].to_owned(),
        '가'..='힣' => syllable_keys(ch),
        _ => latin_key(ch).to_string(),
    }
}

/// The keys that type a Hangul syllable. Unicode orders the syllables by initial consonant, then
/// by vowel, then by final consonant, so division takes one apart.
fn syllable_keys(syllable: char) -> String {
    let index = syllable as usize - '가' as usize;
    let initial = index / (VOWELS.len() * FINALS.len());
    let vowel = index / FINALS.len() % VOWELS.len();
    let final_consonant = index % FINALS.len();
    [INITIALS[initial], VOWELS[vowel], FINALS[final_consonant]].concat()
}

/// The Latin key that types a Russian or Greek letter. Any other character is only lowercased.
fn latin_key(ch: char) -> char {
    let lowercase = ch.to_lowercase().next().unwrap_or(ch);
    for layout in [RUSSIAN, GREEK] {
        for (letter, latin) in layout.chars().zip(LATIN.chars()) {
            if letter == lowercase {
                return latin;
            }
        }
    }
    lowercase
}

#[test]
fn letters_of_other_layouts_are_the_keys_that_typed_them() {
    let typed = |text: &str| text.chars().map(keys_typed).collect::<String>();
    assert_eq!(typed("ㅈㅁㄴㅇㅂㅉ"), "wasdqw");
    assert_eq!(typed("자 안녕 닭 왜 ㄳㅢ"), "wk dkssud ekfr dho rtml");
    assert_eq!(typed("цфывЙь ςασδΜ W?É"), "wasdqm wasdm w?é");
}
