//! The reason for a tip, in one sentence.

use grid_core::{Lang, Pos, tr};

use super::percent;
use crate::rules::Game;
use crate::solver::{Reason, Tip};

pub(crate) fn reason(lang: Lang, tip: &Tip, game: &Game) -> String {
    let so = match tip.is_mine {
        true => lang.pick("이 칸은 지뢰입니다.", "this tile is a mine."),
        false => lang.pick("이 칸은 안전합니다.", "this tile is safe."),
    };
    let number = |place: usize| tip.proof.get(place).and_then(|&pos| game.number(pos)).unwrap_or(0);
    match tip.reason {
        Reason::FirstTile => tr!(
            lang,
            "처음 여는 칸은 지뢰가 아니므로 {so}",
            "The first tile is never a mine, so {so}"
        ),
        Reason::WrongFlag if tip.proof.is_empty() => tr!(
            lang,
            "이 깃발은 틀렸습니다: 남은 지뢰 수로 보아 {so}",
            "This flag is wrong: the count of mines left proves that {so}"
        ),
        Reason::WrongFlag => tr!(
            lang,
            "이 깃발은 틀렸습니다: 표시된 숫자로 보아 {so}",
            "This flag is wrong: what is lit proves that {so}"
        ),
        Reason::OneNumber => one_number(lang, number(0), tip.is_mine, so),
        Reason::Overlap { shared } => {
            let name = |one: usize, other: usize| {
                format!("{} {}", side(lang, tip.proof[one], tip.proof[other]), number(one))
            };
            overlap(lang, [name(0, 1), name(1, 0)], shared, tip.is_mine, so)
        }
        Reason::Chain => {
            let count = tip.proof.len();
            let otherwise = match tip.is_mine {
                true => lang.pick("여기가 안전하다면", "With no mine here"),
                false => lang.pick("여기가 지뢰라면", "With a mine here"),
            };
            tr!(
                lang,
                "{otherwise} 표시된 숫자 {count}개를 모두 맞출 수 없으므로 {so}",
                "{otherwise}, the {count} lit numbers could not all be met, so {so}"
            )
        }
        Reason::Count { left } => count(lang, left, !tip.proof.is_empty(), so),
        Reason::Guess { risk, exact } => {
            let risk = percent(risk);
            match exact {
                true => tr!(
                    lang,
                    "확실한 칸이 없습니다. 가장 좋은 추측은 이 칸이고, 지뢰일 확률은 {risk}입니다.",
                    "Nothing is certain: this tile is the best guess, with a risk of {risk}."
                ),
                false => tr!(
                    lang,
                    "너무 복잡해 확실한 칸을 찾지 못했습니다. 가장 좋은 추측은 이 칸이고, 지뢰일 확률은 약 {risk}입니다.",
                    "This is too tangled to prove anything: this tile is the best guess, with a risk of about {risk}."
                ),
            }
        }
    }
}

fn one_number(lang: Lang, number: u8, is_mine: bool, so: &str) -> String {
    let s = if number == 1 { "" } else { "s" };
    match is_mine {
        true => tr!(
            lang,
            "표시된 {number} 둘레에 닫힌 칸이 {number}개뿐이므로 {so}",
            "The lit {number} touches only {number} covered tile{s}, so {so}"
        ),
        false => tr!(
            lang,
            "표시된 {number} 둘레에 확실한 지뢰가 이미 {number}개 있으므로 {so}",
            "The lit {number} already touches {number} proved mine{s}, so {so}"
        ),
    }
}

fn overlap(lang: Lang, [more, fewer]: [String; 2], shared: u8, is_mine: bool, so: &str) -> String {
    let s = if shared == 1 { "" } else { "s" };
    match is_mine {
        true => tr!(
            lang,
            "{fewer} 때문에 두 숫자가 함께 닿는 칸에는 지뢰가 {shared}개까지만 더 들어가고, {more}의 나머지 칸이 모두 지뢰여야 하므로 {so}",
            "The {fewer} allows only {shared} more mine{s} on the tiles it shares with the {more}, which then needs all of its other tiles, so {so}"
        ),
        false => tr!(
            lang,
            "{more} 때문에 두 숫자가 함께 닿는 칸에 지뢰가 {shared}개 더 있어야 하고, 그것으로 {fewer}도 다 차므로 {so}",
            "The {more} needs {shared} more mine{s} on the tiles it shares with the {fewer}, which is all that one lacks, so {so}"
        ),
    }
}

fn count(lang: Lang, left: usize, needs_numbers: bool, so: &str) -> String {
    let mines = if left == 1 { "mine" } else { "mines" };
    match (left, needs_numbers) {
        (0, _) => tr!(lang, "지뢰를 모두 찾았으므로 {so}", "No mines are left to find, so {so}"),
        (_, false) => tr!(
            lang,
            "남은 지뢰와 남은 칸이 똑같이 {left}개이므로 {so}",
            "With {left} {mines} left and just as many tiles, {so}"
        ),
        (_, true) => tr!(
            lang,
            "남은 지뢰 {left}개로 표시된 숫자를 맞추는 모든 경우에 {so}",
            "In every way to meet the lit numbers with the {left} {mines} left, {so}"
        ),
    }
}

/// Tells two numbers apart, even when they are equal.
fn side(lang: Lang, one: Pos, other: Pos) -> &'static str {
    match (one.x.abs_diff(other.x) >= one.y.abs_diff(other.y), one.x < other.x, one.y < other.y) {
        (true, true, _) => lang.pick("왼쪽", "left"),
        (true, false, _) => lang.pick("오른쪽", "right"),
        (false, _, true) => lang.pick("위쪽", "upper"),
        (false, _, false) => lang.pick("아래쪽", "lower"),
    }
}
