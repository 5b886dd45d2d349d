//! Reads the lines of `Key: value` that come before a RAWVF board.

use anyhow::{Result, bail};
use grid_core::excerpt;

use crate::formats::recording::{RecorderOptions, STANDARD_TILE_PIXELS, UnsupportedRules};

/// The settings that change the rules when they are on.
const UNSUPPORTED_SETTINGS: [&str; 5] =
    ["Lives", "Autoflag", "Lawnmower", "NonoMouse", "SuperFlag"];

const WORDS_FOR_ON: [&str; 4] = ["on", "1", "true", "yes"];
const WORDS_FOR_OFF: [&str; 5] = ["off", "0", "false", "no", ""];

/// Splits `Key: value`, and puts the key in lower case.
pub(super) fn key_and_value(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once(':')?;
    Some((key.trim().to_ascii_lowercase(), value.trim()))
}

#[derive(Default)]
pub(super) struct Header {
    pub(super) width: Option<usize>,
    pub(super) height: Option<usize>,
    pub(super) mines: Option<usize>,
    tile_pixels: Option<u32>,
    pub(super) options: RecorderOptions,
    pub(super) timestamp: String,
}

impl Header {
    pub(super) fn tile_pixels(&self) -> u32 {
        self.tile_pixels.unwrap_or(STANDARD_TILE_PIXELS)
    }

    /// Takes in one line, whose key is in lower case. A key that is not known is ignored.
    pub(super) fn set(&mut self, key: &str, value: &str) -> Result<()> {
        let is_on = is_one_of(value, &WORDS_FOR_ON);
        match key {
            "width" => self.width = Some(parse_positive(value)?.into()),
            "height" => self.height = Some(parse_positive(value)?.into()),
            "mines" => self.mines = Some(parse_positive(value)?.into()),
            "squaresize" => self.tile_pixels = Some(parse_positive(value)?.into()),
            "timestamp" => self.timestamp = value.to_owned(),
            "marks" => self.options.question_marks = is_on,
            "superclick" => self.options.left_chords = is_on,
            "elmartechnique" => self.options.opens_on_press = is_on,
            "openingremovesflags" => self.options.openings_clear_flags = is_on,
            "program" => {
                // LlamaSweeper's openings clear flags, and nothing else in its files says so.
                if value.to_lowercase().contains("llamasweeper") {
                    self.options.openings_clear_flags = true;
                }
            }
            _ => check_supported(key, value)?,
        }
        Ok(())
    }
}

fn is_one_of(value: &str, words: &[&str]) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(value))
}

fn parse_positive(value: &str) -> Result<u16> {
    match value.parse() {
        Ok(number) if number > 0 => Ok(number),
        _ => bail!("{} is not a number above 0", excerpt(value)),
    }
}

/// Fails if the line turns on a setting that changes the rules.
fn check_supported(key: &str, value: &str) -> Result<()> {
    let has_one_life = key == "lives" && value == "1";
    if has_one_life || is_one_of(value, &WORDS_FOR_OFF) {
        return Ok(());
    }
    for setting in UNSUPPORTED_SETTINGS {
        if setting.eq_ignore_ascii_case(key) {
            bail!(UnsupportedRules(format!("'{setting}'")));
        }
    }
    Ok(())
}
