//! Tests of the rules, against naive versions of them and on small boards.

use std::sync::Arc;

use grid_core::{Dice, Outcome, Pos, Rules, Size};
use proptest::prelude::*;

use super::{parse_game, random_field};
use crate::rules::MoveKind::{Chord, Flag, Open};
use crate::rules::{Board, FieldSpec, FieldStats, Game, Logic, Minefield, Move, MoveKind, Tile};

/// Returns true if the move is legal.
fn play(game: &mut Game, kind: MoveKind, x: usize, y: usize) -> bool {
    game.play(&Move::new(kind, Pos::new(x, y)))
}

fn are_neighbours(one: Pos, other: Pos) -> bool {
    one != other && one.x.abs_diff(other.x) <= 1 && one.y.abs_diff(other.y) <= 1
}

fn naive_number(field: &Minefield, pos: Pos) -> u8 {
    field.mine_positions().filter(|&mine| are_neighbours(pos, mine)).count() as u8
}

/// Lists the tiles that open when `start` does.
fn naive_opening(field: &Minefield, start: Pos) -> Vec<Pos> {
    let mut open = vec![start];
    let mut next = 0;
    while let Some(&from) = open.get(next) {
        next += 1;
        if naive_number(field, from) > 0 {
            continue;
        }
        for pos in field.size().positions() {
            if are_neighbours(from, pos) && !open.contains(&pos) {
                open.push(pos);
            }
        }
    }
    open
}

/// Opens each of `tiles` that is still covered, and returns how many clicks that took.
fn open_all(game: &mut Game, tiles: impl Iterator<Item = Pos>) -> usize {
    let mut clicks = 0;
    for pos in tiles {
        if game.play(&Move::new(Open, pos)) {
            clicks += 1;
        }
    }
    clicks
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn numbers_and_openings_agree_with_a_naive_count(
        width in 2..=10_usize,
        height in 1..=9_usize,
        percent_mines in 0..=20_usize,
        seed: u64,
    ) {
        let size = Size::new(width, height);
        let mines = 1 + size.area() * percent_mines / 100;
        let field = random_field(&mut Dice::new(seed), size, mines);
        let start = size.positions().filter(|&pos| !field.is_mine(pos)).last().unwrap();
        let open = naive_opening(&field, start);

        let game = Game::from_board(Board { field: field.clone(), start: Some(start) });
        for pos in size.positions() {
            let expected = if open.contains(&pos) { Some(naive_number(&field, pos)) } else { None };
            prop_assert_eq!(game.number(pos), expected);
        }
    }
}

#[test]
fn bbbv_is_the_clicks_of_a_player_who_opens_the_openings_first() {
    let size = Size::new(12, 9);
    let mut dice = Dice::new(2);
    for _ in 0..100 {
        let field = random_field(&mut dice, size, 15);
        let mut game = Game::from_board(Board { field: field.clone(), start: None });
        let empty_tiles = size.positions().filter(|&pos| field.number(pos) == Some(0));
        let openings = open_all(&mut game, empty_tiles);
        let safe_tiles = size.positions().filter(|&pos| !field.is_mine(pos));
        let other_clicks = open_all(&mut game, safe_tiles);
        assert_eq!(field.stats(), FieldStats { openings, bbbv: openings + other_clicks });
    }
}

#[test]
fn a_flag_blocks_a_click_but_an_opening_clears_it() {
    let mut game = parse_game("..../..../...*");
    assert!(play(&mut game, Flag, 0, 2));
    assert!(!play(&mut game, Open, 0, 2));
    assert!(play(&mut game, Open, 0, 0));
    assert_eq!(game.mines_left(), 1);
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn a_flag_blocks_an_opening_too_if_flags_stay() {
    let mut game = parse_game("..../..../...*");
    game.flags_stay = true;
    assert!(play(&mut game, Flag, 0, 2));
    assert!(!play(&mut game, Open, 0, 2));
    assert!(play(&mut game, Open, 0, 0));
    assert_eq!(game.mines_left(), 0);
    assert_eq!(game.outcome(), Outcome::Unfinished);
}

#[test]
fn a_chord_needs_all_its_flags_and_trusts_them() {
    for (flag_x, outcome) in [(0, Outcome::Won), (1, Outcome::Lost)] {
        let mut game = parse_game("*../.o./...");
        assert!(!play(&mut game, Chord, 1, 1));
        assert!(play(&mut game, Flag, flag_x, 0));
        assert!(play(&mut game, Chord, 1, 1));
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn only_the_first_open_carries_mines_and_they_must_fit() {
    let size = Size::new(3, 3);
    let corner = Pos::new(0, 0);
    let edge = Pos::new(1, 0);
    let middle = Pos::new(1, 1);
    let open_with_mines = |pos: Pos, mines: &[Pos]| {
        let field = Minefield::with_mines(size, mines.iter().copied());
        Move { field: Some(Arc::new(field)), ..Move::new(Open, pos) }
    };
    let mut game = Game::from_seed(FieldSpec::new(size, 1).unwrap(), Logic::MayNeedGuess, 0);

    assert!(!play(&mut game, Open, 0, 0), "it carries no mines");
    assert!(!play(&mut game, Flag, 3, 0), "it is off the board");
    assert!(!game.play(&open_with_mines(corner, &[corner])), "it opens a mine");
    assert!(!game.play(&open_with_mines(edge, &[corner, middle])), "it has too many mines");
    assert!(game.play(&open_with_mines(corner, &[middle])));
    assert!(!game.play(&open_with_mines(edge, &[middle])), "the mines are already laid");
    assert_eq!(game.tile(corner), Tile::Open);
    assert_eq!(game.tile(edge), Tile::Covered);
}
