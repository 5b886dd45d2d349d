use std::collections::BTreeSet;

use grid_core::{Cancel, Dice, Pos, Size};

use crate::deal;
use crate::formats::board;
use crate::rules::{Field, Logic, Promise, Setup, ordinary};

fn no_guess(setup: Setup, seed: u64, start: Pos) -> Option<Field> {
    deal::field(setup, Logic::NoGuess, seed, start, &Cancel::default()).ok()
}

fn setup(width: usize, height: usize, mines: usize) -> Setup {
    Setup::new(Size::new(width, height), mines).unwrap()
}

/// A second solver, of sets and nothing else: it shares no code with the generator.
fn is_cleared_by_plain_logic(field: &Field, start: Pos) -> bool {
    type Tiles = BTreeSet<(usize, usize)>;
    let Setup { size, mines: total } = field.setup();
    let (mut open, mut mines) = (Tiles::from([(start.x, start.y)]), Tiles::new());
    loop {
        let mut rules: Vec<(Tiles, usize)> = Vec::new();
        for &(x, y) in &open {
            let Some(number) = field.number(Pos::new(x, y)) else { return false };
            let around: Tiles = size.neighbours(Pos::new(x, y)).map(|pos| (pos.x, pos.y)).collect();
            let left = usize::from(number) - around.intersection(&mines).count();
            let covered: Tiles =
                around.into_iter().filter(|t| !open.contains(t) && !mines.contains(t)).collect();
            rules.extend((!covered.is_empty()).then_some((covered, left)));
        }
        let known = open.len() + mines.len();
        if mines.len() == total || open.len() + total == size.area() {
            return true;
        }
        rules.push((Tiles::new(), 0));
        for (one, more) in &rules {
            for (other, fewer) in rules
                .iter()
                .filter(|(other, _)| other.is_empty() || one.is_empty() || !other.is_disjoint(one))
            {
                if *more == fewer + one.difference(other).count() {
                    mines.extend(one.difference(other));
                    open.extend(other.difference(one));
                }
            }
        }
        if open.len() + mines.len() == known {
            return false;
        }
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
