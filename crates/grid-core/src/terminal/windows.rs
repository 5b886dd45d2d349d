//! The terminal code that is specific to Windows, which has no signals and no job control.
//!
//! It defines the same names as `unix.rs`, where each is described.

use std::io;
use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm_winapi::{ConsoleMode, Handle};

use super::{Report, Waker};
use crate::Motion;

/// Bracketed paste stays off, because crossterm would report its markers as keys on Windows.
pub(super) const ENTER_SEQUENCE: &str = "";
pub(super) const LEAVE_SEQUENCE: &str = "";

/// No sequence is needed, because the Windows console always reports mouse motion.
pub(super) fn motion_sequence(_: Motion) -> &'static str {
    ""
}

pub(crate) const HUNG_UP: u8 = 1;

/// A [`Waker`] cannot interrupt a wait on Windows, so its reports are polled this often.
pub(super) const WAKER_POLL_INTERVAL: Option<Duration> = Some(Duration::from_millis(15));

/// The user's locale, such as `ko-KR`.
pub fn locale() -> Option<String> {
    sys_locale::get_locale()
}

pub(super) fn size() -> Option<(u16, u16)> {
    crossterm::terminal::size().ok()
}

pub(super) fn make_reads_nonblocking() -> io::Result<()> {
    Ok(())
}

pub(super) fn interrupt_wait() {}

/// Fails in a window that only looks like a console, or in one too old for escape codes.
pub(super) fn check() -> Result<()> {
    let input = Handle::input_handle().map(ConsoleMode::from);
    ensure!(
        input.and_then(|input| input.mode()).is_ok(),
        "this window sends no keys to Windows programs: use Windows Terminal, or start the game with winpty"
    );
    ensure!(
        crossterm::ansi_support::supports_ansi(),
        "this console does not know escape codes: turn off its 'legacy console' option, or use Windows Terminal"
    );
    Ok(())
}

/// Turns Ctrl-Break, which is a signal even in raw mode, into a report that ends the game.
pub(super) fn catch_signals(waker: Waker) -> io::Result<()> {
    const INTERRUPTED: u8 = 130;
    let end = move || {
        if !waker.report(Report::End(INTERRUPTED)) {
            std::process::exit(INTERRUPTED.into());
        }
    };
    ctrlc::set_handler(end).map_err(io::Error::other)
}

/// Does nothing, because Windows itself ends a program whose console closes.
pub(super) fn watch_for_hangup(_: Waker) {}

pub(super) fn has_job_control() -> bool {
    false
}

pub(super) fn stop(_whole_job: bool) {}

pub(super) fn is_in_foreground() -> bool {
    true
}

/// Does nothing, because `Reader::drain` has already emptied the console's buffer.
pub(super) fn discard_input() {}
