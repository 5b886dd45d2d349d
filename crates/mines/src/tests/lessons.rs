//! Tests of the exercises, and of the lessons' pages in a simulated terminal.

use std::collections::HashSet;

use grid_core::{Cancel, Key, Lang, Outcome, Pos, Rules, Simulation, Store, wrap};

use super::{odds_of, parse_game, shows, simulate};
use crate::console::MinesConsole;
use crate::console::course::{Activity, LESSONS};
use crate::lessons::mistakes::{self, Mistake};
use crate::lessons::{Exercise, Task, Topic, Verdict};
use crate::proof::{Goal, Reason, Tip};
use crate::rules::MoveKind;
use crate::solver::{Position, Solver};
use crate::text;

/// A board on which the only move left is a coin toss.
const COIN_TOSS_BOARD: &str = "o..*/....";

/// A board with one covered safe tile, which is provably safe. The keys `dd ` open its mine.
const SAFE_TILE_BOARD: &str = "o.*./..../....";

fn tip_for(exercise: &Exercise) -> Tip {
    let position = exercise.game.position();
    let odds = odds_of(&position);
    let flags = exercise.game.flags();
    let mut solver = Solver::default();
    Tip::simplest(&mut solver, &position, &odds, &flags, Goal::AnyTile, Pos::default()).unwrap()
}

/// Checks that every neighbour of an empty tile is open, as it would be in a real game.
fn check_openings_are_complete(position: &Position) {
    let numbers = &position.numbers;
    for (pos, &number) in numbers.iter() {
        if number == Some(0) {
            assert!(numbers.size().neighbours(pos).all(|near| numbers[near].is_some()));
        }
    }
}

fn check_tip_suits_topic(tip: &Tip, topic: Topic) {
    let is_suitable = match &tip.reason {
        _ if topic == Topic::Rules => true,
        Reason::Proof(proof) => topic.teaches(&proof.pattern_match),
        Reason::Guess { .. } => topic == Topic::Guessing,
        Reason::FirstTile | Reason::CaseProof(_) => false,
    };
    assert!(is_suitable, "{topic:?} {tip:?}");
}

/// Answers with one tip after another. Returns true if that solves the exercise.
fn is_solved_by_tips(mut exercise: Exercise) -> bool {
    for _ in 0..exercise.game.size().area() {
        let tip = tip_for(&exercise);
        let kind = if tip.is_mine { MoveKind::Flag } else { MoveKind::Open };
        let verdict = exercise.answer(kind, tip.pos);
        if verdict != Some(Verdict::RightSoFar) {
            return verdict == Some(Verdict::Solved);
        }
    }
    false
}

/// Lists the topics of the lessons that have exercises. Those lessons come first.
fn topics() -> Vec<Topic> {
    let mut topics = Vec::new();
    for lesson in LESSONS {
        if let Activity::Exercises(topic) = lesson.activity {
            topics.push(topic);
        }
    }
    topics
}

#[test]
fn a_hundred_exercises_of_each_lesson_are_solved_by_its_idea() {
    for topic in topics() {
        let mut different_positions = HashSet::new();
        for seed in 0..100 {
            let exercise = topic.exercise(seed, &Cancel::default()).unwrap();
            let position = exercise.game.position();
            check_openings_are_complete(&position);
            check_tip_suits_topic(&tip_for(&exercise), topic);
            assert!(is_solved_by_tips(exercise), "{topic:?}, seed {seed}");
            different_positions.insert(position.numbers);
        }
        assert!(different_positions.len() > 90, "{topic:?}");
    }
}

#[test]
fn a_lucky_guess_is_a_wrong_answer() {
    let mut exercise = Topic::Reduction.exercise(1, &Cancel::default()).unwrap();
    let risks = odds_of(&exercise.game.position()).risks;
    let field = exercise.game.field().unwrap();
    let is_lucky = |&pos: &Pos| !field.is_mine(pos) && risks[pos].is_some_and(|risk| risk > 0.0);
    let lucky_tile = field.size().positions().find(is_lucky).unwrap();
    let wrong = Verdict::Wrong(risks[lucky_tile].unwrap());
    assert_eq!(exercise.answer(MoveKind::Open, lucky_tile), Some(wrong));
    assert_eq!(exercise.answer(MoveKind::Flag, lucky_tile), Some(wrong));
}

#[test]
fn each_introduction_fits_beside_the_board() {
    const COLUMNS: usize = 36;
    const ROWS: usize = 18;
    for topic in topics() {
        for text in text::lessons::introduction(topic) {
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
        assert_eq!(shows(&mut simulation, lang.pick("예제.", "Example.")), has_topic);
        simulation.monkey(index as u64, 60);
    }
}

/// Flags and opens tiles blindly until an answer is wrong. No tile is right both to flag and to
/// open, so that does not take long.
fn give_wrong_answer(simulation: &mut Simulation<MinesConsole>) {
    for _ in 0..40 {
        for keys in ["ggf", " "] {
            simulation.keys(keys);
            if shows(simulation, "That one") {
                return;
            }
        }
    }
    panic!("no answer was wrong");
}

#[test]
fn a_wrong_answer_gets_the_proof_and_is_noted() {
    let mut simulation = simulate(parse_game(COIN_TOSS_BOARD), Lang::En);
    simulation.keys("ml5");
    assert!(shows(&mut simulation, "Example. 1-2-1: this tile is"));
    press_space_until(&mut simulation, 12, |simulation| shows(simulation, "t show me"));

    give_wrong_answer(&mut simulation);
    assert!(!shows(&mut simulation, "Open a tile"));
    assert!(shows(&mut simulation, "1-2-1: this tile is"));
    assert!(shows(&mut simulation, "(1/"));
    assert!(!simulation.attempts().last().unwrap().right);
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
        assert!(shows(&mut simulation, "You guessed here"));
        different_boards.insert(simulation.rows()[..16].to_vec());
        simulation.keys(answer);
        press_space_until(&mut simulation, 5, |simulation| !shows(simulation, "Space next"));
    }
    let results: Vec<bool> = simulation.attempts().iter().map(|attempt| attempt.right).collect();
    assert_eq!(results, [true, false, true, true]);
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
    assert_eq!(due[0].exercise().unwrap().task, Task::OpenSafeTile);
}

#[test]
fn bad_luck_is_no_mistake() {
    assert!(mistakes_in_two_copies(COIN_TOSS_BOARD, "ddd ").is_empty());
}
