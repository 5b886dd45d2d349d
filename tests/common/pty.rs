//! A program in a pseudo-terminal, which a test can type into and whose screen it can read.

use std::io::{ErrorKind, Read, Write};
use std::num::NonZero;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};

use super::mouse::{LEFT_BUTTON, click};

/// The longest that any wait lasts. Only a test that has already failed waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);
/// The longest that one read waits for the program to write something.
const READ_TIMEOUT: Duration = Duration::from_millis(10);

const DEFAULT_COLUMNS: u16 = 80;
const DEFAULT_ROWS: u16 = 24;

/// Calls `done` until it returns true. Panics with a message about `what` if that never happens.
#[track_caller]
pub(crate) fn poll_until(what: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < TIMEOUT, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// A width or height for the emulator, which cannot be smaller than two cells.
fn emulator_size(cells: u16) -> NonZero<u16> {
    NonZero::new(cells.max(2)).unwrap()
}

/// A blank emulated screen with no scrollback.
fn new_emulator(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(emulator_size(rows), emulator_size(columns), 0)
}

/// The terminal's input, output and local modes, as text that can be compared and printed.
fn terminal_modes(termios: &Termios) -> String {
    format!("{:?}", (termios.input_modes, termios.output_modes, termios.local_modes))
}

/// A program in a pseudo-terminal, and an emulator that shows what it has drawn.
///
/// The program's output is read only while a method waits, so the screen does not change between
/// two waits. The program is killed when this is dropped.
pub(crate) struct Pty {
    /// The test's end of the terminal, or `None` after [`Pty::hang_up`].
    master: Option<pty_process::blocking::Pty>,
    /// The program's end. It stays open so that its modes and unread input outlive the program.
    slave: OwnedFd,
    /// The terminal's modes before the program started.
    initial_modes: String,
    child: Child,
    emulator: vt100::Parser,
    /// Every byte that has been read from the program.
    pub(crate) output: Vec<u8>,
}

impl Pty {
    /// Starts `command` in an 80×24 terminal.
    pub(crate) fn spawn(command: Command) -> Self {
        Self::spawn_with_size(command, DEFAULT_COLUMNS, DEFAULT_ROWS)
    }

    /// Starts `command` in a terminal that reports this size. With 0 rows, the screen is 80×24.
    pub(crate) fn spawn_with_size(command: Command, columns: u16, rows: u16) -> Self {
        // Another test's child must not inherit this terminal before it is marked close-on-exec.
        static SPAWN_LOCK: Mutex<()> = Mutex::new(());
        let _guard = SPAWN_LOCK.lock();

        let (master, pts) = pty_process::blocking::open().unwrap();
        let slave = pts.as_fd().try_clone_to_owned().unwrap();
        master.resize(pty_process::Size::new(rows, columns)).unwrap();
        let non_blocking = true;
        rustix::io::ioctl_fionbio(&master, non_blocking).unwrap();
        let initial_modes = terminal_modes(&tcgetattr(&slave).unwrap());
        let child = pty_process::blocking::Command::from(command).spawn(pts).unwrap();
        let emulator = if rows == 0 {
            new_emulator(DEFAULT_COLUMNS, DEFAULT_ROWS)
        } else {
            new_emulator(columns, rows)
        };
        Self { master: Some(master), slave, initial_modes, child, emulator, output: Vec::new() }
    }

    fn master(&self) -> &pty_process::blocking::Pty {
        self.master.as_ref().expect("the terminal has been closed")
    }

    /// Types `keys`, without waiting for the program to handle them.
    pub(crate) fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        let mut unsent = keys.as_ref();
        self.wait_until("room to type", |pty| {
            match pty.master().write(unsent) {
                Ok(written) => unsent = &unsent[written..],
                Err(error) => assert_eq!(error.kind(), ErrorKind::WouldBlock),
            }
            unsent.is_empty()
        })
    }

    /// Waits for `text`, and clicks its first character on the lowest row that has it.
    #[track_caller]
    pub(crate) fn click_on(&mut self, text: &str) -> &mut Self {
        let rows = self.wait_for(text).rows();
        let y = rows.iter().rposition(|row| row.contains(text)).unwrap();
        let (before_text, _) = rows[y].split_once(text).unwrap();
        let x = grid_core::width(before_text);
        self.send(click(LEFT_BUTTON, x, y))
    }

    /// Types `q`, and asserts that the program exits with status 0.
    #[track_caller]
    pub(crate) fn quit(&mut self) {
        assert_eq!(self.send("q").exit_status(), 0);
    }

    /// Resizes the terminal, as dragging the corner of its window does.
    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(emulator_size(rows), emulator_size(columns));
        self.master().resize(pty_process::Size::new(rows, columns)).unwrap();
        self
    }

    /// Puts `text` on the screen as if another program had written it.
    pub(crate) fn inject_output(&mut self, text: &str) -> &mut Self {
        self.emulator.process(text.as_bytes());
        self
    }

    /// Sends a signal to the program.
    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Closes the terminal, as closing its window does.
    pub(crate) fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    /// Reads output until `done` returns true. If the program ends or time runs out first, panics
    /// with a message that names `what` and shows the screen.
    #[track_caller]
    pub(crate) fn wait_until(
        &mut self,
        what: &str,
        mut done: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            // The exit is checked before the read, so that the program's last output is not missed.
            let exited = self.has_exited();
            let bytes_read = self.read_output(READ_TIMEOUT);
            let can_never_happen = exited && bytes_read == 0 && !done(self);
            if can_never_happen || start.elapsed() > TIMEOUT {
                panic!("gave up waiting for {what}:\n{}", self.rows().join("\n"));
            }
        }
        self
    }

    /// Waits until some row of the screen contains `text`.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("{text:?}"), |pty| pty.shows(text))
    }

    /// Waits until the rows from `top` downwards equal `rows`, ignoring trailing spaces.
    #[track_caller]
    pub(crate) fn wait_for_rows(&mut self, top: usize, rows: &[impl AsRef<str>]) -> &mut Self {
        let rows: Vec<&str> = rows.iter().map(|row| row.as_ref().trim_end()).collect();
        self.wait_until(&format!("{rows:#?}"), |pty| pty.rows()[top..top + rows.len()] == rows)
    }

    /// Waits until the rows from `top` downwards have equalled `rows` at any moment since the start.
    ///
    /// The output is replayed byte by byte on a second 80×24 screen, so a frame that is shown only
    /// briefly is found however late the test looks for it.
    #[track_caller]
    pub(crate) fn wait_until_drawn(&mut self, top: usize, rows: &[String]) -> &mut Self {
        let mut emulator = new_emulator(DEFAULT_COLUMNS, DEFAULT_ROWS);
        let mut replayed = 0;
        self.wait_until(&format!("{rows:#?}"), |pty| {
            for &byte in &pty.output[replayed..] {
                replayed += 1;
                emulator.process(&[byte]);
                let shown = emulator.screen().rows(0, DEFAULT_COLUMNS).skip(top);
                if shown.zip(rows).all(|(shown, row)| shown.trim_end() == row) {
                    return true;
                }
            }
            false
        })
    }

    /// Waits until the cursor is visible at column `x` of row `y`.
    #[track_caller]
    pub(crate) fn wait_for_cursor(&mut self, x: u16, y: u16) -> &mut Self {
        self.wait_until(&format!("the cursor at {x},{y}"), |pty| pty.cursor() == Some((x, y)))
    }

    /// Waits until the game has handled every key sent so far and has drawn the result.
    ///
    /// Keys are handled in order, so it is enough to open the help page and see it close again.
    #[track_caller]
    pub(crate) fn settle(&mut self) -> &mut Self {
        self.send("?").wait_for("Ctrl-L").send("?");
        self.wait_until("the board", |pty| !pty.shows("Ctrl-L") && !pty.footer().is_empty());
        while self.read_output(READ_TIMEOUT) > 0 {}
        self
    }

    /// Waits for the program to end, and returns its status as a shell would report it.
    #[track_caller]
    pub(crate) fn exit_status(&mut self) -> i32 {
        self.wait_until("the end", Self::has_exited);
        while self.read_output(Duration::ZERO) > 0 {}
        let status = self.child.wait().unwrap();
        match status.code() {
            Some(code) => code,
            None => 128 + status.signal().unwrap(),
        }
    }

    fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits up to `timeout` for output, passes it to the emulator, and returns its length.
    fn read_output(&mut self, timeout: Duration) -> usize {
        let Some(mut master) = self.master.as_ref() else {
            std::thread::sleep(timeout);
            return 0;
        };
        // An error from either call only means that there is nothing to read yet.
        let timeout = Timespec::try_from(timeout).unwrap();
        let _ = poll(&mut [PollFd::new(master, PollFlags::IN)], Some(&timeout));
        let mut buffer = [0; 1 << 16];
        let length = master.read(&mut buffer).unwrap_or(0);
        self.emulator.process(&buffer[..length]);
        self.output.extend_from_slice(&buffer[..length]);
        length
    }

    /// Everything that has been read from the program, escape sequences included.
    pub(crate) fn output_text(&self) -> String {
        String::from_utf8_lossy(&self.output).into_owned()
    }

    /// The emulated screen, for its colours and modes.
    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// The text of each row, without trailing spaces.
    pub(crate) fn rows(&self) -> Vec<String> {
        let (_, columns) = self.screen().size();
        self.screen().rows(0, columns.get()).map(|row| row.trim_end().to_owned()).collect()
    }

    /// The text of the rows that are not blank.
    pub(crate) fn non_blank_rows(&self) -> Vec<String> {
        self.rows().into_iter().filter(|row| !row.is_empty()).collect()
    }

    /// The text of row `y`, counted from 0.
    pub(crate) fn row(&self, y: usize) -> String {
        self.rows().swap_remove(y)
    }

    /// The text of the bottom row, where a game shows its seed and its status.
    pub(crate) fn footer(&self) -> String {
        self.rows().pop().unwrap()
    }

    /// True if some row of the screen contains `text`.
    pub(crate) fn shows(&self, text: &str) -> bool {
        self.rows().iter().any(|row| row.contains(text))
    }

    /// The cursor's column and row, if it is visible.
    pub(crate) fn cursor(&self) -> Option<(u16, u16)> {
        if self.screen().hide_cursor() {
            return None;
        }
        let (y, x) = self.screen().cursor_position();
        Some((x, y))
    }

    /// The process that leads the foreground job, when the program is a shell.
    pub(crate) fn foreground_job(&self) -> Pid {
        tcgetpgrp(self.master()).unwrap()
    }

    /// The terminal's modes. macOS revokes a terminal when its session's leader exits, and with it go
    /// its modes and its unread input, so there this is `None` after the program has ended.
    fn termios(&self) -> Option<Termios> {
        match tcgetattr(&self.slave) {
            Err(_) if cfg!(target_os = "macos") => None,
            result => Some(result.unwrap()),
        }
    }

    /// The number of bytes that were typed and that no program has read.
    pub(crate) fn unread_input(&self) -> u64 {
        // In canonical mode, a line that lacks its newline would not be counted.
        let Some(modes) = self.termios() else { return 0 };
        let mut non_canonical = modes.clone();
        non_canonical.local_modes -= LocalModes::ICANON;
        tcsetattr(&self.slave, OptionalActions::Now, &non_canonical).unwrap();
        let unread = rustix::io::ioctl_fionread(&self.slave).unwrap();
        tcsetattr(&self.slave, OptionalActions::Now, &modes).unwrap();
        unread
    }

    /// Asserts that the program has undone every change that it made to the terminal.
    #[track_caller]
    pub(crate) fn assert_restored(&self) {
        if let Some(termios) = self.termios() {
            assert_eq!(terminal_modes(&termios), self.initial_modes);
        }
        let screen = self.screen();
        assert!(!screen.alternate_screen());
        assert!(!screen.hide_cursor());
        assert!(!screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(screen.attributes_formatted(), "\x1b[m");

        // The emulator does not track the cursor's shape, so the output is searched instead.
        let output = self.output_text();
        let last_underline_shape = output.rfind("\x1b[4 q");
        let last_default_shape = output.rfind("\x1b[0 q");
        assert!(last_underline_shape <= last_default_shape, "the cursor keeps the game's shape");
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        // The program may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
