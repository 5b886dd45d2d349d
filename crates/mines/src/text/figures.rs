//! The figures that racers compare, and the plan of the fewest clicks, in words.

use grid_core::{Lang, tr};

use crate::figures::{Difficulty, Plan, Spending};
use crate::rules::{Clicks, MoveKind, Tally};

pub(crate) fn difficulty(
    lang: Lang,
    Difficulty { islands, zini, human_zini }: Difficulty,
) -> Vec<String> {
    vec![
        tr!(lang, "섬 {islands}", "islands {islands}"),
        format!("ZiNi {zini}"),
        tr!(lang, "사람식 ZiNi {human_zini}", "human ZiNi {human_zini}"),
    ]
}

pub(crate) fn clicks(lang: Lang, Clicks { left, right, double }: Clicks) -> Vec<String> {
    vec![
        tr!(lang, "왼쪽 {left}", "left {left}"),
        tr!(lang, "오른쪽 {right}", "right {right}"),
        tr!(lang, "이웃 열기 {double}", "double {double}"),
    ]
}

/// Each figure with its name, but for those that have no meaning in this game.
pub(crate) fn of_game(lang: Lang, tally: &Tally) -> Vec<String> {
    let figure = |name: &str, value: Option<f64>, decimals: usize| {
        value.map(|value| format!("{name} {value:.decimals$}"))
    };
    let correctness = tally.correctness().map(|share| share * 100.0);
    let figures = [
        figure(lang.pick("정확도", "correctness"), correctness, 0).map(|text| text + "%"),
        figure(lang.pick("처리량", "throughput"), tally.throughput(), 2),
        figure("RQP", tally.rqp(), 2),
        figure("STNB", tally.stnb(), 1),
        figure(lang.pick("이동 거리", "path"), tally.path, 0),
    ];
    figures.into_iter().flatten().collect()
}

pub(crate) fn fewest(lang: Lang, plan: &Plan) -> String {
    let mut counts = Clicks::default();
    plan.0.iter().for_each(|step| counts.count(step.act));
    let (all, kinds) = (counts.all(), clicks(lang, counts).join("  "));
    tr!(lang, "찾아낸 최소 클릭 {all}회: {kinds}", "Fewest clicks found, {all}: {kinds}")
}

pub(crate) fn own(lang: Lang, counts: Clicks) -> String {
    let (all, kinds) = (counts.all(), clicks(lang, counts).join("  "));
    tr!(lang, "내 클릭 {all}회: {kinds}", "Your clicks, {all}: {kinds}")
}

pub(crate) fn next_click(lang: Lang, Plan(plan): &Plan, played: usize) -> String {
    let (number, all) = (played + 1, plan.len());
    match plan.get(played).map(|step| (act(lang, step.act), step.pos)) {
        Some((act, pos)) => {
            tr!(lang, "클릭 {number}/{all}: {pos} {act}", "Click {number} of {all}: {act} {pos}")
        }
        None => tr!(lang, "다 풀었습니다.", "The board is cleared."),
    }
}

/// What the map of the player's clicks shows.
pub(crate) fn spending(lang: Lang, spending: &Spending, own: Clicks, plan: &Plan) -> [String; 3] {
    let (Spending { unused_flags, fruitless, idle, .. }, own, fewest) =
        (spending, own.all(), plan.0.len());
    [
        tr!(
            lang,
            "내 클릭은 {own}회, 판 전체의 최소 클릭은 {fewest}회입니다.",
            "Your clicks: {own}. The fewest for the whole board: {fewest}."
        ),
        tr!(
            lang,
            "+ 도움이 된 클릭   x 얻은 것이 없는 클릭",
            "+ a click that gained something   x one that did not"
        ),
        tr!(
            lang,
            "쓰지 않은 깃발 {unused_flags}   3BV를 풀지 못한 열기 {fruitless}   헛클릭 {idle}",
            "flags no chord used {unused_flags}   opens that cleared no 3BV {fruitless}   idle clicks {idle}"
        ),
    ]
}

pub(crate) fn act(lang: Lang, act: MoveKind) -> &'static str {
    match act {
        MoveKind::Open => lang.pick("열기", "open"),
        MoveKind::Flag => lang.pick("깃발", "flag"),
        MoveKind::Chord => lang.pick("이웃 열기", "chord"),
    }
}
