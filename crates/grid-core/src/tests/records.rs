//! Records, from games that are written out.

use std::time::Duration;

use crate::records::Summary;
use crate::{Journal, Records, Source};

use super::sum::Sum;

/// A game that one move wins, with these entries.
fn game(deal: &str, entries: &str) -> Summary {
    let text = format!(
        "sum saved game, format 1\nstarted 2026-01-31T12:00:00Z\ndeal {deal}\nboard 999998\n{entries}"
    );
    Summary::of(&Journal::<Sum>::read(&Source::new("game", text)).unwrap())
}

fn win(seconds: u64) -> Summary {
    game("random 1", &format!("{seconds} 2;"))
}

fn records(games: &[Summary]) -> Records {
    Records::by_kind::<Sum>(games.iter()).remove(0)
}

#[test]
fn the_first_ending_is_what_counts() {
    let taken_back = game("random 1", "4 2;\n5 undo;\n6 quit;");
    assert_eq!(
        records(std::slice::from_ref(&taken_back)).best_time(),
        Some(Duration::from_secs(4))
    );
    assert!(taken_back.can_go_on);
    assert!(game("random 1", "1 1;\n2 undo;\n3 2;").practice);
}

#[test]
fn a_streak_is_broken_by_a_game_left_for_another_and_not_by_practice() {
    let (left, practice) = (game("random 1", "1 1;"), game("seed 1", "1 2;"));
    let streak = |games: &[Summary]| records(games).streak;
    assert_eq!(streak(&[win(1), practice, win(2), left.clone()]), 2);
    assert_eq!(streak(&[win(1), left.clone(), win(2)]), 1);
    assert_eq!(streak(&[win(1), left.clone(), left]), 0);
}

#[test]
fn averages_drop_a_twentieth_at_each_end_and_keep_their_best() {
    let wins: Vec<_> = (1..=100).map(|seconds| win(seconds * seconds)).collect();
    let records = records(&wins);
    let mean = |from: u32, to: u32| {
        Some(Duration::from_secs((from..=to).map(|it| u64::from(it * it)).sum()) / (to + 1 - from))
    };
    assert_eq!(records.average_of(5), mean(97, 99));
    assert_eq!(records.average_of(12), mean(90, 99));
    assert_eq!(records.average_of(100), mean(6, 95));
    assert_eq!(records.best_average_of(5), mean(2, 4));
    assert_eq!(records.best_average_of(12), mean(2, 11));
    assert_eq!(records.average_of(101), None);
}
