//! The declaration of a lesson, and how its exercises are made from it.

use std::ops::Range;

use grid_core::{Dice, Lesson, Size};

use crate::method::{self, Stage};
use crate::rules::Board;
use crate::text::lessons::LessonText;

/// A lesson with more stages than this leaves it to the player to find their tiles.
const MAX_GUIDED_STAGES: usize = 4;

/// One row of the table of lessons.
pub(super) struct LessonSpec {
    /// The word for `learn NAME` and for the progress file, so it must never change.
    pub(super) name: &'static str,
    pub(super) text: LessonText,
    pub(super) size: Size,
    /// The stages to practise, as indices into the course for a board of this size. An exercise
    /// starts with the stages before them done.
    pub(super) stages: Range<usize>,
    /// True if the two tiles of the first of those stages start on each other's homes.
    pub(super) starts_swapped: bool,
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
        let mut course = self.whole_course();
        course.truncate(self.stages.end);
        course
    }

    fn whole_course(&self) -> Vec<Stage> {
        method::plan_stages(&Board::solved(self.size))
    }

    /// Returns true if the tiles of each stage are marked without the player asking.
    pub(super) fn is_guided(&self) -> bool {
        self.stages.len() <= MAX_GUIDED_STAGES
    }

    /// Returns true if an exercise ends only when the whole board is solved.
    pub(super) fn ends_with_solved_board(&self) -> bool {
        self.stages.end >= self.whole_course().len()
    }

    /// Deals a board on which the first of this lesson's stages is the next to be done.
    pub(super) fn deal_exercise(&self, seed: u64) -> Board {
        let course = self.course();
        let first_stage = &course[self.stages.start];
        let mut dice = Dice::new(seed);
        loop {
            let mut board = Board::deal(self.size, dice.next_u64());
            for stage in &course[..self.stages.start] {
                board.play_all(&stage.shortest_solution(&board));
            }
            if self.starts_swapped {
                board.play_all(&first_stage.shortest_solution(&board));
                board = swap_pair(&board, first_stage.tiles[0], first_stage.tiles[1]);
            }
            // The stage may be done by chance, and then another board is needed.
            if !first_stage.is_done(&board) {
                return board;
            }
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
