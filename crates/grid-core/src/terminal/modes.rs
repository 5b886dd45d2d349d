//! Putting the terminal in the game's modes, and back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::style::{Attribute, SetAttribute};
use crossterm::{cursor, event, queue, terminal};

use super::os;

/// Whether the terminal is in our modes. It is global because the panic hook needs it.
static ENTERED: AtomicBool = AtomicBool::new(false);

static HAS_THIN_CURSOR: AtomicBool = AtomicBool::new(false);

/// Adds the change of the cursor's shape to `bytes`, if it is one. The player's own shape is left
/// alone by a game that never asks for another.
pub(super) fn shape_cursor(bytes: &mut Vec<u8>, is_thin: bool) {
    if HAS_THIN_CURSOR.swap(is_thin, Ordering::SeqCst) != is_thin {
        bytes.extend(if is_thin { b"\x1b[4 q" } else { b"\x1b[0 q" });
    }
}

pub(super) fn send(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}

pub(super) fn enter() -> io::Result<()> {
    ENTERED.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    os::never_block_on_reads()?;
    let mut bytes = Vec::new();
    queue!(bytes, terminal::EnterAlternateScreen, event::EnableMouseCapture)?;
    bytes.extend(os::ENTER.bytes());
    send(&bytes)
}

/// Every step runs even if another fails.
pub(super) fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let mut bytes = Vec::from(os::LEAVE);
        shape_cursor(&mut bytes, false);
        _ = queue!(bytes, event::DisableMouseCapture);
        _ = queue!(
            bytes,
            SetAttribute(Attribute::Reset),
            // Where there is no second screen, the farewell would land inside the board.
            cursor::MoveTo(0, 0),
            terminal::Clear(terminal::ClearType::FromCursorDown),
            terminal::LeaveAlternateScreen,
            cursor::Show
        );
        _ = send(&bytes);
        os::discard_input();
        _ = terminal::disable_raw_mode();
    }
}
