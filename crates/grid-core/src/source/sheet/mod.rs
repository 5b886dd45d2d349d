//! Tables of short cells, however people, programs and spreadsheets write them.

mod brackets;
mod cells;

use anyhow::{Result, ensure};

use super::Line;
use crate::Size;
use brackets::Piece;

/// The most cells in all the tables of one input.
const MOST_CELLS: usize = 1_000_000;

/// One row of a [`Sheet`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Row {
    /// The line that it starts on.
    pub line: usize,
    /// Without quotes or spaces around them, and `8` for `8.0`. Only commas, semicolons, tabs and
    /// bars can show an empty one. Letters that are run together are one cell.
    pub cells: Vec<String>,
}

impl Row {
    /// The rows on one line, with no brackets left open. A rule such as `+--+--+` has none.
    pub fn split(line: &Line) -> Vec<Self> {
        let rows = brackets::pieces(std::slice::from_ref(line)).into_iter();
        rows.filter_map(|piece| if let Piece::Row(row) = piece { Some(row) } else { None })
            .collect()
    }

    fn is_empty(&self) -> bool {
        self.cells.iter().all(String::is_empty)
    }

    fn is_title(&self, is_cell: &impl Fn(&str) -> bool) -> bool {
        let is_word = |cell: &&String| {
            let letters = cell.chars().take_while(|letter| letter.is_alphabetic());
            letters.map(char::len_utf8).sum::<usize>() >= 2 && !is_cell(cell)
        };
        let cells = || self.cells.iter().filter(|cell| !cell.is_empty());
        // A slip in one cell of a row must be reported, and not pass for a title.
        let is_mostly_cells =
            cells().count() >= 3 && cells().filter(|cell| !is_cell(cell)).count() == 1;
        let is_heading = || {
            cells().count() >= 2
                && cells()
                    .zip('A'..='Z')
                    .all(|(cell, letter)| cell.eq_ignore_ascii_case(&letter.to_string()))
        };
        (cells().any(|cell| is_word(&cell)) && !is_mostly_cells) || is_heading()
    }
}

/// A table as it was written. Its rows need not be of one length.
///
/// ```
/// use grid_core::{Sheet, Source};
///
/// let source = Source::new("example", "sep=;\nMy puzzle;;\n1;2.0;3\n4;;5\n;;");
/// let sheets = Sheet::read(source.lines().with_comments(), |cell| cell.parse::<u8>().is_ok())?;
/// let rows = sheets[0].clone().trimmed().rows;
/// assert_eq!([&rows[0].cells, &rows[1].cells], [&["1", "2", "3"], &["4", "", "5"]]);
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sheet {
    /// There is at least one.
    pub rows: Vec<Row>,
}

impl Sheet {
    /// Every table in `lines`, which should come [`with_comments`](super::Lines::with_comments).
    ///
    /// Rows end at a line's end, a `/` or a closing bracket. Tables end at a title, at the bracket
    /// around their rows, and at a blank line unless that would leave a row by itself. `is_cell`
    /// tells a cell from a word of a title, and a row that starts with `#` from a comment.
    pub fn read(
        lines: impl Iterator<Item = Result<Line>>,
        is_cell: impl Fn(&str) -> bool,
    ) -> Result<Vec<Self>> {
        let (mut kept, mut cells) = (Vec::new(), 0);
        for line in lines {
            let line = line?;
            cells += 1 + line.text.matches(cells::is_separator).count();
            ensure!(
                cells <= MOST_CELLS,
                "line {}: too large: at most {MOST_CELLS} cells are read",
                line.number
            );
            let is_row = || {
                Row::split(&line)
                    .iter()
                    .flat_map(|row| &row.cells)
                    .all(|it| it.is_empty() || is_cell(it))
            };
            if !line.text.trim_start().starts_with('#') || is_row() {
                kept.push(line);
            }
        }
        // Groups of blocks: a hard break ends a group, and a blank line only a block.
        let mut groups: Vec<Vec<Vec<Row>>> = vec![Vec::new()];
        let mut is_open = false;
        for piece in brackets::pieces(&kept) {
            match (piece, groups.last_mut()) {
                (Piece::Row(row), Some(blocks)) if !row.is_title(&is_cell) => {
                    match blocks.last_mut().filter(|_| is_open) {
                        Some(block) => block.push(row),
                        None => blocks.push(vec![row]),
                    }
                    is_open = true;
                }
                (Piece::Gap, _) => is_open = false,
                _ => groups.push(Vec::new()),
            }
        }
        let tables = groups.into_iter().flat_map(|blocks| {
            match blocks.iter().all(|block| block.len() > 1) {
                true => blocks,
                false => vec![blocks.concat()],
            }
        });
        let tables = tables.filter(|rows| !rows.iter().all(Row::is_empty));
        Ok(tables.map(|rows| Self { rows }.without_index()).collect())
    }

    /// Without the numbers that a data frame puts above its columns and before its rows.
    fn without_index(mut self) -> Self {
        let counts = |cells: Vec<Option<&String>>| {
            let from = |first: usize| {
                (first..).zip(&cells).all(|(n, cell)| cell.is_some_and(|it| *it == n.to_string()))
            };
            cells.len() > 1 && (from(0) || from(1))
        };
        if let Some((corner, above)) = self.rows.first().and_then(|row| row.cells.split_first())
            && corner.is_empty()
            && counts(above.iter().map(Some).collect())
            && counts(self.rows[1..].iter().map(|row| row.cells.first()).collect())
        {
            self.rows.remove(0);
            self.rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
        }
        self
    }

    /// Without the empty rows and outer columns that a spreadsheet adds.
    pub fn trimmed(mut self) -> Self {
        self.rows.retain(|row| !row.is_empty());
        let filled = |row: &Row| {
            Some((
                row.cells.iter().position(|it| !it.is_empty())?,
                row.cells.iter().rposition(|it| !it.is_empty())?,
            ))
        };
        let ends = self.rows.iter().filter_map(filled).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (first, last) = ends.unwrap_or_default();
        for row in &mut self.rows {
            row.cells.truncate(last + 1);
            row.cells.drain(..first);
        }
        self
    }

    /// With a cell for each letter, in rows whose letters are run together. A lone row of words
    /// of one length, such as `"..*", "*.."`, is a row for each.
    pub fn by_letters(mut self) -> Self {
        let length = |cell: &String| cell.chars().count();
        if let [Row { line, cells }] = &self.rows[..]
            && cells.len() > 1
            && cells.iter().all(|cell| length(cell) > 1 && length(cell) == length(&cells[0]))
        {
            self.rows =
                cells.iter().map(|cell| Row { line: *line, cells: vec![cell.clone()] }).collect();
        }
        for row in self.rows.iter_mut().filter(|row| row.cells.iter().any(|cell| length(cell) > 1))
        {
            row.cells = row.cells.concat().chars().map(String::from).collect();
        }
        self
    }

    /// If the first row states a size that the others can have: that size, the number after it if
    /// there is one, and the other rows. It may be `4`, `4x3`, `4 3`, `4x3 2` or `4x3x2`. Whether
    /// it is a size or a row of the table after all is the caller's to judge.
    pub fn without_size(&self) -> Option<(Size, Option<usize>, Self)> {
        let (first, rows) = self.rows.split_first()?;
        let words = first
            .cells
            .iter()
            .flat_map(|cell| cell.split(['x', 'X', '×']))
            .filter(|word| !word.is_empty());
        let (size, count) =
            match words.map(|word| word.parse().ok()).collect::<Option<Vec<usize>>>()?[..] {
                [side] => (Size::new(side, side), None),
                [width, height] => (Size::new(width, height), None),
                [width, height, count] => (Size::new(width, height), Some(count)),
                _ => return None,
            };
        let rest = Self { rows: rows.to_vec() };
        let shapes = [rest.clone().trimmed(), rest.clone(), rest.clone().trimmed().by_letters()];
        let shapes = shapes.map(|it| {
            Size::new(it.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0), it.rows.len())
        });
        let is_flat = |shape: &Size| {
            shape.height == 1
                && size.area().checked_sub(shape.width).is_some_and(|short| short <= 1)
        };
        let turned = Size::new(size.height, size.width);
        match shapes.contains(&size) || shapes.iter().any(is_flat) {
            true => Some((size, count, rest)),
            false => shapes.contains(&turned).then_some((turned, count, rest)),
        }
        .filter(|(size, ..)| size.area() > 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Source;

    fn sheets(text: &str) -> Vec<Sheet> {
        let is_cell = |cell: &str| cell.chars().all(|letter| "0123456789.*x_-".contains(letter));
        Sheet::read(Source::new("test", text).lines().with_comments(), is_cell).unwrap()
    }

    fn shown(sheet: Sheet) -> String {
        sheet.rows.iter().map(|row| row.cells.join(",")).collect::<Vec<_>>().join("/")
    }

    fn read(text: &str) -> Vec<String> {
        sheets(text).into_iter().map(Sheet::trimmed).map(shown).collect()
    }

    #[test]
    fn a_table_reads_the_same_however_it_is_written() {
        for text in [
            "1 2 3/4 0 5",
            "1 2 3\n\n4 0 5",
            "# note\n1 2 3\n# note\n4 0 5",
            "\t1 2 3\n\t\n\t4 0 5",
            "1, 2, 3,\n4, 0, 5,",
            "\"1\",\"2\",\"3\"\n'4','0','5'",
            "“1 2 3/4 0 5”",
            "1.0 2.0 3.0\n4.000e+00 0. 5.",
            "1,0;2,0;3,0\n4,0;0,0;5,0",
            "[[1,2,3],[4,0,5]]",
            "[1 2 3; 4 0 5]",
            "1,2,3;4,0,5",
            "1 2 3 | 4 0 5",
            "[\"1 2 3\", \"4 0 5\"]",
            "int board[2][3] = {{1, 2, 3},\n {4, 0, 5}};",
            "board = np.array([[1., 2., 3.],\n [4., 0., 5.]], dtype=int)",
            "{\"board\": [\n [\n 1,\n 2,\n 3\n ],\n [\n 4,\n 0,\n 5\n ]\n ]}",
            "(1 2 3)\n(4 0 5)",
            "[1] [2] [3]\n[4] [0] [5]",
            "| 1 | 2 | 3 |\n|---|:-:|---|\n| 4 | 0 | 5 |",
            "| A | B | C |\n|---|---|---|\n| 1 | 2 | 3 |\n| 4 | 0 | 5 |",
            "┌─┬─┬─┐\n│1│2│3│\n├─┼─┼─┤\n│4│0│5│\n└─┴─┴─┘",
            "+-------+\n| 1 2 3 |\n| 4 0 5 |\n+-------+",
            "sep=;\n내 퍼즐;;;\n;;;\n;1;2;3\n;4;0;5\n;;;\nmade by me",
            "Puzzle 12 (easy)\n1 2 3\n4 0 5",
            "Board: 1 2 3/4 0 5",
            ",0,1,2\n0,1,2,3\n1,4,0,5",
            "1. 1 2 3\n2. 4 0 5",
        ] {
            assert_eq!(read(text), ["1,2,3/4,0,5"], "{text}");
        }
    }

    #[test]
    fn an_empty_cell_is_kept_wherever_it_is() {
        for separator in [",", ";", "\t", " | "] {
            for (text, expected) in [
                ("_1_2/3_4_5", ",1,2/3,4,5"),
                ("1__2/3_4_5", "1,,2/3,4,5"),
                ("1_2_3/4_5_", "1,2,3/4,5,"),
            ] {
                let rows = text.split('/').map(|row| row.replace('_', separator));
                let bars = if separator.contains('|') { "|" } else { "" };
                let text: String = rows.map(|row| format!("{bars}{row}{bars}\n")).collect();
                assert_eq!(read(&text), [expected], "{text}");
            }
        }
        assert_eq!(shown(sheets("\t\t\n\t*\t\n").remove(0)), ",,/,*,");
    }

    #[test]
    fn several_tables_stay_apart() {
        for text in [
            "1 2\n3 0\n\n0 1\n2 3",
            "1 2/3 0\n0 1/2 3",
            "First\n1 2\n3 0\nSecond\n0 1\n2 3",
            "[[[1,2],[3,0]],[[0,1],[2,3]]]",
        ] {
            assert_eq!(read(text), ["1,2/3,0", "0,1/2,3"], "{text}");
        }
    }

    #[test]
    fn a_slip_is_not_taken_for_a_title() {
        assert_eq!(read("1 two 3\n4 0 5"), ["1,two,3/4,0,5"]);
        assert_eq!(read("..q\n*.."), ["..q/*.."]);
    }

    #[test]
    fn letters_and_sizes() {
        for text in ["..*\n1.0", ". . *\n1 . 0", "[\"..*\", \"1.0\"]", "\t..*\n\t1.0"] {
            assert_eq!(shown(sheets(text).remove(0).by_letters()), ".,.,*/1,.,0", "{text}");
        }
        let size =
            |text| sheets(text)[0].without_size().map(|(size, count, _)| (size.to_string(), count));
        assert_eq!(size("2\n1 2\n3 0"), Some(("2x2".into(), None)));
        assert_eq!(size("2 3\n1 2 3\n4 0 5"), Some(("3x2".into(), None)));
        assert_eq!(size("2x3\n\n1 2 3 4 0 5"), Some(("2x3".into(), None)));
        assert_eq!(size("3x2/1\n..*\n..."), Some(("3x2".into(), Some(1))));
        assert_eq!(size("1 2\n3 4\n5 0\n6 7"), None);
    }

    #[test]
    fn endless_input_is_refused() {
        let line = Source::new("test", "1 2 3").lines().next().unwrap().unwrap();
        let error = Sheet::read(std::iter::repeat_with(|| Ok(line.clone())), |_| true).unwrap_err();
        assert!(error.to_string().contains("too large"));
    }
}
