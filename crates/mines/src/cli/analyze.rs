//! `mines analyze`: the odds and the best move in positions.

use std::fmt::Write as _;
use std::io::{self, BufRead, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use grid_core::{Lang, Lines, Pos};

use crate::formats::position;
use crate::solver::{Notes, Odds, Solver};
use crate::text;

const EXAMPLES: &str = "\
Examples:
  mines analyze position.txt
  printf '3x2 1\\n1..\\n...\\n' | mines analyze --json

A position is a line 'WxH MINES', then H rows of '.' or 'F' covered and 0-8 open.";

/// Work out each tile's odds and the best move in positions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Analyze {
    /// Files of positions [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print a JSON object for each position
    #[arg(long)]
    json: bool,

    /// Skip the search for the best move
    #[arg(long)]
    odds_only: bool,
}

impl Analyze {
    pub(super) fn run(&self, lang: Lang) -> Result<()> {
        let mut solver = Solver::default();
        if self.files.is_empty() {
            return self.answer_all(Lines::stdin(), &mut solver, lang);
        }
        self.files.iter().try_for_each(|path| match path.to_str() {
            Some("-") => self.answer_all(Lines::stdin(), &mut solver, lang),
            _ => self.answer_all(Lines::open(path)?, &mut solver, lang),
        })
    }

    fn answer_all(
        &self,
        mut lines: Lines<impl BufRead>,
        solver: &mut Solver,
        lang: Lang,
    ) -> Result<()> {
        let mut answer = String::new();
        while let Some(located) = position::read(&mut lines)? {
            let explain = |contradiction| located.explain(lines.name(), contradiction);
            let mut notes = Notes::new(&located.position);
            let odds = solver.odds(&mut notes).map_err(explain)?;
            let best =
                (!self.odds_only).then(|| solver.best(&mut notes)).transpose().map_err(explain)?;
            answer.clear();
            match self.json {
                true => write_json(&mut answer, &odds, best)?,
                false => {
                    answer = text::analysis::page(lang, &located.position, &odds, best.flatten())
                }
            }
            // It ends a line, so it is flushed.
            io::stdout().write_all(answer.as_bytes())?;
        }
        let name = lines.name();
        ensure!(!answer.is_empty(), "{name}: there is no position: write 'WxH MINES', then H rows");
        Ok(())
    }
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
                        write!(digits, "{},", serde_json::Value::from(risk))?;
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
