//! Writes a recording as RAWVF, in the form that other programs play as the same game.

use std::fmt::{self, Write};
use std::time::Duration;

use anyhow::Result;
use grid_core::{Outcome, Rules, Size};

use super::event::code_of;
use crate::formats::recording::{MouseEvent, Recording, STANDARD_TILE_PIXELS};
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
        write_events(&mut text, &self.events_for_flags_that_stay(), self.tile_pixels)?;
        let ending = match game.state().outcome() {
            Outcome::Won => "won",
            Outcome::Unfinished => "nonstandard",
            Outcome::Lost | Outcome::Drawn => "boom",
        };
        // The RAWVF tools crash on a time before this word.
        writeln!(text, "{ending}")?;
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
    writeln!(text, "Level: {}", level_name(recording.field.spec()))?;
    if let Some(timestamp) = &recording.timestamp {
        writeln!(text, "Timestamp: {timestamp}")?;
    }
    writeln!(text, "SquareSize: {STANDARD_TILE_PIXELS}")?;
    writeln!(text, "Time: {:.3}", time.as_secs_f64())?;
    writeln!(text, "Marks: {}", on_or_off(options.question_marks))?;
    writeln!(text, "SuperClick: {}", on_or_off(options.left_chords))?;
    writeln!(text, "ElmarTechnique: {}", on_or_off(options.opens_on_press))
}

fn level_name(spec: FieldSpec) -> &'static str {
    // Most programs have an 8x8 beginner level, beside Windows' 9x9.
    const SMALL_BEGINNER: FieldSpec = FieldSpec { size: Size::new(8, 8), mines: 10 };
    match spec {
        SMALL_BEGINNER | FieldSpec::BEGINNER => "Beginner",
        FieldSpec::INTERMEDIATE => "Intermediate",
        FieldSpec::EXPERT => "Expert",
        _ => "Custom",
    }
}

/// Writes `events`, whose tiles are `tile_pixels` wide, with tiles of the standard width. Other
/// readers assume that width, whatever `SquareSize` says.
fn write_events(text: &mut String, events: &[MouseEvent], tile_pixels: u32) -> fmt::Result {
    let standard = f64::from(STANDARD_TILE_PIXELS);
    // Rounding down keeps every place in its own tile.
    let scale = |pixels: f64| (pixels * standard / f64::from(tile_pixels)).floor();
    for event in events {
        let seconds = seconds_of(event);
        let code = code_of(event.action);
        let x = scale(event.pixel.x);
        let y = scale(event.pixel.y);
        let column = (x / standard).floor() + 1.0;
        let row = (y / standard).floor() + 1.0;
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
