//! One game's file, locked while it is played and only ever added to.

use std::fs::{self, File, Metadata, OpenOptions, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Result, bail, ensure};

use crate::source::{self, Encoding, LARGEST_MIB, LONGEST_MIB};
use crate::{Choices, Journal, Rules, Source};

pub(crate) struct SaveFile {
    pub(crate) path: PathBuf,
    /// Holds the lock. Where it is open only for reading, `unwritable` says why.
    file: File,
    unwritable: Option<io::Error>,
    identity: u128,
    /// What it holds, unless someone else has changed it.
    bytes: Vec<u8>,
    entries: usize,
    look: Choices,
    /// The offset of a torn last line.
    torn_at: Option<usize>,
}

/// What tells a file from another that has taken its name.
fn identity(metadata: &Metadata) -> u128 {
    #[cfg(unix)]
    return std::os::unix::fs::MetadataExt::ino(metadata).into();
    #[cfg(not(unix))]
    metadata
        .created()
        .ok()
        .and_then(|at| at.duration_since(std::time::UNIX_EPOCH).ok())
        .map_or(0, |age| age.as_nanos())
}

impl SaveFile {
    /// Writes `game` to a file that is not there yet.
    pub(super) fn create<R: Rules>(path: PathBuf, game: &Journal<R>) -> io::Result<Self> {
        path.parent().map(fs::create_dir_all).transpose()?;
        let file = OpenOptions::new().read(true).write(true).create_new(true).open(&path)?;
        // Some file systems have no locks, and saving without one beats not saving.
        _ = file.lock();
        let (identity, (bytes, entries, look)) = (identity(&file.metadata()?), Default::default());
        let mut this =
            Self { path, file, unwritable: None, identity, bytes, entries, look, torn_at: None };
        match this.add(&game.to_string(), game) {
            Ok(()) => Ok(this),
            Err(error) => Err(error).inspect_err(|_| _ = fs::remove_file(&this.path)),
        }
    }

    /// Opens an unfinished game to go on with. Nothing is changed until there is an entry to add.
    pub(crate) fn resume<R: Rules>(path: &Path) -> Result<(Self, Journal<R>)> {
        let (this, game) = Self::open::<R>(path)?;
        let (name, program) = (path.display(), R::NAME);
        ensure!(!game.is_over(), "{name}: this game is over; watch it with '{program} replay'");
        Ok((this, game))
    }

    pub(super) fn open<R: Rules>(path: &Path) -> Result<(Self, Journal<R>)> {
        // A pipe that we also held open for writing would never end, and a device is not ours to lock.
        let is_regular = path.is_file();
        let writable = match is_regular {
            true => OpenOptions::new().read(true).write(true).open(path),
            false => Err(io::Error::other("not a regular file")),
        };
        let (file, unwritable) = match writable {
            Ok(file) => (file, None),
            Err(error) => (source::open(path)?, Some(error)),
        };
        if is_regular && let Err(TryLockError::WouldBlock) = file.try_lock() {
            let (name, program) = (path.display(), R::NAME);
            bail!(
                "{name}: this game is being played in another copy of {program}; quit that one first"
            );
        }
        let source = Source::read(path, &file)?;
        let (game, torn_at) = Journal::<R>::read_whole_lines(&source)?;
        let (path, identity) = (std::path::absolute(path)?, identity(&file.metadata()?));
        let (bytes, entries, look) =
            (source.bytes().to_vec(), game.entries().len(), game.look.clone());
        Ok((Self { path, file, unwritable, identity, bytes, entries, look, torn_at }, game))
    }

    pub(super) fn is_behind<R: Rules>(&self, game: &Journal<R>) -> bool {
        self.entries < game.entries().len() || self.look != game.look
    }

    /// Whether its name still leads to it, at the length that we left. Quick enough for each move.
    pub(super) fn seems_intact(&self) -> bool {
        let is_ours =
            |now: Metadata| (identity(&now), now.len()) == (self.identity, self.bytes.len() as u64);
        self.unwritable.is_some() || fs::metadata(&self.path).is_ok_and(is_ours)
    }

    /// Whether it also still holds every byte that we left.
    pub(super) fn is_intact(&mut self) -> bool {
        let mut found = Vec::new();
        self.unwritable.is_some()
            || (self.seems_intact()
                && self.file.rewind().and_then(|()| self.file.read_to_end(&mut found)).is_ok()
                && found == self.bytes)
    }

    /// Adds what it lacks, in one write.
    pub(super) fn catch_up<R: Rules>(&mut self, game: &Journal<R>) -> io::Result<()> {
        if let Some(error) = self.unwritable.take() {
            return Err(error);
        }
        let (encoding, mut text) = (Encoding::of(&self.bytes), String::new());
        if let Some(offset) = self.torn_at.take() {
            // It becomes a comment, in case a person wrote it.
            let torn = encoding.decode(&self.bytes.split_off(offset));
            text = format!("# torn: {}\n", torn.trim_matches(['\0', '\n']));
            self.file.set_len(offset as u64)?;
            self.file.seek(SeekFrom::End(0))?;
        } else if !["\n", "\r"].iter().any(|end| self.bytes.ends_with(&encoding.encode(end))) {
            text.push('\n');
        }
        self.add(&(text + &game.lines_after(self.entries, &self.look)), game)
    }

    fn add<R: Rules>(&mut self, text: &str, game: &Journal<R>) -> io::Result<()> {
        let encoding = Encoding::of(&self.bytes);
        let bytes = encoding.encode(text);
        let is_too_long = |line| encoding.encode(line).len() >= LONGEST_MIB << 20;
        if (self.bytes.len() + bytes.len()) as u64 > LARGEST_MIB << 20
            || (bytes.len() >= LONGEST_MIB << 20 && text.split_inclusive('\n').any(is_too_long))
        {
            return Err(io::Error::other(format!("a saved game may take {LARGEST_MIB} MiB")));
        }
        self.file.write_all(&bytes)?;
        self.bytes.extend(bytes);
        (self.entries, self.look) = (game.entries().len(), game.look.clone());
        Ok(())
    }

    /// Starts a thread that makes it last through a power cut.
    pub(super) fn sync(&self) -> io::Result<JoinHandle<()>> {
        let (file, folder) = (self.file.try_clone()?, self.path.parent().map(Path::to_owned));
        thread::Builder::new().spawn(move || {
            _ = file.sync_all();
            // A new file's name is in its folder. Windows can neither open one nor needs to.
            _ = folder.map(|folder| File::open(folder).and_then(|folder| folder.sync_all()));
        })
    }
}

impl Drop for SaveFile {
    /// A sync under way would otherwise keep the lock.
    fn drop(&mut self) {
        _ = self.file.unlock();
    }
}
