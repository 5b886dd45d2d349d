//! A cache of summaries, so that thousands of games need not be played through to be counted.
//!
//! A line is trusted only while its file keeps its length and its time of change, and while it
//! agrees with its own checksum.

use std::collections::HashMap;
use std::fmt::Write;
use std::hash::{DefaultHasher, Hasher};
use std::io;
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use crate::records::Summary;
use crate::{Outcome, Rules, Source};

const FILE: &str = ".index";

/// Reading this many games takes about as long as writing a large index again.
const TOLERATED_MISSES: usize = 50;

const OUTCOMES: [Outcome; 4] = [Outcome::Unfinished, Outcome::Won, Outcome::Lost, Outcome::Drawn];

#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub(super) modified: SystemTime,
    pub(super) length: u64,
}

#[derive(Default)]
pub(super) struct Index {
    summaries: HashMap<String, Summary>,
    misses: usize,
}

/// Another release may sum games up differently.
fn title<R: Rules>() -> String {
    let measures: Vec<_> = R::MEASURES.iter().map(|measure| measure.name).collect();
    format!("index 2 of {} {measures:?}", env!("CARGO_PKG_VERSION"))
}

impl Index {
    pub(super) fn read<R: Rules>(folder: &Path) -> Self {
        let Ok(Some(source)) = Source::open_own(&folder.join(FILE)) else { return Self::default() };
        let text = String::from_utf8_lossy(source.bytes());
        let mut lines = text.lines();
        if lines.next() != Some(&title::<R>()) {
            return Self::default();
        }
        Self { summaries: lines.filter_map(parse).collect(), misses: 0 }
    }

    pub(super) fn take(&mut self, path: &Path, stamp: Stamp) -> Option<Summary> {
        let summary = self.summaries.remove(&key(path, stamp));
        self.misses += usize::from(summary.is_none());
        summary
    }

    pub(super) fn is_stale(&self) -> bool {
        self.misses > TOLERATED_MISSES
    }

    pub(super) fn write<'a, R: Rules>(
        folder: &Path,
        games: impl Iterator<Item = (&'a Path, Stamp, &'a Summary)>,
    ) -> io::Result<()> {
        let mut text = title::<R>() + "\n";
        for (path, stamp, game) in games {
            let Summary { kind, moves, practice, can_go_on, .. } = game;
            let (started, time) = (since_epoch(game.started).as_millis(), game.time.as_millis());
            let outcome = OUTCOMES.iter().position(|&known| known == game.outcome).unwrap_or(0);
            let (key, figure, winner) =
                (key(path, stamp), or_empty(game.figure), or_empty(game.winner));
            let mut line = format!(
                "{key}\t{started}\t{kind}\t{outcome}\t{moves}\t{time}\t{figure}\t{winner}\t{practice}\t{can_go_on}"
            );
            game.measures.iter().for_each(|&value| _ = write!(line, "\t{}", or_empty(value)));
            _ = writeln!(text, "{line}\t{}", checksum(&line));
        }
        super::replace(&folder.join(FILE), &text, false)
    }
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Another Rust may hash differently, which only makes the index stale.
fn checksum(line: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(line.as_bytes());
    hasher.finish()
}

fn since_epoch(time: SystemTime) -> Duration {
    time.duration_since(UNIX_EPOCH).unwrap_or_default()
}

fn key(path: &Path, Stamp { modified, length }: Stamp) -> String {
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
    let (line, _) =
        line.rsplit_once('\t').filter(|(line, sum)| sum.parse() == Ok(checksum(line)))?;
    let mut fields = line.split('\t');
    let key = fields.next()?.to_owned();
    let summary = Summary {
        started: UNIX_EPOCH + millis(fields.next()?)?,
        kind: fields.next()?.to_owned(),
        outcome: *OUTCOMES.get(fields.next()?.parse::<usize>().ok()?)?,
        moves: fields.next()?.parse().ok()?,
        time: millis(fields.next()?)?,
        figure: fields.next()?.parse().ok(),
        winner: fields.next()?.parse().ok(),
        practice: fields.next()?.parse().ok()?,
        can_go_on: fields.next()?.parse().ok()?,
        measures: fields.map(|value| value.parse().ok()).collect(),
    };
    Some((key, summary))
}
