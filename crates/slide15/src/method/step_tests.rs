//! Tests of the steps, by learners who know only each step's tile, cell and tiles to keep.

use std::collections::{HashMap, VecDeque};

use grid_core::{Dice, Dir, Grid, Pos, Rules, Size};

use super::{Slip, Stage, StageKind, Step, StepKind, StepTracker};
use super::{plan_stages, solve_in_steps, usual_stages};
use crate::rules::{BLANK, Board, MAX_SIDE, Move};

/// Finds how many moves do `step` from each place of its tile and of the blank. This shares no code
/// with the search that the tips use.
fn distances(step: &Step, board: &Board) -> HashMap<(Pos, Pos), usize> {
    let size = board.size();
    let is_free = |cell: Pos| !step.keep.contains(&board.tiles()[cell]);
    let mut distances = HashMap::new();
    let mut queue = VecDeque::new();
    for (blank, _) in board.tiles().iter() {
        if is_free(blank) && (blank == step.to) == (step.tile == BLANK) {
            distances.insert((step.to, blank), 0);
            queue.push_back((step.to, blank));
        }
    }
    while let Some((tile, blank)) = queue.pop_front() {
        let distance = distances[&(tile, blank)];
        for dir in Dir::ALL {
            let Some(next_blank) = size.step(blank, dir).filter(|&cell| is_free(cell)) else {
                continue;
            };
            let next = match tile {
                _ if step.tile == BLANK => (next_blank, next_blank),
                _ if tile == next_blank => (blank, next_blank),
                _ => (tile, next_blank),
            };
            distances.entry(next).or_insert_with(|| {
                queue.push_back(next);
                distance + 1
            });
        }
    }
    distances
}

/// Makes a move that obeys `step`. One in five is aimless, and the others are on a shortest way.
fn make_move(
    board: &mut Board,
    step: &Step,
    distances: &HashMap<(Pos, Pos), usize>,
    dice: &mut Dice,
) {
    let distance = |board: &Board| distances[&(board.position_of(step.tile), board.blank())];
    let is_aimless = dice.next_u64().is_multiple_of(5);
    let mut dirs = Dir::ALL;
    dice.shuffle(&mut dirs);
    for dir in dirs {
        let Some(cell) = board.cell_moved_by(Move(dir)) else { continue };
        if step.keep.contains(&board.tiles()[cell]) {
            continue;
        }
        let mut next = board.clone();
        next.play(&Move(dir));
        if is_aimless || distance(&next) < distance(board) {
            *board = next;
            return;
        }
    }
    panic!("{board}: no move obeys {step:?}");
}

/// Solves `start` as a learner would. An `attentive` one reads the step again after every move.
fn learn(start: &Board, is_attentive: bool, dice: &mut Dice) {
    let mut board = start.clone();
    let mut tracker = StepTracker::new(plan_stages(start), start);
    let mut moves_left = 200 * start.size().area();
    while let Some(step) = tracker.step().cloned() {
        assert!(!step.is_done(&board), "{board}: {step:?}");
        let distances = distances(&step, &board);
        let fewest = distances.get(&(board.position_of(step.tile), board.blank()));
        assert_eq!(fewest, Some(&tracker.solution().len()), "{board}: {step:?}");
        while !step.is_done(&board) {
            make_move(&mut board, &step, &distances, dice);
            tracker.follow(&board);
            tracker.adopt_players_order();
            moves_left = moves_left.checked_sub(1).unwrap_or_else(|| panic!("{start} takes long"));
            if is_attentive && tracker.step() != Some(&step) {
                break;
            }
        }
    }
    assert!(board.is_solved(), "{start}");
}

#[test]
fn a_learner_who_obeys_the_steps_solves_every_board() {
    for (width, height) in [(3, 3), (4, 4), (5, 5), (6, 3), (2, 5)] {
        let mut dice = Dice::new(1);
        for seed in 0..1000 {
            learn(&Board::deal(Size::new(width, height), seed), seed % 2 == 0, &mut dice);
        }
    }
}

/// Checks that each step of the solution does what it says, and that the tracker gives the same.
fn check_solution(stages: &[Stage], start: &Board) -> Board {
    let mut board = start.clone();
    let mut tracker = StepTracker::new(stages.to_vec(), start);
    for (step, moves) in solve_in_steps(stages, start) {
        for next_move in moves {
            assert_eq!(tracker.step(), Some(&step), "{start}");
            assert_eq!(tracker.solution()[0], next_move, "{start}");
            let moved_tile = board.tiles()[board.cell_moved_by(next_move).unwrap()];
            assert!(!step.keep.contains(&moved_tile), "{start}");
            board.play(&next_move);
            tracker.follow(&board);
            assert_eq!(tracker.slip(), None, "{start}");
        }
        assert!(step.is_done(&board), "{start}");
    }
    assert_eq!(tracker.step(), None, "{start}");
    board
}

#[test]
fn every_size_is_solved_in_steps() {
    for width in 2..=MAX_SIDE {
        for height in 2..=MAX_SIDE {
            let board = Board::deal(Size::new(width, height), 5);
            assert!(check_solution(&plan_stages(&board), &board).is_solved());
        }
    }
}

/// Makes a board with the placed tiles of `stage` at home, and its pair and the blank on `cells`.
fn board_with(stage: &Stage, size: Size, cells: [usize; 3]) -> Option<Board> {
    let mut tiles: Grid<u8> = Board::solved(size).tiles().clone();
    for (tile, cell) in [stage.tiles[0], stage.tiles[1], BLANK].into_iter().zip(cells) {
        let from = tiles.cells().iter().position(|&other| other == tile)?;
        tiles.cells_mut().swap(from, cell);
    }
    let board = Board::new_unchecked(tiles);
    stage.placed.iter().all(|&tile| board.is_home(tile)).then_some(board)
}

#[test]
fn a_pair_goes_in_from_every_position() {
    for (width, height) in [(2, 3), (3, 2), (2, 5), (5, 2), (3, 3), (4, 3), (4, 4)] {
        let size = Size::new(width, height);
        let area = size.area();
        let stages = usual_stages(size);
        for (index, stage) in stages.iter().enumerate() {
            if !matches!(stage.kind, StageKind::Pair(_)) {
                continue;
            }
            for number in 0..area.pow(3) {
                let cells = [number % area, number / area % area, number / area / area];
                if let Some(board) = board_with(stage, size, cells) {
                    assert!(stage.is_done(&check_solution(&stages[..=index], &board)));
                }
            }
        }
    }
}

#[test]
fn a_trap_a_detour_and_a_moved_tile_are_noticed() {
    let follow = |board: &str, blank_moves: &[Dir]| {
        let mut board: Board = board.parse().unwrap();
        let mut tracker = StepTracker::new(plan_stages(&board), &board);
        for &dir in blank_moves {
            assert!(board.play(&Move::of_blank(dir)));
            tracker.follow(&board);
        }
        tracker
    };
    let swapped = follow("1 3 2/5 4 6/7 8 0", &[]);
    assert!(matches!(swapped.step().unwrap().kind, StepKind::Evict(_)));

    assert_eq!(follow("1 2 3/4 0 5/7 8 6", &[Dir::Down]).slip(), Some(Slip::Detour));
    assert_eq!(follow("1 2 3/4 0 5/7 8 6", &[Dir::Up]).slip(), Some(Slip::MovedKeptTile(2)));
}
