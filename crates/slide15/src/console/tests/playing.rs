//! Tests of the keys, the mouse, and what is on the screen during a game.

use grid_core::{Button, Lang, Pos, Simulation, Size, width};

use super::{BOARD, CLASSIC, Game, LARGE, move_count, shows, start_on};
use crate::console::Slide15;
use crate::rules::{Board, MAX_SIDE};

#[test]
fn the_status_line_appears_with_the_first_move() {
    let mut game = start_on(BOARD, CLASSIC);
    assert_eq!(game.wait(9000).rows()[23], "? help   m menu   practice: given board");
    assert_eq!(
        game.keys("aas").wait(2000).rows()[23],
        "? help   m menu   practice: given board   moves 3 (1.5/s)   0:02"
    );
}

/// Finds the cell of the screen at which the number of `tile` starts.
fn find_on_screen(rows: &[String], tile: u8) -> Option<Pos> {
    for (y, row) in rows.iter().enumerate() {
        let padded_row = format!(" {} ", row.replace(['[', ']'], " "));
        if let Some(x) = padded_row.find(&format!(" {tile} ")) {
            return Some(Pos::new(x, y));
        }
    }
    None
}

/// Checks that every tile is shown, and that a click on the top right one slides its column.
fn check_tiles_are_shown_and_clickable(size: Size, settings: &[(&str, &str)]) {
    let board = Board::deal(size, 4);
    let mut game = start_on(&board.to_string(), settings);
    let rows = game.rows();
    // Boards with two rows are drawn so large that their digits are made of blocks.
    if settings == LARGE && size.height == 2 {
        return;
    }
    for tile in 1..size.area() as u8 {
        assert!(find_on_screen(&rows, tile).is_some(), "tile {tile} of {size}");
    }
    let top_right_tile = board.tiles()[Pos::new(size.width - 1, 0)];
    let Pos { x, y } = find_on_screen(&rows, top_right_tile).unwrap();
    game.click(Button::Left, x, y);
    assert_eq!(move_count(&game), size.height - 1);
}

#[test]
fn every_size_fits_80x24_and_takes_clicks_on_its_tiles() {
    for width in 2..=MAX_SIDE {
        for height in 2..=MAX_SIDE {
            check_tiles_are_shown_and_clickable(Size::new(width, height), CLASSIC);
            check_tiles_are_shown_and_clickable(Size::new(width, height), LARGE);
        }
    }
}

#[test]
fn the_help_fits_80x24() {
    for lang in ["ko", "en"] {
        let mut game = Game::start(&[("lang", lang)], &[], 0);
        game.keys("?");
        assert!(shows(&mut game, "Ctrl-L"));
        assert!(!shows(&mut game, "1/2"), "the help has a second page");
        for row in game.rows() {
            assert!(width(&row) < 80, "{row}");
        }
    }
}

#[test]
fn the_blank_follows_the_pointer_only_with_hover_on() {
    for (hover, expected_moves) in [("true", 3), ("false", 0)] {
        let mut game = Game::start(&[("hover", hover)], &[], 1);
        game.point(0, 0).point(16, 4).point(16, 3).point(70, 3);
        assert_eq!(move_count(&game), expected_moves);
    }
}

#[test]
fn one_key_slides_a_whole_line() {
    let mut game = start_on("1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15", CLASSIC);
    game.keys("ij");
    assert_eq!(game.journal().state().to_string(), "0 1 2 4/5 6 3 8/9 10 7 12/13 14 11 15");
    game.keys("kl");
    assert_eq!(game.journal().state().blank(), Pos::new(3, 3));
}

#[test]
fn the_prompt_of_a_replay_names_the_default_keys() {
    let mut game = start_on(BOARD, CLASSIC);
    game.keys("ae");
    assert!(shows(&mut game, "w : up s : down a : left d : right q : quit :"));
}

#[test]
fn a_click_in_the_footer_of_a_replay_turns_hover_off() {
    let mut game = start_on(BOARD, &[("hover", "true")]);
    game.keys("ae");
    let footer_row = 23;
    let x = game.rows()[footer_row].find("o hover off").unwrap();
    game.click(Button::Left, x, footer_row);
    assert!(!shows(&mut game, "hover off"));
}

#[test]
fn every_scheme_can_be_read() {
    let size = Size::new(10, 10);
    for colours in ["usual", "grey", "colour-blind"] {
        for board in [Board::deal(size, 1), Board::solved(size)] {
            let mut game = start_on(&board.to_string(), &[("view", "large"), ("colours", colours)]);
            let letters = game.letters(true);
            let coloured = letters.iter().filter(|(_, _, style)| style.contrast().is_some());
            // The numbers from 1 to 99 have 189 digits.
            assert!(coloured.count() > 180);
            assert_eq!(game.faint_letters(), [], "{colours}");
        }
    }
}

#[test]
fn each_preset_deals_its_size() {
    Game::start(&[], &[], 0).check_presets();
}

#[test]
fn random_input_breaks_neither_play_nor_replay() {
    let cases =
        [("2", "invert"), ("3x2", "hover"), ("3", "invert"), ("2x5", "hover"), ("7x4", "invert")];
    for (index, (size, switch)) in cases.into_iter().enumerate() {
        let seed = index as u64;
        for (view, lang) in [("classic", "ko"), ("large", "en")] {
            let settings = [("view", view), ("lang", lang), ("stay", "true"), (switch, "true")];
            let mut game = Game::start(&settings, &[("size", size)], seed);
            game.monkey(seed, 150);
            let mut replay =
                Simulation::watch(Slide15::default(), game.journal().clone(), Lang::En);
            replay.monkey(seed, 50);
        }
    }
}
