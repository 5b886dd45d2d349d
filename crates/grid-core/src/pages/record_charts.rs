//! The charts of the page of records, and its large headline.

use std::cmp::Reverse;

use super::area::{Area, DIM};
use crate::records::report::Chart;
use crate::records::{Records, StoredGame};
use crate::rect::Rect;
use crate::screen::{Drawing, Screen, Style};
use crate::text::{Lang, clip, decimal_seconds, printable, width};
use crate::tr;

/// The rows that the list of games keeps, with its heading, however tall the charts could be.
const MIN_ROWS_FOR_GAMES: usize = 6;
const MAX_CHART_HEIGHT: usize = 6;
/// A bar takes at most this many columns, with the gap after it.
const MAX_BAR_PITCH: usize = 10;
const FULL_BAR: char = '█';
const HALF_BAR: char = '▄';
const CYAN: Style = Style::PLAIN.fg(6);

/// The rows of the headline, with an empty one above and below.
const HEADLINE_ROWS: usize = 9;
const MAX_PLAYERS_IN_HEADLINE: usize = 4;

/// Draws a trophy, and large numbers under their labels: the wins of the best named players in `games`,
/// or else the number of games and the best time.
pub(super) fn draw_headline(
    records: &Records,
    games: &[&StoredGame],
    area: &mut Area,
    lang: Lang,
    screen: &mut Screen,
) {
    let headline = area.take_rows(HEADLINE_ROWS).inset(0, 1);
    let (trophy, mut rest) = headline.split_columns(2 * HEADLINE_ROWS);
    Drawing::TROPHY.draw(trophy, screen);

    let mut figures = wins_by_name(games, lang);
    if figures.is_empty() {
        figures.push((tr!(lang, "게임 수", "games played"), records.played.to_string()));
    }
    if let Some(time) = records.best_time() {
        let seconds = decimal_seconds(time);
        figures.push((tr!(lang, "최단 시간 (초)", "best time, in seconds"), seconds));
    }
    let columns_each = rest.size.width / figures.len().max(2);
    for (label, number) in figures {
        let place;
        (place, rest) = rest.split_columns(columns_each);
        draw_figure(&clip(&label, columns_each), &number, place, screen);
    }
}

/// Returns a label and the number of wins for each of the few players who have won the most `games`.
fn wins_by_name(games: &[&StoredGame], lang: Lang) -> Vec<(String, String)> {
    let mut players: Vec<(&String, usize)> = Vec::new();
    for name in games.iter().filter_map(|game| game.summary.winner_name.as_ref()) {
        match players.iter_mut().find(|(other, _)| other.to_lowercase() == name.to_lowercase()) {
            Some((_, wins)) => *wins += 1,
            None => players.push((name, 1)),
        }
    }
    players.sort_by_key(|&(_, wins)| Reverse(wins));
    let mut figures = Vec::new();
    for (name, wins) in players.into_iter().take(MAX_PLAYERS_IN_HEADLINE) {
        let name = printable(name);
        figures.push((tr!(lang, "{name}의 승리", "won by {name}"), wins.to_string()));
    }
    figures
}

/// Draws `number` as large as it fits in `place`, under its `label`.
pub(super) fn draw_figure(label: &str, number: &str, place: Rect, screen: &mut Screen) {
    let (label_row, below) = place.split_rows(2);
    screen.paint_centred(label, label_row, Style::PLAIN);
    if !screen.large_text(number, below, CYAN.foreground()) {
        screen.paint_centred(number, below, CYAN);
    }
}

/// Draws the first chart, which is of the times, several rows tall. Each other chart gets one row
/// below it. Nothing is drawn if there is only one win, or too little room.
pub(super) fn draw_charts(charts: &[Chart], area: &mut Area, lang: Lang, screen: &mut Screen) {
    let Some((times, others)) = charts.split_first() else { return };
    let rows_for_the_rest = MIN_ROWS_FOR_GAMES + others.len() + 2;
    let tallest = if area.is_roomy { area.height() / 2 } else { MAX_CHART_HEIGHT };
    let height = area.height().saturating_sub(rows_for_the_rest).min(tallest);
    if times.heights.len() < 2 || height < 2 {
        return;
    }

    let mut rows: Vec<(String, Vec<char>, Style)> = Vec::new();
    for row in (0..height).rev() {
        let label = if row == height - 1 {
            times.high.clone()
        } else if row == 0 {
            times.low.clone()
        } else {
            String::new()
        };
        rows.push((label, times.bars(row, height), CYAN));
    }
    for chart in others {
        rows.push((format!("{} {}", chart.label, chart.range()), chart.bars(0, 1), DIM));
    }

    let label_width = rows.iter().map(|(label, ..)| width(label)).max().unwrap_or(0);
    // A bar takes two columns, because a Korean terminal may draw the character that wide.
    let columns = area.width.saturating_sub(label_width + " |".len());
    let count = times.heights.len().min(columns / 2);
    let pitch = (columns / count.max(1)).clamp(2, MAX_BAR_PITCH);
    let heading = tr!(
        lang,
        "최근 {count}승의 시간 (오른쪽이 최근)",
        "Times of the last {count} wins, the latest on the right"
    );
    area.next_line(screen).paint(&heading, DIM);
    for (index, (label, bars, style)) in rows.into_iter().enumerate() {
        let is_one_row_chart = index >= height;
        let indent = " ".repeat(label_width - width(&label));
        area.next_line(screen).print(&indent).print(&label).paint(" |", DIM);
        for bar in bars.iter().skip(times.heights.len() - count) {
            draw_bar(*bar, pitch, is_one_row_chart, style, screen);
        }
    }
    area.top += 1;
}

/// Draws one row of a bar, and the gap after it, in `pitch` columns.
fn draw_bar(bar: char, pitch: usize, is_one_row_chart: bool, style: Style, screen: &mut Screen) {
    let columns = pitch - 1;
    if columns == 1 {
        screen.paint(&bar.to_string(), style);
    } else if bar != ' ' && bar < HALF_BAR && is_one_row_chart {
        // A chart of one row has nothing under its lowest bars.
        screen.paint(&"_".repeat(columns), style);
    } else if bar < HALF_BAR {
        screen.print(&" ".repeat(columns));
    } else if bar < FULL_BAR && screen.pixels_per_row() == 2 {
        screen.paint(&"▀".repeat(columns), style.reverse());
    } else {
        // Bars that might be drawn two columns wide cannot stand side by side.
        screen.paint(&" ".repeat(columns), style.reverse());
    }
    screen.print(" ");
}
