//! A bar chart of winning times, from a player's first game to their last.

use std::time::Duration;

use grid_core::{Lang, Size, Style, align_right, bar_character, pad, stopwatch, width};

use crate::library::GameFacts;
use crate::text;

const LABEL_WIDTH: usize = 8;

/// A bar takes two columns, because a Korean terminal may draw its character that wide.
const BAR_WIDTH: usize = 2;

/// Returns the lines of the chart, which fill `room`. Each bar is the mean of the wins in an equal
/// span of time. There are no lines for fewer than two wins with dates, or in too little room.
pub(super) fn lines(games: &[&GameFacts], room: Size, lang: Lang) -> Vec<(String, Style)> {
    let wins: Vec<_> = games
        .iter()
        .filter(|game| game.summary.is_fair_win())
        .filter_map(|game| Some((game.date()?, game.summary.time)))
        .collect();
    let rows = room.height.saturating_sub(2);
    let bar_count = room.width.saturating_sub(LABEL_WIDTH + " |".len()) / BAR_WIDTH;
    let [(first, _), .., (last, _)] = wins[..] else { return Vec::new() };
    if rows < 2 || bar_count == 0 {
        return Vec::new();
    }

    let span = (last - first).num_seconds() + 1;
    let mut times_by_bar: Vec<Vec<Duration>> = vec![Vec::new(); bar_count];
    for (date, time) in wins {
        let bar = (date - first).num_seconds() * bar_count as i64 / span;
        times_by_bar[bar as usize].push(time);
    }
    let mean =
        |times: &Vec<Duration>| times.iter().sum::<Duration>().checked_div(times.len() as u32);
    let means: Vec<Option<Duration>> = times_by_bar.iter().map(mean).collect();
    let low = means.iter().flatten().min().copied().unwrap_or_default();
    let high = means.iter().flatten().max().copied().unwrap_or_default();

    let mut lines = vec![(text::library::chart_title(lang).to_owned(), Style::PLAIN.dim())];
    for row in (0..rows).rev() {
        let label = match row {
            0 => stopwatch(lang, low),
            _ if row == rows - 1 => stopwatch(lang, high),
            _ => String::new(),
        };
        let mut line = align_right(&label, LABEL_WIDTH) + " |";
        for &mean in &means {
            let height = |mean: Duration| {
                if high > low { (mean - low).div_duration_f64(high - low) } else { 0.0 }
            };
            line.push(mean.map_or(' ', |mean| bar_character(height(mean), row, rows)));
            line.push(' ');
        }
        lines.push((line, Style::PLAIN.fg(6)));
    }
    let [first, last] = [first, last].map(text::library::date_and_time);
    let start = pad(&first, (bar_count * BAR_WIDTH - 1).saturating_sub(width(&last)));
    lines.push((format!("{}  {start}{last}", " ".repeat(LABEL_WIDTH)), Style::PLAIN.dim()));
    lines
}
