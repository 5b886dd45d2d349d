//! Tests of what a large window changes, and of the moment of a win.

use grid_core::Size;

use super::{BOARD, CLASSIC, Game, LARGE, shows, start_on};

const WINDOW: Size = Size::new(120, 40);
const PROMPT: &str = "w : up";

#[test]
fn a_large_window_offers_the_large_view_and_the_menu_starts_in_it() {
    let mut game = Game::start(&[], &[], 1);
    assert!(!shows(&mut game, "v large view"));
    assert!(shows(game.keys("m4"), PROMPT));
    assert!(shows(game.resize(WINDOW), "v large view") && shows(&mut game, PROMPT));
    assert!(!shows(game.keys("m4"), PROMPT) && !shows(&mut game, "v large view"));

    // The player's choice holds, whether it was made with the key or beforehand.
    assert!(shows(game.keys("vm3"), PROMPT));
    assert!(shows(Game::start(CLASSIC, &[], 1).resize(WINDOW).keys("m4"), PROMPT));
}

#[test]
fn a_win_in_the_large_view_celebrates_and_waits_only_if_the_game_stays() {
    let mut game = start_on("1 2/0 3", &[("view", "large"), ("stay", "true")]);
    assert!(shows(game.keys("d"), "n Play again") && shows(&mut game, "m Menu"));
    assert!(!game.is_idle());
    assert!(game.wait(1500).is_idle() && !game.has_quit());
    assert!(start_on("1 2/0 3", LARGE).keys("d").has_quit());
    assert!(start_on("1 2/0 3", &[("stay", "true")]).keys("d").is_idle());
}

#[test]
fn a_review_in_a_large_window_has_the_board_and_a_bar_for_each_stage() {
    let mut game = start_on(BOARD, &[("stay", "true")]);
    game.keys("g").wait(60_000).keys("y");
    assert!(!shows(&mut game, "At the start"));
    assert!(shows(game.resize(WINDOW), "extra moves") && shows(&mut game, "At the start"));
    assert!(shows(&mut game, "++++"), "the extra moves have a sign of their own");
}

#[test]
fn without_colour_a_placed_tile_keeps_an_outline() {
    let has_colour = false;
    let mut game = start_on("1 2 3/4 5 6/0 7 8", LARGE);
    let corners =
        |game: &mut Game| game.letters(has_colour).iter().filter(|&&(_, ch, _)| ch == '+').count();
    assert_eq!(corners(game.resize(WINDOW)), 4 * 6);
    assert_eq!(corners(game.keys("d")), 4 * 7);
}

#[test]
fn a_won_game_is_drawn_in_every_window() {
    let mut game = start_on(BOARD, &[("view", "large"), ("stay", "true")]);
    game.keys("g").wait(60_000);
    for key in ["", "y", "m"] {
        game.resize(WINDOW).keys(key);
        for width in (10..260).step_by(13) {
            for height in (3..70).step_by(5) {
                assert_eq!(game.resize(Size::new(width, height)).rows().len(), height);
            }
        }
    }
}
