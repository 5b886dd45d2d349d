//! Sorts and filters a list of games.

use chrono::{Datelike, NaiveDate};
use grid_core::Outcome;

use super::GameFacts;
use crate::rules::{EFFICIENCY_MEASURE, SPEED_MEASURE};

/// A column of the list of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Column {
    Date,
    Level,
    Result,
    Time,
    Bbbv,
    Speed,
    Efficiency,
    Flags,
}

impl Column {
    pub(crate) const ALL: [Self; 8] = [
        Self::Date,
        Self::Level,
        Self::Result,
        Self::Time,
        Self::Bbbv,
        Self::Speed,
        Self::Efficiency,
        Self::Flags,
    ];

    /// The columns that are filtered by a lowest and a highest value.
    const WITH_BOUNDS: [Self; 5] =
        [Self::Date, Self::Time, Self::Bbbv, Self::Speed, Self::Efficiency];

    /// Returns the number that `game` is compared by. It is rounded as the list shows it, so that a
    /// bound takes in what it seems to. A date is its digits, as in 20210131.
    pub(crate) fn value(self, game: &GameFacts) -> Option<f64> {
        let summary = &game.summary;
        Some(match self {
            Self::Date => {
                let date = game.date()?;
                date_number(date.year(), date.month(), date.day())
            }
            Self::Level => game.area() as f64,
            Self::Result => match summary.outcome {
                Outcome::Won => 2.0,
                Outcome::Lost | Outcome::Drawn => 1.0,
                Outcome::Unfinished => 0.0,
            },
            Self::Time => (summary.time.as_millis() / 10) as f64 / 100.0,
            Self::Bbbv => summary.figure? as f64,
            Self::Speed => (summary.measure(SPEED_MEASURE)? * 100.0).round() / 100.0,
            Self::Efficiency => (summary.measure(EFFICIENCY_MEASURE)? * 100.0).round(),
            Self::Flags => game.flag_moves as f64,
        })
    }
}

fn date_number(year: i32, month: u32, day: u32) -> f64 {
    f64::from(year) * 10_000.0 + f64::from(month * 100 + day)
}

/// The lowest or the highest value that is wanted in a column.
#[derive(Clone, Debug)]
pub(crate) struct Bound {
    pub(crate) column: Column,
    pub(crate) is_upper: bool,
    /// The value as the player typed it. It is empty if there is no bound.
    pub(crate) text: String,
    value: Option<f64>,
}

impl Bound {
    /// Takes a value as people type it. Returns false, and changes nothing, if it cannot be read.
    pub(crate) fn set(&mut self, text: &str) -> bool {
        let text = text.trim();
        let value = match self.column {
            Column::Date => parse_date(text, self.is_upper),
            _ => parse_number(text),
        };
        if value.is_none() && !text.is_empty() {
            return false;
        }
        self.value = value;
        self.text = text.to_owned();
        true
    }

    fn admits(&self, game: &GameFacts) -> bool {
        let Some(bound) = self.value else { return true };
        let Some(value) = self.column.value(game) else { return false };
        if self.is_upper { value <= bound } else { value >= bound }
    }
}

/// Reads a number, which may have a decimal comma and a unit, or be minutes and seconds.
fn parse_number(text: &str) -> Option<f64> {
    let text = text.trim_end_matches(['s', '초', '%', ' ']).replace(',', ".");
    let (minutes, rest) = text.split_once(':').unwrap_or(("0", &text));
    let minutes: u32 = minutes.parse().ok()?;
    let number: f64 = rest.parse().ok()?;
    // The sum is rounded, since a time in the list is a whole number of hundredths.
    let value = ((f64::from(minutes) * 60.0 + number) * 1000.0).round() / 1000.0;
    if value.is_finite() && number >= 0.0 { Some(value) } else { None }
}

/// Reads a year, a month or a day, with the year first. An upper bound takes in the whole of it.
fn parse_date(text: &str, is_upper: bool) -> Option<f64> {
    let mut parts = Vec::new();
    for part in text.split(['-', '.', '/', ' ', '년', '월', '일']).filter(|part| !part.is_empty())
    {
        parts.push(part.parse::<u16>().ok()?);
    }
    let year = i32::from(*parts.first()?);
    let month = parts.get(1).map(|&month| u32::from(month));
    let day = parts.get(2).map(|&day| u32::from(day));
    NaiveDate::from_ymd_opt(year, month.unwrap_or(1), day.unwrap_or(1))?;
    if parts.len() > 3 || year < 1000 {
        return None;
    }
    let left_out = if is_upper { 99 } else { 0 };
    Some(date_number(year, month.unwrap_or(left_out), day.unwrap_or(left_out)))
}

/// Which games to list, and in which order. A filter that is `None` lets every game through.
#[derive(Clone, Debug)]
pub(crate) struct Query {
    pub(crate) sorted_by: Column,
    pub(crate) is_descending: bool,
    pub(crate) kind: Option<String>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) has_flags: Option<bool>,
    pub(crate) bounds: Vec<Bound>,
}

impl Default for Query {
    /// Lists every game, the newest first.
    fn default() -> Self {
        let mut bounds = Vec::new();
        for column in Column::WITH_BOUNDS {
            for is_upper in [false, true] {
                bounds.push(Bound { column, is_upper, text: String::new(), value: None });
            }
        }
        Self {
            sorted_by: Column::Date,
            is_descending: true,
            kind: None,
            outcome: None,
            has_flags: None,
            bounds,
        }
    }
}

impl Query {
    /// Sorts by `column`, with the best or the newest games first.
    pub(crate) fn sort_by(&mut self, column: Column) {
        self.sorted_by = column;
        self.is_descending = !matches!(column, Column::Time | Column::Flags);
    }

    pub(crate) fn admits(&self, game: &GameFacts) -> bool {
        self.kind.as_ref().is_none_or(|kind| *kind == game.summary.kind)
            && self.outcome.is_none_or(|outcome| outcome == game.summary.outcome)
            && self.has_flags.is_none_or(|has_flags| has_flags == (game.flag_moves > 0))
            && self.bounds.iter().all(|bound| bound.admits(game))
    }

    /// Returns the indices of the wanted ones among `games`, which must come oldest first. Games
    /// that lack the value to sort by come last.
    pub(crate) fn select<'a>(&self, games: impl Iterator<Item = &'a GameFacts>) -> Vec<usize> {
        let sign = if self.is_descending { -1.0 } else { 1.0 };
        let mut keyed = Vec::new();
        for (index, game) in games.enumerate() {
            if self.admits(game) {
                let key = self.sorted_by.value(game).map_or(f64::INFINITY, |value| sign * value);
                keyed.push((key, index));
            }
        }
        if self.is_descending {
            keyed.reverse();
        }
        keyed.sort_by(|(one, _), (other, _)| one.total_cmp(other));
        keyed.into_iter().map(|(_, index)| index).collect()
    }
}
