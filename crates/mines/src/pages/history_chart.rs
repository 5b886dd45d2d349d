//! A bar chart of winning times, from a player's first game to their last.

use std::time::Duration;

use grid_core::{Lang, Size, Style, align_right, bar_character, pad, stopwatch};

use crate::library::GameFacts;
use crate::text;

const LABEL_WIDTH: usize = 8;
/// The labels share the colour of the bars, so it must be readable on black and on white.
const MAGENTA: Style = Style::PLAIN.fg(5);

/// A bar takes two columns, because a Korean terminal may draw its character that wide.
const BAR_WIDTH: usize = 2;

/// The most columns from one bar to the next, if there are too few to fill the width.
const MAX_PITCH: usize = 4;

/// The fewest columns from one date under the chart to the next.
const DATE_SPACING: usize = 10;

/// The number of bars when the chart is given in words.
const BARS_IN_WORDS: usize = 6;

/// Returns the lines of the chart, which fit `room`. Each bar is the mean of equally many wins, so
/// that a year with no games takes no room. There are no lines for fewer than two wins with dates, or
/// in too little room.
pub(super) fn lines(games: &[&GameFacts], room: Size, lang: Lang) -> Vec<(String, Style)> {
    let wins = dated_wins(games);
    let rows = room.height.saturating_sub(2);
    let most_bars = room.width.saturating_sub(LABEL_WIDTH + " |".len()) / BAR_WIDTH;
    if wins.len() < 2 || rows < 2 || most_bars == 0 {
        return Vec::new();
    }

    let wins_per_bar = wins.len().div_ceil(most_bars);
    let bar_count = wins.len().div_ceil(wins_per_bar);
    let pitch = (most_bars * BAR_WIDTH / bar_count).min(MAX_PITCH);
    let bars_per_date = DATE_SPACING.div_ceil(pitch);
    let mut means = Vec::new();
    let mut dates = " ".repeat(LABEL_WIDTH + " |".len());
    for (index, group) in wins.chunks(wins_per_bar).enumerate() {
        means.push(mean_time(group));
        if index.is_multiple_of(bars_per_date) {
            let (label, _) = &group[0];
            if dates.len() + label.len() <= room.width {
                let is_new = !dates.contains(label);
                dates += &pad(if is_new { label } else { "" }, bars_per_date * pitch);
            }
        }
    }
    let low = means.iter().min().copied().unwrap_or_default();
    let high = means.iter().max().copied().unwrap_or_default();

    let mut lines = vec![(text::library::chart_title(lang, wins_per_bar), Style::PLAIN.dim())];
    for row in (0..rows).rev() {
        let label = match row {
            0 => stopwatch(lang, low),
            _ if row == rows - 1 => stopwatch(lang, high),
            _ => String::new(),
        };
        let mut line = align_right(&label, LABEL_WIDTH) + " |";
        for &mean in &means {
            let height = if high > low { (mean - low).div_duration_f64(high - low) } else { 0.0 };
            line.push(bar_character(height, row, rows));
            line += &" ".repeat(pitch - 1);
        }
        lines.push((line, MAGENTA));
    }
    lines.push((dates.trim_end().to_owned(), Style::PLAIN.dim()));
    lines
}

/// Gives the same chart in words, with only a few bars.
pub(super) fn in_words(games: &[&GameFacts], lang: Lang) -> Option<String> {
    let wins = dated_wins(games);
    if wins.len() < 2 {
        return None;
    }
    let groups: Vec<_> = wins.chunks(wins.len().div_ceil(BARS_IN_WORDS)).collect();
    let first = mean_time(groups.first()?);
    let last = mean_time(groups.last()?);
    let mut bars = Vec::new();
    for group in groups {
        let (month, _) = &group[0];
        bars.push(format!("{month}: {}", stopwatch(lang, mean_time(group))));
    }
    Some(text::library::chart_in_words(lang, first, last, &bars.join(", ")))
}

/// Lists the month and the time of each win that has a date.
fn dated_wins(games: &[&GameFacts]) -> Vec<(String, Duration)> {
    let mut wins = Vec::new();
    for game in games.iter().filter(|game| game.summary.is_fair_win()) {
        wins.extend(game.date().map(|date| (date.format("%Y-%m").to_string(), game.summary.time)));
    }
    wins
}

fn mean_time(wins: &[(String, Duration)]) -> Duration {
    let total: Duration = wins.iter().map(|&(_, time)| time).sum();
    total / wins.len() as u32
}
