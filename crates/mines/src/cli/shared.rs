//! The subcommands that every game has. In mines, `stats` and `replay` also take recordings.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgMatches, Command, FromArgMatches, value_parser};
use grid_core::{Flags, Subcommand};

use super::Cli;
use super::library::{exit_status, open_library, scan_and_report};
use crate::console::MinesConsole;
use crate::library::{Collection, GameFacts};

const STATS: &str = "stats";
const PATHS: &str = "paths";

/// [`Subcommand`], with the one argument that only mines adds to it.
pub(super) struct Shared {
    command: Subcommand,
    /// The files and folders that `stats` was given.
    paths: Vec<PathBuf>,
}

impl Shared {
    pub(super) fn run(self, flags: &Flags<MinesConsole>) -> Result<ExitCode> {
        if let Subcommand::Replay { file: Some(path), check: false, .. } = &self.command
            && path.is_dir()
        {
            return open_library(vec![path.clone()], flags);
        }
        if self.paths.is_empty() {
            return self.command.run::<Cli, _>(flags);
        }
        let scan = scan_and_report::<GameFacts>(&Collection::Paths(self.paths), flags)?;
        let status = exit_status(&scan);
        let games = scan.games.into_iter().map(|game| (game.path, game.data.summary)).collect();
        self.command.print_stats_of(games, flags)?;
        Ok(status)
    }
}

impl clap::Subcommand for Shared {
    fn augment_subcommands(command: Command) -> Command {
        let paths = Arg::new(PATHS)
            .value_name("FILE|FOLDER")
            .num_args(1..)
            .action(clap::ArgAction::Append)
            .value_parser(value_parser!(PathBuf))
            .help("Recordings, or folders of them [default: the games played here]");
        Subcommand::augment_subcommands(command).mut_subcommand(STATS, |stats| stats.arg(paths))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        Subcommand::has_subcommand(name)
    }
}

impl FromArgMatches for Shared {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut paths = Vec::new();
        if let Some((STATS, stats)) = matches.subcommand() {
            paths.extend(stats.get_many::<PathBuf>(PATHS).into_iter().flatten().cloned());
        }
        Ok(Self { command: Subcommand::from_arg_matches(matches)?, paths })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
