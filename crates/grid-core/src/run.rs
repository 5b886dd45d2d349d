//! The one game loop: it joins a session to the terminal, the clock, the disk and other threads.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::session::Session;
use crate::store::Saver;
use crate::terminal::{HUNG_UP, Report, Terminal};
use crate::{Cancel, Console};

/// Input that has piled up is played without drawing, but for no longer than this.
const LONGEST_BATCH: Duration = Duration::from_millis(50);

pub(crate) fn run<C: Console>(session: Session<C>, saver: Saver) -> Result<ExitCode> {
    let (answers, answered) = mpsc::channel();
    let terminal = Terminal::open()?;
    let mut game = Game { session, saver, terminal, answers, answered, last: Instant::now() };
    let status = game.play();
    game.session.close();
    game.save();
    let Game { session, saver, terminal, .. } = game;
    let has_hung_up = terminal.has_hung_up();
    drop(terminal);
    if has_hung_up {
        return Ok(ExitCode::from(status.unwrap_or(HUNG_UP)));
    }
    let status = status.context("cannot write to the terminal")?;
    for line in session.farewell() {
        writeln!(io::stdout(), "{line}")?;
    }
    if let Some(hint) = saver.resume_hint(&session.table.journal) {
        writeln!(io::stderr(), "{hint}")?;
    }
    Ok(ExitCode::from(status))
}

struct Game<C: Console> {
    session: Session<C>,
    saver: Saver,
    terminal: Terminal,
    answers: Sender<(C::Answer, Cancel)>,
    answered: Receiver<(C::Answer, Cancel)>,
    /// How far the session's time has been brought.
    last: Instant,
}

impl<C: Console> Game<C> {
    /// Plays until something ends the program, and returns the exit status.
    fn play(&mut self) -> io::Result<u8> {
        self.session.resize(self.terminal.size());
        self.show()?;
        self.terminal.watch_for_hangup();
        loop {
            self.start_job();
            let mut report =
                self.terminal.getch(self.session.next_wake().map(|wait| self.last + wait));
            let batch_ends = Instant::now() + LONGEST_BATCH;
            if report != Some(Report::Continued) {
                self.pass_time();
            }
            // Asked each time, since a key can overtake the news of a resize.
            self.session.resize(self.terminal.size());
            while let Some(next) = report {
                if let Some(status) = self.act_on(next)? {
                    return Ok(status);
                }
                let now = Instant::now();
                report = if now < batch_ends { self.terminal.getch(Some(now)) } else { None };
            }
            if self.session.table.quitting {
                return Ok(0);
            }
            // In this order, so that nothing the player has seen can be lost.
            self.save();
            self.show()?;
        }
    }

    fn act_on(&mut self, report: Report) -> io::Result<Option<u8>> {
        let mut status = None;
        match report {
            Report::Input(input) => self.session.input(input),
            Report::Woken => self
                .answered
                .try_iter()
                .for_each(|(answer, cancel)| self.session.answer(answer, &cancel)),
            Report::Redraw => self.refresh(),
            Report::Suspend { whole_job } => {
                self.save();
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
        self.session.resize(self.terminal.size());
    }

    fn pass_time(&mut self) {
        let now = Instant::now();
        self.session.pass(now - std::mem::replace(&mut self.last, now));
    }

    fn save(&mut self) {
        let mut news = None;
        for mut game in std::mem::take(&mut self.session.table.retired) {
            news = self.saver.save(&mut game).or(news);
            self.saver.next_game();
        }
        if let Some(news) = self.saver.save(&mut self.session.table.journal).or(news) {
            self.session.announce(news);
        }
    }

    fn show(&mut self) -> io::Result<()> {
        let screen = self.session.draw(self.terminal.has_colour());
        self.terminal.show(screen, std::mem::take(&mut self.session.table.bells))
    }

    fn start_job(&mut self) {
        if let Some(job) = self.session.table.job.take() {
            let (answers, waker) = (self.answers.clone(), self.terminal.waker());
            thread::spawn(move || {
                let answer = (job.work)(&job.cancel);
                if !job.cancel.is_set() && answers.send((answer, job.cancel)).is_ok() {
                    waker.report(Report::Woken);
                }
            });
        }
    }
}
