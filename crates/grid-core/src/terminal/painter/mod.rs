//! Works out the bytes that turn one frame into the next.

mod spoken;

use std::io::{self, Write};

use crossterm::cursor::{Hide, MoveRight, MoveTo, Show};
use crossterm::queue;
use crossterm::terminal::{Clear, ClearType};

use super::os;
use crate::screen::{Cell, Look};
use crate::{Motion, Pos, Screen, Size, Style};

/// Remembers what the terminal shows, so that only the cells that change need be sent.
#[derive(Default)]
pub(super) struct Painter {
    last_frame: Option<Screen>,
    /// Where the terminal's cursor is, if that is known.
    cursor_pos: Option<Pos>,
    /// Whether the terminal shows its cursor, if that is known.
    cursor_visible: Option<bool>,
    /// The style in which the terminal would draw text. It is plain between frames.
    style: Style,
    /// The mouse motion that the terminal was last asked to report.
    motion: Motion,
    /// True if a move changed more of a screen reader's board than it had the bytes to write.
    is_board_behind: bool,
}

impl Painter {
    /// Makes the next frame start from an empty screen.
    pub(super) fn forget_frame(&mut self) {
        *self = Self { motion: self.motion, ..Self::default() };
    }

    /// Returns the bytes that make the terminal show `frame`, and remembers it as the last frame.
    pub(super) fn paint(&mut self, mut frame: Screen) -> io::Result<Vec<u8>> {
        let mut out = Vec::with_capacity(256);
        self.set_motion(&mut out, frame.motion);
        let last_frame = match self.last_frame.take() {
            Some(last_frame) if has_same_layout(&last_frame, &frame) => last_frame,
            _ => self.clear(&mut out, frame.size())?,
        };
        if let Some(rows) = frame.spoken_rows {
            self.paint_for_screen_reader(&mut out, last_frame, &mut frame, rows)?;
        } else {
            for y in 0..frame.size().height {
                self.paint_row(&mut out, &last_frame, &frame, y)?;
            }
        }
        self.set_style(&mut out, Style::PLAIN)?;
        self.set_cursor(&mut out, frame.cursor)?;
        self.last_frame = Some(frame);
        Ok(out)
    }

    /// Asks the terminal to report this mouse motion, unless it is known to do so already.
    fn set_motion(&mut self, out: &mut Vec<u8>, motion: Motion) {
        // A forgotten frame may mean that the modes were set up afresh, with motion turned off.
        let may_be_reset = self.last_frame.is_none() && motion != Motion::Never;
        if motion != self.motion || may_be_reset {
            out.extend(os::motion_sequence(motion).bytes());
        }
        self.motion = motion;
    }

    /// Clears the terminal, and returns the empty frame that it then shows.
    fn clear(&mut self, out: &mut Vec<u8>, size: Size) -> io::Result<Screen> {
        self.cursor_pos = None;
        queue!(out, Clear(ClearType::All))?;
        Ok(Screen::new(size, Look::default()))
    }

    /// Draws the cells of row `y` that differ between the two frames.
    fn paint_row(
        &mut self,
        out: &mut Vec<u8>,
        old: &Screen,
        new: &Screen,
        y: usize,
    ) -> io::Result<()> {
        let has_marks = old.has_marks() || new.has_marks();
        if !has_marks && old.row(y) == new.row(y) {
            return Ok(());
        }
        // A screen reader needs the spaces of a new row, to tell its words apart.
        let writes_spaces = new.spoken_rows.is_some() && old.row(y).is_empty();
        for x in 0..old.row(y).len().max(new.row(y).len()) {
            let pos = Pos::new(x, y);
            let cell_changed = old.cell(pos) != new.cell(pos);
            let marks_changed = has_marks && old.marks(pos) != new.marks(pos);
            if cell_changed || marks_changed || writes_spaces {
                if new.spoken_rows.is_some() && spoken::needs_break_in_dots(new.row(y), x) {
                    out.extend(b"\x1b[m");
                }
                self.paint_cell(out, new, pos)?;
            }
        }
        Ok(())
    }

    /// Draws the character at `pos` with its combining marks, and notes where the cursor ends up.
    fn paint_cell(&mut self, out: &mut Vec<u8>, frame: &Screen, pos: Pos) -> io::Result<()> {
        // The second column of a wide character is drawn along with the first.
        let Cell::Letter(ch, style) = frame.cell(pos) else { return Ok(()) };
        let marks = frame.marks(pos);
        self.move_cursor(out, pos)?;
        self.set_style(out, style)?;
        out.extend(ch.encode_utf8(&mut [0; 4]).bytes());
        out.extend(marks.bytes());

        let is_wide = frame.cell(Pos::new(pos.x + 1, pos.y)) == Cell::Tail;
        let next_x = if is_wide { pos.x + 2 } else { pos.x + 1 };
        // Terminals differ on where the cursor is after the last column, a mark or a symbol.
        if next_x >= frame.size().width || !marks.is_empty() || is_symbol(ch) {
            self.cursor_pos = None;
        } else {
            self.cursor_pos = Some(Pos::new(next_x, pos.y));
        }
        Ok(())
    }

    /// Shows the cursor at the given position, or hides it if there is none.
    fn set_cursor(&mut self, out: &mut Vec<u8>, cursor: Option<Pos>) -> io::Result<()> {
        if let Some(pos) = cursor {
            self.move_cursor(out, pos)?;
        }
        let visible = cursor.is_some();
        if self.cursor_visible == Some(visible) {
            return Ok(());
        }
        self.cursor_visible = Some(visible);
        if visible { queue!(out, Show) } else { queue!(out, Hide) }
    }

    /// Moves the cursor, by a short relative move if it only has to go right.
    fn move_cursor(&mut self, out: &mut Vec<u8>, to: Pos) -> io::Result<()> {
        match self.cursor_pos {
            Some(from) if from == to => {}
            Some(from) if from.y == to.y && from.x < to.x => {
                queue!(out, MoveRight((to.x - from.x) as u16))?;
            }
            _ => queue!(out, MoveTo(to.x as u16, to.y as u16))?,
        }
        self.cursor_pos = Some(to);
        Ok(())
    }

    /// Changes the style in one SGR sequence, where crossterm would send one for each attribute.
    fn set_style(&mut self, out: &mut Vec<u8>, new: Style) -> io::Result<()> {
        let mut old = self.style;
        if old == new {
            return Ok(());
        }
        out.extend(b"\x1b[");
        if needs_reset(old, new) {
            out.extend(b"0;");
            old = Style::PLAIN;
        }
        if new.bold && !old.bold {
            out.extend(b"1;");
        }
        if new.dim && !old.dim {
            out.extend(b"2;");
        }
        if new.underline && !old.underline {
            out.extend(b"4;");
        }
        if new.reverse && !old.reverse {
            out.extend(b"7;");
        }
        if let Some(colour) = new.fg
            && new.fg != old.fg
        {
            write_colour(out, FOREGROUND_CODE, colour)?;
        }
        if let Some(colour) = new.bg
            && new.bg != old.bg
        {
            write_colour(out, BACKGROUND_CODE, colour)?;
        }
        // The final `m` takes the place of the last semicolon.
        out.pop();
        out.push(b'm');
        self.style = new;
        Ok(())
    }
}

/// True if `new` can be drawn by changing `old`, with no need to clear the terminal first.
fn has_same_layout(old: &Screen, new: &Screen) -> bool {
    let spoken_top = |screen: &Screen| screen.spoken_rows.map(|rows| rows.top);
    old.size() == new.size() && spoken_top(old) == spoken_top(new)
}

/// The SGR code for black text. The other codes for text colours are offsets from it.
const FOREGROUND_CODE: u8 = 30;

/// The SGR code for a black background. The other codes for backgrounds are offsets from it.
const BACKGROUND_CODE: u8 = 40;

/// Writes the SGR parameters for a colour of the palette, with a semicolon after them.
fn write_colour(out: &mut Vec<u8>, base_code: u8, colour: u8) -> io::Result<()> {
    // The 8 basic and the 8 bright colours have codes of their own, which older terminals know too.
    match colour {
        0..8 => write!(out, "{};", base_code + colour),
        8..16 => write!(out, "{};", base_code + 60 + (colour - 8)),
        _ => write!(out, "{};5;{colour};", base_code + 8),
    }
}

/// True if `new` lacks an attribute or a colour that `old` has. Only a reset turns those off here.
fn needs_reset(old: Style, new: Style) -> bool {
    (old.bold && !new.bold)
        || (old.dim && !new.dim)
        || (old.underline && !new.underline)
        || (old.reverse && !new.reverse)
        || (old.fg.is_some() && new.fg.is_none())
        || (old.bg.is_some() && new.bg.is_none())
}

/// True for arrows, shapes and emoji, whose width differs between terminals. The two halves of a
/// flag are left out, because a cursor move between them would break the flag.
fn is_symbol(ch: char) -> bool {
    matches!(ch, '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1f1e5}' | '\u{1f200}'..='\u{1faff}')
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;
    use vt100::Color;

    use super::*;

    const SIZE: Size = Size::new(11, 4);
    const TEXTS: &[&str] = &["a", "xyz", " ", "짝", "승리!", "a짝b", "\x1b[2J\n\u{301}"];
    const COLOURS: &[Option<u8>] = &[None, None, Some(3), Some(9), Some(200)];

    /// What is drawn between one frame and the next.
    #[derive(Clone, Debug)]
    struct Drawing {
        starts_empty: bool,
        texts: Vec<(Pos, &'static str, Style)>,
        cursor: Pos,
    }

    /// Any position on the screen or a little beyond it.
    fn any_pos() -> impl Strategy<Value = Pos> {
        (0..=SIZE.width + 1, 0..=SIZE.height).prop_map(|(x, y)| Pos::new(x, y))
    }

    prop_compose! {
        fn any_style()(
            fg in select(COLOURS),
            bg in select(COLOURS),
            [bold, dim, underline, reverse] in any::<[bool; 4]>(),
        ) -> Style {
            // The emulator cannot be bold and faint at once.
            Style { fg, bg, bold, dim: dim && !bold, underline, reverse }
        }
    }

    prop_compose! {
        fn any_drawing()(
            starts_empty in proptest::bool::weighted(0.3),
            texts in vec((any_pos(), select(TEXTS), any_style()), 0..12),
            cursor in any_pos(),
        ) -> Drawing {
            Drawing { starts_empty, texts, cursor }
        }
    }

    fn empty_frame() -> Screen {
        Screen::new(SIZE, Look { has_colour: true, ..Look::default() })
    }

    fn draw(drawing: &Drawing, frame: &mut Screen) {
        if drawing.starts_empty {
            *frame = empty_frame();
        }
        for &(pos, text, style) in &drawing.texts {
            frame.gotoxy(pos.x, pos.y).paint(text, style);
        }
        frame.gotoxy(drawing.cursor.x, drawing.cursor.y).rest_cursor();
    }

    fn assert_shows(terminal: &vt100::Screen, frame: &Screen) {
        for pos in SIZE.positions() {
            let expected = frame.cell(pos);
            let actual = terminal.cell(pos.y as u16, pos.x as u16).unwrap();
            assert_eq!(actual.is_wide_continuation(), expected == Cell::Tail);
            let Cell::Letter(ch, style) = expected else { continue };
            let text = format!("{ch}{}", frame.marks(pos));
            assert_eq!(actual.contents().trim(), text.trim());
            assert_eq!(actual.fgcolor(), style.fg.map_or(Color::Default, Color::Idx));
            assert_eq!(actual.bgcolor(), style.bg.map_or(Color::Default, Color::Idx));
            assert_eq!(actual.bold(), style.bold);
            assert_eq!(actual.dim(), style.dim);
            assert_eq!(actual.underline(), style.underline);
            assert_eq!(actual.inverse(), style.reverse);
        }
        assert_eq!(terminal.hide_cursor(), frame.cursor.is_none());
        if let Some(cursor) = frame.cursor {
            assert_eq!(terminal.cursor_position(), (cursor.y as u16, cursor.x as u16));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(300))]

        #[test]
        fn any_sequence_of_frames_leaves_the_terminal_showing_the_last(
            drawings in vec(any_drawing(), 1..40),
        ) {
            let rows = NonZero::new(SIZE.height as u16).unwrap();
            let columns = NonZero::new(SIZE.width as u16).unwrap();
            let mut emulator = vt100::Parser::new(rows, columns, 0);
            let mut painter = Painter::default();
            let mut frame = empty_frame();
            for drawing in &drawings {
                draw(drawing, &mut frame);
                emulator.process(&painter.paint(frame.clone()).unwrap());
                assert_shows(emulator.screen(), &frame);
                assert_eq!(painter.paint(frame.clone()).unwrap(), b"", "nothing has changed");
            }
        }
    }
}
