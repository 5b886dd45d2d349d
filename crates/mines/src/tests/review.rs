//! Tests of the review, on games of a few moves.

use std::time::Duration;

use grid_core::{Action, Cancel, Journal, Lang, Pos};

use super::parse_game;
use crate::review::Review;
use crate::text;

/// Reviews a game in which one of `moves` is played each second. A move may be `undo`.
fn review(board: &str, moves: &[&str]) -> Review {
    let mut journal = Journal::new(parse_game(board));
    for (second, &text) in (0..).zip(moves) {
        let action = match text {
            "undo" => Action::Undo,
            _ => Action::Play(text.parse().unwrap()),
        };
        assert!(journal.push(Duration::from_secs(second), action), "{text}");
    }
    Review::of(&journal, &Cancel::default())
}

#[test]
fn a_coin_toss_is_luck_either_way() {
    let won = review("o..*/....", &["open 3,1"]);
    assert_eq!(won.luck(), 0.5);

    let lost = review("o..*/....", &["open 3,0"]);
    assert_eq!(lost.luck(), -0.5);
    let guess = lost.fatal_guess().unwrap();
    assert_eq!(guess.risk, 0.5);
    assert_eq!(guess.safe_tile(), None);
}

#[test]
fn opening_a_certain_mine_is_not_survived_and_is_no_bad_luck() {
    let lost = review("o.*..*.", &["open 2,0"]);
    let page = text::review::game_page(Lang::En, &lost).join("\n");
    assert!(page.contains("chance to survive the guesses, and did not."), "{page}");
    assert_eq!(lost.luck(), 0.0);
}

#[test]
fn the_first_tile_and_proved_tiles_are_not_guesses() {
    let review = review("..*./..../....", &["open 0,2", "flag 2,0 wasted 2", "open 3,0"]);
    assert!(review.guesses.is_empty());
    assert_eq!(review.stats.cleared, 2);
    assert_eq!(review.stats.clicks.total(), 5);
    assert_eq!(review.stats.bbbv_per_second(), Some(1.0));
    assert_eq!(review.time_spent.flagging, Duration::from_secs(1));
    assert_eq!(review.time_spent.opening, Duration::from_secs(1));
}

#[test]
fn a_needless_guess_names_the_safe_tile_and_undone_moves_do_not_count() {
    let review = review("o.../*..*", &["open 1,0", "open 0,1", "undo", "open 1,1"]);
    assert_eq!(review.guesses.len(), 2);
    let (turn, guess) = &review.guesses[1];
    assert_eq!(turn.number, 2);
    assert_eq!(turn.entries_before, 3);
    assert_eq!(guess.safe_tile(), Some(Pos::new(2, 1)));
    assert!(!guess.is_fatal);
}

#[test]
fn a_chord_on_an_unproved_flag_risks_all_its_tiles_at_once() {
    let review = review("*../.o./...", &["flag 0,0", "chord 1,1"]);
    let (_, guess) = &review.guesses[0];
    assert!((guess.risk - 7.0 / 8.0).abs() < 1e-12);
}
