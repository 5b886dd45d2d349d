//! A board as text: rows of `.` safe and `*` mine, with at most one `o` that starts open.

use anyhow::{Result, bail, ensure};
use grid_core::{Grid, Pos, Size, excerpt};

use super::{Board, MAX_SIDE, Minefield};

/// Writes the rows with `separator` between them.
pub(crate) fn write(field: &Minefield, start: Option<Pos>, separator: char) -> String {
    let size = field.size();
    let mut text = String::with_capacity(size.area() + size.height);
    for pos in size.positions() {
        if pos.x == 0 && pos.y > 0 {
            text.push(separator);
        }
        if field.is_mine(pos) {
            text.push('*');
        } else if start == Some(pos) {
            text.push('o');
        } else {
            text.push('.');
        }
    }
    text
}

/// Reads rows that are joined by `/`.
pub(crate) fn parse(text: &str) -> Result<Board> {
    let mut builder = BoardBuilder::default();
    for row in text.split('/') {
        if !row.is_empty() {
            builder.add_row(row)?;
        }
    }
    builder.finish()
}

/// Builds a board row by row, so that the caller can say on which line an error is.
#[derive(Default)]
pub(crate) struct BoardBuilder {
    /// The size of the rows so far.
    size: Size,
    /// Whether each tile so far is a mine, in reading order.
    is_mine: Vec<bool>,
    start: Option<Pos>,
}

impl BoardBuilder {
    pub(crate) fn add_row(&mut self, row: &str) -> Result<()> {
        let y = self.size.height;
        let mut width = 0;
        for letter in row.chars() {
            self.add_tile(Pos::new(width, y), letter)?;
            width += 1;
        }
        ensure!(
            y == 0 || width == self.size.width,
            "row {} has {width} tiles, but the first row has {}",
            y + 1,
            self.size.width
        );
        self.size = Size::new(width, y + 1);
        Ok(())
    }

    #[inline]
    fn add_tile(&mut self, pos: Pos, letter: char) -> Result<()> {
        ensure!(
            pos.x < MAX_SIDE && pos.y < MAX_SIDE,
            "too large: a board has at most {MAX_SIDE} rows of {MAX_SIDE} tiles"
        );
        match letter {
            '.' | '*' => {}
            'o' | 'O' => {
                ensure!(
                    self.start.is_none(),
                    "a second 'o': a board has at most one tile that starts open"
                );
                self.start = Some(pos);
            }
            _ => bail!(
                "{} is not a tile: a board is rows of '.' safe and '*' mine, with at most one \
                 'o' that starts open",
                excerpt(&letter.to_string())
            ),
        }
        self.is_mine.push(letter == '*');
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<Board> {
        match Grid::from_cells(self.size, self.is_mine) {
            Some(is_mine) if self.size.area() > 0 => {
                Ok(Board { field: Minefield::new(&is_mine)?, start: self.start })
            }
            _ => bail!("there is no board: write rows of '.' safe and '*' mine"),
        }
    }
}
