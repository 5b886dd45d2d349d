use std::collections::HashMap;

use grid_core::{Dice, Dir, Pos, Rules, Size};

use super::*;

#[test]
fn seeds_deal_the_same_boards_for_ever() {
    let deal = |side, seed| Board::deal(Size::new(side, side), seed).to_string();
    assert_eq!(deal(5, 1), "8 10 15 17 7/6 24 11 21 19/14 1 5 13 22/2 9 23 12 4/16 3 18 20 0");
    assert_eq!(deal(5, 2), "4 14 6 18 1/2 3 12 5 11/20 24 9 16 17/8 23 21 22 10/7 15 13 19 0");
}

#[test]
fn deals_are_evenly_spread_and_never_solved() {
    let mut counts = HashMap::new();
    for seed in 0..59_000 {
        *counts.entry(Board::deal(Size::new(3, 2), seed)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 5 * 4 * 3 - 1);
    assert!(counts.keys().all(|board| !board.is_solved() && board.blank() == Pos::new(2, 1)));
    // Each is expected 1,000 times, give or take 32.
    assert!(counts.values().all(|count| (870..1130).contains(count)), "{counts:?}");
}

#[test]
fn any_board_reads_back_and_any_swap_spoils_it() {
    let mut dice = Dice::new(0);
    for seed in 0..300 {
        let mut board = Board::deal(Size::new(2 + dice.below(9), 2 + dice.below(9)), seed);
        (0..50).for_each(|_| _ = board.play(&Move(Dir::ALL[dice.below(4)])));
        assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
        for tile in board.tiles.cells_mut().iter_mut().filter(|tile| matches!(tile, 1 | 2)) {
            *tile ^= 3;
        }
        assert!(board.to_string().parse::<Board>().unwrap_err().to_string().contains("swap"));
    }
}

#[test]
fn runs_are_spelled_with_a_count() {
    let moves = [Dir::Right, Dir::Right, Dir::Right, Dir::Up, Dir::Up, Dir::Left].map(Move);
    assert_eq!((spell(&moves).as_str(), slides(&moves)), ("R3U2L", 3));
}
