//! What a player who cannot see is told.

use grid_core::{GameSpec, Key};

use super::{BOARD, Game, Slide15, move_count, start_on};

fn listen(lang: &str) -> Game {
    let mut game = start_on(BOARD, &[("accessible", "true"), ("lang", lang), ("stay", "true")]);
    game.said();
    game
}

#[test]
fn a_move_names_its_tiles_and_then_the_blank() {
    let mut game = listen("en");
    assert_eq!(game.keys("w").said(), "Edge. blank, row 1, column 3.");
    assert_eq!(game.keys("s").said(), "Tile 1 up. blank, row 2, column 3.");
    assert_eq!(game.keys("j").said(), "Tiles 4, 6 right. blank, row 2, column 1.");
    assert_eq!(game.keys("d").said(), "Tile 4 left, in its place. blank, row 2, column 2.");
    assert_eq!(game.keys("/7").press(Key::Enter).said(), "7, row 3, column 2.");
    assert_eq!(game.keys("/9").press(Key::Enter).said(), "Not found: 9.");
    assert_eq!(move_count(&game), 4);
    assert!(game.is_idle());
}

#[test]
fn after_a_win_an_arrow_is_not_said_to_meet_an_edge() {
    let mut game = start_on("1 2/0 3", &[("accessible", "true"), ("stay", "true")]);
    game.keys("d").said();
    assert_eq!(game.keys("w").said(), "This game is over. blank, row 2, column 2.");
}

#[test]
fn the_solver_makes_one_move_for_each_request() {
    let mut game = listen("en");
    game.keys("g").wait(5000);
    assert_eq!(move_count(&game), 1);
    assert!(game.said().starts_with("Tile ") && game.is_idle());
}

#[test]
fn every_lesson_can_be_finished_by_the_next_keys_that_it_names_and_speaks_of_no_marks() {
    for lesson in Slide15::lessons() {
        for (lang, prefix, way) in
            [("en", "Next key: ", "hide the way"), ("ko", "다음 키: ", "길 숨기기")]
        {
            let mut game = listen(lang);
            let mut line = game.learn(lesson.name(), 1).said();
            let mut heard = line.clone();
            while !line.contains(way) {
                line = game.keys("h").said();
                heard += &line;
            }
            while let Some((_, key)) = line.split_once(prefix) {
                line = game.keys(&key[..1]).said();
                heard += &line;
            }
            assert!(line.contains("Space"), "{line}");
            let refusal = game.keys("s").said();
            assert!(
                refusal.contains(if lang == "en" { "is over" } else { "끝난 판" }),
                "{refusal}"
            );
            for sign in ["marked", "dots", "*", ">", "[", "colour ", "점을", "표시", "색이"] {
                assert!(!heard.contains(sign), "{sign} is in {heard}");
            }
        }
    }
}

#[test]
fn random_input_never_panics() {
    for seed in 0..3 {
        listen("ko").monkey(seed, 300);
    }
}
