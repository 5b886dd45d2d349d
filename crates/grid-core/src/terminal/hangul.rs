//! The keys behind Hangul, on the standard two-set Korean keyboard.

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

/// The Latin letters on the keys that type `letter`, or `None` if it is not Hangul.
pub(super) fn keys_typed(letter: char) -> Option<String> {
    let after = |first: char| letter as usize - first as usize;
    match letter {
        'ㄱ'..='ㅎ' => Some(CONSONANTS[after('ㄱ')].to_owned()),
        'ㅏ'..='ㅣ' => Some(VOWELS[after('ㅏ')].to_owned()),
        '가'..='힣' => {
            let (start, last) = (after('가') / FINALS.len(), after('가') % FINALS.len());
            Some(
                [INITIALS[start / VOWELS.len()], VOWELS[start % VOWELS.len()], FINALS[last]]
                    .concat(),
            )
        }
        _ => None,
    }
}
