//! Reads the date that a recording states.

use std::time::SystemTime;

use chrono::{DateTime, Local, NaiveDateTime, Timelike};

/// The forms of a date with no time zone. The first is Arbiter's, which a fraction may follow.
const LOCAL_FORMATS: [&str; 3] = ["%d.%m.%Y.%H:%M:%S", "%Y-%m-%dT%H:%M:%S", "%Y-%m-%d %H:%M:%S"];

/// The start of the year 10000, in seconds since 1970. A saved game cannot hold a later date.
const MAX_SECONDS: i64 = 253_402_300_800;

/// Parses a [`Recording::timestamp`](super::Recording::timestamp). A date with no time zone is taken
/// as local time, so that the screen shows what the recording says.
pub(super) fn parse(timestamp: &str) -> Option<SystemTime> {
    let seconds = if let Ok(number) = timestamp.parse::<i64>() {
        // Some programs count milliseconds.
        if number >= MAX_SECONDS { number / 1000 } else { number }
    } else if let Ok(date) = DateTime::parse_from_rfc3339(timestamp) {
        date.timestamp()
    } else {
        parse_local(timestamp)?.timestamp()
    };
    if !(0..MAX_SECONDS).contains(&seconds) {
        return None;
    }
    Some(DateTime::from_timestamp(seconds, 0)?.into())
}

fn parse_local(timestamp: &str) -> Option<DateTime<Local>> {
    let (time, _fraction) = LOCAL_FORMATS
        .iter()
        .find_map(|format| NaiveDateTime::parse_and_remainder(timestamp, format).ok())?;
    if let Some(date) = time.and_local_timezone(Local).earliest() {
        return Some(date);
    }
    // The game was played in the hour that this time zone skips when summer time begins.
    time.with_hour(time.hour() + 1)?.and_local_timezone(Local).earliest()
}
