//! Tests of what follows a win: the times, the score and the review.

use grid_core::{Key, Rules};

use super::{CLASSIC, Game, shows, start_on};
use crate::rules::Board;
use crate::solver::{Effort, Metric, Progress, solve};

/// Solves a 2×2 board in `millis`, by taking the blank round and round.
fn solve_2x2_in(game: &mut Game, millis: u64) {
    game.keys("w").wait(millis).keys(&"asdw".repeat(3));
}

#[test]
fn a_win_shows_before_the_solver_has_answered_and_a_key_ends_the_wait() {
    let mut game = start_on("1 2 3/4 5 6/7 0 8", CLASSIC);
    game.delay_work().keys("d");
    assert_eq!(game.rows()[3], "All the numbers are in order.");
    assert!(!game.keys("wasd").has_quit(), "the keys that move tiles are ignored");
    assert!(game.keys("x").has_quit());
}

#[test]
fn the_classic_view_lists_the_times_and_one_key_deals_the_next_game() {
    let mut game = Game::start(&[("stay", "true")], &[("size", "2")], 1);
    for millis in [1000, 5000, 2000, 3000, 4019] {
        game.keys(" ");
        solve_2x2_in(&mut game, millis);
    }
    assert_eq!(game.rows()[4], "Times:  1.00s  5.00s  2.00s  3.00s  4.01s   avg of 5: 3.00s");
    assert!(!game.has_quit());
}

#[test]
fn the_large_view_has_the_times_beside_the_board() {
    let mut game = Game::start(&[("stay", "true"), ("view", "large")], &[("size", "2")], 1);
    for seconds in (1..=12).rev() {
        game.keys(" ");
        solve_2x2_in(&mut game, seconds * 1000 + 250);
    }
    for row in [
        "time         1.25s    1.25s",
        "avg of 5     3.25s    3.25s",
        "avg of 12    6.75s    6.75s",
        "11.          2.25s",
    ] {
        assert!(shows(&mut game, row), "{row}: {:#?}", game.rows());
    }
    // The stopped timer is cyan, and "1.25" is 13 blocks of two columns.
    let pixels = game.pixels();
    let columns = || pixels.iter().filter(|(_, colour)| **colour == Some(6)).map(|(pos, _)| pos.x);
    assert_eq!(columns().max().unwrap() + 1 - columns().min().unwrap(), 26);
}

#[test]
fn a_review_shows_after_a_win_on_its_page_and_in_the_replay() {
    let mut game = start_on("1 2 3/0 4 6/7 5 8", &[("stay", "true")]);
    game.keys("s").wait(2500).keys("wd").wait(300).keys("s").wait(200).keys("d");
    let review = [
        "Moves made (you solved rows and columns in turn): UDLUL",
        "4 7         2.50s      3       1",
        "5 6 8       0.50s      2       2",
    ];
    for line in review {
        assert!(shows(&mut game, line), "below the board: {line}");
    }
    game.keys("y");
    for line in
        ["Moves made (you solved rows and columns in turn):", "U D L U L", review[1], review[2]]
    {
        assert!(shows(&mut game, line), "on the review page: {line}");
    }

    // In a replay, `n` goes to the next moment.
    game.press(Key::Esc).keys("e");
    assert!(shows(game.keys("n"), "A pause of 2.50s here."));
    assert!(shows(game.keys("n"), "4, 7 home: 3 moves (fewest 1), 2.50s."));
}

#[test]
fn in_a_game_for_the_fewest_moves_undo_is_free_and_the_score_is_the_excess() {
    let mut game = Game::start(&[], &[("size", "3"), ("fewest", "true")], 1);
    let best = solve(game.journal().start(), Effort::Optimal, Metric::Moves, &Progress::default());
    // Two moves are undone, and then two more are wasted.
    game.keys("wwuuad");
    for step in best.moves {
        game.press(Key::Arrow(step.0.opposite()));
    }
    assert!(shows(&mut game, "Score +2"));
    assert!(!shows(&mut game, "practice"));
    assert!(!game.has_quit());
    assert_eq!(Board::measure(game.journal()), [Some(2.0)]);
    assert!(game.journal().to_string().starts_with("slide15 saved game, format 2"));

    game.keys("n");
    assert_eq!(game.journal().start().kind(), "3x3 fewest");
}

#[test]
fn the_records_have_the_mean_and_the_best_of_each_stage() {
    let mut game = Game::start(&[("stay", "true")], &[("size", "2")], 1);
    for millis in [1000, 5000, 3000] {
        game.keys(" ");
        solve_2x2_in(&mut game, millis);
    }
    assert!(shows(game.keys("mr"), "in the last 3 wins"));
    assert!(shows(&mut game, "tiles 1 2 3: mean 3.00, best 1.00"));
}

#[test]
fn stages_that_do_not_fit_the_records_are_a_key_away() {
    let mut game = Game::start(&[("stay", "true")], &[("size", "6")], 1);
    let stages = crate::method::solve(game.journal().start());
    for step in stages.into_iter().flat_map(|(_, moves)| moves) {
        let key = match step.to_string().as_str() {
            "L" => "d",
            "R" => "a",
            "U" => "s",
            _ => "w",
        };
        game.wait(100).keys(key);
    }
    assert!(game.journal().is_over());
    assert!(shows(game.keys("mr"), "more lines") && shows(&mut game, "Latest games"));
    assert!(!shows(&mut game, "tiles 29 30 35") && shows(game.keys("n"), "tiles 29 30 35"));
}

#[test]
fn a_hidden_clock_shows_only_after_the_win() {
    for view in ["classic", "large"] {
        let settings = [("hide-clock", "true"), ("stay", "true"), ("view", view)];
        let mut game = start_on("1 2 3/4 5 6/0 7 8", &settings);
        let before = game.keys("d").letters(true);
        assert_eq!(game.wait(7000).letters(true), before);
        assert!(shows(game.keys("d"), "7.00s"));
    }
}
