//! The `learn` subcommand.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;

use super::Flags;
use crate::terminal::Terminal;
use crate::{Lesson, Opening, Program, excerpt, pad, usage_error, width};

/// The arguments of `learn`, for a program that has lessons.
#[derive(Clone, Debug, clap::Args)]
#[command(about = "Take the lessons", long_about = None)]
pub struct Learn {
    /// The lesson to start with [default: choose from the list]
    lesson: Option<String>,

    /// Only name the lessons, with your progress in each
    #[arg(long, conflicts_with = "lesson")]
    list: bool,
}

impl Learn {
    /// The name of the lesson, as it was typed.
    pub fn lesson(&self) -> Option<&str> {
        self.lesson.as_deref()
    }

    /// Runs it. `open` makes the page of the lesson that was named, as [`Program::lesson`] does.
    pub fn run<P: Program>(
        &self,
        flags: &Flags<P>,
        open: impl FnOnce(&Lesson) -> Option<Opening<P::Rules>>,
    ) -> Result<ExitCode> {
        if self.list {
            return list(flags);
        }
        let find = |name: &String| {
            P::LESSONS.iter().find(|lesson| lesson.name().eq_ignore_ascii_case(name)).ok_or_else(
                || {
                    let names: Vec<_> = P::LESSONS.iter().map(Lesson::name).collect();
                    usage_error(format!(
                        "there is no lesson {}: choose from {}",
                        excerpt(name),
                        names.join(", ")
                    ))
                },
            )
        };
        let lesson = self.lesson.as_ref().map(find).transpose()?;
        Terminal::check()?;
        let mut launch = flags.launch(flags.stored());
        launch.sitting.open_lessons(lesson.and_then(|lesson| Some((*lesson, open(lesson)?))));
        launch.run()
    }
}

fn list<P: Program>(flags: &Flags<P>) -> Result<ExitCode> {
    let (lang, attempts, mut out) = (flags.lang(), flags.store().attempts(), io::stdout().lock());
    let widest = |text: &dyn Fn(&Lesson) -> &'static str| {
        P::LESSONS.iter().map(|it| width(text(it)) + 2).max().unwrap_or(0)
    };
    let (names, titles) = (widest(&Lesson::name), widest(&|lesson| lang.of(lesson.title)));
    for lesson in P::LESSONS {
        let progress = if lesson.is_begun(&attempts) {
            lesson.progress(&attempts, lang)
        } else {
            String::new()
        };
        let line = pad(lesson.name(), names) + &pad(lang.of(lesson.title), titles) + &progress;
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(ExitCode::SUCCESS)
}
