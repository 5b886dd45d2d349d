//! From crossterm's events to the keys that games know.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::{Report, hangul};
use crate::session::Input;
use crate::{Button, Dir, Key, Mouse, Pos};

/// No sequence that a terminal sends for a key or a click is longer.
const LONGEST_SEQUENCE: usize = 32;

/// A sequence that is split after its Esc reaches us as Esc and then letters, so Esc is held back
/// until it is clear that none follow.
#[derive(Default)]
enum State {
    #[default]
    Ground,
    AfterEsc,
    /// After `ESC [` or `ESC O`, with what has come since.
    Sequence(String),
    /// After the start of a paste. crossterm drops its end, so it lasts until input pauses.
    Paste,
}

#[derive(Default)]
pub(super) struct Decoder {
    state: State,
    ready: VecDeque<Report>,
}

impl Decoder {
    pub(super) fn take(&mut self) -> Option<Report> {
        self.ready.pop_front()
    }

    /// Whether it waits for the rest of something.
    pub(super) fn is_midway(&self) -> bool {
        !matches!(self.state, State::Ground)
    }

    /// The rest is not coming.
    pub(super) fn give_up(&mut self) {
        if matches!(std::mem::take(&mut self.state), State::AfterEsc) {
            self.press(Key::Esc);
        }
    }

    pub(super) fn feed(&mut self, event: Event) {
        match event {
            // Windows reports each key twice.
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) => self.feed_key(key),
            Event::Mouse(mouse) => self.ready.extend(mouse_input(mouse).map(Report::Input)),
            Event::Resize(..) => self.ready.push_back(Report::Redraw),
            Event::Paste(_) | Event::FocusGained | Event::FocusLost => {}
        }
    }

    fn feed_key(&mut self, key: KeyEvent) {
        match (&mut self.state, key.code) {
            (State::Paste, _) => {}
            (State::AfterEsc, KeyCode::Char('[' | 'O')) => {
                self.state = State::Sequence(String::new())
            }
            (State::Sequence(sequence), KeyCode::Char(letter @ ' '..='?')) => {
                if sequence.len() < LONGEST_SEQUENCE {
                    sequence.push(letter);
                }
            }
            (State::Sequence(sequence), KeyCode::Char(last))
                if !key.modifiers.contains(KeyModifiers::CONTROL) =>
            {
                let sequence = std::mem::take(sequence);
                self.state = if (sequence.as_str(), last) == ("200", '~') {
                    State::Paste
                } else {
                    State::Ground
                };
                self.ready.extend(rejoined(&sequence, last).map(Report::Input));
            }
            _ => {
                self.give_up();
                self.feed_plain_key(key);
            }
        }
    }

    fn feed_plain_key(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) {
        // Both together are how Windows reports AltGr, which types ordinary letters.
        match (
            code,
            modifiers.contains(KeyModifiers::CONTROL),
            modifiers.contains(KeyModifiers::ALT),
        ) {
            (KeyCode::Char('c' | 'C'), true, _) => self.ready.push_back(Report::End(0)),
            (KeyCode::Char('z' | 'Z'), true, false) => {
                self.ready.push_back(Report::Suspend { whole_job: true })
            }
            (KeyCode::Char('l' | 'L'), true, false) => self.ready.push_back(Report::Redraw),
            (KeyCode::Char('j'), true, false) | (KeyCode::Enter, ..) => self.press(Key::Enter),
            (KeyCode::Char(_), control, alt) if control != alt => {}
            (KeyCode::Char(letter), ..) => match hangul::keys_typed(letter) {
                Some(keys) => keys.chars().for_each(|key| self.press(Key::Char(key))),
                None => self.press(Key::Char(letter.to_ascii_lowercase())),
            },
            (KeyCode::Esc, ..) => self.state = State::AfterEsc,
            (KeyCode::Up, ..) => self.press(Key::Arrow(Dir::Up)),
            (KeyCode::Down, ..) => self.press(Key::Arrow(Dir::Down)),
            (KeyCode::Left, ..) => self.press(Key::Arrow(Dir::Left)),
            (KeyCode::Right, ..) => self.press(Key::Arrow(Dir::Right)),
            (KeyCode::Home, ..) => self.press(Key::Home),
            (KeyCode::End, ..) => self.press(Key::End),
            (KeyCode::PageUp, ..) => self.press(Key::PageUp),
            (KeyCode::PageDown, ..) => self.press(Key::PageDown),
            (KeyCode::F(1), ..) => self.press(Key::Char('?')),
            _ => {}
        }
    }

    fn press(&mut self, key: Key) {
        self.ready.push_back(Report::Input(Input::Key(key)));
    }
}

/// What a split sequence stood for.
fn rejoined(parameters: &str, last: char) -> Option<Input> {
    Some(Input::Key(match (parameters, last) {
        (_, 'A') => Key::Arrow(Dir::Up),
        (_, 'B') => Key::Arrow(Dir::Down),
        (_, 'C') => Key::Arrow(Dir::Right),
        (_, 'D') => Key::Arrow(Dir::Left),
        (_, 'H') | ("1" | "7", '~') => Key::Home,
        (_, 'F') | ("4" | "8", '~') => Key::End,
        ("5", '~') => Key::PageUp,
        ("6", '~') => Key::PageDown,
        (_, 'P') | ("11", '~') => Key::Char('?'),
        (_, 'M' | 'm') => {
            let mut numbers =
                parameters.strip_prefix('<')?.split(';').map(|number| number.parse::<usize>().ok());
            let button = *[Button::Left, Button::Middle, Button::Right].get(numbers.next()??)?;
            let pos = Pos::new(numbers.next()??.checked_sub(1)?, numbers.next()??.checked_sub(1)?);
            return Some(click(button, last == 'M', pos));
        }
        _ => return None,
    }))
}

fn mouse_input(MouseEvent { kind, column, row, .. }: MouseEvent) -> Option<Input> {
    let (button, down) = match kind {
        MouseEventKind::Down(button) => (button, true),
        MouseEventKind::Up(button) => (button, false),
        MouseEventKind::ScrollUp => return Some(Input::Wheel(Dir::Up)),
        MouseEventKind::ScrollDown => return Some(Input::Wheel(Dir::Down)),
        MouseEventKind::ScrollLeft => return Some(Input::Wheel(Dir::Left)),
        MouseEventKind::ScrollRight => return Some(Input::Wheel(Dir::Right)),
        MouseEventKind::Drag(_) | MouseEventKind::Moved => return None,
    };
    let button = match button {
        MouseButton::Left => Button::Left,
        MouseButton::Middle => Button::Middle,
        MouseButton::Right => Button::Right,
    };
    Some(click(button, down, Pos::new(column.into(), row.into())))
}

/// The session fills in the time.
fn click(button: Button, down: bool, pos: Pos) -> Input {
    Input::Mouse(Mouse { button, down, pos, time: Duration::ZERO })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(events: impl IntoIterator<Item = KeyEvent>) -> Vec<Report> {
        let mut decoder = Decoder::default();
        events.into_iter().for_each(|key| decoder.feed(Event::Key(key)));
        decoder.give_up();
        decoder.ready.into()
    }

    fn typed(text: &str) -> Vec<Report> {
        let code = |letter| if letter == '\x1b' { KeyCode::Esc } else { KeyCode::Char(letter) };
        decode(text.chars().map(|letter| code(letter).into()))
    }

    fn keys(keys: &[Key]) -> Vec<Report> {
        keys.iter().map(|&key| Report::Input(Input::Key(key))).collect()
    }

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let events = [KeyEventKind::Press, KeyEventKind::Release]
            .map(|kind| KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind));
        assert_eq!(decode(events), keys(&[Key::Arrow(Dir::Up)]));
    }

    #[test]
    fn split_sequences_are_rejoined() {
        assert_eq!(
            typed("\x1b[A\x1bOD\x1b[1;5C"),
            keys(&[Dir::Up, Dir::Left, Dir::Right].map(Key::Arrow))
        );
        assert_eq!(
            typed("\x1b[<2;3;4M"),
            [Report::Input(click(Button::Right, true, Pos::new(2, 3)))]
        );
        assert_eq!(typed("\x1b[<0;0;0M\x1b[99~\x1b[200~quit"), []);
        assert_eq!(typed("\x1b"), keys(&[Key::Esc]));
        assert_eq!(typed("\x1bw"), keys(&[Key::Esc, Key::Char('w')]));
    }

    #[test]
    fn hangul_is_the_keys_that_typed_it() {
        assert_eq!(typed("ㅈㅁㄴㅇㅂㅉ"), typed("wasdqw"));
        assert_eq!(typed("자 안녕 닭 왜 ㄳㅢ"), typed("wk dkssud ekfr dho rtml"));
    }
}
