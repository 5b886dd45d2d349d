use std::time::Duration;

use grid_core::{Action, Cancel, Journal, Pos};

use super::game;
use crate::review::Review;

/// Plays a move, or `undo`, each second.
fn review(board: &str, moves: &str) -> Review {
    let mut journal = Journal::new(game(board));
    for (second, text) in (0..).zip(moves.split("; ")) {
        let action = text.parse().map_or(Action::Undo, Action::Play);
        assert!(journal.push(Duration::from_secs(second), action), "{text}");
    }
    Review::of(&journal, &Cancel::default())
}

#[test]
fn a_coin_toss_is_luck_either_way() {
    let (won, lost) = (review("o..*/....", "open 3,1"), review("o..*/....", "open 3,0"));
    assert_eq!((won.luck(), lost.luck()), (0.5, -0.5));
    assert_eq!(lost.fatal_guess().map(|guess| (guess.risk, guess.safe_tile())), Some((0.5, None)));
}

#[test]
fn the_first_tile_and_proved_tiles_are_not_guesses() {
    let review = review("..*./..../....", "open 0,2; flag 2,0 wasted 2; open 3,0");
    assert!(review.guesses.is_empty());
    assert_eq!(
        (review.tally.cleared, review.tally.clicks.all(), review.tally.speed()),
        (2, 5, Some(1.0))
    );
    assert_eq!((review.spent.flagging.as_secs(), review.spent.opening.as_secs()), (1, 1));
}

#[test]
fn a_needless_guess_names_the_safe_tile_and_undone_moves_do_not_count() {
    let review = review("o.../*..*", "open 1,0; open 0,1; undo; open 1,1");
    let (turn, guess) = review.guesses.last().unwrap();
    assert_eq!((review.guesses.len(), turn.number, turn.entries), (2, 2, 3));
    assert_eq!((guess.safe_tile(), guess.fatal), (Some(Pos::new(2, 1)), false));
}

#[test]
fn a_chord_on_an_unproved_flag_risks_all_its_tiles_at_once() {
    let review = review("*../.o./...", "flag 0,0; chord 1,1");
    assert!((review.guesses[0].1.risk - 7.0 / 8.0).abs() < 1e-12);
}
