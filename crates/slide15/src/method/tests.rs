use std::collections::HashSet;
use std::time::Duration;

use grid_core::{Action, Dice, Dir, Journal, Pos, Rules, Size};

use super::*;
use crate::rules::{BLANK, Board, Move};

/// The fewest moves for `stage`, by the rules alone.
fn plain_search(start: &Board, stage: &Stage) -> usize {
    let key = |board: &Board| {
        Vec::from_iter(stage.tiles.iter().chain([&BLANK]).map(|&it| board.place(it)))
    };
    let (mut layer, mut seen, mut depth) = (vec![start.clone()], HashSet::from([key(start)]), 0);
    while !layer.iter().any(|board| stage.tiles.iter().all(|&tile| board.is_home(tile))) {
        let step = |board: &Board, dir| {
            let mut next = board.clone();
            (next.play(&Move(dir)) && stage.placed.iter().all(|&it| next.is_home(it)))
                .then_some(next)
        };
        let next = layer.iter().flat_map(|board| Dir::ALL.map(|dir| step(board, dir))).flatten();
        layer = next.filter(|board| seen.insert(key(board))).collect();
        assert!(!layer.is_empty(), "{start}: {stage:?}");
        depth += 1;
    }
    depth
}

/// Checks each stage of `start`'s course, and returns their tiles.
fn checked(start: &Board, against_plain_search: bool) -> Vec<Vec<u8>> {
    let (mut board, mut stages) = (start.clone(), Vec::<Vec<u8>>::new());
    for (stage, way) in solve(start) {
        assert!(stage.tiles.len() <= 3 && stage.placed == stages.concat(), "{start}");
        if against_plain_search {
            assert_eq!(way.len(), plain_search(&board, &stage), "{start}: {stage:?}");
        }
        for step in way {
            assert!(
                board.play(&step) && stage.placed.iter().all(|&it| board.is_home(it)),
                "{start}"
            );
        }
        stages.push(stage.tiles);
    }
    assert!(board.is_solved() && stages.concat().len() == board.size().area() - 1, "{start}");
    stages
}

#[test]
fn each_stage_is_the_shortest_that_moves_no_placed_tile() {
    let mut dice = Dice::new(1);
    for seed in 0..120 {
        let size = Size::new(2 + dice.below(4), 2 + dice.below(4));
        checked(&Board::deal(size, seed), true);
        // Near the goal, rows and columns are placed in part.
        let mut board = Board::solved(size);
        (0..seed).for_each(|_| _ = board.play(&Move(Dir::ALL[dice.below(4)])));
        checked(&board, true);
    }
}

#[test]
fn every_size_is_solved() {
    for (width, height) in (2..=10).flat_map(|w| (2..=10).map(move |h| (w, h))) {
        checked(&Board::deal(Size::new(width, height), 5), false);
    }
}

#[test]
fn the_course_goes_by_fringe_and_keeps_what_is_placed() {
    let stages = |board: &str| format!("{:?}", checked(&board.parse().unwrap(), true));
    assert_eq!(
        stages("4 2 8 13/12 15 9 14/7 5 11 6/10 3 1 0"),
        "[[1], [2], [3, 4], [5], [9, 13], [6], [7, 8], [10, 14], [11, 12, 15]]"
    );
    assert_eq!(
        stages("1 2 3 4/5 6 9 7/8 10 11 12/13 14 15 0"),
        "[[1], [2], [3, 4], [5], [6], [7, 8], [9, 13], [10, 14], [11, 12, 15]]"
    );
}

/// A game that places the lines in this order, at a move a second, with two spare moves in each stage.
fn played(start: &Board, lines: &[Line]) -> (Journal<Board>, Vec<usize>) {
    let (size, mut corner, mut stages) = (start.size(), Pos::new(0, 0), Vec::new());
    for &line in lines {
        Stage::append(&mut stages, line.parts(size, corner), line);
        corner = line.rest(corner);
    }
    Stage::append(&mut stages, vec![course::last_three(size)], Line::Row);
    let (mut game, mut fewest) = (Journal::new(start.clone()), Vec::new());
    for stage in stages {
        let way = stage.way(game.state());
        let detour = way.first().filter(|_| way.len() > 1).map(|&it| [it, it.reversed()]);
        fewest.push(way.len());
        for step in detour.into_iter().flatten().chain(way) {
            assert!(game.push(game.time() + Duration::from_secs(1), Action::Play(step)));
        }
    }
    (game, fewest)
}

#[test]
fn a_review_finds_the_order_and_the_waste() {
    use Line::{Column as C, Row as R};
    let start = Board::deal(Size::new(5, 5), 3);
    for (lines, order) in [
        ([R, C, R, C, R, C], Order::Fringe),
        ([R, R, R, C, C, C], Order::Rows),
        ([C, C, C, R, R, R], Order::Columns),
        ([R, R, C, C, R, C], Order::Mixed),
    ] {
        let (game, fewest) = played(&start, &lines);
        let review = Review::of(&game);
        assert_eq!((review.order, review.splits.len()), (order, fewest.len()));
        for (split, fewest) in review.splits.iter().zip(fewest) {
            let moves = fewest + if fewest > 1 { 2 } else { 0 };
            assert_eq!(
                (split.fewest, split.moves.len(), split.time.as_secs()),
                (fewest, moves, moves as u64)
            );
        }
        let first = review.splits[0].entries;
        assert_eq!(Review::of(&game.until(first + 1)).splits.len(), 1);
    }
}

#[test]
fn a_tutor_takes_up_the_players_own_order() {
    use Line::{Column as C, Row as R};
    let start = Board::deal(Size::new(4, 4), 2);
    let (mut board, mut tutor) = (start.clone(), Tutor::new(course(&start), &start));
    for step in played(&start, &[R, R, C, C]).0.line() {
        board.play(step);
        tutor.follow(&board);
        tutor.take_up(&board);
        if (1..=8).all(|tile| board.is_home(tile)) {
            assert!(
                tutor.stage().is_none_or(|stage| (1..=8).all(|tile| stage.placed.contains(&tile)))
            );
        }
    }
    assert!(tutor.stage().is_none());
}
