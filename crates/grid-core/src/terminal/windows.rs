//! What `unix.rs` offers, for a system with no signals and no job control.

use std::io;
use std::sync::mpsc::SyncSender;

use super::Raw;

/// crossterm reports no pastes here, so their brackets would arrive as keys.
pub(super) const ENTER: &str = "";
pub(super) const LEAVE: &str = "";

pub(super) const HUNG_UP: u8 = 1;

pub(crate) fn locale() -> Option<String> {
    sys_locale::get_locale()
}

pub(super) fn size() -> Option<(u16, u16)> {
    crossterm::terminal::size().ok()
}

pub(super) fn catch_signals(_: SyncSender<Raw>) -> io::Result<()> {
    Ok(())
}

/// Windows itself ends a program whose console closes.
pub(super) fn watch_for_hangup(_: SyncSender<Raw>) {}

pub(super) fn has_job_control() -> bool {
    false
}

pub(super) fn stop(_whole_job: bool) {}

pub(super) fn is_in_foreground() -> bool {
    true
}

/// The input thread has already emptied the console's buffer.
pub(super) fn discard_input() {}
