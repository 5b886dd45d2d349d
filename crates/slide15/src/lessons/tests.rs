use std::collections::HashSet;

use grid_core::{Key, Lang, Simulation, wrap};

use super::course::TOPICS;
use super::*;
use crate::console::Slide15;

fn open(lang: &str, place: usize) -> Simulation<Slide15> {
    let mut sitting = Simulation::<Slide15>::start(&[("lang", lang)], &[], place as u64);
    sitting.keys("ml");
    (0..place).for_each(|_| _ = sitting.keys("s"));
    sitting.press(Key::Enter);
    sitting
}

fn shows(sitting: &mut Simulation<Slide15>, text: &str) -> bool {
    sitting.rows().iter().any(|row| row.contains(text))
}

/// Asks for each key, presses it, and returns them all.
fn follow_the_keys(sitting: &mut Simulation<Slide15>) -> String {
    let mut keys = String::new();
    while !shows(sitting, "Done in") {
        let rows = sitting.keys("h").rows();
        if let Some((_, rest)) = rows.iter().find_map(|row| row.split_once("Next key: ")) {
            keys += &rest[..1];
            assert!(!shows(sitting.keys(&rest[..1]), "Next key") && keys.len() < 400);
        }
    }
    keys
}

#[test]
fn exercises_are_fresh_and_solvable() {
    for topic in &TOPICS {
        let boards: HashSet<_> = (0..40).map(|seed| topic.exercise(seed).to_string()).collect();
        assert!(
            boards.len() >= if topic.lesson.name() == "three" { 4 } else { 30 },
            "{}",
            topic.lesson.name()
        );
        assert!(boards.iter().all(|board| board.parse::<crate::rules::Board>().is_ok()));
    }
}

#[test]
fn an_exercise_counts_only_without_help() {
    for (place, lesson) in LESSONS.iter().enumerate() {
        let mut helped = open("en", place);
        assert!(shows(&mut helped, "They are swapped") || lesson.name() != "swapped");
        let keys = follow_the_keys(&mut helped);
        let mut alone = open("en", place);
        assert!(shows(alone.keys(&keys), "with none to spare"));
        for (sitting, is_right) in [(&helped, false), (&alone, true)] {
            let [attempt] = sitting.attempts() else { panic!("{}", lesson.name()) };
            assert_eq!((attempt.lesson.as_str(), attempt.right), (lesson.name(), is_right));
        }
        assert!(!shows(alone.keys(" "), "Done in"));
        assert!(shows(alone.keys("g").wait(200_000), "That was with help"));
    }
}

#[test]
fn every_word_of_a_lesson_fits_80x24() {
    for (name, lang) in [("ko", Lang::Ko), ("en", Lang::En)] {
        for (place, topic) in TOPICS.iter().enumerate() {
            let mut sitting = open(name, place);
            for line in wrap(lang.of(topic.text), 31) {
                assert!(shows(&mut sitting, &line), "{line}");
            }
            assert!(!shows(sitting.keys("hh"), "..") && sitting.faint_letters().is_empty());
            sitting.monkey(place as u64, 40);
        }
    }
}
