//! The declaration of a lesson, and how its exercises are made from it.

use std::ops::Range;

use grid_core::{Dice, Dir, Lesson, Rules, Size};

use crate::method::{self, Stage, StepKind};
use crate::rules::{Board, Move};
use crate::text::lessons::LessonText;

/// What sort of board an exercise starts on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    Any,
    /// A learner who takes the shortest way through each step has no tile shut in.
    WithoutTrap,
    /// The two tiles of the first stage are on each other's homes.
    Swapped,
    NearlySolved,
}

/// How much of the tips is shown. Each shows more than the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Guidance {
    None,
    /// The step's tile, its cell and its tiles to keep are marked.
    Step,
    /// The blank's way and the next key are shown as well.
    Way,
}

/// One row of the table of lessons.
pub(super) struct LessonSpec {
    /// The word for `learn NAME` and for the progress file, so it must never change.
    pub(super) name: &'static str,
    pub(super) text: LessonText,
    pub(super) size: Size,
    /// The stages to practise, as indices into the course for a board of this size. An exercise
    /// starts with the stages before them done.
    pub(super) stages: Range<usize>,
    pub(super) start: Start,
    /// What is shown without the player asking.
    pub(super) guidance: Guidance,
}

impl LessonSpec {
    pub(super) fn to_lesson(&self) -> Lesson {
        // A short exercise proves little, so more of them in a row are needed to pass the lesson.
        let streak_to_pass = match self.stages.len() {
            1 => 3,
            2..=5 => 2,
            _ => 1,
        };
        Lesson::new(self.name, self.text.title, self.text.about, streak_to_pass)
    }

    /// Lists the stages from the very first to the last one that this lesson practises.
    pub(super) fn course(&self) -> Vec<Stage> {
        let mut course = method::usual_stages(self.size);
        course.truncate(self.stages.end);
        course
    }

    /// Returns true if an exercise ends only when the whole board is solved.
    pub(super) fn ends_with_solved_board(&self) -> bool {
        self.stages.end >= method::usual_stages(self.size).len()
    }

    /// Deals a board on which the first of this lesson's stages is the next to be done.
    pub(super) fn deal_exercise(&self, seed: u64) -> Board {
        if self.start == Start::NearlySolved {
            let mut board = Board::solved(self.size);
            board.play_all(&[Move::of_blank(Dir::Up), Move::of_blank(Dir::Left)]);
            return board;
        }
        let course = self.course();
        let first_stage = &course[self.stages.start];
        let mut dice = Dice::new(seed);
        loop {
            let mut board = Board::deal(self.size, dice.next_u64());
            for stage in &course[..self.stages.start] {
                board.play_all(&stage.shortest_solution(&board));
            }
            if self.start == Start::Swapped {
                board.play_all(&first_stage.shortest_solution(&board));
                board = swap_pair(&board, first_stage.tiles[0], first_stage.tiles[1]);
                move_blank_below_top_row(&mut board, &mut dice);
            }
            // The stage may be done by chance, and then another board is needed.
            if !first_stage.is_done(&board) && self.has_fitting_steps(&course, &board) {
                return board;
            }
        }
    }

    /// Returns false if `board` begins in the middle of a pair, or has a trap that is not wanted.
    fn has_fitting_steps(&self, course: &[Stage], board: &Board) -> bool {
        let steps = method::solve_in_steps(course, board);
        let Some((first_step, _moves)) = steps.first() else { return false };
        let begins_at_the_beginning =
            matches!(first_step.kind, StepKind::Home | StepKind::Rotate | StepKind::Park(_))
                && first_step.keep.iter().all(|&tile| board.is_home(tile));
        let has_trap = steps.iter().any(|(step, _moves)| matches!(step.kind, StepKind::Evict(_)));
        match self.start {
            Start::Any => begins_at_the_beginning,
            Start::WithoutTrap => begins_at_the_beginning && !has_trap,
            Start::Swapped | Start::NearlySolved => true,
        }
    }
}

/// Moves the blank at random, so that one series of keys does not solve every exercise.
fn move_blank_below_top_row(board: &mut Board, dice: &mut Dice) {
    const TRIES: usize = 20;
    for _ in 0..TRIES {
        let step = Move(Dir::ALL[dice.below(Dir::ALL.len())]);
        if board.cell_moved_by(step).is_some_and(|cell| cell.y > 0) {
            board.play(&step);
        }
    }
}

/// Returns `board` with the tiles `a` and `b` swapped. One swap alone would make the board
/// unsolvable, so the two highest tiles are swapped too.
fn swap_pair(board: &Board, a: u8, b: u8) -> Board {
    let highest = board.size().area() as u8 - 1;
    let mut tiles = board.tiles().clone();
    for [one, other] in [[a, b], [highest - 1, highest]] {
        tiles[board.position_of(one)] = other;
        tiles[board.position_of(other)] = one;
    }
    Board::new_unchecked(tiles)
}
