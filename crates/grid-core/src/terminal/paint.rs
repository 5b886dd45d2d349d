//! The bytes that turn one frame into the next.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveRight, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};

use crate::screen::Cell;
use crate::{Pos, Screen, Style};

/// Remembers what the terminal shows. Between frames its style is always the plain one.
#[derive(Default)]
pub(super) struct Painter {
    shown: Option<Screen>,
    /// Where the terminal's cursor is, if that is known.
    pen: Option<Pos>,
    cursor_visible: Option<bool>,
}

impl Painter {
    pub(super) fn paint(&mut self, next: Screen) -> io::Result<Vec<u8>> {
        let mut out = Vec::new();
        let size = next.size();
        let shown = match self.shown.take() {
            Some(shown) if shown.size() == size => shown,
            _ => {
                self.pen = None;
                queue!(out, Clear(ClearType::All))?;
                Screen::new(size, false)
            }
        };
        let mut style = Style::PLAIN;
        for (y, (old, new)) in shown.cells.rows().zip(next.cells.rows()).enumerate() {
            for x in (0..size.width).filter(|&x| old[x] != new[x]) {
                let Cell::Letter(letter, wanted) = new[x] else { continue };
                self.go(&mut out, Pos::new(x, y))?;
                restyle(&mut out, &mut style, wanted)?;
                out.extend(letter.encode_utf8(&mut [0; 4]).bytes());
                let after = x + if new.get(x + 1) == Some(&Cell::Tail) { 2 } else { 1 };
                // Terminals differ on where the cursor is after the last column.
                self.pen = (after < size.width).then_some(Pos::new(after, y));
            }
        }
        restyle(&mut out, &mut style, Style::PLAIN)?;
        if let Some(cursor) = next.cursor {
            self.go(&mut out, cursor)?;
        }
        match (self.cursor_visible.replace(next.cursor.is_some()), next.cursor) {
            (None | Some(false), Some(_)) => queue!(out, Show)?,
            (None | Some(true), None) => queue!(out, Hide)?,
            _ => {}
        }
        self.shown = Some(next);
        Ok(out)
    }

    fn go(&mut self, out: &mut Vec<u8>, to: Pos) -> io::Result<()> {
        match self.pen.replace(to) {
            Some(from) if from == to => Ok(()),
            Some(from) if from.y == to.y && from.x < to.x => {
                queue!(out, MoveRight((to.x - from.x) as u16))
            }
            _ => queue!(out, MoveTo(to.x as u16, to.y as u16)),
        }
    }
}

/// Changes the style in one sequence, where crossterm would send one for each part of it.
fn restyle(out: &mut Vec<u8>, current: &mut Style, to: Style) -> io::Result<()> {
    if *current == to {
        return Ok(());
    }
    let parts = |s: Style| [s.bold, s.dim, s.underline, s.reverse, s.fg.is_some(), s.bg.is_some()];
    let resets = parts(*current).into_iter().zip(parts(to)).any(|(had, has)| had && !has);
    let from = if resets { Style::PLAIN } else { *current };
    out.extend(if resets { "\x1b[0;" } else { "\x1b[" }.bytes());
    for ((had, has), code) in parts(from).into_iter().zip(parts(to)).zip([1, 2, 4, 7]) {
        if has && !had {
            write!(out, "{code};")?;
        }
    }
    for (had, has, code) in [(from.fg, to.fg, 38), (from.bg, to.bg, 48)] {
        if let Some(colour) = has.filter(|_| has != had) {
            write!(out, "{code};5;{colour};")?;
        }
    }
    out.pop();
    out.push(b'm');
    *current = to;
    Ok(())
}
