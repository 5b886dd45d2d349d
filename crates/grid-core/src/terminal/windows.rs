//! What `unix.rs` offers, for a system with no signals and no job control.

use std::io;
use std::time::Duration;

use anyhow::{Result, ensure};
use crossterm_winapi::{ConsoleMode, Handle};

use super::{Report, Waker};
use crate::Motion;

/// crossterm reports no pastes here, so their brackets would arrive as keys.
pub(super) const ENTER: &str = "";
pub(super) const LEAVE: &str = "";

/// The console always reports motion.
pub(super) fn motion_mode(_: Motion) -> &'static str {
    ""
}

pub(crate) const HUNG_UP: u8 = 1;

/// A wait cannot be interrupted here, so it is ended this often to look for news.
pub(super) const WAKER_CHECK: Option<Duration> = Some(Duration::from_millis(15));

pub(crate) fn locale() -> Option<String> {
    sys_locale::get_locale()
}

pub(super) fn size() -> Option<(u16, u16)> {
    crossterm::terminal::size().ok()
}

pub(super) fn never_block_on_reads() -> io::Result<()> {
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

/// Ctrl-Break is a signal even in raw mode.
pub(super) fn catch_signals(waker: Waker) -> io::Result<()> {
    const INTERRUPTED: u8 = 130;
    let end = move || {
        if !waker.report(Report::End(INTERRUPTED)) {
            std::process::exit(INTERRUPTED.into());
        }
    };
    ctrlc::set_handler(end).map_err(io::Error::other)
}

/// Windows itself ends a program whose console closes.
pub(super) fn watch_for_hangup(_: Waker) {}

pub(super) fn has_job_control() -> bool {
    false
}

pub(super) fn stop(_whole_job: bool) {}

pub(super) fn is_in_foreground() -> bool {
    true
}

/// Draining has already emptied the console's buffer.
pub(super) fn discard_input() {}
