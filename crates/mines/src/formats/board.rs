//! A board as text: rows of `.` safe and `*` mine, with at most one `o` that starts open.

use anyhow::{Context, Result, bail, ensure};
use grid_core::{Grid, Pos, Size, Source, excerpt};

use crate::rules::{Board, Field, LONGEST_SIDE};

/// The rows, with `separator` between them.
pub(crate) fn write(field: &Field, start: Option<Pos>, separator: char) -> String {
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
    rows.add_line(text)?;
    rows.finish()
}

pub(crate) fn read(source: &Source) -> Result<Board> {
    let mut rows = Rows::default();
    source.read_lines(|line| rows.add_line(&line.text))?;
    rows.finish().with_context(|| source.name().to_owned())
}

#[derive(Default)]
struct Rows {
    size: Size,
    mines: Vec<bool>,
    start: Option<Pos>,
}

impl Rows {
    fn add_line(&mut self, line: &str) -> Result<()> {
        line.split('/').filter(|row| !row.trim().is_empty()).try_for_each(|row| self.add_row(row))
    }

    fn add_row(&mut self, row: &str) -> Result<()> {
        let (y, mut width) = (self.size.height, 0);
        for letter in row.chars().filter(|letter| !letter.is_whitespace()) {
            ensure!(
                width.max(y) < LONGEST_SIDE,
                "too large: a board has at most {LONGEST_SIDE} rows of {LONGEST_SIDE} tiles"
            );
            match letter {
                '.' | '*' => {}
                'o' | 'O' if self.start.is_none() => self.start = Some(Pos::new(width, y)),
                'o' | 'O' => {
                    bail!("a second 'o': give one board, with at most one tile that starts open")
                }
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

    fn finish(self) -> Result<Board> {
        let mines = Grid::from_cells(self.size, self.mines).filter(|mines| mines.size().area() > 0);
        let mines = mines.context("there is no board: write rows of '.' safe and '*' mine")?;
        Ok(Board { field: Field::new(&mines)?, start: self.start })
    }
}
