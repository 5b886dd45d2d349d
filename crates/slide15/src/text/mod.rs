//! The words on screen, in Korean and English.
//!
//! Only the labels of options and settings are elsewhere, with their declarations in `options`.

pub(crate) mod controls;
pub(crate) mod game;
pub(crate) mod hints;
pub(crate) mod lessons;
pub(crate) mod method;
pub(crate) mod panel;
pub(crate) mod presets;
pub(crate) mod records;
pub(crate) mod review;
pub(crate) mod spoken;
pub(crate) mod steps;
pub(crate) mod tips;

use std::time::Duration;

use grid_core::{Lang, stopwatch};

/// Writes a time, or a dash if there is none.
fn time_or_dash(lang: Lang, time: Option<Duration>) -> String {
    match time {
        Some(time) => stopwatch(lang, time),
        None => "-".to_owned(),
    }
}
