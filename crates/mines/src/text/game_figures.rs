//! The figures of one game, as a line, a sentence or a table.

use grid_core::{Lang, Outcome, Words, pad, plural, stopwatch, tr, width};

use super::figures::{board_figures, clicks_by_kind, ranking_figures};
use super::review::luck_in_points;
use crate::review::Review;

/// Returns the main figures on one line.
pub(crate) fn figures_line(lang: Lang, review: &Review) -> String {
    main_figures(lang, review).join("  ")
}

/// Gives them in a sentence, for the box at the end of a game.
pub(crate) fn ending_line(lang: Lang, review: &Review) -> String {
    let [time, needed, speed, count, efficiency, guesses] = main_values(lang, review);
    let clicks = plural(review.stats.clicks.total(), "click");
    if review.outcome != Outcome::Won {
        let open = review.open_tiles;
        let safe = review.spec.safe_tiles();
        return tr!(
            lang,
            "{time} 동안 {count}번 눌러 안전한 칸 {safe}개 중 {open}개를 열었습니다.",
            "You opened {open} of the {safe} safe tiles, in {time} and {clicks}."
        );
    }
    let speed = if review.time.is_zero() { String::new() } else { format!(", {speed} 3BV/s") };
    let noun = if review.guesses.len() == 1 { "guess" } else { "guesses" };
    tr!(
        lang,
        "{time}, 클릭 {count}회 (필요 {needed}회, 효율 {efficiency}){speed}, 추측 {guesses}회",
        "{time}, {clicks} ({needed} needed: {efficiency}){speed}, {guesses} {noun}"
    )
}

/// Gives only the figures that a child would know.
pub(crate) fn plain_figures_line(lang: Lang, review: &Review) -> String {
    let time = stopwatch(lang, review.time);
    let count = review.stats.clicks.total();
    let clicks = plural(count, "click");
    tr!(lang, "{time} 동안 {count}번 눌렀습니다.", "It took {time} and {clicks}.")
}

/// Lists every figure, each with its name.
pub(crate) fn all_figures(lang: Lang, review: &Review) -> Vec<String> {
    let openings = review.field_stats.openings;
    let mut figures = main_figures(lang, review);
    figures.extend(clicks_by_kind(lang, review.stats.clicks));
    figures.extend(ranking_figures(lang, &review.stats));
    figures.push(tr!(lang, "빈 구역 {openings}", "openings {openings}"));
    figures.extend(board_figures(lang, review.board_figures));
    figures.push(luck_in_points(lang, review));
    figures
}

/// The short name and the whole name of each figure by which players most often compare games.
const MAIN_FIGURES: [(Words, Words); 6] = [
    (["", ""], ["시간", "Time"]),
    (["3BV", "3BV"], ["필요한 클릭 (3BV)", "Clicks needed (3BV)"]),
    (["3BV/s", "3BV/s"], ["속도 (초당 3BV)", "Speed (3BV a second)"]),
    (["클릭", "clicks"], ["내 클릭", "Your clicks"]),
    (["효율", "efficiency"], ["효율 (필요한 클릭의 비율)", "Efficiency (needed/yours)"]),
    (["추측", "guesses"], ["추측", "Guesses"]),
];

/// Returns the value of each of [`MAIN_FIGURES`].
fn main_values(lang: Lang, review: &Review) -> [String; 6] {
    let stats = &review.stats;
    let mut bbbv = review.field_stats.bbbv.to_string();
    if review.outcome != Outcome::Won {
        bbbv = format!("{}/{bbbv}", stats.cleared);
    }
    [
        stopwatch(lang, review.time),
        bbbv,
        stats.bbbv_per_second().map_or("-".into(), |speed| format!("{speed:.2}")),
        stats.clicks.total().to_string(),
        stats.efficiency().map_or("-".into(), |ratio| format!("{:.0}%", ratio * 100.0)),
        review.guesses.len().to_string(),
    ]
}

/// Lists the main figures with their short names.
fn main_figures(lang: Lang, review: &Review) -> Vec<String> {
    let mut figures = Vec::new();
    for ((name, _), value) in MAIN_FIGURES.into_iter().zip(main_values(lang, review)) {
        figures.push(format!("{} {value}", lang.of(name)).trim_start().to_owned());
    }
    figures
}

/// Lists those that need no explaining, for a narrow sidebar.
pub(crate) fn plain_figures(lang: Lang, review: &Review) -> [String; 3] {
    let [time, _, _, clicks, _, guesses] = main_values(lang, review);
    [
        tr!(lang, "시간 {time}", "time {time}"),
        tr!(lang, "클릭 {clicks}", "clicks {clicks}"),
        tr!(lang, "추측 {guesses}", "guesses {guesses}"),
    ]
}

/// Lists the main figures with their whole names, in rows of this many `columns`.
pub(crate) fn figures_in_words(lang: Lang, review: &Review, columns: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for ((_, name), value) in MAIN_FIGURES.into_iter().zip(main_values(lang, review)) {
        rows.push(pad(lang.of(name), columns.saturating_sub(width(&value))) + &value);
    }
    rows
}
