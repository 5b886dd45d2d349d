//! The words on screen, each in Korean and English.

pub(crate) mod analysis;
pub(crate) mod figures;
pub(crate) mod kinds;
pub(crate) mod lessons;
pub(crate) mod review;
pub(crate) mod tips;

use grid_core::{Lang, Pos, plural, tr};

use crate::deal::Refusal;
use crate::rules::{Logic, Setup};
use crate::solver::Chances;

/// A chance to a tenth of a percent, which is 0% or 100% only if it is certain.
pub(crate) fn percent(chance: f64) -> String {
    match chance {
        0.0 | 1.0 => format!("{:.0}%", chance * 100.0),
        _ => format!("{:.1}%", (chance * 100.0).clamp(0.1, 99.9)),
    }
}

/// Likewise in whole percents, for a chance that is not certain.
pub(crate) fn whole_percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}

pub(crate) fn mines_left(lang: Lang, left: isize) -> String {
    tr!(lang, "지뢰 {left}", "Mines {left}")
}

pub(crate) fn clock(lang: Lang, seconds: u64) -> String {
    tr!(lang, "시간 {seconds}", "Time {seconds}")
}

pub(crate) fn thinking(lang: Lang) -> &'static str {
    lang.pick("생각 중...", "Thinking...")
}

/// Why no board was found from `start`, or from any tile that was tried, and what to try instead.
pub(crate) fn refusal(
    lang: Lang,
    setup: Setup,
    logic: Logic,
    start: Option<Pos>,
    why: Refusal,
) -> String {
    let (Setup { size, mines: count }, mines) = (setup, plural(setup.mines, "mine"));
    let advice = lang.of(match (why, count, start) {
        (Refusal::TooEasy, ..) => [
            "만들어 본 판이 모두 너무 쉽습니다. 지뢰를 늘리거나 크기를 바꾸세요",
            "all that were tried are too simple, so try more mines or another size",
        ],
        (_, 1, Some(_)) => ["다른 칸에서 시작해 보세요", "try another start"],
        (_, 1, None) => ["다른 크기로 해 보세요", "try another size"],
        (.., Some(_)) => {
            ["다른 칸에서 시작하거나 지뢰를 줄이세요", "try another start, or fewer mines"]
        }
        (.., None) => ["지뢰를 줄이세요", "try fewer mines"],
    });
    let from =
        start.map(|start| tr!(lang, "{start}에서 시작해 ", " from {start}")).unwrap_or_default();
    let grade = logic.grade().map(|_| lang.of(logic.name()));
    let grade = grade.map(|name| tr!(lang, "{name} 등급 ", "{name} ")).unwrap_or_default();
    tr!(
        lang,
        "{from}추측 없이 풀리는 {grade}판({size}, 지뢰 {count}개)을 찾지 못했습니다. {advice}",
        "found no {grade}{size} board with {mines} that needs no guess{from}: {advice}"
    )
}

pub(crate) fn refusal_in_play(
    lang: Lang,
    setup: Setup,
    logic: Logic,
    start: Pos,
    why: Refusal,
) -> String {
    refusal(lang, setup, logic, Some(start), why).replacen("found", "Found", 1) + "."
}

pub(crate) fn risk_of(lang: Lang, pos: Pos, risk: f64, exact: bool) -> String {
    let chance = percent(risk);
    match risk {
        0.0 => tr!(lang, "{pos}: 안전 (지뢰일 확률 0%)", "{pos}: safe (0% chance of a mine)"),
        _ if exact || risk == 1.0 => {
            tr!(lang, "{pos}: 지뢰일 확률 {chance}", "{pos}: {chance} chance of a mine")
        }
        _ => tr!(
            lang,
            "{pos}: 지뢰일 확률 약 {chance} (추정)",
            "{pos}: about {chance} chance of a mine (estimate)"
        ),
    }
}

/// What the odds' signs mean, with the one figure for the tiles that are as `far` from any number.
pub(crate) fn odds_key(lang: Lang, Chances { odds, best }: &Chances, far: Option<Pos>) -> String {
    let risk = |pos: Pos| odds.risks[pos].filter(|risk| ![0.0, 1.0].contains(risk)).map(percent);
    let best = best.and_then(|pos| Some((pos, risk(pos)?)));
    let parts = [
        odds.tiles_at(0.0).next().map(|_| tr!(lang, "o 안전", "o safe")),
        odds.tiles_at(1.0).next().map(|_| tr!(lang, "! 지뢰", "! mine")),
        best.map(|(pos, risk)| {
            tr!(lang, "최선의 추측 {pos} ({risk})", "best guess {pos} ({risk})")
        }),
        far.and_then(risk)
            .map(|risk| tr!(lang, "숫자에서 먼 칸 {risk}", "away from the numbers {risk}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("   ")
}

pub(crate) fn defeat(lang: Lang) -> &'static str {
    lang.pick("펑!", "Boom!")
}

/// The title and the message, as the original has them.
pub(crate) fn victory(lang: Lang) -> (&'static str, &'static str) {
    lang.pick(
        ("승리!", "지뢰를 다찾았습니다.  승리!"),
        ("Victory!", "You found all the mines.  Victory!"),
    )
}

pub(crate) fn rules(lang: Lang) -> &'static str {
    lang.pick(
        "지뢰가 없는 칸을 모두 열면 이깁니다. 숫자는 둘레 여덟 칸에 있는 지뢰의 수입니다. \
         처음 여는 칸은 안전합니다. 깃발을 다 꽂은 숫자를 다시 열면 나머지 이웃이 열립니다. \
         힌트, 확률, 무르기를 쓴 판은 기록에 오르지 않습니다.\n\
         . 닫힌 칸   F 깃발   * 지뢰   X 틀린 깃발",
        "Open every tile that is not a mine. A number counts the mines in the eight tiles around \
         it. The first tile is safe. Open a number whose flags are all placed to open its other \
         neighbours. A tip, the odds or an undo makes the game practice.\n\
         . covered   F flag   * mine   X wrong flag",
    )
}

/// What a replay says before a marked move.
pub(crate) fn next_move(lang: Lang) -> &'static str {
    lang.pick("다음 수: ", "Next: ")
}
