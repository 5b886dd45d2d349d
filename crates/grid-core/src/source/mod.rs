//! Input from files and pipes, however it was saved, and never without a limit.

mod argument;
mod lines;
mod sheet;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub use argument::{argument, path_of};
pub(crate) use lines::{Encoding, LONGEST_MIB};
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
    /// Input that is already at hand.
    pub fn new(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into() }
    }

    /// Reads a file of up to 32 MiB.
    pub fn open(path: &Path) -> Result<Self> {
        Self::read(path, &open(path)?)
    }

    /// Reads one of the program's own files, if it is there. A pipe of that name would never end.
    pub(crate) fn open_own(path: &Path) -> Result<Option<Self>> {
        ensure!(path.is_file() || !path.exists(), "{}: not a regular file", path.display());
        path.exists().then(|| Self::open(path)).transpose()
    }

    /// The file that `argument` names, or if there is none, its own text under the name `label`.
    pub fn file_or_text(label: &str, argument: &str) -> Result<Self> {
        let path = &path_of(argument);
        // No board has a word after a dot, so `board.txt` can only be a file that is missing.
        let extension = path.extension().map(|extension| extension.as_encoded_bytes());
        let named_like_a_file = extension.is_some_and(|letters| {
            letters.len() > 1 && letters.iter().all(u8::is_ascii_alphabetic)
        });
        if path.is_file() || named_like_a_file || (path.exists() && !path.is_dir()) {
            Self::open(path)
        } else {
            Ok(Self::new(label, argument))
        }
    }

    pub(crate) fn read(path: &Path, file: &File) -> Result<Self> {
        let name = path.display().to_string();
        let limit = LARGEST_MIB << 20;
        let length = file.metadata().map_or(0, |metadata| metadata.len());
        let too_large = || format!("{name}: too large: at most {LARGEST_MIB} MiB is read");
        ensure!(length <= limit, too_large());
        let mut bytes = Vec::with_capacity(length as usize + 1);
        file.take(limit + 1).read_to_end(&mut bytes).with_context(|| cannot_read(&name))?;
        ensure!(bytes.len() as u64 <= limit, too_large());
        Ok(Self { name, bytes })
    }

    /// The file's path, or the label that it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The bytes as they came.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The whole text, from UTF-8 or UTF-16. Bytes that make no sense are U+FFFD.
    pub fn text(&self) -> String {
        Encoding::of(&self.bytes).decode(&self.bytes).trim_start_matches('\u{feff}').to_owned()
    }

    /// The bytes as lines of text.
    pub fn lines(&self) -> Lines<&[u8]> {
        Lines::new(&self.name, &self.bytes)
    }

    /// Hands each line to `read`, and puts the name and the line's number before its error.
    pub fn read_lines(&self, mut read: impl FnMut(&Line) -> Result<()>) -> Result<()> {
        for line in self.lines() {
            let line = line?;
            read(&line).with_context(|| format!("{}, line {}", self.name, line.number))?;
        }
        Ok(())
    }
}

pub(crate) fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| cannot_read(&path.display().to_string()))
}

fn cannot_read(name: &str) -> String {
    format!("cannot read {name}")
}
