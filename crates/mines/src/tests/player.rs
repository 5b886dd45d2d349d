use std::collections::{BTreeMap, HashMap};

use grid_core::{Dice, Pos, Size};
use rayon::prelude::*;

use super::{brute_force, count_around, odds_of, position, small_position};
use crate::autoplay::{seed_of_game, wins};
use crate::rules::{Promise, Setup};
use crate::solver::{Notes, Position, Solver, Strategy};

/// Tries every tile at every turn, with no pruning.
struct Exhaustive {
    size: Size,
    known: HashMap<Vec<u32>, usize>,
}

impl Exhaustive {
    fn wins(&mut self, layouts: &[u32]) -> usize {
        if let Some(&wins) = self.known.get(layouts) {
            return wins;
        }
        let choices = self.size.positions().map(|pos| self.split(layouts, pos));
        let choices: Vec<_> =
            choices.filter(|parts| parts.iter().all(|part| part != layouts)).collect();
        let wins = choices.iter().map(|parts| parts.iter().map(|part| self.wins(part)).sum());
        let wins = wins.max().unwrap_or(0).max(1);
        self.known.insert(layouts.to_vec(), wins);
        wins
    }

    fn wins_after(&mut self, layouts: &[u32], pos: Pos) -> usize {
        self.split(layouts, pos).iter().map(|part| self.wins(part)).sum()
    }

    /// The layouts that survive opening `pos`, by the number that it shows.
    fn split(&self, layouts: &[u32], pos: Pos) -> Vec<Vec<u32>> {
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        for &layout in layouts.iter().filter(|&layout| layout >> self.size.index(pos) & 1 == 0) {
            parts.entry(count_around(self.size, layout, pos)).or_default().push(layout);
        }
        parts.into_values().collect()
    }
}

fn best(position: &Position) -> Option<Pos> {
    Solver::default().best(&mut Notes::new(position)).unwrap()
}

#[test]
fn in_small_endgames_no_tile_wins_more_than_the_one_chosen() {
    let (mut dice, mut guesses, mut riskier) = (Dice::new(5), 0, 0);
    while guesses < 400 {
        let position = small_position(&mut dice);
        let (size, layouts) = (position.numbers.size(), brute_force(&position));
        let mines_at =
            |pos| layouts.iter().filter(|&layout| layout >> size.index(pos) & 1 == 1).count();
        let covered = size.positions().filter(|&pos| position.numbers[pos].is_none());
        let fewest = covered.map(mines_at).min().unwrap();
        if (2..60).contains(&layouts.len()) && fewest > 0 {
            let (chosen, mut search) =
                (best(&position).unwrap(), Exhaustive { size, known: HashMap::new() });
            assert_eq!(search.wins_after(&layouts, chosen), search.wins(&layouts), "{position:?}");
            guesses += 1;
            riskier += usize::from(mines_at(chosen) > fewest);
        }
    }
    assert!(riskier > 0, "the safest tile was always the best, so the search was not tested");
}

#[test]
fn a_coin_toss_that_nothing_can_settle_is_taken_at_once() {
    // Only the mines of the third column and the two numbers below can see the corner's pair.
    let rest = "/............".repeat(8);
    let position =
        position(&format!("12x12 25/............/14........../14........../............{rest}"));
    let odds = odds_of(&position);
    let chosen = best(&position).unwrap();
    assert!(odds.tiles_at(0.0).next().is_none());
    assert!(chosen.x < 2 && (odds.risks[chosen].unwrap() - 0.5).abs() < 1e-9, "{chosen}");
}

#[test]
fn there_is_no_best_tile_once_only_mines_are_left() {
    assert_eq!(best(&position("2x2 1/11/1.")), None);
}

fn won(setup: Setup, games: u64, strategy: Strategy) -> usize {
    let play = |solver: &mut Solver, game| {
        solver.strategy = strategy;
        usize::from(wins(solver, setup, seed_of_game(6, game), Promise::Safe))
    };
    (0..games).into_par_iter().map_init(Solver::default, play).sum()
}

#[test]
fn it_wins_about_as_often_as_the_best_programs() {
    // The published 91.7% and 41%, less two standard errors.
    assert!(won(Setup::BEGINNER, 500, Strategy::default()) >= 446);
    assert!(won(Setup::EXPERT, 200, Strategy::default()) >= 68);
}

#[test]
fn looking_ahead_wins_more_of_the_same_deals_than_taking_the_safest_tile() {
    // A crowded field has many guesses, and without the endgame's search a game is quick.
    let setup = Setup::new(Size::new(9, 9), 22).unwrap();
    let looking = Strategy { endgame: 0, ..Strategy::default() };
    let [with, without] =
        [looking, Strategy { depth: 0, ..looking }].map(|it| won(setup, 3000, it));
    assert!(with >= without + 30, "{with} against {without}");
}
