use std::collections::HashSet;

use grid_core::{Cancel, Key, Lang, Outcome, Pos, Rules, Simulation, Store, wrap};

use super::{game, odds_of, play, shows};
use crate::console::Mines;
use crate::console::course::{LESSONS, TOPICS};
use crate::lessons::{Exercise, Task, Topic, Verdict, mistakes};
use crate::proof::{Goal, Reason, Tip};
use crate::rules::MoveKind;
use crate::solver::Solver;
use crate::text;

fn tip(Exercise { game, .. }: &Exercise) -> Tip {
    let position = game.position();
    Tip::find(
        &mut Solver::default(),
        &position,
        &odds_of(&position),
        &game.flags(),
        (Goal::AnyTile, Pos::default()),
    )
    .unwrap()
}

#[test]
fn a_hundred_exercises_of_each_lesson_are_solved_by_its_idea() {
    for topic in TOPICS {
        let mut positions = HashSet::new();
        for seed in 0..100 {
            let mut exercise = topic.exercise(seed, &Cancel::default()).unwrap();
            let numbers = exercise.game.position().numbers;
            let mut empty = numbers.iter().filter(|(_, number)| **number == Some(0));
            assert!(empty.all(|(pos, _)| {
                numbers.size().neighbours(pos).all(|near| numbers[near].is_some())
            }));
            positions.insert(numbers.clone());
            match (tip(&exercise).reason, topic) {
                (Reason::Guess { .. }, Topic::Guessing) | (_, Topic::Rules) => {}
                (Reason::Proof(proof), _) => {
                    assert!(topic.teaches(&proof.shape), "{topic:?} {proof:?}")
                }
                (other, _) => panic!("{topic:?} {other:?}"),
            }
            let verdicts = std::iter::repeat_with(|| {
                let Tip { pos, is_mine, .. } = tip(&exercise);
                exercise.answer(if is_mine { MoveKind::Flag } else { MoveKind::Open }, pos)
            });
            assert_eq!(
                verdicts.take(50).find(|&it| it != Some(Verdict::Fine)),
                Some(Some(Verdict::Solved)),
                "{topic:?}"
            );
        }
        assert!(positions.len() > 90, "{topic:?}");
    }
}

#[test]
fn a_lucky_guess_is_a_wrong_answer() {
    let mut exercise = Topic::Reduction.exercise(1, &Cancel::default()).unwrap();
    let (odds, field) =
        (odds_of(&exercise.game.position()), exercise.game.field().unwrap().clone());
    let (lucky, risk) =
        odds.risks.iter().find(|(pos, risk)| **risk > Some(0.0) && !field.is_mine(*pos)).unwrap();
    assert_eq!(exercise.answer(MoveKind::Open, lucky), risk.map(Verdict::Wrong));
    assert_eq!(exercise.answer(MoveKind::Flag, lucky), risk.map(Verdict::Wrong));
}

#[test]
fn each_introduction_fits_beside_the_board() {
    for text in TOPICS.into_iter().flat_map(text::lessons::introduction) {
        assert!(wrap(&text.replace('\n', "\n\n"), 36).len() <= 18, "{text}");
    }
}

#[test]
fn each_lesson_opens_from_the_menu_and_takes_any_input() {
    for (place, lang) in (0..LESSONS.len()).zip([Lang::En, Lang::Ko].into_iter().cycle()) {
        let mut simulation = play(game("o..*/...."), lang);
        simulation.keys("ml").keys(&"s".repeat(place)).press(Key::Enter);
        assert_eq!(shows(&mut simulation, lang.pick("예제.", "Example.")), place < TOPICS.len());
        simulation.monkey(place as u64, 60);
    }
}

fn on_to_an_exercise(simulation: &mut Simulation<Mines>) {
    assert!((0..12).any(|_| shows(simulation.keys(" "), "t show me")));
}

#[test]
fn a_wrong_answer_gets_the_proof_and_is_noted() {
    let mut simulation = play(game("o..*/...."), Lang::En);
    assert!(shows(simulation.keys("ml5"), "Example. 1-2-1: this tile is"));
    on_to_an_exercise(&mut simulation);
    // No tile is right both to flag and to open, so one of these is wrong before long.
    assert!((0..40).any(|_| shows(simulation.keys("ggf"), "That one")
        || !shows(simulation.keys(" "), "Open a tile") && shows(&mut simulation, "That one")));
    assert!(shows(&mut simulation, "1-2-1: this tile is") && shows(&mut simulation, "(1/"));
    assert!(!simulation.attempts().last().unwrap().right);
}

#[test]
fn a_mistake_comes_back_turned_until_it_is_solved_twice_running() {
    let mut simulation = play(game("o.*./..../...."), Lang::En);
    assert_eq!(simulation.keys("dd ").journal().state().outcome(), Outcome::Lost);
    simulation.keys("ml").keys(&"s".repeat(TOPICS.len())).press(Key::Enter);
    let mut pictures = HashSet::new();
    // The guess is selected at first, and the safe tile is the only other covered one.
    for keys in ["g ", " ", "g ", "g "] {
        assert!(shows(&mut simulation, "You guessed here"));
        pictures.insert(simulation.rows()[..16].to_vec());
        simulation.keys(keys);
        assert!((0..5).any(|_| !shows(simulation.keys(" "), "Space next")));
    }
    let results: Vec<bool> = simulation.attempts().iter().map(|attempt| attempt.right).collect();
    assert_eq!((results, pictures.len()), (vec![true, false, true, true], 3));
    assert!(shows(&mut simulation, "There is no mistake to practise"));
}

#[test]
fn named_games_give_their_mistakes_once_and_bad_luck_gives_none() {
    let due = |board, keys| {
        let game = play(game(board), Lang::En).keys(keys).journal().clone();
        mistakes::due(&[game.clone(), game], &Store::default(), &HashSet::new(), &Cancel::default())
    };
    let tasks: Vec<Task> =
        due("o.*./..../....", "dd ").iter().map(|it| it.exercise().unwrap().task).collect();
    assert_eq!(tasks, [Task::Open]);
    assert!(due("o..*/....", "ddd ").is_empty());
}
