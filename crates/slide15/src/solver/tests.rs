//! Tests of the solvers, against breadth-first search and against each other.

use std::collections::{HashMap, VecDeque};

use grid_core::{Cancel, Dice, Dir, Rules, Size};

use super::edge::{all_edges, start_edge};
use super::features::{count_features, feature_count};
use super::patterns::Patterns;
use super::position::Position;
use super::scorer::Scorer;
use super::strategy::Strategy;
use super::weights::Weights;
use super::{Effort, Metric, Progress, Solution, ida_star, slides, solve};
use crate::rules::{Board, MAX_SIDE, Move};

/// These sizes are small enough to list every position.
const SMALL_SIZES: [Size; 5] =
    [Size::new(2, 2), Size::new(3, 2), Size::new(2, 4), Size::new(4, 2), Size::new(3, 3)];

/// Finds every board that can be reached from the goal, with its distance, by the rules alone.
fn distances(size: Size, metric: Metric) -> HashMap<Board, usize> {
    let longest_step = match metric {
        Metric::Moves => 1,
        Metric::Slides => size.width.max(size.height),
    };
    let mut found = HashMap::from([(Board::solved(size), 0)]);
    let mut queue = VecDeque::from([(Board::solved(size), 0)]);
    while let Some((board, depth)) = queue.pop_front() {
        for dir in Dir::ALL {
            let mut next = board.clone();
            for _ in 0..longest_step {
                if next.play(&Move(dir)) && !found.contains_key(&next) {
                    found.insert(next.clone(), depth + 1);
                    queue.push_back((next.clone(), depth + 1));
                }
            }
        }
    }
    found
}

fn solve_and_check(board: &Board, effort: Effort) -> Solution {
    let solution = solve(board, effort, Metric::Moves, &Progress::default());
    assert_solves(board, &solution.moves);
    solution
}

fn assert_solves(board: &Board, moves: &[Move]) {
    let mut end = board.clone();
    for step in moves {
        assert!(end.play(step), "{board}");
    }
    assert!(end.is_solved(), "{board}");
}

fn random_walk(size: Size, seed: u64, steps: usize) -> Board {
    let mut board = Board::solved(size);
    let mut dice = Dice::new(seed);
    for _ in 0..steps {
        board.play(&Move(Dir::ALL[dice.below(4)]));
    }
    board
}

/// Runs IDA* with no beam to help it, since a beam is seldom wrong on a small board.
fn solve_by_ida_star(board: &Board, progress: &Progress) -> Vec<Move> {
    let position = Position::from_board(board);
    let mut moves = solve_and_check(board, Effort::Rows).moves;
    assert!(ida_star::make_optimal(&position, &mut moves, u64::MAX, progress, &mut |_, _| {}));
    assert_solves(board, &moves);
    moves
}

fn solve_by_beam(board: &Board, strategy: &Strategy) -> Vec<Move> {
    strategy.solve(&Position::from_board(board), &Cancel::default()).moves
}

#[test]
fn the_fewest_moves_agree_with_breadth_first_search() {
    for size in SMALL_SIZES {
        let distances = distances(size, Metric::Moves);
        // Half of all the orders of the tiles can be reached.
        assert_eq!(distances.len(), (3..=size.area()).product::<usize>());
        for seed in 0..200 {
            let board = random_walk(size, seed, 1000);
            let distance = distances[&board];
            let solution = solve_and_check(&board, Effort::Optimal);
            assert_eq!(solution.moves.len(), distance, "{board}");
            assert!(solution.is_optimal);
            assert_eq!(solve_by_ida_star(&board, &Progress::default()).len(), distance, "{board}");

            let long_solution = solve_and_check(&board, Effort::Rows).moves;
            let position = Position::from_board(&board);
            for lower_bound in Patterns::for_size(size).decrease_along(&position, &long_solution) {
                assert!(lower_bound as usize <= distance, "{board}");
            }
        }
        for seed in 0..500 {
            assert!(distances.contains_key(&Board::deal(size, seed)));
        }
    }
}

#[test]
fn the_fewest_slides_agree_with_breadth_first_search() {
    for size in SMALL_SIZES {
        let distances = distances(size, Metric::Slides);
        let progress = Progress::default();
        for seed in 0..60 {
            let board = random_walk(size, seed, 20 * seed as usize);
            let solution = solve(&board, Effort::Quick, Metric::Slides, &progress);
            assert!(solution.is_optimal);

            let position = Position::from_board(&board);
            let mut by_ida_star = solve_and_check(&board, Effort::Rows).moves;
            assert!(slides::ida_star::make_optimal(&position, &mut by_ida_star, &progress));
            for moves in [solution.moves, by_ida_star] {
                assert_solves(&board, &moves);
                assert_eq!(Metric::Slides.length(&moves), distances[&board], "{board}");
            }
        }
    }
}

#[test]
fn parallel_rounds_find_the_same_length() {
    let size = Size::new(3, 3);
    let symmetric = "1 4 7/2 5 6/3 8 0".parse().unwrap();
    let nearly_solved = random_walk(size, 1, 4);
    let mut boards = vec![symmetric, nearly_solved];
    for seed in 0..20 {
        boards.push(Board::deal(size, seed));
    }
    for board in boards {
        // The rounds run in parallel only once the search has been long.
        let progress = Progress::default();
        progress.add_visited(ida_star::LONG_SEARCH + 1);
        let moves = solve_by_ida_star(&board, &progress);
        assert_eq!(moves.len(), solve_and_check(&board, Effort::Optimal).moves.len(), "{board}");
    }
}

fn score_from_scratch(position: &Position, weights: &Weights) -> i32 {
    let counts = count_features(position);
    counts.iter().zip(&weights.0).map(|(count, weight)| count * weight).sum()
}

#[test]
fn the_scorer_agrees_with_scoring_each_position_from_scratch() {
    let mut dice = Dice::new(0);
    for (width, height) in [(2, 2), (2, 5), (4, 4), (7, 3), (10, 10)] {
        let size = Size::new(width, height);
        let weights = Weights((0..feature_count()).map(|_| dice.below(601) as i32 - 300).collect());
        for start in [Board::solved(size), Board::deal(size, 1)] {
            let mut position = Position::from_board(&start);
            let edges = all_edges(&position);
            let scorer = Scorer::new(size, &edges, &weights);
            let mut edge = usize::from(start_edge(&edges));
            let mut score = score_from_scratch(&position, &weights);
            for _ in 0..300 {
                let choices = edges[edge].next_edges();
                edge = usize::from(choices[dice.below(choices.len())]);
                score += scorer.score_change(&position.tiles, edge);
                position.play(&[Move(edges[edge].dir)]);
                let expected = score_from_scratch(&position, &weights);
                assert_eq!(score, expected, "{}", position.to_board());
            }
        }
    }
}

#[test]
fn every_size_is_solved_by_a_beam_so_narrow_that_it_gets_stuck() {
    for width in 2..=MAX_SIDE {
        for height in 2..=MAX_SIDE {
            let board = Board::deal(Size::new(width, height), 5);
            let metric = if (width + height) % 2 == 0 { Metric::Moves } else { Metric::Slides };
            let strategy = Strategy::shipped(metric, width * height, 2);
            assert_solves(&board, &solve_by_beam(&board, &strategy));
        }
    }
}

fn total_length(size: Size, strategy: &Strategy) -> usize {
    let mut total = 0;
    for seed in 0..20 {
        let moves = solve_by_beam(&Board::deal(size, seed), strategy);
        total += strategy.metric.length(&moves);
    }
    total
}

#[test]
fn the_fitted_weights_beat_those_that_the_fit_starts_from() {
    for (side, metric) in [(5, Metric::Moves), (6, Metric::Moves), (4, Metric::Slides)] {
        let size = Size::new(side, side);
        let strategy = Strategy::shipped(metric, size.area(), 100);
        let fitted = total_length(size, &strategy);
        let unfitted = total_length(size, &Strategy { weights: Weights::unfitted(), ..strategy });
        assert!(fitted * 100 < unfitted * 96, "{size}: {fitted} and {unfitted}");
    }
}

#[test]
fn the_quickest_effort_is_far_shorter_than_row_by_row_and_repeats() {
    for side in [5, 10] {
        let board = Board::deal(Size::new(side, side), 1);
        let quickest = solve_and_check(&board, Effort::Quickest);
        let by_rows = solve_and_check(&board, Effort::Rows);
        assert!(quickest.moves.len() * 3 < by_rows.moves.len() * 2);
        assert_eq!(quickest, solve_and_check(&board, Effort::Quickest));
    }
}

#[test]
fn large_boards_are_proved_only_when_nearly_solved() {
    for size in [Size::new(5, 5), Size::new(10, 7)] {
        assert!(solve_and_check(&random_walk(size, 3, 40), Effort::Optimal).is_optimal);
        assert!(!solve_and_check(&Board::deal(size, 3), Effort::Quickest).is_optimal);
    }
}
