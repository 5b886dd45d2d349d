//! Tests of dealing, and of the text forms of boards and moves.

use std::collections::HashMap;

use grid_core::{Dir, Pos, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Board, MAX_SIDE, Move, count_slides, format_moves};

#[test]
fn seeds_deal_the_same_boards_for_ever() {
    let size = Size::new(5, 5);
    assert_eq!(
        Board::deal(size, 1).to_string(),
        "8 10 15 17 7/6 24 11 21 19/14 1 5 13 22/2 9 23 12 4/16 3 18 20 0"
    );
    assert_eq!(
        Board::deal(size, 2).to_string(),
        "4 14 6 18 1/2 3 12 5 11/20 24 9 16 17/8 23 21 22 10/7 15 13 19 0"
    );
}

#[test]
fn deals_are_evenly_spread_and_never_solved() {
    // Five tiles have 120 orders. Half of them can be solved, and one of those is solved already.
    let possible_deals = 59;
    let mut counts = HashMap::new();
    for seed in 0..1000 * possible_deals as u64 {
        let board = Board::deal(Size::new(3, 2), seed);
        *counts.entry(board).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), possible_deals);
    for (board, count) in &counts {
        assert!(!board.is_solved());
        assert_eq!(board.blank(), Pos::new(2, 1));
        // Each deal is expected 1,000 times, with a standard deviation of 32.
        assert!((870..1130).contains(count), "{board} was dealt {count} times");
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn any_board_reads_back_and_a_swap_makes_it_unsolvable(
        width in 2..=MAX_SIDE,
        height in 2..=MAX_SIDE,
        seed in any::<u64>(),
        moves in vec(select(Dir::ALL.map(Move).to_vec()), 0..=100),
    ) {
        let mut board = Board::deal(Size::new(width, height), seed);
        board.play_all(&moves);
        prop_assert_eq!(&board.to_string().parse::<Board>().unwrap(), &board);

        let cell_of_1 = board.position_of(1);
        let cell_of_2 = board.position_of(2);
        board.tiles[cell_of_1] = 2;
        board.tiles[cell_of_2] = 1;
        let error = board.to_string().parse::<Board>().unwrap_err();
        prop_assert!(error.to_string().contains("swap"));
    }
}

#[test]
fn a_run_of_moves_is_one_slide_and_is_written_with_a_count() {
    let moves = [Dir::Right, Dir::Right, Dir::Right, Dir::Up, Dir::Up, Dir::Left].map(Move);
    assert_eq!(format_moves(&moves), "R3U2L");
    assert_eq!(count_slides(&moves), 3);
}
