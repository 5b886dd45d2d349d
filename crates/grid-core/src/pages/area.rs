//! Lays out a page from the top and from the bottom.

use crate::grid::Size;
use crate::input::{Input, Key};
use crate::screen::{Screen, Style};
use crate::text::{clip, width, wrap};
use crate::ui::Context;

pub(super) const DIM: Style = Style::PLAIN.dim();
pub(super) const BOLD: Style = Style::PLAIN.bold();

/// The largest size of a page. Longer lines are hard to read, however large the window is.
const MAX_PAGE: Size = Size::new(78, 32);

/// The rows of the title and of the empty line under it.
const TITLE_ROWS: usize = 2;

fn page_size(cx: &Context) -> Size {
    let width = cx.window.width.saturating_sub(2).min(MAX_PAGE.width);
    Size::new(width, cx.window.height.min(MAX_PAGE.height))
}

/// The part of a page that is still free to draw on.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: usize,
    pub(super) top: usize,
    pub(super) width: usize,
    /// The first row below the area.
    pub(super) bottom: usize,
}

impl Area {
    /// Centres a page in the window, draws its title and its way back, and returns the rest of it.
    pub(super) fn below_title(title: &str, cx: &Context, screen: &mut Screen) -> Self {
        let Size { width: page_width, height: page_height } = page_size(cx);
        let left = (cx.window.width - page_width) / 2;
        let top = (cx.window.height - page_height) / 2;
        let back = cx.lang.pick("Esc 뒤로", "Esc back");
        let title = clip(title, page_width.saturating_sub(width(back) + 1));
        screen.gotoxy(left, top).paint(&title, BOLD);
        screen.gotoxy((left + page_width).saturating_sub(width(back)), top);
        screen.clickable(back, DIM, Input::Key(Key::Esc));
        Self { left, top: top + TITLE_ROWS, width: page_width, bottom: top + page_height }
    }

    /// Returns the size of the area that [`Area::below_title`] gives.
    pub(super) fn size_below_title(cx: &Context) -> Size {
        let page = page_size(cx);
        Size::new(page.width, page.height.saturating_sub(TITLE_ROWS))
    }

    pub(super) fn height(self) -> usize {
        self.bottom.saturating_sub(self.top)
    }

    /// Takes the top row out of the area, and moves the screen's pen to its start.
    pub(super) fn next_line<'a>(&mut self, screen: &'a mut Screen) -> &'a mut Screen {
        self.top += 1;
        screen.gotoxy(self.left, self.top - 1)
    }

    /// Draws `text` at the top, and takes its rows out of the area.
    pub(super) fn paragraph(&mut self, text: &str, style: Style, screen: &mut Screen) {
        for line in wrap(text, self.width) {
            self.next_line(screen).paint(&line, style);
        }
    }

    /// Draws `text` at the bottom, and takes its rows and one above them out of the area.
    pub(super) fn footer(&mut self, text: &str, style: Style, screen: &mut Screen) {
        let lines = wrap(text, self.width);
        let first_row = self.bottom.saturating_sub(lines.len());
        for (index, line) in lines.iter().enumerate() {
            screen.gotoxy(self.left, first_row + index).paint(line, style);
        }
        self.bottom = first_row.saturating_sub(1);
    }
}
