//! Switches the terminal into the modes that a game needs, and back.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::style::{Attribute, SetAttribute};
use crossterm::{cursor, event, queue, terminal};

use super::os;

/// True while the terminal is in the game's modes. It is global because the panic hook needs it.
static IS_ENTERED: AtomicBool = AtomicBool::new(false);

/// True while the cursor has been changed to an underline.
static IS_CURSOR_UNDERLINE: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CursorShape {
    /// The shape that the player has set in the terminal.
    Default,
    Underline,
}

/// Appends the sequence that gives the cursor this shape, unless it has that shape already. So a
/// game that never asks for an underline never touches the player's own shape.
pub(super) fn set_cursor_shape(out: &mut Vec<u8>, shape: CursorShape) {
    let is_underline = shape == CursorShape::Underline;
    let was_underline = IS_CURSOR_UNDERLINE.swap(is_underline, Ordering::SeqCst);
    if is_underline == was_underline {
        return;
    }
    match shape {
        CursorShape::Default => out.extend(b"\x1b[0 q"),
        CursorShape::Underline => out.extend(b"\x1b[4 q"),
    }
}

/// Writes `bytes` to the terminal and flushes them.
pub(super) fn send(bytes: &[u8]) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes)?;
    stdout.flush()
}

/// Turns on raw mode, the alternate screen and mouse reports.
pub(super) fn enter() -> io::Result<()> {
    IS_ENTERED.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    os::make_reads_nonblocking()?;
    let mut out = Vec::new();
    queue!(out, terminal::EnterAlternateScreen, event::EnableMouseCapture)?;
    out.extend(os::ENTER_SEQUENCE.bytes());
    send(&out)
}

/// Undoes [`enter`], if that is in effect. Errors are ignored, so that every step is tried.
pub(super) fn leave() {
    let was_entered = IS_ENTERED.swap(false, Ordering::SeqCst);
    if !was_entered {
        return;
    }
    let mut out = Vec::from(os::LEAVE_SEQUENCE);
    set_cursor_shape(&mut out, CursorShape::Default);
    let _ = queue!(out, event::DisableMouseCapture);
    let _ = queue!(
        out,
        SetAttribute(Attribute::Reset),
        // On a terminal with no alternate screen, later output would land inside the board.
        cursor::MoveTo(0, 0),
        terminal::Clear(terminal::ClearType::FromCursorDown),
        terminal::LeaveAlternateScreen,
        cursor::Show
    );
    let _ = send(&out);
    os::discard_input();
    let _ = terminal::disable_raw_mode();
}
