//! `mines export`: a game, its board or its position, for other programs.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use grid_core::{Journal, Source};

use crate::formats::position::Located;
use crate::formats::recording::{self, Recording};
use crate::formats::{self, Content, mbf};
use crate::rules::Game;

const EXAMPLES: &str = "\
Examples:
  mines export --format rawvf --output last.rawvf
  mines export game.avf --format mbf --output board.mbf
  mines export --format position | mines analyze";

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The whole game, as text
    Rawvf,
    /// Its board, in binary
    Mbf,
    /// What the player sees at its end, or before the move that lost
    Position,
}

/// Write a game, its board or its position for other programs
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
    pub(super) fn run(&self, last_played: impl FnOnce() -> Result<PathBuf>) -> Result<()> {
        let path = self.file.clone().map_or_else(last_played, Ok)?;
        let source = Source::open(&path)?;
        let bytes = match self.format {
            Format::Mbf => mbf::write(&formats::read_board(&source)?.field),
            Format::Rawvf => {
                let game = formats::read_game(&source)?;
                let recordings = recording::read(&source)
                    .unwrap_or_else(|| Ok(vec![Recording::of_game(&game)?]));
                let texts = recordings.and_then(|all| {
                    all.iter().map(Recording::to_rawvf).collect::<Result<String>>()
                });
                texts.with_context(|| source.name().to_owned())?.into_bytes()
            }
            Format::Position => {
                let position = |content| match content {
                    Content::Game(game) => Located::of_game(&game).write(),
                    Content::Board(board) => {
                        Located::of_game(&Journal::new(Game::given(board))).write()
                    }
                };
                formats::read(&source)?.into_iter().map(position).collect::<String>().into_bytes()
            }
        };
        let is_the_input = |output: &Path| {
            output.canonicalize().is_ok_and(|it| Some(it) == path.canonicalize().ok())
        };
        ensure!(
            !self.output.as_deref().is_some_and(is_the_input),
            "--output names the file that is being exported: give another"
        );
        Ok(writer(self.output.as_deref(), matches!(self.format, Format::Mbf))?.write_all(&bytes)?)
    }
}

/// Where `--output` says to write.
pub(super) fn writer(output: Option<&Path>, is_binary: bool) -> Result<Box<dyn Write>> {
    let Some(path) = output else {
        ensure!(
            !is_binary || !io::stdout().is_terminal(),
            "MBF is binary: send it to a file with '--output board.mbf'"
        );
        return Ok(Box::new(io::stdout().lock()));
    };
    let file =
        std::fs::File::create(path).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(Box::new(file))
}
