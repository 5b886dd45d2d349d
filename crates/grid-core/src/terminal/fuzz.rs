//! The fuzzer's entry point for escape sequences that arrive in pieces.

use crossterm::event::{Event, KeyCode};

use super::decoder::Decoder;

/// Decodes each character as a key of its own, as on a slow connection. It must not panic.
pub fn keys(bytes: &[u8]) {
    let mut decoder = Decoder::default();
    for ch in String::from_utf8_lossy(bytes).chars() {
        match ch {
            '\0' => decoder.abandon_sequence(),
            '\x1b' => decoder.feed(Event::Key(KeyCode::Esc.into())),
            _ => decoder.feed(Event::Key(KeyCode::Char(ch).into())),
        }
    }
}
