//! A board in our own notation: rows of `.` safe and `*` mine, with at most one `o` that starts open.

use anyhow::{Context, Result, bail, ensure};
use grid_core::{Grid, Pos, Size, excerpt};

use super::{Board, LONGEST_SIDE, Minefield};

/// The rows, with `separator` between them.
pub(crate) fn write(field: &Minefield, start: Option<Pos>, separator: char) -> String {
    let size = field.setup().size;
    let mut text = String::with_capacity(size.area() + size.height);
    for pos in size.positions() {
        if pos.x == 0 && pos.y > 0 {
            text.push(separator);
        }
        text.push(match field.is_mine(pos) {
            true => '*',
            false if start == Some(pos) => 'o',
            false => '.',
        });
    }
    text
}

/// Reads rows joined by `/`.
pub(crate) fn parse(text: &str) -> Result<Board> {
    let mut rows = Rows::default();
    text.split('/').filter(|row| !row.is_empty()).try_for_each(|row| rows.add(row.chars()))?;
    rows.finish()
}

#[derive(Default)]
pub(crate) struct Rows {
    size: Size,
    mines: Vec<bool>,
    start: Option<Pos>,
}

impl Rows {
    pub(crate) fn add(&mut self, row: impl Iterator<Item = char>) -> Result<()> {
        let (y, mut width) = (self.size.height, 0);
        for letter in row {
            ensure!(
                width.max(y) < LONGEST_SIDE,
                "too large: a board has at most {LONGEST_SIDE} rows of {LONGEST_SIDE} tiles"
            );
            match letter {
                '.' | '*' => {}
                'o' | 'O' if self.start.is_none() => self.start = Some(Pos::new(width, y)),
                'o' | 'O' => bail!("a second 'o': a board has at most one tile that starts open"),
                _ => bail!(
                    "{} is not a tile: a board is rows of '.' safe and '*' mine, with at most one \
                     'o' that starts open",
                    excerpt(&letter.to_string())
                ),
            }
            self.mines.push(letter == '*');
            width += 1;
        }
        let first = self.size.width;
        ensure!(
            y == 0 || width == first,
            "row {} has {width} tiles, but the first row has {first}",
            y + 1
        );
        self.size = Size::new(width, y + 1);
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<Board> {
        let mines = Grid::from_cells(self.size, self.mines).filter(|mines| mines.size().area() > 0);
        let mines = mines.context("there is no board: write rows of '.' safe and '*' mine")?;
        Ok(Board { field: Minefield::new(&mines)?, start: self.start })
    }
}
