//! The figures that racers compare, and the plan of the fewest clicks, in words.

use grid_core::{Lang, tr};

use crate::figures::{Difficulty, Plan};
use crate::rules::{Act, Clicks, Tally};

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

pub(crate) fn act(lang: Lang, act: Act) -> &'static str {
    match act {
        Act::Open => lang.pick("열기", "open"),
        Act::Flag => lang.pick("깃발", "flag"),
        Act::Chord => lang.pick("이웃 열기", "chord"),
    }
}
