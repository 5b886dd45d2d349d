//! The only user of crossterm: entering and restoring the terminal, and `getch` with a deadline.

mod decoder;
mod getch;
mod modes;
mod paint;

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

use crate::keys::Input;
use crate::{Screen, Size};
use getch::{Reader, Waker};
use modes::{enter, leave, send};
pub(crate) use os::{HUNG_UP, locale};
use paint::Painter;

/// A larger window is used only this far, which bounds the memory that a frame takes.
const LARGEST_WINDOW: Size = Size::new(1000, 500);

/// Whether the terminal is of a type that folds 256 colours to 16, as the Linux console does.
pub(crate) fn has_few_colours() -> bool {
    const TYPES: [&str; 6] = ["linux", "vt", "ansi", "cons", "wsvt", "pcansi"];
    let term = env::var("TERM").unwrap_or_default();
    let is_old = TYPES.iter().any(|old| term.starts_with(old)) && !term.starts_with("vte");
    (is_old && !term.contains("256")) || term.ends_with("-16color") || term.ends_with("-8color")
}

/// What [`Terminal::getch`] returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Report {
    Input(Input),
    /// Ctrl-L or a resize: what the terminal shows can no longer be trusted.
    Redraw,
    /// Ctrl-Z, which is for the whole job, or SIGTSTP.
    Suspend {
        whole_job: bool,
    },
    /// SIGCONT.
    Continued,
    /// The program must end, with this exit status.
    End(u8),
    /// Another thread has something for the game.
    Woken,
}

/// The terminal in raw mode on its second screen, restored when this is dropped.
pub(crate) struct Terminal {
    reader: Reader,
    painter: Painter,
    colour: bool,
    /// Old consoles would print the end of the request.
    knows_cursor_shapes: bool,
    /// Whether the next SIGCONT only ends a suspension that has been dealt with.
    expects_continue: bool,
}

impl Terminal {
    /// Fails, without writing anything, where a game cannot be shown.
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

    pub(crate) fn open() -> Result<Self> {
        Self::check()?;
        let reader = Reader::new();
        os::catch_signals(reader.waker.clone()).context("cannot catch signals")?;
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave();
            report_panic(panic);
            // The panic may be another thread's, and the game cannot go on without its terminal.
            process::exit(101);
        }));
        let colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let this = Self {
            reader,
            painter: Painter::default(),
            colour,
            knows_cursor_shapes: !has_few_colours(),
            expects_continue: false,
        };
        enter().context("cannot set up the terminal")?;
        // This makes crossterm listen for resizes before the size is first asked for.
        crossterm::event::poll(Duration::ZERO).context("cannot read the terminal")?;
        Ok(this)
    }

    /// Starts the thread that notices a closed terminal. The first frame need not wait for that.
    pub(crate) fn watch_for_hangup(&self) {
        os::watch_for_hangup(self.waker());
    }

    pub(crate) fn size(&self) -> Size {
        let (columns, rows) = os::size().unwrap_or_default();
        let side = |reported: u16, usual: usize, largest: usize| match reported {
            0 => usual,
            _ => largest.min(reported.into()),
        };
        Size::new(side(columns, 80, LARGEST_WINDOW.width), side(rows, 24, LARGEST_WINDOW.height))
    }

    /// Whether the terminal is gone, so that there is nobody to write to.
    pub(crate) fn has_hung_up(&self) -> bool {
        os::size().is_none()
    }

    pub(crate) fn has_colour(&self) -> bool {
        self.colour
    }

    pub(crate) fn waker(&self) -> Waker {
        self.reader.waker.clone()
    }

    /// The next report, or `None` at the deadline.
    pub(crate) fn getch(&mut self, deadline: Option<Instant>) -> Option<Report> {
        self.reader.getch(deadline)
    }

    /// Sends what differs from the last frame, in one write.
    pub(crate) fn show(&mut self, screen: Screen, bells: usize) -> io::Result<()> {
        let shape = screen.cursor.map(|_| screen.has_thin_cursor && self.knows_cursor_shapes);
        let mut bytes = self.painter.paint(screen)?;
        shape.inspect(|&is_thin| modes::shape_cursor(&mut bytes, is_thin));
        bytes.extend(std::iter::repeat_n(0x07, bells));
        send(&bytes)
    }

    /// Makes the next frame start from an empty screen.
    pub(crate) fn forget_frame(&mut self) {
        self.painter.forget();
    }

    /// Gives the terminal back to the shell until `fg`. Returns an exit status if the program is
    /// told to end meanwhile.
    pub(crate) fn suspend(&mut self, whole_job: bool) -> io::Result<Option<u8>> {
        if whole_job && !os::has_job_control() {
            return Ok(None);
        }
        leave();
        self.expects_continue = true;
        os::stop(whole_job);
        // After `bg` or `kill %1` the terminal is still the shell's.
        while !os::is_in_foreground() {
            while let Ok(report) = self.reader.reports.recv_timeout(Duration::from_millis(100)) {
                if let Report::End(status) = report {
                    return Ok(Some(status));
                }
            }
            if !os::is_in_foreground() {
                os::stop(whole_job);
            }
        }
        self.forget_frame();
        enter().map(|()| None)
    }

    /// After SIGSTOP, which cannot be caught, the shell may have changed every mode.
    pub(crate) fn continued(&mut self) -> io::Result<()> {
        if !std::mem::take(&mut self.expects_continue) {
            leave();
            self.forget_frame();
            enter()?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        // A job that is killed while suspended must leave the shell's input alone.
        if os::is_in_foreground() {
            self.reader.drain();
        }
        leave();
    }
}
