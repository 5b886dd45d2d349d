//! The flags and subcommands that every game has, and how a program ends.

mod command;
mod flags;
mod launch;
mod learn;
mod manual;
mod options;
mod stats;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::parser::ValueSource;
use clap::{Arg, Parser};

use crate::program::Usage;
use crate::{clip, printable};
pub use command::{Command, Subcommand};
pub use flags::Flags;
pub use learn::Learn;
pub use options::Options;

const PROGRESS_COLUMNS: usize = 72;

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
    let matches =
        command.try_get_matches_from_mut(std::env::args_os()).unwrap_or_else(|error| exit(error));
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
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| exit(error))
}

/// clap quotes a wrong argument as it came, control codes and all.
fn exit(error: clap::Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    let mut message = error.to_string();
    for argument in
        std::env::args_os().filter(|argument| argument.as_encoded_bytes().contains(&b'\n'))
    {
        let argument = argument.to_string_lossy();
        message = message.replace(&format!("'{argument}'"), &format!("'{}'", printable(&argument)));
    }
    message
        .split_terminator('\n')
        .for_each(|line| _ = writeln!(io::stderr(), "{}", printable(line)));
    std::process::exit(error.exit_code());
}

/// Shows how far a subcommand has come, in place of the last such line, if standard error is a
/// terminal. An empty `line` clears it.
pub fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        _ = write!(
            io::stderr(),
            "\r{}\r{}",
            " ".repeat(PROGRESS_COLUMNS),
            clip(line, PROGRESS_COLUMNS)
        );
    }
}

fn complain(prefix: &str, error: &Error) {
    _ = writeln!(io::stderr(), "{prefix}: {}", printable(&format!("{error:#}")));
}
