//! A lesson's name, and how far the player has come in it.

use std::time::Duration;

use crate::{Attempt, Lang, Words, stopwatch, tr};

/// The player's pace is the mean of this many right answers.
const LATEST: usize = 10;

/// One step of a game's course. [`Program::lesson`](crate::Program::lesson) opens it.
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
    goal: usize,
}

impl Lesson {
    /// `name` is one word, for `learn NAME` and for the progress file. `about` is one short line.
    /// It is passed with `goal` right answers running, or never if that is 0.
    pub const fn new(name: &'static str, title: Words, about: Words, goal: usize) -> Self {
        Self { name, title, about, goal }
    }

    /// What `learn` calls it.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    fn own<'a>(&self, attempts: &'a [Attempt]) -> impl DoubleEndedIterator<Item = &'a Attempt> {
        attempts.iter().filter(|attempt| attempt.lesson == self.name)
    }

    pub(crate) fn has_goal(&self) -> bool {
        self.goal > 0
    }

    pub(crate) fn is_passed(&self, attempts: &[Attempt]) -> bool {
        let mut runs = self.own(attempts).scan(0, |run, attempt| {
            *run = if attempt.right { *run + 1 } else { 0 };
            Some(*run)
        });
        self.has_goal() && runs.any(|run| run >= self.goal)
    }

    /// The first of `lessons` that is still to be passed.
    pub(crate) fn suggested(lessons: &[Self], attempts: &[Attempt]) -> Option<usize> {
        lessons.iter().position(|lesson| lesson.has_goal() && !lesson.is_passed(attempts))
    }

    pub(crate) fn is_begun(&self, attempts: &[Attempt]) -> bool {
        self.own(attempts).next().is_some()
    }

    /// Such as `2 of 5 running, 4.20s each`.
    pub(crate) fn progress(&self, attempts: &[Attempt], lang: Lang) -> String {
        let right = || self.own(attempts).rev().filter(|attempt| attempt.right);
        let (goal, run) = (self.goal, self.own(attempts).rev().take_while(|it| it.right).count());
        let state = match right().count() {
            solved if goal == 0 => tr!(lang, "{solved}문제 맞힘", "{solved} solved"),
            _ if self.is_passed(attempts) => tr!(lang, "통과", "passed"),
            _ => tr!(lang, "연속 정답 {run}/{goal}", "{run} of {goal} in a row"),
        };
        let times: Vec<Duration> = right().take(LATEST).map(|attempt| attempt.time).collect();
        match times
            .iter()
            .sum::<Duration>()
            .checked_div(times.len() as u32)
            .map(|pace| stopwatch(lang, pace))
        {
            Some(pace) => tr!(lang, "{state}, 평균 {pace}", "{state}, {pace} each"),
            None => state,
        }
    }
}
