//! What is kept on the disk: the games, the progress in lessons and the settings.

mod file;
mod index;
mod lessons;
mod order;
mod saver;
pub(crate) mod settings;
mod shelf;

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

use crate::{Journal, Rules, Source};
pub(crate) use file::SaveFile;
pub use lessons::Attempt;
pub(crate) use saver::Saver;
pub(crate) use shelf::Shelf;

/// The player's saved games and progress. Only work that is off the keys' path is given it. The
/// default is an empty one.
#[derive(Clone, Debug, Default)]
pub struct Store {
    folder: Option<PathBuf>,
    may_write: bool,
    /// What a simulation keeps in the place of files, oldest first.
    pub(crate) texts: Vec<(PathBuf, String)>,
}

fn system() -> Option<impl BaseStrategy> {
    etcetera::base_strategy::choose_native_strategy().ok()
}

impl Store {
    pub(crate) fn of<R: Rules>(may_write: bool) -> Self {
        let folder =
            system().and_then(|system| std::path::absolute(system.data_dir().join(R::NAME)).ok());
        Self { folder, may_write, texts: Vec::new() }
    }

    /// The folder of the games. Folders inside it are the game's own to use.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The readable games whose [`Rules::kind`] is `wanted`, newest first. Each is read when it is
    /// reached, so take no more than are needed.
    pub fn games<R: Rules>(
        &self,
        wanted: impl Fn(&str) -> bool,
    ) -> impl Iterator<Item = Journal<R>> {
        let games = Shelf::read::<R>(self).unwrap_or_default().games.into_iter().rev();
        let files = games.map(|game| (game.summary.kind, game.path));
        let texts = self.texts.iter().rev().filter_map(|(path, _)| {
            Some((self.game::<R>(path).ok()?.start().kind(), path.clone()))
        });
        files
            .chain(texts)
            .filter(move |(kind, _)| wanted(kind))
            .filter_map(|(_, path)| self.game(&path).ok())
    }

    pub(crate) fn game<R: Rules>(&self, path: &Path) -> Result<Journal<R>> {
        match self.texts.iter().find(|(kept, _)| kept == path) {
            Some((_, text)) => Journal::read(&Source::new("a simulated game", text.clone())),
            None => Journal::read(&Source::open(path)?),
        }
    }

    /// An unfinished game, and the file to go on with.
    pub(crate) fn resume<R: Rules>(&self, path: &Path) -> Result<(Option<SaveFile>, Journal<R>)> {
        match self.texts.is_empty() {
            true => SaveFile::resume(path).map(|(file, game)| (Some(file), game)),
            false => Ok((None, self.game(path)?)),
        }
    }

    fn known_folder(&self) -> Result<&Path> {
        self.folder().context("cannot find the home folder")
    }
}

/// Adds a line to one of the program's own files. A pipe of that name would never take it.
fn append_line(path: &Path, line: &str) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    let mut file = OpenOptions::new().create(true).read(true).append(true).open(path)?;
    let mut last = [b'\n'];
    _ = file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last));
    let mend = if last == [b'\n'] { "" } else { "\n" };
    file.write_all(format!("{mend}{line}\n").as_bytes())
}

/// Renames the new text into place, so that another copy reads the old or the new, never half.
fn replace(path: &Path, text: &str, must_last: bool) -> io::Result<()> {
    let draft = path.with_file_name(format!(
        ".draft-{}-{:?}",
        std::process::id(),
        std::thread::current().id()
    ));
    _ = fs::remove_file(&draft);
    let write = || {
        let mut file = File::create_new(&draft)?;
        file.write_all(text.as_bytes())?;
        if must_last {
            file.sync_all()?;
        }
        fs::rename(&draft, path)
    };
    write().inspect_err(|_| _ = fs::remove_file(&draft))
}
