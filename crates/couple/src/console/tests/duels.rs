//! Tests of games between people, and against the computer.

use std::time::Duration;

use grid_core::{Action, Journal, Pos, Simulation, Source};

use super::{Couple, cards, play, shows};
use crate::game::Flip;

#[test]
fn a_duel_shows_the_turn_the_scores_and_the_winner() {
    let mut game = play("1 2 3/1 2 3, preview 0, players 2");
    assert!(shows(game.keys(" s "), "> Player 1  1 pair"));
    assert!(shows(game.keys("d d "), "Player 1's turn"));
    assert!(shows(game.wait(1000), "Player 2's turn"));
    assert!(shows(game.keys(" w a s "), "Player 2 wins, 2:1"));
    assert!(shows(game.wait(2000), "Last game : Player 2 wins, 2:1"));
    assert!(shows(&mut game, "Player 2's turn"));
}

#[test]
fn the_computer_waits_before_each_card_and_says_when_it_withholds() {
    let mut game = play("1 2 3 4 5/1 2 3 4 5, preview 0, vs perfect");
    let flips = |game: &mut Couple| game.journal().line().len();
    assert_eq!(flips(game.keys(" d ").wait(1499)), 2);
    assert_eq!(flips(game.wait(1)), 3);
    assert_eq!(flips(game.wait(500)), 4);

    // With 5 pairs left and 4 cards known, passing is best.
    let mut saved =
        Journal::new("1 2 3 4 5/1 2 3 4 5, preview 0, vs perfect, starter 2".parse().unwrap());
    for x in 0..4 {
        saved.push(Duration::ZERO, Action::Play(Flip(Pos::new(x, 0))));
    }
    let mut game = Simulation::seated(&[], saved, 1);
    assert!(shows(game.wait(1000), "so as to reveal nothing"));
    assert!(game.journal().line().iter().all(|flip| flip.0.x < 4 && flip.0.y == 0));
}

#[test]
fn keys_typed_during_a_mismatch_are_not_the_other_players_flips() {
    let mut game = play("1 2 3/1 2 3, preview 0, players 2");
    assert_eq!(cards(game.keys(" d d ").wait(1000)), "? ? ? ? ? ?");
    assert_eq!(cards(game.keys(" ")), "? 2 ? ? ? ?");
}

#[test]
fn keys_typed_while_the_computer_plays_are_not_spent_blind() {
    let mut game = play("1 2 3 4 5 6/1 2 3 4 5 6, preview 0, vs easy");
    assert!(shows(game.keys(" d s ").wait(1000), "The computer's turn"));
    assert!((0..100).any(|_| shows(game.keys("s ").wait(250), "Your turn")));
    assert_eq!(game.journal().state().board.up, None);
    assert_eq!(game.keys(" ").journal().state().board.up, Some(Pos::new(1, 0)));
}

#[test]
fn four_players_take_turns_by_name_and_their_wins_are_tallied() {
    let options = [("size", "2x1"), ("names", "Ann, 민수,,Dad")];
    let mut game = Couple::start(&[], &options, 1);
    for name in ["Ann", "민수", "Player 3", "Dad", "Ann"] {
        assert!(shows(&mut game, &format!("{name}'s turn")));
        assert!(shows(game.keys(" d "), &format!("{name} wins, 1:0:0:0")));
        game.wait(2000);
    }
    assert!(shows(&mut game, "  Ann       0 pairs, 2 wins"));
    assert!(shows(&mut game, "> 민수      0 pairs, 1 win"));
    assert!(!shows(game.keys("m4"), " win"), "other players have a tally of their own");
}

/// The expected flips were recorded with release 1.0.0.
#[test]
fn a_seed_gives_the_computer_the_same_choices_in_every_release() {
    let flips = |game: &mut Couple| {
        game.journal().line().iter().map(|flip| flip.0.to_string()).collect::<Vec<_>>().join(" ")
    };
    let seeded = |level: &str| {
        let heading = "couple saved game, format 1\nstarted 2026-01-01T00:00:00Z\ndeal seed 5";
        let board = "5 2 7 2/8 6 3 6/7 8 4 4/1 1 5 3, preview 0, pause 0";
        let text = format!("{heading}\nboard {board}, vs {level}\n");
        Simulation::seated(&[], Journal::read(&Source::new("", text)).unwrap(), 9)
    };
    assert_eq!(flips(seeded("easy").keys(" d ").wait(3500)), "0,0 1,0 0,2 2,0 3,0 1,0 2,3 0,0 0,1");
    let mut game = seeded("perfect");
    assert_eq!(flips(game.keys(" d ").wait(1000)), "0,0 1,0 0,2 0,0");
    assert_eq!(flips(game.keys("n").wait(1000)), "1,0 1,3");
}
