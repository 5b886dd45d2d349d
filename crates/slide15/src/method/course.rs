//! The order of the stages.

use grid_core::{Pos, Rules, Size};

use super::stage::{Line, Stage};
use crate::rules::{Board, Move};

/// The stages that solve `board`. Those that are done already come first, so that they are kept.
pub(crate) fn course(board: &Board) -> Vec<Stage> {
    let (size, mut corner, mut course) = (board.size(), Pos::new(0, 0), Vec::new());
    let done = |line: Line, corner| {
        let mut parts = line.parts(size, corner);
        let done = parts.iter().take_while(|tiles| tiles.iter().all(|&it| board.is_home(it)));
        let (count, all) = (done.count(), parts.len());
        parts.truncate(count);
        (count == all, parts)
    };
    let mut has_taken_up = false;
    while let lines @ [usual, ..] = Line::choices(size, corner) {
        let mut line = *usual;
        if !has_taken_up {
            // A whole line goes first, and then the one that the player has gone furthest with.
            let progress = |line: &&Line| {
                let (is_whole, parts) = done(**line, corner);
                (is_whole, parts.len())
            };
            line = *lines.iter().rev().max_by_key(progress).unwrap_or(usual);
            has_taken_up = !done(line, corner).0;
            for &begun in lines.iter().filter(|_| has_taken_up) {
                Stage::append(&mut course, done(begun, corner).1, begun);
            }
        }
        Stage::append(&mut course, line.parts(size, corner), line);
        corner = line.rest(corner);
    }
    Stage::append(&mut course, vec![last_three(size)], Line::Row);
    course
}

pub(super) fn last_three(size: Size) -> Vec<u8> {
    let blank = size.area();
    [blank - size.width - 1, blank - size.width, blank - 1].map(|tile| tile as u8).into()
}

/// Each stage of `board`'s course, with the shortest way through it.
pub(crate) fn solve(board: &Board) -> Vec<(Stage, Vec<Move>)> {
    let mut board = board.clone();
    let stages = course(&board).into_iter().map(|stage| {
        let way = stage.way(&board);
        way.iter().for_each(|step| _ = board.play(step));
        (stage, way)
    });
    stages.collect()
}
