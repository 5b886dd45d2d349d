//! Writes a frame for a screen reader, which speaks every byte in the order of writing.

use std::io;

use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};

use super::Painter;
use crate::screen::{Cell, SpokenRows};
use crate::{Pos, Screen};

/// A move writes under 400 bytes, of which the last few put the cursor back.
const MAX_BYTES_FOR_A_MOVE: usize = 390;

/// The most bytes that it takes to go to a row and erase it.
const ERASE_BYTES: usize = 12;

impl Painter {
    /// Writes the line, and then the board above it. Changes that do not fit in a move are left for
    /// the next keys. They are taken out of `frame`, so that it is what the terminal shows.
    pub(super) fn paint_for_screen_reader(
        &mut self,
        out: &mut Vec<u8>,
        mut old: Screen,
        frame: &mut Screen,
        line: SpokenRows,
    ) -> io::Result<()> {
        let writes_all = line.begins_page || old.spoken_rows.is_none();
        let line_rows = line.top..frame.size().height;
        if line.are_new {
            self.move_cursor(out, Pos::new(0, line.top))?;
            queue!(out, Clear(ClearType::FromCursorDown))?;
            for y in line_rows.clone() {
                old.clear_row(y);
            }
        }
        for y in line_rows {
            self.paint_row(out, &old, frame, y)?;
        }

        let mut rows: Vec<usize> = (0..line.top).collect();
        let limit = if writes_all {
            usize::MAX
        } else if self.is_board_behind && !line.are_new {
            // Nothing is written unasked, so the rest of the board waits for a key.
            0
        } else {
            MAX_BYTES_FOR_A_MOVE
        };
        self.is_board_behind = !self.paint_rows_within(limit, out, &old, frame, &rows)?;
        if !self.is_board_behind {
            return Ok(());
        }

        let cursor_row = frame.cursor.map_or(0, |cursor| cursor.y);
        rows.sort_by_key(|y| y.abs_diff(cursor_row));
        // Erasing takes few bytes, and leaves no face of a card on show after its preview.
        for &y in &rows {
            if is_all_out_of_date(old.row(y), frame.row(y)) && out.len() + ERASE_BYTES <= limit {
                self.move_cursor(out, Pos::new(0, y))?;
                queue!(out, Clear(ClearType::UntilNewLine))?;
                old.clear_row(y);
            }
        }
        for y in rows {
            if !self.paint_rows_within(limit, out, &old, frame, &[y])? {
                frame.copy_row(&old, y);
            }
        }
        Ok(())
    }

    /// Draws `rows`, unless that would take `out` beyond `limit` bytes. Returns true if it drew them.
    fn paint_rows_within(
        &mut self,
        limit: usize,
        out: &mut Vec<u8>,
        old: &Screen,
        new: &Screen,
        rows: &[usize],
    ) -> io::Result<bool> {
        let cursor_before = self.cursor_pos;
        let mut bytes = Vec::new();
        for &y in rows {
            self.paint_row(&mut bytes, old, new, y)?;
        }
        if !bytes.is_empty() && out.len() + bytes.len() > limit {
            self.cursor_pos = cursor_before;
            return Ok(false);
        }
        out.extend(bytes);
        Ok(true)
    }
}

/// Returns true if the `old` row shows something, and none of that is in the `new` one.
fn is_all_out_of_date(old: &[Cell], new: &[Cell]) -> bool {
    let mut shown = old.iter().enumerate().filter(|&(_, &cell)| cell != Cell::BLANK).peekable();
    shown.peek().is_some() && shown.all(|(x, cell)| new.get(x) != Some(cell))
}

/// Screen readers announce four dots in a row as a repetition, and pass over fewer in silence. So an
/// escape sequence that does nothing follows every third dot of a run.
pub(super) fn needs_break_in_dots(row: &[Cell], x: usize) -> bool {
    let is_dot = |cell: &&Cell| matches!(cell, Cell::Letter('.', _));
    let dots_so_far = row.iter().take(x + 1).rev().take_while(is_dot).count();
    x < row.len() && dots_so_far > 1 && dots_so_far % 3 == 1
}
