//! The main loop. It connects the app to the terminal, the clock, the disk and other threads.

mod persistence;

use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};

use crate::app::App;
use crate::terminal::{HUNG_UP, Report, Terminal};
pub(crate) use persistence::Persistence;

/// Input that has piled up is handled without drawing in between, but for no longer than this.
const LONGEST_BATCH: Duration = Duration::from_millis(40);

/// Runs `app` in the terminal until it ends, and then restores the terminal.
pub(crate) fn run(mut app: App, mut persistence: Persistence) -> Result<ExitCode> {
    let mut terminal = Terminal::open()?;
    let mut host = Host {
        app: &mut app,
        persistence: &mut persistence,
        terminal: &mut terminal,
        last_tick: Instant::now(),
    };
    let status = host.main_loop();
    app.close();
    persistence.save(&mut app);

    let has_hung_up = terminal.has_hung_up();
    // Dropping the terminal restores it, so what is printed after this stays on the screen.
    drop(terminal);
    let status = if has_hung_up {
        Ok(status.unwrap_or(HUNG_UP))
    } else {
        print_last_lines(status, &app, &persistence)
    };
    persistence.wait_for_disk();
    status.map(ExitCode::from)
}

fn print_last_lines(status: io::Result<u8>, app: &App, persistence: &Persistence) -> Result<u8> {
    let status = status.context("cannot write to the terminal")?;
    for line in app.farewell() {
        writeln!(io::stdout(), "{line}")?;
    }
    persistence.print_exit_messages(app)?;
    Ok(status)
}

struct Host<'a> {
    app: &'a mut App,
    persistence: &'a mut Persistence,
    terminal: &'a mut Terminal,
    /// The moment up to which the app has been told of the time that passed.
    last_tick: Instant,
}

impl Host<'_> {
    /// Runs until something ends the program, and returns the exit status.
    fn main_loop(&mut self) -> io::Result<u8> {
        self.app.resize(self.terminal.size());
        self.save_and_draw()?;
        self.terminal.watch_for_hangup();
        while !self.app.is_quitting {
            self.start_jobs();
            let deadline = self.app.next_wake().map(|wait| self.last_tick + wait);
            let report = self.terminal.getch(deadline);
            // The time for which the process was stopped does not count as play.
            if report != Some(Report::Continued) {
                self.tick();
            }
            // Another window may have shown the board, and this key may be the one that wins.
            self.persistence.read_sightings(self.app);
            // The size is asked for each time, because a key can arrive before the resize signal.
            self.app.resize(self.terminal.size());
            if let Some(status) = self.handle_batch(report)? {
                return Ok(status);
            }
            if !self.app.is_quitting {
                self.save_and_draw()?;
            }
        }
        Ok(0)
    }

    fn tick(&mut self) {
        let now = Instant::now();
        self.app.tick(now - self.last_tick, SystemTime::now());
        self.last_tick = now;
    }

    /// Handles `first` and any reports that are already waiting. Returns an exit status if one of
    /// them ends the program.
    fn handle_batch(&mut self, first: Option<Report>) -> io::Result<Option<u8>> {
        let batch_end = Instant::now() + LONGEST_BATCH;
        let mut next = first;
        while let Some(report) = next {
            if let Some(status) = self.handle(report)? {
                return Ok(Some(status));
            }
            let now = Instant::now();
            next = if now < batch_end { self.terminal.getch(Some(now)) } else { None };
        }
        Ok(None)
    }

    /// Handles one report. Returns an exit status if it ends the program.
    fn handle(&mut self, report: Report) -> io::Result<Option<u8>> {
        match report {
            Report::Input(input) => self.app.input(input),
            Report::Woken => self.app.update(),
            Report::Redraw => self.redraw_everything(),
            Report::Suspend { whole_job } => {
                self.persistence.save(self.app);
                let status = self.terminal.suspend(whole_job)?;
                self.last_tick = Instant::now();
                self.redraw_everything();
                return Ok(status);
            }
            Report::Continued => {
                self.terminal.continued()?;
                self.last_tick = Instant::now();
            }
            Report::End(status) => return Ok(Some(status)),
        }
        Ok(None)
    }

    /// Makes the next frame repaint the whole window.
    fn redraw_everything(&mut self) {
        self.terminal.forget_frame();
        self.app.resize(self.terminal.size());
    }

    /// Saves before it draws, so that a move which the player has seen can never be lost.
    fn save_and_draw(&mut self) -> io::Result<()> {
        self.persistence.save(self.app);
        let screen = self.app.draw(self.terminal.has_colour());
        let bells = std::mem::take(&mut self.app.bells);
        self.terminal.show(screen, bells)
    }

    fn start_jobs(&mut self) {
        for job in std::mem::take(&mut self.persistence.jobs) {
            let store = self.persistence.store.clone();
            let waker = self.terminal.waker();
            thread::spawn(move || {
                job(&store);
                waker.report(Report::Woken);
            });
        }
    }
}
