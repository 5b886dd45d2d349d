//! A game as a recording, and a recording as RAWVF.

use std::fmt::Write;

use anyhow::Result;
use grid_core::{Action, Button, Journal, Outcome, Rules};

use super::rawvf::CODES;
use super::{Event, MouseAction, Recording, USUAL_SQUARE};
use crate::formats::board_of;
use crate::rules::{Board, Game, MoveKind, rows};

impl Recording {
    /// The moves that stand, each as a click in the middle of its tile.
    pub(crate) fn of_game(game: &Journal<Game>) -> Result<Self> {
        let Board { field, start } = board_of(game)?;
        // A chord on a mine does nothing, like the wasted click that it stands for.
        let mine =
            field.setup().size.positions().find(|&pos| field.is_mine(pos)).unwrap_or_default();
        let mut recording = Self::new(field, USUAL_SQUARE)?;
        recording.habits.openings_clear_flags = !game.state().flags_stay;
        start.inspect(|&start| recording.add_click(0, Button::Left, start));
        let mut times = Vec::new();
        for entry in game.entries() {
            match entry.action {
                Action::Play(_) | Action::Redo => times.push(entry.time.as_millis() as i64),
                Action::Undo => _ = times.pop(),
                Action::Aid | Action::Quit => {}
            }
        }
        for (step, millis) in game.line().iter().zip(times) {
            (0..step.wasted).for_each(|_| recording.add_click(millis, Button::Middle, mine));
            let button = match step.act {
                MoveKind::Open => Button::Left,
                MoveKind::Flag => Button::Right,
                MoveKind::Chord => Button::Middle,
            };
            recording.add_click(millis, button, step.pos);
        }
        Ok(recording)
    }

    pub(crate) fn to_rawvf(&self) -> Result<String> {
        let (game, setup, habits) = (self.play()?, self.field.setup(), self.habits);
        let ending = match game.state().outcome() {
            Outcome::Won => "won",
            Outcome::Unfinished => "nonstandard",
            Outcome::Lost | Outcome::Drawn => "boom",
        };
        let mut text = format!(
            "RawVF_Version: Rev7\nProgram: mines\nVersion: {}\n",
            env!("CARGO_PKG_VERSION")
        );
        writeln!(
            text,
            "Width: {}\nHeight: {}\nMines: {}",
            setup.size.width, setup.size.height, setup.mines
        )?;
        writeln!(text, "SquareSize: {}\nTime: {:.3}", self.square, game.time().as_secs_f64())?;
        for (name, is_on) in [
            ("Marks", habits.marks),
            ("SuperClick", habits.left_chords),
            ("ElmarTechnique", habits.opens_on_press),
            ("OpeningRemovesFlags", habits.openings_clear_flags),
        ] {
            writeln!(text, "{name}: {}", if is_on { "On" } else { "Off" })?;
        }
        writeln!(
            text,
            "Board:\n{}\nEvents:",
            rows::write(&self.field, None, '\n').replace('.', "0")
        )?;
        let seconds = |event: &Event| event.millis as f64 / 1000.0;
        let first_press = self.events.iter().position(|it| matches!(it.deed, MouseAction::Down(_)));
        for (place, event @ Event { deed, pixel: [x, y], .. }) in self.events.iter().enumerate() {
            // It did nothing here, but RAWVF would take it for a click whose press is left out.
            let is_stray =
                matches!(deed, MouseAction::Up(_)) && first_press.is_none_or(|at| place < at);
            let deed = if is_stray { &MouseAction::Move } else { deed };
            let code = CODES.iter().find(|(_, known)| known == deed).map_or("", |&(code, _)| code);
            let [column, row] = [x, y].map(|pixel| (pixel / f64::from(self.square)).floor() + 1.0);
            writeln!(text, "{:.3} {code} {column} {row} ({x} {y})", seconds(event))?;
        }
        writeln!(text, "{:.3} {ending}", self.events.last().map_or(0.0, seconds))?;
        Ok(text)
    }
}
