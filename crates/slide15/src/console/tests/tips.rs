//! Tests of the solver's tips, the method's tips and autoplay.

use grid_core::{Dir, Rules, Size};

use super::{BOARD, CLASSIC, Game, LARGE, move_count, shows, start_on};
use crate::console::plan_tracker::PlanTracker;
use crate::rules::{Board, Move};
use crate::solver::{Effort, Metric, Progress, solve};

struct SolverTip {
    key: String,
    moves_left: usize,
}

/// Reads a line such as `Tip: a (left) slides tile 2; 24 to go` off the screen.
fn solver_tip(game: &mut Game) -> Option<SolverTip> {
    let row = game.rows().into_iter().find(|row| row.contains("Tip: "))?;
    let words: Vec<&str> = row.split_whitespace().collect();
    Some(SolverTip { key: words[1].to_owned(), moves_left: words[6].parse().unwrap() })
}

#[test]
fn following_the_tips_counts_down_to_the_goal() {
    for (side, settings) in [(3, CLASSIC), (5, LARGE)] {
        let board = Board::deal(Size::new(side, side), 1);
        let mut game = start_on(&board.to_string(), settings);
        game.keys("twwa");
        let mut moves_left = usize::MAX;
        while let Some(tip) = solver_tip(&mut game) {
            assert!(tip.moves_left < moves_left);
            moves_left = tip.moves_left;
            game.keys(&tip.key);
        }
        assert!(game.journal().state().is_solved());
        assert_eq!(moves_left, 1);
    }
}

#[test]
fn a_second_t_hides_the_tip() {
    let mut game = start_on(BOARD, CLASSIC);
    assert!(game.keys("t").rows()[5].ends_with("24 to go, proved shortest."));
    assert!(solver_tip(game.keys("at")).is_some(), "a move came between the two requests");
    assert!(solver_tip(game.keys("t")).is_none());
    assert!(solver_tip(game.keys("tn")).is_none(), "the next game starts without tips");
}

#[test]
fn an_answer_that_comes_late_is_still_a_solution() {
    let mut board: Board = BOARD.parse().unwrap();
    let mut tracker = PlanTracker::new(&board);
    let requested = tracker.take_request().unwrap();
    for dir in [Dir::Up, Dir::Right, Dir::Down, Dir::Left, Dir::Up] {
        assert!(board.play(&Move(dir)));
        tracker.follow(&board);
        assert!(tracker.take_request().is_none());
    }
    tracker.receive(solve(&requested, Effort::Quick, Metric::Moves, &Progress::default()));
    assert_eq!(tracker.take_request().as_ref(), Some(&board));

    let plan = tracker.plan().unwrap();
    assert!(!plan.is_optimal);
    for step in &plan.moves {
        assert!(board.play(step));
    }
    assert!(board.is_solved());
}

#[test]
fn autoplay_keeps_a_steady_pace_until_a_key_stops_it() {
    let mut game = start_on(BOARD, CLASSIC);
    game.keys("g").wait(460);
    assert_eq!(move_count(&game), 3);

    game.keys("s").wait(5000);
    assert_eq!(move_count(&game), 3, "a key stops it, and makes no move");

    game.keys("g").wait(150).keys("u").wait(5000);
    assert_eq!(move_count(&game), 3, "an undo stops it");

    game.keys("g").wait(5000);
    assert!(game.journal().state().is_solved());
    assert_eq!(move_count(&game), 24);
}

#[test]
fn the_arrow_in_the_blank_is_that_of_the_key() {
    for (invert, key, arrows) in [("false", "s (down)", "vvv"), ("true", "w (up)", "^^^")] {
        let mut game = start_on("1 2 3/4 5 0/7 8 6", &[("view", "large"), ("invert", invert)]);
        for request in ["t", "hh"] {
            game.keys(request);
            assert!(shows(&mut game, key));
            assert!(shows(&mut game, arrows));
        }
        game.keys(&key[..1]);
        assert!(game.journal().is_over());
    }
}

fn letters_in_reverse_video(game: &mut Game) -> String {
    let mut letters = String::new();
    for (_, letter, style) in game.letters(false) {
        if style == style.reverse() {
            letters.push(letter);
        }
    }
    letters
}

#[test]
fn a_step_marks_its_tile_and_shows_the_way_only_when_asked() {
    let mut game = start_on("1 2 4 3/6 5 7 8/9 10 11 12/13 14 15 0", CLASSIC);
    let rows = game.keys("h").rows();
    assert_eq!(rows[2], "9       10      11(4)   12");
    assert_eq!(rows[6], "Bring 4 to a far cell, marked (4). Leave 1 and 2 alone.");
    assert!(rows[7].contains("4 cannot get behind 3"));
    assert!(game.journal().was_helped());
    assert_eq!(letters_in_reverse_video(&mut game), "4");

    let rows = game.keys("h").rows();
    assert!(rows[7].starts_with("To move 4 down, lead the blank below it"));
    assert!(rows[1].contains("7 ..."));
    assert!(shows(game.keys("w"), "Next key: "));

    game.keys("v");
    for mark in [">4<", "(4)", "[2]", ". . ."] {
        assert!(shows(&mut game, mark), "{mark}");
    }
    assert!(!shows(game.keys("h"), "Bring"));
}

#[test]
fn a_player_who_walks_into_a_trap_is_led_out() {
    let mut game = start_on("6 2 7 4/5 1 3 0", CLASSIC);
    game.keys("hwaaash");
    for _ in 0..100 {
        let Some(row) = game.rows().into_iter().find(|row| row.contains("Next key: ")) else {
            break;
        };
        game.keys(&row.split("Next key: ").last().unwrap()[..1]);
    }
    assert!(game.journal().state().is_solved());
}

#[test]
fn autoplay_goes_by_steps_while_they_are_shown() {
    let board = Board::deal(Size::new(4, 4), 7);
    let by_steps = solve(&board, Effort::Steps, Metric::Moves, &Progress::default());
    let mut game = start_on(&board.to_string(), LARGE);
    game.keys("hg").wait(60_000);
    assert_eq!(game.journal().line(), by_steps.moves);
}

#[test]
fn the_long_way_round_the_last_three_is_no_fault() {
    let mut game = start_on("1 2 3/4 5 0/7 8 6", CLASSIC);
    assert!(shows(game.keys("ha"), "This way round gets there too"));
}
