//! Games and records as the JSON objects that `stats` and `replay --check` print.

use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use super::Records;
use crate::model::{RulesInfo, Summary, to_rfc3339};
use crate::{Lang, Outcome};

impl Summary {
    /// The JSON object for this game, which is saved at `path`.
    pub(crate) fn to_json(&self, info: &RulesInfo, path: &Path) -> Value {
        let mut object = json!({
            "file": path.to_string_lossy(),
            "kind": self.kind,
            "started": to_rfc3339(self.started),
            "result": self.outcome.json_name(),
            "moves": self.moves,
            "seconds": seconds(self.time),
            "practice": self.practice,
        });
        if self.outcome == Outcome::Drawn {
            object["draw"] = true.into();
        }
        if let Some(winner) = self.winner {
            object["winner"] = winner.into();
        }
        if let Some(name) = &self.winner_name {
            object["winner_name"] = name.as_str().into();
        }
        if let Some(figure) = self.figure {
            let name = (info.figure_name)(Lang::En);
            object[name] = figure.into();
        }
        for (index, measure) in info.measures.iter().enumerate() {
            object[measure.name] = self.measure(index).into();
        }
        object
    }
}

impl Records {
    pub(crate) fn to_json(&self, info: &RulesInfo) -> Value {
        let mut object = json!({
            "kind": self.kind,
            "played": self.played,
            "won": self.won,
            "practice": self.practice,
            "streak": self.streak,
            "best_seconds": self.best_time().map(seconds),
            "fewest_moves": self.fewest_moves,
            "ao5": self.average_of(5).map(seconds),
            "ao12": self.average_of(12).map(seconds),
            "ao100": self.average_of(100).map(seconds),
            "best_ao5": self.best_average_of(5).map(seconds),
            "best_ao12": self.best_average_of(12).map(seconds),
        });
        for (measure, &best) in info.measures.iter().zip(&self.best_measures) {
            if measure.has_record() {
                object[format!("best_{}", measure.name)] = best.into();
            }
        }
        object
    }
}

/// `time` in seconds, cut to the millisecond so that JSON shows no more digits than were measured.
fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
