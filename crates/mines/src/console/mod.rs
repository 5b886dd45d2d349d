//! The five pages that show a field. Each is a [`Console`], which turns actions and clicks into moves.
//!
//! - `game` is the player's game, and also shows replays.
//! - `lesson` sets exercises, and `course` lists the lessons.
//! - `review` goes through the guesses of a finished game.
//! - `plan` plays the fewest clicks that clear its board.
//! - `autoplay` lets the solver play.
//!
//! What they have in common is the widget in `board`. Their actions and keys are in `controls`.

mod advice;
mod autoplay;
mod board;
mod controls;
pub(crate) mod course;
mod game;
mod lesson;
mod plan;
mod pointer;
mod review;
mod tip_viewer;

use grid_core::{Console, Control};

pub(crate) use autoplay::AutoplayConsole;
pub(crate) use game::MinesConsole;

/// Lists the controls of the pages whose keys the player can rebind, apart from the game's own.
pub(crate) fn page_controls() -> Vec<&'static [Control]> {
    vec![
        lesson::LessonConsole::CONTROLS,
        review::ReviewConsole::CONTROLS,
        plan::PlanConsole::CONTROLS,
    ]
}
