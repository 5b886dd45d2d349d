//! Other programs' replays, which record the mouse and not the moves.
//!
//! Each format has a module that reads it into a [`Recording`], and `play` turns any recording into
//! a game. In the other direction, `from_game` makes a recording and `rawvf` writes it. All numbers
//! in the binary formats are big-endian.

mod avf;
mod bytes;
mod date;
mod evf;
mod from_game;
mod mode;
mod mvf;
mod play;
mod rawvf;
mod rmv;

use std::fmt;

use anyhow::{Context, Error, Result, anyhow, ensure};
use grid_core::{Button, Pos, Source};

use crate::rules::Minefield;
#[cfg(test)]
pub(crate) use mvf::bit_order;

/// The width of a tile in pixels, where a format does not state it.
const STANDARD_TILE_PIXELS: u32 = 16;

/// A minefield, and what the mouse did on it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recording {
    pub(crate) field: Minefield,
    /// The width and the height of a tile in pixels.
    pub(crate) tile_pixels: u32,
    pub(crate) events: Vec<MouseEvent>,
    pub(crate) options: RecorderOptions,
    /// When the game was played, as RAWVF's `Timestamp` gives it. That is a date in the recording's
    /// own form, because most formats state no time zone, or else the seconds since 1970.
    pub(crate) timestamp: Option<String>,
    /// The error to give if the events end before the game does. With none, that is allowed.
    pub(crate) error_if_unfinished: Option<String>,
}

/// The ways in which the recording program may have played differently from the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RecorderOptions {
    /// True if a right click turns a flag into a question mark.
    pub(crate) question_marks: bool,
    /// True if a left click on a number chords.
    pub(crate) left_chords: bool,
    /// True if the left button opens a tile when it is pressed, not when it is released.
    pub(crate) opens_on_press: bool,
    /// True if an opening also opens the flagged tiles that it reaches.
    pub(crate) openings_clear_flags: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct MouseEvent {
    /// The time by the recording's own clock, which may start before or after the game's.
    pub(crate) millis: i64,
    pub(crate) action: MouseAction,
    pub(crate) pixel: Pixel,
}

/// A place of the pointer, measured from the board's top left corner. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pixel {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl Pixel {
    pub(crate) fn new(x: i64, y: i64) -> Self {
        Self { x: x as f64, y: y as f64 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MouseAction {
    Move,
    Down(Button),
    Up(Button),
    /// The left button goes down while Shift is held.
    ShiftDown,
    /// The player turns [`RecorderOptions::question_marks`] on or off.
    ToggleQuestionMarks,
}

impl MouseAction {
    /// Decodes one of the event codes that RMV and EVF have in common.
    fn from_common_code(code: u8) -> Option<Self> {
        match code {
            1 => Some(Self::Move),
            2 => Some(Self::Down(Button::Left)),
            3 => Some(Self::Up(Button::Left)),
            4 => Some(Self::Down(Button::Right)),
            5 => Some(Self::Up(Button::Right)),
            6 => Some(Self::Down(Button::Middle)),
            7 => Some(Self::Up(Button::Middle)),
            _ => None,
        }
    }
}

impl Recording {
    fn new(field: Minefield, tile_pixels: u32) -> Result<Self> {
        ensure!(tile_pixels > 0, "its tiles are 0 pixels wide");
        Ok(Self {
            field,
            tile_pixels,
            events: Vec::new(),
            options: RecorderOptions::default(),
            timestamp: None,
            error_if_unfinished: None,
        })
    }

    /// Keeps `text` as the timestamp, unless it cannot be one. Other text may be a name or a key.
    fn set_timestamp(&mut self, text: &str) {
        const MAX_LENGTH: usize = 40;
        let is_date_letter = |letter: char| letter.is_ascii_digit() || ".:-/+ TZ".contains(letter);
        let is_set = text.contains(|letter| matches!(letter, '1'..='9'));
        if is_set && text.len() <= MAX_LENGTH && text.chars().all(is_date_letter) {
            self.timestamp = Some(text.to_owned());
        }
    }

    fn add_event(&mut self, millis: i64, action: MouseAction, pixel: Pixel) {
        self.events.push(MouseEvent { millis, action, pixel });
    }

    /// Turns each release that comes before any press, and each left release that comes before any left
    /// press, into a move of the pointer. It does nothing, but in RAWVF it would be a whole click.
    fn drop_stray_releases(&mut self) {
        let mut has_press = false;
        for event in &mut self.events {
            match event.action {
                MouseAction::Down(Button::Left) | MouseAction::ShiftDown => return,
                MouseAction::Down(_) => has_press = true,
                MouseAction::Up(button) if button == Button::Left || !has_press => {
                    event.action = MouseAction::Move;
                }
                MouseAction::Up(_) | MouseAction::Move | MouseAction::ToggleQuestionMarks => {}
            }
        }
    }

    fn add_click(&mut self, millis: i64, button: Button, tile: Pos) {
        self.events.extend(self.click(millis, button, tile));
    }

    /// Returns a press and a release in the middle of a tile.
    fn click(&self, millis: i64, button: Button, tile: Pos) -> [MouseEvent; 2] {
        let side = i64::from(self.tile_pixels);
        let pixel = Pixel::new(tile.x as i64 * side + side / 2, tile.y as i64 * side + side / 2);
        let actions = [MouseAction::Down(button), MouseAction::Up(button)];
        actions.map(|action| MouseEvent { millis, action, pixel })
    }
}

/// The error for a sound file whose game had rules that are not ours. It names the setting.
#[derive(Debug)]
struct UnsupportedRules(String);

impl fmt::Display for UnsupportedRules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setting = &self.0;
        write!(
            f,
            "this game was played with {setting}, which changes the rules, so it cannot be replayed"
        )
    }
}

fn unknown_event(code: u8) -> Error {
    anyhow!("it has an event of the unknown code {code}")
}

/// The formats of recordings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Avf,
    Evf,
    Mvf,
    Rawvf,
    Rmv,
}

impl Format {
    /// Returns the only format that `source` can be in. EVF has no signature, so it comes last.
    pub(crate) fn of(source: &Source) -> Self {
        let bytes = source.bytes();
        if rmv::recognises(bytes) {
            Self::Rmv
        } else if mvf::recognises(bytes) {
            Self::Mvf
        } else if avf::recognises(bytes) {
            Self::Avf
        } else if rawvf::recognises(source) {
            Self::Rawvf
        } else {
            Self::Evf
        }
    }
}

/// Reads the games in `source`, or returns `None` if it does not look like a recording.
pub(crate) fn read(source: &Source) -> Option<Result<Vec<Recording>>> {
    let bytes = source.bytes();
    let (format, result) = match Format::of(source) {
        Format::Avf => ("AVF", avf::read(bytes)),
        Format::Evf => ("EVF", evf::read_if_recognised(source)?),
        Format::Mvf => ("MVF", mvf::read(bytes)),
        Format::Rawvf => return Some(rawvf::read(source)),
        Format::Rmv => ("RMV", rmv::read(bytes)),
    };
    let name = source.name();
    Some(match result {
        Ok(mut recording) => {
            recording.drop_stray_releases();
            Ok(vec![recording])
        }
        Err(error) if error.is::<UnsupportedRules>() => Err(error.context(name.to_owned())),
        Err(error) => {
            Err(error.context(format!("{name}: this {format} replay is cut short or damaged")))
        }
    })
}

/// Reads the mines in `source`, or returns `None` if it does not look like a recording. A RAWVF
/// file needs no events for this.
pub(super) fn read_field(source: &Source) -> Option<Result<Minefield>> {
    if rawvf::recognises(source) {
        return Some(rawvf::read_field(source));
    }
    Some(match read(source)? {
        Ok(mut recordings) => recordings.pop().map(|last| last.field).context("there is no game"),
        Err(error) => Err(error),
    })
}
