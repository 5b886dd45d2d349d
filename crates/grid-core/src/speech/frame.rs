//! Draws what a screen reader or a braille display gets: the board in plain symbols, and the line.
//!
//! ```text
//! ..1 1....
//! ..112....
//! .........
//! Opened 23 tiles.
//! ```
//!
//! A list is not drawn, since all its rows would be spoken. Its selected row is in the line.

use textwrap::core::Word;

use super::line::Line;
use crate::grid::{Pos, Size};
use crate::screen::{DescribedBoard, DescribedField, Description, Screen, SpokenRows};
use crate::text::{clip, width, wrap};

/// A board leaves at least this many rows for the line.
const MIN_ROWS_FOR_LINE: usize = 8;

/// What is to be written under the board.
pub(super) struct Spoken<'a> {
    pub(super) line: &'a Line,
    pub(super) screenful: usize,
    pub(super) is_new: bool,
    /// The last row of a screenful that is not the last.
    pub(super) more: &'a str,
}

pub(super) fn draw(page: &Description, spoken: &Spoken, screen: &mut Screen) {
    let window = screen.size();
    let top = line_top(page, window);
    // yasr takes a letter that is written at the cursor for the echo of a key, if that key's code ends
    // in it, as Down's does in B. So where the cursor stands in the line, it has a margin to itself.
    let indent = usize::from(top == 0);
    let (rows, selected_row) = rows_of(spoken.line, page, window);
    let per_screenful = rows_per_screenful(rows.len(), window.height - top);
    // The window may have grown since the player asked for more.
    let first = (spoken.screenful * per_screenful).min(rows.len().saturating_sub(1));
    for (y, row) in (top..).zip(rows.iter().skip(first).take(per_screenful)) {
        screen.gotoxy(indent, y).print(row);
    }
    if first + per_screenful < rows.len() {
        screen.gotoxy(indent, top + per_screenful).print(spoken.more);
    }
    screen.spoken_rows = Some(SpokenRows {
        top,
        are_new: spoken.is_new,
        begins_page: spoken.is_new && spoken.line.begins_page,
    });

    if let Some(field) = &page.field {
        draw_field(field, screen);
    } else if let Some(board) = written_board(page) {
        draw_board(board, top, screen);
    } else {
        let is_in_view = (first..first + per_screenful).contains(&selected_row);
        screen.gotoxy(0, if is_in_view { selected_row - first } else { 0 }).rest_cursor();
    }
}

fn written_board(page: &Description) -> Option<&DescribedBoard> {
    page.board.as_ref().filter(|_| !page.hides_symbols)
}

/// Counts the screenfuls that `line` takes on `page`.
pub(super) fn screenfuls(line: &Line, page: &Description, window: Size) -> usize {
    let (rows, _) = rows_of(line, page, window);
    let room = window.height - line_top(page, window);
    rows.len().div_ceil(rows_per_screenful(rows.len(), room)).max(1)
}

/// A line that does not fit its `room` gives up a row to say so.
fn rows_per_screenful(rows: usize, room: usize) -> usize {
    if rows <= room { room.max(1) } else { room.saturating_sub(1).max(1) }
}

/// Returns the first row under the board or the field.
fn line_top(page: &Description, window: Size) -> usize {
    let wanted = match (&page.field, written_board(page)) {
        (Some(_), _) => 1,
        (None, Some(board)) => board.cells.size().height,
        (None, None) => 0,
    };
    wanted.min(window.height - MIN_ROWS_FOR_LINE.min(window.height.div_ceil(2)))
}

/// Breaks `line` into rows, and returns them with the index of the one where its selection begins.
/// With no board, the cursor stands on that row, so the selection gets rows of its own.
fn rows_of(line: &Line, page: &Description, window: Size) -> (Vec<String>, usize) {
    // One column is for the indent. A terminal may take a row that fills the last for part of the next.
    let columns = window.width.saturating_sub(2).max(2);
    let paragraphs = line.paragraphs();
    if page.board.is_some() {
        let parts: Vec<&str> =
            paragraphs.iter().map(String::as_str).filter(|part| !part.is_empty()).collect();
        return (wrap_whole(&parts.join(" "), columns), 0);
    }
    let [before, selection, after] = paragraphs.map(|text| wrap_whole(&text, columns));
    let selected_row = if selection.is_empty() { 0 } else { before.len() };
    ([before, selection, after].concat(), selected_row)
}

/// Wraps `text`, and breaks any word that is wider than `columns`, so that nothing is lost.
fn wrap_whole(text: &str, columns: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for row in wrap(text, columns) {
        for part in Word::from(&row).break_apart(columns) {
            rows.push(part.to_string());
        }
    }
    rows
}

fn draw_field(field: &DescribedField, screen: &mut Screen) {
    screen.gotoxy(0, 0).print(&field.before_cursor).rest_cursor();
    screen.print(&field.after_cursor);
}

/// Draws the part of the board that holds the selection. A large board scrolls by whole screenfuls,
/// because each scroll writes all of it again.
fn draw_board(board: &DescribedBoard, rows: usize, screen: &mut Screen) {
    let cell_width = board.cell_width.max(1);
    let view = Size::new((screen.size().width / cell_width).max(1), rows.max(1));
    let selected = board.selected;
    let first =
        Pos::new(selected.x - selected.x % view.width, selected.y - selected.y % view.height);
    for Pos { x, y } in Size::new(view.width, rows).positions() {
        if let Some(cell) = board.cells.get(Pos::new(first.x + x, first.y + y)) {
            screen.gotoxy(x * cell_width, y);
            if width(&cell.symbol) < cell_width.max(2) {
                screen.print(&cell.symbol);
            } else {
                screen.print(&clip(&cell.symbol, cell_width - 1));
            }
        }
    }
    screen.gotoxy((selected.x - first.x) * cell_width, selected.y - first.y).rest_cursor();
}
