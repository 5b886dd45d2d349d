//! From crossterm's events to the keys that games know.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::Report;
use crate::keys::Input;
use crate::{Button, Dir, Key, Mouse, Pos};

/// No sequence that a terminal sends for a key or a click is longer.
const LONGEST_SEQUENCE: usize = 32;

/// A paste is of use only in a field of a form.
const LONGEST_PASTE: usize = 4096;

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
    /// The buttons that are down: each as the terminal named it, and as the game was told.
    down: Vec<(MouseButton, Button)>,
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
            Event::Mouse(mouse) => self.feed_mouse(mouse),
            Event::Resize(..) => self.ready.push_back(Report::Redraw),
            Event::Paste(text) => {
                self.ready
                    .extend(text.chars().take(LONGEST_PASTE).map(Input::Pasted).map(Report::Input));
            }
            Event::FocusGained | Event::FocusLost => {}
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
                rejoined_key(&sequence, last).inspect(|&key| self.press(key));
                rejoined_mouse(&sequence, last).inspect(|&mouse| self.feed_mouse(mouse));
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
            (KeyCode::Char('h'), true, false) | (KeyCode::Backspace, ..) => {
                self.press(Key::BACKSPACE)
            }
            (KeyCode::Char(_), control, alt) if control != alt => {}
            (KeyCode::Char(letter), ..) => self.press(Key::Char(letter)),
            (KeyCode::Tab, ..) => self.press(Key::TAB),
            (KeyCode::Esc, ..) => self.state = State::AfterEsc,
            (KeyCode::Up, ..) => self.press(Key::Arrow(Dir::Up)),
            (KeyCode::Down, ..) => self.press(Key::Arrow(Dir::Down)),
            (KeyCode::Left, ..) => self.press(Key::Arrow(Dir::Left)),
            (KeyCode::Right, ..) => self.press(Key::Arrow(Dir::Right)),
            (KeyCode::Home, ..) => self.press(Key::Home),
            (KeyCode::End, ..) => self.press(Key::End),
            (KeyCode::PageUp, ..) => self.press(Key::PageUp),
            (KeyCode::PageDown, ..) => self.press(Key::PageDown),
            (KeyCode::F(number @ 1..=12), ..) => self.press(Key::function(number)),
            _ => {}
        }
    }

    fn feed_mouse(&mut self, MouseEvent { kind, column, row, modifiers }: MouseEvent) {
        let pos = Pos::new(column.into(), row.into());
        // The sitting fills in the time.
        let click = |button, down| Input::Mouse(Mouse { button, down, pos, time: Duration::ZERO });
        let input = match kind {
            MouseEventKind::Down(named) => {
                let button = match named {
                    // The secondary click on a Mac.
                    MouseButton::Left if modifiers.contains(KeyModifiers::CONTROL) => Button::Right,
                    MouseButton::Left => Button::Left,
                    MouseButton::Middle => Button::Middle,
                    MouseButton::Right => Button::Right,
                };
                self.down.retain(|&(other, _)| other != named);
                self.down.push((named, button));
                click(button, true)
            }
            MouseEventKind::Up(named) => {
                // Without SGR reports every release is called the left button's.
                let unnamed = self.down.len().checked_sub(1).filter(|_| named == MouseButton::Left);
                let Some(place) = self.down.iter().position(|&(it, _)| it == named).or(unnamed)
                else {
                    return;
                };
                click(self.down.remove(place).1, false)
            }
            MouseEventKind::Drag(_) | MouseEventKind::Moved => Input::Moved(pos),
            MouseEventKind::ScrollUp => Input::Wheel(Dir::Up),
            MouseEventKind::ScrollDown => Input::Wheel(Dir::Down),
            MouseEventKind::ScrollLeft => Input::Wheel(Dir::Left),
            MouseEventKind::ScrollRight => Input::Wheel(Dir::Right),
        };
        self.ready.push_back(Report::Input(input));
    }

    fn press(&mut self, key: Key) {
        self.ready.push_back(Report::Input(Input::Key(key)));
    }
}

/// What a split sequence stood for.
fn rejoined_key(parameters: &str, last: char) -> Option<Key> {
    Some(match (parameters, last) {
        (_, 'A') => Key::Arrow(Dir::Up),
        (_, 'B') => Key::Arrow(Dir::Down),
        (_, 'C') => Key::Arrow(Dir::Right),
        (_, 'D') => Key::Arrow(Dir::Left),
        (_, 'H') | ("1" | "7", '~') => Key::Home,
        (_, 'F') | ("4" | "8", '~') => Key::End,
        ("5", '~') => Key::PageUp,
        ("6", '~') => Key::PageDown,
        (_, 'P') | ("11", '~') => Key::function(1),
        (_, 'Q') | ("12", '~') => Key::function(2),
        (_, 'R') | ("13", '~') => Key::function(3),
        _ => return None,
    })
}

/// A split SGR report. Its first number has the button in the two low bits, 16 for Ctrl, 32 for
/// motion and 64 for the wheel.
fn rejoined_mouse(parameters: &str, last: char) -> Option<MouseEvent> {
    let mut numbers =
        parameters.strip_prefix('<')?.split(';').map(|number| number.parse::<u16>().ok());
    let (code, column, row) =
        (numbers.next()??, numbers.next()??.checked_sub(1)?, numbers.next()??.checked_sub(1)?);
    let button =
        [MouseButton::Left, MouseButton::Middle, MouseButton::Right].get(usize::from(code & 3));
    let kind = match (code & !31, last) {
        (0, 'M') => MouseEventKind::Down(*button?),
        (0, 'm') => MouseEventKind::Up(*button?),
        (32, 'M') => MouseEventKind::Moved,
        _ => return None,
    };
    let modifiers = if code & 16 == 0 { KeyModifiers::NONE } else { KeyModifiers::CONTROL };
    Some(MouseEvent { kind, column, row, modifiers })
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
        assert_eq!(typed("\x1b[<0;0;0M\x1b[99~\x1b[200~quit"), []);
        assert_eq!(typed("\x1b"), keys(&[Key::Esc]));
        assert_eq!(typed("\x1bw"), keys(&[Key::Esc, Key::Char('w')]));
    }

    fn buttons(reports: &str) -> Vec<(Button, bool)> {
        let reports =
            reports.split(' ').map(|report| format!("\x1b[<{};3;4{}", &report[1..], &report[..1]));
        let button = |report| match report {
            Report::Input(Input::Mouse(Mouse {
                button, down, pos: Pos { x: 2, y: 3 }, ..
            })) => (button, down),
            other => panic!("{other:?}"),
        };
        typed(&reports.collect::<String>()).into_iter().map(button).collect()
    }

    #[test]
    fn a_release_belongs_to_a_button_that_is_down() {
        let right = [(Button::Right, true), (Button::Right, false)];
        assert_eq!(buttons("M2 m2"), right);
        assert_eq!(buttons("M2 m0 m0"), right, "every release is called the left one");
        assert_eq!(buttons("M16 m0"), right, "Ctrl is let go first");
        assert_eq!(buttons("m0 m2 m1"), []);
        assert_eq!(buttons("M2 M0 m0 m0")[2..], [(Button::Left, false), (Button::Right, false)]);
    }
}
