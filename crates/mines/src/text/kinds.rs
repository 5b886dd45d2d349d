//! The names of the grades of logic, the kinds of game and the records that each kind has.

use grid_core::{Lang, Words, tr};

use crate::rules::{DAILY_WORD, FIRST_SAFE_WORD, FLAG_CHORDS_WORD, Grade, Logic};

pub(crate) const BBBV_PER_SECOND: Words = ["3BV/s", "3BV/s"];
pub(crate) const EFFICIENCY: Words = ["효율", "efficiency"];
pub(crate) const FLAGLESS_TIME: Words = ["깃발 없는 시간", "flagless time"];

/// Each grade's value as an option, with its name on the screen.
pub(crate) const GRADE_LABELS: [(&str, Words); 4] = [
    (Grade::Easy.word(), grade_name(Grade::Easy)),
    (Grade::Medium.word(), grade_name(Grade::Medium)),
    (Grade::Hard.word(), grade_name(Grade::Hard)),
    (Grade::Evil.word(), grade_name(Grade::Evil)),
];

const fn grade_name(grade: Grade) -> Words {
    match grade {
        Grade::Easy => ["쉬움", "easy"],
        Grade::Medium => ["보통", "medium"],
        Grade::Hard => ["어려움", "hard"],
        Grade::Evil => ["극악", "evil"],
    }
}

/// Returns the name of `logic`, which is empty for an ordinary game.
pub(crate) fn logic_name(logic: Logic) -> Words {
    match logic {
        Logic::MayNeedGuess => ["", ""],
        Logic::NoGuess => ["추측 없음", "no-guess"],
        Logic::Graded(grade) => grade_name(grade),
    }
}

/// Translates a kind of game, such as `30x16/99 no-guess`. A part that is not known is left as is.
pub(crate) fn kind_name(lang: Lang, kind: &str) -> String {
    let mut parts = Vec::new();
    for word in kind.split(' ') {
        parts.push(match word.split_once('/') {
            Some((size, mines)) => tr!(lang, "{size} 지뢰 {mines}", "{size}/{mines}"),
            None => variant_name(lang, word).to_owned(),
        });
    }
    parts.join(" ")
}

fn variant_name(lang: Lang, word: &str) -> &str {
    match word {
        DAILY_WORD => lang.pick("오늘의 판", "daily"),
        FIRST_SAFE_WORD => lang.pick("첫 칸만 안전", FIRST_SAFE_WORD),
        FLAG_CHORDS_WORD => lang.pick("이웃 깃발", FLAG_CHORDS_WORD),
        _ => Logic::from_word(word).map_or(word, |logic| lang.of(logic_name(logic))),
    }
}
