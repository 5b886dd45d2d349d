//! Finds the positions in a stream of lines.
//!
//! A position with a heading, such as `9x9 10`, has a known number of rows, so it is returned as
//! soon as its last row arrives. Where positions have no heading, only the end of the input shows
//! where they end, so all the rest is read at once.

use std::collections::VecDeque;
use std::io::BufRead;

use anyhow::{Context, Result, bail};
use grid_core::{Line, Lines, Row, Sheet, Size};

use super::InputPosition;
use super::builder::{PositionBuilder, is_tile_sign};
use crate::formats::dashes;
use crate::formats::metasweeper::Section;
use crate::rules::MAX_SIDE;

/// Reads positions one after another.
pub(crate) struct PositionReader<R> {
    lines: Lines<R>,
    /// The mine count for a position that states none, from `--mines` or from a line `mines: N`.
    default_mines: Option<usize>,
    /// The positions that have been read but not yet returned.
    queue: VecDeque<InputPosition>,
}

impl<R: BufRead> PositionReader<R> {
    pub(crate) fn new(lines: Lines<R>, default_mines: Option<usize>) -> Self {
        Self { lines: lines.with_comments(), default_mines, queue: VecDeque::new() }
    }

    /// Returns the name of the input.
    pub(crate) fn name(&self) -> &str {
        self.lines.name()
    }

    /// Returns the next position, or `None` at the end of the input.
    pub(crate) fn next(&mut self) -> Result<Option<InputPosition>> {
        let mut is_in_real_section = false;
        // A line of `#` is a comment if a heading follows it, and otherwise a row of covered tiles.
        let mut possible_rows = Vec::new();
        // The line above a table may hold the letters of its columns.
        let mut title = None;
        while self.queue.is_empty()
            && let Some(line) = self.lines.next().transpose()?
        {
            if let Some(mines) = parse_mines_line(&line.text) {
                self.default_mines = Some(mines);
            }
            if let Some(section) = Section::from_title(&line.text) {
                is_in_real_section = section == Section::Real;
            }
            if is_in_real_section {
                continue;
            }
            if let Some(heading) = Heading::parse(&line, self.default_mines) {
                return self.read_after_heading(heading).map(Some);
            }
            if line.text.chars().all(|letter| letter == '#' || letter.is_whitespace()) {
                if possible_rows.len() < MAX_SIDE {
                    possible_rows.push(line);
                }
            } else if begins_a_table(&line)? {
                possible_rows.push(line);
                let first_lines = title.take().into_iter().chain(possible_rows.drain(..));
                self.queue_all_the_rest(first_lines.collect())?;
            } else {
                title = Some(line);
            }
        }
        Ok(self.queue.pop_front())
    }

    fn read_after_heading(&mut self, heading: Heading) -> Result<InputPosition> {
        let file = self.name().to_owned();
        let Heading { size, mines, line: first_line } = heading;
        let mut builder = PositionBuilder::new(size, mines, first_line)
            .with_context(|| format!("{file}, line {first_line}"))?;
        while builder.row_count() < size.height {
            let Some(line) = self.lines.next().transpose()? else {
                let rows = builder.row_count();
                bail!("{file}, line {first_line}: this {size} position ends after {rows} rows");
            };
            for row in rows_in_line(&line, size.width) {
                builder
                    .add_row(&row, line.number)
                    .with_context(|| format!("{file}, line {}", line.number))?;
            }
        }
        builder.finish(&file)
    }

    /// Reads `first_lines` and all the remaining input as positions that have no heading.
    fn queue_all_the_rest(&mut self, first_lines: Vec<Line>) -> Result<()> {
        let file = self.name().to_owned();
        let other_lines = self.lines.by_ref().take_while(|line| match line {
            Ok(line) => Section::from_title(&line.text) != Some(Section::Real),
            Err(_) => true,
        });
        let mut dash_lines = Vec::new();
        let lines = first_lines.into_iter().map(Ok).chain(other_lines).inspect(|line| {
            if let Ok(line) = line
                && dashes::count(line).is_some()
            {
                dash_lines.push(line.clone());
            }
        });
        let sheets = Sheet::read(lines, is_cell)?;
        dashes::check(&dash_lines, &sheets, &file)?;
        // Whatever follows `[real]` is dropped, but it must still be readable.
        for line in self.lines.by_ref() {
            line?;
        }
        for sheet in sheets {
            let position = position_from_sheet(sheet, self.default_mines, self.name())?;
            self.queue.push_back(position);
        }
        Ok(())
    }
}

/// The line that gives a position's size and mine count.
struct Heading {
    size: Size,
    mines: usize,
    line: usize,
}

impl Heading {
    /// Reads `9x9 10`, `9x9/10`, `9x9x10`, or for a square `9 10`.
    ///
    /// The last two forms could also be a row of tiles, such as `2x2x1` or `2 1`. So if the number
    /// of mines is known already, they are headings only when they agree with it.
    fn parse(line: &Line, known_mines: Option<usize>) -> Option<Self> {
        let text = trim_punctuation(&line.text);
        let is_separator = |letter: char| letter.is_whitespace() || "/x×,;".contains(letter);
        let (size_text, mines_text) = text.rsplit_once(is_separator)?;
        let size: Size = trim_punctuation(size_text).parse().ok()?;
        let mines: usize = mines_text.trim_matches(['"', '\'']).parse().ok()?;

        let is_one_number = !size_text.contains(['x', 'X', '×']);
        let is_separated_by_x = text[size_text.len()..].starts_with('x');
        if is_one_number || is_separated_by_x {
            let disagrees = known_mines.is_some_and(|known| known != mines);
            if size.area() <= 1 || disagrees {
                return None;
            }
        }
        Some(Self { size, mines, line: line.number })
    }
}

/// Removes the spaces, separators and quotes that a spreadsheet leaves around `text`.
fn trim_punctuation(text: &str) -> &str {
    text.trim_matches(|letter: char| letter.is_whitespace() || ",;\"'".contains(letter))
}

/// Reads the `mines: N` of Metasweeper's files.
fn parse_mines_line(text: &str) -> Option<usize> {
    let (key, value) = text.split_once(':')?;
    if !key.trim().eq_ignore_ascii_case("mines") {
        return None;
    }
    value.trim().parse().ok()
}

/// Returns true if `word` could be one or more tiles, and so is not a word of a title. `9` is let
/// through so that it is reported as a wrong tile, not skipped.
fn is_cell(word: &str) -> bool {
    word.chars().all(|letter| is_tile_sign(letter) || letter == '9')
}

/// Returns true if `line` opens an array or holds a row of tiles.
fn begins_a_table(line: &Line) -> Result<bool> {
    if line.text.contains('[') {
        return Ok(true);
    }
    let sheets = Sheet::read(std::iter::once(Ok(line.clone())), is_cell)?;
    Ok(sheets.iter().any(|sheet| !sheet.rows.is_empty()))
}

/// Returns the rows that one line adds to a position of this width, with a letter for each tile.
fn rows_in_line(line: &Line, width: usize) -> Vec<String> {
    let text = line.text.trim();
    if text.len() == width && is_cell(text) {
        return vec![text.to_owned()];
    }
    let mut rows = Vec::new();
    for cells in Row::split(line) {
        let row = row_to_letters(&cells, width);
        let has_right_width = row.len() == width;
        let is_comment = text.starts_with('#') && !(has_right_width && is_cell(&row));
        let is_blank = !has_right_width && row.chars().all(|letter| letter == '_');
        if !is_comment && !is_blank {
            rows.push(row);
        }
    }
    rows
}

/// Joins a row's cells into a letter for each tile, with `_` for an empty cell.
fn row_to_letters(row: &Row, width: usize) -> String {
    let mut cells = &row.cells[..];
    // A spreadsheet pads a row with empty cells to the length of its longest.
    if cells.len() > width && cells[width..].iter().all(String::is_empty) {
        cells = &cells[..width];
    }
    let has_cell_per_tile = cells.len() == width && cells.iter().all(|cell| cell.len() <= 2);
    if !has_cell_per_tile {
        return cells.concat();
    }
    let mut letters = String::with_capacity(width);
    for cell in cells {
        letters += match cell.as_str() {
            "" => "_",
            // In Metasweeper's arrays 10 is a covered tile and 11 is a flag.
            "10" => "?",
            "11" => "F",
            other => other,
        };
    }
    letters
}

fn position_from_sheet(
    mut sheet: Sheet,
    default_mines: Option<usize>,
    file: &str,
) -> Result<InputPosition> {
    let first_line = sheet.rows[0].line;
    let mut mines = default_mines;
    if let Some((size, stated_mines, rest)) = sheet.without_size()
        && size.height > 1
    {
        mines = stated_mines.or(default_mines);
        sheet = rest;
    }
    let Some(mines) = mines else {
        bail!(
            "{file}, line {first_line}: the number of mines is not known: give --mines N, or begin \
             with WxH MINES, such as '9x9 10'"
        );
    };
    let rows = one_tile_per_cell(sheet).rows;
    let size = Size::new(rows[0].cells.len(), rows.len());
    let mut builder = PositionBuilder::new(size, mines, first_line)
        .with_context(|| format!("{file}, line {first_line}"))?;
    for row in &rows {
        let letters = row_to_letters(row, row.cells.len());
        builder
            .add_row(&letters, row.line)
            .with_context(|| format!("{file}, line {}", row.line))?;
    }
    builder.finish(file)
}

/// Splits the cells that hold several tiles, and removes the empty ones that are only a margin.
fn one_tile_per_cell(mut sheet: Sheet) -> Sheet {
    let cells = || sheet.rows.iter().flat_map(|row| &row.cells);
    let is_number_array = cells().all(|cell| is_array_cell(cell));
    // Without one of these signs, the empty cells at the edges may be tiles.
    let has_blank_sign = cells().any(|cell| cell.contains(['.', '_']));
    if has_blank_sign {
        sheet = sheet.trimmed();
    }
    if is_number_array { sheet } else { sheet.by_letters() }
}

/// Returns true if `cell` could be one tile of Metasweeper's arrays, which hold 0 to 11. A cell
/// such as `01` is not, because it is two tiles that are run together.
fn is_array_cell(cell: &str) -> bool {
    if cell.is_empty() || cell == "0" {
        return true;
    }
    !cell.starts_with('0') && matches!(cell.parse::<i32>(), Ok(0..=11))
}
