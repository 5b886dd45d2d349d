//! From a table of cells to each tile once, in a rectangle.

use anyhow::{Error, Result, anyhow};
use grid_core::{Grid, Line, Row, Sheet, Size, excerpt};

use crate::rules::{BLANK, LONGEST_SIDE, MOST_CELLS, check_size, check_tiles};

pub(super) const FORM: &str =
    "write the rows joined by /, with 0 for the blank, as in '8 2 0/4 6 1/3 7 5'";

/// Each tile once, in an order that may not be solvable.
pub(super) struct Draft {
    pub(super) line: usize,
    pub(super) tiles: Grid<u8>,
}

/// The line to blame, and the cause.
pub(super) struct Fault(pub(super) usize, pub(super) Error);

fn is_blank(cell: &str) -> bool {
    const WORDS: [&str; 9] = ["-1", "xx", "blank", "empty", "none", "null", "nil", "nan", "빈칸"];
    let is_mark = |letter: char| "*_-–—.·#?□".contains(letter);
    let mut letters = cell.chars();
    cell.chars().all(is_mark)
        || (letters.next().is_some_and(char::is_alphabetic) && letters.next().is_none())
        || WORDS.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// A spreadsheet may write 8 as `8E+00`.
fn tile(cell: &str) -> Option<u8> {
    let number = if is_blank(cell) { BLANK.into() } else { cell.parse::<f64>().ok()? };
    (f64::from(number as u8) == number).then_some(number as u8)
}

/// Whether it belongs to a row and not to a title: a number, the blank, digits run together with
/// a mark for the blank, or a spreadsheet's error, which is then reported.
pub(super) fn is_cell(cell: &str) -> bool {
    let rest = cell.replace(|letter: char| letter.is_ascii_digit(), "");
    let is_run = rest.chars().count() <= 1 && is_blank(&rest);
    let is_error = cell.starts_with('#') && cell.len() > 1 && !cell.contains(char::is_lowercase);
    rest != "#" && (is_blank(cell) || is_run || is_error || cell.parse::<f64>().is_ok())
}

impl Draft {
    /// The first way to read `sheet` that has each tile once. It would be a wonder if two had.
    pub(super) fn of(sheet: &Sheet, size: Option<Size>, lines: &[Line]) -> Result<Self, Fault> {
        let plain = Self::of_any_cells(sheet, size, lines);
        let (Err(fault), Some(first)) = (&plain, sheet.rows.first()) else { return plain };
        if sheet.rows.len() > 2 * LONGEST_SIDE + 2 {
            return Err(Fault(fault.0, too_many()));
        }
        if let Some((size, None, rest)) = sheet.without_size() {
            let sized = Self::of_any_cells(&rest, Some(size), lines);
            if sized.is_ok() || first.cells.len() != rest.rows[0].cells.len() {
                return sized;
            }
        }
        // A list may start with its number.
        let mut unnumbered = sheet.clone().trimmed();
        if let Some(row) = unnumbered.rows.first_mut().filter(|row| row.cells.len() > 2)
            && sheet.rows.iter().all(|it| it.line == first.line)
            && row.cells.remove(0).parse::<u32>().is_ok()
            && let Ok(draft) = Self::of_rows(&unnumbered.rows, size, false)
        {
            return Ok(draft);
        }
        plain
    }

    /// An empty cell may be the blank or only padding, and digits may be run together.
    fn of_any_cells(sheet: &Sheet, size: Option<Size>, lines: &[Line]) -> Result<Self, Fault> {
        let (mut padded, trimmed) =
            (sheet.clone(), spaced(closed_up(sheet.clone().trimmed()), lines));
        padded.rows.retain(|row| row.cells.iter().any(|cell| !cell.is_empty()));
        let mut squeezed = trimmed.clone();
        squeezed.rows.iter_mut().for_each(|row| row.cells.retain(|cell| !cell.is_empty()));
        let is_run = |row: &Row| row.cells.iter().all(|cell| cell.len() > 2 && is_cell(cell));
        let is_narrow = trimmed.rows.iter().all(|row| row.cells.len() == 1 || is_run(row));
        let likeliest = if is_narrow { trimmed.clone().by_letters() } else { trimmed };
        Self::of_rows(&padded.rows, size, false)
            .or_else(|_| Self::of_rows(&likeliest.rows, size, true))
            .or_else(|fault| Self::of_rows(&squeezed.rows, size, false).map_err(|_| fault))
    }

    fn of_rows(rows: &[Row], size: Option<Size>, may_end_early: bool) -> Result<Self, Fault> {
        let (line, mut cells) = (rows.first().map_or(1, |row| row.line), Vec::new());
        for (row, cell) in rows.iter().flat_map(|row| row.cells.iter().map(move |it| (row, it))) {
            let no_tile = || Fault(row.line, anyhow!("{} is not a tile: {FORM}", excerpt(cell)));
            cells.push((tile(cell).ok_or_else(no_tile)?, row.line));
            if cells.len() > MOST_CELLS {
                return Err(Fault(row.line, too_many()));
            }
        }
        let lacks_blank = may_end_early && cells.iter().all(|cell| cell.0 != BLANK);
        let size = shape(rows, size, lacks_blank)?;
        let size = check_size(size).map_err(|cause| Fault(line, cause))?;
        let has_blank = cells.iter().any(|cell| cell.0 == BLANK) || cells.len() < size.area();
        let tiles = Grid::from_fn(size, |pos| match cells.get(size.index(pos)) {
            Some(&(tile, _)) if has_blank || usize::from(tile) != size.area() => tile,
            _ => BLANK,
        });
        let blame =
            |(cell, cause): (usize, Error)| Fault(cells.get(cell).map_or(line, |it| it.1), cause);
        check_tiles(&tiles).map_err(blame)?;
        Ok(Self { line, tiles })
    }
}

fn too_many() -> Error {
    anyhow!("too many tiles: the largest board is {LONGEST_SIDE}x{LONGEST_SIDE}")
}

/// The size that `rows` have. One row is a list, which fills the `stated` size or else a square.
fn shape(rows: &[Row], stated: Option<Size>, lacks_blank: bool) -> Result<Size, Fault> {
    let fills = |cells: usize, room: usize| cells == room || (lacks_blank && cells + 1 == room);
    let Some((first, others)) = rows.split_first() else {
        return Err(Fault(1, anyhow!("there is no board: {FORM}")));
    };
    let width = first.cells.len();
    if others.is_empty() {
        let side = (width + 1).isqrt();
        let size =
            stated.into_iter().chain([Size::new(side, side)]).find(|it| fills(width, it.area()));
        let cause = || anyhow!("{width} numbers do not fill a square: give --size, or {FORM}");
        return size.ok_or_else(|| Fault(first.line, cause()));
    }
    for (number, Row { line, cells, .. }) in (2..).zip(others) {
        if cells.len() != width && !(number == rows.len() && fills(cells.len(), width)) {
            let cause = anyhow!(
                "row {number} is {} long, but row 1 is {width}: all rows must be as long, with 0 \
                 for the blank",
                cells.len()
            );
            return Err(Fault(*line, cause));
        }
    }
    Ok(Size::new(width, rows.len()))
}

/// Without the columns that are empty all the way down.
fn closed_up(mut sheet: Sheet) -> Sheet {
    let width = sheet.rows.iter().map(|row| row.cells.len()).min().filter(|_| sheet.rows.len() > 1);
    for x in (0..width.unwrap_or(0).min(MOST_CELLS)).rev() {
        if sheet.rows.iter().all(|row| row.cells[x].is_empty()) {
            sheet.rows.iter_mut().for_each(|row| _ = row.cells.remove(x));
        }
    }
    sheet
}

/// With an empty cell where a short row has a gap that is clearly wider than any in the others.
fn spaced(mut sheet: Sheet, lines: &[Line]) -> Sheet {
    // The width of the widest run of spaces, and how many cells come before it.
    let widest_gap = |row: &Row| {
        let text = &lines.get(lines.binary_search_by_key(&row.line, |it| it.number).ok()?)?.text;
        let text = text.trim_matches(|letter: char| !letter.is_ascii_digit());
        let gaps = text.split(|letter: char| letter != ' ').filter(|gap| !gap.is_empty());
        gaps.map(str::len).zip(1..).max()
    };
    let width = sheet.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let full = sheet.rows.iter().filter(|row| row.cells.len() == width);
    let usual = full.filter_map(widest_gap).max().map_or(0, |(spaces, _)| spaces);
    for row in sheet.rows.iter_mut().filter(|row| row.cells.len() + 1 == width) {
        if let Some((_, before)) = widest_gap(row).filter(|&(spaces, _)| spaces > usual + 1) {
            row.cells.insert(before.min(row.cells.len()), String::new());
        }
    }
    sheet
}
