use std::collections::{HashMap, VecDeque};

use grid_core::{Dice, Dir, Rules, Size};

use super::estimate::Estimate;
use super::weights::Weights;
use super::*;

/// Every board that can be reached from the goal, with its distance, by the rules alone.
fn distances(size: Size, metric: Metric) -> HashMap<Board, usize> {
    let mut found = HashMap::from([(Board::solved(size), 0)]);
    let mut queue = VecDeque::from([(Board::solved(size), 0)]);
    while let Some((board, depth)) = queue.pop_front() {
        for dir in Dir::ALL {
            let mut next = board.clone();
            for _ in 0..if metric == Metric::Slides { size.width.max(size.height) } else { 1 } {
                if next.play(&Move(dir)) && !found.contains_key(&next) {
                    found.insert(next.clone(), depth + 1);
                    queue.push_back((next.clone(), depth + 1));
                }
            }
        }
    }
    found
}

fn replayed(board: &Board, effort: Effort) -> Solution {
    let solution = solve(board, effort, Metric::Moves, &Watch::default());
    assert_solves(board, &solution.moves);
    solution
}

fn assert_solves(board: &Board, moves: &[Move]) {
    let mut end = board.clone();
    assert!(moves.iter().all(|step| end.play(step)) && end.is_solved(), "{board}");
}

fn wander(size: Size, seed: u64, steps: usize) -> Board {
    let (mut board, mut dice) = (Board::solved(size), Dice::new(seed));
    (0..steps).for_each(|_| _ = board.play(&Move(Dir::ALL[dice.below(4)])));
    board
}

#[test]
fn proofs_agree_with_breadth_first_search() {
    for size in [(2, 2), (3, 2), (2, 4), (4, 2), (3, 3)].map(|(w, h)| Size::new(w, h)) {
        let distances = distances(size, Metric::Moves);
        assert_eq!(distances.len(), (3..=size.area()).product::<usize>());
        for board in (0..200).map(|seed| wander(size, seed, 1000)) {
            let solution = replayed(&board, Effort::Optimal);
            assert_eq!((solution.moves.len(), solution.optimal), (distances[&board], true));

            // The beam is seldom wrong on boards this small, so the proof also goes without it.
            let mut moves = replayed(&board, Effort::Rows).moves;
            let (position, watch) = (Position::of(&board), Watch::default());
            let totals = patterns::Patterns::of(size).totals(&position, &moves);
            assert!(totals.iter().all(|&total| total as usize <= distances[&board]), "{board}");
            assert!(proof::shorten(&position, &mut moves, u64::MAX, &watch, |_, _| {}));
            assert_eq!(moves.len(), distances[&board], "{board}");
        }
        assert!((0..500).all(|seed| distances.contains_key(&Board::deal(size, seed))));
    }
}

#[test]
fn the_fewest_slides_agree_with_breadth_first_search() {
    for size in [(2, 2), (3, 2), (2, 4), (4, 2), (3, 3)].map(|(w, h)| Size::new(w, h)) {
        let (distances, watch) = (distances(size, Metric::Slides), Watch::default());
        for board in (0..60).map(|seed| wander(size, seed, 20 * seed as usize)) {
            let Solution { moves, optimal } = solve(&board, Effort::Quick, Metric::Slides, &watch);
            let mut proved = replayed(&board, Effort::Rows).moves;
            assert!(optimal && slides::proof::shorten(&Position::of(&board), &mut proved, &watch));
            for moves in [moves, proved] {
                assert_solves(&board, &moves);
                assert_eq!(Metric::Slides.length(&moves), distances[&board], "{board}");
            }
        }
    }
}

#[test]
fn a_long_proof_shares_out_its_rounds_and_finds_the_same_length() {
    let mirrored = ["1 4 7/2 5 6/3 8 0".parse().unwrap()];
    let boards = (0..20).map(|seed| Board::deal(Size::new(3, 3), seed)).chain(mirrored);
    for board in boards.chain([wander(Size::new(3, 3), 1, 4)]) {
        let (mut moves, watch) = (replayed(&board, Effort::Rows).moves, Watch::default());
        watch.visited.store(proof::LONG + 1, std::sync::atomic::Ordering::Relaxed);
        assert!(proof::shorten(&Position::of(&board), &mut moves, u64::MAX, &watch, |_, _| {}));
        assert_solves(&board, &moves);
        assert_eq!(moves.len(), replayed(&board, Effort::Optimal).moves.len(), "{board}");
    }
}

#[test]
fn a_moves_change_is_that_of_the_plain_estimate() {
    let mut dice = Dice::new(0);
    for (width, height) in [(2, 2), (2, 5), (4, 4), (7, 3), (10, 10)] {
        let weights =
            Weights((0..features::count()).map(|_| dice.below(601) as i32 - 300).collect());
        let plain = |it: &Position| {
            features::of(it).iter().zip(&weights.0).map(|(a, b)| a * b).sum::<i32>()
        };
        let size = Size::new(width, height);
        for start in [Board::solved(size), Board::deal(size, 1)] {
            let mut position = Position::of(&start);
            let edges = position::edges(&position);
            let (estimate, mut edge) = (Estimate::new(size, &edges, &weights), edges.len() - 1);
            for _ in 0..300 {
                edge = edges[edge].onward[dice.below(edges[edge].onward_count)].into();
                let expected = plain(&position) + estimate.change(&position.tiles, edge);
                position.play(&[Move(edges[edge].dir)]);
                assert_eq!(plain(&position), expected, "{}", position.board());
            }
        }
    }
}

#[test]
fn every_size_is_solved_by_a_beam_that_sticks() {
    for (width, height) in (2..=10).flat_map(|w| (2..=10).map(move |h| (w, h))) {
        let board = Board::deal(Size::new(width, height), 5);
        let metric = [Metric::Moves, Metric::Slides][(width + height) % 2];
        let strategy = Strategy::shipped(metric, width * height, 2);
        assert_solves(&board, &strategy.solve(&Position::of(&board), &Default::default()).0);
    }
}

#[test]
fn the_fitted_weights_beat_those_that_the_fit_starts_from() {
    for (side, metric) in [(5, Metric::Moves), (6, Metric::Moves), (4, Metric::Slides)] {
        let fitted = Strategy::shipped(metric, side * side, 100);
        let unfitted = Strategy { weights: Weights::unfitted(), ..fitted.clone() };
        let [fitted, unfitted] = [fitted, unfitted].map(|strategy| {
            let boards =
                (0..20).map(|seed| Position::of(&Board::deal(Size::new(side, side), seed)));
            boards
                .map(|it| metric.length(&strategy.solve(&it, &Default::default()).0))
                .sum::<usize>()
        });
        assert!(fitted * 100 < unfitted * 96, "{side}: {fitted} and {unfitted}");
    }
}

#[test]
fn a_glance_is_far_shorter_than_row_by_row_and_repeats() {
    for side in [5, 10] {
        let board = Board::deal(Size::new(side, side), 1);
        let glance = replayed(&board, Effort::Glance);
        assert!(glance.moves.len() * 3 < replayed(&board, Effort::Rows).moves.len() * 2);
        assert_eq!(glance, replayed(&board, Effort::Glance));
    }
}

#[test]
fn large_boards_are_proved_only_when_nearly_solved() {
    for size in [Size::new(5, 5), Size::new(10, 7)] {
        assert!(replayed(&wander(size, 3, 40), Effort::Optimal).optimal);
        assert!(!replayed(&Board::deal(size, 3), Effort::Glance).optimal);
    }
}
