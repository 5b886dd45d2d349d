//! The lessons, each of which practises some stages of the method on fresh boards.

mod list;
mod page;
mod spec;
#[cfg(test)]
mod tests;

use grid_core::{ConsolePage, Lesson};

use crate::rules::Board;
use list::LESSONS;
pub(crate) use page::LessonPage;
use spec::LessonSpec;

/// Lists the lessons for the menu and for the `learn` subcommand.
pub(crate) fn all() -> Vec<Lesson> {
    LESSONS.iter().map(LessonSpec::to_lesson).collect()
}

/// Makes the page for one of the lessons that [`all`] lists.
pub(crate) fn open(lesson: &Lesson) -> Option<ConsolePage<Board>> {
    let spec = LESSONS.iter().find(|spec| spec.name == lesson.name())?;
    Some(LessonPage::open(spec))
}
