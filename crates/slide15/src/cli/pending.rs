//! A board that another thread is solving, and the wait for it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Result, bail};
use grid_core::show_progress;
use signal_hook::consts::SIGINT;

use crate::rules::Board;
use crate::solver::{Effort, Metric, Solution, Watch, solve};

/// How often Ctrl-C is looked for.
const TICK: Duration = Duration::from_millis(20);

/// An answer that takes this many ticks shows its progress, this often.
const TICKS_TO_SHOW: usize = 15;

/// Ctrl-C, which ends the program at once unless there is a solution to print first.
pub(super) struct Interrupt {
    has_come: Arc<AtomicBool>,
    is_fatal: Arc<AtomicBool>,
}

impl Interrupt {
    pub(super) fn listen() -> io::Result<Self> {
        let this = Self { has_come: Arc::default(), is_fatal: Arc::new(true.into()) };
        signal_hook::flag::register_conditional_default(SIGINT, this.is_fatal.clone())?;
        signal_hook::flag::register(SIGINT, this.has_come.clone())?;
        Ok(this)
    }

    pub(super) fn has_come(&self) -> bool {
        self.has_come.load(SeqCst)
    }

    /// Ends the program as Ctrl-C would have, if it has come.
    pub(super) fn obey(&self) -> io::Result<()> {
        if self.has_come() {
            signal_hook::low_level::emulate_default_handler(SIGINT)
        } else {
            Ok(())
        }
    }
}

pub(super) struct Pending {
    /// What messages call it.
    pub(super) place: String,
    pub(super) board: Board,
    metric: Metric,
    watch: Arc<Watch>,
    solution: Receiver<Solution>,
}

impl Pending {
    pub(super) fn begin(place: String, board: Board, effort: Effort, metric: Metric) -> Self {
        let ((sender, solution), watch) = (mpsc::channel(), Arc::<Watch>::default());
        let pending = Self { place, board: board.clone(), metric, watch: watch.clone(), solution };
        rayon::spawn_fifo(move || _ = sender.send(solve(&board, effort, metric, &watch)));
        pending
    }

    /// The solution, or after Ctrl-C the best so far. Progress shows only on a terminal.
    pub(super) fn wait(&self, interrupt: &Interrupt) -> Result<Solution> {
        interrupt.is_fatal.store(false, SeqCst);
        let mut ticks = 0;
        let solution = loop {
            match self.solution.recv_timeout(TICK) {
                Ok(solution) => break solution,
                Err(RecvTimeoutError::Disconnected) => bail!("{}: the solver failed", self.place),
                Err(RecvTimeoutError::Timeout) => ticks += 1,
            }
            if interrupt.has_come() {
                break match self.watch.best() {
                    Some(moves) => Solution { moves, optimal: false },
                    None => solve(&self.board, Effort::Rows, self.metric, &Watch::default()),
                };
            }
            if ticks % TICKS_TO_SHOW == 0 {
                show_progress(&self.progress());
            }
        };
        if ticks >= TICKS_TO_SHOW {
            show_progress("");
        }
        interrupt.is_fatal.store(true, SeqCst);
        Ok(solution)
    }

    fn progress(&self) -> String {
        let (size, unit) = (self.board.size(), self.metric.name());
        let millions = self.watch.visited.load(Relaxed) / 1_000_000;
        match (
            self.watch.at_least.load(Relaxed),
            self.watch.best().map(|it| self.metric.length(&it)),
        ) {
            (_, None) => format!("solving a {size} board (Ctrl-C stops)"),
            (0, Some(most)) => format!("{size}: at most {most} {unit} (Ctrl-C stops)"),
            (least, Some(most)) => {
                format!(
                    "{size}: at least {least} {unit}, at most {most}; {millions}M positions (Ctrl-C stops)"
                )
            }
        }
    }
}
