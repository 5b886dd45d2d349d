//! What records need to know of a game.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::{Journal, Lang, Outcome, Rules};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary {
    pub(crate) started: SystemTime,
    pub(crate) kind: String,
    pub(crate) outcome: Outcome,
    pub(crate) moves: usize,
    pub(crate) time: Duration,
    pub(crate) practice: bool,
    pub(crate) figure: Option<usize>,
    pub(crate) winner: Option<usize>,
    pub(crate) measures: Vec<Option<f64>>,
    /// True also of a game whose ending was taken back.
    pub(crate) can_go_on: bool,
}

/// A game in the folder.
#[derive(Clone)]
pub(crate) struct Stored {
    pub(crate) path: PathBuf,
    /// Higher for a game that was played more lately.
    pub(crate) recency: usize,
    pub(crate) summary: Summary,
}

impl Summary {
    /// Of the game up to its first ending, which is what counts.
    pub(crate) fn of<R: Rules>(game: &Journal<R>) -> Self {
        Self { can_go_on: !game.is_over(), ..Self::to_last_entry(&game.as_it_counts()) }
    }

    pub(crate) fn to_last_entry<R: Rules>(game: &Journal<R>) -> Self {
        let state = game.state();
        Self {
            started: game.started,
            kind: game.start().kind(),
            outcome: state.outcome(),
            moves: state.moves(game.line().len()),
            time: game.time(),
            practice: game.practice().is_some(),
            figure: state.figure(),
            winner: state.winner(),
            measures: R::measure(game),
            can_go_on: !game.is_over(),
        }
    }

    /// Whether it is a win that counts for times and the other records.
    pub(crate) fn is_fair_win(&self) -> bool {
        self.outcome == Outcome::Won && !self.practice && self.winner.is_none()
    }

    pub(crate) fn measure(&self, place: usize) -> Option<f64> {
        self.measures.get(place).copied().flatten().filter(|value| value.is_finite())
    }

    pub(crate) fn to_json<R: Rules>(&self, file: &Path) -> Value {
        let mut object = json!({
            "file": file.to_string_lossy(),
            "kind": self.kind,
            "started": humantime::format_rfc3339_millis(self.started).to_string(),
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
        if let Some(figure) = self.figure {
            object[R::figure_name(Lang::En)] = figure.into();
        }
        for (place, measure) in R::MEASURES.iter().enumerate() {
            object[measure.name] = self.measure(place).into();
        }
        object
    }
}

/// To the millisecond, so that JSON shows no more digits than were measured.
pub(super) fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
