//! The words around the field: on its frame, under the odds, and in the box at the end of a game.

use std::time::Duration;

use grid_core::{Lang, Pos, Rules, Words, decimal_seconds, tr};

use super::percent;
use crate::rules::Game;
use crate::solver::{Odds, OddsAndGuess};

const MINES_LABEL: Words = ["지뢰", "Mines"];
const TIME_LABEL: Words = ["시간", "Time"];
pub(crate) const SECONDS_LABEL: Words = ["시간 (초)", "Seconds"];
pub(crate) const MINES_LEFT_LABEL: Words = ["남은 지뢰", "Mines left"];
pub(crate) const SOLVER_PLAYS: Words = ["자동 풀이가 두는 중", "the solver is playing"];
pub(crate) const SAFE_LEGEND: Words = ["o = 안전", "o = safe"];
pub(crate) const MINE_LEGEND: Words = ["! = 지뢰", "! = mine"];

pub(crate) fn mines_left(lang: Lang, count: isize) -> String {
    format!("{} {count}", lang.of(MINES_LABEL))
}

pub(crate) fn clock(lang: Lang, time: Duration, shows_hundredths: bool) -> String {
    format!("{} {}", lang.of(TIME_LABEL), seconds(time, shows_hundredths))
}

pub(crate) fn seconds(time: Duration, shows_hundredths: bool) -> String {
    if shows_hundredths { decimal_seconds(time) } else { time.as_secs().to_string() }
}

/// Says how much of the 3BV of `game` is cleared after `time`, and how fast that is.
pub(crate) fn running_speed(lang: Lang, game: &Game, time: Duration) -> String {
    let cleared = game.cleared_bbbv();
    let total = game.figure().unwrap_or_default();
    let speed = if time.is_zero() {
        "-".to_owned()
    } else {
        format!("{:.2}", cleared as f64 / time.as_secs_f64())
    };
    tr!(
        lang,
        "필요한 클릭(3BV) {cleared}/{total} 완료, 초당 {speed}",
        "Needed clicks (3BV) done: {cleared}/{total}, {speed} a second"
    )
}

pub(crate) fn seed(lang: Lang, seed: u64) -> String {
    tr!(lang, "판 번호 {seed}", "seed {seed}")
}

/// Captions a marked moment of a replay, which stops just before the move that `description` is about.
pub(crate) fn next_move(lang: Lang, description: &str) -> String {
    tr!(lang, "다음 수: {description}", "Next: {description}")
}

/// States the chance that the tile at `pos` is a mine. It is `None` for an open tile.
pub(crate) fn tile_risk(lang: Lang, odds: &Odds, pos: Pos) -> Option<String> {
    let risk = odds.risks[pos]?;
    let chance = percent(risk);
    let sentence = if risk == 0.0 {
        tr!(lang, "고른 칸: 안전 (지뢰일 확률 0%)", "Selected tile: safe (0% chance of a mine)")
    } else if odds.exact || risk == 1.0 {
        tr!(lang, "고른 칸: 지뢰일 확률 {chance}", "Selected tile: {chance} chance of a mine")
    } else {
        tr!(
            lang,
            "고른 칸: 지뢰일 확률 약 {chance} (추정)",
            "Selected tile: about {chance} chance of a mine (estimate)"
        )
    };
    Some(sentence)
}

/// Explains the signs that the odds put on the field. `far_tile` is any covered tile that touches no
/// number. All such tiles have the same risk, so it is given once here and not on each of them.
pub(crate) fn odds_legend(lang: Lang, shown: &OddsAndGuess, far_tile: Option<Pos>) -> String {
    let odds = &shown.odds;
    let mut parts = Vec::new();
    if odds.safe_tiles().next().is_some() {
        parts.push(lang.of(SAFE_LEGEND).to_owned());
    }
    if odds.mine_tiles().next().is_some() {
        parts.push(lang.of(MINE_LEGEND).to_owned());
    }
    if let Some(pos) = shown.best
        && let Some(risk) = uncertain_risk(odds, pos)
    {
        parts.push(tr!(lang, "> 최선의 추측 ({risk})", "> best guess ({risk})"));
    }
    if let Some(pos) = far_tile
        && let Some(risk) = uncertain_risk(odds, pos)
    {
        parts.push(tr!(lang, "숫자에서 먼 칸 {risk}", "other tiles {risk}"));
    }
    if odds.risks.cells().iter().flatten().any(|&risk| risk > 0.0 && risk < 1.0) {
        parts.push(tr!(lang, "% = 지뢰일 확률", "% = risk of a mine"));
    }
    parts.join("   ")
}

/// Writes the risk of the tile at `pos`, unless it is known whether that tile is a mine.
fn uncertain_risk(odds: &Odds, pos: Pos) -> Option<String> {
    let risk = odds.risks[pos]?;
    if risk == 0.0 || risk == 1.0 { None } else { Some(percent(risk)) }
}

pub(crate) fn victory_title(lang: Lang) -> &'static str {
    lang.pick("승리!", "Victory!")
}

/// Returns the message of a win, worded and spaced as in the original game.
pub(crate) fn victory_message(lang: Lang) -> &'static str {
    lang.pick("지뢰를 다찾았습니다.  승리!", "You found all the mines.  Victory!")
}

pub(crate) fn defeat_title(lang: Lang) -> &'static str {
    lang.pick("펑!", "Boom!")
}

/// Returns the message that stands in for the verdict on a loss until the review is ready.
pub(crate) fn thinking(lang: Lang) -> &'static str {
    lang.pick("생각 중...", "Thinking...")
}
