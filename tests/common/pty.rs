use std::io::{ErrorKind, Read, Write};
use std::num::NonZero;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{Termios, tcgetattr};

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

/// A program in a pseudo-terminal, and an emulator that shows what it has drawn.
pub(crate) struct Pty {
    master: Option<pty_process::blocking::Pty>,
    /// Kept open so that its modes and unread input outlive the program.
    slave: OwnedFd,
    first_modes: String,
    child: Child,
    emulator: vt100::Parser,
    /// Every byte that the program has written.
    pub(crate) output: Vec<u8>,
}

#[track_caller]
pub(crate) fn wait_until(what: &str, mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// The emulator cannot be one column wide.
fn side(cells: u16) -> NonZero<u16> {
    NonZero::new(cells.max(2)).unwrap()
}

fn line_modes(termios: Termios) -> String {
    format!("{:?}", (termios.input_modes, termios.output_modes, termios.local_modes))
}

impl Pty {
    pub(crate) fn spawn(command: Command, columns: u16, rows: u16) -> Self {
        // Another test's child must not inherit this terminal before it is marked close-on-exec.
        static SPAWNING: std::sync::Mutex<()> = std::sync::Mutex::new(());
        let _alone = SPAWNING.lock();
        let (master, pts) = pty_process::blocking::open().unwrap();
        let slave = pts.as_fd().try_clone_to_owned().unwrap();
        master.resize(pty_process::Size::new(rows, columns)).unwrap();
        rustix::io::ioctl_fionbio(&master, true).unwrap();
        let first_modes = line_modes(tcgetattr(&slave).unwrap());
        let child = pty_process::blocking::Command::from(command).spawn(pts).unwrap();
        let (rows, columns) = if rows == 0 { (24, 80) } else { (rows, columns) };
        let emulator = vt100::Parser::new(side(rows), side(columns), 0);
        Self { master: Some(master), slave, first_modes, child, emulator, output: Vec::new() }
    }

    pub(crate) fn send(&mut self, keys: impl AsRef<[u8]>) -> &mut Self {
        let mut rest = keys.as_ref();
        self.wait("room to type", |pty| {
            match pty.master.as_ref().unwrap().write(rest) {
                Ok(written) => rest = &rest[written..],
                Err(error) => assert_eq!(error.kind(), ErrorKind::WouldBlock),
            }
            rest.is_empty()
        })
    }

    /// Reads output until `done`, and shows the screen if that never comes.
    #[track_caller]
    pub(crate) fn wait(
        &mut self,
        what: &str,
        mut done: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            let ended = self.child.try_wait().unwrap().is_some();
            let silent = !self.read(10_000_000);
            if (ended && silent && !done(self)) || start.elapsed() > PATIENCE {
                panic!("gave up waiting for {what}:\n{}", self.rows().join("\n"));
            }
        }
        self
    }

    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait(&format!("{text:?}"), |pty| pty.shows(text))
    }

    /// Waits until the rows from `top` on are exactly these, but for spaces at their ends.
    #[track_caller]
    pub(crate) fn wait_for_rows(&mut self, top: usize, rows: &[impl AsRef<str>]) -> &mut Self {
        let rows: Vec<_> = rows.iter().map(|row| row.as_ref().trim_end()).collect();
        self.wait(&format!("{rows:#?}"), |pty| pty.rows()[top..top + rows.len()] == rows)
    }

    #[track_caller]
    pub(crate) fn wait_for_cursor(&mut self, x: u16, y: u16) -> &mut Self {
        self.wait(&format!("the cursor at {x},{y}"), |pty| pty.cursor() == Some((x, y)))
    }

    /// Waits for `text`, and clicks its first letter on the lowest row that has it.
    #[track_caller]
    pub(crate) fn click_on(&mut self, text: &str) -> &mut Self {
        let rows = self.wait_for(text).rows();
        let y = rows.iter().rposition(|row| row.contains(text)).unwrap();
        let x = grid_core::width(rows[y].split(text).next().unwrap());
        self.send(super::click(0, x, y))
    }

    /// Waits until every key sent so far has been taken, by opening the help and closing it.
    #[track_caller]
    pub(crate) fn settle(&mut self) -> &mut Self {
        self.send("?").wait_for("Ctrl-L").send("?");
        self.wait("the board", |pty| {
            !pty.shows("Ctrl-L") && !pty.rows().last().unwrap().is_empty()
        });
        while self.read(10_000_000) {}
        self
    }

    /// Waits for the end, and returns the status as a shell would report it.
    #[track_caller]
    pub(crate) fn exit_status(&mut self) -> i32 {
        self.wait("the end", |pty| pty.child.try_wait().unwrap().is_some());
        while self.read(0) {}
        let status = self.child.wait().unwrap();
        status.code().unwrap_or_else(|| 128 + status.signal().unwrap())
    }

    fn read(&mut self, nanos: i64) -> bool {
        let timeout = Timespec { tv_sec: 0, tv_nsec: nanos as _ };
        let mut watched: Vec<_> =
            self.master.iter().map(|master| PollFd::new(master, PollFlags::IN)).collect();
        _ = poll(&mut watched, Some(&timeout));
        let mut buffer = [0; 1 << 16];
        let length =
            self.master.as_ref().and_then(|mut master| master.read(&mut buffer).ok()).unwrap_or(0);
        self.emulator.process(&buffer[..length]);
        self.output.extend(&buffer[..length]);
        length > 0
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.emulator.screen()
    }

    /// The text of each row, without the spaces at its end.
    pub(crate) fn rows(&self) -> Vec<String> {
        self.screen()
            .rows(0, self.screen().size().1.get())
            .map(|row| row.trim_end().to_owned())
            .collect()
    }

    pub(crate) fn row(&self, y: usize) -> String {
        self.rows().swap_remove(y)
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.rows().iter().any(|row| row.contains(text))
    }

    /// The cursor's column and row, if it is visible.
    pub(crate) fn cursor(&self) -> Option<(u16, u16)> {
        let (y, x) = self.screen().cursor_position();
        (!self.screen().hide_cursor()).then_some((x, y))
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(side(rows), side(columns));
        self.master.as_ref().unwrap().resize(pty_process::Size::new(rows, columns)).unwrap();
        self
    }

    /// Shows `bytes` as if another program had written them.
    pub(crate) fn scribble(&mut self, bytes: &str) -> &mut Self {
        self.emulator.process(bytes.as_bytes());
        self
    }

    pub(crate) fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// The job in the foreground, when the program is a shell.
    pub(crate) fn foreground(&self) -> Pid {
        rustix::termios::tcgetpgrp(self.master.as_ref().unwrap()).unwrap()
    }

    /// Closes the terminal, as closing its window does.
    pub(crate) fn hang_up(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    /// Input that the program has not read, a last unfinished line included.
    pub(crate) fn unread_input(&self) -> u64 {
        let modes = tcgetattr(&self.slave).unwrap();
        let mut raw = modes.clone();
        raw.local_modes -= rustix::termios::LocalModes::ICANON;
        let set = |modes| {
            rustix::termios::tcsetattr(&self.slave, rustix::termios::OptionalActions::Now, modes)
        };
        set(&raw).unwrap();
        let unread = rustix::io::ioctl_fionread(&self.slave).unwrap();
        set(&modes).unwrap();
        unread
    }

    #[track_caller]
    pub(crate) fn assert_restored(&self) {
        let screen = self.screen();
        assert_eq!(line_modes(tcgetattr(&self.slave).unwrap()), self.first_modes);
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(screen.attributes_formatted(), "\x1b[m");
        let last = |shape: &str| String::from_utf8_lossy(&self.output).rfind(shape);
        assert!(last("\x1b[4 q") <= last("\x1b[0 q"), "the cursor keeps our shape");
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
