//! The file of one game. It is locked while the game is played, and is only ever appended to.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use anyhow::{Result, anyhow, ensure};

use super::lock::{self, GameLock};
use crate::model::{AnyJournal, ParsedJournal, RulesInfo, lines_after, parse_journal};
use crate::read::{self, Encoding, LARGEST_MIB, LONGEST_MIB};
use crate::{OptionValues, Source};

/// An open and locked saved game, with a copy of what it should hold.
pub(crate) struct SaveFile {
    path: PathBuf,
    file: File,
    /// The lock on the game, which lasts as long as this does.
    _lock: Option<GameLock>,
    /// Why the file could not be opened for writing, if it is open for reading only.
    write_error: Option<io::Error>,
    /// The [`file_id`] that the file had when it was opened.
    id: u128,
    /// The contents of the file, unless something else has changed it.
    bytes: Vec<u8>,
    /// The number of the game's entries that the file holds.
    saved_entries: usize,
    /// The settings that the file holds.
    saved_settings: OptionValues,
    /// The byte offset of the last line, if a crash left that line half written.
    torn_line_offset: Option<usize>,
}

impl SaveFile {
    /// Writes `journal` to a new file. Fails if `path` already exists.
    pub(super) fn create(path: PathBuf, journal: &dyn AnyJournal) -> io::Result<Self> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let file = OpenOptions::new().read(true).write(true).create_new(true).open(&path)?;
        let mut save_file = Self {
            _lock: GameLock::acquire(&path).ok().flatten(),
            path,
            id: file_id(&file.metadata()?),
            file,
            write_error: None,
            bytes: Vec::new(),
            saved_entries: 0,
            saved_settings: OptionValues::default(),
            torn_line_offset: None,
        };
        if let Err(error) = save_file.append(&journal.to_text(), journal) {
            let _ = fs::remove_file(&save_file.path);
            return Err(error);
        }
        Ok(save_file)
    }

    /// Opens a game to be resumed, as [`SaveFile::open`] does, but fails if the game is over.
    pub(super) fn open_unfinished(
        info: &RulesInfo,
        path: &Path,
        may_write: bool,
    ) -> Result<(Self, Box<dyn AnyJournal>)> {
        let (save_file, journal) = Self::open(info, path, may_write)?;
        ensure!(
            !journal.is_over(),
            "{}: this game is over; watch it with '{} replay'",
            path.display(),
            info.name
        );
        Ok((save_file, journal))
    }

    /// Locks a saved game and reads it. The file is not changed until there is something to add, so
    /// one that cannot be written still opens. Unless it `may_write`, it only looks for a lock.
    pub(super) fn open(
        info: &RulesInfo,
        path: &Path,
        may_write: bool,
    ) -> Result<(Self, Box<dyn AnyJournal>)> {
        // A pipe would never end if it were also open for writing, and a device must not be locked.
        let is_regular = path.is_file();
        let writable = if is_regular {
            OpenOptions::new().read(true).write(true).open(path)
        } else {
            Err(io::Error::other("not a regular file"))
        };
        let mut write_error = None;
        let file = match writable {
            Ok(file) => file,
            Err(error) => {
                write_error = Some(error);
                read::open(path)?
            }
        };
        let in_use = || {
            anyhow!(
                "{}: this game is being played in another copy of {}; quit that one first",
                path.display(),
                info.name
            )
        };
        ensure!(!lock::is_being_played(path), in_use());
        let mut lock = None;
        if is_regular && may_write {
            lock = GameLock::acquire(path).map_err(|_| in_use())?;
        }

        let source = Source::read(path, &file)?;
        let ParsedJournal { journal, torn_line_offset } = parse_journal(info, &source)?;
        let save_file = Self {
            path: std::path::absolute(path)?,
            id: file_id(&file.metadata()?),
            file,
            _lock: lock,
            write_error,
            bytes: source.bytes().to_vec(),
            saved_entries: journal.entry_count(),
            saved_settings: journal.metadata().settings.clone(),
            torn_line_offset,
        };
        Ok((save_file, journal))
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// True if `journal` has entries or settings that the file lacks.
    pub(super) fn is_behind(&self, journal: &dyn AnyJournal) -> bool {
        self.saved_entries < journal.entry_count()
            || self.saved_settings != journal.metadata().settings
    }

    /// True if the path still leads to this file, and the file has the expected length. This is
    /// quick enough to ask at every move. A read-only file is never checked.
    pub(super) fn seems_intact(&self) -> bool {
        if self.write_error.is_some() {
            return true;
        }
        let Ok(metadata) = fs::metadata(&self.path) else {
            return false;
        };
        file_id(&metadata) == self.id && metadata.len() == self.bytes.len() as u64
    }

    /// True if the file seems intact and also holds exactly the expected bytes.
    pub(super) fn is_intact(&mut self) -> bool {
        if self.write_error.is_some() {
            return true;
        }
        self.seems_intact() && self.read_contents().is_ok_and(|contents| contents == self.bytes)
    }

    fn read_contents(&mut self) -> io::Result<Vec<u8>> {
        let mut contents = Vec::new();
        self.file.rewind()?;
        self.file.read_to_end(&mut contents)?;
        Ok(contents)
    }

    /// Appends whatever the file lacks of `journal`, in one write.
    pub(super) fn catch_up(&mut self, journal: &dyn AnyJournal) -> io::Result<()> {
        if let Some(error) = self.write_error.take() {
            return Err(error);
        }
        let mut text = String::new();
        if let Some(offset) = self.torn_line_offset.take() {
            // The torn line is kept as a comment, in case a person wrote it.
            let torn_line = self.cut_off(offset)?;
            text = format!("# torn: {}\n", torn_line.trim_matches(['\0', '\n']));
        } else if !self.ends_with_line_ending() {
            text.push('\n');
        }
        text += &lines_after(journal, self.saved_entries, &self.saved_settings);
        self.append(&text, journal)
    }

    /// Shortens the file to `length` bytes, and returns the text that was removed.
    fn cut_off(&mut self, length: usize) -> io::Result<String> {
        let encoding = Encoding::of(&self.bytes);
        let removed = self.bytes.split_off(length);
        self.file.set_len(length as u64)?;
        self.file.seek(SeekFrom::End(0))?;
        Ok(encoding.decode(&removed))
    }

    fn ends_with_line_ending(&self) -> bool {
        let encoding = Encoding::of(&self.bytes);
        self.bytes.ends_with(&encoding.encode("\n")) || self.bytes.ends_with(&encoding.encode("\r"))
    }

    /// Appends `text`, which must bring the file up to date with `journal`, in the file's own
    /// encoding. Fails rather than make a file that is too large to be read again.
    fn append(&mut self, text: &str, journal: &dyn AnyJournal) -> io::Result<()> {
        let encoding = Encoding::of(&self.bytes);
        let bytes = encoding.encode(text);
        let new_length = (self.bytes.len() + bytes.len()) as u64;
        let max_line_length = LONGEST_MIB << 20;
        let has_long_line = bytes.len() >= max_line_length
            && text
                .split_inclusive('\n')
                .any(|line| encoding.encode(line).len() >= max_line_length);
        if new_length > LARGEST_MIB << 20 || has_long_line {
            return Err(io::Error::other(format!("a saved game may take {LARGEST_MIB} MiB")));
        }
        self.file.write_all(&bytes)?;
        self.bytes.extend(bytes);
        self.saved_entries = journal.entry_count();
        self.saved_settings = journal.metadata().settings.clone();
        Ok(())
    }

    /// Starts a thread that flushes the file to the disk, so that the game survives a power cut.
    pub(super) fn sync_in_background(&self) -> io::Result<JoinHandle<()>> {
        let file = self.file.try_clone()?;
        let path = self.path.clone();
        thread::Builder::new().spawn(move || {
            let _ = file.sync_all();
            // A new file's name is stored in its folder, so the folder is flushed too. Windows
            // cannot open a folder, and does not need this.
            if let Some(folder) = path.parent()
                && let Ok(folder) = File::open(folder)
            {
                let _ = folder.sync_all();
            }
        })
    }
}

/// A number that tells a file from another that has taken its name: its inode.
#[cfg(unix)]
fn file_id(metadata: &fs::Metadata) -> u128 {
    use std::os::unix::fs::MetadataExt;

    metadata.ino().into()
}

/// A number that tells a file from another that has taken its name: its time of creation.
#[cfg(not(unix))]
fn file_id(metadata: &fs::Metadata) -> u128 {
    match metadata.created() {
        Ok(created) => crate::model::since_epoch(created).as_nanos(),
        Err(_) => 0,
    }
}
