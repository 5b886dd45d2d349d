//! Records as text and charts, for both the page of records and the `stats` command.

use std::time::{Duration, UNIX_EPOCH};

use super::{Comparison, Records};
use chrono::Local;

use crate::model::{RulesInfo, Summary, to_utc};
use crate::text::fill_lines;
use crate::{Lang, Measure, Outcome, Rules, pad, plural, printable, stopwatch, tr};

/// The characters that fill a row of a chart from one eighth to eight eighths.
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The number of values that stand for a chart when it is given in words.
const VALUES_IN_WORDS: usize = 5;

/// A bar chart of one figure over the latest wins. Every chart of a kind covers the same games.
pub(crate) struct Chart {
    pub(crate) label: &'static str,
    /// The height of each bar, oldest first, from 0 for the lowest value to 1 for the highest. It
    /// is `None` for a game that lacks the figure.
    pub(crate) heights: Vec<Option<f64>>,
    /// The lowest value, as text.
    pub(crate) low: String,
    /// The highest value, as text.
    pub(crate) high: String,
    /// The last few values as text, newest first.
    latest: Vec<String>,
}

impl Chart {
    /// A chart of `values`, or `None` if no game has a value.
    fn new(
        label: &'static str,
        values: &[Option<f64>],
        format_value: &dyn Fn(f64) -> String,
    ) -> Option<Self> {
        let low = values.iter().flatten().copied().reduce(f64::min)?;
        let high = values.iter().flatten().copied().reduce(f64::max)?;
        let height = |value: f64| if high > low { (value - low) / (high - low) } else { 0.0 };
        let heights = values.iter().map(|value| value.map(height)).collect();
        let newest_first = values.iter().rev().flatten().copied();
        let latest = newest_first.take(VALUES_IN_WORDS).map(format_value).collect();
        Some(Self { label, heights, low: format_value(low), high: format_value(high), latest })
    }

    /// The characters of one row of the chart when it is drawn `rows` high. Row 0 is the bottom.
    pub(crate) fn bars(&self, row: usize, rows: usize) -> Vec<char> {
        let mut characters = Vec::new();
        for &height in &self.heights {
            characters.push(match height {
                Some(height) => bar_character(height, row, rows),
                None => ' ',
            });
        }
        characters
    }

    /// Gives the latest values and the range of all, for a player who cannot see the bars.
    pub(crate) fn in_words(&self, lang: Lang) -> String {
        let Self { low, high, .. } = self;
        let latest = self.latest.join(", ");
        tr!(
            lang,
            "최근 것부터 {latest}. 최소 {low}, 최대 {high}",
            "from the latest back, {latest}. Lowest {low}, highest {high}"
        )
    }

    /// The lowest and the highest value, such as `4.20s - 9.10s`, or one value if they are equal.
    pub(crate) fn range(&self) -> String {
        if self.low == self.high {
            self.low.clone()
        } else {
            format!("{} - {}", self.low, self.high)
        }
    }
}

/// Returns the part of a bar that falls in `row` of a chart of `rows`, where row 0 is the bottom.
/// `height` is from 0 to 1, and a bar of height 0 fills the bottom row, or an eighth of it if there is
/// no other. So the best time is never taken for a gap.
pub fn bar_character(height: f64, row: usize, rows: usize) -> char {
    // Levels are eighths of a row, counted from 0 at the bottom of the chart.
    let highest_level = rows * BARS.len() - 1;
    let lowest_level = if rows > 1 { BARS.len() - 1 } else { 0 };
    let bar_top = lowest_level + (height * (highest_level - lowest_level) as f64).round() as usize;
    let row_bottom = row * BARS.len();
    if bar_top < row_bottom {
        return ' ';
    }
    BARS[(bar_top - row_bottom).min(BARS.len() - 1)]
}

/// The charts that have anything to show: the times first, then the game's figure and measures.
pub(crate) fn charts(info: &RulesInfo, records: &Records, lang: Lang) -> Vec<Chart> {
    let wins = &records.latest_wins;
    let mut charts = Vec::new();

    let times: Vec<_> = wins.iter().map(|win| Some(win.time.as_millis() as f64)).collect();
    let format_time = |millis: f64| stopwatch(lang, Duration::from_millis(millis as u64));
    if let Some(chart) = Chart::new(lang.pick("최근 시간", "recent times"), &times, &format_time)
    {
        charts.push(chart);
    }

    let figures: Vec<_> = wins.iter().map(|win| win.figure.map(|figure| figure as f64)).collect();
    let label = (info.figure_name)(lang);
    if let Some(chart) = Chart::new(label, &figures, &|figure| figure.to_string()) {
        charts.push(chart);
    }

    for (index, measure) in info.measures.iter().enumerate() {
        if !measure.is_charted {
            continue;
        }
        let values: Vec<_> = wins.iter().map(|win| win.measure(index)).collect();
        let label = lang.of(measure.label);
        if let Some(chart) = Chart::new(label, &values, &|value| measure.format(value, lang)) {
            charts.push(chart);
        }
    }
    charts
}

/// The name of a kind of game, made safe to print, because a kind can come from a file.
pub(crate) fn kind_name(info: &RulesInfo, kind: &str, lang: Lang) -> String {
    printable(&(info.kind_name)(kind, lang))
}

/// The numbers of games, such as `7 played, 3 won, 1 practice`.
pub(crate) fn counts(records: &Records, lang: Lang) -> String {
    let Records { played, won, practice, .. } = records;
    tr!(
        lang,
        "{played}판 {won}승, 연습 {practice}판",
        "{played} played, {won} won, {practice} practice"
    )
}

/// The label and the value of each record. There are none until the first fair win.
pub(crate) fn facts(info: &RulesInfo, records: &Records, lang: Lang) -> Vec<(String, String)> {
    let Some(best_time) = records.best_time() else {
        return Vec::new();
    };
    let Some(fewest_moves) = records.fewest_moves else {
        return Vec::new();
    };
    let mut facts = vec![
        (tr!(lang, "최단 시간", "best time"), stopwatch(lang, best_time)),
        (lang.of(info.fewest_moves_label).to_owned(), fewest_moves.to_string()),
        (tr!(lang, "연승", "streak"), records.streak.to_string()),
    ];
    for (measure, &best) in info.measures.iter().zip(&records.best_measures) {
        if let Some(best) = best {
            facts.push((record_label(measure, lang), measure.format(best, lang)));
        }
    }
    for count in [5, 12, 100] {
        let Some(average) = records.average_of(count) else {
            break;
        };
        let mut value = stopwatch(lang, average);
        if count < 100
            && let Some(best) = records.best_average_of(count)
        {
            let best = stopwatch(lang, best);
            value += &tr!(lang, " (최고 {best})", " (best {best})");
        }
        facts.push((tr!(lang, "{count}판 평균:", "avg of {count}:"), value));
    }
    facts
}

impl Records {
    /// Words the counts and the records of `games`, in lines of at most `columns`. The games must
    /// all be of one kind, and come oldest first.
    pub fn describe<R: Rules>(games: &[&Summary], lang: Lang, columns: usize) -> Vec<String> {
        let info = RulesInfo::of::<R>();
        let records = Self::of_kind(&info, "", games);
        let mut lines = vec![counts(&records, lang)];
        for pairs in fill_lines(facts(&info, &records, lang), columns) {
            let facts: Vec<String> =
                pairs.iter().map(|(label, value)| format!("{label} {value}")).collect();
            lines.push(facts.join("   "));
        }
        lines
    }
}

/// The name of a measure's record, such as `best 3BV/s`.
fn record_label(measure: &Measure, lang: Lang) -> String {
    format!("{} {}", lang.pick("최고", "best"), lang.of(measure.label))
}

/// Each record that `game` set, with its value, such as `best time 4.20s`.
pub(crate) fn beaten(
    info: &RulesInfo,
    game: &Summary,
    comparison: &Comparison,
    lang: Lang,
) -> Vec<String> {
    let mut beaten = Vec::new();
    if comparison.is_fastest {
        let time = stopwatch(lang, game.time);
        beaten.push(tr!(lang, "최단 시간 {time}", "best time {time}"));
    }
    if comparison.has_fewest_moves {
        beaten.push(format!("{} {}", lang.of(info.fewest_moves_label), game.moves));
    }
    for &index in &comparison.beaten_measures {
        let measure = &info.measures[index];
        if let Some(value) = game.measure(index) {
            beaten.push(format!("{} {}", record_label(measure, lang), measure.format(value, lang)));
        }
    }
    beaten
}

/// The announcement that `what` is a new record.
pub(crate) fn new_record(what: &str, lang: Lang) -> String {
    tr!(lang, "신기록! {what}", "New record: {what}")
}

/// The heading over the list of the latest games.
pub(crate) fn latest_games(lang: Lang) -> &'static str {
    lang.pick("최근 게임", "Latest games")
}

/// What is shown in place of the records when no game has been saved.
pub(crate) fn no_games(lang: Lang) -> &'static str {
    lang.pick("아직 저장된 게임이 없습니다.", "No games yet.")
}

/// When `game` was started, in local time, such as `2026-01-31 12:00`.
pub(crate) fn date(game: &Summary) -> String {
    if game.started == UNIX_EPOCH {
        return "????-??-?? ??:??".to_owned();
    }
    to_utc(game.started).with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string()
}

/// How `game` ended, in a word or two.
fn result(game: &Summary, lang: Lang) -> String {
    if let Some(name) = &game.winner_name {
        let name = printable(name);
        return tr!(lang, "{name} 승리", "{name} won");
    }
    if let Some(winner) = game.winner {
        return tr!(lang, "{winner}번 플레이어 승리", "player {winner} won");
    }
    match game.outcome {
        Outcome::Won => tr!(lang, "승리", "won"),
        Outcome::Lost => tr!(lang, "패배", "lost"),
        Outcome::Drawn => tr!(lang, "무승부", "drawn"),
        Outcome::Unfinished => tr!(lang, "미완료", "unfinished"),
    }
}

/// The time and the moves of `game`, and whether it is practice: `4.20s, 31 moves, practice`.
pub(crate) fn figures(info: &RulesInfo, game: &Summary, lang: Lang) -> String {
    let noun = lang.of(info.move_noun);
    let moves = lang.pick(format!("{noun} {}회", game.moves), plural(game.moves, noun));
    let practice = if game.practice { lang.pick(", 연습", ", practice") } else { "" };
    format!("{}, {moves}{practice}", stopwatch(lang, game.time))
}

/// The date and the result of `game`, padded so that the text after them lines up in a list.
pub(crate) fn date_and_result(game: &Summary, lang: Lang) -> String {
    format!("{}  {}", date(game), pad(&(result(game, lang) + " "), 12))
}
