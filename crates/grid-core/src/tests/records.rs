//! Tests of the records, on games that are written out as text.

use std::time::Duration;

use super::sum::Sum;
use crate::model::{RulesInfo, Summary};
use crate::{Records, Source};

/// The summary of a game with these entries, on a board where adding 2 wins.
fn game(deal: &str, entries: &str) -> Summary {
    let text = format!(
        "sum saved game, format 1\nstarted 2026-01-31T12:00:00Z\ndeal {deal}\nboard 999998\n{entries}"
    );
    RulesInfo::of::<Sum>().read(&Source::new("game", text)).unwrap().summary()
}

/// A fair win that took `seconds`.
fn win(seconds: u64) -> Summary {
    game("random 1", &format!("{seconds} 2;"))
}

fn records(games: &[Summary]) -> Records {
    Records::by_kind(&RulesInfo::of::<Sum>(), games.iter()).remove(0)
}

/// The streak after `games`, as `stats --json` gives it.
fn streak(games: &[Summary]) -> u64 {
    records(games).to_json(&RulesInfo::of::<Sum>())["streak"].as_u64().unwrap()
}

/// The mean of the squares of `first..=last`, taken as seconds.
fn mean_of_squares(first: u32, last: u32) -> Duration {
    let total: u32 = (first..=last).map(|number| number * number).sum();
    Duration::from_secs(total.into()) / (last + 1 - first)
}

#[test]
fn the_first_ending_is_what_counts() {
    let win_taken_back = game("random 1", "4 2;\n5 undo;\n6 quit;");
    assert!(win_taken_back.can_go_on);
    assert_eq!(records(&[win_taken_back]).best_time(), Some(Duration::from_secs(4)));

    let win_after_undo = game("random 1", "1 1;\n2 undo;\n3 2;");
    assert!(win_after_undo.practice);
}

#[test]
fn a_streak_is_broken_by_a_game_left_for_another_and_not_by_practice() {
    let unfinished = game("random 1", "1 1;");
    let practice = game("seed 1", "1 2;");
    assert_eq!(streak(&[win(1), practice, win(2), unfinished.clone()]), 2);
    assert_eq!(streak(&[win(1), unfinished.clone(), win(2)]), 1);
    assert_eq!(streak(&[win(1), unfinished.clone(), unfinished]), 0);
}

#[test]
fn averages_drop_a_twentieth_at_each_end_and_keep_their_best() {
    let wins: Vec<Summary> = (1..=100).map(|number| win(number * number)).collect();
    let records = records(&wins);
    assert_eq!(records.average_of(5), Some(mean_of_squares(97, 99)));
    assert_eq!(records.average_of(12), Some(mean_of_squares(90, 99)));
    assert_eq!(records.average_of(100), Some(mean_of_squares(6, 95)));
    assert_eq!(records.best_average_of(5), Some(mean_of_squares(2, 4)));
    assert_eq!(records.best_average_of(12), Some(mean_of_squares(2, 11)));
    assert_eq!(records.average_of(101), None);
}
