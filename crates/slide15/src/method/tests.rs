//! Tests of the stages, against breadth-first search, and of the review of a game by stages.

use std::collections::HashSet;
use std::time::Duration;

use grid_core::{Action, Dir, Journal, Pos, Rules, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::Line::{Column, Row};
use super::area::Area;
use super::stage::append_stages;
use super::{Line, Order, Review, Stage, StepTracker, plan_stages, solve};
use crate::rules::{BLANK, Board, MAX_SIDE, Move};

fn are_home(board: &Board, tiles: &[u8]) -> bool {
    tiles.iter().all(|&tile| board.is_home(tile))
}

/// Finds the fewest moves for `stage` by breadth-first search, with the rules alone.
fn fewest_moves(start: &Board, stage: &Stage) -> usize {
    // Boards that differ only in the other tiles are the same for this stage.
    let key = |board: &Board| -> Vec<Pos> {
        stage.tiles.iter().chain([&BLANK]).map(|&tile| board.position_of(tile)).collect()
    };
    let mut seen = HashSet::from([key(start)]);
    let mut layer = vec![start.clone()];
    let mut depth = 0;
    while !layer.iter().any(|board| are_home(board, &stage.tiles)) {
        let mut next_layer = Vec::new();
        for board in &layer {
            for dir in Dir::ALL {
                let mut next = board.clone();
                let is_allowed = next.play(&Move(dir)) && are_home(&next, &stage.placed);
                if is_allowed && seen.insert(key(&next)) {
                    next_layer.push(next);
                }
            }
        }
        assert!(!next_layer.is_empty(), "{start}: {stage:?}");
        layer = next_layer;
        depth += 1;
    }
    depth
}

/// Checks that the stages solve `start` and move no placed tile. Returns the tiles of each stage.
fn check_stages(start: &Board) -> Vec<Vec<u8>> {
    let mut board = start.clone();
    let mut tiles_by_stage: Vec<Vec<u8>> = Vec::new();
    for (stage, moves) in solve(start) {
        assert!(stage.tiles.len() <= 3, "{start}");
        assert_eq!(stage.placed, tiles_by_stage.concat(), "{start}");
        for step in moves {
            assert!(board.play(&step), "{start}");
            assert!(are_home(&board, &stage.placed), "{start}");
        }
        tiles_by_stage.push(stage.tiles);
    }
    assert!(board.is_solved(), "{start}");
    assert_eq!(tiles_by_stage.concat().len(), board.size().area() - 1, "{start}");
    tiles_by_stage
}

fn check_stages_are_shortest(start: &Board) {
    check_stages(start);
    let mut board = start.clone();
    for (stage, moves) in solve(start) {
        assert_eq!(moves.len(), fewest_moves(&board, &stage), "{start}: {stage:?}");
        stage.play_until_done(&mut board, &moves);
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(120))]

    #[test]
    fn each_stage_of_a_deal_is_the_shortest(width in 2..6usize, height in 2..6usize, seed: u64) {
        check_stages_are_shortest(&Board::deal(Size::new(width, height), seed));
    }

    /// Near the goal, rows and columns are placed in part.
    #[test]
    fn each_stage_near_the_goal_is_the_shortest(
        width in 2..6usize,
        height in 2..6usize,
        dirs in vec(select(&Dir::ALL[..]), 0..120),
    ) {
        let mut board = Board::solved(Size::new(width, height));
        for dir in dirs {
            board.play(&Move(dir));
        }
        check_stages_are_shortest(&board);
    }
}

#[test]
fn every_size_is_solved() {
    for width in 2..=MAX_SIDE {
        for height in 2..=MAX_SIDE {
            check_stages(&Board::deal(Size::new(width, height), 5));
        }
    }
}

#[test]
fn the_stages_go_by_fringe_and_keep_what_is_placed() {
    for (board, stages) in [
        (
            "4 2 8 13/12 15 9 14/7 5 11 6/10 3 1 0",
            "[[1], [2], [3, 4], [5], [9, 13], [6], [7, 8], [10, 14], [11, 12, 15]]",
        ),
        (
            "1 2 3 4/5 6 9 7/8 10 11 12/13 14 15 0",
            "[[1], [2], [3, 4], [5], [6], [7, 8], [9, 13], [10, 14], [11, 12, 15]]",
        ),
    ] {
        let board = board.parse().unwrap();
        assert_eq!(format!("{:?}", check_stages(&board)), stages);
        check_stages_are_shortest(&board);
    }
}

/// Plays a game that solves `lines` in order, at a move a second. It wastes two moves in each stage
/// that needs more than one. Returns the game, and the fewest moves for each stage.
fn play_in_order(start: &Board, lines: &[Line]) -> (Journal<Board>, Vec<usize>) {
    let mut area = Area::whole(start.size());
    let mut stages = Vec::new();
    for &line in lines {
        append_stages(&mut stages, area.tasks_of(line));
        area = area.without(line);
    }
    append_stages(&mut stages, vec![area.last_task()]);

    let mut game = Journal::new(start.clone());
    let mut fewest = Vec::new();
    for stage in stages {
        let mut moves = stage.shortest_solution(game.state());
        fewest.push(moves.len());
        if moves.len() > 1 {
            moves.splice(0..0, [moves[0], moves[0].reversed()]);
        }
        for step in moves {
            assert!(game.push(game.time() + Duration::from_secs(1), Action::Play(step)));
        }
    }
    (game, fewest)
}

#[test]
fn a_review_finds_the_order_and_the_waste() {
    let start = Board::deal(Size::new(5, 5), 3);
    for (lines, order) in [
        ([Row, Column, Row, Column, Row, Column], Order::Fringe),
        ([Row, Row, Row, Column, Column, Column], Order::Rows),
        ([Column, Column, Column, Row, Row, Row], Order::Columns),
        ([Row, Row, Column, Column, Row, Column], Order::Mixed),
    ] {
        let (game, fewest) = play_in_order(&start, &lines);
        let review = Review::of(&game);
        assert_eq!(review.order, order);
        assert_eq!(review.splits.len(), fewest.len());
        for (split, fewest) in review.splits.iter().zip(fewest) {
            let moves = if fewest > 1 { fewest + 2 } else { fewest };
            assert_eq!(split.fewest, fewest);
            assert_eq!(split.moves.len(), moves);
            assert_eq!(split.time, Duration::from_secs(moves as u64));
        }
        let just_past_first_stage = game.until(review.splits[0].entries + 1);
        assert_eq!(Review::of(&just_past_first_stage).splits.len(), 1);
    }
}

#[test]
fn the_tracker_adopts_the_players_own_order() {
    let top_two_rows = [1, 2, 3, 4, 5, 6, 7, 8];
    let start = Board::deal(Size::new(4, 4), 2);
    let (game, _fewest) = play_in_order(&start, &[Row, Row, Column, Column]);
    let mut board = start.clone();
    let mut tracker = StepTracker::new(plan_stages(&start), &start);
    for step in game.line() {
        board.play(step);
        tracker.follow(&board);
        tracker.adopt_players_order();
        if are_home(&board, &top_two_rows)
            && let Some(step) = tracker.step()
        {
            assert!(top_two_rows.iter().all(|tile| step.keep.contains(tile)));
        }
    }
    assert!(tracker.step().is_none());
}
