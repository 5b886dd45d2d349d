//! Wins a game from the written lines alone.

use std::collections::HashMap;

use crate::common::listener::{Listener, place_in};
use crate::common::{Home, assert_contains};

#[test]
fn a_game_of_pictures_is_won_from_the_written_lines_alone_and_has_its_own_records() {
    let home = Home::new();
    let (mut game, first_line) = Listener::start(&home, &["--deck", "pictures"]);
    assert_contains(&first_line, "Preview");
    let mut places_by_face: HashMap<String, Vec<(usize, usize)>> = HashMap::new();
    for (row, faces) in (1..).zip(game.read_board()) {
        for (column, face) in (1..).zip(faces) {
            places_by_face.entry(face).or_default().push((row, column));
        }
    }
    assert_eq!(places_by_face.len(), 8);

    let mut selection = game.press(" ");
    let mut answer = String::new();
    for (face, places) in places_by_face {
        for place in places {
            selection = game.walk(selection, place);
            assert!(selection.starts_with("face down"), "{selection}");
            assert_eq!(game.pty.cursor().unwrap().1 as usize + 1, place_in(&selection).0);
            answer = game.press(" ");
            assert!(answer.starts_with(&face), "{answer}");
        }
        assert_contains(&answer, "A match.");
    }
    assert_contains(&answer, "8 attempts");
    game.pty.quit();
    let saved = home.latest_game();
    assert_eq!(saved["kind"], "4x4:pictures preview on self paced");
    assert_eq!(saved["result"], "won");
    assert_eq!(saved["practice"], false);
}

#[test]
fn ending_the_preview_of_the_largest_board_of_words_writes_little_and_leaves_no_word() {
    let home = Home::new();
    let (mut game, _) = Listener::start(&home, &["--deck", "korean", "--size", "8x6"]);
    game.press(" ");
    game.pty.wait_for_cursor(0, 0);
    let board = game.pty.rows()[..6].concat();
    assert!(board.chars().all(|ch| ch == '.' || ch == ' '), "{board}");
}

#[test]
fn the_key_that_only_hides_a_mismatch_says_so() {
    let home = Home::new();
    let (mut game, _) = Listener::start(&home, &["--seed", "2"]);
    for key in [" ", " ", "s"] {
        game.press(key);
    }
    assert_contains(&game.press(" "), "No match");
    assert_contains(&game.press(" "), "Both cards are turned back");
}
