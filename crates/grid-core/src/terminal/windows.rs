//! What `unix.rs` offers, for a system with no signals and no job control.

use std::io;
use std::time::Duration;

use super::Waker;
use crate::Motion;

/// crossterm reports no pastes here, so their brackets would arrive as keys.
pub(super) const ENTER: &str = "";
pub(super) const LEAVE: &str = "";

/// The console always reports motion.
pub(super) fn motion_mode(_: Motion) -> &'static str {
    ""
}

pub(crate) const HUNG_UP: u8 = 1;

/// A wait cannot be interrupted here, so while a thread is thinking it is ended this often.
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

pub(super) fn catch_signals(_: Waker) -> io::Result<()> {
    Ok(())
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
