//! A game sets a record only if its board was not seen off the clock.

use super::{NAME, field_of_each_game};
use crate::common::keys::{ENTER, ESC};
use crate::common::{Home, Pty};

const BOARD_SEEN: &str = "practice: board seen";

/// The flags for a random board that is far too large to be won, or dealt twice, by chance.
fn board_flags() -> &'static [&'static str] {
    match NAME {
        "couple" => &["--preview", "0"],
        "mines" => &["--size", "20x12", "--mines", "60"],
        _ => &[],
    }
}

fn start(home: &Home, flags: &[&str]) -> Pty {
    home.play(&[board_flags(), flags].concat())
}

fn make_a_move(game: &mut Pty) {
    game.send(if NAME == "slide15" { "w" } else { " " }).settle();
}

/// Starts a game that can set a record, and makes one move.
fn start_and_move(home: &Home) -> Pty {
    let mut game = start(home, &[]);
    make_a_move(&mut game);
    assert!(!game.shows("practice"));
    game
}

/// Reads the seed from the bottom line.
fn seed_of(game: &Pty) -> String {
    let footer = game.footer();
    let (_, after) = footer.split_once("seed ").unwrap();
    after.split(' ').next().unwrap().to_owned()
}

#[test]
fn pages_that_hide_the_board_cost_no_record() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    game.send("p").wait_for("Paused").send("pmr").wait_for("Records").quit();
    home.play(&["--resume"]).settle().quit();
    assert_eq!(home.latest_game()["practice"], false);
}

#[test]
fn a_replay_before_the_first_move_shows_only_the_deal() {
    let home = Home::new();
    let mut game = start(&home, &[]);
    game.send("e").wait_for("Esc back").send(ESC).wait_for("m menu");
    make_a_move(&mut game);
    game.quit();
    assert_eq!(home.latest_game()["practice"], false);
}

#[test]
fn a_replay_of_the_game_in_play_makes_it_practice() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    game.send("e").wait_for("goes on as practice").quit();
    assert_eq!(home.latest_game()["practice"], true);
}

#[test]
fn a_replay_from_the_shell_makes_it_practice() {
    let home = Home::new();
    start_and_move(&home).quit();
    home.play(&["replay"]).quit();
    home.play(&["--resume"]).wait_for(BOARD_SEEN).quit();
    assert_eq!(home.latest_game()["practice"], true);
}

#[test]
fn a_copy_of_the_board_makes_the_first_game_practice() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    game.send("b").wait_for("practice: same board");
    game.send("m").wait_for("1 unfinished game").send("c").send(ENTER).wait_for(BOARD_SEEN).quit();
    assert_eq!(field_of_each_game(&home, "practice"), serde_json::json!([true]));
}

#[test]
fn its_seed_in_a_second_window_makes_it_practice() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    start(&home, &["--seed", &seed_of(&game)]).quit();
    game.settle().wait_for(BOARD_SEEN).quit();
    assert_eq!(home.latest_game()["practice"], true);
}

#[test]
fn another_board_in_a_second_window_does_not() {
    let home = Home::new();
    let mut game = start_and_move(&home);
    let other_seed = format!("{}0", seed_of(&game));
    start(&home, &["--seed", &other_seed]).quit();
    game.settle().quit();
    assert_eq!(home.latest_game()["practice"], false);
}

#[test]
fn a_subcommand_that_shows_the_board_makes_it_practice() {
    let subcommands: &[&[&str]] = match NAME {
        "mines" => &[&["review"], &["export", "--format", "mbf"], &["analyze"]],
        "slide15" => &[&["review"]],
        _ => &[],
    };
    for args in subcommands {
        let home = Home::new();
        start_and_move(&home).quit();
        let file = home.saved_games().remove(0);
        let output = home.run(&[*args, &[file.to_str().unwrap()]].concat());
        assert!(output.status == 0 && output.stderr.contains("practice"), "{output:?}");
        home.play(&["--resume"]).wait_for(BOARD_SEEN).quit();
        home.play(&["--resume"]).wait_for("practice: helped");
    }
}

#[test]
fn the_daily_board_may_not_have_been_seen_in_any_other_guise() {
    let other_guise: &[&str] = match NAME {
        "couple" => &["--daily", "--deck", "letters", "--face-up"],
        "slide15" => &["--daily", "--fewest"],
        _ => &["--daily", "--logic", "easy"],
    };
    let home = Home::new();
    let mut first = home.play(other_guise);
    assert!(!first.settle().shows("practice"));
    let day = seed_of(&first);
    first.quit();

    let mut second = home.play(&["--daily"]);
    // A new day may have begun between the two starts.
    if seed_of(second.settle()) == day {
        second.wait_for("practice");
    }
}
