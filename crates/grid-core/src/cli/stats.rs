//! What `stats` prints.

use std::time::Duration;

use crate::store::{Records, Stored};
use crate::text::{pad, printable, stopwatch};
use crate::{Lang, Outcome, Rules, tr};

const LATEST_GAMES: usize = 5;
const CHART_LENGTH: usize = 30;

pub(super) fn json<R: Rules>(games: &[Stored]) -> String {
    let records: Vec<String> =
        records(games).iter().map(|records| records.to_json().to_string()).collect();
    let games: Vec<String> =
        games.iter().rev().map(|game| game.summary.to_json::<R>(&game.path).to_string()).collect();
    format!("{{\"records\":[{}],\"games\":[{}]}}\n", records.join(","), games.join(","))
}

pub(super) fn page<R: Rules>(games: &[Stored], lang: Lang) -> String {
    if games.is_empty() {
        return tr!(lang, "아직 저장된 게임이 없습니다.\n", "No games yet.\n");
    }
    let mut lines = Vec::new();
    for records in records(games) {
        lines.extend(section::<R>(&records, lang));
        lines.push(String::new());
    }
    lines.push(tr!(lang, "최근 게임 (UTC)", "Latest games (UTC)"));
    for game in games.iter().rev().take(LATEST_GAMES) {
        lines.push(game_line(game, lang));
        lines.push(format!("    {}", printable(&game.path.to_string_lossy())));
    }
    lines.join("\n") + "\n"
}

fn records(games: &[Stored]) -> Vec<Records> {
    Records::by_kind(games.iter().map(|game| &game.summary))
}

fn section<R: Rules>(records: &Records, lang: Lang) -> Vec<String> {
    let Records { kind, played, won, practice, streak, .. } = records;
    let time = |time: Option<Duration>| time.map_or("-".to_owned(), stopwatch);
    let row = |label: &str, value: String| format!("  {}{value}", pad(label, 14));
    let (ao5, ao12) = (time(records.average_of(5)), time(records.average_of(12)));
    let mut lines = vec![
        kind.clone(),
        row(
            lang.pick("게임", "games"),
            tr!(
                lang,
                "{played}판 {won}승, 연습 {practice}판",
                "{played} played, {won} won, {practice} practice"
            ),
        ),
    ];
    if let Some(fewest) = records.fewest_moves {
        lines.extend([
            row(lang.pick("연승", "streak"), streak.to_string()),
            row(lang.pick("최단 시간", "best time"), time(records.best_time())),
            row(lang.pick("최소 횟수", "fewest moves"), fewest.to_string()),
            row("ao5, ao12", format!("{ao5}, {ao12}")),
        ]);
    }
    let millis: Vec<usize> = records.times.iter().map(|time| time.as_millis() as usize).collect();
    let as_time = |millis: usize| stopwatch(Duration::from_millis(millis as u64));
    lines.extend(
        chart(&millis, as_time).map(|chart| row(lang.pick("최근 시간", "recent times"), chart)),
    );
    lines.extend(
        chart(&records.figures, |figure| figure.to_string())
            .map(|chart| row(R::figure_name(lang), chart)),
    );
    lines
}

/// The latest values as bars, oldest first, and what the lowest and the highest bar stand for.
fn chart(values: &[usize], show: impl Fn(usize) -> String) -> Option<String> {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let values = &values[values.len().saturating_sub(CHART_LENGTH)..];
    let (&low, &high) = (values.iter().min()?, values.iter().max()?);
    let bar = |value: &usize| {
        BARS[((value - low) as f64 / (high - low).max(1) as f64 * 7.0).round() as usize]
    };
    let bars: String = values.iter().map(bar).collect();
    Some(match low == high {
        true => format!("{bars}  {}", show(low)),
        false => format!("{bars}  {} - {}", show(low), show(high)),
    })
}

fn game_line(Stored { summary, .. }: &Stored, lang: Lang) -> String {
    let started = humantime::format_rfc3339_seconds(summary.started).to_string().replace('T', " ");
    let result = match summary.outcome {
        Outcome::Won => lang.pick("승리", "won"),
        Outcome::Lost => lang.pick("패배", "lost"),
        Outcome::Drawn => lang.pick("무승부", "drawn"),
        Outcome::Unfinished => lang.pick("진행 중", "unfinished"),
    };
    let (kind, time, moves) = (&summary.kind, stopwatch(summary.time), summary.moves);
    let plural = if moves == 1 { "" } else { "s" };
    let moves = tr!(lang, "{moves}회", "{moves} move{plural}");
    let practice = if summary.practice { lang.pick(", 연습", ", practice") } else { "" };
    format!(
        "  {}  {}{kind}, {time}, {moves}{practice}",
        &started[.."YYYY-MM-DD HH:MM".len()],
        pad(result, 12)
    )
}
