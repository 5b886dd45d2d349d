//! The `learn` subcommand.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use super::Flags;
use crate::error::usage_error;
use crate::model::{Attempt, Lesson};
use crate::play::ConsolePage;
use crate::spec::GameSpec;
use crate::terminal::Terminal;
use crate::text::{Lang, excerpt, pad, width};

/// The arguments of `learn`, for a game that has lessons.
#[derive(Clone, Debug, clap::Args)]
#[command(about = "Take the lessons", long_about = None)]
pub struct Learn {
    /// The lesson to start with [default: choose from the list]
    lesson: Option<String>,

    /// Only name the lessons, with your progress in each
    #[arg(long, conflicts_with = "lesson")]
    list: bool,

    /// Begin each lesson with the exercise that showed this seed
    #[arg(long, value_name = "N", conflicts_with = "list")]
    seed: Option<u64>,
}

impl Learn {
    /// Returns the name of the lesson, as it was typed.
    pub fn lesson(&self) -> Option<&str> {
        self.lesson.as_deref()
    }

    /// Runs the subcommand. `open` makes the page of the lesson that was named, and is usually
    /// [`GameSpec::open_lesson`].
    pub fn run<G: GameSpec>(
        &self,
        flags: &Flags<G>,
        open: impl FnOnce(&Lesson) -> Option<ConsolePage<G::Rules>>,
    ) -> Result<ExitCode> {
        let lessons = G::lessons();
        if self.list {
            print_lessons(&lessons, &flags.store().attempts(), flags.lang())?;
            return Ok(ExitCode::SUCCESS);
        }
        let lesson = self.lesson().map(|name| find_lesson(&lessons, name)).transpose()?;
        Terminal::check()?;
        let mut launcher = flags.parsed.launcher();
        launcher.app.lesson_seed = self.seed;
        launcher.app.open_lesson_list();
        if let Some(lesson) = lesson
            && let Some(page) = open(&lesson)
        {
            launcher.app.open_as_lesson(page.init, lesson);
        }
        launcher.run()
    }
}

fn find_lesson(lessons: &[Lesson], name: &str) -> Result<Lesson> {
    if let Some(&lesson) = lessons.iter().find(|lesson| lesson.name().eq_ignore_ascii_case(name)) {
        return Ok(lesson);
    }
    let names: Vec<&str> = lessons.iter().map(Lesson::name).collect();
    let names = names.join(", ");
    Err(usage_error(format!("there is no lesson {}: choose from {names}", excerpt(name))))
}

fn print_lessons(lessons: &[Lesson], attempts: &[Attempt], lang: Lang) -> io::Result<()> {
    let mut name_width = 0;
    let mut title_width = 0;
    for lesson in lessons {
        name_width = name_width.max(width(lesson.name()) + 2);
        title_width = title_width.max(width(lang.of(lesson.title)) + 2);
    }
    for lesson in lessons {
        let mut line = pad(lesson.name(), name_width) + &pad(lang.of(lesson.title), title_width);
        if lesson.is_begun(attempts) {
            line += &lesson.progress(attempts, lang);
        }
        writeln!(io::stdout(), "{}", line.trim_end())?;
    }
    Ok(())
}
