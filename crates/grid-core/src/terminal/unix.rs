//! All the code that only Unix has. `windows.rs` offers the same names.

use std::time::Duration;
use std::{env, io, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{self, Signal};
use rustix::termios;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::{Report, Waker};
use crate::Motion;

/// Clicks without motion, which would wake the game at each twitch; and pastes in brackets.
pub(super) const ENTER: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1000h\x1b[?2004h";
pub(super) const LEAVE: &str = "\x1b[?2004l";

/// Turning one mode off turns off all reports in most terminals, so the wanted one comes last.
pub(super) fn motion_mode(motion: Motion) -> &'static str {
    match motion {
        Motion::Never => "\x1b[?1003l\x1b[?1002l\x1b[?1000h",
        Motion::Dragging => "\x1b[?1003l\x1b[?1002h",
        Motion::Always => "\x1b[?1002l\x1b[?1003h",
    }
}

pub(crate) const HUNG_UP: u8 = status_for(SIGHUP);

/// A wait can be interrupted here, so it need not be cut into pieces.
pub(super) const WAKER_CHECK: Option<Duration> = None;

/// As shells report a program that a signal ended.
const fn status_for(signal: i32) -> u8 {
    128 + signal as u8
}

pub(crate) fn locale() -> Option<String> {
    ["LC_ALL", "LC_MESSAGES", "LANG"]
        .iter()
        .filter_map(|name| env::var(name).ok())
        .find(|value| !value.is_empty())
}

/// Any terminal will do.
pub(super) fn check() -> anyhow::Result<()> {
    Ok(())
}

pub(super) fn size() -> Option<(u16, u16)> {
    termios::tcgetwinsize(io::stdout()).ok().map(|size| (size.ws_col, size.ws_row))
}

/// Otherwise half of a sequence keeps crossterm in `read`, deaf to deadlines and signals.
pub(super) fn never_block_on_reads() -> io::Result<()> {
    let mut modes = termios::tcgetattr(io::stdin())?;
    modes.special_codes[termios::SpecialCodeIndex::VMIN] = 0;
    Ok(termios::tcsetattr(io::stdin(), termios::OptionalActions::Now, &modes)?)
}

/// A resize is the one thing besides input that ends crossterm's wait.
pub(super) fn interrupt_wait() {
    _ = signal_hook::low_level::raise(SIGWINCH);
}

pub(super) fn catch_signals(waker: Waker) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT, SIGXFSZ])?;
    thread::spawn(move || {
        for signal in &mut signals {
            let report = match signal {
                SIGTSTP => Report::Suspend { whole_job: false },
                SIGCONT => Report::Continued,
                // A limit on file sizes only stops the saving.
                SIGXFSZ => continue,
                _ => Report::End(status_for(signal)),
            };
            // With the game gone there is nothing to restore, and the signal can do its usual work.
            if !waker.report(report) {
                _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

/// When the terminal closes and no SIGHUP comes, crossterm spins for ever and reports nothing.
pub(super) fn watch_for_hangup(waker: Waker) {
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        // macOS answers NVAL for terminals, and there this does nothing.
        if watched[0].revents().contains(PollFlags::HUP) {
            waker.report(Report::End(HUNG_UP));
        }
    });
}

/// Whether a shell could bring the game back. Under `xterm -e` or `ssh -t` none is there.
pub(super) fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops until SIGCONT. Ctrl-Z stops the whole job, or the shell would go on waiting for a script
/// that started the game.
pub(super) fn stop(whole_job: bool) {
    if whole_job {
        _ = process::kill_current_process_group(Signal::STOP);
    } else {
        _ = signal_hook::low_level::raise(Signal::STOP.as_raw());
    }
}

pub(super) fn is_in_foreground() -> bool {
    termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == process::getpgrp())
}

pub(super) fn discard_input() {
    _ = termios::tcflush(io::stdin(), termios::QueueSelector::IFlush);
}
