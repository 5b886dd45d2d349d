//! Refuses a start that is posted together with its goal, which would read as two boards to solve.

use std::fmt;

const GOAL_WORDS: [&str; 6] = ["goal", "target", "final", "end", "목표", "완성"];

/// The error for an input with several boards, one of which is called the goal.
#[derive(Debug)]
pub(super) struct StartAndGoal {
    pub(super) input_name: String,
    pub(super) title_line: usize,
}

impl fmt::Display for StartAndGoal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}, line {}: this is a goal, and not a board to solve: give only the start, with \
             '--goal last' if the blank ends last, or '--goal first' if it ends first",
            self.input_name, self.title_line
        )
    }
}

impl std::error::Error for StartAndGoal {}

/// Returns true if the first word of `text` names the goal, as in `Goal state:`.
pub(super) fn is_goal_title(text: &str) -> bool {
    let mut words = text.split(|ch: char| !ch.is_alphabetic()).filter(|word| !word.is_empty());
    let Some(first_word) = words.next() else { return false };
    GOAL_WORDS.iter().any(|goal| goal.eq_ignore_ascii_case(first_word))
}
