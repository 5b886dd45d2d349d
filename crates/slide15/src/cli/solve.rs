//! The `solve` subcommand.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc;

use anyhow::{Result, ensure};
use grid_core::{Lang, Lines, Size, Source, argument, json_text};
use serde_json::json;

use super::pending::{Interrupt, Pending};
use crate::method;
use crate::reading::{Found, Reader};
use crate::rules::{Board, Goal, Move, read_size, slides, spell};
use crate::solver::{Effort, MOST_CELLS_TO_PROVE, Metric, Solution};
use crate::text;

/// How many boards may be read before the first of them is answered.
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
    pub(super) fn run(&self, lang: impl FnOnce() -> Lang) -> Result<ExitCode> {
        let ((sender, queue), flags) = (mpsc::sync_channel(READ_AHEAD), self.clone());
        let (interrupt, lang) = (Interrupt::listen()?, (self.effort == Effort::Human).then(lang));
        // Reading has a thread of its own, so that no answer waits for more input.
        std::thread::spawn(move || {
            let submit = |pending| sender.send(pending).is_ok();
            flags.read(&submit).unwrap_or_else(|error| _ = submit(Err(error)));
        });
        for pending in queue {
            let pending = pending?;
            let solution = pending.wait(&interrupt)?;
            ensure!(
                solution.optimal || self.effort != Effort::Optimal || interrupt.has_come(),
                "{}: this {} board is too large to prove: --effort optimal takes up to \
                 {MOST_CELLS_TO_PROVE} cells, or a board that is nearly solved; use --effort \
                 quick or --effort deep",
                pending.place,
                pending.board.size()
            );
            writeln!(io::stdout(), "{}", self.answer(&pending.board, &solution, lang))?;
            interrupt.obey()?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn read(&self, submit: &dyn Fn(Result<Pending>) -> bool) -> Result<()> {
        let reader = Reader { size: self.size, goal: self.goal };
        let begin = |name: &str, found: Found| {
            let (line, board) = found?;
            let (place, size) = (format!("{name}, line {line}"), board.size());
            let stated = self.size.unwrap_or(size);
            ensure!(stated == size, "{place}: this board is {size}, but --size is {stated}");
            Ok(Pending::begin(place, board, self.effort, self.metric))
        };
        if let Some(argument) = self.board.as_ref().filter(|board| *board != "-") {
            let source = Source::file_or_text("BOARD", argument)?;
            reader.all(&source, &mut |found| submit(begin(source.name(), found)));
        } else {
            let lines = Lines::stdin().with_comments();
            let name = lines.name().to_owned();
            reader.stream(&name, lines, &mut |found| submit(begin(&name, found)));
        }
        Ok(())
    }

    /// With a language, it names the stages too.
    fn answer(
        &self,
        board: &Board,
        Solution { moves, optimal }: &Solution,
        lang: Option<Lang>,
    ) -> String {
        let spelled =
            |moves: &[Move]| spell(&Vec::from_iter(moves.iter().map(|&it| self.goal.step(it))));
        let (length, slides, whole) = (moves.len(), slides(moves), spelled(moves));
        let (mut lines, mut stages) = (whole.clone(), Vec::new());
        let (mut board, mut rest) = (board.clone(), &moves[..]);
        let course = lang.map(|lang| (lang, method::course(&board)));
        for (lang, stage) in
            course.iter().flat_map(|(lang, course)| course.iter().map(|it| (*lang, it)))
        {
            let (before, way) = (board.clone(), stage.play_through(&mut board, &mut rest));
            let tiles: Vec<_> =
                stage.tiles.iter().map(|&it| self.goal.tile(board.size(), it)).collect();
            let text = match self.goal {
                _ if way.is_empty() => text::method::in_place(lang, &tiles),
                // The tricks say "below" and "right", which the other goal turns round.
                Goal::First => text::method::task(lang, &tiles),
                Goal::Last => text::method::advice(lang, stage, &before, way).join(" "),
            };
            lines += &format!(
                "\n  {}\n    {text}",
                if way.is_empty() { "-".into() } else { spelled(way) }
            );
            stages.push(json!({"tiles": tiles, "moves": spelled(way), "text": text}));
        }
        if !self.json {
            return lines;
        }
        let stages =
            lang.map(|_| format!(r#","stages":{}"#, json_text(&stages.into()))).unwrap_or_default();
        format!(
            r#"{{"moves":"{whole}","length":{length},"optimal":{optimal},"slides":{slides}{stages}}}"#
        )
    }
}
