//! Sends what a subcommand makes to the file that `--output` names, or to standard output.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use grid_core::write_whole_file;

/// Runs `write` on the output. A file is replaced only if all of it succeeds. Fails rather than send
/// binary output to a terminal.
pub(super) fn write_output(
    path: Option<&Path>,
    is_binary: bool,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    if let Some(path) = path {
        return write_whole_file(path, write);
    }
    ensure!(
        !is_binary || !io::stdout().is_terminal(),
        "MBF is binary: send it to a file with '--output board.mbf'"
    );
    let mut output = BufWriter::new(io::stdout().lock());
    write(&mut output)?;
    Ok(output.flush()?)
}
