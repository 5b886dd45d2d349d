//! What is shown once a game is won, both on the screen and on the terminal after the program ends.

use grid_core::{Action, Cancel, Hints, Journal, Table, View};

use super::controls::{DEAL, REVIEW};
use super::game::Slide15;
use crate::method::Review;
use crate::options::STAY;
use crate::rules::Board;
use crate::solver::{Effort, Metric, Progress, Solution, solve};
use crate::text;
use crate::view::{self, Caption};

/// What is worked out about a won game, on a thread.
pub(crate) struct Analysis {
    /// The solver's solution of the same board. A game for the fewest moves has its target instead.
    solver_solution: Option<Solution>,
    review: Review,
}

impl Analysis {
    pub(super) fn new(game: &Journal<Board>, effort: Effort, cancel: &Cancel) -> Self {
        let start = game.start();
        let solver_solution = match start.target {
            Some(_) => None,
            None => Some(solve(start, effort, Metric::Moves, &Progress::with_cancel(cancel))),
        };
        Self { solver_solution, review: Review::of(game) }
    }
}

/// Returns true if the program goes on after a win. Otherwise it ends, as the original game does.
pub(super) fn stays_after_win(table: &Table<Slide15>) -> bool {
    STAY.is_on(table.settings()) || table.is_from_menu() || table.state().target.is_some()
}

/// Returns the caption of a won game. `analysis` is `None` until it is ready.
pub(super) fn caption(view: View, analysis: Option<&Analysis>, table: &Table<Slide15>) -> Caption {
    let headline = score_line(table).unwrap_or_else(|| timed_game_headline(view, table));
    let mut details;
    if table.is_accessible() {
        details = result_lines(analysis, table);
    } else if view == View::Classic && !table.is_replay() {
        details = result_lines(analysis, table);
        let rows_left = view::rows_for_details(table).saturating_sub(details.len());
        details.extend(review_lines_within(rows_left, analysis, table));
    } else {
        details = vec![text::game::solved_in(table.lang(), table.journal().line().len())];
    }
    Caption { headline, details, hints: hints_after_win(view, table) }
}

fn timed_game_headline(view: View, table: &Table<Slide15>) -> String {
    if view == View::Large {
        return text::game::win(table.lang()).to_owned();
    }
    // The classic view announces the win in its prompt, and has no panel for the times.
    if table.is_replay() {
        return String::new();
    }
    text::game::recent_times(table.lang(), &table.times())
}

fn hints_after_win(view: View, table: &Table<Slide15>) -> Hints {
    if table.is_replay() || !stays_after_win(table) {
        return Hints::default();
    }
    let lang = table.lang();
    let mut hints = vec![(REVIEW, lang.of(text::hints::REVIEW))];
    // The large view has a button for that.
    if view == View::Classic || table.is_accessible() {
        hints.insert(0, (DEAL, lang.of(text::hints::NEXT_GAME)));
    }
    table.action_hints(&hints)
}

/// Returns the lines to leave on the terminal: the board and, after a win, the result.
pub(super) fn farewell(analysis: Option<&Analysis>, table: &Table<Slide15>) -> Vec<String> {
    if table.is_accessible() {
        return spoken_farewell(analysis, table);
    }
    let mut lines = view::farewell_lines(table);
    if !table.journal().is_over() {
        return lines;
    }
    if let Some(score) = score_line(table) {
        lines.push(score);
    }
    lines.extend(result_lines(analysis, table));

    // The review must not scroll the board out of sight.
    let rows_left = table.room().height.saturating_sub(lines.len());
    let review = review_lines_within(rows_left, analysis, table);
    if review.is_empty() {
        lines.push(text::review::see_subcommand(table.lang()).to_owned());
    } else {
        lines.extend(review);
    }
    lines
}

/// Leaves out the board and the table, which a screen reader would read as a stream of numbers.
fn spoken_farewell(analysis: Option<&Analysis>, table: &Table<Slide15>) -> Vec<String> {
    let mut lines = Vec::new();
    if table.journal().is_over() {
        lines.push(text::game::win(table.lang()).to_owned());
        lines.extend(score_line(table));
        lines.extend(result_lines(analysis, table));
    }
    lines
}

/// Returns the score, if the game was played for the fewest moves.
fn score_line(table: &Table<Slide15>) -> Option<String> {
    let game = table.journal();
    let target = game.start().target?;
    Some(text::game::score(table.lang(), game.line().len(), target))
}

/// Returns a line about the player's solution, and one about the solver's if that is known.
fn result_lines(analysis: Option<&Analysis>, table: &Table<Slide15>) -> Vec<String> {
    let lang = table.lang();
    let game = table.journal();
    let was_aided = game.entries().iter().any(|entry| entry.action == Action::Aid);
    let mut lines = vec![text::game::player_result(lang, game.line(), game.time(), was_aided)];
    if let Some(analysis) = analysis
        && let Some(solution) = &analysis.solver_solution
    {
        lines.push(text::game::solver_result(lang, solution));
    }
    lines
}

/// Returns the whole review, or no lines if it is not ready or would take more than `rows`.
fn review_lines_within(
    rows: usize,
    analysis: Option<&Analysis>,
    table: &Table<Slide15>,
) -> Vec<String> {
    let Some(analysis) = analysis else { return Vec::new() };
    let lines = text::review::lines(table.lang(), &analysis.review, table.room().width, rows);
    if lines.len() <= rows { lines } else { Vec::new() }
}
