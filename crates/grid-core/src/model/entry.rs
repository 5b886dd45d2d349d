//! One entry of a journal, and its line in a saved game, such as `1.250 undo;`.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Error, Result, bail};

use crate::excerpt;

/// Times in files must be below this, about thirty years, so that sums of them cannot overflow.
const MAX_SECONDS: f64 = 1e9;

/// Something that happened in a game, and when.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<M> {
    /// The time on the game's clock, which starts with the first move.
    pub time: Duration,
    /// What happened.
    pub action: Action<M>,
}

/// What an [`Entry`] records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action<M> {
    /// The player made a move.
    Play(M),
    /// The last move was taken back.
    Undo,
    /// The move last taken back was played again.
    Redo,
    /// The player took help, such as a tip.
    Aid,
    /// The player left the game. This entry keeps the time spent since the last move.
    Quit,
}

impl<M> Action<M> {
    /// True for a move, an undo and a redo.
    pub(crate) fn changes_position(&self) -> bool {
        !matches!(self, Self::Aid | Self::Quit)
    }
}

impl<M: Display> Display for Entry<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let action: &dyn Display = match &self.action {
            Action::Play(step) => step,
            Action::Undo => &"undo",
            Action::Redo => &"redo",
            Action::Aid => &"aid",
            Action::Quit => &"quit",
        };
        write!(f, "{}.{:03} {action};", self.time.as_secs(), self.time.subsec_millis())
    }
}

impl<M: FromStr<Err = Error>> FromStr for Entry<M> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (time, action) = split_entry(text)?;
        Ok(Self { time, action: parse_action(action)? })
    }
}

/// Splits an entry into its time and the text of its action. The semicolon is optional.
pub(super) fn split_entry(text: &str) -> Result<(Duration, &str)> {
    let entry = text.strip_suffix(';').unwrap_or(text);
    if let Some((time, action)) = entry.split_once(char::is_whitespace)
        && let Some(time) = parse_time(time)
    {
        return Ok((time, action.trim()));
    }
    bail!("{} is not an entry such as '1.250 undo;'", excerpt(text))
}

/// Parses one of the four reserved words, or else a move.
pub(super) fn parse_action<M: FromStr<Err = Error>>(text: &str) -> Result<Action<M>> {
    match text {
        "undo" => Ok(Action::Undo),
        "redo" => Ok(Action::Redo),
        "aid" => Ok(Action::Aid),
        "quit" => Ok(Action::Quit),
        _ => Ok(Action::Play(text.parse()?)),
    }
}

/// Parses a number of seconds, and rounds it to the nearest millisecond.
fn parse_time(text: &str) -> Option<Duration> {
    let seconds: f64 = text.parse().ok()?;
    if !(0.0..MAX_SECONDS).contains(&seconds) {
        return None;
    }
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}
