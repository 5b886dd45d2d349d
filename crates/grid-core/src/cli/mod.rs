//! The flags and subcommands that every game has, and how a program ends.

mod command;
mod options;
mod stats;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::parser::ValueSource;
use clap::{Arg, Parser};

use crate::Rules;
use crate::store::Shelf;
use crate::text::printable;
pub use command::Command;
pub use options::{Options, Start, View};

/// Parses the command line, runs `program`, and turns an error into a message and a status: 1 for
/// a failure, 2 for a wrong command line, and a quiet 0 for a closed pipe.
pub fn main<Cli: Parser>(program: impl FnOnce(Cli) -> Result<ExitCode>) -> ExitCode {
    let error = match program(parse()) {
        Ok(status) => return status,
        Err(error) => error,
    };
    let causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if causes.map(io::Error::kind).any(|kind| kind == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    complain(Cli::command().get_name(), &error);
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

/// Refuses flags that a subcommand after them would ignore. clap's own setting for that would
/// also refuse `--lang ko stats`.
fn parse<Cli: Parser>() -> Cli {
    let mut command = Cli::command();
    let matches = command.get_matches_mut();
    let is_given = |flag: &&Arg| {
        matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
    };
    if let Some(subcommand) = matches.subcommand_name()
        && let Some(flag) =
            command.get_arguments().filter(|flag| !flag.is_global_set()).find(is_given)
    {
        let message = format!("'{flag}' is for playing, and cannot come before '{subcommand}'");
        Cli::command().error(clap::error::ErrorKind::ArgumentConflict, message).exit();
    }
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

/// An error for flags that parse but cannot be met. It makes [`main`] exit with 2.
pub fn usage_error(message: impl Display) -> Error {
    Error::msg(Usage(format!("{message:#}")))
}

#[derive(Debug)]
struct Usage(String);

impl Display for Usage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

fn complain(prefix: &str, error: &Error) {
    _ = writeln!(io::stderr(), "{prefix}: {}", printable(&format!("{error:#}")));
}

/// The stored games, with a warning for each file that cannot be read.
fn read_shelf<R: Rules>(options: &Options) -> Result<Shelf> {
    let shelf = Shelf::read::<R>(!options.no_save)?;
    for problem in &shelf.problems {
        complain(&format!("{}: warning", R::NAME), problem);
    }
    Ok(shelf)
}
