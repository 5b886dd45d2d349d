//! Boards and moves as text.

use std::fmt::{self, Display};
use std::str::FromStr;

use anyhow::{Error, Result, anyhow, bail, ensure};
use grid_core::{Dir, Grid, Size, Source, excerpt};

use super::{BLANK, Board, LONGEST_SIDE, MOST_CELLS, Move, check_size};

const FORM: &str = "write the rows joined by /, with 0 for the blank, as in '8 2 0/4 6 1/3 7 5'";

/// Numbers as they were written, which may not make a board.
#[derive(Default)]
struct Draft {
    rows: Vec<Row>,
    cells: Vec<u8>,
}

struct Row {
    line: usize,
    length: usize,
}

/// Why a draft is no board, and the line to blame if there is one.
struct Fault(Option<usize>, Error);

impl Draft {
    fn add(&mut self, line: usize, text: &str) -> Result<()> {
        // Spreadsheets add quotes and semicolons, and programs print lists in brackets.
        let is_gap = |letter: char| letter.is_whitespace() || ",;\"'[]()|".contains(letter);
        for row in text.split('/') {
            let before = self.cells.len();
            for word in row.split(is_gap).filter(|word| !word.is_empty()) {
                ensure!(
                    self.cells.len() < MOST_CELLS,
                    "too many tiles: the largest board is {LONGEST_SIDE}x{LONGEST_SIDE}"
                );
                let tile = if matches!(word, "*" | "_") { Ok(BLANK) } else { word.parse() };
                self.cells
                    .push(tile.map_err(|_| anyhow!("{} is not a tile: {FORM}", excerpt(word)))?);
            }
            if self.cells.len() > before {
                self.rows.push(Row { line, length: self.cells.len() - before });
            }
        }
        Ok(())
    }

    fn size(&self) -> Result<Size, Fault> {
        let size = match &self.rows[..] {
            [] => return Err(Fault(None, anyhow!("there is no board: {FORM}"))),
            &[Row { length, .. }] if length.isqrt().pow(2) == length => {
                Size::new(length.isqrt(), length.isqrt())
            }
            [Row { length, .. }] => {
                return Err(Fault(None, anyhow!("{length} numbers do not fill a square: {FORM}")));
            }
            [first, ..] => {
                let width = first.length;
                let odd = self.rows.iter().zip(1..).find(|(row, _)| row.length != width);
                if let Some((&Row { line, length }, number)) = odd {
                    let cause = anyhow!(
                        "row {number} is {length} long, but row 1 is {width}: all rows must be \
                         as long, with 0 for the blank"
                    );
                    return Err(Fault(Some(line), cause));
                }
                Size::new(width, self.rows.len())
            }
        };
        check_size(size).map_err(|cause| Fault(None, cause))
    }

    /// The first cell that repeats a tile, or holds one that this size does not have.
    fn check_tiles(&self, size: Size) -> Result<(), Fault> {
        let last = (size.area() - 1) as u8;
        let name = |tile| if tile == BLANK { "the blank".into() } else { format!("tile {tile}") };
        let Some(missing) = (0..=last).find(|tile| !self.cells.contains(tile)).map(name) else {
            return Ok(());
        };
        let lines = self.rows.iter().flat_map(|row| std::iter::repeat_n(row.line, row.length));
        for ((index, &tile), line) in self.cells.iter().enumerate().zip(lines) {
            if tile > last || self.cells[..index].contains(&tile) {
                let wrong = if tile > last { "is too high" } else { "is there twice" };
                let cause = anyhow!(
                    "{} {wrong}, and {missing} is missing: a {size} board has 1 to {last} once \
                     each, and 0 for the blank",
                    name(tile)
                );
                return Err(Fault(Some(line), cause));
            }
        }
        Ok(())
    }

    fn finish(&self) -> Result<Board, Fault> {
        let size = self.size()?;
        self.check_tiles(size)?;
        let tiles = Grid::from_fn(size, |pos| self.cells[size.index(pos)]);
        let blank = size.positions().find(|&pos| tiles[pos] == BLANK).unwrap_or_default();
        let board = Board { tiles, blank };
        if !board.is_solvable() {
            let (a, b) = board.mending_swap();
            let cause = anyhow!("this board cannot be solved: swap tiles {a} and {b} to mend it");
            return Err(Fault(None, cause));
        }
        Ok(board)
    }
}

impl Board {
    /// Reads one board, on one line or with a row on each.
    pub(crate) fn read(source: &Source) -> Result<Self> {
        let place = |line: Option<usize>| match line {
            Some(line) => format!("{}, line {line}", source.name()),
            None => source.name().to_owned(),
        };
        let mut draft = Draft::default();
        source.read_lines(|line| draft.add(line.number, &line.text))?;
        let first_line = draft.rows.first().map(|row| row.line);
        draft.finish().map_err(|Fault(line, cause)| cause.context(place(line.or(first_line))))
    }

    /// Any swap of two tiles mends an unsolvable board. The likeliest slip is the one whose
    /// mending brings the most tiles home.
    fn mending_swap(&self) -> (u8, u8) {
        let tiles = || self.tiles.iter().filter(|(_, tile)| **tile != BLANK);
        let pairs = tiles().flat_map(|a| tiles().filter(move |b| a.1 < b.1).map(move |b| (a, b)));
        let at_home = |tile, pos| i32::from(self.home(tile) == pos);
        let best = pairs.max_by_key(|&((here, &a), (there, &b))| {
            at_home(a, there) + at_home(b, here) - at_home(a, here) - at_home(b, there)
        });
        best.map_or((1, 2), |((_, &a), (_, &b))| (a, b))
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut draft = Draft::default();
        draft.add(1, text)?;
        draft.finish().map_err(|Fault(_, cause)| cause)
    }
}

impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (pos, tile) in self.tiles.iter() {
            match (pos.x, pos.y) {
                (0, 0) => write!(f, "{tile}")?,
                (0, _) => write!(f, "/{tile}")?,
                _ => write!(f, " {tile}")?,
            }
        }
        Ok(())
    }
}

/// Moves as speed-solvers write them, such as `R2U2LD`.
pub(crate) fn spell(moves: &[Move]) -> String {
    let run = |run: &[Move]| match run.len() {
        1 => run[0].to_string(),
        count => format!("{}{count}", run[0]),
    };
    moves.chunk_by(Move::eq).map(run).collect()
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.0 {
            Dir::Up => "U",
            Dir::Down => "D",
            Dir::Left => "L",
            Dir::Right => "R",
        })
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self(match text {
            "U" | "u" => Dir::Up,
            "D" | "d" => Dir::Down,
            "L" | "l" => Dir::Left,
            "R" | "r" => Dir::Right,
            _ => {
                bail!("{} is not a move: write U, D, L or R, the way the tile goes", excerpt(text))
            }
        }))
    }
}
