//! The figures that a game adds to its statistics.

use std::time::Duration;

use crate::{Lang, Words, stopwatch};

/// A game-specific figure, which `stats` gives for each game and may keep a record of.
///
/// ```
/// # use grid_core::Measure;
/// const SPEED: Measure = Measure::new("speed", ["초당 이동", "moves a second"], 2).highest();
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    pub(crate) name: &'static str,
    pub(crate) label: Words,
    decimals: usize,
    unit: Unit,
    /// Which value holds the record, or `None` if no record is kept.
    record: Option<Best>,
    pub(crate) is_charted: bool,
}

#[derive(Clone, Copy, Debug)]
enum Unit {
    Named(Words),
    Percent,
    Seconds,
}

#[derive(Clone, Copy, Debug)]
enum Best {
    Highest,
    Lowest,
}

impl Measure {
    /// `name` is the measure's field in JSON and its column in CSV. The field of its record is
    /// `best_NAME`. The screen shows `label`, and the value with `decimals` decimal places.
    pub const fn new(name: &'static str, label: Words, decimals: usize) -> Self {
        Self { name, label, decimals, unit: Unit::Named(["", ""]), record: None, is_charted: false }
    }

    /// Shows `unit` after the number on the screen.
    pub const fn unit(self, unit: Words) -> Self {
        Self { unit: Unit::Named(unit), ..self }
    }

    /// Takes the value as a ratio, which the screen shows as a percentage.
    pub const fn percent(self) -> Self {
        Self { unit: Unit::Percent, ..self }
    }

    /// Takes the value as seconds, which the screen shows like any other time.
    pub const fn seconds(self) -> Self {
        Self { unit: Unit::Seconds, ..self }
    }

    /// Keeps a record of the highest value among fair wins.
    pub const fn highest(self) -> Self {
        Self { record: Some(Best::Highest), ..self }
    }

    /// Keeps a record of the lowest value among fair wins.
    pub const fn lowest(self) -> Self {
        Self { record: Some(Best::Lowest), ..self }
    }

    /// Adds a chart of the measure under the chart of times.
    pub const fn charted(self) -> Self {
        Self { is_charted: true, ..self }
    }

    pub(crate) fn has_record(&self) -> bool {
        self.record.is_some()
    }

    /// True if `value` sets a new record, when the best value so far is `best`. The first value
    /// always does, unless the measure keeps no record.
    pub(crate) fn beats(&self, value: f64, best: Option<f64>) -> bool {
        match self.record {
            Some(Best::Highest) => best.is_none_or(|best| value > best),
            Some(Best::Lowest) => best.is_none_or(|best| value < best),
            None => false,
        }
    }

    /// `value` as the screen shows it, with its unit.
    pub(crate) fn format(&self, value: f64, lang: Lang) -> String {
        let decimals = self.decimals;
        match self.unit {
            Unit::Named(unit) => format!("{value:.decimals$}{}", lang.of(unit)),
            Unit::Percent => format!("{:.decimals$}%", value * 100.0),
            Unit::Seconds => {
                let millis = (value * 1000.0).round() as u64;
                stopwatch(lang, Duration::from_millis(millis))
            }
        }
    }
}
