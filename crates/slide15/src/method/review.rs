//! A player's game, cut into the stages that they went through.

use std::cmp::Reverse;
use std::time::Duration;

use grid_core::{Action, Journal, Pos};

use super::course::last_three;
use super::stage::{Line, Stage};
use crate::rules::{Board, Move};

/// In what order the lines were solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Fringe,
    Rows,
    Columns,
    Mixed,
}

/// A stage as it was played: from the end of the last one until its tiles were first at home.
#[derive(Clone, Debug)]
pub(crate) struct Split {
    pub(crate) tiles: Vec<u8>,
    pub(crate) moves: Vec<Move>,
    pub(crate) time: Duration,
    pub(crate) fewest: usize,
    /// How many of the journal's entries lead to its end.
    pub(crate) entries: usize,
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// Without the moves that were taken back.
    pub(crate) solution: Vec<Move>,
    pub(crate) order: Order,
    /// The stages that were finished.
    pub(crate) splits: Vec<Split>,
}

/// A position on the way, and the moves that led to it.
#[derive(Clone)]
struct Point {
    board: Board,
    played: usize,
}

impl Point {
    /// Plays on until each of `stages` is done, and returns how far it got after each.
    fn through(&self, stages: &[Stage], solution: &[Move]) -> Vec<Self> {
        let mut point = self.clone();
        let ends = stages.iter().map_while(|stage| {
            point.played +=
                stage.play_through(&mut point.board, &mut &solution[point.played..]).len();
            stage.is_done(&point.board).then(|| point.clone())
        });
        ends.collect()
    }
}

impl Review {
    pub(crate) fn of(game: &Journal<Board>) -> Self {
        let (size, solution) = (game.start().size(), game.line());
        let mut points = vec![Point { board: game.start().clone(), played: 0 }];
        let (mut course, mut corner, mut choices) = (Vec::new(), Pos::new(0, 0), Vec::new());
        // The line that was whole first is the one that the player was solving.
        while points.len() > course.len() {
            let (lines, here) = (Line::choices(size, corner), &points[course.len()]);
            let attempt = |line: Line, parts| {
                let mut longer = course.clone();
                Stage::append(&mut longer, parts, line);
                let ends = here.through(&longer[course.len()..], solution);
                let is_whole = course.len() + ends.len() == longer.len();
                let lead =
                    if is_whole { ends.last().map_or(0, |it| it.played) } else { usize::MAX };
                ((lead, Reverse(ends.len())), line, longer, ends)
            };
            let attempts = lines.iter().map(|&line| attempt(line, line.parts(size, corner)));
            let (_, line, longer, ends) = attempts
                .min_by_key(|attempt| attempt.0)
                .unwrap_or_else(|| attempt(Line::Row, vec![last_three(size)]));
            course = longer;
            points.extend(ends);
            match lines {
                [] => break,
                [usual, _] => {
                    let is_square = size.width - corner.x == size.height - corner.y;
                    choices.push((line, line == *usual || is_square));
                }
                _ => {}
            }
            corner = line.rest(corner);
        }
        let order = match choices.first() {
            _ if choices.iter().all(|&(_, keeps_it_square)| keeps_it_square) => Order::Fringe,
            Some(&(first, _)) if choices.iter().all(|&(line, _)| line == first) => {
                if first == Line::Row { Order::Rows } else { Order::Columns }
            }
            _ => Order::Mixed,
        };
        let stamps = stamps(game);
        let split = |(stage, ends): (Stage, &[Point])| {
            let (from, to) = (ends[0].played, ends[1].played);
            // Whoever moves a placed tile and puts it back may beat the way that does not.
            let fewest = stage.way(&ends[0].board).len().min(to - from);
            let (moves, time) = (solution[from..to].to_vec(), stamps[to].1 - stamps[from].1);
            Split { tiles: stage.tiles, moves, time, fewest, entries: stamps[to].0 }
        };
        let splits = course.into_iter().zip(points.windows(2)).map(split).collect();
        Self { solution: solution.to_vec(), order, splits }
    }
}

/// For the start and for each move that stands, the entries that lead there and the time.
fn stamps(game: &Journal<Board>) -> Vec<(usize, Duration)> {
    let mut stamps = vec![(0, Duration::ZERO)];
    for (count, entry) in (1..).zip(game.entries()) {
        match entry.action {
            Action::Play(_) | Action::Redo => stamps.push((count, entry.time)),
            Action::Undo => _ = stamps.pop(),
            Action::Aid | Action::Quit => {}
        }
    }
    stamps
}
