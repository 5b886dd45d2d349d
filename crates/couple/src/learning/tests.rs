//! Tests of what counts as known, and of when a pair comes back.

use std::time::Duration;

use grid_core::{Action, Journal, Pos};

use super::progress::{Counts, HardPair};
use super::{PairResult, Progress, results};
use crate::deck::Pair;
use crate::game::{Flip, Game};

const PAIRS_PER_GAME: usize = 8;

fn deck(size: usize) -> Vec<Pair> {
    (0..size).map(|n| [format!("word {n}"), format!("meaning {n}")]).collect()
}

/// Plays games in which only the pair at `missed_index` is ever missed. Returns, for each pair, the
/// games that it was dealt in.
fn play_games(deck: &[Pair], game_count: usize, missed_index: usize) -> Vec<Vec<usize>> {
    let all_indices: Vec<usize> = (0..deck.len()).collect();
    let mut progress = Progress::default();
    let mut games_by_pair = vec![Vec::new(); deck.len()];
    for game in 0..game_count {
        let order = progress.order(deck, &all_indices, PAIRS_PER_GAME);
        let mut results = Vec::new();
        for &index in &order[..PAIRS_PER_GAME] {
            games_by_pair[index].push(game);
            results.push(PairResult::new(deck[index].clone(), index != missed_index));
        }
        progress.add_game(results);
    }
    games_by_pair
}

#[test]
fn a_mismatch_misses_both_pairs_and_a_tip_the_one_that_it_gave() {
    let flip = |x, y| Action::Play(Flip(Pos::new(x, y)));
    let actions = [
        vec![flip(0, 0), flip(1, 0)],              // 1 and 2 are a mismatch.
        vec![flip(0, 0), flip(0, 1)],              // 1 is found.
        vec![Action::Aid, flip(2, 0), flip(2, 1)], // 3 is found with a tip.
        vec![flip(4, 0), flip(4, 0)],              // 5 is picked and put back.
        vec![flip(3, 0), flip(3, 1)],              // 4 is found.
    ];
    let mut journal = Journal::<Game>::new("1 2 3 4 5/1 2 3 4 5, face up".parse().unwrap());
    for action in actions.concat() {
        assert!(journal.push(Duration::ZERO, action));
    }
    let results = results(&journal);
    let known: Vec<_> = results.iter().map(|result| (&*result.pair[0], result.is_known)).collect();
    assert_eq!(known, [("1", false), ("2", false), ("3", false), ("4", true)]);
}

#[test]
fn a_missed_pair_is_in_every_game_and_a_known_one_ever_more_rarely() {
    let games_by_pair = play_games(&deck(200), 120, 3);
    assert_eq!(games_by_pair[3], Vec::from_iter(0..120));

    let gaps: Vec<usize> = games_by_pair[0].windows(2).map(|games| games[1] - games[0]).collect();
    assert_eq!(gaps[0], 4);
    assert!(gaps[1] >= 16, "{gaps:?}");
    assert!(gaps[2] > gaps[1], "{gaps:?}");
    assert!(games_by_pair.iter().all(|games| games[0] < 50), "reviews crowd out new pairs");
}

#[test]
fn a_pair_is_known_if_it_was_the_last_time() {
    let deck = deck(4);
    let mut progress = Progress::default();
    for game in [[false, false, true], [true, false, true]] {
        let mut results = Vec::new();
        for (pair, is_known) in deck.iter().zip(game) {
            results.push(PairResult::new(pair.clone(), is_known));
        }
        progress.add_game(results);
    }
    assert_eq!(progress.counts(&deck), Counts { known: 2, missed: 1 });
    assert_eq!(
        progress.hardest(&deck),
        [HardPair { pair: &deck[1], misses: 2 }, HardPair { pair: &deck[0], misses: 1 }]
    );
}
