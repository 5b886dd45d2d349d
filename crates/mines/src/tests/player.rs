use std::collections::{BTreeMap, HashMap};

use grid_core::{Dice, Pos, Size};

use super::{brute_force, count_around, odds_of, position, small_position};
use crate::autoplay::{seed_of_game, wins};
use crate::deal::Promise;
use crate::rules::Setup;
use crate::solver::{Notes, Position, Solver};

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

#[test]
fn it_wins_about_as_often_as_the_best_programs() {
    let mut solver = Solver::default();
    for (setup, games, least) in [(Setup::BEGINNER, 500, 445), (Setup::EXPERT, 200, 68)] {
        let won = (0..games)
            .filter(|&game| wins(&mut solver, setup, seed_of_game(6, game), Promise::Safe));
        let won = won.count();
        assert!(won >= least, "{setup}: {won}");
    }
}
