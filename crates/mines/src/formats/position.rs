//! A position as text: a line `WxH MINES`, then rows of `.` or `F` covered and `0` to `8` open.

use std::io::BufRead;

use anyhow::{Context, Result, bail, ensure};
use grid_core::{Grid, Lines, Size, excerpt};

use crate::rules::LONGEST_SIDE;
use crate::solver::{Contradiction, Position};

/// A position, and the lines that it came from.
pub(crate) struct Located {
    pub(crate) position: Position,
    heading: usize,
    rows: Vec<usize>,
}

impl Located {
    /// Says which number or count cannot be met, and on which line of `name`.
    pub(crate) fn explain(&self, name: &str, contradiction: Contradiction) -> anyhow::Error {
        let (line, what) = match contradiction {
            Contradiction::Number(pos) => {
                let number = self.position.numbers[pos].unwrap_or_default();
                (self.rows[pos.y], format!("the {number} at {pos}"))
            }
            Contradiction::MineCount => {
                (self.heading, format!("the mine count of {}", self.position.mines))
            }
        };
        anyhow::anyhow!(
            "{name}, line {line}: this position contradicts itself: {what} cannot be met"
        )
    }
}

/// The next position. It reads no further than that position's last row.
pub(crate) fn read(lines: &mut Lines<impl BufRead>) -> Result<Option<Located>> {
    let Some(heading) = lines.next().transpose()? else { return Ok(None) };
    let name = lines.name().to_owned();
    let at = |line| format!("{name}, line {line}");
    let (size, mines) = read_heading(&heading.text).with_context(|| at(heading.number))?;
    let (mut numbers, mut rows) =
        (Vec::with_capacity(size.area()), Vec::with_capacity(size.height));
    for row in lines.take(size.height) {
        let row = row?;
        read_row(&row.text, size.width, &mut numbers).with_context(|| at(row.number))?;
        rows.push(row.number);
    }
    let numbers = Grid::from_cells(size, numbers).with_context(|| {
        format!("{}: this {size} position ends after {} rows", at(heading.number), rows.len())
    })?;
    Ok(Some(Located { position: Position { numbers, mines }, heading: heading.number, rows }))
}

fn read_heading(text: &str) -> Result<(Size, usize)> {
    let parts = text.rsplit_once(|letter: char| letter.is_whitespace() || letter == '/');
    let parts = parts.and_then(|(size, mines)| Some((size.parse().ok()?, mines.parse().ok()?)));
    let (size, mines): (Size, usize) = parts.with_context(|| {
        format!("{} does not begin a position: write WxH MINES, such as '9x9 10'", excerpt(text))
    })?;
    ensure!(
        size.area() > 0 && Size::new(LONGEST_SIDE, LONGEST_SIDE).holds(size),
        "a position cannot be {size}: each side is 1 to {LONGEST_SIDE}"
    );
    let most = size.area();
    ensure!(mines <= most, "the mine count of {mines} cannot be met: {size} holds at most {most}");
    Ok((size, mines))
}

fn read_row(text: &str, width: usize, numbers: &mut Vec<Option<u8>>) -> Result<()> {
    let start = numbers.len();
    for letter in text.chars() {
        match letter {
            '.' | 'F' | 'f' => numbers.push(None),
            '0'..='8' => numbers.push(Some(letter as u8 - b'0')),
            _ if letter.is_whitespace() => {}
            _ => bail!(
                "{} is not a tile: write '.' or 'F' for a covered one, and 0 to 8 for an open one",
                excerpt(&letter.to_string())
            ),
        }
    }
    let found = numbers.len() - start;
    ensure!(found == width, "this row has {found} tiles, but the position is {width} wide");
    Ok(())
}
