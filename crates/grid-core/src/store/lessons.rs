//! The progress in lessons: a line for each exercise.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::{Store, append_line};
use crate::{Source, printable};

const HEADING: &str = "# lessons, format 1: the lesson, right or wrong, the seconds, the exercise";

/// One exercise that the player has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The name of its lesson.
    pub lesson: String,
    /// Whether it was solved at the first try, with no help.
    pub right: bool,
    /// How long it took.
    pub time: Duration,
    /// What its lesson calls it, if that needs to know it again.
    pub exercise: String,
}

fn file(folder: &Path) -> PathBuf {
    folder.join("lessons").join("progress.txt")
}

impl Store {
    /// Every exercise that has been answered, oldest first.
    pub fn attempts(&self) -> Vec<Attempt> {
        let source = self.folder().and_then(|folder| Source::open_own(&file(folder)).ok()?);
        source
            .iter()
            .flat_map(|it| it.lines().flatten())
            .filter_map(|line| parse(&line.text))
            .collect()
    }

    pub(crate) fn add_attempt(
        &self,
        Attempt { lesson, right, time, exercise }: &Attempt,
    ) -> Result<()> {
        if self.may_write {
            let path = file(self.known_folder()?);
            if let Some(folder) = path.parent().filter(|_| !path.exists()) {
                std::fs::create_dir_all(folder)?;
                append_line(&path, HEADING)?;
            }
            let (result, seconds) = (if *right { "right" } else { "wrong" }, time.as_secs_f64());
            append_line(
                &path,
                printable(&format!("{lesson} {result} {seconds:.3} {exercise}")).trim_end(),
            )?;
        }
        Ok(())
    }
}

fn parse(line: &str) -> Option<Attempt> {
    let mut words = line.split_whitespace();
    let lesson = words.next()?.to_owned();
    let right =
        ["wrong", "right"].into_iter().position(|result| Some(result) == words.clone().next())?
            == 1;
    let seconds = words.nth(1)?.parse().ok().filter(|seconds| (0.0..1e9).contains(seconds))?;
    let exercise = words.collect::<Vec<_>>().join(" ");
    Some(Attempt { lesson, right, time: Duration::from_secs_f64(seconds), exercise })
}
