//! Tests of the solver's choice of tile, against an exhaustive search and by its win rate.

use std::collections::{BTreeMap, HashMap};

use grid_core::{Dice, Grid, Pos, Size};
use rayon::prelude::*;

use super::{
    all_layouts, mines_around, odds_of, parse_position, partly_open, random_field, small_position,
};
use crate::autoplay::{play_game, seed_of_game};
use crate::proof::coin_toss;
use crate::rules::{FieldSpec, FirstTileRule};
use crate::solver::{Knowledge, Position, Solver, Strategy};

/// Returns true if `layout`, which has a bit for each tile in reading order, has a mine at `pos`.
fn has_mine(size: Size, layout: u32, pos: Pos) -> bool {
    (layout >> size.index(pos)) & 1 == 1
}

/// A search that tries every tile at every turn, with no pruning.
struct ExhaustiveSearch {
    size: Size,
    cache: HashMap<Vec<u32>, usize>,
}

impl ExhaustiveSearch {
    /// Returns the most of `layouts` that can be won.
    fn wins(&mut self, layouts: &[u32]) -> usize {
        if let Some(&wins) = self.cache.get(layouts) {
            return wins;
        }
        let mut best = 1;
        for pos in self.size.positions() {
            let tells_nothing = self.split(layouts, pos) == [layouts];
            if !tells_nothing {
                best = best.max(self.wins_after_opening(layouts, pos));
            }
        }
        self.cache.insert(layouts.to_vec(), best);
        best
    }

    fn wins_after_opening(&mut self, layouts: &[u32], pos: Pos) -> usize {
        self.split(layouts, pos).iter().map(|part| self.wins(part)).sum()
    }

    /// Returns the layouts in which `pos` is safe, grouped by the number that it shows.
    fn split(&self, layouts: &[u32], pos: Pos) -> Vec<Vec<u32>> {
        let mut parts: BTreeMap<u8, Vec<u32>> = BTreeMap::new();
        for &layout in layouts {
            if !has_mine(self.size, layout, pos) {
                let number = mines_around(self.size, layout, pos);
                parts.entry(number).or_default().push(layout);
            }
        }
        parts.into_values().collect()
    }
}

fn best_tile(position: &Position) -> Option<Pos> {
    Solver::default().best_tile(&mut Knowledge::new(position)).unwrap()
}

#[test]
fn in_small_endgames_no_tile_wins_more_than_the_one_chosen() {
    let mut dice = Dice::new(5);
    let mut endgames = 0;
    let mut has_chosen_a_riskier_tile = false;
    while endgames < 400 {
        let position = small_position(&mut dice);
        let size = position.numbers.size();
        let layouts = all_layouts(&position);
        let losses = |pos| layouts.iter().filter(|&&layout| has_mine(size, layout, pos)).count();
        let covered = size.positions().filter(|&pos| position.numbers[pos].is_none());
        let fewest_losses = covered.map(losses).min().unwrap();
        let needs_a_guess = fewest_losses > 0;
        if !needs_a_guess || !(2..60).contains(&layouts.len()) {
            continue;
        }
        endgames += 1;

        let chosen = best_tile(&position).unwrap();
        let mut search = ExhaustiveSearch { size, cache: HashMap::new() };
        let most_wins = search.wins(&layouts);
        assert_eq!(search.wins_after_opening(&layouts, chosen), most_wins, "{position:?}");
        if losses(chosen) > fewest_losses {
            has_chosen_a_riskier_tile = true;
        }
    }
    assert!(has_chosen_a_riskier_tile, "the safest tile was always best, so nothing was tested");
}

#[test]
fn a_coin_toss_that_nothing_can_settle_is_taken_at_once() {
    // Only the mines of the third column and the two numbers below can see the corner's pair.
    let top_rows = "............/14........../14..........";
    let covered_rows = "/............".repeat(9);
    let position = parse_position(&format!("12x12 25/{top_rows}{covered_rows}"));
    let odds = odds_of(&position);
    assert_eq!(odds.safe_tiles().count(), 0);
    let chosen = best_tile(&position).unwrap();
    assert!(chosen.x < 2, "{chosen}");
    assert!((odds.risks[chosen].unwrap() - 0.5).abs() < 1e-9, "{chosen}");
}

#[test]
fn no_tile_wins_more_than_a_tile_of_a_coin_toss() {
    let mut dice = Dice::new(8);
    let mut solver = Solver::default();
    let mut longest_toss = 0;
    for _ in 0..4000 {
        let position = small_position(&mut dice);
        let mut knowledge = Knowledge::new(&position);
        let odds = solver.odds(&mut knowledge).unwrap();
        let mut search = ExhaustiveSearch { size: knowledge.size(), cache: HashMap::new() };
        for pos in knowledge.size().positions() {
            let Some(tiles) = coin_toss(&mut solver, &knowledge, &odds, pos) else { continue };
            let layouts = all_layouts(&position);
            if layouts.len() < 60 {
                let most_wins = search.wins(&layouts);
                assert_eq!(search.wins_after_opening(&layouts, pos), most_wins, "{position:?}");
                longest_toss = longest_toss.max(tiles.len());
            }
        }
    }
    assert!(longest_toss >= 4, "no coin toss was longer than a pair");
}

#[test]
fn the_evaluation_foretells_how_often_the_solver_wins() {
    let strategy = Strategy { depth: 1, endgame: 300, ..Strategy::default() };
    let mut player = Solver::with_strategy(strategy.clone());
    let mut judge = Solver::default();
    // Each game counts once, by its first guess, so that the results are independent.
    let mut expected = [0.0; 2];
    let mut won = [0.0; 2];
    for game in 0..1200 {
        let spec = [FieldSpec::INTERMEDIATE, FieldSpec::EXPERT][game % 2];
        let mut first_chance = None;
        let seed = seed_of_game(7, game as u64);
        let is_won = play_game(&mut player, spec, seed, FirstTileRule::Empty, |knowledge, _| {
            let features = judge.features(knowledge).unwrap();
            first_chance.get_or_insert(features.log_win_chance(&strategy.weights).exp());
        });
        if let Some(chance) = first_chance {
            expected[game % 2] += chance;
            won[game % 2] += f64::from(is_won);
        }
    }
    // Three standard errors of 600 games are at most 37 wins.
    for (expected, won) in expected.iter().zip(won) {
        assert!(won > 100.0 && (expected - won).abs() < 37.0, "{expected} against {won}");
    }
}

#[test]
fn the_evaluation_is_the_same_when_the_field_is_turned() {
    let mut dice = Dice::new(9);
    let weights = Strategy::default().weights;
    let evaluate = |position: &Position| {
        let mut solver = Solver::default();
        let mut knowledge = Knowledge::new(position);
        solver.mark_certain_tiles(&mut knowledge).unwrap();
        solver.features(&knowledge).unwrap().log_win_chance(&weights)
    };
    for percent_open in 1..60 {
        let size = Size::new(12, 12);
        let field = random_field(&mut dice, size, 30);
        let position = partly_open(&mut dice, &field, percent_open);
        let numbers = Grid::from_fn(size, |pos| position.numbers[Pos::new(pos.y, 11 - pos.x)]);
        let turned = Position { numbers, ..position };
        let difference = evaluate(&position) - evaluate(&turned);
        assert!(difference.abs() < 1e-4, "{difference} in {position:?}");
    }
}

#[test]
fn on_a_huge_field_the_guess_is_still_among_the_safest() {
    let spec = FieldSpec::new(Size::new(120, 120), 2900).unwrap();
    let mut player = Solver::default();
    let mut extra_risks = Vec::new();
    for game in 0..4 {
        play_game(
            &mut player,
            spec,
            seed_of_game(7, game),
            FirstTileRule::Empty,
            |knowledge, _| {
                let mut knowledge = knowledge.clone();
                let mut solver = Solver::default();
                let odds = solver.odds(&mut knowledge).unwrap();
                let risk = odds.risks[solver.best_tile(&mut knowledge).unwrap().unwrap()].unwrap();
                let lowest = odds.risks.iter().filter_map(|(_, &risk)| risk).fold(1.0, f64::min);
                // A coin toss is rightly taken at once.
                if risk < 0.45 {
                    extra_risks.push(risk - lowest);
                }
            },
        );
    }
    assert!(extra_risks.len() >= 4, "{extra_risks:?}");
    assert!(extra_risks.iter().all(|&extra| extra < 0.1), "{extra_risks:?}");
}

#[test]
fn there_is_no_best_tile_once_only_mines_are_left() {
    assert_eq!(best_tile(&parse_position("2x2 1/11/1.")), None);
}

/// Plays the first `games` of one fixed series of deals.
fn count_wins(spec: FieldSpec, games: u64, strategy: Strategy) -> usize {
    let play = |solver: &mut Solver, game| {
        play_game(solver, spec, seed_of_game(6, game), FirstTileRule::Safe, |_, _| {})
    };
    let results =
        (0..games).into_par_iter().map_init(|| Solver::with_strategy(strategy.clone()), play);
    results.filter(|&won| won).count()
}

#[test]
fn it_wins_about_as_often_as_the_best_programs() {
    // The limits are the published 91.70% and 41.13%, minus two standard errors.
    assert!(count_wins(FieldSpec::BEGINNER, 500, Strategy::default()) >= 446);
    assert!(count_wins(FieldSpec::EXPERT, 200, Strategy::default()) >= 68);
}

#[test]
fn looking_ahead_wins_more_of_the_same_deals_than_taking_the_safest_tile() {
    // A crowded field has many guesses, and a game is quick without the endgame search.
    let spec = FieldSpec::new(Size::new(9, 9), 22).unwrap();
    let lookahead = Strategy { endgame: 0, ..Strategy::default() };
    let safest_tile = Strategy { depth: 0, ..lookahead.clone() };
    let wins_with = count_wins(spec, 3000, lookahead);
    let wins_without = count_wins(spec, 3000, safest_tile);
    assert!(wins_with >= wins_without + 30, "{wins_with} against {wins_without}");
}
