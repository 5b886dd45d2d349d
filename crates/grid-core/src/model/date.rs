//! Dates and times as saved games hold them: in UTC, to the millisecond.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use chrono::{DateTime, SecondsFormat, Utc};

/// The time from the start of 1970 to `date`, or zero if the clock is set earlier than that.
pub(crate) fn since_epoch(date: SystemTime) -> Duration {
    date.duration_since(UNIX_EPOCH).unwrap_or_default()
}

/// `date` as a calendar date and a time of day. A date that is out of range becomes 1970.
pub(crate) fn to_utc(date: SystemTime) -> DateTime<Utc> {
    let millis = i64::try_from(since_epoch(date).as_millis()).unwrap_or_default();
    DateTime::from_timestamp_millis(millis).unwrap_or_default()
}

/// `date` as saved games and JSON write it, such as `2026-01-31T12:00:00.000Z`.
pub(crate) fn to_rfc3339(date: SystemTime) -> String {
    to_utc(date).to_rfc3339_opts(SecondsFormat::Millis, true)
}

/// Drops what a file cannot hold, so that a game is the same after it is saved and read back.
pub(super) fn truncate_to_millis(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_millis() * 1_000_000)
}
