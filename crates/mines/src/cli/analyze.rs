//! `mines analyze`: the odds and the best move in positions.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use grid_core::{Lang, Lines, Pos, Source};
use serde_json::Value;

use super::explain;
use crate::formats::position::{Located, Positions};
use crate::formats::{self, Content};
use crate::proof::{Goal, Tip};
use crate::solver::{Notes, Odds, Solver};
use crate::text;

const EXAMPLES: &str = "\
Examples:
  mines analyze position.txt
  mines analyze --explain grid.txt  with the simplest next move, and its proof
  mines analyze game.avf            where it ended, or before the move that lost
  mines analyze --mines 10 grid.csv

A position is a line 'WxH MINES', then H rows of '.' or 'F' covered and 0-8 open.";

/// Work out each tile's odds and the best move in positions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Analyze {
    /// Files of positions, saved games or recordings [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print a JSON object for each position
    #[arg(long)]
    json: bool,

    /// The number of mines, for positions that do not say
    #[arg(long, value_name = "N")]
    mines: Option<usize>,

    /// Skip the search for the best move
    #[arg(long)]
    odds_only: bool,

    /// Add the tip that the game would give, with its proof
    #[arg(long)]
    explain: bool,
}

impl Analyze {
    pub(super) fn run(&self, lang: Lang) -> Result<()> {
        let mut solver = Solver::default();
        if self.files.is_empty() {
            return self.answer_all(Lines::stdin(), &mut solver, lang);
        }
        self.files.iter().try_for_each(|path| match path.to_str() {
            Some("-") => self.answer_all(Lines::stdin(), &mut solver, lang),
            _ if holds_a_game(path) => self.answer_games(&Source::open(path)?, &mut solver, lang),
            _ => self.answer_all(Lines::open(path)?, &mut solver, lang),
        })
    }

    fn answer_games(&self, source: &Source, solver: &mut Solver, lang: Lang) -> Result<()> {
        formats::read(source)?.iter().try_for_each(|content| match content {
            Content::Game(game) => {
                self.answer(&Located::of_game(game), source.name(), solver, lang)
            }
            Content::Board(_) => bail!(
                "{}: this is a board, with no tile open: 'mines review' describes it",
                source.name()
            ),
        })
    }

    fn answer_all(
        &self,
        lines: Lines<impl BufRead>,
        solver: &mut Solver,
        lang: Lang,
    ) -> Result<()> {
        let (mut positions, mut count) = (Positions::new(lines, self.mines), 0);
        while let Some(located) = positions.next()? {
            self.answer(&located, positions.name(), solver, lang)?;
            count += 1;
        }
        ensure!(
            count > 0,
            "{}: there is no position: write WxH MINES, then H rows",
            positions.name()
        );
        Ok(())
    }

    fn answer(&self, located: &Located, name: &str, solver: &mut Solver, lang: Lang) -> Result<()> {
        let blame = |contradiction| located.explain(name, contradiction);
        let mut notes = Notes::new(&located.position);
        let odds = solver.odds(&mut notes).map_err(blame)?;
        let best = (!self.odds_only).then(|| solver.best(&mut notes)).transpose().map_err(blame)?;
        let mut answer = String::with_capacity(1 << 13);
        match self.json {
            true => write_json(&mut answer, &odds, best)?,
            false => answer = text::analysis::page(lang, &located.position, &odds, best.flatten()),
        }
        if self.explain {
            let wish = (Goal::of_player(&located.flags), Pos::default());
            let tip = Tip::find(solver, &located.position, &odds, &located.flags, wish);
            if self.json {
                answer.truncate(answer.len() - "}\n".len());
                writeln!(
                    answer,
                    ",\"tip\":{}}}",
                    Value::from(tip.map(|tip| explain::json(&tip, lang)))
                )?;
            } else {
                answer.extend(tip.map(|tip| explain::page(&tip, lang)));
            }
        }
        // It ends a line, so it is flushed.
        Ok(io::stdout().write_all(answer.as_bytes())?)
    }
}

/// Judged by its start, since a file of positions may be of any length.
fn holds_a_game(path: &Path) -> bool {
    const ENOUGH: u64 = 1 << 18;
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(ENOUGH).read_to_end(&mut start)).is_ok()
        && formats::is_game(&Source::new(path.to_string_lossy(), start))
}

/// Written by hand, because building a JSON value would take longer than the odds did.
fn write_json(out: &mut String, odds: &Odds, best: Option<Option<Pos>>) -> std::fmt::Result {
    for (opening, risk) in [("{\"safe\":[", 0.0), (",\"mines\":[", 1.0)] {
        out.push_str(opening);
        odds.tiles_at(risk).try_for_each(|Pos { x, y }| write!(out, "[{x},{y}],"))?;
        close_list(out);
    }
    match best {
        Some(Some(best)) => write!(out, ",\"best\":[{best}]")?,
        Some(None) => out.push_str(",\"best\":null"),
        None => {}
    }
    write!(out, ",\"exact\":{},\"odds\":[", odds.exact)?;
    // Most covered tiles have the same odds as the one before.
    let (mut last, mut digits) = (0.0, String::new());
    for row in odds.risks.rows() {
        out.push('[');
        for &risk in row {
            match risk {
                None => out.push_str("null,"),
                Some(0.0) => out.push_str("0.0,"),
                Some(1.0) => out.push_str("1.0,"),
                Some(risk) => {
                    if std::mem::replace(&mut last, risk) != risk {
                        digits.clear();
                        write!(digits, "{},", Value::from(risk))?;
                    }
                    out.push_str(&digits);
                }
            }
        }
        close_list(out);
        out.push(',');
    }
    close_list(out);
    out.push_str("}\n");
    Ok(())
}

fn close_list(out: &mut String) {
    out.truncate(out.trim_end_matches(',').len());
    out.push(']');
}
