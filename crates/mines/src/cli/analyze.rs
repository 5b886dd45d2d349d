//! `mines analyze`: the odds and the best move in positions.

mod json;

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use grid_core::{Flags, Lang, Lines, Pos, Source, printable};
use serde_json::Value;

use super::explain;
use super::library::{files_in, report_other_files, warn};
use super::open_game;
use crate::console::MinesConsole;
use crate::formats::position::{InputPosition, PositionReader};
use crate::formats::{self, Content};
use crate::library::files;
use crate::proof::{Goal, Tip};
use crate::solver::{Knowledge, Solver};
use crate::text;
use json::JsonReport;

const EXAMPLES: &str = "\
Examples:
  mines analyze position.txt
  mines analyze --explain grid.txt  with the simplest next move, and its proof
  mines analyze --explain --tile 3,4 grid.txt
  mines analyze game.avf            where it ended, or before the move that lost
  mines analyze --mines 10 grid.csv

A position is a line 'WxH MINES', then H rows of '.' or 'F' covered and 0-8 open.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Analyze {
    /// Files of positions, saved games, recordings, or folders [default: standard input]
    #[arg(value_name = "FILE|FOLDER")]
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

    /// Explain this tile: why it is a mine, or safe, or can be either
    #[arg(long, value_name = "X,Y", requires = "explain")]
    tile: Option<Pos>,
}

impl Analyze {
    pub(super) fn run(&self, flags: &Flags<MinesConsole>) -> Result<()> {
        let lang = flags.lang();
        let mut analyser =
            Analyser { options: self, lang, solver: Solver::default(), names_file: false };
        if self.files.is_empty() {
            return analyser.report_positions(Lines::stdin());
        }
        for path in &self.files {
            if path.to_str() == Some("-") {
                analyser.report_positions(Lines::stdin())?;
            } else if path.is_dir() {
                analyser.report_folder(path, flags)?;
            } else if is_game_file(path) {
                analyser.report_games(&open_game(path, flags)?)?;
            } else {
                analyser.report_positions(Lines::open(path)?)?;
            }
        }
        Ok(())
    }
}

/// Returns true if `path` is a saved game or a recording. It reads only the start of the file,
/// since a file of positions may be of any length.
fn is_game_file(path: &Path) -> bool {
    files::beginning_of(path).is_some_and(|source| formats::is_game(&source))
}

/// Returns true if `path` begins with a position. `mines` is the number that `--mines` gave.
fn is_position_file(path: &Path, mines: Option<usize>) -> bool {
    let Some(source) = files::beginning_of(path) else { return false };
    matches!(PositionReader::new(source.lines(), mines).next(), Ok(Some(_)))
}

/// Prints a report on each position, with one solver for them all.
struct Analyser<'a> {
    options: &'a Analyze,
    lang: Lang,
    solver: Solver,
    /// True while the files of a folder are reported on, since the player has not named those.
    names_file: bool,
}

impl Analyser<'_> {
    fn report_folder(&mut self, folder: &Path, flags: &Flags<MinesConsole>) -> Result<()> {
        self.names_file = true;
        let mut other_files = 0;
        for path in files_in(folder)? {
            let result = match files::read_found_file(&path) {
                Ok(games) if !games.is_empty() => {
                    open_game(&path, flags).and_then(|source| self.report_games(&source))
                }
                Ok(_) if is_position_file(&path, self.options.mines) => {
                    Lines::open(&path).and_then(|lines| self.report_positions(lines))
                }
                Ok(_) => {
                    other_files += 1;
                    Ok(())
                }
                Err(error) => Err(error),
            };
            if let Err(error) = result {
                let is_pipe_closed = |it: &io::Error| it.kind() == io::ErrorKind::BrokenPipe;
                if error.downcast_ref().is_some_and(is_pipe_closed) {
                    return Err(error);
                }
                warn(&error);
            }
        }
        self.names_file = false;
        report_other_files(other_files, flags);
        Ok(())
    }

    fn report_games(&mut self, source: &Source) -> Result<()> {
        let name = source.name();
        for content in &formats::read(source)? {
            match content {
                Content::Game(game) => self.report(&InputPosition::of_game(game), name)?,
                Content::Board(_) => {
                    bail!("{name}: this is a board, with no tile open: 'mines review' describes it")
                }
            }
        }
        Ok(())
    }

    fn report_positions(&mut self, lines: Lines<impl BufRead>) -> Result<()> {
        let mut positions = PositionReader::new(lines, self.options.mines);
        let mut has_position = false;
        while let Some(located) = positions.next()? {
            self.report(&located, positions.name())?;
            has_position = true;
        }
        let name = positions.name();
        ensure!(has_position, "{name}: there is no position: write WxH MINES, then H rows");
        Ok(())
    }

    /// Prints the report on one position. It ends with a newline, so standard output flushes it.
    fn report(&mut self, located: &InputPosition, file_name: &str) -> Result<()> {
        let InputPosition { position, flags, .. } = located;
        let to_error = |contradiction| located.contradiction_error(file_name, contradiction);
        let mut knowledge = Knowledge::new(position);
        let odds = self.solver.odds(&mut knowledge).map_err(to_error)?;
        let mut best = None;
        if !self.options.odds_only {
            best = self.solver.best_tile(&mut knowledge).map_err(to_error)?;
        }
        let mut tip = None;
        if let Some(tile) = self.options.tile {
            let size = position.numbers.size();
            ensure!(
                size.contains(tile),
                "{file_name}: --tile {tile} is outside this {size} position: places count from 0"
            );
            ensure!(
                position.numbers[tile].is_none(),
                "{file_name}: --tile {tile} is open: choose a covered tile"
            );
            tip = Tip::about(&mut self.solver, position, &odds, flags, tile);
        } else if self.options.explain {
            let goal = Goal::of_player(flags);
            tip = Tip::simplest(&mut self.solver, position, &odds, flags, goal, Pos::default());
        }

        let file = if self.names_file { Some(file_name) } else { None };
        let output = if self.options.json {
            let tip = tip.map_or(Value::Null, |tip| explain::json(&tip, self.lang));
            JsonReport { options: self.options, odds: &odds, best, tip, file }.to_line()?
        } else {
            let mut page = text::analysis::page(self.lang, position, &odds, best);
            if let Some(tip) = tip {
                page += &explain::page(&tip, self.lang);
            }
            if let Some(name) = file {
                page.insert_str(0, &format!("== {}\n", printable(name)));
            }
            page.into_bytes()
        };
        io::stdout().write_all(&output)?;
        Ok(())
    }
}
