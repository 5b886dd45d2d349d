//! The names of the grades of logic, the kinds of game and the records that each kind has.

use grid_core::{Lang, Words, tr};

use super::presets;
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
    let (field, variants) = kind.split_once(' ').unwrap_or((kind, ""));
    let field_name = match field.split_once('/') {
        Some((size, "1")) => tr!(lang, "{size} 지뢰 1", "{size}, 1 mine"),
        Some((size, mines)) => tr!(lang, "{size} 지뢰 {mines}", "{size}, {mines} mines"),
        None => field.to_owned(),
    };
    if variants.is_empty() {
        return field_name;
    }
    format!("{field_name}, {}", variant_names(lang, variants))
}

/// Like [`kind_name`], but a standard field goes by the name of its level.
pub(crate) fn level_name(lang: Lang, kind: &str) -> String {
    let (field, variants) = kind.split_once(' ').unwrap_or((kind, ""));
    let level = match field {
        // This is the Beginner of the ranking sites.
        "8x8/10" => format!("{} 8x8", lang.of(presets::BEGINNER)),
        "9x9/10" => format!("{} 9x9", lang.of(presets::BEGINNER)),
        "16x16/40" => lang.of(presets::INTERMEDIATE).to_owned(),
        "30x16/99" => lang.of(presets::EXPERT).to_owned(),
        _ => return kind_name(lang, kind),
    };
    format!("{level} {}", variant_names(lang, variants)).trim_end().to_owned()
}

/// Translates the words that follow the field in a kind.
pub(crate) fn variant_names(lang: Lang, words: &str) -> String {
    let names: Vec<&str> = words.split_whitespace().map(|word| variant_name(lang, word)).collect();
    // A Korean name has spaces in it, so only a comma can show where it ends.
    names.join(lang.pick(", ", " "))
}

fn variant_name(lang: Lang, word: &str) -> &str {
    match word {
        DAILY_WORD => lang.pick("오늘의 판", "daily"),
        FIRST_SAFE_WORD => lang.pick("첫 칸만 안전", FIRST_SAFE_WORD),
        FLAG_CHORDS_WORD => lang.pick("한꺼번에 깃발", FLAG_CHORDS_WORD),
        _ => Logic::from_word(word).map_or(word, |logic| lang.of(logic_name(logic))),
    }
}
