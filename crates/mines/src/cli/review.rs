//! `mines review`: judges a game, or describes a board.

mod json;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use grid_core::{Cancel, Flags, Lang, Source, json_text, printable};
use rayon::prelude::*;

use super::library::{files_in, report_other_files, warn};
use crate::console::MinesConsole;
use crate::figures::Plan;
use crate::formats::{self, Content};
use crate::library::{GameFacts, Indexed, files};
use crate::review::Review;
use crate::text;

const EXAMPLES: &str = "\
Examples:
  mines review                      your last game
  mines review recordings/          a table, with a row for each
  mines review *.avf --json         a line for each
  mines review board.mbf --plan     the fewest clicks that clear it

'mines stats' lists the files of your own games.";

/// More files than this get a table, with one row for each game.
const MAX_FILES_IN_FULL: usize = 3;

/// This many files are read, and this many reports are made, before any of them is printed.
const BATCH_SIZE: usize = 32;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReviewFile {
    /// Saved games, recordings (AVF, RMV, MVF, EVF, RAWVF), boards, or folders [default: the last game played]
    #[arg(value_name = "FILE|FOLDER")]
    files: Vec<PathBuf>,

    /// Print a JSON object for each game or board
    #[arg(long)]
    json: bool,

    /// Search for the fewest clicks that clear the board
    #[arg(long)]
    plan: bool,

    /// Report on each game in full, where more than three files would make a table
    #[arg(long)]
    full: bool,
}

/// A file to review.
struct Input {
    path: PathBuf,
    is_from_folder: bool,
}

impl Input {
    /// Reads the games and boards in the file. Of a folder's files, only games are wanted.
    fn read(&self) -> Result<Vec<Content>> {
        if !self.is_from_folder {
            return formats::read(&Source::open(&self.path)?);
        }
        let games = files::read_found_file(&self.path)?;
        Ok(games.into_iter().map(|game| Content::Game(Box::new(game))).collect())
    }
}

/// How each game is printed.
#[derive(Clone, Copy)]
struct Form {
    lang: Lang,
    names_file: bool,
    is_table: bool,
}

impl ReviewFile {
    /// Reviews each file. One that cannot be read is reported, and the others are still reviewed.
    pub(super) fn run(&self, flags: &Flags<MinesConsole>) -> Result<ExitCode> {
        let inputs = self.inputs(flags)?;
        let wants_details = self.json || self.plan || self.full;
        let form = Form {
            lang: flags.lang(),
            names_file: inputs.len() > 1 || inputs.iter().any(|input| input.is_from_folder),
            is_table: inputs.len() > MAX_FILES_IN_FULL && !wants_details,
        };
        let mut needs_heading = form.is_table;
        let mut status = ExitCode::SUCCESS;
        let mut other_files = 0;
        for batch in inputs.chunks(BATCH_SIZE) {
            let results: Vec<_> = batch.par_iter().map(Input::read).collect();
            let mut contents = Vec::new();
            for (input, result) in batch.iter().zip(results) {
                match result {
                    Ok(found) if found.is_empty() => other_files += 1,
                    Ok(found) => contents.extend(found.into_iter().map(|it| (&*input.path, it))),
                    Err(error) if input.is_from_folder => warn(&error),
                    Err(error) => {
                        writeln!(io::stderr(), "mines: {}", printable(&format!("{error:#}")))?;
                        status = ExitCode::FAILURE;
                    }
                }
            }
            // A board has no row in the table, so boards alone get no heading.
            let has_game = contents.iter().any(|(_, content)| matches!(content, Content::Game(_)));
            if needs_heading && has_game {
                writeln!(io::stdout(), "{}", text::library::review_heading(form.lang))?;
                needs_heading = false;
            }
            self.print(&contents, form, flags)?;
        }
        report_other_files(other_files, flags);
        Ok(status)
    }

    fn inputs(&self, flags: &Flags<MinesConsole>) -> Result<Vec<Input>> {
        if self.files.is_empty() {
            return Ok(vec![Input { path: flags.last_played()?, is_from_folder: false }]);
        }
        let mut inputs = Vec::new();
        for path in &self.files {
            let is_from_folder = path.is_dir();
            let paths = if is_from_folder { files_in(path)? } else { vec![path.clone()] };
            inputs.extend(paths.into_iter().map(|path| Input { path, is_from_folder }));
        }
        Ok(inputs)
    }

    /// Prints the report on each game or board, in order, though they are made on every core.
    fn print(
        &self,
        contents: &[(&Path, Content)],
        form: Form,
        flags: &Flags<MinesConsole>,
    ) -> io::Result<()> {
        for (_, content) in contents {
            if let Content::Game(game) = content
                && game.start().mouse_trace().is_none()
            {
                flags.mark_as_seen(game);
            }
        }
        for batch in contents.chunks(BATCH_SIZE) {
            let reports: Vec<String> =
                batch.par_iter().map(|(path, content)| self.report(content, path, form)).collect();
            for report in reports {
                writeln!(io::stdout(), "{report}")?;
            }
        }
        Ok(())
    }

    fn report(&self, content: &Content, path: &Path, form: Form) -> String {
        let name = path.to_string_lossy();
        let file_name = if form.names_file { Some(&*name) } else { None };
        match content {
            _ if self.json => self.json_report(content, file_name),
            Content::Game(game) if form.is_table => {
                let guesses = Review::of(game, &Cancel::default()).guesses.len();
                text::library::review_row(form.lang, &GameFacts::of(game), guesses, &name)
            }
            _ => self.text_report(content, file_name, form.lang),
        }
    }

    fn json_report(&self, content: &Content, file_name: Option<&str>) -> String {
        let mut object = match content {
            Content::Board(board) => json::board(&board.field),
            Content::Game(game) => json::game(&Review::of(game, &Cancel::default())),
        };
        if self.plan {
            json::add_plan(&mut object, find_plan(content).as_ref());
        }
        if let Some(name) = file_name {
            object["file"] = name.into();
        }
        json_text(&object)
    }

    fn text_report(&self, content: &Content, file_name: Option<&str>, lang: Lang) -> String {
        let mut lines = match content {
            Content::Board(board) => text::review::board_page(lang, &board.field),
            Content::Game(game) => {
                text::review::game_page(lang, &Review::of(game, &Cancel::default()))
            }
        };
        if self.plan
            && let Some(plan) = find_plan(content)
        {
            lines.push(String::new());
            lines.extend(text::figures::plan_page(lang, &plan));
        }
        if let Some(name) = file_name {
            lines.insert(0, format!("== {}", printable(name)));
            lines.push(String::new());
        }
        lines.join("\n")
    }
}

/// Searches for the fewest clicks. Returns `None` for a game whose mines were never laid.
fn find_plan(content: &Content) -> Option<Plan> {
    let field = match content {
        Content::Board(board) => &board.field,
        Content::Game(game) => game.state().field()?,
    };
    Some(Plan::of(field, &Cancel::default()))
}
