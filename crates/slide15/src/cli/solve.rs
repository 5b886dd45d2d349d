//! The `solve` subcommand.
//!
//! One thread reads boards and starts a search for each. The main thread waits for those searches in
//! the order of the input, and prints each answer. So no answer has to wait for more input.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, SyncSender};

use anyhow::{Result, ensure};
use grid_core::{Lang, Lines, Size, Source, argument};
use serde_core::Serializer;
use serde_json::json;

use super::parts::{self, Part, format_for_goal};
use super::pending::{CtrlC, PendingSolution};
use crate::reading::{FoundBoard, Reader};
use crate::rules::{Goal, count_slides, read_size};
use crate::solver::{Effort, MAX_CELLS_TO_PROVE, Metric, Solution};

/// This many boards may be read before the first of them is answered.
const READ_AHEAD: usize = 256;

#[derive(Clone, clap::Args)]
pub(super) struct Solve {
    /// A board, or a file of one or more [default: those on standard input]
    #[arg(value_parser = argument())]
    board: Option<String>,

    /// How hard to look for a short solution
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    effort: Effort,

    /// What to have few of
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    metric: Metric,

    /// Where the blank ends
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    goal: Goal,

    /// The size of a board that is given as moves, or as a list that is not square
    #[arg(long, value_name = "WxH", value_parser = read_size)]
    size: Option<Size>,

    /// Print {"moves", "length", "optimal", "slides"} for each board
    #[arg(long)]
    json: bool,
}

impl Solve {
    /// `get_lang` reads the player's settings, so it is called only if the answer has words in it.
    pub(super) fn run(&self, get_lang: impl FnOnce() -> Lang) -> Result<ExitCode> {
        let ctrl_c = CtrlC::install()?;
        let has_words = matches!(self.effort, Effort::Steps | Effort::Human);
        let lang = if has_words { Some(get_lang()) } else { None };
        let (sender, queue) = mpsc::sync_channel(READ_AHEAD);
        let args = self.clone();
        std::thread::spawn(move || {
            if let Err(error) = args.start_searches(&sender) {
                // Sending fails only if the main thread has stopped already.
                sender.send(Err(error)).ok();
            }
        });
        for pending in queue {
            let pending = pending?;
            let solution = pending.wait(&ctrl_c)?;
            let needs_proof = self.effort == Effort::Optimal && !ctrl_c.was_pressed();
            ensure!(
                solution.is_optimal || !needs_proof,
                "{}: this {} board is too large to prove: --effort optimal takes up to \
                 {MAX_CELLS_TO_PROVE} cells, or a board that is nearly solved; use --effort \
                 quick or --effort deep",
                pending.location,
                pending.board.size()
            );
            let parts = lang.map(|lang| match self.effort {
                Effort::Steps => parts::steps(&pending.board, self.goal, lang),
                _ => parts::stages(&pending.board, &solution.moves, self.goal, lang),
            });
            let answer = if self.json {
                self.json_answer(&solution, parts)?
            } else {
                self.text_answer(&solution, parts)
            };
            writeln!(io::stdout(), "{answer}")?;
            ctrl_c.exit_if_pressed()?;
        }
        Ok(ExitCode::SUCCESS)
    }

    /// Reads the boards, starts a search for each, and sends those searches to `queue`.
    fn start_searches(&self, queue: &SyncSender<Result<PendingSolution>>) -> Result<()> {
        let reader = Reader { size: self.size, goal: self.goal };
        let submit = |name: &str, found: Result<FoundBoard>| {
            let pending = found.and_then(|found| self.start_search(name, found));
            queue.send(pending).is_ok()
        };
        if let Some(argument) = &self.board
            && argument != "-"
        {
            let source = Source::file_or_text("BOARD", argument)?;
            reader.read_all(&source, &mut |found| submit(source.name(), found));
        } else {
            let lines = Lines::stdin().with_comments();
            let name = lines.name().to_owned();
            reader.read_lines(&name, lines, &mut |found| submit(&name, found));
        }
        Ok(())
    }

    fn start_search(&self, input_name: &str, found: FoundBoard) -> Result<PendingSolution> {
        let location = format!("{input_name}, line {}", found.line);
        let size = found.board.size();
        if let Some(stated) = self.size {
            ensure!(stated == size, "{location}: this board is {size}, but --size is {stated}");
        }
        Ok(PendingSolution::start(location, found.board, self.effort, self.metric))
    }

    fn text_answer(&self, solution: &Solution, parts: Option<Vec<Part>>) -> String {
        let mut answer = format_for_goal(&solution.moves, self.goal);
        for part in parts.unwrap_or_default() {
            let moves = if part.moves.is_empty() { "-" } else { &part.moves };
            answer += &format!("\n  {moves}\n    {}", part.text);
        }
        answer
    }

    fn json_answer(&self, solution: &Solution, parts: Option<Vec<Part>>) -> Result<String> {
        let mut fields = vec![
            ("moves", json!(format_for_goal(&solution.moves, self.goal))),
            ("length", json!(solution.moves.len())),
            ("optimal", json!(solution.is_optimal)),
            ("slides", json!(count_slides(&solution.moves))),
        ];
        if let Some(parts) = parts {
            let name = if self.effort == Effort::Steps { "steps" } else { "stages" };
            fields.push((name, parts.iter().map(Part::to_json).collect()));
        }
        // A `Value` would sort the fields by name, so they go straight to the serializer.
        let mut serializer = serde_json::Serializer::new(Vec::new());
        serializer.collect_map(fields)?;
        Ok(String::from_utf8(serializer.into_inner())?)
    }
}
