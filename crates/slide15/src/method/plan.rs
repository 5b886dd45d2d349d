//! Chooses the order of the stages.

use grid_core::{Rules, Size};

use super::area::{Area, Line};
use super::stage::{Stage, Task, append_stages};
use crate::rules::{Board, Move};

/// Lists the stages that solve `board`. Those that are done already come first, so that the later
/// stages do not undo the player's work.
pub(crate) fn plan_stages(board: &Board) -> Vec<Stage> {
    let mut stages = Vec::new();
    let mut area = Area::whole(board.size());

    // The plan follows the player up to and including the first line that they have not finished.
    while let Some(line) = furthest_line(board, area) {
        let is_finished = is_solved(board, area, line);
        if !is_finished {
            for &begun_line in area.next_lines() {
                append_stages(&mut stages, done_tasks(board, area, begun_line));
            }
        }
        append_stages(&mut stages, area.tasks_of(line));
        area = area.without(line);
        if !is_finished {
            break;
        }
    }
    append_usual_stages(&mut stages, area);
    stages
}

/// Lists the stages for a board on which nothing is placed yet.
pub(crate) fn usual_stages(size: Size) -> Vec<Stage> {
    let mut stages = Vec::new();
    append_usual_stages(&mut stages, Area::whole(size));
    stages
}

/// Adds the stages that solve `area`, taking its lines in the usual order.
fn append_usual_stages(stages: &mut Vec<Stage>, mut area: Area) {
    while let Some(&line) = area.next_lines().first() {
        append_stages(stages, area.tasks_of(line));
        area = area.without(line);
    }
    append_stages(stages, vec![area.last_task()]);
}

/// Picks the next line of `area`: a solved one if there is any, and otherwise the one with the most
/// tasks done. The usual line wins a tie.
fn furthest_line(board: &Board, area: Area) -> Option<Line> {
    let progress =
        |&line: &Line| (is_solved(board, area, line), done_tasks(board, area, line).len());
    // Of equal items `max_by_key` returns the last, so the list is reversed.
    area.next_lines().iter().copied().rev().max_by_key(progress)
}

fn is_solved(board: &Board, area: Area, line: Line) -> bool {
    area.tasks_of(line).iter().all(|task| is_done(board, task))
}

/// Lists the tasks of `line` up to the first that is not done.
fn done_tasks(board: &Board, area: Area, line: Line) -> Vec<Task> {
    area.tasks_of(line).into_iter().take_while(|task| is_done(board, task)).collect()
}

fn is_done(board: &Board, task: &Task) -> bool {
    task.tiles.iter().all(|&tile| board.is_home(tile))
}

/// Solves `board` by the method. Returns each stage with its shortest solution.
pub(crate) fn solve(board: &Board) -> Vec<(Stage, Vec<Move>)> {
    let mut board = board.clone();
    let mut solved_stages = Vec::new();
    for stage in plan_stages(&board) {
        let moves = stage.shortest_solution(&board);
        for step in &moves {
            board.play(step);
        }
        solved_stages.push((stage, moves));
    }
    solved_stages
}
