//! The words of the page that compares two games.

use grid_core::{Lang, stopwatch, tr};

use super::library::{cell, short_description};
use crate::figures::Curve;
use crate::library::{Column, GameFacts};

pub(crate) fn title(lang: Lang) -> &'static str {
    lang.pick(
        "시간에 따라 푼 3BV (판을 푸는 데 필요한 클릭 수)",
        "3BV cleared over time. 3BV is the number of clicks that a board needs.",
    )
}

pub(crate) fn legend(lang: Lang, game: &GameFacts) -> String {
    let bbbv = cell(lang, Column::Bbbv, game);
    let speed = cell(lang, Column::Speed, game);
    format!("{}, 3BV {bbbv}, 3BV/s {speed}", short_description(lang, game))
}

/// Says how long each quarter of the board's 3BV took.
pub(crate) fn quarters(lang: Lang, curve: &Curve) -> String {
    let mut line = tr!(lang, "3BV를 4분의 1씩 푸는 데 걸린 시간:", "Each quarter of the 3BV took");
    let mut start = std::time::Duration::ZERO;
    for quarter in 1..=4 {
        let Some(end) = curve.time_to_clear((curve.total * quarter).div_ceil(4)) else {
            line += "  -";
            continue;
        };
        line += &format!("  {}", stopwatch(lang, end - start));
        start = end;
    }
    line
}

pub(crate) fn help(lang: Lang) -> &'static str {
    lang.pick(
        "3BV는 이웃 열기 없이 판을 푸는 최소 클릭 수입니다. 곡선은 그중 얼마를 풀었는지 보여 줍니다. \
         가파른 곳은 빨랐던 구간이고, 평평한 곳은 멈춰 있던 구간입니다.",
        "3BV is the fewest clicks that clear a board without chords. Each curve shows how much of it \
         was cleared. It is steep where the player was fast, and flat where they were stuck.",
    )
}
