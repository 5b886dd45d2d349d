//! The only user of crossterm: entering and restoring the terminal, and `getch` with a deadline.

mod hangul;
mod keys;
mod paint;

#[cfg(unix)]
#[path = "unix.rs"]
mod os;
#[cfg(not(unix))]
#[path = "windows.rs"]
mod os;

use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};
use std::{env, panic, process, thread};

use anyhow::{Context, Result, ensure};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::{cursor, event, queue, terminal};

use crate::session::Input;
use crate::{Screen, Size};
use keys::Decoder;
pub(crate) use os::locale;
use paint::Painter;

/// A larger window is used only this far, which bounds the memory that a frame takes.
const LARGEST_WINDOW: Size = Size::new(1000, 500);

/// How long the rest of an escape sequence may lag behind its Esc.
const SEQUENCE_GAP: Duration = Duration::from_millis(60);

/// Whether the terminal is in our modes. It is global because the panic hook needs it.
static ENTERED: AtomicBool = AtomicBool::new(false);

/// What [`Terminal::getch`] returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Report {
    Input(Input),
    /// Ctrl-L or a resize: what the terminal shows can no longer be trusted.
    Redraw,
    /// Ctrl-Z.
    SuspendJob,
    /// SIGTSTP.
    Suspend,
    /// SIGCONT.
    Continued,
    /// The program must end, with this exit status.
    End(u8),
    /// A [`Waker`] was used.
    Woken,
}

/// What the threads that wait for input and signals send.
enum Raw {
    Event(event::Event),
    Report(Report),
}

/// Lets another thread end a wait in [`Terminal::getch`].
pub(crate) struct Waker(SyncSender<Raw>);

impl Waker {
    pub(crate) fn wake(&self) {
        _ = self.0.send(Raw::Report(Report::Woken));
    }
}

/// The terminal in raw mode on its second screen, restored when this is dropped.
pub(crate) struct Terminal {
    sender: SyncSender<Raw>,
    receiver: Receiver<Raw>,
    decoder: Decoder,
    last_event: Instant,
    painter: Painter,
    colour: bool,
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
        Ok(())
    }

    pub(crate) fn open() -> Result<Self> {
        Self::check()?;
        let (sender, receiver) = mpsc::sync_channel(1024);
        os::catch_signals(sender.clone()).context("cannot catch signals")?;
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave();
            report_panic(panic);
            // The panic may be another thread's, and the game cannot go on without its terminal.
            process::exit(101);
        }));
        let (decoder, painter) = Default::default();
        let last_event = Instant::now();
        let colour = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let this = Self {
            sender,
            receiver,
            decoder,
            last_event,
            painter,
            colour,
            expects_continue: false,
        };
        enter().context("cannot set up the terminal")?;
        // This makes crossterm listen for resizes before the size is first asked for.
        event::poll(Duration::ZERO).context("cannot read the terminal")?;
        Ok(this)
    }

    /// Starts reading input. The first frame need not wait for that.
    pub(crate) fn listen(&self) {
        os::watch_for_hangup(self.sender.clone());
        let sender = self.sender.clone();
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                if sender.send(Raw::Event(event)).is_err() {
                    return;
                }
            }
            _ = sender.send(Raw::Report(Report::End(os::HUNG_UP)));
        });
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
        Waker(self.sender.clone())
    }

    /// The next report, or `None` at the deadline.
    pub(crate) fn getch(&mut self, deadline: Option<Instant>) -> Option<Report> {
        loop {
            if let Some(report) = self.decoder.take() {
                return Some(report);
            }
            let gap_ends = self.decoder.is_midway().then(|| self.last_event + SEQUENCE_GAP);
            let raw = match [deadline, gap_ends].into_iter().flatten().min() {
                Some(time) => {
                    self.receiver.recv_timeout(time.saturating_duration_since(Instant::now())).ok()
                }
                None => self.receiver.recv().ok(),
            };
            match raw {
                Some(Raw::Event(event)) => {
                    self.last_event = Instant::now();
                    self.decoder.feed(event);
                }
                Some(Raw::Report(report)) => return Some(report),
                None if gap_ends.is_some_and(|time| time <= Instant::now()) => {
                    self.decoder.give_up()
                }
                None => return None,
            }
        }
    }

    /// Sends what differs from the last frame, in one write.
    pub(crate) fn show(&mut self, screen: Screen, bells: usize) -> io::Result<()> {
        let mut bytes = self.painter.paint(screen)?;
        bytes.extend(std::iter::repeat_n(0x07, bells));
        send(&bytes)
    }

    /// Makes the next frame start from an empty screen.
    pub(crate) fn forget_frame(&mut self) {
        self.painter = Painter::default();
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
            while let Ok(raw) = self.receiver.recv_timeout(Duration::from_millis(100)) {
                if let Raw::Report(Report::End(status)) = raw {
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
        // The rest of a burst that held a `q` is still on its way, and must not reach the shell.
        let give_up = Instant::now() + Duration::from_millis(500);
        while Instant::now() < give_up
            && self.receiver.recv_timeout(Duration::from_millis(10)).is_ok()
        {}
        leave();
    }
}

fn send(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes)?;
    out.flush()
}

fn enter() -> io::Result<()> {
    ENTERED.store(true, Ordering::SeqCst);
    terminal::enable_raw_mode()?;
    let mut bytes = Vec::new();
    queue!(bytes, terminal::EnterAlternateScreen, event::EnableMouseCapture)?;
    bytes.extend(os::ENTER.bytes());
    send(&bytes)
}

/// Every step runs even if another fails.
fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        let mut bytes = Vec::from(os::LEAVE);
        _ = queue!(bytes, event::DisableMouseCapture);
        _ = queue!(
            bytes,
            SetAttribute(Attribute::Reset),
            terminal::LeaveAlternateScreen,
            cursor::Show
        );
        _ = send(&bytes);
        os::discard_input();
        _ = terminal::disable_raw_mode();
    }
}
