//! Reads one RAWVF event, which is a line of the form `SECONDS CODE [COLUMN ROW] (X Y)`.

use grid_core::Button;

use crate::formats::recording::{MouseAction, MouseEvent, Pixel, Recording};

/// No game lasts this long and no screen is this wide, and sums of smaller numbers cannot overflow.
const NUMBER_LIMIT: f64 = 1e9;

const OFF_THE_BOARD: Pixel = Pixel { x: -1.0, y: -1.0 };

const CODES: [(&str, MouseAction); 9] = [
    ("mv", MouseAction::Move),
    ("lc", MouseAction::Down(Button::Left)),
    ("lr", MouseAction::Up(Button::Left)),
    ("rc", MouseAction::Down(Button::Right)),
    ("rr", MouseAction::Up(Button::Right)),
    ("mc", MouseAction::Down(Button::Middle)),
    ("mr", MouseAction::Up(Button::Middle)),
    ("sc", MouseAction::ShiftDown),
    ("mt", MouseAction::ToggleQuestionMarks),
];

pub(super) fn code_of(action: MouseAction) -> &'static str {
    let entry = CODES.iter().find(|&&(_, known)| known == action);
    entry.map_or("", |&(code, _)| code)
}

/// Returns the action that the second word of `line` names, or `None` if the line is not an event.
pub(super) fn parse_action(line: &str) -> Option<MouseAction> {
    let is_separator = |letter: char| letter.is_whitespace() || letter == '(';
    let mut words = line.split(is_separator).filter(|word| !word.is_empty());
    // A line of the header, such as `Player: MC`, is not an event.
    if words.next()?.contains(':') {
        return None;
    }
    let word = words.next()?;
    let &(_, action) = CODES.iter().find(|(code, _)| code.eq_ignore_ascii_case(word))?;
    Some(action)
}

/// Reads the time and the place of the next event of `recording`, whose action is already known.
pub(super) fn parse(line: &str, action: MouseAction, recording: &Recording) -> Option<MouseEvent> {
    let (before_bracket, after_bracket) = match line.split_once('(') {
        Some((before, after)) => (before, Some(after)),
        None => (line, None),
    };
    let mut words = before_bracket.split_whitespace();
    let seconds = parse_number(words.next()?)?;

    let pixel = if action == MouseAction::ToggleQuestionMarks {
        // This event has no place, so the pointer stays where it was.
        recording.events.last().map_or(OFF_THE_BOARD, |last| last.pixel)
    } else if let Some(after_bracket) = after_bracket {
        parse_pixel(after_bracket)?
    } else {
        // With no pixel, the event is put in the middle of its tile, which is counted from 1.
        let _code = words.next()?;
        let column = parse_number(words.next()?)?;
        let row = parse_number(words.next()?)?;
        let side = f64::from(recording.tile_pixels);
        Pixel { x: (column - 0.5) * side, y: (row - 0.5) * side }
    };
    Some(MouseEvent { millis: (seconds * 1000.0).round() as i64, action, pixel })
}

/// Reads `X Y)` or `X,Y)`.
fn parse_pixel(after_bracket: &str) -> Option<Pixel> {
    let (inside, _) = after_bracket.split_once(')')?;
    let mut words = inside.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let x = parse_number(words.next()?)?;
    let y = parse_number(words.next()?)?;
    Some(Pixel { x, y })
}

/// Reads a number, whose decimal point may be a comma.
fn parse_number(word: &str) -> Option<f64> {
    let number: f64 = word.replace(',', ".").parse().ok()?;
    if number.abs() < NUMBER_LIMIT { Some(number) } else { None }
}
