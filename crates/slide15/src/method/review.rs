//! Cuts a player's game into the stages that they went through.
//!
//! The game does not record which line the player meant to solve. So wherever there was a choice, the
//! review tries both lines, and takes the one that was finished first.

use std::cmp::Reverse;
use std::time::Duration;

use grid_core::Journal;

use super::area::{Area, Line};
use super::stage::{Stage, Task, append_stages};
use crate::rules::{Board, Move};

/// The order in which the lines were solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// Rows and columns took turns, so that the unsolved area stayed as near to a square as it could.
    Fringe,
    Rows,
    Columns,
    Mixed,
}

/// A stage as it was played, from the end of the stage before until its tiles were first at home.
#[derive(Clone, Debug)]
pub(crate) struct Split {
    pub(crate) tiles: Vec<u8>,
    pub(crate) moves: Vec<Move>,
    pub(crate) time: Duration,
    /// The fewest moves that would have done the stage, from where the player began it.
    pub(crate) fewest: usize,
    /// How many of the journal's entries lead to the end of the stage.
    pub(crate) entries: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// The moves of the game, without those that were undone.
    pub(crate) solution: Vec<Move>,
    pub(crate) order: Order,
    /// The stages that were finished.
    pub(crate) splits: Vec<Split>,
}

impl Review {
    pub(crate) fn of(game: &Journal<Board>) -> Self {
        let (replay, order) = Replay::of_whole_game(game);
        Self { solution: game.line().to_vec(), order, splits: replay.splits(game) }
    }
}

/// Lists the tiles and the time of each stage that was finished in `game`. It is much quicker than a
/// whole [`Review`].
pub(super) fn stage_times(game: &Journal<Board>) -> Vec<(Vec<u8>, Duration)> {
    let (replay, _) = Replay::of_whole_game(game);
    let timestamps = timestamps(game);
    let mut times = Vec::new();
    for (stage, ends) in replay.stages.iter().zip(replay.snapshots.windows(2)) {
        let time = timestamps[ends[1].move_count].time - timestamps[ends[0].move_count].time;
        times.push((stage.tiles.clone(), time));
    }
    times
}

/// The line that the player solved where they could have solved either.
struct Choice {
    line: Line,
    suits_fringe: bool,
}

fn order_of(choices: &[Choice]) -> Order {
    if choices.iter().all(|choice| choice.suits_fringe) {
        Order::Fringe
    } else if choices.iter().all(|choice| choice.line == Line::Row) {
        Order::Rows
    } else if choices.iter().all(|choice| choice.line == Line::Column) {
        Order::Columns
    } else {
        Order::Mixed
    }
}

/// The board after some of the moves of the game.
#[derive(Clone)]
struct Snapshot {
    board: Board,
    move_count: usize,
}

/// The moves of a game, played back stage by stage.
#[derive(Clone)]
struct Replay<'a> {
    solution: &'a [Move],
    stages: Vec<Stage>,
    /// The start of the game, and then the end of each stage that the player finished.
    snapshots: Vec<Snapshot>,
}

impl<'a> Replay<'a> {
    fn new(start: &Board, solution: &'a [Move]) -> Self {
        let snapshots = vec![Snapshot { board: start.clone(), move_count: 0 }];
        Self { solution, stages: Vec::new(), snapshots }
    }

    /// Plays all of `game`, and tells in which order its lines were solved.
    fn of_whole_game(game: &'a Journal<Board>) -> (Self, Order) {
        let mut replay = Self::new(game.start(), game.line());
        let mut area = Area::whole(game.start().size());
        let mut choices = Vec::new();
        while replay.are_all_stages_done() {
            let Some(line) = replay.line_finished_first(area) else {
                replay.play_tasks(vec![area.last_task()]);
                break;
            };
            replay.play_tasks(area.tasks_of(line));
            if let [usual_line, _] = *area.next_lines() {
                choices.push(Choice { line, suits_fringe: line == usual_line || area.is_square() });
            }
            area = area.without(line);
        }
        (replay, order_of(&choices))
    }

    fn done_count(&self) -> usize {
        self.snapshots.len() - 1
    }

    fn are_all_stages_done(&self) -> bool {
        self.done_count() == self.stages.len()
    }

    /// Adds a stage for each of `tasks`, and plays on until they are done or the moves run out.
    fn play_tasks(&mut self, tasks: Vec<Task>) {
        append_stages(&mut self.stages, tasks);
        let done_count = self.done_count();
        let mut now = self.snapshots[done_count].clone();
        for stage in &self.stages[done_count..] {
            now.move_count +=
                stage.play_until_done(&mut now.board, &self.solution[now.move_count..]);
            if !stage.is_done(&now.board) {
                break;
            }
            self.snapshots.push(now.clone());
        }
    }

    /// Finds the next line of `area` that the player finished first. If they finished neither, or
    /// both at once, it is the line with more stages done.
    fn line_finished_first(&self, area: Area) -> Option<Line> {
        area.next_lines().iter().copied().min_by_key(|&line| {
            let mut trial = self.clone();
            trial.play_tasks(area.tasks_of(line));
            let finished_after = if trial.are_all_stages_done() {
                trial.snapshots[trial.done_count()].move_count
            } else {
                usize::MAX
            };
            (finished_after, Reverse(trial.done_count()))
        })
    }

    /// Describes each stage that was finished.
    fn splits(&self, game: &Journal<Board>) -> Vec<Split> {
        let timestamps = timestamps(game);
        let mut splits = Vec::new();
        for (stage, ends) in self.stages.iter().zip(self.snapshots.windows(2)) {
            let from = ends[0].move_count;
            let to = ends[1].move_count;
            // A player who moves a placed tile and puts it back may need fewer moves than the
            // shortest solution, which leaves those tiles alone.
            let fewest = stage.shortest_solution(&ends[0].board).len().min(to - from);
            splits.push(Split {
                tiles: stage.tiles.clone(),
                moves: self.solution[from..to].to_vec(),
                time: timestamps[to].time - timestamps[from].time,
                fewest,
                entries: timestamps[to].entry_count,
            });
        }
        splits
    }
}

/// A moment of a game, by the clock and by the entries of the journal that lead to it.
struct Timestamp {
    time: Duration,
    entry_count: usize,
}

/// Returns a timestamp for the start of `game`, and one for each move that was not undone.
fn timestamps(game: &Journal<Board>) -> Vec<Timestamp> {
    let mut timestamps = vec![Timestamp { time: Duration::ZERO, entry_count: 0 }];
    for index in game.line_entry_indices() {
        timestamps.push(Timestamp { time: game.entries()[index].time, entry_count: index + 1 });
    }
    timestamps
}
