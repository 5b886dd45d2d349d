use grid_core::{Cancel, Dice, Pos, Size};

use super::referee::grade;
use crate::deal;
use crate::formats::board;
use crate::rules::{Grade, Logic, Minefield, Promise, Setup, ordinary};

fn no_guess(setup: Setup, seed: u64, start: Pos) -> Option<Minefield> {
    deal::field(setup, Logic::NoGuess, seed, start, &Cancel::default()).ok()
}

fn setup(width: usize, height: usize, mines: usize) -> Setup {
    Setup::new(Size::new(width, height), mines).unwrap()
}

fn is_cleared_by_plain_logic(field: &Minefield, start: Pos) -> bool {
    grade(field, start).is_some_and(|(_, stalls)| stalls == 0)
}

#[test]
fn the_referee_gives_each_board_its_grade() {
    let fields = [Setup::BEGINNER, Setup::INTERMEDIATE, Setup::EXPERT, Setup::EVIL];
    for (seed, setup) in (0..12).zip(fields.into_iter().cycle()) {
        let start = if seed < 4 { Pos::default() } else { setup.middle() };
        let graded = |wanted| {
            let field =
                deal::field(setup, Logic::Graded(wanted), seed, start, &Cancel::default()).unwrap();
            assert_eq!((field.setup(), field.number(start)), (setup, Some(0)));
            grade(&field, start).unwrap()
        };
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Evil].map(graded);
        assert!(
            matches!(grades, [(false, 0), (true, 0), (_, 1..=2), (_, 3..)]),
            "{setup} {grades:?}"
        );
    }
}

#[test]
fn every_no_guess_field_is_cleared_by_a_plain_solver() {
    let mut dice = Dice::new(7);
    let dense =
        [setup(30, 16, 170), setup(9, 9, 35), setup(40, 30, 300), setup(20, 1, 4), setup(4, 4, 3)];
    for setup in [Setup::BEGINNER, Setup::INTERMEDIATE, Setup::EXPERT].into_iter().chain(dense) {
        for round in 0..8 {
            let start = setup.size.pos(if round == 0 { 0 } else { dice.below(setup.size.area()) });
            let field = no_guess(setup, dice.next_u64(), start).unwrap();
            assert_eq!((field.setup(), field.number(start)), (setup, Some(0)));
            assert!(
                is_cleared_by_plain_logic(&field, start),
                "{}",
                board::write(&field, Some(start), '/')
            );
        }
    }
}

#[test]
fn the_plain_solver_does_not_clear_a_coin_toss() {
    assert!(!is_cleared_by_plain_logic(&board::parse("...*/....").unwrap().field, Pos::new(0, 0)));
}

#[test]
fn no_field_is_better_than_one_that_needs_a_guess() {
    assert_eq!(no_guess(setup(3, 3, 1), 0, Pos::new(1, 1)), None);
    assert_eq!(no_guess(setup(2, 2, 1), 0, Pos::new(0, 0)), None);
}

#[test]
fn the_first_tile_is_safe_and_empty_where_there_is_room() {
    for mines in 1..16 {
        for start in Size::new(4, 4).positions() {
            let field = ordinary(setup(4, 4, mines), mines as u64, start, Promise::Empty);
            let has_room = mines + Size::new(4, 4).neighbours(start).count() < 16;
            assert_eq!(field.setup().mines, mines);
            assert_eq!(field.number(start).map(|number| number == 0), Some(has_room));
        }
    }
}

#[test]
fn another_start_moves_only_the_mines_that_must_make_way() {
    let (size, starts) = (Setup::EXPERT.size, [Pos::new(3, 3), Pos::new(20, 10)]);
    for seed in 0..50 {
        let [one, other] = starts.map(|start| ordinary(Setup::EXPERT, seed, start, Promise::Empty));
        let is_near_a_start =
            |pos| starts.iter().any(|&at| at == pos || size.neighbours(at).any(|near| near == pos));
        let moved = size.positions().filter(|&pos| one.is_mine(pos) != other.is_mine(pos));
        let (forced, elsewhere): (Vec<_>, Vec<_>) = moved.partition(|&pos| is_near_a_start(pos));
        assert!(elsewhere.len() <= forced.len());
    }
}

#[test]
fn seeds_deal_the_same_fields_in_every_release() {
    let start = Pos::new(4, 4);
    let fields = [
        Some(ordinary(Setup::BEGINNER, 1, start, Promise::Empty)),
        no_guess(Setup::BEGINNER, 1, start),
        no_guess(setup(9, 9, 40), 1, start),
    ];
    let expected = [
        "*.......*/........./*.*....../*......*./........./*......../*......../....*..../*........",
        ".*......./*....*.**/........./........./........./..*.....*/........./*...*..../........*",
        "***....../*.*....**/*..***..*/*.*.....*/***.....*/*.*....**/*...*.*.*/*.*.*..**/*******.*",
    ];
    assert_eq!(fields.map(|field| board::write(&field.unwrap(), None, '/')), expected);
}
