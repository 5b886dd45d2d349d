//! `mines learn`: opens the lessons, or practice on the mistakes in saved games and recordings.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, bail, ensure};
use grid_core::{Flags, Journal, Source, usage_error};

use super::library::scan_and_report;
use crate::console::{MinesConsole, course};
use crate::formats::{self, Content};
use crate::lessons::MAX_SAVED_GAMES;
use crate::library::{Collection, GameFacts, ScannedGame};
use crate::rules::Game;

const EXAMPLES: &str = "\
Examples:
  mines learn                  the list of lessons
  mines learn 1-2-1
  mines learn mistakes *.avf   where you guessed although a tile was safe";

/// The summary of `learn`. It is set twice, or the shared arguments would replace it with their own.
pub(super) const ABOUT: &str = "Take the lessons, or practise your own mistakes";

#[derive(clap::Args)]
#[command(about = ABOUT, after_help = EXAMPLES)]
pub(super) struct LearnArgs {
    #[command(flatten)]
    shared: grid_core::Learn,

    /// After 'mistakes', saved games, recordings or folders [default: your latest games]
    #[arg(value_name = "FILE|FOLDER")]
    files: Vec<PathBuf>,
}

impl LearnArgs {
    pub(super) fn run(&self, flags: &Flags<MinesConsole>) -> Result<ExitCode> {
        let lesson_name = self.shared.lesson().unwrap_or_default();
        if !self.files.is_empty() && !lesson_name.eq_ignore_ascii_case(course::MISTAKES) {
            return Err(usage_error("only 'learn mistakes' takes files"));
        }
        let games = self.read_games(flags)?;
        self.shared.run(flags, |lesson| course::page(lesson, games))
    }

    /// Reads every game in the files that were named, and the latest ones in the folders.
    fn read_games(&self, flags: &Flags<MinesConsole>) -> Result<Vec<Journal<Game>>> {
        let mut games = Vec::new();
        for path in &self.files {
            if path.is_dir() {
                games.extend(latest_games_in(path, flags)?);
                continue;
            }
            let source = Source::open(path)?;
            for content in formats::read(&source)? {
                let Content::Game(game) = content else {
                    bail!("{}: this is a board, with no moves to learn from", source.name());
                };
                games.push(*game);
            }
        }
        Ok(games)
    }
}

fn latest_games_in(folder: &Path, flags: &Flags<MinesConsole>) -> Result<Vec<Journal<Game>>> {
    let scan = scan_and_report::<GameFacts>(&Collection::Paths(vec![folder.to_owned()]), flags)?;
    ensure!(!scan.games.is_empty(), "{}: there is no game in this folder", folder.display());
    scan.games.iter().rev().take(MAX_SAVED_GAMES).map(ScannedGame::open).collect()
}
