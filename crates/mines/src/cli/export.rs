//! `mines export`, which writes a game, its board or its position for other programs.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid_core::{Flags, Journal, Source};

use super::open_game;
use super::output::write_output;
use crate::console::MinesConsole;
use crate::formats::position::InputPosition;
use crate::formats::recording::{self, Recording};
use crate::formats::{self, Content, mbf};
use crate::rules::Game;

const EXAMPLES: &str = "\
Examples:
  mines export --format rawvf --output last.rawvf
  mines export game.avf --format mbf --output board.mbf
  mines export --format position | mines analyze";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// The whole game, as text
    Rawvf,
    /// Its board, in binary
    Mbf,
    /// What the player sees at its end, or before the move that lost
    Position,
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Export {
    /// A saved game or a recording [default: the last game played]
    file: Option<PathBuf>,

    /// What to write
    #[arg(long, ignore_case = true)]
    format: Format,

    /// Write to this file [default: standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Export {
    pub(super) fn run(&self, flags: &Flags<MinesConsole>) -> Result<()> {
        let input = match &self.file {
            Some(file) => file.clone(),
            None => flags.last_played()?,
        };
        let source = open_game(&input, flags)?;
        let bytes = match self.format {
            Format::Rawvf => export_rawvf(&source)?.into_bytes(),
            Format::Mbf => mbf::write(&formats::read_board(&source)?.field),
            Format::Position => export_positions(&source)?.into_bytes(),
        };
        if let Some(output) = &self.output {
            ensure!(
                !is_same_file(output, &input),
                "--output names the file that is being exported: give another"
            );
        }
        let is_binary = self.format == Format::Mbf;
        write_output(self.output.as_deref(), is_binary, |output| Ok(output.write_all(&bytes)?))
    }
}

fn export_rawvf(source: &Source) -> Result<String> {
    let game = formats::read_game(source)?;
    // A recording is exported from its own events, because its game has lost the pointer's moves.
    let recordings = match recording::read(source) {
        Some(recordings) => recordings,
        None => Recording::of_game(&game).map(|recording| vec![recording]),
    };
    let name = || source.name().to_owned();
    let mut text = String::new();
    for recording in recordings.with_context(name)? {
        text += &recording.to_rawvf().with_context(name)?;
    }
    Ok(text)
}

fn export_positions(source: &Source) -> Result<String> {
    let mut text = String::new();
    for content in formats::read(source)? {
        let game = match content {
            Content::Game(game) => *game,
            Content::Board(board) => Journal::new(Game::from_board(board)),
        };
        text += &InputPosition::of_game(&game).to_text();
    }
    Ok(text)
}

/// Returns true if both paths lead to one file, by any kind of link.
fn is_same_file(one: &Path, other: &Path) -> bool {
    // The comparison opens both, which for a pipe could block for ever.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}
