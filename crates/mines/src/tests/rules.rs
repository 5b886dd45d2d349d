use grid_core::{Dice, Outcome, Pos, Rules, Size};

use super::{game, random_field};
use crate::rules::{Board, Game, Logic, Minefield, Move, MoveKind, Setup, Tile, Workload};

fn play(game: &mut Game, act: MoveKind, x: usize, y: usize) -> bool {
    game.play(&Move::new(act, Pos::new(x, y)))
}

fn touches(one: Pos, other: Pos) -> bool {
    one != other && one.x.abs_diff(other.x) <= 1 && one.y.abs_diff(other.y) <= 1
}

#[test]
fn numbers_and_openings_agree_with_a_naive_count() {
    let mut dice = Dice::new(1);
    for _ in 0..300 {
        let size = Size::new(2 + dice.below(9), 1 + dice.below(9));
        let mines = 1 + dice.below(size.area() / 5 + 1).min(size.area() - 2);
        let field = random_field(&mut dice, size, mines);
        let count =
            |pos| size.positions().filter(|&at| touches(pos, at) && field.is_mine(at)).count();
        let start = size.positions().filter(|&pos| !field.is_mine(pos)).last().unwrap();
        let mut open = vec![start];
        while let Some(next) = size.positions().find(|&pos| {
            !open.contains(&pos) && open.iter().any(|&from| touches(from, pos) && count(from) == 0)
        }) {
            open.push(next);
        }
        let game = Game::given(Board { field: field.clone(), start: Some(start) });
        for pos in size.positions() {
            assert_eq!(game.number(pos), open.contains(&pos).then(|| count(pos) as u8));
        }
    }
}

#[test]
fn bbbv_is_the_clicks_of_a_player_who_opens_the_openings_first() {
    let mut dice = Dice::new(2);
    for _ in 0..100 {
        let field = random_field(&mut dice, Size::new(12, 9), 15);
        let mut game = Game::given(Board { field: field.clone(), start: None });
        let mut click_all = |wanted: fn(u8) -> bool| {
            let tiles =
                game.size().positions().filter(|&pos| field.number(pos).is_some_and(wanted));
            tiles.filter(|&pos| game.play(&Move::new(MoveKind::Open, pos))).count()
        };
        let openings = click_all(|number| number == 0);
        assert_eq!(field.workload(), Workload { openings, bbbv: openings + click_all(|_| true) });
    }
}

#[test]
fn a_flag_stops_a_hand_but_not_an_opening() {
    for flags_stay in [false, true] {
        let mut game = game("..../..../...*");
        game.flags_stay = flags_stay;
        assert!(play(&mut game, MoveKind::Flag, 0, 2) && !play(&mut game, MoveKind::Open, 0, 2));
        assert!(play(&mut game, MoveKind::Open, 0, 0));
        let expected = if flags_stay { (0, Outcome::Unfinished) } else { (1, Outcome::Won) };
        assert_eq!((game.mines_left(), game.outcome()), expected);
    }
}

#[test]
fn a_chord_needs_all_its_flags_and_trusts_them() {
    for (flag, outcome) in [(0, Outcome::Won), (1, Outcome::Lost)] {
        let mut game = game("*../.o./...");
        assert!(!play(&mut game, MoveKind::Chord, 1, 1));
        assert!(play(&mut game, MoveKind::Flag, flag, 0) && play(&mut game, MoveKind::Chord, 1, 1));
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn only_the_first_opening_brings_a_field_and_it_must_fit() {
    let size = Size::new(3, 3);
    let mut game = Game::seeded(Setup::new(size, 1).unwrap(), Logic::Unpromised, 0);
    let bringing = |mines: &[Pos], x| Move {
        field: Some(Minefield::with_mines(size, mines.iter().copied()).into()),
        ..Move::new(MoveKind::Open, Pos::new(x, 0))
    };
    let (middle, corner) = (Pos::new(1, 1), Pos::new(0, 0));
    assert!(!play(&mut game, MoveKind::Open, 0, 0) && !play(&mut game, MoveKind::Flag, 3, 0));
    assert!(!game.play(&bringing(&[corner], 0)) && !game.play(&bringing(&[corner, middle], 2)));
    assert!(game.play(&bringing(&[middle], 0)) && !game.play(&bringing(&[middle], 1)));
    assert_eq!((game.tile(corner), game.tile(Pos::new(1, 0))), (Tile::Open, Tile::Covered));
}
