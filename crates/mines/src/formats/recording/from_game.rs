//! Makes a recording of one of our own games, so that it can be exported.

use std::time::UNIX_EPOCH;

use anyhow::Result;
use grid_core::{Button, Journal, Rules};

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
        let mut before_step = game.start().clone();
        for (step, entry_index) in game.line().iter().zip(game.line_entry_indices()) {
            let millis = game.entries()[entry_index].time.as_millis() as i64;
            for _ in 0..step.wasted {
                // A chord on a mine never does anything, so it can stand for any wasted click.
                recording.add_click(millis, Button::Middle, any_mine);
            }
            match step.kind {
                MoveKind::Open => recording.add_click(millis, Button::Left, step.pos),
                MoveKind::Flag => recording.add_click(millis, Button::Right, step.pos),
                MoveKind::Chord => recording.add_click(millis, Button::Middle, step.pos),
                // Other programs have no such move, so each of its flags gets a click.
                MoveKind::FlagChord => {
                    for flag in before_step.flag_chord_targets(step.pos) {
                        recording.add_click(millis, Button::Right, flag);
                    }
                }
            }
            before_step.play(step);
        }
        Ok(recording)
    }
}
