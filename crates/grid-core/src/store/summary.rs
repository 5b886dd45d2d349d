//! What records need to know of a game.

use std::path::Path;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::{Journal, Lang, Outcome, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) started: SystemTime,
    pub(crate) kind: String,
    pub(crate) outcome: Outcome,
    pub(crate) moves: usize,
    pub(crate) time: Duration,
    pub(crate) practice: bool,
    pub(crate) figure: Option<usize>,
}

impl Summary {
    pub(crate) fn of<R: Rules>(game: &Journal<R>) -> Self {
        let state = game.state();
        Self {
            started: game.started,
            kind: game.start().kind(),
            outcome: state.outcome(),
            moves: state.moves(game.line().len()),
            time: game.time(),
            practice: game.is_practice(),
            figure: state.figure(),
        }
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
        if let Some(figure) = self.figure {
            object[R::figure_name(Lang::En)] = figure.into();
        }
        object
    }
}

/// To the millisecond, so that JSON shows no more digits than were measured.
pub(super) fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
