//! What a player who cannot see is told.

use grid_core::{Dir, Journal, Key, Lang, Simulation};

use super::parse_game;
use crate::console::MinesConsole;
use crate::console::course::lessons;
use crate::rules::{FieldSpec, Game, Logic};

type Mines = Simulation<MinesConsole>;

fn listen(game: Game, lang: Lang) -> Mines {
    let settings = [("accessible", "true"), ("lang", lang.pick("ko", "en"))];
    Simulation::seated(&settings, Journal::new(game), 0)
}

fn start(board: &str) -> Mines {
    let mut game = listen(parse_game(board), Lang::En);
    game.said();
    game
}

/// Presses each of `keys`, and asserts that it is answered without a word of marks or of the mouse.
fn assert_answers_need_no_sight(game: &mut Mines, keys: &str) {
    const SIGNS: [&str; 14] = [
        "marked",
        "ighlight",
        ">",
        "[",
        " an o ",
        " ! ",
        "!.",
        "표시 칸",
        "표시된",
        "강조",
        "꺾쇠",
        "!와",
        "click it",
        "A ?",
    ];
    for key in keys.chars() {
        let line = game.press(Key::Char(key)).said();
        assert!(!line.is_empty(), "{key:?} is not answered: {:#?}", game.rows());
        assert_eq!(SIGNS.iter().find(|sign| line.contains(*sign)), None, "{line}");
    }
}

#[test]
fn each_key_is_answered_with_what_matters_first() {
    let mut game = start("....*/...../*..**");
    for (key, line) in [
        ("w", "Edge. covered, row 1, column 1."),
        ("W", "Edge. covered, row 1, column 1."),
        ("ㅈ", "Edge. covered, row 1, column 1."),
        ("c", "That key does nothing here. covered, row 1, column 1."),
        ("x", "No change. covered, row 1, column 1."),
        (" ", "Opened 8 tiles. rows 1 to 2, columns 1 to 4."),
        ("g", "covered, row 1, column 5."),
        ("f", "Flagged. Mines left: 3."),
        ("a", "1, row 1, column 4, 1 covered and 1 flag around."),
        (";", "1, row 1, column 4, 1 covered and 1 flag around."),
        ("1", "Row 1: empty 3 times, 1, flag."),
        ("3", "Column 4: 1, 3, covered."),
        ("5", "left: empty. right: flag. down left: 1. down: 3. down right: covered."),
        (" ", "3, opened, row 2, column 5, 2 covered and 1 flag around."),
        ("u", "Undone. Covered 1 tile again. practice: undo, so it sets no record."),
    ] {
        assert_eq!(game.keys(key).said(), line);
    }
}

#[test]
fn the_clock_is_said_only_when_it_is_asked_for() {
    let mut game = start("....*/...../*..**");
    game.keys(" ").said();
    assert!(game.is_idle());
    assert_eq!(game.wait(65_000).said(), "");
    assert!(game.keys("0").said().starts_with("Mines left: 4. Covered: 7. 1 minute 5 seconds."));
}

#[test]
fn a_mine_and_a_safe_tile_sound_the_same_until_the_game_is_over() {
    let mut game = start("o.../*..*");
    assert_eq!(game.keys("7").said(), "Row 1: 1, covered 3 times. Row 2: covered 4 times.");
    assert!(game.keys("s ").said().starts_with("mine, row 2, column 1. Boom! "));
    assert_eq!(game.keys("1").said(), "Row 2: mine, covered, covered, mine.");
}

#[test]
fn a_long_answer_goes_on_at_the_key_that_says_it_again() {
    let spec = FieldSpec::new(grid_core::Size::new(9, 60), 10).unwrap();
    let mut game = listen(Game::from_seed(spec, Logic::MayNeedGuess, 1), Lang::En);
    game.said();
    let mut heard = game.keys("7").said();
    while let Some(part) = heard.strip_suffix("There is more: semicolon reads on.") {
        heard = part.to_owned() + &game.keys(";").said();
    }
    let all_rows: Vec<String> =
        (1..=60).map(|row| format!("Row {row}: covered 9 times.")).collect();
    assert_eq!(heard, all_rows.join(" "));
}

#[test]
fn tips_odds_reviews_and_replays_name_places() {
    for (seed, lang) in (0..8).zip([Lang::En, Lang::Ko].into_iter().cycle()) {
        let spec = FieldSpec::new(grid_core::Size::new(8, 8), 16).unwrap();
        let mut game = listen(Game::from_seed(spec, Logic::MayNeedGuess, seed), lang);
        assert_answers_need_no_sight(&mut game, "ssdd o");
        while !game.journal().is_over() {
            assert_answers_need_no_sight(&mut game, "gyxxtxxxt");
        }
        assert_answers_need_no_sight(&mut game, "vwwsc xzc");
        assert!(game.is_idle());
        game.press(Key::Esc).press(Key::Esc).keys("e").said();
        assert!(game.is_idle());
        assert!(!game.press(Key::Arrow(Dir::Right)).said().is_empty());
    }
}

#[test]
fn every_lesson_names_places_and_waits_for_keys() {
    for lesson in lessons() {
        for lang in [Lang::En, Lang::Ko] {
            let mut game = listen(parse_game("o.*"), lang);
            game.learn(lesson.name(), 1);
            assert_answers_need_no_sight(&mut game, "0            gyx  g fp t     0");
            assert!(game.is_idle(), "{}", lesson.name());
        }
    }
}

#[test]
fn random_input_never_panics() {
    for seed in 0..4 {
        let game = Game::from_seed(FieldSpec::BEGINNER, Logic::MayNeedGuess, seed);
        listen(game, Lang::Ko).monkey(seed, 400);
    }
}
