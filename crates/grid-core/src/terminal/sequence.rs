//! Parses the escape sequences that crossterm missed because they arrived in pieces.
//!
//! A sequence is `ESC [` or `ESC O`, then its parameters, then one terminating character.

use crossterm::event::{KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

use crate::{Dir, Key};

/// True if the sequence is the one that a terminal sends before pasted text.
pub(super) fn is_paste_start(parameters: &str, terminator: char) -> bool {
    parameters == "200" && terminator == '~'
}

/// The key that the sequence stands for, if it is one that games use.
pub(super) fn parse_key(parameters: &str, terminator: char) -> Option<Key> {
    match terminator {
        'A' => Some(Key::Arrow(Dir::Up)),
        'B' => Some(Key::Arrow(Dir::Down)),
        'C' => Some(Key::Arrow(Dir::Right)),
        'D' => Some(Key::Arrow(Dir::Left)),
        'H' => Some(Key::Home),
        'F' => Some(Key::End),
        'P' => Some(Key::function(1)),
        'Q' => Some(Key::function(2)),
        'R' => Some(Key::function(3)),
        '~' => match parameters {
            "1" | "7" => Some(Key::Home),
            "4" | "8" => Some(Key::End),
            "5" => Some(Key::PageUp),
            "6" => Some(Key::PageDown),
            "11" => Some(Key::function(1)),
            "12" => Some(Key::function(2)),
            "13" => Some(Key::function(3)),
            _ => None,
        },
        _ => None,
    }
}

/// Parses an SGR mouse report: `<code;column;row`, then `M` for a press or `m` for a release.
/// Reports of the wheel give `None`.
pub(super) fn parse_mouse(parameters: &str, terminator: char) -> Option<MouseEvent> {
    const BUTTON_BITS: u16 = 0b11;
    const CONTROL_BIT: u16 = 16;
    const MOTION_BIT: u16 = 32;
    /// This bit and all higher ones stand for the wheel and for extra buttons.
    const WHEEL_BIT: u16 = 64;

    let mut numbers = parameters.strip_prefix('<')?.split(';');
    let code: u16 = numbers.next()?.parse().ok()?;
    let column = parse_coordinate(numbers.next()?)?;
    let row = parse_coordinate(numbers.next()?)?;
    if code >= WHEEL_BIT {
        return None;
    }
    let button = match code & BUTTON_BITS {
        0 => Some(MouseButton::Left),
        1 => Some(MouseButton::Middle),
        2 => Some(MouseButton::Right),
        _ => None,
    };
    let is_motion = code & MOTION_BIT != 0;
    let kind = match terminator {
        'M' if is_motion => MouseEventKind::Moved,
        'M' => MouseEventKind::Down(button?),
        'm' if !is_motion => MouseEventKind::Up(button?),
        _ => return None,
    };
    let has_control = code & CONTROL_BIT != 0;
    let modifiers = if has_control { KeyModifiers::CONTROL } else { KeyModifiers::NONE };
    Some(MouseEvent { kind, column, row, modifiers })
}

/// Converts a coordinate that the terminal counts from 1 into one that counts from 0.
fn parse_coordinate(text: &str) -> Option<u16> {
    let from_one: u16 = text.parse().ok()?;
    from_one.checked_sub(1)
}
