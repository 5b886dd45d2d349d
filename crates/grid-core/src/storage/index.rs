//! A file that caches the summaries of games, so that thousands of games need not be played
//! through to be counted.
//!
//! After a title, each line holds one game's key, the fields of its summary and a checksum, with
//! tabs between them. The key is the name, the modification time and the length of the game's
//! file, so a line stops matching when that file changes. A damaged line is ignored.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::files::replace_file;
use crate::model::{RulesInfo, Summary, since_epoch};
use crate::{Outcome, Source};

const FILE_NAME: &str = ".index";

/// The index is written again once it lacks more games than this. Reading so many games takes
/// about as long as writing a large index.
const MAX_MISSES: usize = 50;

/// An outcome is written as its index in this list.
const OUTCOMES: [Outcome; 4] = [Outcome::Unfinished, Outcome::Won, Outcome::Lost, Outcome::Drawn];

/// The start of the year 10000, in milliseconds since 1970. RFC 3339 has no dates from then on.
const MAX_MILLIS: u64 = 253_402_300_800_000;

/// The facts about a file that show whether it has changed.
#[derive(Clone, Copy)]
pub(super) struct FileVersion {
    pub(super) modified: SystemTime,
    pub(super) length: u64,
}

/// An index that has been read.
#[derive(Default)]
pub(super) struct Index {
    summaries: HashMap<String, Summary>,
    /// The number of games that were asked for and not found.
    misses: usize,
}

impl Index {
    /// Reads the index in `folder`. It is empty if the file is missing or is from another release.
    pub(super) fn read(info: &RulesInfo, folder: &Path) -> Self {
        let Ok(Some(source)) = Source::open_own(&folder.join(FILE_NAME)) else {
            return Self::default();
        };
        let text = String::from_utf8_lossy(source.bytes());
        let mut lines = text.lines();
        if lines.next() != Some(&title(info)) {
            return Self::default();
        }
        Self { summaries: lines.filter_map(parse_line).collect(), misses: 0 }
    }

    /// Removes and returns the summary of this version of a file, or counts a miss.
    pub(super) fn take(&mut self, path: &Path, version: FileVersion) -> Option<Summary> {
        let summary = self.summaries.remove(&key(path, version));
        if summary.is_none() {
            self.misses += 1;
        }
        summary
    }

    /// True if so many games were missing that the index should be written again.
    pub(super) fn is_stale(&self) -> bool {
        self.misses > MAX_MISSES
    }
}

/// The text of a new index, built one game at a time.
pub(super) struct IndexWriter {
    text: String,
}

impl IndexWriter {
    pub(super) fn new(info: &RulesInfo) -> Self {
        Self { text: title(info) + "\n" }
    }

    pub(super) fn add(&mut self, path: &Path, version: FileVersion, game: &Summary) {
        let outcome = OUTCOMES.iter().position(|&outcome| outcome == game.outcome).unwrap_or(0);
        let mut fields = vec![
            key(path, version),
            since_epoch(game.started).as_millis().to_string(),
            game.kind.clone(),
            outcome.to_string(),
            game.moves.to_string(),
            game.time.as_millis().to_string(),
            optional_field(game.figure),
            optional_field(game.winner),
            game.practice.to_string(),
            game.can_go_on.to_string(),
        ];
        for &value in &game.measures {
            fields.push(optional_field(value));
        }
        let line = fields.join("\t");
        self.text += &format!("{line}\t{}\n", checksum(&line));
    }

    /// Replaces the index in `folder`.
    pub(super) fn write(&self, folder: &Path) -> io::Result<()> {
        replace_file(&folder.join(FILE_NAME), &self.text)
    }
}

/// The first line of the index. It names the release, because another release may summarise the
/// same games differently.
fn title(info: &RulesInfo) -> String {
    let measures: Vec<&str> = info.measures.iter().map(|measure| measure.name).collect();
    format!("index 2 of {} {measures:?}", env!("CARGO_PKG_VERSION"))
}

/// The text by which this version of a file is looked up.
fn key(path: &Path, version: FileVersion) -> String {
    let name = path.file_name().unwrap_or_default();
    let modified = since_epoch(version.modified).as_nanos();
    format!("{name:?} {modified} {}", version.length)
}

/// `value` as text, which is empty for `None`.
fn optional_field(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Another version of Rust may hash differently, but that only causes the index to be rebuilt.
fn checksum(line: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(line.as_bytes());
    hasher.finish()
}

/// Parses a line into its key and its summary. Returns `None` if the line is damaged.
fn parse_line(line: &str) -> Option<(String, Summary)> {
    let (line, written_checksum) = line.rsplit_once('\t')?;
    if written_checksum.parse() != Ok(checksum(line)) {
        return None;
    }
    let mut fields = line.split('\t');
    let key = fields.next()?.to_owned();
    let summary = Summary {
        started: UNIX_EPOCH + parse_millis(fields.next()?)?,
        kind: fields.next()?.to_owned(),
        outcome: parse_outcome(fields.next()?)?,
        moves: fields.next()?.parse().ok()?,
        time: parse_millis(fields.next()?)?,
        figure: fields.next()?.parse().ok(),
        winner: fields.next()?.parse().ok(),
        practice: fields.next()?.parse().ok()?,
        can_go_on: fields.next()?.parse().ok()?,
        measures: fields.map(|value| value.parse().ok()).collect(),
    };
    Some((key, summary))
}

fn parse_millis(text: &str) -> Option<Duration> {
    let millis = text.parse().ok()?;
    if millis >= MAX_MILLIS {
        return None;
    }
    Some(Duration::from_millis(millis))
}

fn parse_outcome(text: &str) -> Option<Outcome> {
    let index: usize = text.parse().ok()?;
    OUTCOMES.get(index).copied()
}
