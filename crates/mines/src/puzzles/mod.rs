//! A run of mixed puzzles that grow harder, until the third mistake.
//!
//! A puzzle is an exercise from one of the lessons on patterns, with no word of which. `weights`
//! says which of those a player needs most. Each answer is kept with the progress in lessons, and
//! the record is worked out from there.

mod weights;

use std::collections::HashMap;

use grid_core::{Attempt, Cancel, Dice, Store, Words};

use crate::lessons::Topic;
use crate::proof::Pattern;
use crate::text::course::{self as label, LessonLabel};
pub(crate) use weights::Weights;

pub(crate) const MAX_MISTAKES: usize = 3;

/// The word that stands in a lesson's place in the progress file.
pub(crate) const PROGRESS_NAME: &str = "puzzles";

/// In the progress file, this stands for the name of a run that can set no record.
const PRACTICE_RUN: &str = "practice";

/// The number of puzzles that come before each stage of a run.
const STAGE_STARTS: [usize; 5] = [0, 2, 6, 10, 14];

/// How often a kind is drawn at its own stage, at the next one, and at any later one.
const WEIGHT_BY_AGE: [f64; 3] = [1.0, 0.4, 0.1];

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PuzzleKind {
    /// The name of the lesson that teaches it.
    pub(crate) lesson: &'static str,
    pub(crate) title: Words,
    pub(crate) topic: Topic,
    /// The stage of a run at which it first comes.
    pub(crate) stage: usize,
}

pub(crate) const KINDS: [PuzzleKind; 10] = [
    kind("one-number", label::ONE_NUMBER, Topic::Pattern(Pattern::OneNumber), 0),
    kind("1-1", label::ONE_ONE, Topic::Pattern(Pattern::OneOne), 1),
    kind("1-2", label::ONE_TWO, Topic::Pattern(Pattern::OneTwo), 1),
    kind("1-2-1", label::ONE_TWO_ONE, Topic::Pattern(Pattern::OneTwoOne), 2),
    kind("1-2-2-1", label::ONE_TWO_TWO_ONE, Topic::Pattern(Pattern::OneTwoTwoOne), 2),
    kind("holes", label::HOLES, Topic::Holes, 2),
    kind("reduction", label::REDUCTION, Topic::Reduction, 3),
    kind("corners", label::CORNERS, Topic::Corners, 3),
    kind("chains", label::CHAINS, Topic::Chains, 4),
    kind("counting", label::COUNTING, Topic::Counting, 4),
];

const fn kind(lesson: &'static str, label: LessonLabel, topic: Topic, stage: usize) -> PuzzleKind {
    PuzzleKind { lesson, title: label.title, topic, stage }
}

impl PuzzleKind {
    /// Returns the kind of puzzle that practises `pattern`.
    pub(crate) fn of_pattern(pattern: Pattern) -> Self {
        let topic = Topic::of_pattern(pattern);
        KINDS.into_iter().find(|kind| kind.topic == topic).unwrap_or(KINDS[0])
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RunKind {
    /// It favours what the player is weak at. Only such a run can set the record.
    Personal,
    /// It is the same for everyone.
    Seeded(u64),
    /// Every second puzzle is on this pattern.
    Focused(Pattern),
}

#[derive(Clone)]
pub(crate) struct Run {
    pub(crate) kind: RunKind,
    /// The word by which the progress file tells this run from the others.
    name: String,
    dice: Dice,
    weights: Weights,
    /// The number of puzzles that have been set, including the one on the board.
    pub(crate) puzzles_set: usize,
    /// The kind of the puzzle on the board.
    pub(crate) current: PuzzleKind,
    pub(crate) solved: usize,
    pub(crate) mistakes: usize,
    /// The most puzzles solved in any earlier run.
    pub(crate) best_before: usize,
}

impl Run {
    /// Begins a run. It reads the player's games, which is slow. `seed` is used unless `kind` has one.
    pub(crate) fn begin(kind: RunKind, seed: u64, store: &Store, cancel: &Cancel) -> Self {
        let attempts = store.attempts();
        let weights = match kind {
            RunKind::Seeded(_) => Weights::default(),
            _ => Weights::of_player(&attempts, store, cancel),
        };
        Self::new(kind, seed, weights, best_run(&attempts))
    }

    pub(crate) fn new(kind: RunKind, seed: u64, weights: Weights, best_before: usize) -> Self {
        let name = if kind == RunKind::Personal { seed.to_string() } else { PRACTICE_RUN.into() };
        let dice = Dice::new(if let RunKind::Seeded(chosen) = kind { chosen } else { seed });
        Self {
            kind,
            name,
            dice,
            weights,
            puzzles_set: 0,
            current: KINDS[0],
            solved: 0,
            mistakes: 0,
            best_before,
        }
    }

    /// Chooses the next puzzle, and returns its topic and its seed. Answers have no effect on that,
    /// so one seed gives everyone the same puzzles.
    pub(crate) fn next_puzzle(&mut self) -> (Topic, u64) {
        self.current = match self.kind {
            RunKind::Focused(pattern) if self.puzzles_set.is_multiple_of(2) => {
                PuzzleKind::of_pattern(pattern)
            }
            _ => self.draw_kind(),
        };
        self.puzzles_set += 1;
        (self.current.topic, self.dice.next_u64())
    }

    fn draw_kind(&mut self) -> PuzzleKind {
        let stage = STAGE_STARTS.partition_point(|&start| start <= self.puzzles_set) - 1;
        // Each kind gets tickets in a lottery.
        let mut tickets = Vec::new();
        for kind in KINDS.into_iter().filter(|kind| kind.stage <= stage) {
            let age = (stage - kind.stage).min(WEIGHT_BY_AGE.len() - 1);
            let count = (100.0 * WEIGHT_BY_AGE[age] * self.weights.of(kind)).round() as usize;
            tickets.extend(std::iter::repeat_n(kind, count));
        }
        tickets[self.dice.below(tickets.len())]
    }

    /// Counts the answer to the puzzle on the board, and returns that puzzle's name for the progress
    /// file.
    pub(crate) fn record_answer(&mut self, is_right: bool) -> String {
        if is_right {
            self.solved += 1;
        } else {
            self.mistakes += 1;
        }
        format!("{} {}", self.name, self.current.lesson)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.mistakes >= MAX_MISTAKES
    }

    pub(crate) fn is_record(&self) -> bool {
        self.kind == RunKind::Personal && self.solved > self.best_before
    }

    /// Returns the record, with this run taken into account.
    pub(crate) fn best(&self) -> usize {
        if self.is_record() { self.solved } else { self.best_before }
    }
}

/// Returns the name of the run and of the lesson, if `attempt` was at a puzzle.
fn run_and_lesson(attempt: &Attempt) -> Option<(&str, &str)> {
    if attempt.lesson == PROGRESS_NAME { attempt.exercise.split_once(' ') } else { None }
}

/// Returns the most puzzles that were solved in a run which could set the record.
pub(crate) fn best_run(attempts: &[Attempt]) -> usize {
    let mut solved_by_run: HashMap<&str, usize> = HashMap::new();
    for attempt in attempts.iter().filter(|attempt| attempt.right) {
        if let Some((run, _)) = run_and_lesson(attempt)
            && run != PRACTICE_RUN
        {
            *solved_by_run.entry(run).or_default() += 1;
        }
    }
    solved_by_run.into_values().max().unwrap_or(0)
}
