//! Solves a board on another thread, and waits for it while showing progress and minding Ctrl-C.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Result, bail};
use grid_core::show_progress;
use signal_hook::consts::SIGINT;

use crate::rules::Board;
use crate::solver::{Effort, Metric, Progress, Solution, solve};

/// The wait for a solution checks for Ctrl-C this often.
const TICK: Duration = Duration::from_millis(20);

/// The progress of a search first shows after this many ticks, and is then updated as often.
const TICKS_PER_UPDATE: usize = 15;

/// Handles Ctrl-C. It ends the program at once, except during the wait for a solution. Then the best
/// solution so far is printed first.
pub(super) struct CtrlC {
    was_pressed: Arc<AtomicBool>,
    should_exit_at_once: Arc<AtomicBool>,
}

impl CtrlC {
    pub(super) fn install() -> io::Result<Self> {
        let was_pressed = Arc::new(AtomicBool::new(false));
        let should_exit_at_once = Arc::new(AtomicBool::new(true));
        // While `should_exit_at_once` is true, Ctrl-C has its normal effect and ends the program.
        signal_hook::flag::register_conditional_default(SIGINT, should_exit_at_once.clone())?;
        signal_hook::flag::register(SIGINT, was_pressed.clone())?;
        Ok(Self { was_pressed, should_exit_at_once })
    }

    pub(super) fn was_pressed(&self) -> bool {
        self.was_pressed.load(SeqCst)
    }

    /// Ends the program in the way that Ctrl-C normally does, so that the shell knows the cause.
    pub(super) fn exit_if_pressed(&self) -> io::Result<()> {
        if self.was_pressed() {
            signal_hook::low_level::emulate_default_handler(SIGINT)?;
        }
        Ok(())
    }
}

/// A board that another thread is solving.
pub(super) struct PendingSolution {
    /// Where the board is in the input, such as `boards.txt, line 3`.
    pub(super) location: String,
    pub(super) board: Board,
    metric: Metric,
    progress: Arc<Progress>,
    receiver: Receiver<Solution>,
}

impl PendingSolution {
    pub(super) fn start(location: String, board: Board, effort: Effort, metric: Metric) -> Self {
        let (sender, receiver) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let pending =
            Self { location, board: board.clone(), metric, progress: progress.clone(), receiver };
        rayon::spawn_fifo(move || {
            let solution = solve(&board, effort, metric, &progress);
            // Sending fails only if the solution is no longer wanted.
            sender.send(solution).ok();
        });
        pending
    }

    /// Waits for the solution. After Ctrl-C, it returns the best that has been found so far.
    pub(super) fn wait(&self, ctrl_c: &CtrlC) -> Result<Solution> {
        ctrl_c.should_exit_at_once.store(false, SeqCst);
        let mut ticks = 0;
        let solution = loop {
            match self.receiver.recv_timeout(TICK) {
                Ok(solution) => break solution,
                Err(RecvTimeoutError::Disconnected) => {
                    bail!("{}: the solver failed", self.location)
                }
                Err(RecvTimeoutError::Timeout) => ticks += 1,
            }
            if ctrl_c.was_pressed() {
                break self.best_so_far();
            }
            if ticks % TICKS_PER_UPDATE == 0 {
                show_progress(&self.describe_progress());
            }
        };
        if ticks >= TICKS_PER_UPDATE {
            show_progress("");
        }
        ctrl_c.should_exit_at_once.store(true, SeqCst);
        Ok(solution)
    }

    /// If the search has found nothing yet, this solves the board by stages, which is instant.
    fn best_so_far(&self) -> Solution {
        match self.progress.best() {
            Some(moves) => Solution { moves, is_optimal: false },
            None => solve(&self.board, Effort::Rows, self.metric, &Progress::default()),
        }
    }

    fn describe_progress(&self) -> String {
        let size = self.board.size();
        let Some(best) = self.progress.best() else {
            return format!("solving a {size} board (Ctrl-C stops)");
        };
        let unit = self.metric.unit();
        let most = self.metric.length(&best);
        let least = self.progress.lower_bound();
        if least == 0 {
            return format!("{size}: at most {most} {unit} (Ctrl-C stops)");
        }
        let millions = self.progress.visited() / 1_000_000;
        format!(
            "{size}: at least {least} {unit}, at most {most}; {millions}M positions (Ctrl-C stops)"
        )
    }
}
