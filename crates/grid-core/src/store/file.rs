//! One game's file, locked while it is played and only ever added to.

use std::fmt::Write as _;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use crate::journal::Origin;
use crate::source::{self, Encoding};
use crate::{Journal, Rules, Source};

pub(crate) struct SaveFile {
    pub(crate) path: PathBuf,
    /// Holds the lock. Where it is open only for reading, `unwritable` says why.
    file: File,
    unwritable: Option<io::Error>,
    /// How many entries it holds.
    entries: usize,
    /// An editor may have saved it as UTF-16, and what is added must match.
    encoding: Encoding,
    /// The offset of a torn last line, which the next entry replaces.
    torn_at: Option<usize>,
    lacks_line_end: bool,
}

impl SaveFile {
    /// Writes `game` to a new file in `folder`.
    ///
    /// The first try at a daily deal takes that deal's name, so a later try knows itself at once,
    /// even while the first is still being played.
    pub(super) fn create<R: Rules>(folder: &Path, game: &mut Journal<R>) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let mut attempt = 1;
        let (path, mut file) = loop {
            let path = folder.join(file_name(game, attempt));
            match File::create_new(&path) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => match game.origin {
                    Origin::Daily(seed) => game.origin = Origin::DailyAgain(seed),
                    _ => attempt += 1,
                },
                file => break (path, file?),
            }
        };
        // Some file systems have no locks, and saving without one beats not saving.
        _ = file.lock();
        file.write_all(game.to_string().as_bytes()).inspect_err(|_| _ = fs::remove_file(&path))?;
        let (entries, encoding) = (game.entries().len(), Encoding::Utf8);
        Ok(Self {
            path,
            file,
            unwritable: None,
            entries,
            encoding,
            torn_at: None,
            lacks_line_end: false,
        })
    }

    /// Opens an unfinished game to go on with. Nothing is changed until there is an entry to add.
    pub(crate) fn resume<R: Rules>(path: &Path) -> Result<(Self, Journal<R>)> {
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
        let (name, program) = (path.display(), R::NAME);
        if is_regular && let Err(TryLockError::WouldBlock) = file.try_lock() {
            bail!(
                "{name}: this game is being played in another copy of {program}; quit that one first"
            );
        }
        let source = Source::read(path, &file)?;
        let (game, torn_at) = Journal::<R>::read_whole_lines(&source)?;
        ensure!(!game.is_over(), "{name}: this game is over; watch it with '{program} replay'");
        let encoding = Encoding::of(source.bytes());
        let whole = &source.bytes()[..torn_at.unwrap_or(source.bytes().len())];
        let lacks_line_end = !["\n", "\r"].iter().any(|end| whole.ends_with(&encoding.encode(end)));
        let (path, entries) = (std::path::absolute(path)?, game.entries().len());
        Ok((Self { path, file, unwritable, entries, encoding, torn_at, lacks_line_end }, game))
    }

    pub(super) fn is_behind<R: Rules>(&self, game: &Journal<R>) -> bool {
        self.entries < game.entries().len()
    }

    /// Adds the entries that it lacks, in one write.
    pub(super) fn catch_up<R: Rules>(&mut self, game: &Journal<R>) -> io::Result<()> {
        if let Some(error) = self.unwritable.take() {
            return Err(error);
        }
        if let Some(offset) = self.torn_at.take() {
            self.file.set_len(offset as u64)?;
            self.file.seek(SeekFrom::End(0))?;
        }
        let mut text =
            String::from(if std::mem::take(&mut self.lacks_line_end) { "\n" } else { "" });
        for entry in &game.entries()[self.entries..] {
            _ = writeln!(text, "{entry}");
        }
        self.entries = game.entries().len();
        self.file.write_all(&self.encoding.encode(&text))
    }
}

fn file_name<R: Rules>(game: &Journal<R>, attempt: usize) -> String {
    let stem = if let Origin::Daily(day) = game.origin {
        format!("daily-{day}-{}", game.start().kind().split(' ').next().unwrap_or_default())
    } else {
        let time =
            humantime::format_rfc3339_seconds(game.started).to_string().replace([':', 'Z'], "");
        if attempt == 1 { time } else { format!("{time}-{attempt}") }
    };
    stem.replace(|letter: char| letter == 'T' || !letter.is_ascii_alphanumeric(), "-") + ".txt"
}
