//! Everything that the player reads, in Korean and in English.
//!
//! The one exception is the label and the help of an option or a setting. Those stay with its
//! declaration in `options.rs`, so that a new one touches only two files.

pub(crate) mod analysis;
pub(crate) mod board;
pub(crate) mod compare;
pub(crate) mod controls;
pub(crate) mod course;
pub(crate) mod dealing;
pub(crate) mod explain;
pub(crate) mod figures;
pub(crate) mod game_figures;
pub(crate) mod guessing;
pub(crate) mod help;
pub(crate) mod hints;
pub(crate) mod insights;
pub(crate) mod introductions;
pub(crate) mod kinds;
pub(crate) mod lessons;
pub(crate) mod library;
pub(crate) mod places;
pub(crate) mod presets;
pub(crate) mod puzzles;
pub(crate) mod review;
pub(crate) mod speed;
pub(crate) mod spoken;
pub(crate) mod tips;

/// Writes a chance to a tenth of a percent. Only a certainty is written as 0% or 100%.
pub(crate) fn percent(chance: f64) -> String {
    let percent = chance * 100.0;
    if chance == 0.0 || chance == 1.0 {
        format!("{percent:.0}%")
    } else {
        format!("{:.1}%", percent.clamp(0.1, 99.9))
    }
}

/// Writes a chance as a whole percent, which is as close as a count by hand comes.
fn rough_percent(chance: f64) -> String {
    format!("{:.0}%", chance * 100.0)
}

/// Rounds a chance that is not a certainty to a whole percent, from 1 to 99.
pub(crate) fn whole_percent(chance: f64) -> u8 {
    (chance * 100.0).round().clamp(1.0, 99.0) as u8
}
