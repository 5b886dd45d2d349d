//! Draws the words: under the field the tip, the odds' key or the last box, and the review page.

use grid_core::{Outcome, Rules, Screen, Style, Table, width, wrap};

use super::Sweeper;
use super::layout::PANEL_ROWS;
use super::palette::{self, QUIET};
use crate::text;

/// Longer lines are hard to read, however wide the window.
const WIDEST: usize = 78;

/// Wide enough for the usual figures, so that the box keeps its size when they arrive.
const USUAL_BOX: usize = 68;

pub(super) fn draw(sweeper: &Sweeper, table: &Table<Sweeper>, screen: &mut Screen) {
    let (top, lang, coach) = (sweeper.layout(table).panel_row, table.lang(), &sweeper.coach);
    if table.journal().is_over() {
        return draw_box(sweeper, table, top, screen);
    }
    let columns = screen.size().width.min(WIDEST);
    let mut lines: Vec<(String, Style)> = Vec::new();
    let mut say =
        |text: &str, style| lines.extend(wrap(text, columns).into_iter().map(|line| (line, style)));
    let is_played = !table.is_replay() && sweeper.robot.is_none();
    if sweeper.found_no_board {
        say(text::no_board_found(lang), palette::WARNING);
    } else if let Some(tip) = &coach.tip {
        say(&text::tips::reason(lang, tip, table.state()), Style::PLAIN.bold());
        say(if is_played { text::tip_again(lang) } else { "" }, QUIET);
    } else if coach.is_thinking
        && sweeper.robot.is_none()
        && (coach.asked > 0 || coach.odds.is_none())
    {
        say(text::thinking(lang), QUIET);
    } else if !coach.shows_odds && sweeper.robot.is_none() {
        say(if is_played { text::keys_in_play(lang) } else { text::keys_in_replay(lang) }, QUIET);
    }
    if let Some(odds) = &coach.odds {
        if let Some(risk) = odds.risks[sweeper.selected] {
            say(&text::risk_of(lang, sweeper.selected, risk, odds.exact), Style::PLAIN);
        }
        if lines.len() < PANEL_ROWS {
            draw_key(sweeper, table, top + lines.len().max(1), screen);
        }
    }
    for (y, (line, style)) in (top..).zip(lines) {
        screen.gotoxy(centred(screen, width(&line)), y).paint(&line, style);
    }
}

fn centred(screen: &Screen, columns: usize) -> usize {
    screen.size().width.saturating_sub(columns) / 2
}

/// What the heat map's colours and glyphs stand for.
fn draw_key(sweeper: &Sweeper, table: &Table<Sweeper>, y: usize, screen: &mut Screen) {
    let (safe, mine) = text::safe_and_mine(table.lang());
    let shows_glyphs = sweeper.layout(table).pitch == 2;
    // Percentages in no colour need no key.
    let has_bands = shows_glyphs || screen.has_colour();
    let bands = palette::HEATS.iter().filter(|_| has_bands).map(|heat| {
        let glyph = if shows_glyphs { format!("{} ", heat.glyph) } else { String::new() };
        (format!(" {glyph}<{:.0}% ", heat.below * 100.0), heat.style)
    });
    let end = |heat: &palette::Heat, name| (format!(" {} {name} ", heat.glyph), heat.style);
    let mut parts = vec![end(&palette::SAFE, safe)];
    parts.extend(bands.chain([end(&palette::CERTAIN, mine)]));
    screen.gotoxy(centred(screen, parts.iter().map(|(text, _)| width(text)).sum()), y);
    for (text, style) in parts {
        screen.paint(&text, style);
    }
}

fn draw_box(sweeper: &Sweeper, table: &Table<Sweeper>, top: usize, screen: &mut Screen) {
    let (lang, review) = (table.lang(), sweeper.coach.review.as_deref());
    let (title, message, band) = match table.state().outcome() {
        Outcome::Won => (text::victory(lang).0, text::victory(lang).1.to_owned(), palette::WON),
        _ => {
            let verdict = review.and_then(|review| review.fatal_guess());
            let verdict = verdict.map(|guess| text::review::verdict(lang, guess));
            (text::defeat(lang), verdict.unwrap_or(text::thinking(lang).into()), palette::LOST)
        }
    };
    let most = screen.size().width.min(WIDEST + 2).saturating_sub(4);
    let mut lines = wrap(&message, most);
    let figures = review.map(|review| text::review::figures(lang, review));
    lines.extend(figures.iter().flat_map(|figures| wrap(figures, most)));
    lines.resize(PANEL_ROWS - 2, String::new());
    let inner = lines.iter().map(|line| width(line)).fold(USUAL_BOX.min(most), usize::max);
    let keys = text::keys_at_the_end(lang, table.is_replay());
    let (edge, side) = (format!("+-{:-<inner$}-+", ""), format!("| {:inner$} |", ""));
    let rows = [
        (&edge, band, title, band.fg(palette::TITLE).bold()),
        (&side, palette::BAND, &lines[0], palette::DISPLAY),
        (&side, palette::BAND, &lines[1], palette::FRAME),
        (&edge, palette::BAND, keys, palette::KEYS),
    ];
    for (y, (row, band, words, style)) in (top..).zip(rows) {
        screen.gotoxy(centred(screen, inner + 4), y).paint(row, band);
        screen.gotoxy(centred(screen, width(words) + 2), y).paint(&format!(" {words} "), style);
    }
}

fn review_lines(sweeper: &Sweeper, table: &Table<Sweeper>) -> Vec<String> {
    let columns = table.room().width.saturating_sub(1);
    let fit = |line: String| if width(&line) > columns { wrap(&line, columns) } else { vec![line] };
    match &sweeper.coach.review {
        Some(review) => {
            text::review::page(table.lang(), review).into_iter().flat_map(fit).collect()
        }
        None => vec![text::thinking(table.lang()).to_owned()],
    }
}

/// The rows that the review page has under its line of keys.
fn review_rows(table: &Table<Sweeper>) -> usize {
    table.room().height.saturating_sub(2)
}

/// How far the review page scrolls.
pub(super) fn last_top(sweeper: &Sweeper, table: &Table<Sweeper>) -> usize {
    review_lines(sweeper, table).len().saturating_sub(review_rows(table))
}

pub(super) fn draw_review(
    sweeper: &Sweeper,
    table: &Table<Sweeper>,
    top: usize,
    screen: &mut Screen,
) {
    screen.gotoxy(1, 0).paint(text::keys_in_review(table.lang()), QUIET);
    let lines = review_lines(sweeper, table).into_iter().skip(top).take(review_rows(table));
    for (y, line) in (2..).zip(lines) {
        let style = if line.starts_with(' ') { Style::PLAIN } else { Style::PLAIN.bold() };
        screen.gotoxy(1, y).paint(&line, style);
    }
}
