use grid_core::{Dice, Grid, Pos, Size};

use super::{brute_force, odds_of, partly_open, position, random_field, small_position};
use crate::solver::{Contradiction, Notes, Position, Solver};

#[test]
fn odds_and_contradictions_agree_with_brute_force() {
    let (mut dice, mut solver, mut refused) = (Dice::new(3), Solver::default(), 0);
    for round in 0..3000 {
        let mut position = small_position(&mut dice);
        let size = position.numbers.size();
        match round % 6 {
            0 => position.numbers[size.pos(dice.below(size.area()))] = Some(dice.below(4) as u8),
            1 => position.mines = dice.below(size.area().min(8)),
            _ => {}
        }
        let layouts = brute_force(&position);
        let Ok(odds) = solver.odds(&mut Notes::new(&position)) else {
            assert!(layouts.is_empty(), "{position:?}");
            refused += 1;
            continue;
        };
        assert!(odds.exact && !layouts.is_empty(), "{position:?}");
        for (pos, risk) in odds.risks.iter() {
            let mines = layouts.iter().filter(|&layout| layout >> size.index(pos) & 1 == 1).count();
            let (risk, truth) = (risk.unwrap_or(0.0), mines as f64 / layouts.len() as f64);
            assert!((risk - truth).abs() < 1e-12, "{position:?}");
            assert_eq!((risk == 0.0, risk == 1.0), (mines == 0, mines == layouts.len()));
        }
    }
    assert!(refused > 100);
}

#[test]
fn a_contradiction_names_what_cannot_be_met() {
    let fault = |text| Solver::default().odds(&mut Notes::new(&position(text))).unwrap_err();
    assert_eq!(fault("3x2 4/..4/..."), Contradiction::Number(Pos::new(2, 0)));
    assert_eq!(fault("3x2 1/..2/..."), Contradiction::MineCount);
    assert_eq!(fault("3x2 5/..1/..."), Contradiction::MineCount);
}

/// Each block holds two 1s that share three tiles: one mine in 3 ways, or two in 5 × 5.
#[test]
fn odds_stay_right_where_counts_overflow_a_float() {
    let (size, blocks, mines) = (Size::new(255, 255), 25 * 25, 13_000);
    let is_one = |Pos { x, y }| x < 250 && y < 250 && y % 10 == 1 && [1, 3].contains(&(x % 10));
    let odds =
        odds_of(&Position { numbers: Grid::from_fn(size, |pos| is_one(pos).then_some(1)), mines });
    let untouched = size.area() - 15 * blocks;
    // The logarithm of the weight of each number of blocks that hold two mines.
    let mut logs = vec![0.0];
    for doubles in 0..blocks {
        let rest = mines - blocks - doubles;
        let ways = (blocks - doubles) as f64 / (doubles + 1) as f64 * 25.0 / 3.0;
        logs.push(logs[doubles] + (ways * rest as f64 / (untouched - rest + 1) as f64).ln());
    }
    let peak = logs.iter().copied().fold(0.0, f64::max);
    let weights = || logs.iter().map(|log| (log - peak).exp());
    let doubles =
        weights().zip(0..).map(|(w, n)| w * f64::from(n)).sum::<f64>() / weights().sum::<f64>();
    let expected = [
        (Pos::new(2, 1), (1.0 - doubles / blocks as f64) / 3.0),
        (Pos::new(0, 0), doubles / blocks as f64 / 5.0),
        (Pos::new(7, 7), ((mines - blocks) as f64 - doubles) / untouched as f64),
    ];
    assert!(odds.exact);
    for (pos, truth) in expected {
        assert!((odds.risks[pos].unwrap() - truth).abs() < 1e-10, "{pos}");
    }
}

#[test]
fn past_the_budget_the_odds_say_so_and_claim_only_what_is_true() {
    let mut dice = Dice::new(4);
    let field = random_field(&mut dice, Size::new(61, 61), 1100);
    let mut position = partly_open(&mut dice, &field, 100);
    for pos in field.setup().size.positions().filter(|pos| pos.x % 2 == 0 || pos.y % 2 == 0) {
        position.numbers[pos] = None;
    }
    let odds = odds_of(&position);
    assert!(!odds.exact && odds.tiles_at(0.0).count() > 0);
    assert!(odds.tiles_at(0.0).all(|pos| !field.is_mine(pos)));
    assert!(odds.tiles_at(1.0).all(|pos| field.is_mine(pos)));
    let expected: f64 = odds.risks.cells().iter().flatten().sum();
    assert!((expected - 1100.0).abs() < 20.0, "{expected}");
}
