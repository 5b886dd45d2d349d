//! The shared subcommands.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::CommandFactory;

use super::launch::{Launch, last_played, read_shelf};
use super::{Flags, Options, manual, stats};
use crate::records::Summary;
use crate::{Cancel, Console, Journal, Lang, Opening, Program, Rules, Source, Store, json_text};

/// The subcommands that every [`Program`] has.
#[derive(Clone, Debug, clap::Subcommand)]
#[command(about = None, long_about = None)]
#[non_exhaustive]
pub enum Subcommand {
    /// Show your records and latest games
    #[non_exhaustive]
    Stats {
        /// Print one JSON object, with every game
        #[arg(long)]
        json: bool,
        /// Print a row for each game, for a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Watch a saved game
    #[non_exhaustive]
    Replay {
        /// The game [default: the last one played]
        file: Option<PathBuf>,
        /// Only check every move, and print the game's JSON object
        #[arg(long)]
        check: bool,
    },
    /// Print completions for a shell
    #[non_exhaustive]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

/// The subcommands of a game with no menu. They are [`Subcommand`]'s, less `stats --csv`.
#[derive(Clone, Debug, clap::Subcommand)]
#[command(about = None, long_about = None)]
pub enum Command {
    /// Show your records and latest games
    Stats {
        /// Print one JSON object, with every game
        #[arg(long)]
        json: bool,
    },
    /// Watch a saved game
    Replay {
        /// The game [default: the last one played]
        file: Option<PathBuf>,
        /// Only check every move, and print the game's JSON object
        #[arg(long)]
        check: bool,
    },
    /// Print completions for a shell
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
    /// Print the manual page, in roff
    Man,
}

impl Command {
    /// Runs the subcommand, for the program whose whole command line is `Cli`.
    pub fn run<Cli: CommandFactory, C: Console>(
        self,
        options: &Options,
        console: C,
    ) -> Result<ExitCode> {
        let command = match self {
            Self::Stats { json } => Subcommand::Stats { json, csv: false },
            Self::Replay { file, check } => Subcommand::Replay { file, check },
            Self::Completions { shell } => Subcommand::Completions { shell },
            Self::Man => Subcommand::Man,
        };
        let watch = |game| Launch::<C>::plain(options).open(Opening::replay(console, game));
        command.carry_out::<Cli, C::Rules>(
            options,
            || options.lang(),
            |_, _, _, _| Vec::new(),
            Rules::read_game,
            watch,
        )
    }
}

impl Subcommand {
    /// Runs the subcommand, for the program whose whole command line is `Cli`.
    pub fn run<Cli: CommandFactory, P: Program>(self, flags: &Flags<P>) -> Result<ExitCode> {
        let watch = |game| flags.open(Opening::replay(P::default(), game));
        self.carry_out::<Cli, P::Rules>(
            flags.options(),
            || flags.lang(),
            P::remarks,
            P::read_game,
            watch,
        )
    }

    fn carry_out<Cli: CommandFactory, R: Rules>(
        self,
        options: &Options,
        lang: impl FnOnce() -> Lang,
        remarks: fn(&str, &Store, Lang, &Cancel) -> Vec<String>,
        read: fn(&Source) -> Result<Journal<R>>,
        watch: impl FnOnce(Journal<R>) -> Result<ExitCode>,
    ) -> Result<ExitCode> {
        let (store, mut out) = (Store::of::<R>(!options.no_save), Vec::new());
        match self {
            Self::Stats { json: true, .. } => {
                out.extend(stats::json::<R>(&read_shelf::<R>(&store)?.games).bytes())
            }
            Self::Stats { csv: true, .. } => {
                out.extend(stats::csv::<R>(&read_shelf::<R>(&store)?.games).bytes())
            }
            Self::Stats { .. } => {
                let lang = lang();
                let remarks = |kind: &str| remarks(kind, &store, lang, &Cancel::default());
                out.extend(
                    stats::page::<R>(&read_shelf::<R>(&store)?.games, lang, remarks).bytes(),
                );
            }
            Self::Replay { file, check } => {
                let path = file.map_or_else(|| last_played::<R>(&store), Ok)?;
                let game = read(&Source::open(&path)?)?;
                if !check {
                    return watch(game);
                }
                let path = std::path::absolute(path)?;
                let mut object = Summary::to_last_entry(&game).to_json::<R>(&path);
                if game.went_on() {
                    object["first_ending"] = Summary::of(&game).to_json::<R>(&path);
                }
                writeln!(out, "{}", json_text(&object))?;
            }
            Self::Completions { shell } => {
                clap_complete::generate(shell, &mut Cli::command(), R::NAME, &mut out)
            }
            Self::Man => manual::write(Cli::command(), &mut out)?,
        }
        io::stdout().write_all(&out)?;
        Ok(ExitCode::SUCCESS)
    }
}
