//! The file of progress in lessons, which has a line for each exercise that was answered.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;

use super::Store;
use super::files::append_line;
use crate::{Attempt, Source, printable};

const HEADING: &str = "# lessons, format 1: the lesson, right or wrong, the seconds, the exercise";

/// A time must be below this, about thirty years, so that sums of times cannot overflow.
const MAX_SECONDS: f64 = 1e9;

impl Store {
    /// Every exercise that has been answered, oldest first. Damaged lines are skipped.
    pub fn attempts(&self) -> Vec<Attempt> {
        let Some(folder) = self.folder() else {
            return Vec::new();
        };
        let Ok(Some(source)) = Source::open_own(&progress_path(folder)) else {
            return Vec::new();
        };
        source.lines().flatten().filter_map(|line| parse_attempt(&line.text)).collect()
    }

    /// Adds `attempt` to the file, unless this store may not write.
    pub(crate) fn add_attempt(&self, attempt: &Attempt) -> Result<()> {
        if !self.may_write {
            return Ok(());
        }
        let path = progress_path(self.require_folder()?);
        if !path.exists() {
            if let Some(folder) = path.parent() {
                fs::create_dir_all(folder)?;
            }
            append_line(&path, HEADING)?;
        }
        append_line(&path, &format_attempt(attempt))?;
        Ok(())
    }
}

fn progress_path(folder: &Path) -> PathBuf {
    folder.join("lessons").join("progress.txt")
}

fn format_attempt(attempt: &Attempt) -> String {
    let result = if attempt.right { "right" } else { "wrong" };
    let seconds = attempt.time.as_secs_f64();
    let line = format!("{} {result} {seconds:.3} {}", attempt.lesson, attempt.exercise);
    printable(&line).trim_end().to_owned()
}

fn parse_attempt(line: &str) -> Option<Attempt> {
    let mut words = line.split_whitespace();
    let lesson = words.next()?.to_owned();
    let right = match words.next()? {
        "right" => true,
        "wrong" => false,
        _ => return None,
    };
    let seconds: f64 = words.next()?.parse().ok()?;
    if !(0.0..MAX_SECONDS).contains(&seconds) {
        return None;
    }
    let exercise = words.collect::<Vec<_>>().join(" ");
    Some(Attempt { lesson, right, time: Duration::from_secs_f64(seconds), exercise })
}
