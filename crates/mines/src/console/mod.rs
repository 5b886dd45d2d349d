//! The pages that show a game. Each is a [`Console`], which turns actions and clicks into moves.
//!
//! - `game` is the player's game, and also shows replays.
//! - `lesson` sets exercises and puzzles, and `course` lists the lessons.
//! - `review` goes through the guesses of a finished game.
//! - `plan` plays the fewest clicks that clear its board.
//! - `autoplay` lets the solver play.
//! - `compare` draws two games as curves.
//!
//! What they have in common is the widget in `board`. Their actions and keys are in `controls`.

mod advice;
mod autoplay;
mod board;
mod compare;
mod controls;
pub(crate) mod course;
mod game;
mod lesson;
mod plan;
mod pointer;
mod review;
mod tip_viewer;

use grid_core::{Console, ConsolePage, Control};

use crate::puzzles::RunKind;
use crate::rules::Game;
pub(crate) use autoplay::AutoplayConsole;
pub(crate) use compare::CompareConsole;
pub(crate) use game::MinesConsole;

pub(crate) fn puzzles_page(kind: RunKind) -> ConsolePage<Game> {
    lesson::LessonConsole::puzzles_page(kind)
}

/// Lists the controls of the pages whose keys the player can rebind, apart from the game's own.
pub(crate) fn page_controls() -> Vec<&'static [Control]> {
    vec![
        lesson::LessonConsole::CONTROLS,
        review::ReviewConsole::CONTROLS,
        plan::PlanConsole::CONTROLS,
    ]
}
