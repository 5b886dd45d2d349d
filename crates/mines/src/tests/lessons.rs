//! Tests of the lessons' pages in a simulated terminal.

use std::collections::HashSet;

use grid_core::{Button, Cancel, Key, Lang, Outcome, Rules, Simulation, Store, wrap};

use super::exercises::topics;
use super::{parse_game, shows, simulate};
use crate::console::MinesConsole;
use crate::console::course::LESSONS;
use crate::lessons::Task;
use crate::lessons::mistakes::{self, Mistake};
use crate::text;

/// A board on which the only move left is a coin toss.
const COIN_TOSS_BOARD: &str = "o..*/....";

/// A board with one covered safe tile, which is provably safe. The keys `dd ` open its mine.
const SAFE_TILE_BOARD: &str = "o.*./..../....";

#[test]
fn each_introduction_fits_beside_the_board() {
    const COLUMNS: usize = 36;
    // The title and the gap below it take two of the sidebar's rows.
    const ROWS: usize = 16;
    for topic in topics() {
        for text in text::introductions::introduction(topic) {
            let with_blank_lines = text.replace('\n', "\n\n");
            assert!(wrap(&with_blank_lines, COLUMNS).len() <= ROWS, "{text}");
        }
    }
}

/// Goes through the menu to the lesson with this index in the list.
fn open_lesson(simulation: &mut Simulation<MinesConsole>, index: usize) {
    simulation.keys("ml").keys(&"s".repeat(index)).press(Key::Enter);
}

/// Presses Space until `is_done` holds. Panics if that takes more than `max_presses`.
#[track_caller]
fn press_space_until(
    simulation: &mut Simulation<MinesConsole>,
    max_presses: usize,
    is_done: fn(&mut Simulation<MinesConsole>) -> bool,
) {
    for _ in 0..max_presses {
        simulation.keys(" ");
        if is_done(simulation) {
            return;
        }
    }
    panic!("the page did not move on:\n{}", simulation.rows().join("\n"));
}

#[test]
fn each_lesson_opens_from_the_menu_and_takes_any_input() {
    for index in 0..LESSONS.len() {
        let lang = if index % 2 == 0 { Lang::En } else { Lang::Ko };
        let mut simulation = simulate(parse_game(COIN_TOSS_BOARD), lang);
        open_lesson(&mut simulation, index);
        let has_topic = index < topics().len();
        assert!(shows(&mut simulation, lang.pick("t 건너뛰기", "t skip")) == has_topic, "{index}");
        simulation.monkey(index as u64, 60);
    }
}

fn learn(name: &str, seed: u64) -> Simulation<MinesConsole> {
    let mut simulation = simulate(parse_game(COIN_TOSS_BOARD), Lang::En);
    simulation.learn(name, seed);
    simulation
}

/// Returns the column and the row of the tile that is marked `> <`.
fn pointed_cell(simulation: &mut Simulation<MinesConsole>) -> (usize, usize) {
    let rows = simulation.rows();
    let is_mark = |three: &[u8]| three[0] == b'>' && three[2] == b'<';
    let found = rows
        .iter()
        .enumerate()
        .find_map(|(y, row)| Some((row.as_bytes().windows(3).position(is_mark)? + 1, y)));
    found.unwrap_or_else(|| panic!("no tile is marked:\n{}", rows.join("\n")))
}

/// Clicks each tile that the screen points out, with the button that it names, until the win.
fn obey_the_guide(simulation: &mut Simulation<MinesConsole>) {
    while !shows(simulation, "you have won") {
        let button = if shows(simulation, "right-click it") { Button::Right } else { Button::Left };
        let (x, y) = pointed_cell(simulation);
        simulation.click(button, x, y);
    }
}

fn results(simulation: &Simulation<MinesConsole>) -> Vec<bool> {
    simulation.attempts().iter().map(|attempt| attempt.right).collect()
}

#[test]
fn the_first_lesson_leads_from_a_first_click_to_a_win() {
    let mut simulation = learn("rules", 0);
    assert!(shows(simulation.keys(" "), "Choose a marked tile"));
    assert!(shows(simulation.keys("dddss "), "Flag the tile marked >"));
    assert!(shows(&mut simulation, "means 1 mine in the eight tiles around it"));
    obey_the_guide(&mut simulation);
    assert!(shows(simulation.keys(" "), "You never need to guess"));
    assert!(results(&simulation).is_empty());
}

/// Flags one covered tile after another until that is wrong, and leaves its explanation open.
fn slip(simulation: &mut Simulation<MinesConsole>) {
    while !shows(simulation, "The tile marked >") {
        simulation.keys("gf");
    }
}

#[test]
fn the_first_lesson_forgives_one_slip() {
    let mut simulation = learn("rules", 0);
    slip(simulation.keys("t"));
    assert!(shows(&mut simulation, "No harm done."));
    assert!(results(&simulation).is_empty());
    assert!(shows(simulation.keys("tf"), "Not that one."));
    obey_the_guide(simulation.keys("tt"));
    assert_eq!(results(&simulation), [false]);
}

#[test]
fn a_wrong_tile_is_marked_and_explained_and_the_position_is_asked_again() {
    let mut simulation = learn("1-2-1", 3);
    assert!(shows(&mut simulation, "Example. 1-2-1"));
    press_space_until(&mut simulation, 12, |simulation| shows(simulation, "t show me"));
    assert!(shows(&mut simulation, "seed 3"));
    let board = simulation.rows()[..12].to_vec();

    slip(&mut simulation);
    assert!(shows(&mut simulation, "Not that one. The tile marked >"));
    press_space_until(&mut simulation, 12, |simulation| shows(simulation, "t show me"));
    assert_eq!(simulation.rows()[..12], board);

    assert!(shows(simulation.keys("t"), "1-2-1: the tile marked > is"));
    assert_eq!(results(&simulation), [false]);
    assert!(shows(&mut simulation, "t skip to a new board"));
    assert!(shows(simulation.keys("t"), "seed 4"));
}

#[test]
fn a_mine_can_be_flagged_while_it_is_explained() {
    let mut simulation = learn("1-2-1", 3);
    simulation.keys("t");
    while !shows(&mut simulation, "The tile marked > is a mine") {
        simulation.keys("gy");
    }
    assert!(shows(simulation.keys("f"), "Right!"));
    assert_eq!(results(&simulation), [false]);
}

#[test]
fn the_mix_of_guesses_does_not_name_the_idea() {
    for seed in 0..8 {
        assert!(shows(learn("guessing", seed).keys("ttt"), "No tile is certain."));
    }
}

#[test]
fn a_lesson_on_speed_is_guided_first_and_counts_each_click() {
    for name in ["chording", "flags", "openings"] {
        let mut simulation = learn(name, 0);
        obey_the_guide(&mut simulation);
        assert!(shows(simulation.keys(" "), "Open every tile marked o. Clicks left: "));
        obey_the_guide(simulation.keys("t"));
        assert_eq!(results(&simulation), [false]);
    }
}

#[test]
fn one_press_too_many_is_no_wrong_answer() {
    for lesson in &LESSONS[1..topics().len()] {
        let mut simulation = learn(lesson.name, 1);
        while !shows(&mut simulation, "t show me") {
            simulation.keys("t");
        }
        assert!(shows(simulation.keys(" "), "t show me"));
        assert!(results(&simulation).is_empty(), "{}", lesson.name);
    }
}

#[test]
fn every_key_in_the_help_of_a_lesson_does_something() {
    for key in "wasdg fty".chars() {
        let mut simulation = learn("1-1", 0);
        let before = simulation.keys("tg").letters(true);
        assert_ne!(simulation.press(Key::Char(key)).letters(true), before, "{key}");
    }
    let mut simulation = learn("1-1", 0);
    assert!(shows(simulation.keys("x"), "(2/3)"));
    assert!(shows(simulation.keys("z"), "(1/3)"));
    assert!(shows(simulation.press(Key::TAB), "1-2: one mine more"));
}

#[test]
fn a_mistake_comes_back_turned_until_it_is_solved_twice_running() {
    // The guessed mine is selected at first, and `g` goes to the only other covered tile.
    const RIGHT_ANSWER: &str = "g ";
    const WRONG_ANSWER: &str = " ";

    let mut simulation = simulate(parse_game(SAFE_TILE_BOARD), Lang::En);
    simulation.keys("dd ");
    assert_eq!(simulation.journal().state().outcome(), Outcome::Lost);
    // The lesson on mistakes is the first after those that have a topic.
    open_lesson(&mut simulation, topics().len());

    let mut different_boards = HashSet::new();
    for answer in [RIGHT_ANSWER, WRONG_ANSWER, RIGHT_ANSWER, RIGHT_ANSWER] {
        assert!(shows(&mut simulation, "You guessed at the tile marked >"));
        assert!(shows(&mut simulation, "is turned") || shows(&mut simulation, "is mirrored"));
        different_boards.insert(simulation.rows()[..16].to_vec());
        if answer == WRONG_ANSWER {
            assert!(shows(simulation.keys(answer), "The tile marked > is a mine."));
            assert!(shows(simulation.keys(" "), "You guessed"));
        }
        simulation.keys(RIGHT_ANSWER);
        press_space_until(&mut simulation, 5, |simulation| !shows(simulation, "Space next"));
    }
    assert_eq!(results(&simulation), [true, false, true, true]);
    assert_eq!(different_boards.len(), 3);
    assert!(shows(&mut simulation, "There is no mistake to practise"));
}

/// Plays `keys` on a board, and looks for mistakes in two copies of that game.
fn mistakes_in_two_copies(board: &str, keys: &str) -> Vec<Mistake> {
    let game = simulate(parse_game(board), Lang::En).keys(keys).journal().clone();
    mistakes::due(&[game.clone(), game], &Store::default(), &HashSet::new(), &Cancel::default())
}

#[test]
fn a_mistake_that_two_games_share_is_due_once() {
    let due = mistakes_in_two_copies(SAFE_TILE_BOARD, "dd ");
    assert_eq!(due.len(), 1);
    assert!(matches!(due[0].exercise().unwrap().task, Task::OpenSafeTile(_)));
}

#[test]
fn bad_luck_is_no_mistake() {
    assert!(mistakes_in_two_copies(COIN_TOSS_BOARD, "ddd ").is_empty());
}
