//! The `solve` subcommand.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use grid_core::{Line, Lines, Size, Source, argument, show_progress};

use crate::rules::{Board, spell};
use crate::solver::{Effort, MOST_CELLS_TO_PROVE, Solution, Watch, solve};

/// How many boards may be read before the first of them is answered.
const READ_AHEAD: usize = 256;

/// An answer that takes longer than this shows its progress, this often.
const TICK: Duration = Duration::from_millis(300);

#[derive(clap::Args)]
pub(super) struct Solve {
    /// A board, or a file of one or more [default: one on each line of standard input]
    #[arg(value_parser = argument())]
    board: Option<String>,

    /// How hard to look for a short solution
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    effort: Effort,

    /// Print {"moves", "length", "optimal"} for each board
    #[arg(long)]
    json: bool,
}

/// A board, and what messages call it.
type Task = (String, Board);

/// A board that another thread is solving.
struct Pending {
    place: String,
    size: Size,
    watch: Arc<Watch>,
    solution: Receiver<Solution>,
}

impl Solve {
    pub(super) fn run(self) -> Result<ExitCode> {
        let (sender, queue) = mpsc::sync_channel(READ_AHEAD);
        let Self { board, effort, json } = self;
        // Reading has a thread of its own, so that no answer waits for more input.
        std::thread::spawn(move || {
            let submit = |task: Result<Task>| sender.send(task.map(|t| begin(t, effort))).is_ok();
            match board.filter(|board| board != "-") {
                Some(argument) => read_argument(&argument, submit),
                None => read_lines(Lines::stdin(), submit),
            }
        });
        for pending in queue {
            let pending = pending?;
            let Solution { moves, optimal } = pending.wait()?;
            ensure!(
                optimal || effort != Effort::Optimal,
                "{}: this {} board is too large to prove: --effort optimal takes up to \
                 {MOST_CELLS_TO_PROVE} cells, or a board that is nearly solved; use --effort \
                 quick or --effort deep",
                pending.place,
                pending.size
            );
            let (length, moves) = (moves.len(), spell(&moves));
            match json {
                true => writeln!(
                    io::stdout(),
                    r#"{{"moves":"{moves}","length":{length},"optimal":{optimal}}}"#
                )?,
                false => writeln!(io::stdout(), "{moves}")?,
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn read_argument(argument: &str, submit: impl Fn(Result<Task>) -> bool) {
    let source = match Source::file_or_text("BOARD", argument) {
        Ok(source) => source,
        Err(error) => {
            submit(Err(error));
            return;
        }
    };
    let whole = Board::read(&source);
    let is_board = |line: Line| line.text.contains('/') || line.text.parse::<Board>().is_ok();
    if whole.is_err() && source.lines().flatten().take(1).any(is_board) {
        read_lines(source.lines(), submit);
    } else {
        submit(whole.map(|board| (source.name().to_owned(), board)));
    }
}

fn read_lines(lines: Lines<impl io::BufRead>, submit: impl Fn(Result<Task>) -> bool) {
    let name = lines.name().to_owned();
    for line in lines {
        let task = line.and_then(|Line { number, text, .. }| {
            let place = format!("{name}, line {number}");
            let board = text.parse().with_context(|| place.clone())?;
            Ok((place, board))
        });
        let is_bad = task.is_err();
        if !submit(task) || is_bad {
            return;
        }
    }
}

fn begin((place, board): Task, effort: Effort) -> Pending {
    let (sender, solution) = mpsc::channel();
    let pending = Pending { place, size: board.size(), watch: Arc::default(), solution };
    let watch = Arc::clone(&pending.watch);
    rayon::spawn_fifo(move || _ = sender.send(solve(&board, effort, &watch)));
    pending
}

impl Pending {
    /// Waits for the solution. Progress shows only if standard error is a terminal.
    fn wait(&self) -> Result<Solution> {
        let mut is_shown = false;
        loop {
            match self.solution.recv_timeout(TICK) {
                Ok(solution) => {
                    if is_shown {
                        show_progress("");
                    }
                    return Ok(solution);
                }
                Err(RecvTimeoutError::Disconnected) => bail!("{}: the solver failed", self.place),
                Err(RecvTimeoutError::Timeout) => {
                    show_progress(&self.progress());
                    is_shown = true;
                }
            }
        }
    }

    fn progress(&self) -> String {
        let (size, millions) = (self.size, self.watch.visited.load(Relaxed) as f64 / 1e6);
        match self.watch.at_least.load(Relaxed) {
            0 => format!("solving a {size} board (Ctrl-C stops)"),
            moves => format!(
                "{size}: at least {moves} moves, {millions:.0} million positions \
                 (Ctrl-C stops)"
            ),
        }
    }
}
