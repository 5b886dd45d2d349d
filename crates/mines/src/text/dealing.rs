//! What the player is told when no board without guesses can be found.

use grid_core::{Lang, Words, plural, tr};

use super::kinds::logic_name;
use crate::deal::DealError;
use crate::rules::{FieldSpec, Logic};

/// Says that no board was found, and what to try instead. `start` names the first tile, if the
/// player chose it. The English is worded as an error message, with no capital and no full stop.
pub(crate) fn refusal(
    lang: Lang,
    spec: FieldSpec,
    logic: Logic,
    start: Option<&str>,
    cause: DealError,
) -> String {
    let size = spec.size;
    let count = spec.mines;
    let mines = plural(count, "mine");
    let advice = lang.of(what_to_try(spec, start, cause));
    let from = match start {
        Some(start) => tr!(lang, "{start}에서 시작해 ", " from {start}"),
        None => String::new(),
    };
    let mut grade = String::new();
    if logic.grade().is_some() {
        let name = lang.of(logic_name(logic));
        grade = tr!(lang, "{name} 등급 ", "{name} ");
    }
    tr!(
        lang,
        "{from}추측 없이 풀리는 {grade}판({size}, 지뢰 {count}개)을 찾지 못했습니다. {advice}",
        "found no {grade}{size} board with {mines} that needs no guess{from}: {advice}"
    )
}

/// Words a [`refusal`] as a whole sentence, to be shown under the field.
pub(crate) fn refusal_in_play(
    lang: Lang,
    spec: FieldSpec,
    logic: Logic,
    cause: DealError,
) -> String {
    // The field has no axes, so the place is given as the tile that is selected.
    let message = refusal(lang, spec, logic, Some(lang.pick("이 칸", "this tile")), cause);
    message.replacen("found", "Found", 1) + "."
}

fn what_to_try(spec: FieldSpec, start: Option<&str>, cause: DealError) -> Words {
    if cause == DealError::TooEasy {
        return [
            "만들어 본 판이 모두 너무 쉽습니다. 지뢰를 늘리거나 크기를 바꾸세요",
            "all that were tried are too simple, so try more mines or another size",
        ];
    }
    // With only one mine, there cannot be fewer.
    match (start, spec.mines) {
        (Some(_), 1) => ["다른 칸에서 시작해 보세요", "try another start"],
        (Some(_), _) => {
            ["다른 칸에서 시작하거나 지뢰를 줄이세요", "try another start, or fewer mines"]
        }
        (None, 1) => ["다른 크기로 해 보세요", "try another size"],
        (None, _) => ["지뢰를 줄이세요", "try fewer mines"],
    }
}
