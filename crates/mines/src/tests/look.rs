//! Checks how the field is drawn: the size of its tiles, its colours and its signs.

use grid_core::{Button, Journal, Key, Lang, Pos, Simulation, Size};

use super::{parse_game, shows, simulate};
use crate::console::MinesConsole;
use crate::rules::{FieldSpec, Game, Logic, Tile};

/// The schemes whose colours are fixed, and so can be checked.
const SCHEMES: [&str; 3] = ["usual", "grey", "colour-blind"];

fn start_with(settings: &[(&str, &str)], game: Game) -> Simulation<MinesConsole> {
    Simulation::seated(settings, Journal::new(game), 0)
}

/// Lists the cell of each covered tile's dot, in reading order.
fn dots(simulation: &mut Simulation<MinesConsole>) -> Vec<Pos> {
    let mut cells = Vec::new();
    for (cell, letter, _) in simulation.letters(true) {
        if letter == '.' {
            cells.push(cell);
        }
    }
    cells
}

/// Measures a tile, as the distance from the first of `dots` to the next across and the next down.
fn tile_size(dots: &[Pos]) -> Size {
    let first = dots[0];
    let below = dots.iter().find(|dot| dot.y > first.y).unwrap();
    Size::new(dots[1].x - first.x, below.y - first.y)
}

#[test]
fn tiles_grow_with_the_window_or_keep_the_size_that_is_set() {
    let cases = [
        (FieldSpec::BEGINNER, "auto", Size::new(80, 24), Size::new(3, 1)),
        (FieldSpec::EXPERT, "auto", Size::new(80, 24), Size::new(2, 1)),
        (FieldSpec::BEGINNER, "auto", Size::new(160, 48), Size::new(9, 4)),
        (FieldSpec::EXPERT, "auto", Size::new(160, 48), Size::new(5, 2)),
        (FieldSpec::EXPERT, "auto", Size::new(120, 40), Size::new(3, 2)),
        (FieldSpec::EXPERT, "auto", Size::new(200, 55), Size::new(6, 3)),
        (FieldSpec::BEGINNER, "auto", Size::new(240, 70), Size::new(14, 7)),
        (FieldSpec::BEGINNER, "small", Size::new(160, 48), Size::new(3, 1)),
        (FieldSpec::EXPERT, "large", Size::new(80, 24), Size::new(7, 3)),
    ];
    for (spec, setting, window, expected_tile_size) in cases {
        let game = Game::from_seed(spec, Logic::MayNeedGuess, 1);
        let mut simulation = start_with(&[("tiles", setting)], game);
        let dots = dots(simulation.resize(window));
        assert_eq!(tile_size(&dots), expected_tile_size);

        simulation.click(Button::Right, dots[2].x, dots[2].y);
        assert_eq!(simulation.journal().line()[0].to_string(), "flag 2,0");
    }
}

#[test]
fn every_number_has_enough_contrast_in_every_scheme() {
    // The rings of mines give a range of numbers, on both the light and the dark tiles.
    let rows = [
        "***.***.***.***..",
        "*.*.*.*.*.*.*....",
        "***.**..*........",
        ".................",
        "***.***.***.***..",
        ".*.*.*.*.*.*.*...",
        ".***.**..*.......",
        "o................",
    ];
    let field = parse_game(&rows.join("/")).field().unwrap().clone();
    let tile_at = |pos| if field.is_mine(pos) { Tile::Covered } else { Tile::Open };
    let cleared_game = Game::from_tiles(field.clone(), tile_at);
    for scheme in SCHEMES {
        let mut simulation = start_with(&[("colours", scheme)], cleared_game.clone());
        assert_eq!(simulation.faint_letters(), [], "{scheme}");
    }
}

#[test]
fn every_screen_of_a_game_has_enough_contrast_in_every_scheme() {
    let turn_on_odds_and_flag = "ottgf";
    let follow_tips = "txxt".repeat(30);
    let lose = "ggfgg g g g g g g g g g g ";
    let review_and_map_clicks = "vcc";
    let keys = [turn_on_odds_and_flag, &follow_tips, lose, review_and_map_clicks].concat();

    for scheme in SCHEMES {
        let settings = [("colours", scheme)];
        let game = Game::from_seed(FieldSpec::EXPERT, Logic::MayNeedGuess, 3);
        let mut simulation = start_with(&settings, game);
        for key in keys.chars() {
            assert_eq!(simulation.press(Key::Char(key)).faint_letters(), [], "{scheme}");
        }
        assert!(shows(&mut simulation, "Your clicks"));

        let won_game = parse_game("o*");
        assert_eq!(start_with(&settings, won_game).faint_letters(), [], "{scheme}");
    }
}

#[test]
fn the_odds_give_figures_on_the_frontier_and_one_for_the_rest() {
    let rows = [
        "o.............................",
        ".*...........................*",
        ".............................*",
    ];
    let mut simulation = simulate(parse_game(&rows.join("/")), Lang::En);
    simulation.keys("o");
    assert!(shows(&mut simulation, "1 33% . >02 .  . "));
    assert!(shows(&mut simulation, "33%33%"));
    assert!(shows(&mut simulation, "other tiles 2.3%"));
    assert!(shows(&mut simulation, "best guess "));

    simulation.resize(Size::new(160, 48));
    assert!(shows(&mut simulation, "33%  33%"));
    assert!(shows(&mut simulation, ">2%<"));
}

#[test]
fn symbols_and_question_marks_are_settings() {
    let game = parse_game("..*/...");
    let mut simulation = start_with(&[("symbols", "true"), ("questions", "true")], game.clone());
    assert!(shows(simulation.keys("f"), "⚑  .  ."));
    assert!(shows(simulation.keys("f"), "?  .  ."));
    assert!(shows(&mut simulation, "Mines 1"));
    assert!(!shows(simulation.keys("f"), "?  ."));
    assert!(shows(simulation.keys("ff dd "), "✹"));

    let mut with_defaults = simulate(game, Lang::En);
    assert!(!shows(with_defaults.keys("ff"), "?  ."));
}
