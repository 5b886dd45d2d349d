//! Writes a frame for a screen reader, which speaks every byte in the order of writing.

use std::io;

use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};

use super::Painter;
use crate::screen::{Cell, SpokenRows};
use crate::{Pos, Screen};

/// A move writes under 400 bytes, of which the last few put the cursor back.
const MAX_BYTES_FOR_A_MOVE: usize = 390;

impl Painter {
    /// Writes the line, and then the board above it. The rows of the board that are left unwritten
    /// are taken out of `frame`, so that it is what the terminal shows.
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

        let cursor_row = frame.cursor.map_or(0, |cursor| cursor.y);
        self.unwritten_rows.retain(|&y| y != cursor_row && !writes_all);
        let mut rows: Vec<usize> = (0..line.top).collect();
        rows.retain(|y| !self.unwritten_rows.contains(y));
        let limit = if writes_all { usize::MAX } else { MAX_BYTES_FOR_A_MOVE };
        if !self.paint_rows_within(limit, out, &old, frame, &rows)? {
            self.paint_rows_near_cursor(out, frame, line.top, cursor_row)?;
        }
        for &y in &self.unwritten_rows {
            frame.clear_row(y);
        }
        Ok(())
    }

    /// Erases the board, so that nothing on it is out of date, and writes the rows that there are bytes for.
    fn paint_rows_near_cursor(
        &mut self,
        out: &mut Vec<u8>,
        frame: &Screen,
        board_height: usize,
        cursor_row: usize,
    ) -> io::Result<()> {
        self.move_cursor(out, Pos::new(frame.size().width - 1, board_height - 1))?;
        queue!(out, Clear(ClearType::FromCursorUp))?;
        let empty = frame.blank_like(frame.size());
        self.unwritten_rows = (0..board_height).collect();
        let mut rows: Vec<usize> = (0..board_height).collect();
        rows.sort_by_key(|y| y.abs_diff(cursor_row));
        for y in rows {
            if !self.paint_rows_within(MAX_BYTES_FOR_A_MOVE, out, &empty, frame, &[y])? {
                break;
            }
            self.unwritten_rows.remove(&y);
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

/// Screen readers announce four dots in a row as a repetition, and pass over fewer in silence. So an
/// escape sequence that does nothing follows every third dot of a run.
pub(super) fn needs_break_in_dots(row: &[Cell], x: usize) -> bool {
    let is_dot = |cell: &&Cell| matches!(cell, Cell::Letter('.', _));
    let dots_so_far = row.iter().take(x + 1).rev().take_while(is_dot).count();
    x < row.len() && dots_so_far > 1 && dots_so_far % 3 == 1
}
