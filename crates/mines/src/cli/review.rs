//! `mines review`: judges a game, or describes a board.

mod json;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use grid_core::{Cancel, Flags, Lang, json_text, printable};

use super::open_game;
use crate::console::MinesConsole;
use crate::figures::Plan;
use crate::formats::{self, Content};
use crate::review::Review;
use crate::text;

const EXAMPLES: &str = "\
Examples:
  mines review                      your last game
  mines review *.avf --json         a line for each
  mines review board.mbf --plan     the fewest clicks that clear it

'mines stats' lists the files of your own games.";

/// Judge games for speed, guesses and luck, or describe boards
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ReviewFile {
    /// Saved games, recordings (AVF, RMV, MVF, EVF, RAWVF) or boards [default: the last game played]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Print a JSON object for each game or board
    #[arg(long)]
    json: bool,

    /// Search for the fewest clicks that clear the board
    #[arg(long)]
    plan: bool,
}

impl ReviewFile {
    /// Reviews each file. One that cannot be read is reported, and the others are still reviewed.
    pub(super) fn run(&self, flags: &Flags<MinesConsole>) -> Result<ExitCode> {
        let lang = flags.lang();
        let files =
            if self.files.is_empty() { vec![flags.last_played()?] } else { self.files.clone() };
        let mut status = ExitCode::SUCCESS;
        for path in &files {
            match open_game(path, flags).and_then(|source| formats::read(&source)) {
                Ok(contents) => {
                    for content in &contents {
                        self.print(content, path, lang)?;
                    }
                }
                Err(error) => {
                    writeln!(io::stderr(), "mines: {}", printable(&format!("{error:#}")))?;
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }

    /// Prints the report on one game or board. It names its file only if there are several files.
    fn print(&self, content: &Content, path: &Path, lang: Lang) -> io::Result<()> {
        let file_name = if self.files.len() > 1 { Some(path.to_string_lossy()) } else { None };
        let report = if self.json {
            self.json_report(content, file_name.as_deref())
        } else {
            self.text_report(content, file_name.as_deref(), lang)
        };
        writeln!(io::stdout(), "{report}")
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
