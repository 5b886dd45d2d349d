//! Refuses a start that is posted together with its goal, which would read as two boards to solve.

use anyhow::{Error, anyhow};
use grid_core::Line;

const GOAL_WORDS: [&str; 6] = ["goal", "target", "final", "end", "목표", "완성"];

/// Returns the error for the first of `lines` that calls a board the goal, if one does.
pub(super) fn find_goal_error(name: &str, lines: &[Line]) -> Option<Error> {
    let line = lines.iter().find(|line| is_goal_title(&line.text))?;
    Some(anyhow!(
        "{name}, line {}: this is a goal, and not a board to solve: give only the start, with \
         '--goal last' if the blank ends last, or '--goal first' if it ends first",
        line.number
    ))
}

/// Returns true if the first word of `text` names the goal, as in `Goal state:`.
fn is_goal_title(text: &str) -> bool {
    let mut words = text.split(|ch: char| !ch.is_alphabetic()).filter(|word| !word.is_empty());
    let Some(first_word) = words.next() else { return false };
    GOAL_WORDS.iter().any(|goal| goal.eq_ignore_ascii_case(first_word))
}
