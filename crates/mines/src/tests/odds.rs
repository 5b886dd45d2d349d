//! Tests of the solver's odds, against brute force and against a formula.

use std::cell::{Cell, RefCell};

use grid_core::{Dice, Grid, Pos, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::TestRunner;

use super::{all_layouts, odds_of, parse_position, partly_open, random_field};
use crate::rules::Minefield;
use crate::solver::{Contradiction, Knowledge, Odds, Position, Solver};

/// A position of up to 20 tiles that comes from a real field.
fn true_position() -> impl Strategy<Value = Position> {
    (2..=5_usize, 1..=4_usize, 0.1..0.6).prop_flat_map(|(width, height, open_share)| {
        let size = Size::new(width, height);
        let mines = subsequence(Vec::from_iter(size.positions()), 1..=size.area().div_ceil(3));
        let is_open = vec(prop::bool::weighted(open_share), size.area());
        (mines, is_open).prop_map(move |(mines, is_open)| {
            let field = Minefield::with_mines(size, mines.iter().copied());
            let number_shown =
                |pos| if is_open[size.index(pos)] { field.number(pos) } else { None };
            Position { numbers: Grid::from_fn(size, number_shown), mines: mines.len() }
        })
    })
}

/// A small position, which may have a false number or a false count of mines.
fn any_position() -> impl Strategy<Value = Position> {
    let false_number = (true_position(), any::<prop::sample::Index>(), 0..4_u8).prop_map(
        |(mut position, tile, number)| {
            *tile.get_mut(position.numbers.cells_mut()) = Some(number);
            position
        },
    );
    let false_count = (true_position(), 0..8_usize).prop_map(|(mut position, mines)| {
        position.mines = mines % position.numbers.size().area();
        position
    });
    prop_oneof![4 => true_position(), 1 => false_number, 1 => false_count]
}

/// Checks each risk against the share of `layouts` that have a mine on its tile.
fn check_risks(odds: &Odds, layouts: &[u32]) -> Result<(), TestCaseError> {
    for (index, risk) in odds.risks.cells().iter().enumerate() {
        let risk = risk.unwrap_or(0.0);
        let with_mine = layouts.iter().filter(|&layout| (layout >> index) & 1 == 1).count();
        let expected = with_mine as f64 / layouts.len() as f64;
        prop_assert!((risk - expected).abs() < 1e-12, "tile {index}: {risk} is not {expected}");
        prop_assert_eq!(risk == 0.0, with_mine == 0);
        prop_assert_eq!(risk == 1.0, with_mine == layouts.len());
    }
    Ok(())
}

#[test]
fn odds_and_contradictions_agree_with_brute_force() {
    let mut runner = TestRunner::new(ProptestConfig::with_cases(3000));
    // One solver serves every case, to show that its buffers carry nothing over.
    let solver = RefCell::new(Solver::default());
    let contradictions = Cell::new(0);
    let result = runner.run(&any_position(), |position| {
        let layouts = all_layouts(&position);
        let Ok(odds) = solver.borrow_mut().odds(&mut Knowledge::new(&position)) else {
            prop_assert!(layouts.is_empty());
            contradictions.set(contradictions.get() + 1);
            return Ok(());
        };
        prop_assert!(odds.exact);
        prop_assert!(!layouts.is_empty());
        check_risks(&odds, &layouts)
    });
    result.unwrap();
    assert!(contradictions.get() > 100);
}

fn contradiction_in(text: &str) -> Contradiction {
    Solver::default().odds(&mut Knowledge::new(&parse_position(text))).unwrap_err()
}

#[test]
fn a_contradiction_names_what_cannot_be_satisfied() {
    assert_eq!(contradiction_in("3x2 4/..4/..."), Contradiction::Number(Pos::new(2, 0)));
    assert_eq!(contradiction_in("3x2 1/..2/..."), Contradiction::MineCount);
    assert_eq!(contradiction_in("3x2 5/..1/..."), Contradiction::MineCount);
}

/// The field has 25×25 blocks, ten tiles apart. A block is 5×3 tiles, with two open 1s:
///
/// ```text
/// . . . . .
/// . 1 . 1 .
/// . . . . .
/// ```
///
/// It holds one mine on the three shared tiles, in 3 ways, or else two mines, in 5 × 5 ways.
#[test]
fn odds_stay_right_where_counts_overflow_a_float() {
    let size = Size::new(255, 255);
    let blocks = 25 * 25;
    let mines = 13_000;
    let numbers = Grid::from_fn(size, |Pos { x, y }| {
        let is_open = x < 250 && y < 250 && y % 10 == 1 && (x % 10 == 1 || x % 10 == 3);
        if is_open { Some(1) } else { None }
    });
    let odds = odds_of(&Position { numbers, mines });
    assert!(odds.exact);

    let untouched = size.area() - 15 * blocks;
    let doubles = mean_blocks_with_two_mines(blocks, untouched, mines);
    let shared_risk = (1.0 - doubles / blocks as f64) / 3.0;
    let unshared_risk = doubles / blocks as f64 / 5.0;
    let untouched_risk = ((mines - blocks) as f64 - doubles) / untouched as f64;
    let expected = [
        (Pos::new(2, 1), shared_risk),
        (Pos::new(0, 0), unshared_risk),
        (Pos::new(7, 7), untouched_risk),
    ];
    for (pos, risk) in expected {
        assert!((odds.risks[pos].unwrap() - risk).abs() < 1e-10, "{pos}");
    }
}

/// Returns how many of the blocks of the test above hold two mines, on average over all layouts.
fn mean_blocks_with_two_mines(blocks: usize, untouched: usize, mines: usize) -> f64 {
    // Entry `n` is the logarithm of the layouts with `n` such blocks, relative to those with none.
    let mut log_weights = vec![0.0];
    for doubles in 0..blocks {
        let untouched_mines = mines - blocks - doubles;
        let block_ratio = (blocks - doubles) as f64 / (doubles + 1) as f64 * 25.0 / 3.0;
        let untouched_ratio = untouched_mines as f64 / (untouched - untouched_mines + 1) as f64;
        log_weights.push(log_weights[doubles] + (block_ratio * untouched_ratio).ln());
    }
    let largest = log_weights.iter().copied().fold(0.0, f64::max);
    let mut total_weight = 0.0;
    let mut weighted_sum = 0.0;
    for (doubles, log_weight) in log_weights.iter().enumerate() {
        let weight = (log_weight - largest).exp();
        total_weight += weight;
        weighted_sum += weight * doubles as f64;
    }
    weighted_sum / total_weight
}

#[test]
fn past_the_budget_the_odds_say_so_and_claim_only_what_is_true() {
    let size = Size::new(61, 61);
    let mines = 1100;
    let mut dice = Dice::new(4);
    let field = random_field(&mut dice, size, mines);
    // Numbers on every other row and column link the whole field into one component.
    let mut position = partly_open(&mut dice, &field, 100);
    for pos in size.positions() {
        if pos.x % 2 == 0 || pos.y % 2 == 0 {
            position.numbers[pos] = None;
        }
    }
    let odds = odds_of(&position);
    assert!(!odds.exact);
    assert!(odds.safe_tiles().count() > 0);
    assert!(odds.safe_tiles().all(|pos| !field.is_mine(pos)));
    assert!(odds.mine_tiles().all(|pos| field.is_mine(pos)));
    let expected_mines: f64 = odds.risks.cells().iter().flatten().sum();
    assert!((expected_mines - mines as f64).abs() < 20.0, "{expected_mines}");
}
