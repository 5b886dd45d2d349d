//! Reads input from files and pipes, in UTF-8 or UTF-16, and always with a limit on its size.

mod argument;
mod encoding;
mod line_reader;
mod lines;
mod sheet;
pub mod typed_path;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub use argument::{argument, path_of};
pub(crate) use encoding::Encoding;
pub(crate) use lines::LONGEST_MIB;
pub use lines::{Line, Lines};
pub use sheet::{Row, Sheet};

/// The largest file that is read whole, in MiB.
pub(crate) const LARGEST_MIB: u64 = 32;

/// A whole file, or text from the command line, with the name that messages call it by.
///
/// ```
/// let source = grid_core::Source::new("board.txt", "\u{feff}# mine\r\n 1 2 \r\n");
/// let line = source.lines().next().unwrap()?;
/// assert_eq!((line.number, line.text.as_str()), (2, "1 2"));
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug)]
pub struct Source {
    name: String,
    bytes: Vec<u8>,
}

impl Source {
    /// Wraps input that is already in memory.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    /// Reads a file of up to 32 MiB.
    pub fn open(path: &Path) -> Result<Self> {
        Self::read(path, &open(path)?)
    }

    /// Reads one of the program's own files, or returns `None` if it does not exist. Anything but a
    /// regular file is refused, because reading a pipe might never end.
    pub(crate) fn open_own(path: &Path) -> Result<Option<Self>> {
        if !path.exists() {
            return Ok(None);
        }
        ensure!(path.is_file(), "{}: not a regular file", path.display());
        Ok(Some(Self::open(path)?))
    }

    /// The file that `argument` names, or if there is none, its own text under the name `label`.
    pub fn file_or_text(label: &str, argument: &str) -> Result<Self> {
        let path = path_of(argument);
        let is_file_or_pipe = path.exists() && !path.is_dir();
        // No board has a word after a dot, so `board.txt` is a file even if it is missing.
        if is_file_or_pipe || has_word_as_extension(&path) {
            Self::open(&path)
        } else {
            Ok(Self::new(label, argument))
        }
    }

    /// Reads the rest of a file that is already open, up to 32 MiB. `path` is only for messages.
    pub(crate) fn read(path: &Path, file: &File) -> Result<Self> {
        const MAX_BYTES: u64 = LARGEST_MIB << 20;
        let name = path.display().to_string();
        let too_large = || format!("{name}: too large: at most {LARGEST_MIB} MiB is read");
        let stated_length = file.metadata().map_or(0, |metadata| metadata.len());
        ensure!(stated_length <= MAX_BYTES, too_large());
        // A pipe states no length, so reading one byte beyond the limit shows if it is too large.
        let mut bytes = Vec::with_capacity(stated_length as usize + 1);
        file.take(MAX_BYTES + 1).read_to_end(&mut bytes).with_context(|| cannot_read(&name))?;
        ensure!(bytes.len() as u64 <= MAX_BYTES, too_large());
        Ok(Self { name, bytes })
    }

    /// The file's path, or the label that it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The bytes, not decoded.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The whole text, from UTF-8 or UTF-16. Invalid bytes become U+FFFD.
    pub fn text(&self) -> String {
        let text = Encoding::of(&self.bytes).decode(&self.bytes);
        text.trim_start_matches('\u{feff}').to_owned()
    }

    /// The bytes as lines of text.
    pub fn lines(&self) -> Lines<&[u8]> {
        Lines::new(&self.name, &self.bytes)
    }

    /// Calls `read` for each line. If it fails, the error names the source and the line's number.
    pub fn read_lines(&self, mut read: impl FnMut(&Line) -> Result<()>) -> Result<()> {
        for line in self.lines() {
            let line = line?;
            read(&line).with_context(|| format!("{}, line {}", self.name, line.number))?;
        }
        Ok(())
    }
}

/// True if the path ends in a dot and two or more ASCII letters.
fn has_word_as_extension(path: &Path) -> bool {
    let Some(extension) = path.extension() else { return false };
    let bytes = extension.as_encoded_bytes();
    // A board may end in `.xx` or `.xo`, since those letters are tiles.
    let has_other_letter = bytes.iter().any(|byte| !b"xXoO".contains(byte));
    bytes.len() > 1 && bytes.iter().all(u8::is_ascii_alphabetic) && has_other_letter
}

/// Opens a file for reading, with an error that names it.
pub(crate) fn open(path: &Path) -> Result<File> {
    ensure!(!path.is_dir(), "{}: this is a folder, and one file is needed here", path.display());
    File::open(path).with_context(|| cannot_read(&path.display().to_string()))
}

/// The start of the message for input that cannot be read.
fn cannot_read(name: &str) -> String {
    format!("cannot read {name}")
}
