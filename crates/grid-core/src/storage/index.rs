//! A file that caches a line of text about each of many files, so that thousands of games need not
//! be played through to be counted.
//!
//! After a title, each line holds a key, the text and a checksum, with tabs between them. The key is
//! the name, the modification time and the length of a file, so a line stops matching when that file
//! changes. A damaged line is ignored.

use std::collections::HashMap;
use std::fmt::Write;
use std::fs::{self, Metadata};
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::files::replace_file;
use crate::model::since_epoch;

/// A larger index is not read. It is far more than the most files that are read at once can fill.
const MAX_BYTES: u64 = 1 << 30;

/// A cache of what has been worked out from files. Losing it costs only time.
pub struct Index {
    path: PathBuf,
    title: String,
    texts: HashMap<String, String>,
}

impl Index {
    /// Reads the index at `path`. It is empty if the file is missing, or was written by another
    /// release or with another `format`, which is any text that names the form of its lines.
    pub fn read(path: PathBuf, format: &str) -> Self {
        let title = format!("index 3 of {} {format}", env!("CARGO_PKG_VERSION"));
        let mut texts = HashMap::new();
        // Reading anything but a regular file might never end.
        if fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() <= MAX_BYTES)
            && let Ok(bytes) = fs::read(&path)
        {
            let text = String::from_utf8_lossy(&bytes);
            let mut lines = text.lines();
            if lines.next() == Some(&title) {
                texts = lines.filter_map(parse_line).collect();
            }
        }
        Self { path, title, texts }
    }

    /// Makes the key under which this version of the file called `name` is looked up.
    pub fn key(name: &Path, metadata: &Metadata) -> String {
        let modified = since_epoch(metadata.modified().unwrap_or(UNIX_EPOCH)).as_nanos();
        format!("{name:?} {modified} {}", metadata.len())
    }

    /// Returns the text that is stored under `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.texts.get(key).map(String::as_str)
    }

    /// Replaces the index with these pairs of a key and a text, which must have no line break. A
    /// failure is ignored, since it only makes the next reading slower.
    pub fn replace<'a>(self, lines: impl Iterator<Item = (&'a str, String)>) {
        drop(self.texts);
        let mut whole = self.title + "\n";
        for (key, text) in lines {
            let line = format!("{key}\t{text}");
            _ = writeln!(whole, "{line}\t{}", checksum(&line));
        }
        if let Some(folder) = self.path.parent() {
            _ = fs::create_dir_all(folder);
        }
        _ = replace_file(&self.path, &whole);
    }
}

/// Another version of Rust may hash differently, but that only causes the index to be rebuilt.
fn checksum(line: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(line.as_bytes());
    hasher.finish()
}

/// Splits a line into its key and its text. Returns `None` if the line is damaged.
fn parse_line(line: &str) -> Option<(String, String)> {
    let (line, written_checksum) = line.rsplit_once('\t')?;
    if written_checksum.parse() != Ok(checksum(line)) {
        return None;
    }
    let (key, text) = line.split_once('\t')?;
    Some((key.to_owned(), text.to_owned()))
}
