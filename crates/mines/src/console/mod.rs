//! The game's faces: each turns keys and clicks into moves on one page.

mod board;
mod coach;
pub(crate) mod course;
mod ending;
mod keys;
mod lesson;
mod plan;
mod pointer;
mod review;
mod robot;
mod walk;

use grid_core::{Console, Control};

pub(crate) use board::{LEFT_CHORDS, Mines, QUESTIONS};
pub(crate) use robot::Robot;

/// The controls of every page but the board.
pub(crate) const PAGES: &[&[Control]] =
    &[lesson::LessonPage::CONTROLS, review::ReviewPage::CONTROLS, plan::PlanPage::CONTROLS];
