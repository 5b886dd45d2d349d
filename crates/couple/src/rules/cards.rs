//! The cards on the table: dealing them, and their text form.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use grid_core::{Dice, Grid, Pos, Size, Source, excerpt};

const LARGEST: Size = Size::new(8, 6);

/// A grid that holds each of its numbers exactly twice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cards(Grid<u8>);

pub(crate) fn check_size(size: Size) -> Result<Size> {
    ensure!(
        size.area() > 0 && LARGEST.holds(size) && size.area().is_multiple_of(2),
        "{size} cannot be played: a board is 1 to {} wide and 1 to {} high, with an even number of cards",
        LARGEST.width,
        LARGEST.height
    );
    Ok(size)
}

impl Cards {
    /// The numbers from 1, each twice, shuffled. The size must have passed [`check_size`].
    pub(crate) fn deal(size: Size, seed: u64) -> Self {
        let mut grid = Grid::from_fn(size, |pos| (size.index(pos) / 2 + 1) as u8);
        Dice::new(seed).shuffle(grid.cells_mut());
        Self(grid)
    }

    /// Reads rows that are joined by `/` or have a line each.
    pub(crate) fn read(source: &Source) -> Result<Self> {
        let mut rows = Vec::new();
        source.read_lines(|line| add_rows(&mut rows, &line.text))?;
        Self::from_rows(&rows).with_context(|| source.name().to_owned())
    }

    fn from_rows(rows: &[Vec<u8>]) -> Result<Self> {
        let width = rows.first().context("there are no cards: write rows such as '1 2/2 1'")?.len();
        let (size, cards) = (check_size(Size::new(width, rows.len()))?, rows.concat());
        for number in &cards {
            match cards.iter().filter(|&card| card == number).count() {
                2 => {}
                1 => bail!("{number} has no partner: each number must be there twice"),
                count => bail!("{number} is there {count} times: each number must be there twice"),
            }
        }
        Grid::from_cells(size, cards).map(Self).context("the rows differ in length")
    }

    pub(crate) fn size(&self) -> Size {
        self.0.size()
    }

    pub(crate) fn at(&self, pos: Pos) -> u8 {
        self.0[pos]
    }

    pub(crate) fn partner(&self, pos: Pos) -> Pos {
        self.size()
            .positions()
            .find(|&other| other != pos && self.at(other) == self.at(pos))
            .unwrap_or(pos)
    }

    /// The first card of each pair, row by row.
    pub(crate) fn one_of_each(&self) -> impl Iterator<Item = Pos> {
        let size = self.size();
        size.positions().filter(move |&pos| size.index(pos) < size.index(self.partner(pos)))
    }

    /// How many pairs have a smaller number than the card at `pos`.
    pub(crate) fn rank(&self, pos: Pos) -> usize {
        self.0.cells().iter().filter(|&&number| number < self.at(pos)).count() / 2
    }
}

fn add_rows(rows: &mut Vec<Vec<u8>>, text: &str) -> Result<()> {
    for row in text.split('/') {
        let words = row.split(|letter: char| letter.is_whitespace() || ",;".contains(letter));
        let row: Vec<u8> =
            words.filter(|word| !word.is_empty()).map(card).collect::<Result<_>>()?;
        if row.is_empty() {
            continue;
        }
        let (count, first) = (row.len(), rows.first().map_or(row.len(), Vec::len));
        ensure!(
            count == first,
            "row {} is {count} wide, but the first row is {first} wide",
            rows.len() + 1
        );
        ensure!(
            rows.len() < LARGEST.height,
            "too many rows: a board is at most {} high",
            LARGEST.height
        );
        rows.push(row);
    }
    Ok(())
}

fn card(word: &str) -> Result<u8> {
    let number = word.trim_matches('"').parse().ok().filter(|number| (1..=99).contains(number));
    number.with_context(|| {
        format!("{} is not a card: write numbers from 1 to 99, such as '1 2/2 1', or give a list of words to --deck", excerpt(word))
    })
}

impl FromStr for Cards {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut rows = Vec::new();
        add_rows(&mut rows, text)?;
        Self::from_rows(&rows)
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        f.write_str(&self.0.rows().map(row).collect::<Vec<_>>().join("/"))
    }
}
