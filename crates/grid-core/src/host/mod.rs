//! The one loop: it joins a sitting to the terminal, the clock, the disk and other threads.

mod keeper;

use std::io::{self, Write};
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};

use crate::Console;
use crate::sitting::Sitting;
use crate::terminal::{HUNG_UP, Report, Terminal};
pub(crate) use keeper::Keeper;

/// Input that has piled up is played without drawing, but for no longer than this.
const LONGEST_BATCH: Duration = Duration::from_millis(40);

pub(crate) fn run<C: Console>(sitting: Sitting<C>, keeper: Keeper) -> Result<ExitCode> {
    let mut host = Host { sitting, keeper, terminal: Terminal::open()?, last: Instant::now() };
    let status = host.play();
    let Host { mut sitting, mut keeper, terminal, .. } = host;
    sitting.close();
    keeper.keep(&mut sitting);
    let has_hung_up = terminal.has_hung_up();
    drop(terminal);
    let ending = match has_hung_up {
        true => Ok(status.unwrap_or(HUNG_UP)),
        false => status.context("cannot write to the terminal").and_then(|status| {
            sitting.farewell().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
            keeper.last_words(&mut sitting)?;
            Ok(status)
        }),
    };
    keeper.wait_for_disk();
    ending.map(ExitCode::from)
}

struct Host<C: Console> {
    sitting: Sitting<C>,
    keeper: Keeper,
    terminal: Terminal,
    /// How far the sitting's time has been brought.
    last: Instant,
}

impl<C: Console> Host<C> {
    /// Plays until something ends the program, and returns the exit status.
    fn play(&mut self) -> io::Result<u8> {
        self.sitting.resize(self.terminal.size());
        self.keeper.keep(&mut self.sitting);
        self.show()?;
        self.terminal.watch_for_hangup();
        while !self.sitting.quitting {
            self.start_jobs();
            let mut report =
                self.terminal.getch(self.sitting.next_wake().map(|wait| self.last + wait));
            let batch_ends = Instant::now() + LONGEST_BATCH;
            if report != Some(Report::Continued) {
                let now = Instant::now();
                self.sitting.pass(now - std::mem::replace(&mut self.last, now), SystemTime::now());
            }
            // Asked each time, since a key can overtake the news of a resize.
            self.sitting.resize(self.terminal.size());
            while let Some(next) = report {
                if let Some(status) = self.act_on(next)? {
                    return Ok(status);
                }
                let now = Instant::now();
                report = if now < batch_ends { self.terminal.getch(Some(now)) } else { None };
            }
            if !self.sitting.quitting {
                // In this order, so that nothing the player has seen can be lost.
                self.keeper.keep(&mut self.sitting);
                self.show()?;
            }
        }
        Ok(0)
    }

    fn act_on(&mut self, report: Report) -> io::Result<Option<u8>> {
        let mut status = None;
        match report {
            Report::Input(input) => self.sitting.input(input),
            Report::Woken => self.sitting.update(),
            Report::Redraw => self.refresh(),
            Report::Suspend { whole_job } => {
                self.keeper.keep(&mut self.sitting);
                status = self.terminal.suspend(whole_job)?;
                self.last = Instant::now();
                self.refresh();
            }
            Report::Continued => {
                self.terminal.continued()?;
                self.last = Instant::now();
            }
            Report::End(ended) => status = Some(ended),
        }
        Ok(status)
    }

    fn refresh(&mut self) {
        self.terminal.forget_frame();
        self.sitting.resize(self.terminal.size());
    }

    fn show(&mut self) -> io::Result<()> {
        let screen = self.sitting.draw(self.terminal.has_colour());
        self.terminal.show(screen, std::mem::take(&mut self.sitting.bells))
    }

    fn start_jobs(&mut self) {
        for job in std::mem::take(&mut self.keeper.jobs) {
            let (store, waker) = (self.keeper.store.clone(), self.terminal.waker());
            thread::spawn(move || {
                job(&store);
                waker.report(Report::Woken);
            });
        }
    }
}
