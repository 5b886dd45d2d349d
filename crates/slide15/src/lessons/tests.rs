//! Tests of the lessons, which read the screen as a player would.

use std::collections::{BTreeSet, HashSet};

use grid_core::{Key, Lang, Simulation, wrap};

use super::LESSONS;
use super::page::PANEL_SIZE;
use super::spec::{Guidance, LessonSpec};
use crate::console::Slide15;
use crate::console::tests::shows;
use crate::rules::Board;

type Game = Simulation<Slide15>;

/// Opens a lesson on the exercise of `seed`, and passes the warm-up if there is one.
fn open_lesson(lang: &str, spec: &LessonSpec, seed: u64) -> Game {
    let mut game = Simulation::start(&[("lang", lang)], &[], 0);
    game.learn(spec.name, seed);
    if spec.name == "tile" {
        game.keys("ds ");
    }
    game
}

/// Asks for tips until the next key is shown.
fn show_the_way(game: &mut Game) {
    while !shows(game, "Next key") && !shows(game, "다음 키") {
        game.keys("h");
    }
}

fn next_key(rows: &[String]) -> Option<String> {
    let row = rows.iter().find(|row| row.contains("Next key: ") || row.contains("다음 키: "))?;
    Some(row.rsplit(": ").next()?[..1].to_owned())
}

/// Solves the exercise by pressing each key that is shown, and returns those keys. `check` is given
/// the screen before each.
fn follow_the_tips(game: &mut Game, mut check: impl FnMut(&[String])) -> String {
    show_the_way(game);
    let mut keys = String::new();
    loop {
        let rows = game.rows();
        let Some(key) = next_key(&rows) else { return keys };
        check(&rows);
        game.keys(&key);
        keys += &key;
        assert!(keys.len() < 600, "the tips go round in circles");
    }
}

/// Reads the numbers in `text`. A range such as `1-3` stands for all of its numbers.
fn numbers_in(text: &str) -> BTreeSet<u8> {
    let mut numbers = BTreeSet::new();
    for word in text.split(|ch: char| !ch.is_ascii_digit() && ch != '-') {
        let (low, high) = word.split_once('-').unwrap_or((word, word));
        if let (Ok(low), Ok(high)) = (low.parse::<u8>(), high.parse()) {
            numbers.extend(low..=high);
        }
    }
    numbers
}

/// Reads what stands between `open` and `close` on the board, which is left of the panel.
fn marked(rows: &[String], open: char, close: char) -> BTreeSet<String> {
    let panel_left = rows
        .iter()
        .find_map(|row| LESSONS.iter().find_map(|spec| row.find(Lang::En.of(spec.text.title))));
    let mut found = BTreeSet::new();
    for row in rows.iter().take_while(|row| !row.contains(", marked (")) {
        let board_part = &row[..row.len().min(panel_left.unwrap())];
        for rest in board_part.split(open).skip(1) {
            found.extend(rest.split_once(close).map(|(inside, _)| inside.to_owned()));
        }
    }
    found.remove("");
    found
}

/// Checks that exactly one attempt was made, at `lesson`, and returns true if it counted as right.
fn only_attempt_is_right(game: &Game, lesson: &str) -> bool {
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
    for spec in LESSONS {
        let mut helped = open_lesson("en", spec, 5);
        assert!(shows(&mut helped, "seed 5"));
        let keys = follow_the_tips(&mut helped, |_| {});
        assert_eq!(only_attempt_is_right(&helped, spec.name), spec.name == "tile");

        let mut alone = open_lesson("en", spec, 5);
        alone.keys(&keys);
        assert!(shows(&mut alone, "as good as the demonstration"));
        assert!(only_attempt_is_right(&alone, spec.name));
        let needs_one_exercise = spec.stages.len() > 5;
        assert_eq!(shows(&mut alone, "You have passed this lesson! Tab"), needs_one_exercise);

        // The next exercise is left to autoplay.
        alone.wait(5000).keys(" ");
        assert!(shows(&mut alone, "seed 6"));
        alone.keys("g").wait(300_000);
        assert!(shows(&mut alone, "That is how it is done"));
        assert!(shows(&mut alone, "your streak starts again"));
    }
}

#[test]
fn no_board_is_set_twice_running() {
    let spec = LESSONS.iter().find(|spec| spec.name == "three").unwrap();
    let mut game = open_lesson("en", spec, 0);
    let mut boards = Vec::new();
    for _ in 0..30 {
        boards.push(game.rows()[..16].to_vec());
        game.keys("g").wait(300_000).keys(" ");
    }
    assert!(boards.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn the_words_of_a_step_agree_with_its_marks() {
    for spec in LESSONS {
        for seed in 0..if spec.stages.len() > 4 { 3 } else { 15 } {
            let mut game = open_lesson("en", spec, seed);
            follow_the_tips(&mut game, |rows| {
                let task = rows.iter().find(|row| row.contains(", marked (")).unwrap();
                let tile = task.split_whitespace().nth(1).unwrap().replace("the", "*");
                assert!(task.contains(&format!("({tile})")), "{task}");
                assert_eq!(marked(rows, '(', ')'), BTreeSet::from([tile.clone()]), "{task}");
                let highlighted = Vec::from_iter(marked(rows, '>', '<')).concat();
                assert_eq!(highlighted, tile.replace('*', ""), "{task}");
                let named = numbers_in(task.split_once("Leave").unwrap_or_default().1);
                let kept = numbers_in(&Vec::from_iter(marked(rows, '[', ']')).join(" "));
                assert!(named == kept || task.contains("placed tiles"), "{task}");
            });
            assert!(shows(&mut game, "Done in"));
        }
    }
}

#[test]
fn a_lesson_asks_for_the_tiles_that_it_speaks_of() {
    for (name, tiles) in [
        ("tile", "1"),
        ("next", "2"),
        ("pair", "3 4"),
        ("swapped", "3 4"),
        ("column", "9 13"),
        ("colours", "1 2 3 4 5 9 13"),
    ] {
        let spec = LESSONS.iter().find(|spec| spec.name == name).unwrap();
        let course = spec.course();
        let asked = course[spec.stages.start..].iter().flat_map(|stage| stage.tiles.clone());
        assert_eq!(BTreeSet::from_iter(asked), numbers_in(tiles));
        for explanation in spec.text.explanation {
            assert!(numbers_in(explanation).is_superset(&numbers_in(tiles)), "{explanation}");
        }
    }
    for spec in LESSONS.iter().filter(|spec| ["4x4", "5x5"].contains(&spec.name)) {
        let side = spec.size.width as u8;
        let placed = &spec.course()[2 * spec.size.width - 3].placed;
        assert!(placed.iter().all(|tile| *tile <= side || tile % side == 1));
        assert_eq!(placed.len(), 2 * spec.size.width - 1);
    }
}

#[test]
fn only_the_swapped_lesson_begins_with_a_tile_shut_in() {
    for seed in 0..20 {
        for (index, is_shut_in) in [(2, false), (3, true)] {
            let mut game = open_lesson("en", &LESSONS[index], seed);
            assert_eq!(shows(&mut game, "cannot get behind"), is_shut_in);
        }
    }
}

#[test]
fn the_warm_up_says_truly_what_a_key_moves() {
    for (lang, invert, words, keys) in [
        ("en", "false", "moves the blank", "ds"),
        ("en", "true", "slides a tile", "aw"),
        ("ko", "false", "빈칸을 움직입니다", "ds"),
        ("ko", "true", "타일이", "aw"),
    ] {
        let mut game = Game::start(&[("lang", lang), ("invert", invert)], &[], 0);
        game.learn("tile", 0);
        assert!(shows(&mut game, words));
        assert!(shows(&mut game, "click") || shows(&mut game, "됩니다."), "the end was cut off");
        assert!(shows(&mut game, "[1] alone.") || shows(&mut game, "그대로 두세요."), "{lang}");
        game.keys(keys);
        assert!(shows(&mut game, "That is the goal!") || shows(&mut game, "목표입니다!"));
        assert!(game.attempts().is_empty());
    }
}

#[test]
fn every_word_of_a_lesson_fits_80x24() {
    let is_cut = |rows: &[String]| rows.iter().any(|row| row.ends_with(".."));
    for (lang_name, lang) in [("ko", Lang::Ko), ("en", Lang::En)] {
        for (index, spec) in LESSONS.iter().enumerate() {
            let mut game = open_lesson(lang_name, spec, 1);
            for line in wrap(lang.of(spec.text.explanation), PANEL_SIZE.width) {
                assert!(shows(&mut game, &line), "{line}");
            }
            let keys = follow_the_tips(&mut game, |rows| assert!(!is_cut(rows), "{rows:#?}"));

            let mut game = open_lesson(lang_name, spec, 1);
            if spec.guidance != Guidance::Step {
                game.keys("h");
            }
            assert_eq!(game.faint_letters(), []);
            for key in keys.chars() {
                let rows = game.press(Key::Char(key)).rows();
                assert!(!is_cut(&rows), "{rows:#?}");
            }
            game.monkey(index as u64, 40);
        }
    }
}

#[test]
fn the_swapped_lesson_starts_with_the_blank_in_many_places() {
    let blanks: HashSet<_> = (0..20).map(|seed| LESSONS[3].deal_exercise(seed).blank()).collect();
    assert!(blanks.len() > 5);
}
