//! Makes a recording of one of our own games, so that it can be exported.

use std::time::UNIX_EPOCH;

use anyhow::Result;
use grid_core::{Button, Journal};

use super::{Recording, STANDARD_TILE_PIXELS};
use crate::formats::board_of_game;
use crate::rules::{Board, Game, MoveKind};

impl Recording {
    /// Records each move that was not taken back as a click in the middle of its tile.
    pub(crate) fn of_game(game: &Journal<Game>) -> Result<Self> {
        let Board { field, start } = board_of_game(game.state())?;
        let any_mine = field.mine_positions().next().unwrap_or_default();
        let mut recording = Self::new(field, STANDARD_TILE_PIXELS)?;
        recording.options.openings_clear_flags = !game.state().flags_stay;
        if let Ok(since_1970) = game.started().duration_since(UNIX_EPOCH) {
            recording.set_timestamp(&since_1970.as_secs().to_string());
        }
        if let Some(start) = start {
            recording.add_click(0, Button::Left, start);
        }
        for (step, entry_index) in game.line().iter().zip(game.line_entry_indices()) {
            let millis = game.entries()[entry_index].time.as_millis() as i64;
            for _ in 0..step.wasted {
                // A chord on a mine never does anything, so it can stand for any wasted click.
                recording.add_click(millis, Button::Middle, any_mine);
            }
            let button = match step.kind {
                MoveKind::Open => Button::Left,
                MoveKind::Flag => Button::Right,
                MoveKind::Chord => Button::Middle,
            };
            recording.add_click(millis, button, step.pos);
        }
        Ok(recording)
    }
}
