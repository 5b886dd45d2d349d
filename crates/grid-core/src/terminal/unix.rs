//! The terminal code that is specific to Unix. `windows.rs` defines the same names.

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

/// Turns on bracketed paste, and limits mouse reports to clicks, since reports of motion would
/// wake the game whenever the mouse moved.
pub(super) const ENTER_SEQUENCE: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1000h\x1b[?2004h";

/// Turns off bracketed paste.
pub(super) const LEAVE_SEQUENCE: &str = "\x1b[?2004l";

/// The sequence that asks the terminal to report this mouse motion. In most terminals, turning one
/// mode off stops all reports, so the wanted mode is turned on last.
pub(super) fn motion_sequence(motion: Motion) -> &'static str {
    match motion {
        Motion::Never => "\x1b[?1003l\x1b[?1002l\x1b[?1000h",
        Motion::Dragging => "\x1b[?1003l\x1b[?1002h",
        Motion::Always => "\x1b[?1002l\x1b[?1003h",
    }
}

/// The exit status after the terminal has closed.
pub(crate) const HUNG_UP: u8 = exit_status_for(SIGHUP);

/// A [`Waker`] can interrupt the wait for input on Unix, so its reports need no polling.
pub(super) const WAKER_POLL_INTERVAL: Option<Duration> = None;

/// The exit status that shells give to a program that was ended by `signal`.
const fn exit_status_for(signal: i32) -> u8 {
    128 + signal as u8
}

/// The user's locale for messages, such as `ko_KR.UTF-8`.
pub fn locale() -> Option<String> {
    for name in ["LC_ALL", "LC_MESSAGES", "LANG"] {
        if let Ok(value) = env::var(name)
            && !value.is_empty()
        {
            return Some(value);
        }
    }
    None
}

/// Always succeeds, because Unix asks nothing more of a terminal than other systems do.
pub(super) fn check() -> anyhow::Result<()> {
    Ok(())
}

/// The terminal's columns and rows, or `None` if it has closed.
pub(super) fn size() -> Option<(u16, u16)> {
    let size = termios::tcgetwinsize(io::stdout()).ok()?;
    Some((size.ws_col, size.ws_row))
}

/// Makes reads of the terminal return at once. Otherwise half of an escape sequence would block
/// crossterm in `read`, where it misses deadlines and signals.
pub(super) fn make_reads_nonblocking() -> io::Result<()> {
    let mut modes = termios::tcgetattr(io::stdin())?;
    modes.special_codes[termios::SpecialCodeIndex::VMIN] = 0;
    termios::tcsetattr(io::stdin(), termios::OptionalActions::Now, &modes)?;
    Ok(())
}

/// Ends crossterm's wait by faking a resize, the only thing besides input that can end it.
pub(super) fn interrupt_wait() {
    let _ = signal_hook::low_level::raise(SIGWINCH);
}

/// Starts a thread that turns signals into reports.
pub(super) fn catch_signals(waker: Waker) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGQUIT, SIGHUP, SIGTSTP, SIGCONT, SIGXFSZ])?;
    thread::spawn(move || {
        for signal in &mut signals {
            let report = match signal {
                SIGTSTP => Report::Suspend { whole_job: false },
                SIGCONT => Report::Continued,
                // Reaching the limit on file size should make a save fail, and not end the game.
                SIGXFSZ => continue,
                _ => Report::End(exit_status_for(signal)),
            };
            // Once the terminal has been restored, the signal can have its default effect.
            if !waker.report(report) {
                let _ = signal_hook::low_level::emulate_default_handler(signal);
            }
        }
    });
    Ok(())
}

/// Starts a thread that ends the game when the terminal closes. If no SIGHUP comes then, crossterm
/// spins for ever and reports nothing.
pub(super) fn watch_for_hangup(waker: Waker) {
    thread::spawn(move || {
        let stdin = io::stdin();
        let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        // macOS cannot poll a terminal and answers NVAL, so there the thread just ends.
        if watched[0].revents().contains(PollFlags::HUP) {
            waker.report(Report::End(HUNG_UP));
        }
    });
}

/// True if a shell could resume the game after a stop. Under `xterm -e` or `ssh -t` there is none.
pub(super) fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Stops this process, or its whole process group, until SIGCONT. Ctrl-Z must stop the whole group,
/// or the shell would go on waiting for a script that started the game.
pub(super) fn stop(whole_job: bool) {
    if whole_job {
        let _ = process::kill_current_process_group(Signal::STOP);
    } else {
        let _ = signal_hook::low_level::raise(Signal::STOP.as_raw());
    }
}

/// True unless the terminal is known to belong to another job, such as the shell.
pub(super) fn is_in_foreground() -> bool {
    match termios::tcgetpgrp(io::stdin()) {
        Ok(foreground_group) => foreground_group == process::getpgrp(),
        Err(_) => true,
    }
}

/// Drops input that has not been read, so that it does not reach the shell.
pub(super) fn discard_input() {
    let _ = termios::tcflush(io::stdin(), termios::QueueSelector::IFlush);
}
