//! A course that keeps up with a player.

use grid_core::Rules;

use super::course::course;
use super::stage::Stage;
use crate::rules::{Board, Move};

pub(crate) struct Tutor {
    course: Vec<Stage>,
    /// The first stage that is not done.
    current: usize,
    /// Where the way through it was last looked for, and that way. The trick is told from these,
    /// so that it does not change with every move.
    pub(crate) outset: (Board, Vec<Move>),
    /// The board now, and how much of that way has been played, if the player has kept to it.
    progress: Option<(Board, usize)>,
}

impl Tutor {
    pub(crate) fn new(course: Vec<Stage>, board: &Board) -> Self {
        let mut this =
            Self { course, current: 0, outset: (board.clone(), Vec::new()), progress: None };
        this.search(board);
        this
    }

    /// The stage to work on, until all are done.
    pub(crate) fn stage(&self) -> Option<&Stage> {
        self.course.get(self.current)
    }

    /// The next move of the shortest way, if that is known. [`Tutor::ask`] makes it so.
    pub(crate) fn next(&self) -> Option<Move> {
        self.outset.1.get(self.progress.as_ref()?.1).copied()
    }

    pub(crate) fn ask(&mut self, board: &Board) -> Option<Move> {
        if self.progress.is_none() {
            self.search(board);
        }
        self.next()
    }

    /// Catches up with any change to the board.
    pub(crate) fn follow(&mut self, board: &Board) {
        let (next, progress) = (self.next(), self.progress.take());
        self.progress = progress.zip(next).and_then(|((mut last, played), step)| {
            (last.play(&step) && last == *board).then_some((last, played + 1))
        });
        if done(&self.course, board) != self.current {
            self.search(board);
        }
    }

    /// Changes course for a player who has gone their own way. One tile may come home by chance,
    /// so it takes two more stages than this course has done.
    pub(crate) fn take_up(&mut self, board: &Board) {
        let theirs = course(board);
        if self.progress.is_none() && done(&theirs, board) > self.current + 1 {
            *self = Self::new(theirs, board);
        }
    }

    fn search(&mut self, board: &Board) {
        self.current = done(&self.course, board);
        self.outset = (board.clone(), self.stage().map(|it| it.way(board)).unwrap_or_default());
        self.progress = Some((board.clone(), 0));
    }
}

fn done(course: &[Stage], board: &Board) -> usize {
    course.iter().take_while(|stage| stage.is_done(board)).count()
}
