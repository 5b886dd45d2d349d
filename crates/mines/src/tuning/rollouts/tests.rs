//! Tests of the rollouts against brute force, and against whole games on paired deals.

use std::collections::HashMap;

use clap::Parser;
use grid_core::Size;

use super::*;
use crate::tests::{all_layouts, small_position};
use crate::tuning::{Command, Tune};

fn field_of(size: Size, layout: u32) -> Minefield {
    let mines = size.positions().filter(|&pos| layout >> size.index(pos) & 1 == 1);
    Minefield::with_mines(size, mines)
}

/// Returns small positions in which something is uncertain, each with all of its layouts.
fn small_positions(count: usize) -> Vec<(Knowledge, Vec<u32>)> {
    let mut dice = Dice::new(1);
    let mut positions = Vec::new();
    while positions.len() < count {
        let position = small_position(&mut dice);
        let layouts = all_layouts(&position);
        if (2..200).contains(&layouts.len()) {
            let mut knowledge = Knowledge::new(&position);
            Solver::default().mark_certain_tiles(&mut knowledge).unwrap();
            positions.push((knowledge, layouts));
        }
    }
    positions
}

#[test]
fn every_layout_that_fits_is_drawn_equally_often() {
    let mut dice = Dice::new(2);
    let mut solver = Solver::default();
    for (knowledge, layouts) in small_positions(20) {
        let mut counts: HashMap<u32, usize> = layouts.iter().map(|&layout| (layout, 0)).collect();
        for _ in 0..200 * layouts.len() {
            let mines = solver.random_layout(&knowledge, &mut dice).unwrap();
            let layout = mines.iter().map(|&pos| 1 << knowledge.size().index(pos)).sum();
            *counts.get_mut(&layout).expect("the layout must fit") += 1;
        }
        // This is five standard deviations to each side.
        assert!(counts.values().all(|count| (130..270).contains(count)), "{counts:?}");
    }
}

#[test]
fn luck_averages_zero_and_a_mine_is_bad_luck() {
    let mut solver = Solver::default();
    for (knowledge, layouts) in small_positions(50) {
        let tile = knowledge.unknown_tiles().next().unwrap();
        let mut sum = 0.0;
        for &layout in &layouts {
            let number = field_of(knowledge.size(), layout).number(knowledge.pos(tile));
            sum += solver.luck(&knowledge, tile, number).unwrap();
        }
        assert!(sum.abs() < 1e-9, "{sum}");
        assert!(solver.luck(&knowledge, tile, None).unwrap() < 0.0);
    }
}

#[test]
fn rollouts_find_the_lead_that_whole_games_show() {
    let arguments =
        "tune rollouts depth=0,endgame=0 --size 4x3 --mines 3 --games 20000 --positions 600";
    let Command::Rollouts(rollouts) = Tune::parse_from(arguments.split(' ')).command else {
        panic!("not the rollouts subcommand");
    };
    let contests = rollouts.find_contests().unwrap();
    let by_rollouts = rollouts.lead_per_game(&contests.iter().collect::<Vec<_>>()).unwrap();

    let series = &rollouts.series;
    let play = |changes| {
        series.play(&parse_strategy(changes).unwrap(), |solver, seed| {
            f64::from(play_game(solver, series.spec().unwrap(), seed, series.rule(), |_, _| {}))
        })
    };
    let games = play("depth=0,endgame=0").into_iter().zip(play("shipped"));
    let by_games = Estimate::of(&games.map(|(won, shipped)| won - shipped).collect::<Vec<_>>());

    assert!(by_games.mean < -5.0 * by_games.standard_error, "{by_games}");
    let gap = (by_rollouts.mean - by_games.mean).abs();
    assert!(gap < 2.5 * by_games.standard_error, "{by_rollouts}, but games show {by_games}");
}

#[test]
fn a_rival_is_judged_on_layouts_that_did_not_choose_it() {
    assert_eq!(lead_of_choice(&[0.1, 0.3, -0.2], &[0.5, -0.1, 0.9]), -0.1);
    assert_eq!(lead_of_choice(&[-0.1, -0.3], &[0.5, 0.5]), 0.0);
}
