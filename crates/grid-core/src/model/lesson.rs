//! Lessons, and the player's progress in them.

use std::time::Duration;

use crate::{Lang, Words, stopwatch, tr};

/// The player's pace is the mean time of this many of the latest right answers.
const PACE_ANSWERS: usize = 10;

/// One exercise that the player has answered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The name of the lesson that the exercise belongs to.
    pub lesson: String,
    /// True if the exercise was solved at the first try, with no help.
    pub right: bool,
    /// How long the player took.
    pub time: Duration,
    /// The lesson's own name for the exercise, if the lesson needs to recognise it later.
    pub exercise: String,
}

/// One step of a game's course. [`GameSpec::open_lesson`](crate::GameSpec::open_lesson) opens it.
///
/// ```
/// use grid_core::Lesson;
///
/// const FIRST: Lesson = Lesson::new("corner", ["모서리", "Corners"], ["구석부터", "Start there"], 3);
/// assert_eq!(FIRST.name(), "corner");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    name: &'static str,
    pub(crate) title: Words,
    pub(crate) about: Words,
    /// The number of right answers in a row that passes the lesson, or 0 if it is never passed.
    goal: usize,
}

impl Lesson {
    /// `name` is one word, for `learn NAME` and for the progress file. `about` is one short line.
    /// The lesson is passed with `goal` right answers in a row, or never if `goal` is 0.
    pub const fn new(name: &'static str, title: Words, about: Words, goal: usize) -> Self {
        Self { name, title, about, goal }
    }

    /// The word that opens this lesson in `learn NAME`.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// The index of the first of `lessons` that is still to be passed.
    pub(crate) fn suggested(lessons: &[Self], attempts: &[Attempt]) -> Option<usize> {
        lessons.iter().position(|lesson| lesson.has_goal() && !lesson.is_passed(attempts))
    }

    /// True if the lesson can be passed. One without a goal is open-ended practice.
    pub(crate) fn has_goal(&self) -> bool {
        self.goal > 0
    }

    /// True if the player has ever given enough right answers in a row.
    pub(crate) fn is_passed(&self, attempts: &[Attempt]) -> bool {
        if !self.has_goal() {
            return false;
        }
        let mut streak = 0;
        for attempt in self.own_attempts(attempts) {
            streak = if attempt.right { streak + 1 } else { 0 };
            if streak >= self.goal {
                return true;
            }
        }
        false
    }

    /// True if the player has answered any exercise of this lesson.
    pub(crate) fn is_begun(&self, attempts: &[Attempt]) -> bool {
        attempts.iter().any(|attempt| attempt.lesson == self.name)
    }

    /// The player's progress in words, such as `2 of 5 solved in a row, 4.20s on average`.
    pub(crate) fn progress(&self, attempts: &[Attempt], lang: Lang) -> String {
        let own = self.own_attempts(attempts);
        let status = if !self.has_goal() {
            let solved = own.iter().filter(|attempt| attempt.right).count();
            tr!(lang, "{solved}문제 맞힘", "{solved} solved")
        } else if self.is_passed(attempts) {
            tr!(lang, "통과", "passed")
        } else if self.goal == 1 {
            tr!(lang, "한 문제 풀면 통과", "solve one to pass")
        } else {
            let goal = self.goal;
            let streak = own.iter().rev().take_while(|attempt| attempt.right).count();
            tr!(lang, "연속 정답 {streak}/{goal}", "{streak} of {goal} solved in a row")
        };
        let Some(pace) = pace(&own) else {
            return status;
        };
        let pace = stopwatch(lang, pace);
        tr!(lang, "{status}, 평균 {pace}", "{status}, {pace} on average")
    }

    /// Those of `attempts` that belong to this lesson, in the same order.
    fn own_attempts<'a>(&self, attempts: &'a [Attempt]) -> Vec<&'a Attempt> {
        attempts.iter().filter(|attempt| attempt.lesson == self.name).collect()
    }
}

/// The mean time of the latest right answers, or `None` if no answer was right.
fn pace(attempts: &[&Attempt]) -> Option<Duration> {
    let newest_right = attempts.iter().rev().filter(|attempt| attempt.right);
    let times: Vec<Duration> =
        newest_right.take(PACE_ANSWERS).map(|attempt| attempt.time).collect();
    let total: Duration = times.iter().sum();
    total.checked_div(times.len() as u32)
}
