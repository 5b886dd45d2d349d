use std::time::Duration;

use grid_core::Pos;

use super::*;
use crate::rules::Flip;

fn deck(size: usize) -> Vec<Pair> {
    (0..size).map(|n| [format!("word {n}"), format!("meaning {n}")]).collect()
}

/// The games, of eight pairs each, in which each pair was dealt.
fn games(deck: &[Pair], count: usize, knows: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
    let (mut progress, mut dealt) = (Progress::default(), vec![Vec::new(); deck.len()]);
    for game in 0..count {
        let places = &progress.order(deck, &Vec::from_iter(0..deck.len()), 8)[..8];
        places.iter().for_each(|&place| dealt[place].push(game));
        progress.add(places.iter().map(|&it| (sorted(deck[it].clone()), knows(it))).collect());
    }
    dealt
}

#[test]
fn a_mismatch_misses_both_pairs_and_a_tip_the_one_that_it_gave() {
    let mut journal = Journal::<Game>::new("1 2 3 4 5/1 2 3 4 5, face up".parse().unwrap());
    let flip = |x, y| Action::Play(Flip(Pos::new(x, y)));
    let steps =
        [flip(0, 0), flip(1, 0), flip(0, 0), flip(0, 1), Action::Aid, flip(2, 0), flip(2, 1)];
    for action in steps.into_iter().chain([flip(4, 0), flip(4, 0), flip(3, 0), flip(3, 1)]) {
        assert!(journal.push(Duration::ZERO, action));
    }
    let results = results(&journal);
    let results: Vec<_> = results.iter().map(|(pair, is_known)| (&*pair[0], *is_known)).collect();
    assert_eq!(results, [("1", false), ("2", false), ("3", false), ("4", true)]);
}

#[test]
fn a_missed_pair_is_in_every_game_and_a_known_one_ever_more_rarely() {
    let dealt = games(&deck(200), 120, |place| place != 3);
    assert_eq!(dealt[3], Vec::from_iter(0..120));
    let gaps: Vec<usize> = dealt[0].windows(2).map(|it| it[1] - it[0]).collect();
    assert!(gaps[0] == 4 && gaps[1] >= 16 && gaps[2] > gaps[1], "{gaps:?}");
    assert!(dealt.iter().all(|games| games[0] < 50), "reviews crowd out new pairs");
}

#[test]
fn a_pair_is_known_if_it_was_the_last_time() {
    let (deck, mut progress) = (deck(4), Progress::default());
    for known in [[false, false, true], [true, false, true]] {
        progress.add(deck.iter().cloned().map(sorted).zip(known).collect());
    }
    assert_eq!(progress.known_and_tested(&deck), (2, 3));
    assert_eq!(progress.hardest(&deck), [(&deck[1], 2), (&deck[0], 1)]);
}
