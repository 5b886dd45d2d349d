//! Records in words, for the page of records and for `stats` alike.

use std::time::Duration;

use super::{Records, Standing, Summary};
use crate::{Lang, Outcome, Rules, pad, plural, printable, stopwatch, tr};

/// One figure over the latest wins. Every chart of a kind covers the same games.
pub(crate) struct Chart {
    pub(crate) label: &'static str,
    /// From 0 for the lowest to 1 for the highest, oldest first.
    pub(crate) heights: Vec<Option<f64>>,
    pub(crate) low: String,
    pub(crate) high: String,
}

/// An eighth of a row each.
pub(crate) const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

impl Chart {
    fn new(
        label: &'static str,
        values: Vec<Option<f64>>,
        show: impl Fn(f64) -> String,
    ) -> Option<Self> {
        let known = || values.iter().flatten().copied();
        let (low, high) = (known().reduce(f64::min)?, known().reduce(f64::max)?);
        let height = |value: f64| if high > low { (value - low) / (high - low) } else { 0.0 };
        let heights = values.iter().map(|value| value.map(height)).collect();
        Some(Self { label, heights, low: show(low), high: show(high) })
    }

    /// A row of the chart when it is drawn `rows` high, counting from the bottom.
    pub(crate) fn bars(&self, row: usize, rows: usize) -> impl Iterator<Item = char> {
        self.heights.iter().map(move |height| {
            let top =
                height.map(|height| (height * (rows * BARS.len() - 1) as f64).round() as usize);
            top.and_then(|top| top.checked_sub(row * BARS.len()))
                .map_or(' ', |eighths| BARS[eighths.min(7)])
        })
    }

    pub(crate) fn range(&self) -> String {
        if self.low == self.high {
            self.low.clone()
        } else {
            format!("{} - {}", self.low, self.high)
        }
    }
}

/// The chart of times comes first.
pub(crate) fn charts<R: Rules>(records: &Records, lang: Lang) -> Vec<Chart> {
    let values =
        |value: &dyn Fn(&Summary) -> Option<f64>| records.charted.iter().map(value).collect();
    let times = values(&|win| Some(win.time.as_millis() as f64));
    let as_time = |millis: f64| stopwatch(lang, Duration::from_millis(millis as u64));
    let figures = values(&|win| win.figure.map(|figure| figure as f64));
    let mut charts = vec![
        Chart::new(lang.pick("최근 시간", "recent times"), times, as_time),
        Chart::new(R::figure_name(lang), figures, |figure| figure.to_string()),
    ];
    for (place, measure) in R::MEASURES.iter().enumerate() {
        let values = values(&|win| win.measure(place).filter(|_| measure.is_charted));
        charts.push(Chart::new(lang.of(measure.label), values, |value| measure.show(value, lang)));
    }
    charts.into_iter().flatten().collect()
}

pub(crate) fn kind<R: Rules>(kind: &str, lang: Lang) -> String {
    printable(&R::kind_name(kind, lang))
}

pub(crate) fn counts(Records { played, won, practice, .. }: &Records, lang: Lang) -> String {
    tr!(
        lang,
        "{played}판 {won}승, 연습 {practice}판",
        "{played} played, {won} won, {practice} practice"
    )
}

/// Each record that there is, with its name.
pub(crate) fn facts<R: Rules>(records: &Records, lang: Lang) -> Vec<(String, String)> {
    let (Some(best), Some(fewest)) = (records.best_time(), records.fewest_moves) else {
        return Vec::new();
    };
    let mut facts = vec![
        (lang.pick("최단 시간", "best time").to_owned(), stopwatch(lang, best)),
        (lang.of(R::MOVES[1]).to_owned(), fewest.to_string()),
        (lang.pick("연승", "streak").to_owned(), records.streak.to_string()),
    ];
    for (place, best) in records.measures.iter().enumerate() {
        facts.extend(
            best.map(|best| (best_of::<R>(place, lang), R::MEASURES[place].show(best, lang))),
        );
    }
    for count in [5, 12, 100] {
        let Some(now) = records.average_of(count) else { break };
        let best = (count < 100).then(|| records.best_average_of(count)).flatten();
        let best = best
            .map(|best| stopwatch(lang, best))
            .map(|best| tr!(lang, " (최고 {best})", " (best {best})"));
        facts.push((
            tr!(lang, "{count}판 평균", "ao{count}"),
            stopwatch(lang, now) + &best.unwrap_or_default(),
        ));
    }
    facts
}

fn best_of<R: Rules>(place: usize, lang: Lang) -> String {
    format!("{} {}", lang.pick("최고", "best"), lang.of(R::MEASURES[place].label))
}

/// Each record that `game` set, with its value.
pub(crate) fn beaten<R: Rules>(game: &Summary, standing: &Standing, lang: Lang) -> Vec<String> {
    let (time, mut beaten) = (stopwatch(lang, game.time), Vec::new());
    beaten.extend(standing.is_fastest.then(|| tr!(lang, "최단 시간 {time}", "best time {time}")));
    beaten.extend(
        standing.has_fewest_moves.then(|| format!("{} {}", lang.of(R::MOVES[1]), game.moves)),
    );
    for &place in &standing.measures {
        let value = game.measure(place).map(|value| R::MEASURES[place].show(value, lang));
        beaten.push(format!("{} {}", best_of::<R>(place, lang), value.unwrap_or_default()));
    }
    beaten
}

pub(crate) fn new_record(what: &str, lang: Lang) -> String {
    tr!(lang, "신기록! {what}", "New record: {what}")
}

pub(crate) fn latest_games(lang: Lang) -> &'static str {
    lang.pick("최근 게임 (UTC)", "Latest games (UTC)")
}

pub(crate) fn no_games(lang: Lang) -> &'static str {
    lang.pick("아직 저장된 게임이 없습니다.", "No games yet.")
}

pub(crate) fn date(game: &Summary) -> String {
    let date = humantime::format_rfc3339_seconds(game.started).to_string().replace('T', " ");
    date[.."YYYY-MM-DD HH:MM".len()].to_owned()
}

pub(crate) fn result(game: &Summary, lang: Lang) -> String {
    match (game.winner, game.outcome) {
        (Some(winner), _) => tr!(lang, "{winner}번 승리", "player {winner}"),
        (_, Outcome::Won) => tr!(lang, "승리", "won"),
        (_, Outcome::Lost) => tr!(lang, "패배", "lost"),
        (_, Outcome::Drawn) => tr!(lang, "무승부", "drawn"),
        (_, Outcome::Unfinished) => tr!(lang, "미완료", "unfinished"),
    }
}

/// Its time and its moves, and whether it is practice.
pub(crate) fn figures<R: Rules>(game: &Summary, lang: Lang) -> String {
    let ([korean, english], moves) = (R::MOVES[0], game.moves);
    let moves = lang.pick(format!("{korean} {moves}회"), plural(moves, english));
    let practice = if game.practice { lang.pick(", 연습", ", practice") } else { "" };
    format!("{}, {moves}{practice}", stopwatch(lang, game.time))
}

pub(crate) fn date_and_result(game: &Summary, lang: Lang) -> String {
    format!("{}  {}", date(game), pad(&result(game, lang), 12))
}
