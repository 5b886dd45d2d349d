//! The part of the board that is still to be solved, and the stages of its first row and column.

use grid_core::{Pos, Size};

use super::stage::{StageKind, Task};

/// The top row or the left column of an [`Area`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row,
    Column,
}

/// The cells from a corner to the bottom right of the board.
#[derive(Clone, Copy)]
pub(super) struct Area {
    board_size: Size,
    top_left: Pos,
}

impl Area {
    pub(super) fn whole(board_size: Size) -> Self {
        Self { board_size, top_left: Pos::new(0, 0) }
    }

    fn width(self) -> usize {
        self.board_size.width - self.top_left.x
    }

    fn height(self) -> usize {
        self.board_size.height - self.top_left.y
    }

    pub(super) fn is_square(self) -> bool {
        self.width() == self.height()
    }

    /// Lists the lines that can be solved next. The usual choice comes first, and is the shorter
    /// line. At least two rows and two columns must be left, so a 2×2 has no such line.
    pub(super) fn next_lines(self) -> &'static [Line] {
        match (self.width(), self.height()) {
            (2, 2) => &[],
            (2, _) => &[Line::Row],
            (_, 2) => &[Line::Column],
            (width, height) if width <= height => &[Line::Row, Line::Column],
            _ => &[Line::Column, Line::Row],
        }
    }

    /// Returns the area that is left once `line` is solved.
    pub(super) fn without(mut self, line: Line) -> Self {
        match line {
            Line::Row => self.top_left.y += 1,
            Line::Column => self.top_left.x += 1,
        }
        self
    }

    /// Lists the tasks that solve `line`. Its tiles go home one by one, except for the last two.
    /// Those go together, because the last could not get in once the one before it is home.
    pub(super) fn tasks_of(self, line: Line) -> Vec<Task> {
        let tiles: Vec<u8> = match line {
            Line::Row => (0..self.width()).map(|x| self.tile_with_home(x, 0)).collect(),
            Line::Column => (0..self.height()).map(|y| self.tile_with_home(0, y)).collect(),
        };
        let (singles, pair) = tiles.split_at(tiles.len() - 2);
        let mut tasks = Vec::new();
        for &tile in singles {
            tasks.push(Task { tiles: vec![tile], kind: StageKind::Single });
        }
        tasks.push(Task { tiles: pair.to_vec(), kind: StageKind::Pair(line) });
        tasks
    }

    /// Returns the task that solves this area, which must be the last 2×2.
    pub(super) fn last_task(self) -> Task {
        let tiles =
            vec![self.tile_with_home(0, 0), self.tile_with_home(1, 0), self.tile_with_home(0, 1)];
        Task { tiles, kind: StageKind::LastThree }
    }

    /// Returns the tile that belongs at `x` and `y`, counted from the top left of this area.
    fn tile_with_home(self, x: usize, y: usize) -> u8 {
        let home = Pos::new(self.top_left.x + x, self.top_left.y + y);
        self.board_size.index(home) as u8 + 1
    }
}
