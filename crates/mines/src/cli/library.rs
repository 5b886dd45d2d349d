//! `mines library`, and what the subcommands that take folders share.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Error, Result};
use grid_core::{Cancel, Flags, Rules, print_warning, show_progress};

use crate::console::MinesConsole;
use crate::library::{Collection, Indexed, Scan, files};
use crate::pages::LibraryPage;
use crate::rules::Game;
use crate::text;

#[derive(clap::Args)]
pub(super) struct LibraryArgs {
    /// Recordings, or folders of them [default: the folders added in the menu]
    #[arg(value_name = "FILE|FOLDER")]
    paths: Vec<PathBuf>,
}

impl LibraryArgs {
    pub(super) fn run(self, flags: &Flags<MinesConsole>) -> Result<ExitCode> {
        open_library(self.paths, flags)
    }
}

pub(super) fn open_library(paths: Vec<PathBuf>, flags: &Flags<MinesConsole>) -> Result<ExitCode> {
    for path in &paths {
        fs::metadata(path).with_context(|| format!("cannot read {}", path.display()))?;
    }
    flags.open_game_page(Box::new(LibraryPage::new(paths)))
}

/// Reads `collection`, and tells on standard error how that goes and what was left out. Fails if
/// there is no game because a path that was named cannot be read.
pub(super) fn scan_and_report<T: Indexed>(
    collection: &Collection,
    flags: &Flags<MinesConsole>,
) -> Result<Scan<T>> {
    let lang = flags.lang();
    let report = |done, total| show_progress(&text::library::progress(lang, done, total));
    let mut scan = Scan::of(collection, &flags.store(), &Cancel::default(), &report);
    show_progress("");
    let fatal = if scan.games.is_empty() { scan.failed.pop() } else { None };
    for problem in scan.problems() {
        warn(problem);
    }
    report_other_files(scan.other_files, flags);
    fatal.map_or(Ok(scan), Err)
}

/// A damaged file in a folder is no failure, but one that was named is.
pub(super) fn exit_status<T>(scan: &Scan<T>) -> ExitCode {
    if scan.failed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

pub(super) fn warn(problem: &Error) {
    print_warning(Game::NAME, problem);
}

/// Lists the files in `folder`, with a warning for each subfolder that cannot be read.
pub(super) fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = files::in_folder(folder)?;
    for problem in &listing.problems {
        warn(problem);
    }
    Ok(listing.files)
}

pub(super) fn report_other_files(count: usize, flags: &Flags<MinesConsole>) {
    if count > 0 {
        let sentence = text::library::other_files(flags.lang(), count);
        _ = writeln!(io::stderr(), "{}: {sentence}", Game::NAME);
    }
}
