//! Tests of the lessons, which are opened from the menu as a player would open them.

use std::collections::HashSet;

use grid_core::{Key, Lang, Simulation, wrap};

use super::LESSONS;
use super::page::PANEL_SIZE;
use crate::console::Slide15;
use crate::console::tests::shows;
use crate::rules::Board;

/// Opens the lesson with this index in [`LESSONS`]. The same index always gives the same exercise.
fn open_lesson(lang: &str, index: usize) -> Simulation<Slide15> {
    let mut game = Simulation::start(&[("lang", lang)], &[], index as u64);
    game.keys("ml").keys(&"s".repeat(index)).press(Key::Enter);
    game
}

/// Solves the exercise by asking for each key and pressing it, and returns those keys.
fn follow_the_tips(game: &mut Simulation<Slide15>) -> String {
    let mut keys = String::new();
    while !shows(game, "Done in") {
        let rows = game.keys("h").rows();
        if let Some((_, rest)) = rows.iter().find_map(|row| row.split_once("Next key: ")) {
            let key = &rest[..1];
            game.keys(key);
            assert!(!shows(game, "Next key"));
            keys += key;
            assert!(keys.len() < 400, "the tips go round in circles");
        }
    }
    keys
}

/// Checks that exactly one attempt was made, at `lesson`, and returns true if it counted as right.
fn only_attempt_is_right(game: &Simulation<Slide15>, lesson: &str) -> bool {
    let attempts = game.attempts();
    assert_eq!(attempts.len(), 1, "{lesson}");
    assert_eq!(attempts[0].lesson, lesson);
    attempts[0].right
}

#[test]
fn exercises_are_varied_and_solvable() {
    for spec in LESSONS {
        let boards: HashSet<String> =
            (0..40).map(|seed| spec.deal_exercise(seed).to_string()).collect();
        // The last three tiles can be arranged in only a few ways.
        let min_variety = if spec.name == "three" { 4 } else { 30 };
        assert!(boards.len() >= min_variety, "{}", spec.name);
        for board in boards {
            assert!(board.parse::<Board>().is_ok(), "{board}");
        }
    }
}

#[test]
fn an_exercise_counts_only_without_help() {
    for (index, spec) in LESSONS.iter().enumerate() {
        let mut helped = open_lesson("en", index);
        if spec.name == "swapped" {
            assert!(shows(&mut helped, "They are swapped"));
        }
        let keys = follow_the_tips(&mut helped);
        assert!(!only_attempt_is_right(&helped, spec.name));

        let mut alone = open_lesson("en", index);
        alone.keys(&keys);
        assert!(shows(&mut alone, "with none to spare"));
        assert!(only_attempt_is_right(&alone, spec.name));

        // The next exercise is left to autoplay.
        alone.keys(" ");
        assert!(!shows(&mut alone, "Done in"));
        alone.keys("g").wait(200_000);
        assert!(shows(&mut alone, "That was with help"));
    }
}

#[test]
fn every_word_of_a_lesson_fits_80x24() {
    for (lang_name, lang) in [("ko", Lang::Ko), ("en", Lang::En)] {
        for (index, spec) in LESSONS.iter().enumerate() {
            let mut game = open_lesson(lang_name, index);
            for line in wrap(lang.of(spec.text.explanation), PANEL_SIZE.width) {
                assert!(shows(&mut game, &line), "{line}");
            }
            game.keys("hh");
            assert!(!shows(&mut game, ".."), "a tip was cut short");
            assert_eq!(game.faint_letters(), []);
            game.monkey(index as u64, 40);
        }
    }
}
