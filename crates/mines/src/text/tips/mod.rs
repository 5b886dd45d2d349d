//! The words of a tip: its heading, and the sentences of its argument.
//!
//! The sentences refer to marks on the board. A number may be highlighted, `o` marks a safe tile,
//! `!` marks a mine, and a letter marks a group of tiles.

mod step;

use grid_core::{Lang, Words, plural, tr};

use super::{percent, rough_percent};
use crate::proof::{
    Conflict, ForcedStep, GuessKind, Pattern, PatternMatch, Reason, SaferTile, Tip,
};
pub(crate) use step::{last_step, letter, step};

pub(crate) fn pattern_name(pattern: Pattern) -> Words {
    match pattern {
        Pattern::OneNumber => ["숫자 하나", "One number"],
        Pattern::OneOne => ["1-1"; 2],
        Pattern::Hole => ["구멍", "Hole"],
        Pattern::OneTwo => ["1-2"; 2],
        Pattern::OneTwoOne => ["1-2-1"; 2],
        Pattern::OneTwoTwoOne => ["1-2-2-1"; 2],
        Pattern::TwoTwoTwo => ["2-2-2"; 2],
        Pattern::OneThreeOne => ["1-3-1"; 2],
        Pattern::Chain => ["연쇄", "Chain"],
        Pattern::Counting => ["지뢰 세기", "Counting"],
    }
}

/// What a heading calls its tile on the screen, where that has a mark.
pub(crate) const MARKED_TILE: Words = ["꺾쇠(>) 칸", "the tile marked >"];
/// What a heading calls its tile in print, where it follows the tile's place.
pub(crate) const THIS_TILE: Words = ["이 칸", "this tile"];

/// Names the idea behind a tip, and says what it shows about the tile, which it calls `tile`.
pub(crate) fn heading(lang: Lang, tip: &Tip, tile: Words) -> String {
    let tile = lang.of(tile);
    let name = match &tip.reason {
        Reason::FirstTile => tr!(lang, "첫 칸", "First tile"),
        Reason::Proof(proof) => pattern_match_name(lang, &proof.pattern_match),
        Reason::CaseProof(_) => tr!(lang, "가정해 보기", "What if"),
        Reason::Guess { risk, kind } => return guess_heading(lang, *risk, kind, tile),
        Reason::Either { .. } => tr!(lang, "알 수 없음", "Not certain"),
    };
    format!("{name}: {}", claim(lang, tip, tile))
}

/// Says what a tip shows about the marked tile, as a sentence by itself. It gives no chance, because
/// the lessons that use it come before those on guessing.
pub(crate) fn verdict(lang: Lang, tip: &Tip) -> String {
    let tile = lang.pick(lang.of(MARKED_TILE), "The tile marked >");
    if let Reason::Either { .. } = tip.reason {
        return tr!(
            lang,
            "{tile}은 지뢰일 수도, 아닐 수도 있습니다.",
            "{tile} may be a mine, or may be safe."
        );
    }
    claim(lang, tip, tile)
}

fn claim(lang: Lang, tip: &Tip, tile: &str) -> String {
    if let Reason::Either { risk, .. } = tip.reason {
        let chance = percent(risk);
        tr!(
            lang,
            "{tile}은 지뢰일 수도({chance}), 아닐 수도 있습니다.",
            "{tile} may be a mine ({chance}), or may be safe."
        )
    } else if tip.is_wrong_flag {
        tr!(lang, "{tile}의 깃발은 틀렸습니다.", "{tile} is safe, so its flag is wrong.")
    } else if tip.is_mine {
        tr!(lang, "{tile}은 지뢰입니다.", "{tile} is a mine.")
    } else {
        tr!(lang, "{tile}은 안전합니다.", "{tile} is safe.")
    }
}

/// Comes before a tip that follows the answer about a tile, and is about a different one.
pub(crate) fn another_tile(lang: Lang) -> &'static str {
    lang.pick("다른 칸입니다.", "Another tile.")
}

pub(crate) fn tile_is_open(lang: Lang) -> &'static str {
    lang.pick("닫힌 칸을 고른 뒤에 물어보세요.", "Select a covered tile, and then ask why.")
}

pub(crate) fn pattern_match_name(lang: Lang, found: &PatternMatch) -> String {
    let name = lang.of(pattern_name(found.pattern));
    if found.is_reduced {
        tr!(lang, "지뢰를 빼면 {name}", "{name}, reduced")
    } else {
        name.to_owned()
    }
}

fn guess_heading(lang: Lang, risk: f64, kind: &GuessKind, tile: &str) -> String {
    let risk = percent(risk);
    match kind {
        GuessKind::CoinToss(_) => {
            tr!(lang, "{tile}이 지뢰일 확률은 끝까지 반반입니다.", "A coin toss: {tile} is 50/50.")
        }
        GuessKind::Estimated => tr!(
            lang,
            "{tile}이 가장 좋은 추측입니다. 위험은 약 {risk}입니다.",
            "The best guess is {tile}, with a risk of about {risk}."
        ),
        GuessKind::Safest
        | GuessKind::FarCorner { .. }
        | GuessKind::AsSafeAsAny
        | GuessKind::MoreInformative(_) => tr!(
            lang,
            "추측해야 합니다. {tile}이 가장 좋고, 지뢰일 위험은 {risk}입니다.",
            "You have to guess. The best is {tile}, with a risk of {risk}."
        ),
    }
}

pub(crate) fn layout_with_mine(lang: Lang) -> String {
    tr!(
        lang,
        "만약 ! 표시 칸이 지뢰이고 o 표시 칸이 안전하다고 해도, 나머지 칸을 채워 숫자와 전체 지뢰 수를 모두 맞출 수 있습니다.",
        "Suppose that the tiles marked ! were mines, and those marked o safe. The rest could \
         then be filled to fit each number, and the count of mines."
    )
}

pub(crate) fn layout_without_mine(lang: Lang) -> String {
    tr!(
        lang,
        "!와 o를 맞바꿔도 어긋나는 숫자가 없습니다. 그래서 지금은 어느 쪽인지 알 수 없습니다.",
        "With each ! and o swapped, all of that still fits. So nothing yet tells which is true."
    )
}

pub(crate) fn too_tangled(lang: Lang) -> String {
    tr!(
        lang,
        "너무 복잡해서 어느 쪽으로도 밝히지 못했습니다.",
        "This is too tangled to prove the tile one way or the other."
    )
}

pub(crate) fn first_tile(lang: Lang) -> String {
    tr!(lang, "처음 여는 칸은 언제나 안전합니다.", "The first tile that you open is never a mine.")
}

/// Says why a guess is the best one.
pub(crate) fn guess_reason(lang: Lang, kind: &GuessKind) -> String {
    match kind {
        GuessKind::CoinToss(_) => tr!(
            lang,
            "A 표시 칸의 지뢰 배치는 두 가지인데, 어떤 숫자로도 구별할 수 없으니 지금 고르세요.",
            "The tiles marked A can hold their mines in two ways. No number will ever tell which, so guess now."
        ),
        GuessKind::Safest => tr!(
            lang,
            "다른 칸은 모두 이 칸보다 위험합니다.",
            "Every other tile is more likely to be a mine."
        ),
        GuessKind::FarCorner { lower_risk: None } => tr!(
            lang,
            "더 안전한 칸은 없고, 구석은 둘레가 세 칸뿐이라 넓게 열리기 쉽습니다.",
            "No tile is safer, and a corner often opens an area: it has only three neighbours."
        ),
        GuessKind::FarCorner { lower_risk: Some(risk) } => {
            let risk = percent(*risk);
            tr!(
                lang,
                "위험이 {risk}인 칸도 있지만, 구석은 넓게 열리기 쉬워 이길 확률이 더 높습니다.",
                "Another tile has a risk of {risk}, but a corner often opens an area, so it wins more games."
            )
        }
        GuessKind::AsSafeAsAny => tr!(
            lang,
            "더 안전한 칸은 없고, 위험이 같은 칸 중에서는 이 칸이 단서를 가장 많이 줄 듯합니다.",
            "No tile is safer. Of those with the same risk, this one should give the most clues."
        ),
        GuessKind::MoreInformative(safer) => why_not_the_safer_tile(lang, safer),
        GuessKind::Estimated => tr!(
            lang,
            "너무 복잡해 확실한 칸을 찾지 못했습니다.",
            "This is too tangled to prove any tile safe."
        ),
    }
}

fn why_not_the_safer_tile(lang: Lang, safer: &SaferTile) -> String {
    let risk = percent(safer.risk);
    let Some(progress) = safer.progress else {
        return tr!(
            lang,
            "A 표시 칸은 위험이 {risk}로 더 낮지만, 그 칸을 열면 나중에 추측할 일이 더 많아집니다.",
            "The tile marked A has a lower risk, {risk}, but is likely to leave you more guesses later."
        );
    };
    let best = rough_percent(progress.after_best);
    let other = rough_percent(progress.after_safer);
    tr!(
        lang,
        "A 표시 칸은 위험이 {risk}로 더 낮지만, 안전한 칸이 생길 확률도 {other}로 추천 칸({best})보다 낮습니다.",
        "The tile marked A has a lower risk, {risk}, but less often leads to a safe tile: {other} against {best}."
    )
}

/// Returns the rule to remember, if the pattern is one that is worth knowing by sight.
pub(crate) fn reminder(pattern: Pattern) -> Option<Words> {
    match pattern {
        Pattern::OneTwoOne => Some([
            "기억하세요. 1-2-1의 지뢰는 두 1 옆, 곧 ! 표시 칸에 있습니다.",
            "Remember: in a 1-2-1 the mines are beside the 1s, on the tiles marked !.",
        ]),
        Pattern::OneTwoTwoOne => Some([
            "기억하세요. 1-2-2-1의 지뢰는 두 2 옆, 곧 ! 표시 칸에 있습니다.",
            "Remember: in a 1-2-2-1 the mines are beside the 2s, on the tiles marked !.",
        ]),
        _ => None,
    }
}

/// Begins an argument by cases, by supposing that the tile is a mine, or is safe.
pub(crate) fn suppose(lang: Lang, is_mine: bool) -> String {
    if is_mine {
        tr!(lang, "이 칸이 지뢰라고 해 봅시다.", "Suppose that this tile were a mine.")
    } else {
        tr!(lang, "이 칸이 안전하다고 해 봅시다.", "Suppose that this tile were safe.")
    }
}

/// Says what a step of an argument by cases forces.
pub(crate) fn forced(lang: Lang, step: &ForcedStep) -> String {
    let cause = if step.numbers.len() == 1 {
        lang.pick("강조된 숫자", "number")
    } else {
        lang.pick("강조된 두 숫자", "pair of numbers")
    };
    let forces_mine = step.tiles.iter().any(|&(_, is_mine)| is_mine);
    let forces_safe_tile = step.tiles.iter().any(|&(_, is_mine)| !is_mine);
    let effect = if forces_mine && forces_safe_tile {
        lang.pick(
            "! 표시 칸은 지뢰, o 표시 칸은 안전해야",
            "each tile marked ! a mine and each one marked o safe",
        )
    } else if forces_mine {
        lang.pick("! 표시 칸은 지뢰여야", "each tile marked ! a mine")
    } else {
        lang.pick("o 표시 칸은 안전해야", "each tile marked o safe")
    };
    tr!(
        lang,
        "그러면 {cause} 때문에 둘레의 {effect} 합니다.",
        "Then the highlighted {cause} would make {effect}, of those around it."
    )
}

/// Ends an argument by cases with what goes wrong. `is_mine` is what the tile really is.
pub(crate) fn conflict(lang: Lang, conflict: &Conflict, is_mine: bool) -> String {
    let problem = match *conflict {
        Conflict::Number { has_too_many: true, .. } => tr!(
            lang,
            "강조된 숫자 둘레에 지뢰가 너무 많아집니다",
            "the highlighted number would touch too many mines"
        ),
        Conflict::Number { has_too_many: false, .. } => tr!(
            lang,
            "강조된 숫자 둘레에 지뢰를 놓을 칸이 모자랍니다",
            "the highlighted number would have too few tiles for its mines"
        ),
        Conflict::Numbers(_) => tr!(
            lang,
            "지뢰를 어떻게 놓아도 강조된 숫자를 모두 맞출 수는 없습니다",
            "the highlighted numbers could not all be met"
        ),
        Conflict::Count { mines_left, .. } => {
            let mines = plural(mines_left, "mine");
            tr!(
                lang,
                "남은 지뢰 {mines_left}개를 어떻게 놓아도 강조된 숫자가 맞지 않습니다",
                "the highlighted numbers could not be met with exactly the {mines} left"
            )
        }
    };
    let truth = if is_mine {
        lang.pick("지뢰입니다", "a mine")
    } else {
        lang.pick("안전합니다", "safe")
    };
    tr!(
        lang,
        "그러면 {problem}. 그래서 이 칸은 {truth}.",
        "But then {problem}. So this tile is {truth}."
    )
}
