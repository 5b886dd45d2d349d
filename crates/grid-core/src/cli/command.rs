//! The shared subcommands.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::CommandFactory;

use super::{Options, read_shelf, stats};
use crate::run::run;
use crate::session::Session;
use crate::store::{Saver, Summary};
use crate::terminal::Terminal;
use crate::{Console, Rules, Source};

/// The subcommands that every game has.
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
        let mut out = Vec::new();
        match self {
            Self::Stats { json } => {
                let games = read_shelf::<C::Rules>(options)?.games;
                out = match json {
                    true => stats::json::<C::Rules>(&games),
                    false => stats::page::<C::Rules>(&games, options.lang()),
                }
                .into_bytes();
            }
            Self::Replay { file, check } => {
                let path = file.map_or_else(|| last_played::<C::Rules>(options), Ok)?;
                let game = C::Rules::read_game(&Source::open(&path)?)?;
                if !check {
                    Terminal::check()?;
                    let lang = options.lang();
                    return run(Session::watch(console, game, lang), Saver::off(lang));
                }
                let path = std::path::absolute(path)?;
                writeln!(out, "{}", Summary::of(&game).to_json::<C::Rules>(&path))?;
            }
            Self::Completions { shell } => {
                clap_complete::generate(shell, &mut Cli::command(), C::Rules::NAME, &mut out);
            }
            Self::Man => write_manual(Cli::command(), &mut out)?,
        }
        io::stdout().write_all(&out)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn last_played<R: Rules>(options: &Options) -> Result<PathBuf> {
    let shelf = read_shelf::<R>(options)?;
    shelf
        .latest(|_| true)
        .map(Path::to_owned)
        .context("there is no saved game yet; play one, or name a file")
}

/// One page that holds the subcommands too, where clap_mangen would refer to a page for each.
fn write_manual(command: clap::Command, out: &mut Vec<u8>) -> io::Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_synopsis_section(out)?;
    page.render_description_section(out)?;
    page.render_options_section(out)?;
    writeln!(out, ".SH SUBCOMMANDS")?;
    for subcommand in command.get_subcommands() {
        let (page, mut section) = (clap_mangen::Man::new(subcommand.clone()), Vec::new());
        page.render_synopsis_section(&mut section)?;
        page.render_description_section(&mut section)?;
        page.render_options_section(&mut section)?;
        writeln!(out, ".SS {}", subcommand.get_name())?;
        for line in String::from_utf8_lossy(&section).lines() {
            writeln!(out, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    if let Some(examples) = command.get_after_help() {
        let examples = examples.to_string().replace('\\', "\\e").replace('-', "\\-");
        writeln!(out, ".SH EXAMPLES\n.nf")?;
        for line in examples.lines().skip(1) {
            writeln!(out, "\\&{}", line.trim_start())?;
        }
        writeln!(out, ".fi")?;
    }
    Ok(())
}
