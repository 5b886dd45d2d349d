//! A cache of summaries, so that thousands of games need not be played through to be counted.
//!
//! A line is trusted only while its file keeps its length and its time of change.

use std::collections::HashMap;
use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{fs, io, process};

use super::{Stored, Summary};
use crate::{Outcome, Source};

const FILE: &str = ".index";

/// Another release may sum games up differently.
const TITLE: &str = concat!("index ", env!("CARGO_PKG_VERSION"));

/// Reading this many games takes about as long as writing a large index again.
const TOLERATED_MISSES: usize = 50;

const OUTCOMES: [Outcome; 4] = [Outcome::Unfinished, Outcome::Won, Outcome::Lost, Outcome::Drawn];

#[derive(Default)]
pub(super) struct Index {
    summaries: HashMap<String, Summary>,
    misses: usize,
}

impl Index {
    pub(super) fn read(folder: &Path) -> Self {
        let Ok(source) = Source::open(&folder.join(FILE)) else { return Self::default() };
        let text = String::from_utf8_lossy(source.bytes());
        let mut lines = text.lines();
        if lines.next() != Some(TITLE) {
            return Self::default();
        }
        Self { summaries: lines.filter_map(parse).collect(), misses: 0 }
    }

    pub(super) fn take(
        &mut self,
        path: &Path,
        modified: SystemTime,
        length: u64,
    ) -> Option<Summary> {
        let summary = self.summaries.remove(&key(path, modified, length));
        self.misses += usize::from(summary.is_none());
        summary
    }

    pub(super) fn is_stale(&self) -> bool {
        self.misses > TOLERATED_MISSES
    }

    pub(super) fn write(folder: &Path, games: &[Stored]) -> io::Result<()> {
        let mut text = format!("{TITLE}\n");
        for Stored { path, modified, length, summary } in games {
            let Summary { started, kind, outcome, moves, time, practice, figure } = summary;
            let key = key(path, *modified, *length);
            let (started, time) = (since_epoch(*started).as_millis(), time.as_millis());
            let figure = figure.map(|figure| figure.to_string()).unwrap_or_default();
            let outcome = OUTCOMES.iter().position(|known| known == outcome).unwrap_or(0);
            _ = writeln!(
                text,
                "{key}\t{started}\t{kind}\t{outcome}\t{moves}\t{time}\t{figure}\t{practice}"
            );
        }
        // Renamed into place, so that another copy reads the old index or the new one, never half.
        let draft = folder.join(format!("{FILE}-{}", process::id()));
        let written = fs::write(&draft, text).and_then(|()| fs::rename(&draft, folder.join(FILE)));
        written.inspect_err(|_| _ = fs::remove_file(&draft))
    }
}

fn since_epoch(time: SystemTime) -> Duration {
    time.duration_since(UNIX_EPOCH).unwrap_or_default()
}

fn key(path: &Path, modified: SystemTime, length: u64) -> String {
    format!(
        "{:?} {} {length}",
        path.file_name().unwrap_or_default(),
        since_epoch(modified).as_nanos()
    )
}

fn parse(line: &str) -> Option<(String, Summary)> {
    /// The year 10000, which has no date to be written as.
    const END_OF_TIME: u64 = 253_402_300_800_000;
    let millis = |text: &str| {
        text.parse().ok().filter(|&millis| millis < END_OF_TIME).map(Duration::from_millis)
    };
    let mut fields = line.split('\t');
    let key = fields.next()?.to_owned();
    let summary = Summary {
        started: UNIX_EPOCH + millis(fields.next()?)?,
        kind: fields.next().filter(|kind| !kind.contains(char::is_control))?.to_owned(),
        outcome: *OUTCOMES.get(fields.next()?.parse::<usize>().ok()?)?,
        moves: fields.next()?.parse().ok()?,
        time: millis(fields.next()?)?,
        figure: fields.next()?.parse().ok(),
        practice: fields.next()?.parse().ok()?,
    };
    Some((key, summary))
}
