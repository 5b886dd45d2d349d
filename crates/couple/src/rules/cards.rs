//! The numbers on the cards: how they are dealt, read and written.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use grid_core::{Dice, Grid, Pos, Size, excerpt};

const LARGEST: Size = Size::new(8, 6);

/// A grid that holds each of its numbers exactly twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cards(Grid<u8>);

fn is_playable(size: Size) -> bool {
    size.area() > 0 && LARGEST.holds(size) && size.area().is_multiple_of(2)
}

/// Returns `size` if a board can have it.
pub(crate) fn check_size(size: Size) -> Result<Size> {
    ensure!(
        is_playable(size),
        "{size} cannot be played: a board is 1 to {} wide and 1 to {} high, with an even number of cards",
        LARGEST.width,
        LARGEST.height
    );
    Ok(size)
}

/// Lists the sizes that a board can have and that are no wider or higher than `limit`.
pub(crate) fn sizes_within(limit: Size) -> Vec<Size> {
    let mut sizes = Vec::new();
    for height in 1..=limit.height {
        for width in 1..=limit.width {
            let size = Size::new(width, height);
            if is_playable(size) {
                sizes.push(size);
            }
        }
    }
    sizes
}

impl Cards {
    /// Shuffles two of each number from 1 up. `size` must have passed [`check_size`].
    pub(crate) fn deal(size: Size, seed: u64) -> Self {
        let mut grid = Grid::from_fn(size, |pos| (size.index(pos) / 2 + 1) as u8);
        Dice::new(seed).shuffle(grid.cells_mut());
        Self(grid)
    }

    pub(crate) fn from_rows(rows: &[Vec<u8>]) -> Result<Self> {
        let first_row = rows.first().context("there are no cards: write rows such as '1 2/2 1'")?;
        let size = check_size(Size::new(first_row.len(), rows.len()))?;
        let numbers = rows.concat();
        for number in &numbers {
            match numbers.iter().filter(|&other| other == number).count() {
                2 => {}
                1 => bail!("{number} has no partner: each number must be there twice"),
                count => bail!("{number} is there {count} times: each number must be there twice"),
            }
        }
        let grid = Grid::from_cells(size, numbers).context("the rows differ in length")?;
        Ok(Self(grid))
    }

    pub(crate) fn size(&self) -> Size {
        self.0.size()
    }

    pub(crate) fn pair_count(&self) -> usize {
        self.size().area() / 2
    }

    pub(crate) fn number_at(&self, pos: Pos) -> u8 {
        self.0[pos]
    }

    /// Finds the other card that has the same number as the one at `pos`.
    pub(crate) fn partner(&self, pos: Pos) -> Pos {
        let number = self.number_at(pos);
        let is_partner = |&other: &Pos| other != pos && self.number_at(other) == number;
        self.size().positions().find(is_partner).expect("each number is there twice")
    }

    /// Lists the card of each pair that comes first in reading order.
    pub(crate) fn first_of_each_pair(&self) -> impl Iterator<Item = Pos> {
        let size = self.size();
        size.positions().filter(move |&pos| size.index(pos) < size.index(self.partner(pos)))
    }

    /// Counts the pairs that have a smaller number than the card at `pos`. This numbers the pairs
    /// from 0 without gaps, even on a board that the player wrote.
    pub(crate) fn pair_index(&self, pos: Pos) -> usize {
        let number = self.number_at(pos);
        let smaller_cards = self.0.cells().iter().filter(|&&other| other < number).count();
        smaller_cards / 2
    }
}

/// Parses the rows in `text`, which are joined by `/`, and adds them to `rows`.
pub(crate) fn add_rows(rows: &mut Vec<Vec<u8>>, text: &str) -> Result<()> {
    for row_text in text.split('/') {
        add_row(rows, row_text)?;
    }
    Ok(())
}

pub(crate) fn add_row(rows: &mut Vec<Vec<u8>>, text: &str) -> Result<()> {
    let row = parse_row(text)?;
    if row.is_empty() {
        return Ok(());
    }
    if let Some(first_row) = rows.first() {
        ensure!(
            row.len() == first_row.len(),
            "row {} is {} wide, but the first row is {} wide",
            rows.len() + 1,
            row.len(),
            first_row.len()
        );
    }
    let most_rows = LARGEST.height;
    ensure!(rows.len() < most_rows, "too many rows: a board is at most {most_rows} high");
    rows.push(row);
    Ok(())
}

fn parse_row(text: &str) -> Result<Vec<u8>> {
    let words = text.split(|ch: char| ch.is_whitespace() || ch == ',' || ch == ';');
    words.filter(|word| !word.is_empty()).map(parse_card).collect()
}

fn parse_card(word: &str) -> Result<u8> {
    // A spreadsheet may have put quotes around the number.
    match word.trim_matches('"').parse() {
        Ok(number @ 1..=99) => Ok(number),
        _ => bail!(
            "{} is not a card: write numbers from 1 to 99, such as '1 2/2 1', or give a list of words to --deck",
            excerpt(word)
        ),
    }
}

impl FromStr for Cards {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut rows = Vec::new();
        add_rows(&mut rows, text)?;
        Self::from_rows(&rows)
    }
}

/// Writes text such as `1 2/2 1`.
impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = Vec::new();
        for row in self.0.rows() {
            let numbers: Vec<String> = row.iter().map(u8::to_string).collect();
            rows.push(numbers.join(" "));
        }
        f.write_str(&rows.join("/"))
    }
}
