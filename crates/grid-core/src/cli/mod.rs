//! The flags and subcommands that every game has, and how a program ends.

mod common_flags;
mod flags;
mod launcher;
mod learn;
mod manual;
mod play;
mod saved;
mod stats;
mod subcommand;

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Error, Result};
use clap::parser::ValueSource;
use clap::{ArgMatches, Parser};

use crate::error::UsageError;
use crate::text::{clip, printable};
pub use common_flags::CommonFlags;
pub use flags::Flags;
pub(crate) use launcher::Launcher;
pub use learn::Learn;
pub use subcommand::Subcommand;
pub(crate) use subcommand::SubcommandContext;

const PROGRESS_WIDTH: usize = 72;

/// Parses the command line, runs `program`, and turns an error into a message and an exit status.
/// The status is 1 for a failure and 2 for a wrong command line. A closed pipe is not an error.
pub fn main<Cli: Parser>(program: impl FnOnce(Cli) -> Result<ExitCode>) -> ExitCode {
    let matches = parse_arguments(Cli::command);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| exit_with(error));
    match program(cli) {
        Ok(status) => status,
        Err(error) => report_error(Cli::command().get_name(), &error),
    }
}

/// Parses the command line, or exits. It also refuses a flag that a subcommand after it would
/// ignore. clap has a setting for that, but it would refuse `--lang ko stats` too.
fn parse_arguments(make_command: fn() -> clap::Command) -> ArgMatches {
    let mut command = make_command();
    let matches = match command.try_get_matches_from_mut(std::env::args_os()) {
        Ok(matches) => matches,
        Err(error) => exit_with(error),
    };
    let Some(subcommand) = matches.subcommand_name() else { return matches };
    for flag in command.get_arguments() {
        let source = matches.value_source(flag.get_id().as_str());
        if source == Some(ValueSource::CommandLine) && !flag.is_global_set() {
            let message = format!("'{flag}' is for playing, and cannot come before '{subcommand}'");
            make_command().error(clap::error::ErrorKind::ArgumentConflict, message).exit();
        }
    }
    matches
}

/// Prints clap's message and exits. clap quotes a wrong argument with any control codes in it, so
/// those are escaped first.
fn exit_with(error: clap::Error) -> ! {
    if !error.use_stderr() {
        error.exit();
    }
    let mut message = error.to_string();
    // A line end inside an argument must be escaped before the message is split into its own lines.
    for argument in std::env::args_os() {
        let argument = argument.to_string_lossy();
        if argument.contains('\n') {
            let escaped = printable(&argument);
            message = message.replace(&format!("'{argument}'"), &format!("'{escaped}'"));
        }
    }
    for line in message.split_terminator('\n') {
        _ = writeln!(io::stderr(), "{}", printable(line));
    }
    std::process::exit(error.exit_code());
}

fn report_error(program: &str, error: &Error) -> ExitCode {
    for cause in error.chain() {
        if let Some(cause) = cause.downcast_ref::<io::Error>()
            && cause.kind() == ErrorKind::BrokenPipe
        {
            return ExitCode::SUCCESS;
        }
    }
    _ = writeln!(io::stderr(), "{program}: {}", printable(&format!("{error:#}")));
    ExitCode::from(if error.is::<UsageError>() { 2 } else { 1 })
}

/// Prints `error` on standard error, as a warning that does not stop `program`.
pub fn print_warning(program: &str, error: &Error) {
    _ = writeln!(io::stderr(), "{program}: warning: {}", printable(&format!("{error:#}")));
}

/// Shows how far a subcommand has come, if standard error is a terminal. Each line overwrites the
/// last, and an empty `line` clears it.
pub fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        let blank = " ".repeat(PROGRESS_WIDTH);
        _ = write!(io::stderr(), "\r{blank}\r{}", clip(line, PROGRESS_WIDTH));
    }
}
