use grid_core::{Button, Journal, Key, Lang, Simulation, Size};

use super::{game, play, shows};
use crate::console::Mines;
use crate::rules::{Game, Logic, Setup};

fn with(settings: &[(&str, &str)], game: Game) -> Simulation<Mines> {
    Simulation::seated(settings, Journal::new(game), 0)
}

/// The columns and the rows from one covered tile to the next.
fn pitch(simulation: &mut Simulation<Mines>) -> (usize, usize) {
    let dots: Vec<_> =
        simulation.letters(true).into_iter().filter(|it| it.1 == '.').map(|it| it.0).collect();
    (dots[1].x - dots[0].x, dots.iter().find(|dot| dot.y > dots[0].y).unwrap().y - dots[0].y)
}

#[test]
fn tiles_grow_with_the_window_or_keep_the_size_that_is_set() {
    let cases = [
        (Setup::BEGINNER, "auto", (80, 24), (3, 1)),
        (Setup::EXPERT, "auto", (80, 24), (2, 1)),
        (Setup::BEGINNER, "auto", (160, 48), (7, 3)),
        (Setup::EXPERT, "auto", (160, 48), (5, 2)),
        (Setup::BEGINNER, "auto", (240, 70), (14, 7)),
        (Setup::BEGINNER, "small", (160, 48), (3, 1)),
        (Setup::EXPERT, "large", (80, 24), (7, 3)),
    ];
    for (setup, tiles, (columns, rows), expected) in cases {
        let mut simulation = with(&[("tiles", tiles)], Game::seeded(setup, Logic::Unpromised, 1));
        assert_eq!(pitch(simulation.resize(Size::new(columns, rows))), expected);
        let (cell, ..) =
            simulation.letters(true).into_iter().filter(|it| it.1 == '.').nth(2).unwrap();
        assert_eq!(
            simulation.click(Button::Right, cell.x, cell.y).journal().line()[0].to_string(),
            "flag 2,0"
        );
    }
}

#[test]
fn every_letter_has_enough_contrast_in_every_scheme() {
    for scheme in ["usual", "grey", "colour-blind"] {
        // Rings of mines give every number from 1 to 8, each on both squares of the chequer.
        let numbers = "***.***.***.***./*.*.*.*.*.*.*.../***.**..*.......";
        let board = format!(
            "{numbers}/................/{}/o...............",
            numbers.replace('/', "/.").replace("./", "/")
        );
        let board: Vec<String> = board.split('/').map(|row| format!("{row:.<17}")).collect();
        let shown = game(&board.join("/"));
        let field = shown.field().unwrap().clone();
        let tile = |pos| {
            if field.is_mine(pos) { crate::rules::Tile::Covered } else { crate::rules::Tile::Open }
        };
        assert_eq!(
            with(&[("colours", scheme)], Game::staged(field.clone(), tile)).faint_letters(),
            []
        );

        let mut simulation =
            with(&[("colours", scheme)], Game::seeded(Setup::EXPERT, Logic::Unpromised, 3));
        for key in "ottgf"
            .chars()
            .chain("txxt".repeat(30).chars())
            .chain("ggfgg g g g g g g g g g g vcc".chars())
        {
            assert_eq!(simulation.press(Key::Char(key)).faint_letters(), [], "{scheme}");
        }
        assert!(shows(&mut simulation, "Your clicks"));
        assert_eq!(with(&[("colours", scheme)], game("o*")).faint_letters(), []);
    }
}

#[test]
fn the_odds_give_figures_on_the_frontier_and_one_for_the_rest() {
    let board = format!("o{}/.*{}*/{}*", ".".repeat(29), ".".repeat(27), ".".repeat(29));
    let mut simulation = play(game(&board), Lang::En);
    assert!(shows(simulation.keys("o"), "1 33. . ") && shows(&mut simulation, " 3333"));
    assert!(
        shows(&mut simulation, "away from the numbers 2.3%")
            && shows(&mut simulation, "best guess ")
    );
    assert!(
        shows(simulation.resize(Size::new(160, 48)), "33%  33%") && shows(&mut simulation, ">2%<")
    );
}

#[test]
fn symbols_and_question_marks_are_settings() {
    let mut simulation = with(&[("symbols", "true"), ("questions", "true")], game("..*/..."));
    assert!(shows(simulation.keys("f"), "⚑  .  .") && shows(simulation.keys("f"), "?  .  ."));
    assert!(shows(&mut simulation, "Mines 1") && !shows(simulation.keys("f"), "?  ."));
    assert!(shows(simulation.keys("ff dd "), "✹"));
    assert!(!shows(play(game("..*/..."), Lang::En).keys("ff"), "?  ."));
}
