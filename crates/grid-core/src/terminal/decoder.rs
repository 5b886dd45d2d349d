//! Turns crossterm's events into the keys and clicks that games know.

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use super::{Report, sequence};
use crate::input::{EditKey, Input, keys_typed};
use crate::{Button, Dir, Key, Motion, Mouse, Pos};

/// The most bytes kept of an escape sequence. No key or click is sent as a longer one.
const MAX_SEQUENCE_LEN: usize = 32;

/// The most characters kept of a paste, which is only ever used to fill a field of a form.
const MAX_PASTE_LEN: usize = 4096;

/// How much of an escape sequence has arrived.
///
/// If a sequence is split after its Esc, as on a slow connection, crossterm reports the Esc key
/// and then ordinary characters. So Esc is held back until it is clear that no sequence follows.
#[derive(Default)]
enum State {
    /// No sequence has begun.
    #[default]
    Idle,
    /// Esc has arrived, and may be the key or the start of a sequence.
    AfterEsc,
    /// `ESC [` or `ESC O` has arrived, followed by these parameters.
    InSequence(String),
    /// A paste has begun. crossterm drops the end marker, so keys are ignored until input pauses.
    InPaste,
}

/// A mouse button that is being held down.
struct HeldButton {
    /// The button that the terminal reported.
    physical: MouseButton,
    /// The button that the game was told of, which differs after a Ctrl-click.
    logical: Button,
}

/// Takes events through [`Decoder::feed`], and gives reports through [`Decoder::next_report`].
#[derive(Default)]
pub(super) struct Decoder {
    state: State,
    reports: VecDeque<Report>,
    /// The buttons that are down, in the order in which they were pressed.
    held_buttons: Vec<HeldButton>,
    /// The motion that the last frame asked for. Windows reports all motion whatever is asked.
    pub(super) wanted_motion: Motion,
}

impl Decoder {
    /// Removes and returns the oldest report that has been decoded.
    pub(super) fn next_report(&mut self) -> Option<Report> {
        self.reports.pop_front()
    }

    /// True if the decoder is waiting for the rest of an escape sequence or a paste.
    pub(super) fn is_in_sequence(&self) -> bool {
        !matches!(self.state, State::Idle)
    }

    /// Stops waiting for the rest of a sequence. An Esc that was held back counts as the Esc key.
    pub(super) fn abandon_sequence(&mut self) {
        if matches!(self.state, State::AfterEsc) {
            self.push_key(Key::Esc);
        }
        self.state = State::Idle;
    }

    /// Decodes one event, which may add any number of reports.
    pub(super) fn feed(&mut self, event: Event) {
        match event {
            // Windows reports the release of each key as well as its press.
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) => self.feed_key(key),
            Event::Mouse(mouse) => self.feed_mouse(mouse),
            Event::Resize(..) => self.reports.push_back(Report::Redraw),
            Event::Paste(text) => {
                for ch in text.chars().take(MAX_PASTE_LEN) {
                    self.push_input(Input::Pasted(ch));
                }
            }
            Event::FocusGained | Event::FocusLost => {}
        }
    }

    /// Decodes a key either as the next part of a split sequence or as a key of its own.
    fn feed_key(&mut self, key: KeyEvent) {
        let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
        match (&mut self.state, key.code) {
            (State::InPaste, _) => {}
            (State::AfterEsc, KeyCode::Char('[' | 'O')) => {
                self.state = State::InSequence(String::new());
            }
            // Digits and punctuation are parameters, and any other character ends the sequence.
            (State::InSequence(parameters), KeyCode::Char(ch @ ' '..='?')) => {
                if parameters.len() < MAX_SEQUENCE_LEN {
                    parameters.push(ch);
                }
            }
            (State::InSequence(parameters), KeyCode::Char(terminator)) if !has_control => {
                let parameters = std::mem::take(parameters);
                self.finish_sequence(&parameters, terminator);
            }
            _ => {
                self.abandon_sequence();
                self.feed_plain_key(key);
            }
        }
    }

    /// Acts on a split sequence that has arrived in full. An unknown one is dropped.
    fn finish_sequence(&mut self, parameters: &str, terminator: char) {
        if sequence::is_paste_start(parameters, terminator) {
            self.state = State::InPaste;
            return;
        }
        self.state = State::Idle;
        if let Some(key) = sequence::parse_key(parameters, terminator) {
            self.push_key(key);
        } else if let Some(mouse) = sequence::parse_mouse(parameters, terminator) {
            self.feed_mouse(mouse);
        }
    }

    /// Decodes a key that is not part of a split sequence.
    fn feed_plain_key(&mut self, key: KeyEvent) {
        match key.code {
            KeyCode::Char(ch) => self.feed_char(ch, key.modifiers),
            KeyCode::Esc => self.state = State::AfterEsc,
            KeyCode::Enter => self.push_key(Key::Enter),
            KeyCode::Backspace => self.push_key(Key::BACKSPACE),
            KeyCode::Delete => self.push_input(Input::Edit(EditKey::Delete)),
            KeyCode::Tab => self.push_key(Key::TAB),
            KeyCode::Up => self.push_key(Key::Arrow(Dir::Up)),
            KeyCode::Down => self.push_key(Key::Arrow(Dir::Down)),
            KeyCode::Left => self.push_key(Key::Arrow(Dir::Left)),
            KeyCode::Right => self.push_key(Key::Arrow(Dir::Right)),
            KeyCode::Home => self.push_key(Key::Home),
            KeyCode::End => self.push_key(Key::End),
            KeyCode::PageUp => self.push_key(Key::PageUp),
            KeyCode::PageDown => self.push_key(Key::PageDown),
            KeyCode::F(number @ 1..=12) => self.push_key(Key::function(number)),
            _ => {}
        }
    }

    /// Decodes a character key. Combinations with Alt, and unknown ones with Ctrl, are dropped.
    fn feed_char(&mut self, ch: char, modifiers: KeyModifiers) {
        let has_control = modifiers.contains(KeyModifiers::CONTROL);
        let has_alt = modifiers.contains(KeyModifiers::ALT);
        // Windows reports AltGr, which types ordinary characters, as Ctrl and Alt together.
        let has_alt_gr = has_control && has_alt;
        // On Windows, Ctrl with a key gives the letter that the key has in the current layout.
        let latin = keys_typed(ch);
        if has_control && latin == "c" {
            self.reports.push_back(Report::End(0));
        } else if has_alt_gr || (!has_control && !has_alt) {
            self.push_key(Key::Char(ch));
        } else if has_control {
            match latin.as_str() {
                "z" => self.reports.push_back(Report::Suspend { whole_job: true }),
                "l" => self.reports.push_back(Report::Redraw),
                "j" => self.push_key(Key::Enter),
                "h" => self.push_key(Key::BACKSPACE),
                "a" => self.push_input(Input::Edit(EditKey::ToStart)),
                "e" => self.push_input(Input::Edit(EditKey::ToEnd)),
                "w" => self.push_input(Input::Edit(EditKey::DeleteWord)),
                "u" => self.push_input(Input::Edit(EditKey::DeleteToStart)),
                "k" => self.push_input(Input::Edit(EditKey::DeleteToEnd)),
                _ => {}
            }
        }
    }

    fn feed_mouse(&mut self, event: MouseEvent) {
        let pos = Pos::new(event.column.into(), event.row.into());
        // The time of a click is filled in later, by the code that keeps the clock.
        let time = Duration::ZERO;
        let input = match event.kind {
            MouseEventKind::Down(physical) => {
                let button = self.press_button(physical, event.modifiers);
                Input::Mouse(Mouse { button, down: true, pos, time })
            }
            MouseEventKind::Up(physical) => {
                let Some(button) = self.release_button(physical) else { return };
                Input::Mouse(Mouse { button, down: false, pos, time })
            }
            MouseEventKind::Drag(_) | MouseEventKind::Moved => {
                if !self.wants_motion() {
                    return;
                }
                Input::Moved(pos)
            }
            MouseEventKind::ScrollUp => Input::Wheel(Dir::Up),
            MouseEventKind::ScrollDown => Input::Wheel(Dir::Down),
            MouseEventKind::ScrollLeft => Input::Wheel(Dir::Left),
            MouseEventKind::ScrollRight => Input::Wheel(Dir::Right),
        };
        self.push_input(input);
    }

    fn wants_motion(&self) -> bool {
        match self.wanted_motion {
            Motion::Never => false,
            Motion::Dragging => !self.held_buttons.is_empty(),
            Motion::Always => true,
        }
    }

    /// Records that a mouse button is down, and returns the button that the game should see.
    fn press_button(&mut self, physical: MouseButton, modifiers: KeyModifiers) -> Button {
        let logical = match physical {
            // Ctrl-click is the secondary click on a Mac.
            MouseButton::Left if modifiers.contains(KeyModifiers::CONTROL) => Button::Right,
            MouseButton::Left => Button::Left,
            MouseButton::Middle => Button::Middle,
            MouseButton::Right => Button::Right,
        };
        self.held_buttons.retain(|held| held.physical != physical);
        self.held_buttons.push(HeldButton { physical, logical });
        logical
    }

    /// Records that a mouse button is up, and returns the button that the game saw go down.
    /// Returns `None` for a release that had no press.
    fn release_button(&mut self, physical: MouseButton) -> Option<Button> {
        if let Some(index) = self.held_buttons.iter().position(|held| held.physical == physical) {
            return Some(self.held_buttons.remove(index).logical);
        }
        // A terminal without SGR mouse reports gives every release as the left button's.
        if physical == MouseButton::Left {
            return self.held_buttons.pop().map(|held| held.logical);
        }
        None
    }

    fn push_key(&mut self, key: Key) {
        self.push_input(Input::Key(key));
    }

    fn push_input(&mut self, input: Input) {
        self.reports.push_back(Report::Input(input));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decode(events: &[KeyEvent]) -> Vec<Report> {
        let mut decoder = Decoder::default();
        for &event in events {
            decoder.feed(Event::Key(event));
        }
        decoder.abandon_sequence();
        decoder.reports.into()
    }

    /// Decodes `text` as if each of its characters had arrived as a separate key.
    fn decode_text(text: &str) -> Vec<Report> {
        let mut events = Vec::new();
        for ch in text.chars() {
            let code = if ch == '\x1b' { KeyCode::Esc } else { KeyCode::Char(ch) };
            events.push(KeyEvent::from(code));
        }
        decode(&events)
    }

    fn key_reports(keys: &[Key]) -> Vec<Report> {
        keys.iter().map(|&key| Report::Input(Input::Key(key))).collect()
    }

    /// Decodes clicks written as `M2 m2`: `M` for a press or `m` for a release, then the SGR code.
    /// Returns each button with whether it went down.
    fn decode_clicks(clicks: &str) -> Vec<(Button, bool)> {
        let mut text = String::new();
        for click in clicks.split(' ') {
            let (terminator, code) = click.split_at(1);
            text += &format!("\x1b[<{code};3;4{terminator}");
        }
        let mut buttons = Vec::new();
        for report in decode_text(&text) {
            let Report::Input(Input::Mouse(mouse)) = report else { panic!("{report:?}") };
            assert_eq!(mouse.pos, Pos::new(2, 3));
            buttons.push((mouse.button, mouse.down));
        }
        buttons
    }

    #[test]
    fn a_press_and_its_release_are_one_key() {
        let events = [KeyEventKind::Press, KeyEventKind::Release]
            .map(|kind| KeyEvent::new_with_kind(KeyCode::Up, KeyModifiers::NONE, kind));
        assert_eq!(decode(&events), key_reports(&[Key::Arrow(Dir::Up)]));
    }

    #[test]
    fn ctrl_c_ends_the_game_in_any_layout() {
        for letter in ['c', 'C', 'с', 'ψ', 'ㅊ'] {
            let event = KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
            assert_eq!(decode(&[event]), [Report::End(0)], "{letter}");
        }
    }

    #[test]
    fn split_sequences_are_rejoined() {
        let arrows = [Dir::Up, Dir::Left, Dir::Right].map(Key::Arrow);
        assert_eq!(decode_text("\x1b[A\x1bOD\x1b[1;5C"), key_reports(&arrows));
        assert_eq!(decode_text("\x1b[<0;0;0M\x1b[99~\x1b[200~quit"), []);
        assert_eq!(decode_text("\x1b"), key_reports(&[Key::Esc]));
        assert_eq!(decode_text("\x1bw"), key_reports(&[Key::Esc, Key::Char('w')]));
    }

    #[test]
    fn a_release_belongs_to_a_button_that_is_down() {
        let right_click = [(Button::Right, true), (Button::Right, false)];
        assert_eq!(decode_clicks("M2 m2"), right_click);
        assert_eq!(decode_clicks("M2 m0 m0"), right_click, "every release is reported as left");
        assert_eq!(decode_clicks("M16 m0"), right_click, "Ctrl is released first");
        assert_eq!(decode_clicks("m0 m2 m1"), []);
        let releases = [(Button::Left, false), (Button::Right, false)];
        assert_eq!(decode_clicks("M2 M0 m0 m0")[2..], releases);
    }
}
