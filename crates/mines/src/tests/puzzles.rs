//! Tests of the runs of puzzles.

use std::time::Duration;

use grid_core::{Attempt, Cancel, Key, Lang, Simulation};

use super::insights::{ScriptedPlayer, insights_of};
use super::{parse_game, shows, simulate};
use crate::console::course::{Activity, LESSONS};
use crate::console::{MinesConsole, puzzles_page};
use crate::insights::Insights;
use crate::proof::Pattern;
use crate::puzzles::{KINDS, PuzzleKind, Run, RunKind, Weights};
use crate::rules::Tile;

#[test]
fn each_kind_of_puzzle_has_the_name_of_its_lesson() {
    for kind in KINDS {
        let lesson = LESSONS.iter().find(|lesson| lesson.name == kind.lesson).unwrap();
        assert!(matches!(lesson.activity, Activity::Exercises(topic) if topic == kind.topic));
    }
}

/// Lists the kinds of the first 20 puzzles in each of 200 runs.
fn runs(kind: RunKind, weights: &Weights) -> Vec<Vec<PuzzleKind>> {
    let mut runs = Vec::new();
    for seed in 0..200 {
        let mut run = Run::new(kind, seed, weights.clone(), 0);
        let mut kinds = Vec::new();
        for _ in 0..20 {
            run.next_puzzle();
            kinds.push(run.current);
        }
        runs.push(kinds);
    }
    runs
}

fn count_of(lesson: &str, weights: &Weights) -> usize {
    runs(RunKind::Personal, weights).concat().iter().filter(|kind| kind.lesson == lesson).count()
}

#[test]
fn puzzles_grow_harder() {
    let runs = runs(RunKind::Personal, &Weights::default());
    let total_stage = |index: usize| runs.iter().map(|run| run[index].stage).sum::<usize>();
    let totals = [0, 3, 7, 11, 15].map(total_stage);
    assert!(totals.is_sorted_by(|earlier, later| earlier + 100 < *later), "{totals:?}");
}

/// Makes a real attempt, since the type cannot be built outside `grid-core`.
fn attempt(lesson: &str, right: bool, seconds: u64) -> Attempt {
    let mut simulation = simulate(parse_game("o.*"), Lang::En);
    let mut attempt =
        simulation.open(puzzles_page(RunKind::Seeded(1))).keys("t").attempts()[0].clone();
    attempt.exercise = format!("7 {lesson}");
    attempt.right = right;
    attempt.time = Duration::from_secs(seconds);
    attempt
}

#[test]
fn what_is_wrong_or_slow_comes_up_more_often() {
    let usual = count_of("1-2-1", &Weights::default());
    let no_games = Insights::of(&[]);
    let wrong = vec![attempt("1-2-1", false, 5); 5];
    let slow = [attempt("1-2-1", true, 20), attempt("1-1", true, 2), attempt("holes", true, 2)];
    for attempts in [&wrong[..], &slow] {
        assert!(count_of("1-2-1", &Weights::new(attempts, &no_games)) > usual * 3 / 2);
    }
    let games = insights_of(&ScriptedPlayer { millis_for_pair: 600, uses_flags: false }, 30);
    let costliest = PuzzleKind::of_pattern(games.advice()[0].pattern).lesson;
    let usual = count_of(costliest, &Weights::default());
    assert!(count_of(costliest, &Weights::new(&[], &games)) > usual * 11 / 10);
}

#[test]
fn a_focused_run_has_its_pattern_every_second_time() {
    for run in runs(RunKind::Focused(Pattern::TwoTwoTwo), &Weights::default()) {
        assert!(run.iter().step_by(2).all(|kind| kind.lesson == "corners"));
    }
}

/// Opens or flags a tile of the next puzzle of `run`, which must be the one on the screen.
fn answer(simulation: &mut Simulation<MinesConsole>, run: &mut Run, is_right: bool) {
    let (topic, seed) = run.next_puzzle();
    let exercise = topic.exercise(seed, &Cancel::default()).unwrap();
    let game = &exercise.game;
    let is_certain = |pos| matches!(exercise.odds.risks[pos], Some(0.0 | 1.0));
    let mut covered = game.size().positions().filter(|&pos| game.tile(pos) == Tile::Covered);
    let tile = covered.find(|&pos| is_certain(pos) == is_right).unwrap();
    simulation.press(Key::Home).press(Key::PageUp);
    simulation.keys(&"d".repeat(tile.x)).keys(&"s".repeat(tile.y));
    simulation.keys(if game.is_mine(tile) { "f" } else { " " });
}

#[test]
fn a_seed_gives_the_same_run_whatever_the_answers_until_the_third_mistake() {
    let kind = RunKind::Seeded(5);
    let mut run = Run::new(kind, 999, Weights::default(), 0);
    let mut simulation = simulate(parse_game("o.*"), Lang::En);
    simulation.open(puzzles_page(kind));
    for is_right in [true, true, false, true, false, false] {
        for name in ["1-1", "1-2", "One number"] {
            assert!(!shows(&mut simulation, name), "a puzzle does not name its pattern");
        }
        answer(&mut simulation, &mut run, is_right);
        if is_right {
            assert!(shows(&mut simulation, "This puzzle was on"));
            simulation.keys(" ");
        } else {
            assert!(shows(&mut simulation, "may be a mine, or may be safe"));
            // These skip the explanation, show the solution, and skip that.
            simulation.keys("ttt");
        }
    }
    assert!(shows(&mut simulation, "You solved 3 puzzles."));
    assert!(shows(&mut simulation, "Best run   0"));
    assert!(shows(simulation.keys(" "), "seed 6 is the same run"));
    simulation.monkey(1, 200);
}
