use std::collections::{HashMap, VecDeque};

use grid_core::{Dice, Dir, Rules, Size};

use super::*;

/// Every board that can be reached from the goal, with its distance, by the rules alone.
fn distances(size: Size) -> HashMap<Board, usize> {
    let mut found = HashMap::from([(Board::solved(size), 0)]);
    let mut queue = VecDeque::from([(Board::solved(size), 0)]);
    while let Some((board, depth)) = queue.pop_front() {
        for dir in Dir::ALL {
            let mut next = board.clone();
            if next.play(&Move(dir)) && !found.contains_key(&next) {
                found.insert(next.clone(), depth + 1);
                queue.push_back((next, depth + 1));
            }
        }
    }
    found
}

fn replayed(board: &Board, effort: Effort) -> Solution {
    let (solution, mut end) = (solve(board, effort, &Watch::default()), board.clone());
    assert!(solution.moves.iter().all(|step| end.play(step)) && end.is_solved(), "{board}");
    solution
}

fn wander(size: Size, seed: u64, steps: usize) -> Board {
    let (mut board, mut dice) = (Board::solved(size), Dice::new(seed));
    (0..steps).for_each(|_| _ = board.play(&Move(Dir::ALL[dice.below(4)])));
    board
}

#[test]
fn proofs_agree_with_breadth_first_search() {
    for size in [(2, 2), (3, 2), (2, 4), (4, 2), (3, 3)].map(|(w, h)| Size::new(w, h)) {
        let distances = distances(size);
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
fn every_size_is_solved_by_rote_and_by_a_beam_that_sticks() {
    for (width, height) in (2..=10).flat_map(|w| (2..=10).map(move |h| (w, h))) {
        let board = Board::deal(Size::new(width, height), 5);
        replayed(&board, Effort::Rows);
        let mut position = Position::of(&board);
        position.play(&approach(&position, 3, &Watch::default()));
        assert!(position.is_solved(), "{board}");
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
