//! Tests of dealing: the promise about the first tile, no-guess fields, grades and seeds.

use grid_core::{Cancel, Dice, Pos, Simulation, Size};
use proptest::prelude::*;

use super::referee::{Reasoning, reasoning_needed};
use crate::console::MinesConsole;
use crate::deal;
use crate::formats::board;
use crate::rules::{FieldSpec, FirstTileRule, Grade, Logic, Minefield, MoveKind, PreparedMove};

fn deal_no_guess(spec: FieldSpec, seed: u64, start: Pos) -> Option<Minefield> {
    deal::field(spec, Logic::NoGuess, seed, start, &Cancel::default()).ok()
}

fn spec(width: usize, height: usize, mines: usize) -> FieldSpec {
    FieldSpec::new(Size::new(width, height), mines).unwrap()
}

fn is_cleared_by_singles_and_pairs(field: &Minefield, start: Pos) -> bool {
    reasoning_needed(field, start).is_some_and(|reasoning| reasoning.stalls == 0)
}

/// Deals a field of the `wanted` grade, and has the referee check it.
fn check_graded_field(spec: FieldSpec, wanted: Grade, seed: u64, start: Pos) {
    let field = deal::field(spec, Logic::Graded(wanted), seed, start, &Cancel::default()).unwrap();
    assert_eq!(field.spec(), spec);
    assert_eq!(field.number(start), Some(0));
    let Reasoning { needs_pair, stalls } = reasoning_needed(&field, start).unwrap();
    let has_grade = match wanted {
        Grade::Easy => !needs_pair && stalls == 0,
        Grade::Medium => needs_pair && stalls == 0,
        Grade::Hard => stalls == 1 || stalls == 2,
        Grade::Evil => stalls >= 3,
    };
    assert!(has_grade, "{spec} {wanted:?}, seed {seed}: pair {needs_pair}, {stalls} stalls");
}

#[test]
fn the_first_move_of_a_graded_game_gets_the_field_that_a_search_would_find() {
    let mut game = Simulation::<MinesConsole>::start(&[], &[("logic", "hard")], 7);
    let start = game.journal().start().clone();
    let middle = start.spec().middle();
    let PreparedMove::Ready(step) = start.prepare_move(MoveKind::Open, middle) else {
        panic!("the field is searched for twice");
    };
    let searched = deal::field(start.spec(), start.logic, 7, middle, &Cancel::default()).unwrap();
    assert_eq!(step.field.as_deref(), Some(&searched));

    // The selection starts in a corner, for which no field is known yet.
    assert_eq!(game.keys(" ").journal().state().number(Pos::new(0, 0)), Some(0));
}

#[test]
fn the_referee_gives_each_board_its_grade() {
    let setups = [FieldSpec::BEGINNER, FieldSpec::INTERMEDIATE, FieldSpec::EXPERT, FieldSpec::EVIL];
    for seed in 0..12 {
        let spec = setups[seed % setups.len()];
        // Each setup starts once in the corner, and twice in the middle.
        let start = if seed < setups.len() { Pos::new(0, 0) } else { spec.middle() };
        for wanted in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Evil] {
            check_graded_field(spec, wanted, seed as u64, start);
        }
    }
}

#[test]
fn every_no_guess_field_is_cleared_by_a_plain_solver() {
    let setups = [
        FieldSpec::BEGINNER,
        FieldSpec::INTERMEDIATE,
        FieldSpec::EXPERT,
        spec(30, 16, 170),
        spec(9, 9, 35),
        spec(40, 30, 300),
        spec(20, 1, 4),
        spec(4, 4, 3),
    ];
    let mut dice = Dice::new(7);
    for spec in setups {
        for round in 0..8 {
            // The first round starts in the corner, and the others anywhere.
            let start_index = if round == 0 { 0 } else { dice.below(spec.size.area()) };
            let start = spec.size.pos(start_index);
            let field = deal_no_guess(spec, dice.next_u64(), start).unwrap();
            assert_eq!(field.spec(), spec);
            assert_eq!(field.number(start), Some(0));
            let text = board::write(&field, Some(start), '/');
            assert!(is_cleared_by_singles_and_pairs(&field, start), "{text}");
        }
    }
}

#[test]
fn the_plain_solver_does_not_clear_a_coin_toss() {
    let field = board::parse("...*/....").unwrap().field;
    assert!(!is_cleared_by_singles_and_pairs(&field, Pos::new(0, 0)));
}

#[test]
fn nothing_is_dealt_if_every_field_needs_a_guess() {
    assert_eq!(deal_no_guess(spec(3, 3, 1), 0, Pos::new(1, 1)), None);
    assert_eq!(deal_no_guess(spec(2, 2, 1), 0, Pos::new(0, 0)), None);
}

#[test]
fn the_first_tile_is_safe_and_empty_where_there_is_room() {
    let size = Size::new(4, 4);
    for mines in 1..size.area() {
        let spec = FieldSpec::new(size, mines).unwrap();
        for start in size.positions() {
            let field = Minefield::random(spec, mines as u64, start, FirstTileRule::Empty);
            assert_eq!(field.spec().mines, mines);
            let number = field.number(start).expect("the first tile is safe");
            let has_room = mines + size.neighbours(start).count() < size.area();
            assert_eq!(number == 0, has_room);
        }
    }
}

fn expert_tile() -> impl Strategy<Value = Pos> {
    let size = FieldSpec::EXPERT.size;
    (0..size.width, 0..size.height).prop_map(|(x, y)| Pos::new(x, y))
}

fn is_at_or_beside(pos: Pos, centre: Pos) -> bool {
    pos.x.abs_diff(centre.x) <= 1 && pos.y.abs_diff(centre.y) <= 1
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn another_start_moves_only_the_mines_that_must_make_way(
        seed: u64,
        start in expert_tile(),
        other_start in expert_tile(),
    ) {
        let field = Minefield::random(FieldSpec::EXPERT, seed, start, FirstTileRule::Empty);
        let other_field = Minefield::random(FieldSpec::EXPERT, seed, other_start, FirstTileRule::Empty);
        let mut changes_near_a_start = 0;
        let mut changes_elsewhere = 0;
        for pos in FieldSpec::EXPERT.size.positions() {
            if field.is_mine(pos) == other_field.is_mine(pos) {
                continue;
            }
            if is_at_or_beside(pos, start) || is_at_or_beside(pos, other_start) {
                changes_near_a_start += 1;
            } else {
                changes_elsewhere += 1;
            }
        }
        prop_assert!(changes_elsewhere <= changes_near_a_start);
    }
}

#[test]
fn seeds_deal_the_same_fields_in_every_release() {
    let start = Pos::new(4, 4);
    let plain = Minefield::random(FieldSpec::BEGINNER, 1, start, FirstTileRule::Empty);
    assert_eq!(
        board::write(&plain, None, '/'),
        "*.......*/........./*.*....../*......*./........./*......../*......../....*..../*........"
    );
    let no_guess = deal_no_guess(FieldSpec::BEGINNER, 1, start).unwrap();
    assert_eq!(
        board::write(&no_guess, None, '/'),
        ".*......./*....*.**/........./........./........./..*.....*/........./*...*..../........*"
    );
    let dense = deal_no_guess(spec(9, 9, 40), 1, start).unwrap();
    assert_eq!(
        board::write(&dense, None, '/'),
        "***....../*.*....**/*..***..*/*.*.....*/***.....*/*.*....**/*...*.*.*/*.*.*..**/*******.*"
    );
}
