//! The command line and its subcommands. The flags that start a game come from `options.rs`.

mod analyze;
mod autoplay;
mod explain;
mod export;
mod generate;
mod insights;
mod learn;
mod library;
mod output;
mod review;
mod shape;
mod shared;

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use grid_core::{Flags, Journal, Source};

use crate::console::{MinesConsole, puzzles_page};
use crate::puzzles::RunKind;
use crate::rules::Game;
use shape::FieldArgs;

const EXAMPLES: &str = "\
Examples:
  mines                             9x9 with 10 mines
  mines --level expert --no-guess   30x16 with 99, and never a coin toss
  mines --logic evil                no guess either, but it takes long reasoning
  mines --size 60x40 --mines 450    a field that scrolls
  mines --daily                     today's no-guess board
  mines --board 'o../.../.*.'       exactly this board
  mines learn                       lessons, from the rules to guessing well
  mines review game.avf             speed, guesses and luck
  mines stats recordings/           records from a folder of recordings
  mines insights recordings/        the patterns that cost you most time
  mines autoplay --level expert     watch the solver play";

/// Minesweeper, with no-guess boards, exact odds and tips that teach
#[derive(Parser)]
#[command(name = "mines", version, after_help = EXAMPLES)]
pub(crate) struct Cli {
    #[command(flatten)]
    flags: Flags<MinesConsole>,

    #[command(subcommand)]
    command: Option<Command>,
}

// Building the arguments of every subcommand would delay the first frame of a game.
#[derive(clap::Subcommand)]
#[command(defer = true)]
enum Command {
    #[command(about = learn::ABOUT)]
    Learn(learn::LearnArgs),
    /// Solve mixed puzzles that grow harder, until the third mistake
    Puzzles {
        /// Set the run that this number names, the same for everyone (practice)
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Find the patterns that cost you most time, over all your games
    Insights(insights::InsightsArgs),
    /// Browse recordings: their records, a list to sort and filter, and insights
    Library(library::LibraryArgs),
    /// Work out each tile's odds and the best move in positions
    Analyze(analyze::Analyze),
    /// Print boards
    Generate(generate::Generate),
    /// Let the solver play, and measure how often it wins
    Autoplay(autoplay::Autoplay),
    /// Judge games for speed, guesses and luck, or describe boards
    Review(review::ReviewFile),
    /// Write a game, its board or its position for other programs
    Export(export::Export),
    #[command(flatten)]
    Shared(shared::Shared),
}

/// Runs the subcommand, or starts a game if there is none.
pub(crate) fn run(cli: Cli) -> Result<ExitCode> {
    let flags = cli.flags;
    let Some(command) = cli.command else { return flags.play() };
    match command {
        Command::Learn(learn) => learn.run(&flags),
        Command::Puzzles { seed } => {
            flags.open(puzzles_page(seed.map_or(RunKind::Personal, RunKind::Seeded)))
        }
        Command::Insights(insights) => insights.run(&flags),
        Command::Library(library) => library.run(&flags),
        Command::Analyze(analyze) => {
            analyze.run(&flags)?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Generate(generate) => {
            generate.run()?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Autoplay(autoplay) => autoplay.run(&flags),
        Command::Review(review) => review.run(&flags),
        Command::Export(export) => {
            export.run(&flags)?;
            Ok(ExitCode::SUCCESS)
        }
        Command::Shared(shared) => shared.run(&flags),
    }
}

/// Opens a file for a subcommand that shows its board. A saved game that could still have set a
/// record goes on as practice after that.
fn open_game(path: &Path, flags: &Flags<MinesConsole>) -> Result<Source> {
    let source = Source::open(path)?;
    if let Ok(game) = Journal::<Game>::read(&source) {
        flags.mark_as_seen(&game);
    }
    Ok(source)
}
