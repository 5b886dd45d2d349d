//! Sets up and restores the terminal, reads its input and shows frames on it.
//!
//! No other module uses crossterm.

mod decoder;
#[cfg(feature = "fuzzing")]
pub(crate) mod fuzz;
mod modes;
mod painter;
mod reader;
mod sequence;

#[cfg(unix)]
#[path = "unix.rs"]
mod os;
#[cfg(not(unix))]
#[path = "windows.rs"]
mod os;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};
use std::{env, panic, process};

use anyhow::{Context, Result, ensure};

use crate::input::Input;
use crate::{Screen, Size};
use modes::CursorShape;
pub(crate) use os::HUNG_UP;
pub use os::locale;
use painter::Painter;
use reader::{Reader, Waker};

/// The size that is assumed if the terminal does not report one.
const DEFAULT_SIZE: Size = Size::new(80, 24);

/// The most of a window that is used, which bounds the memory that a frame takes.
const MAX_SIZE: Size = Size::new(1000, 500);

/// The byte that rings the terminal's bell.
const BELL: u8 = 0x07;

/// True if `TERM` names a terminal that supports at most 16 colours, such as the Linux console.
pub(crate) fn has_few_colours() -> bool {
    const OLD_TERMINALS: [&str; 6] = ["linux", "vt", "ansi", "cons", "wsvt", "pcansi"];
    let term = env::var("TERM").unwrap_or_default();
    if term.ends_with("-16color") || term.ends_with("-8color") {
        return true;
    }
    // VTE is a modern terminal whose name happens to start like `vt100`.
    if term.starts_with("vte") || term.contains("256") {
        return false;
    }
    OLD_TERMINALS.iter().any(|prefix| term.starts_with(prefix))
}

/// True if the locale is Korean, Japanese or Chinese. Terminals there may draw a character of
/// ambiguous width, such as a half block, two columns wide.
pub(crate) fn is_east_asian_locale() -> bool {
    let locale = locale().unwrap_or_default();
    ["ko", "ja", "zh"].iter().any(|language| locale.starts_with(language))
}

/// Something that the game must react to, as returned by [`Terminal::getch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Report {
    /// The player used the keyboard or the mouse.
    Input(Input),
    /// The whole screen must be drawn again, after Ctrl-L or a resize.
    Redraw,
    /// The game must be suspended: with its whole job after Ctrl-Z, or alone after SIGTSTP.
    Suspend { whole_job: bool },
    /// The process received SIGCONT.
    Continued,
    /// The program must end, with this exit status.
    End(u8),
    /// Another thread has something for the game.
    Woken,
}

/// The terminal in raw mode on its alternate screen. It is restored when this is dropped.
pub(crate) struct Terminal {
    reader: Reader,
    painter: Painter,
    has_colour: bool,
    /// False for old consoles, which would print part of the sequence that sets a cursor shape.
    supports_cursor_shapes: bool,
    /// True if the next SIGCONT comes from [`Terminal::suspend`], which sets the modes itself.
    expects_continue: bool,
}

impl Terminal {
    /// Fails, without writing anything, if there is no terminal that can show a game.
    pub(crate) fn check() -> Result<()> {
        ensure!(
            io::stdin().is_terminal() && io::stdout().is_terminal(),
            "this needs a terminal, but standard input or output is not one"
        );
        ensure!(
            env::var_os("TERM").is_none_or(|term| term != "dumb"),
            "this needs a terminal that can move its cursor, but TERM is 'dumb'"
        );
        os::check()
    }

    /// Takes over the terminal, and arranges for it to be restored after a signal or a panic.
    pub(crate) fn open() -> Result<Self> {
        Self::check()?;
        let reader = Reader::new();
        os::catch_signals(reader.waker()).context("cannot catch signals")?;
        restore_terminal_on_panic();
        // This is built before the modes change, so that dropping it undoes a setup that fails.
        let terminal = Self {
            reader,
            painter: Painter::default(),
            has_colour: env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
            supports_cursor_shapes: !has_few_colours(),
            expects_continue: false,
        };
        modes::enter().context("cannot set up the terminal")?;
        // Polling makes crossterm listen for resizes before the size is first asked for.
        crossterm::event::poll(Duration::ZERO).context("cannot read the terminal")?;
        Ok(terminal)
    }

    /// Starts the thread that notices a closed terminal. It is separate from [`Terminal::open`] so
    /// that the first frame need not wait for it.
    pub(crate) fn watch_for_hangup(&self) {
        os::watch_for_hangup(self.waker());
    }

    /// The size of the window, up to [`MAX_SIZE`].
    pub(crate) fn size(&self) -> Size {
        let (columns, rows) = os::size().unwrap_or_default();
        let mut size = DEFAULT_SIZE;
        if columns != 0 {
            size.width = usize::from(columns).min(MAX_SIZE.width);
        }
        if rows != 0 {
            size.height = usize::from(rows).min(MAX_SIZE.height);
        }
        size
    }

    /// True if the terminal has closed, so that nothing more can be written to it.
    pub(crate) fn has_hung_up(&self) -> bool {
        os::size().is_none()
    }

    /// False if the player has turned colours off with `NO_COLOR`.
    pub(crate) fn has_colour(&self) -> bool {
        self.has_colour
    }

    /// A handle with which another thread can make [`Terminal::getch`] return.
    pub(crate) fn waker(&self) -> Waker {
        self.reader.waker()
    }

    /// Waits for the next report. Returns `None` if the deadline comes first.
    pub(crate) fn getch(&mut self, deadline: Option<Instant>) -> Option<Report> {
        self.reader.next_report(deadline)
    }

    /// Sends what differs from the last frame and rings the bell `bells` times, in one write.
    pub(crate) fn show(&mut self, screen: Screen, bells: usize) -> io::Result<()> {
        self.reader.decoder.wanted_motion = screen.motion;
        let has_cursor = screen.cursor.is_some();
        let cursor_shape = if screen.has_thin_cursor && self.supports_cursor_shapes {
            CursorShape::Underline
        } else {
            CursorShape::Default
        };
        let mut out = self.painter.paint(screen)?;
        if has_cursor {
            modes::set_cursor_shape(&mut out, cursor_shape);
        }
        out.extend(std::iter::repeat_n(BELL, bells));
        modes::send(&out)
    }

    /// Makes the next frame start from an empty screen.
    pub(crate) fn forget_frame(&mut self) {
        self.painter.forget_frame();
    }

    /// Gives the terminal back to the shell until `fg`. Returns an exit status if the program is
    /// told to end meanwhile.
    pub(crate) fn suspend(&mut self, whole_job: bool) -> io::Result<Option<u8>> {
        if whole_job && !os::has_job_control() {
            return Ok(None);
        }
        modes::leave();
        self.expects_continue = true;
        os::stop(whole_job);
        // `bg` and `kill %1` also resume the process, but leave the terminal with the shell.
        while !os::is_in_foreground() {
            if let Some(status) = self.reader.wait_for_end_request() {
                return Ok(Some(status));
            }
            if !os::is_in_foreground() {
                os::stop(whole_job);
            }
        }
        self.forget_frame();
        modes::enter()?;
        Ok(None)
    }

    /// Handles SIGCONT. If the stop was a SIGSTOP, which cannot be caught, the shell may have
    /// changed any mode since, so they are all set again.
    pub(crate) fn continued(&mut self) -> io::Result<()> {
        if self.expects_continue {
            self.expects_continue = false;
            return Ok(());
        }
        modes::leave();
        self.forget_frame();
        modes::enter()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // A job that is killed while suspended must leave the shell's input alone.
        if os::is_in_foreground() {
            self.reader.drain();
        }
        modes::leave();
    }
}

/// Installs a panic hook that restores the terminal, prints the usual message and exits.
fn restore_terminal_on_panic() {
    const PANIC_EXIT_STATUS: i32 = 101;
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        modes::leave();
        previous_hook(info);
        // The panic may be another thread's, and the game cannot go on without its terminal.
        process::exit(PANIC_EXIT_STATUS);
    }));
}
