//! The panel beside a game's large board: a big timer or move counter, and this run's times.

use grid_core::{
    Console, Font, Pos, Records, Rect, Screen, Size, Style, Table, average_of, minutes_and_seconds,
    stopwatch, wrap,
};

use crate::options::INVERT;
use crate::rules::Board;
use crate::text;

/// The room for the counter in block digits, the averages and a few times.
pub(crate) const MIN_SIZE: Size = Size::new(text::panel::TABLE_WIDTH, 15);

/// The numbers of games that speed-solvers average over.
const AVERAGE_COUNTS: [usize; 2] = [5, 12];
const MAX_LISTED_TIMES: usize = 12;

/// The columns that are kept free after the block digits. The hundredths of a second must fit
/// there, or the timer would shrink when the game ends.
const SUFFIX_WIDTH: usize = ".00s ".len();

/// The terminal's own cyan, which shows on black and on white.
const COUNTER_COLOUR: u8 = 6;

const COUNTER_ROWS: usize = 5;
const MIN_HEIGHT_FOR_COUNTER: usize = 11;
const TALL_COUNTER_ROWS: usize = 10;
const MIN_HEIGHT_FOR_TALL_COUNTER: usize = 24;

const TALL_BUTTON_ROWS: usize = 8;
const MIN_HEIGHT_FOR_TALL_BUTTONS: usize = 24;

/// The seconds or the moves at the top of the panel.
struct Counter {
    label: &'static str,
    number: String,
    /// The small text after the number, which is the hundredths of a second or the unit.
    suffix: String,
}

struct StyledLine {
    text: String,
    style: Style,
}

impl StyledLine {
    fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), style: Style::PLAIN }
    }
}

/// Draws the panel, with the buttons of a finished game at its bottom if it `has_buttons`.
pub(crate) fn draw<C: Console<Rules = Board>>(
    table: &Table<C>,
    mut area: Rect,
    has_buttons: bool,
    screen: &mut Screen,
) {
    if has_buttons {
        let rows =
            if area.size.height >= MIN_HEIGHT_FOR_TALL_BUTTONS { TALL_BUTTON_ROWS } else { 1 };
        let buttons;
        (area, buttons) = area.split_rows(area.size.height.saturating_sub(rows));
        table.draw_ending_buttons(buttons, screen);
    }
    let lang = table.lang();
    let game = table.journal();
    if !game.is_over() && !table.is_replay() {
        let how_to_move = text::panel::how_to_move(lang, INVERT.is_on(table.settings()));
        let mut lines = wrap(how_to_move, area.size.width);
        if area.size.height >= MIN_HEIGHT_FOR_TALL_COUNTER && screen.has_colour() {
            lines.push(String::new());
            lines.extend(wrap(text::panel::what_colours_mean(lang), area.size.width));
        } else if area.size.height > MIN_SIZE.height && screen.has_colour() {
            lines.extend(wrap(lang.of(text::panel::ONE_COLOUR_AT_A_TIME), area.size.width));
        }
        let bottom;
        (area, bottom) = area.split_rows(area.size.height.saturating_sub(lines.len()));
        for (y, line) in (bottom.corner.y..).zip(&lines) {
            screen.gotoxy(bottom.corner.x, y).print(line);
        }
    }
    let move_counter = Counter {
        label: lang.of(text::panel::MOVES),
        number: game.line().len().to_string(),
        suffix: text::panel::moves_unit(lang).to_owned(),
    };
    let Some(target) = game.start().target else {
        let counter = if table.hides_clock() { move_counter } else { timer(table) };
        draw_contents(&counter, &table_of_times(table), area, screen);
        return;
    };
    let lines = [
        StyledLine::plain(text::panel::best_known(lang, target)),
        StyledLine::plain(text::panel::undo_is_free(lang)),
    ];
    draw_contents(&move_counter, &lines, area, screen);
}

/// Draws the counter, in block digits if they fit, and below it as many of `lines` as fit.
fn draw_contents(counter: &Counter, lines: &[StyledLine], mut area: Rect, screen: &mut Screen) {
    let Counter { label, number, suffix } = counter;
    if area.size.height > MIN_HEIGHT_FOR_COUNTER {
        screen.gotoxy(area.corner.x, area.corner.y).print(label);
        let has_room_for_gap = area.size.height >= MIN_HEIGHT_FOR_TALL_COUNTER + 2;
        (_, area) = area.split_rows(if has_room_for_gap { 2 } else { 1 });
    }
    let Pos { x, y: top } = area.corner;
    let counter_height = if area.size.height >= MIN_HEIGHT_FOR_TALL_COUNTER {
        TALL_COUNTER_ROWS
    } else if area.size.height >= MIN_HEIGHT_FOR_COUNTER {
        COUNTER_ROWS
    } else {
        1
    };
    // Five rows are enough for a digit of whole cells, which is safe in every terminal.
    if counter_height < TALL_COUNTER_ROWS {
        screen.avoid_half_blocks();
    }
    let room = Size::new(area.size.width.saturating_sub(SUFFIX_WIDTH), counter_height);
    let pixels = screen.pixels_of(Rect::new(area.corner, room));
    // A stopped timer is drawn whole if it can be, so that it reads as one number.
    let unit = suffix.trim_start_matches(|ch: char| ch == '.' || ch.is_ascii_digit());
    let whole = format!("{number}{}", &suffix[..suffix.len() - unit.len()]);
    let is_whole = Font::fitting(&whole, pixels.size, screen).is_some();
    let (number, suffix) = if is_whole { (&whole, unit) } else { (number, suffix.as_str()) };
    if let Some(font) = Font::fitting(number, pixels.size, screen) {
        let size = font.size_of(number);
        let digits = Rect::new(pixels.corner, size);
        let rows = size.height.div_ceil(screen.pixels_per_row());
        font.draw(number, digits, Some(COUNTER_COLOUR), screen);
        screen.gotoxy(digits.right() + 1, top + rows - 1);
        screen.paint(suffix.trim(), Style::PLAIN.bold());
    } else {
        screen.gotoxy(x, top).paint(&format!(" {number}{suffix} "), Style::PLAIN.bold().reverse());
    }

    // The lines stay where they are when the number grows too wide for block digits.
    let first_row = top + counter_height + 1;
    for (y, line) in (first_row..area.bottom()).zip(lines) {
        screen.gotoxy(x, y).paint(&line.text, line.style);
    }
}

fn timer<C: Console>(table: &Table<C>) -> Counter {
    let game = table.journal();
    let time = if game.is_over() { game.time() } else { table.clock() };
    let label = table.lang().of(text::panel::TIME);
    // A running timer shows only whole seconds, so that it need be redrawn only once a second.
    if !game.is_over() {
        let number = minutes_and_seconds(time);
        return Counter { label, number, suffix: String::new() };
    }
    let time = stopwatch(table.lang(), time);
    let (seconds, hundredths) = time.split_at(time.find('.').unwrap_or_default());
    Counter { label, number: seconds.to_owned(), suffix: hundredths.to_owned() }
}

/// Sets this run's last time and averages beside the records, and lists its times, newest first.
fn table_of_times<C: Console>(table: &Table<C>) -> Vec<StyledLine> {
    let lang = table.lang();
    let times = table.times();
    let records = table.records();
    let heading = StyledLine { text: text::panel::heading(lang), style: Style::PLAIN.dim() };
    let mut lines = vec![heading];

    let last_time = times.last().copied();
    let best_time = records.and_then(Records::best_time);
    lines.push(StyledLine::plain(text::panel::single_row(lang, last_time, best_time)));
    for count in AVERAGE_COUNTS {
        let average = average_of(&times, count);
        let best_average = records.and_then(|records| records.best_average_of(count));
        lines.push(StyledLine::plain(text::panel::average_row(lang, count, average, best_average)));
    }

    lines.push(StyledLine::plain(""));
    if !times.is_empty() {
        let text = lang.of(text::panel::TIMES_SO_FAR).to_owned();
        lines.push(StyledLine { text, style: Style::PLAIN.dim() });
    }
    for (index, &time) in times.iter().enumerate().rev().take(MAX_LISTED_TIMES) {
        lines.push(StyledLine::plain(text::panel::numbered_row(lang, index + 1, time)));
    }
    lines
}
