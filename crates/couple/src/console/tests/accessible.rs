//! What a player who cannot see is told, and what waits for their keys.

use grid_core::{Journal, Lang, Pos, Rules};

use super::{Couple, NO_PREVIEW, SMALL, play};
use crate::game::kind;
use crate::text::spoken;

const ACCESSIBLE: &[(&str, &str)] = &[("accessible", "true")];

fn listen(game: &str) -> Couple {
    let mut game = Couple::seated(ACCESSIBLE, Journal::new(game.parse().unwrap()), 1);
    game.said();
    game
}

#[test]
fn the_preview_a_mismatch_and_the_end_wait_for_a_key() {
    let mut game = listen(SMALL);
    assert!(game.is_idle());
    assert_eq!(game.wait(60_000).keys("d").said(), "2, row 1, column 2.");
    assert!(game.keys(" ").said().starts_with("face down, row 1, column 2."));
    assert_eq!(game.keys(" a ").said(), "2. 1. No match. 1, row 1, column 1.");
    assert!(game.is_idle());
    assert_eq!(game.wait(60_000).keys("1").said(), "Row 1: 1, 2.");
    assert_eq!(game.keys("g").said(), "face down, row 1, column 2.");
    assert_eq!(game.keys("1").said(), "Row 1: face down, face down.");
    game.keys(" g").said();
    assert_eq!(game.keys(" ").said(), "2. A match. 1 pair left.");
    assert_eq!(game.keys("g g").said(), "1. face down, row 1, column 1.");
    assert!(game.keys(" ").said().starts_with("1. A match. All found"));
    assert!(game.is_idle() && game.wait(60_000).journal().is_over());
}

#[test]
fn the_computer_makes_one_attempt_for_each_key_and_its_cards_have_places() {
    let mut game = listen("1 2 3/1 2 3, preview 0, pause 1, vs perfect, starter 1");
    game.keys(" d").said();
    assert_eq!(game.keys(" ").said(), "2. No match. Space goes on.");
    let answer = game.keys(" ").said();
    assert_eq!(answer.matches(", column ").count(), 2, "{answer}");
    assert_eq!(game.journal().line().len(), 4);
    assert!(game.is_idle());
}

#[test]
fn such_games_have_their_own_kind_and_format_and_the_next_follows_the_setting() {
    let mut game = Couple::start(ACCESSIBLE, &[], 1);
    game.keys("  d ");
    assert_eq!(game.journal().start().kind(), "4x4 preview on self paced");
    assert!(
        game.journal().to_string().starts_with("couple saved game, format 3\n"),
        "{}",
        game.journal()
    );
    assert!(!game.journal().was_helped());
    assert!(kind::is_race("4x4:korean face up self paced"));

    let mut sighted = Couple::seated(&[], game.journal().clone(), 1);
    assert_eq!(sighted.keys("n").journal().start().kind(), "4x4 preview 2");
}

#[test]
fn a_game_that_began_against_the_clock_sets_no_record_once_a_mismatch_waits() {
    let mut sighted = play(NO_PREVIEW);
    let mut game = Couple::seated(ACCESSIBLE, sighted.keys(" ").journal().clone(), 1);
    assert!(!game.journal().was_helped());
    assert!(game.keys("d ").journal().was_helped());
}

#[test]
fn every_emoji_of_the_built_in_deck_has_a_name() {
    for seed in 0..10 {
        let game = Couple::start(ACCESSIBLE, &[("deck", "animals"), ("size", "8x6")], seed);
        let board = game.journal().start();
        let is_word = |card: Pos| spoken::face(Lang::En, board, card).is_ascii();
        assert!(board.board.cards.size().positions().all(is_word));
    }
}

#[test]
fn random_input_never_panics() {
    for (seed, option) in (0..).zip([("vs", "easy"), ("players", "3"), ("face-up", "true")]) {
        let mut game =
            Couple::start(ACCESSIBLE, &[("deck", "korean"), ("size", "3x2"), option], seed);
        game.monkey(seed, 600);
    }
}

#[test]
fn the_list_of_decks_names_the_animals() {
    let mut game = Couple::start(ACCESSIBLE, &[], 1);
    let rows = game.keys("mi").rows().concat();
    assert!(rows.contains("dog, cat"), "{rows}");
}

#[test]
fn a_capital_letter_is_called_one() {
    let game = Couple::start(ACCESSIBLE, &[("deck", "letters"), ("size", "2x1")], 1);
    let mut faces = [0, 1].map(|x| spoken::face(Lang::En, game.journal().start(), Pos::new(x, 0)));
    faces.sort_by_key(String::len);
    assert_eq!(faces[1], format!("capital {}", faces[0].to_uppercase()));
}
