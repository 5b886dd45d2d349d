//! Writes a recording as RAWVF.

use std::fmt::{self, Write};
use std::time::Duration;

use anyhow::Result;
use grid_core::{Outcome, Rules};

use super::event::code_of;
use crate::formats::recording::{MouseEvent, Pixel, Recording};
use crate::rules::{FieldSpec, rows};

impl Recording {
    /// Fails if the recording cannot be played, which is how its time and its result are found.
    pub(crate) fn to_rawvf(&self) -> Result<String> {
        let game = self.play()?;
        let mut text = String::new();
        write_header(&mut text, self, game.time())?;

        let board = rows::write(&self.field, None, '\n').replace('.', "0");
        writeln!(text, "Board:\n{board}")?;

        writeln!(text, "Events:")?;
        write_events(&mut text, self)?;
        let end_seconds = self.events.last().map_or(0.0, seconds_of);
        let ending = match game.state().outcome() {
            Outcome::Won => "won",
            Outcome::Unfinished => "nonstandard",
            Outcome::Lost | Outcome::Drawn => "boom",
        };
        writeln!(text, "{end_seconds:.3} {ending}")?;
        Ok(text)
    }
}

fn write_header(text: &mut String, recording: &Recording, time: Duration) -> fmt::Result {
    let FieldSpec { size, mines } = recording.field.spec();
    let options = recording.options;
    writeln!(text, "RawVF_Version: Rev7")?;
    writeln!(text, "Program: mines")?;
    writeln!(text, "Version: {}", env!("CARGO_PKG_VERSION"))?;
    writeln!(text, "Width: {}", size.width)?;
    writeln!(text, "Height: {}", size.height)?;
    writeln!(text, "Mines: {mines}")?;
    writeln!(text, "SquareSize: {}", recording.tile_pixels)?;
    writeln!(text, "Time: {:.3}", time.as_secs_f64())?;
    writeln!(text, "Marks: {}", on_or_off(options.question_marks))?;
    writeln!(text, "SuperClick: {}", on_or_off(options.left_chords))?;
    writeln!(text, "ElmarTechnique: {}", on_or_off(options.opens_on_press))?;
    writeln!(text, "OpeningRemovesFlags: {}", on_or_off(options.openings_clear_flags))
}

fn write_events(text: &mut String, recording: &Recording) -> fmt::Result {
    let tile_pixels = f64::from(recording.tile_pixels);
    for event in &recording.events {
        let seconds = seconds_of(event);
        let code = code_of(event.action);
        let Pixel { x, y } = event.pixel;
        let column = (x / tile_pixels).floor() + 1.0;
        let row = (y / tile_pixels).floor() + 1.0;
        writeln!(text, "{seconds:.3} {code} {column} {row} ({x} {y})")?;
    }
    Ok(())
}

fn seconds_of(event: &MouseEvent) -> f64 {
    event.millis as f64 / 1000.0
}

fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "On" } else { "Off" }
}
