//! A file that lists the boards which have been shown, so that every copy of the program knows.
//!
//! Each line is a board's hash, the date of its showing, and the start of the game that showed it or
//! else `-`. The dates are in milliseconds since 1970.

use std::fs;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::Store;
use super::files::append_line;
use crate::Source;
use crate::model::{BoardId, Sighting, since_epoch};

const FILE_NAME: &str = ".seen";

impl Store {
    pub(crate) fn add_sightings(&self, sightings: &[Sighting]) {
        let Some(folder) = self.folder() else { return };
        if sightings.is_empty() || !self.may_write {
            return;
        }
        let lines: Vec<String> = sightings.iter().map(format_line).collect();
        // Where this fails no game can be saved either, so there is no record to protect.
        let _ = fs::create_dir_all(folder);
        let _ = append_line(&folder.join(FILE_NAME), &lines.join("\n"));
    }

    /// Returns the length of the file, by which a caller can tell cheaply that it has grown.
    pub(crate) fn sightings_length(&self) -> u64 {
        let Some(folder) = self.folder() else { return 0 };
        fs::metadata(folder.join(FILE_NAME)).map_or(0, |file| file.len())
    }

    /// Reads every sighting. A damaged line is skipped.
    pub(crate) fn sightings(&self) -> Vec<Sighting> {
        let Some(folder) = self.folder() else { return Vec::new() };
        let Ok(Some(source)) = Source::open_own(&folder.join(FILE_NAME)) else { return Vec::new() };
        source.text().lines().filter_map(parse_line).collect()
    }
}

fn format_line(sighting: &Sighting) -> String {
    let millis = |date: SystemTime| since_epoch(date).as_millis().to_string();
    let played_in = sighting.played_in.map_or("-".to_owned(), millis);
    format!("{:016x} {} {played_in}", sighting.board.0, millis(sighting.date))
}

fn parse_line(line: &str) -> Option<Sighting> {
    let parse_date = |text: &str| UNIX_EPOCH.checked_add(Duration::from_millis(text.parse().ok()?));
    let mut words = line.split_whitespace();
    let board = BoardId(u64::from_str_radix(words.next()?, 16).ok()?);
    let date = parse_date(words.next()?)?;
    let played_in = parse_date(words.next()?);
    Some(Sighting { board, date, played_in })
}
