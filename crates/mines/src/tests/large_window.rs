//! Checks the large numbers and pictures, and the moment of a win.

use grid_core::{Button, Grid, Journal, Outcome, Pos, Rules, Simulation, Size, Style};

use super::{parse_game, shows};
use crate::console::MinesConsole;
use crate::rules::{FieldSpec, Game, Logic};

type Mines = Simulation<MinesConsole>;

/// Opening the top left tile leaves one move to win, on the tile below it.
const FIELD: &str = ".*/..";
const WIN: &str = " s d ";

fn start(settings: &[(&str, &str)], game: Game, width: usize, height: usize) -> Mines {
    let mut simulation = Simulation::seated(settings, Journal::new(game), 0);
    simulation.resize(Size::new(width, height));
    simulation
}

/// Returns the size of the smallest rectangle around the pixels of `colour`.
fn extent(pixels: &Grid<Option<u8>>, colour: u8) -> Size {
    let places: Vec<Pos> =
        pixels.size().positions().filter(|&pos| pixels[pos] == Some(colour)).collect();
    let span = |of: fn(&Pos) -> usize| {
        places.iter().map(of).max().unwrap() + 1 - places.iter().map(of).min().unwrap()
    };
    Size::new(span(|pos| pos.x), span(|pos| pos.y))
}

fn has_half_blocks(simulation: &mut Mines) -> bool {
    shows(simulation, "▀")
}

#[test]
fn a_number_and_a_flag_fill_most_of_their_tile() {
    const GREEN_OF_TWO: u8 = 22;
    const RED_OF_FLAG: u8 = 160;
    for (setting, half_rows) in [("large", 6), ("larger", 10), ("huge", 14)] {
        let mut game = start(&[("tiles", setting)], parse_game(".*/*."), 120, 40);
        let pixels = game.keys(" dfs").pixels();
        assert!(3 * extent(&pixels, GREEN_OF_TWO).height >= 2 * half_rows, "{setting}");
        assert!(3 * extent(&pixels, RED_OF_FLAG).height >= half_rows, "{setting}");
    }
}

#[test]
fn without_colour_a_flag_stands_out_and_no_patch_crowds_a_sign() {
    let has_colour = false;
    let mut game = start(&[("tiles", "large")], parse_game(".*/*."), 120, 40);
    let letters = game.keys(" dfs").letters(has_colour);
    assert!(
        letters.iter().any(|&(_, ch, style)| ch == 'F' && style == Style::PLAIN.reverse().bold())
    );

    let mut game = start(&[("tiles", "medium")], parse_game(".*/*."), 120, 40);
    let patches =
        |game: &mut Mines| game.letters(has_colour).iter().filter(|&&(_, ch, _)| ch == '#').count();
    let three_tiles = patches(game.keys(" "));
    assert!(three_tiles > 0);
    assert_eq!(3 * patches(game.keys("dfa")), 2 * three_tiles);
}

#[test]
fn half_blocks_are_drawn_only_where_they_are_safe_or_asked_for() {
    let cases =
        [("en", "auto", true), ("ko", "auto", false), ("ko", "on", true), ("en", "off", false)];
    for (lang, choice, expected) in cases {
        let mut game =
            start(&[("lang", lang), ("half-blocks", choice)], parse_game(FIELD), 200, 55);
        assert_eq!(has_half_blocks(game.keys(WIN)), expected, "{lang} {choice}");
        assert_eq!(has_half_blocks(game.keys("m")), expected, "{lang} {choice}");
    }
    assert!(!has_half_blocks(start(&[], parse_game(FIELD), 80, 24).keys(WIN)));
}

#[test]
fn confetti_hides_nothing_and_ends_by_itself_or_at_a_key() {
    let mut calm = start(&[("animations", "false")], parse_game(FIELD), 80, 24);
    assert!(calm.keys(WIN).is_idle());
    assert_eq!(calm.journal().state().outcome(), Outcome::Won);
    let still = calm.pixels();

    let mut game = start(&[], parse_game(FIELD), 80, 24);
    let falling = game.keys(WIN).wait(600).pixels();
    assert_ne!(falling.cells(), still.cells());
    assert_eq!(game.rows(), calm.rows());
    assert!(game.wait(900).is_idle());
    assert_eq!(game.pixels().cells(), still.cells());

    let mut game = start(&[], parse_game(FIELD), 80, 24);
    assert!(!game.keys(WIN).wait(100).is_idle());
    assert!(game.keys("n").is_idle() && !game.journal().has_begun());
}

#[test]
fn a_win_has_buttons_to_play_again_and_for_the_menu() {
    let expert =
        ["o".to_owned() + &".".repeat(28) + "*"].into_iter().chain(vec![".".repeat(30); 15]);
    let expert: Vec<String> = expert.collect();
    for (board, width, height) in [("o.*", 80, 24), ("o.*", 200, 55), (&expert.join("/"), 80, 24)] {
        for (label, leads_to) in [("lay again", "Space open"), ("enu", "Custom game")] {
            let mut game = start(&[("half-blocks", "off")], parse_game(board), width, height);
            let rows = game.rows();
            let y = rows.iter().position(|row| row.contains(label)).unwrap();
            assert!(y < height - 1, "the footer is no button");
            game.click(Button::Left, rows[y].find(label).unwrap(), y);
            assert!(shows(&mut game, leads_to), "{label} at {width}x{height}");
        }
    }
}

#[test]
fn the_first_board_for_children_is_small_and_needs_no_guess() {
    let mut game = Mines::start(&[], &[], 1);
    assert_eq!(game.keys("m8").journal().start().kind(), "6x6/4 easy");
}

#[test]
fn the_menu_shows_the_selected_level() {
    let mut game = Mines::start(&[], &[], 1);
    game.resize(Size::new(200, 55)).keys("m");
    assert!(shows(&mut game, " 9x9 -") && !shows(&mut game, " 16x16 -"));
    assert!(shows(game.keys("s"), " 16x16 -"));
}

#[test]
fn a_click_finds_its_tile_beside_or_below_the_dashboard() {
    for width in (40..210).step_by(17) {
        for height in (16..70).step_by(6) {
            for spec in [FieldSpec::BEGINNER, FieldSpec::EXPERT] {
                let mut game =
                    start(&[], Game::from_seed(spec, Logic::MayNeedGuess, 1), width, height);
                let (first_dot, ..) =
                    game.letters(true).into_iter().find(|letter| letter.1 == '.').unwrap();
                game.click(Button::Right, first_dot.x, first_dot.y);
                assert_eq!(game.journal().line()[0].to_string(), "flag 0,0", "{width}x{height}");
            }
        }
    }
}

#[test]
fn without_half_blocks_five_rows_are_enough_for_a_large_number() {
    let mut game = start(&[("tiles", "larger"), ("lang", "ko")], parse_game(".*/*."), 120, 40);
    assert_eq!(extent(&game.keys(" s").pixels(), 22), Size::new(6, 8), "a 2 of four rows");
}

#[test]
fn a_replay_and_a_review_of_expert_keep_tiles_of_several_rows() {
    let expert =
        "o".to_owned() + &".".repeat(28) + "*" + &format!("/{}", ".".repeat(30)).repeat(15);
    let frame_rows = |game: &mut Mines| game.rows().iter().filter(|row| row.contains('|')).count();
    for (keys, width, height, rows) in [("e", 200, 55, 48), ("v", 120, 40, 32)] {
        let mut game = start(&[], parse_game(&expert), width, height);
        assert!(frame_rows(game.keys(keys)) >= rows, "{keys}");
    }
}

#[test]
fn the_list_of_lessons_shows_an_example_of_the_selected_one() {
    let mut game = Mines::start(&[], &[], 1);
    game.resize(Size::new(200, 55)).keys("ml");
    assert!(shows(&mut game, "A sample game"));
    assert!(shows(game.keys("ss"), "An example of \"1-1") && shows(&mut game, "o = safe"));
}
