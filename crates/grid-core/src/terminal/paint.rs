//! The bytes that turn one frame into the next.

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveRight, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};

use super::os;
use crate::screen::Cell;
use crate::{Motion, Pos, Screen, Style};

/// Remembers what the terminal shows. Between frames its style is always the plain one.
#[derive(Default)]
pub(super) struct Painter {
    shown: Option<Screen>,
    /// Where the terminal's cursor is, if that is known.
    pen: Option<Pos>,
    cursor_visible: Option<bool>,
    motion: Motion,
}

impl Painter {
    /// Makes the next frame start from an empty screen.
    pub(super) fn forget(&mut self) {
        *self = Self { motion: self.motion, ..Self::default() };
    }

    pub(super) fn paint(&mut self, next: Screen) -> io::Result<Vec<u8>> {
        let mut out = Vec::with_capacity(256);
        let size = next.size();
        let was_following = std::mem::replace(&mut self.motion, next.motion);
        if was_following != next.motion || (self.shown.is_none() && next.motion != Motion::Never) {
            out.extend(os::motion_mode(next.motion).bytes());
        }
        let shown = match self.shown.take() {
            Some(shown) if shown.size() == size => shown,
            _ => {
                self.pen = None;
                queue!(out, Clear(ClearType::All))?;
                Screen::new(size, false)
            }
        };
        let (mut style, has_marks) = (Style::PLAIN, shown.has_marks() || next.has_marks());
        for y in 0..size.height {
            let (old, new) = (shown.row(y), next.row(y));
            let marks = |x| [&shown, &next].map(|screen| screen.marks(Pos::new(x, y)));
            let differs = |&x: &usize| {
                cell(old, x) != cell(new, x) || (has_marks && marks(x)[0] != marks(x)[1])
            };
            for x in (0..old.len().max(new.len())).filter(differs) {
                let Cell::Letter(letter, wanted) = cell(new, x) else { continue };
                self.go(&mut out, Pos::new(x, y))?;
                restyle(&mut out, &mut style, wanted)?;
                out.extend(letter.encode_utf8(&mut [0; 4]).bytes());
                out.extend(marks(x)[1].bytes());
                let after = x + if new.get(x + 1) == Some(&Cell::Tail) { 2 } else { 1 };
                // Terminals differ on where the cursor is after the last column, a mark or a symbol.
                let is_sure = after < size.width && marks(x)[1].is_empty() && !is_symbol(letter);
                self.pen = is_sure.then_some(Pos::new(after, y));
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

/// The halves of a flag are left out, since they must be sent together.
fn is_symbol(letter: char) -> bool {
    matches!(letter, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1f1e5}' | '\u{1f200}'..='\u{1faff}')
}

fn cell(row: &[Cell], x: usize) -> Cell {
    row.get(x).copied().unwrap_or(Cell::BLANK)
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
        match has.filter(|_| has != had) {
            // The first sixteen have codes of their own, which older terminals know too.
            Some(colour @ 0..8) => write!(out, "{};", code - 8 + colour)?,
            Some(colour @ 8..16) => write!(out, "{};", code + 44 + colour)?,
            Some(colour) => write!(out, "{code};5;{colour};")?,
            None => {}
        }
    }
    out.pop();
    out.push(b'm');
    *current = to;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use vt100::Color;

    use super::*;
    use crate::{Dice, Size};

    fn scribble(dice: &mut Dice, screen: &mut Screen) {
        const WORDS: [&str; 7] = ["a", "xyz", " ", "짝", "승리!", "a짝b", "\x1b[2J\n\u{301}"];
        for _ in 0..dice.below(12) {
            let mut colour = || [None, None, Some(9), Some(200)][dice.below(4)];
            let (fg, bg, bits) = (colour(), colour(), dice.below(16));
            let [bold, dim, underline, reverse] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
            // The emulator cannot be bold and faint at once.
            let style = Style { fg, bg, bold, dim: dim && !bold, underline, reverse };
            screen
                .gotoxy(dice.below(12), dice.below(5))
                .paint(WORDS[dice.below(WORDS.len())], style);
        }
        screen.gotoxy(dice.below(14), dice.below(5)).rest_cursor();
    }

    #[test]
    fn any_sequence_of_frames_leaves_the_terminal_showing_the_last() {
        let size = Size::new(11, 4);
        for seed in 0..300 {
            let (mut dice, mut painter) = (Dice::new(seed), Painter::default());
            let mut emulator =
                vt100::Parser::new(NonZero::new(4).unwrap(), NonZero::new(11).unwrap(), 0);
            let mut frame = Screen::new(size, true);
            for _ in 0..20 {
                if dice.below(3) == 0 {
                    frame = Screen::new(size, true);
                }
                scribble(&mut dice, &mut frame);
                emulator.process(&painter.paint(frame.clone()).unwrap());
                let shown = emulator.screen();
                for pos in size.positions() {
                    let cell = cell(frame.row(pos.y), pos.x);
                    let got = shown.cell(pos.y as u16, pos.x as u16).unwrap();
                    assert_eq!(got.is_wide_continuation(), cell == Cell::Tail, "seed {seed}");
                    let Cell::Letter(letter, style) = cell else { continue };
                    let text = format!("{letter}{}", frame.marks(pos));
                    assert_eq!(got.contents().trim(), text.trim(), "seed {seed}");
                    let colours = [style.fg, style.bg]
                        .map(|colour| colour.map_or(Color::Default, Color::Idx));
                    assert_eq!([got.fgcolor(), got.bgcolor()], colours, "seed {seed}");
                    let emphasis = [got.bold(), got.dim(), got.underline(), got.inverse()];
                    assert_eq!(emphasis, [style.bold, style.dim, style.underline, style.reverse]);
                }
                let (y, x) = shown.cursor_position();
                assert_eq!(
                    (!shown.hide_cursor()).then_some(Pos::new(x.into(), y.into())),
                    frame.cursor
                );
                assert_eq!(painter.paint(frame.clone()).unwrap(), b"", "nothing has changed");
            }
        }
    }
}
