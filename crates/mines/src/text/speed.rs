//! What the lessons on speed say about a click.

use grid_core::{Lang, plural, tr};

use crate::rules::MoveKind;

pub(crate) fn marks(lang: Lang) -> String {
    tr!(
        lang,
        "o 표시 칸은 안전하고, ! 표시 칸은 지뢰입니다.",
        "A tile marked o is safe, and one marked ! is a mine."
    )
}

pub(crate) fn clicks_left(lang: Lang, count: usize) -> String {
    tr!(
        lang,
        "o 표시 칸을 모두 여세요. 남은 클릭: {count}번 (열기와 깃발이 각각 한 번)",
        "Open every tile marked o. Clicks left: {count} (to open or to flag takes one)."
    )
}

/// Says that the learner opened a mine, or flagged a safe tile.
pub(crate) fn wrong_kind(lang: Lang, is_mine: bool) -> String {
    if is_mine {
        tr!(lang, "꺾쇠(>) 칸은 지뢰입니다.", "The tile marked > is a mine.")
    } else {
        tr!(lang, "꺾쇠(>) 칸은 안전합니다.", "The tile marked > is safe.")
    }
}

pub(crate) fn good_click(lang: Lang) -> String {
    tr!(
        lang,
        "꺾쇠(>) 칸을 클릭하면 낭비가 없습니다.",
        "A click on the tile marked > wastes nothing."
    )
}

pub(crate) fn wasted_click(lang: Lang, with_click: usize, fewest: usize) -> String {
    tr!(
        lang,
        "꺾쇠(>) 칸에 그렇게 하면 끝까지 {with_click}번인데, {fewest}번이면 됩니다.",
        "With that move, marked >, the rest takes {with_click} clicks. {fewest} will do."
    )
}

pub(crate) fn why_wasted(lang: Lang, kind: MoveKind) -> String {
    match kind {
        MoveKind::Open => tr!(
            lang,
            "다른 곳을 클릭하면 이 칸도 함께 열립니다.",
            "A better click would open this tile along with others."
        ),
        MoveKind::Flag | MoveKind::FlagChord => tr!(
            lang,
            "이 깃발로 할 수 있는 이웃 열기로는 클릭이 줄지 않습니다.",
            "No chord that needs this flag saves the click that the flag costs."
        ),
        MoveKind::Chord => tr!(
            lang,
            "여기서 열리는 칸은 더 나은 클릭을 하면 어차피 열립니다.",
            "Better clicks would open the tiles of this chord anyway."
        ),
    }
}

pub(crate) fn flag_pays(lang: Lang) -> String {
    tr!(
        lang,
        "이 깃발이 있어야 곧 이웃 열기를 할 수 있고, 그만큼 클릭을 아낍니다.",
        "A chord will need this flag, and will save the click that the flag costs."
    )
}

pub(crate) fn chord_opens(lang: Lang, count: usize) -> String {
    let tiles = plural(count, "covered neighbour");
    tr!(
        lang,
        "이 숫자는 깃발이 다 꽂혀 있습니다. 그래서 클릭 한 번에 닫힌 이웃 {count}칸이 열립니다.",
        "This number has all its flags, so one click opens its {tiles}."
    )
}

pub(crate) fn opening_first(lang: Lang) -> String {
    tr!(
        lang,
        "이 칸은 지뢰에 닿지 않습니다. 그래서 둘레의 칸이 모두 함께 열립니다.",
        "This tile touches no mine, so all the tiles around it open with it."
    )
}

pub(crate) fn plain_click(lang: Lang) -> String {
    tr!(
        lang,
        "이 칸은 그냥 여는 것보다 빠른 길이 없습니다.",
        "Nothing is quicker here than a plain click."
    )
}
