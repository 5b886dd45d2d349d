//! The mean and the best time of each stage, over the player's wins.

use std::time::Duration;

use grid_core::{Cancel, Store, Summary};

use super::review::stage_times;
use crate::rules::Board;

/// The stages are worked out from at most this many of the latest games.
const MAX_GAMES: usize = 100;

#[derive(Default)]
pub(crate) struct StageRecords {
    /// The number of wins that count for the records.
    pub(crate) wins: usize,
    /// The stages in the order of their tiles.
    pub(crate) stages: Vec<StageTimes>,
}

pub(crate) struct StageTimes {
    pub(crate) tiles: Vec<u8>,
    /// The time of the stage in each win that had it. There is at least one.
    times: Vec<Duration>,
}

impl StageTimes {
    pub(crate) fn mean(&self) -> Duration {
        let total: Duration = self.times.iter().sum();
        total / self.times.len() as u32
    }

    pub(crate) fn best(&self) -> Duration {
        self.times.iter().min().copied().unwrap_or_default()
    }
}

impl StageRecords {
    pub(crate) fn of(kind: &str, store: &Store, cancel: &Cancel) -> Self {
        let mut records = Self::default();
        for game in store.games::<Board>(|saved_kind| saved_kind == kind).take(MAX_GAMES) {
            if cancel.is_set() {
                break;
            }
            if !Summary::of(&game).is_fair_win() {
                continue;
            }
            records.wins += 1;
            for (tiles, time) in stage_times(&game.as_it_counts()) {
                // A stage that the deal or the stage before had done was not played at all.
                if !time.is_zero() {
                    records.add(tiles, time);
                }
            }
        }
        records.stages.sort_by(|one, other| one.tiles.cmp(&other.tiles));
        records
    }

    fn add(&mut self, tiles: Vec<u8>, time: Duration) {
        match self.stages.iter_mut().find(|stage| stage.tiles == tiles) {
            Some(stage) => stage.times.push(time),
            None => self.stages.push(StageTimes { tiles, times: vec![time] }),
        }
    }
}
