//! Lays out a page from the top and from the bottom.

use super::sample;
use crate::grid::{Pos, Size};
use crate::input::{Input, Key};
use crate::options::OptionValues;
use crate::rect::Rect;
use crate::screen::{Screen, Style, is_large_window};
use crate::text::{clip, width, wrap};
use crate::ui::Context;

pub(super) const DIM: Style = Style::PLAIN.dim();
pub(super) const BOLD: Style = Style::PLAIN.bold();

/// The largest size of a page of text. Longer lines are hard to read, however large the window is.
const MAX_TEXT_PAGE: Size = Size::new(78, 44);

/// The largest size of a page with tables and charts, in a large window.
const MAX_WIDE_PAGE: Size = Size::new(150, 52);

/// The page is at least this wide beside a picture, and otherwise there is no picture.
const MIN_WIDTH_BESIDE_PICTURE: usize = 64;
const MIN_PICTURE_WIDTH: usize = 40;
const MAX_PICTURE: Size = Size::new(130, 52);
/// The columns on each side of the picture and of the page beside it.
const MARGIN: usize = 3;

/// The rows of the title and of the empty line under it.
const TITLE_ROWS: usize = 2;

/// Returns the largest part of the window that is no larger than `most`, in its middle.
fn centred_page(most: Size, cx: &Context) -> Rect {
    let window = Rect::new(Pos::default(), cx.window);
    let free =
        if is_large_window(cx.window) { window.inset(MARGIN, 1) } else { window.inset(1, 0) };
    window.centred(Size::new(free.size.width.min(most.width), free.size.height.min(most.height)))
}

fn wide_page(cx: &Context) -> Rect {
    centred_page(if is_large_window(cx.window) { MAX_WIDE_PAGE } else { MAX_TEXT_PAGE }, cx)
}

/// Returns the place of a page of text, and that of the picture beside it if there is room for one.
fn page_and_picture(cx: &Context) -> (Rect, Option<Rect>) {
    let widest = MAX_TEXT_PAGE.width + MARGIN + MAX_PICTURE.width;
    let both = centred_page(Size::new(widest, MAX_PICTURE.height), cx);
    let page_width = both.size.width.saturating_sub(MARGIN + MIN_PICTURE_WIDTH);
    if !is_large_window(cx.window) || page_width < MIN_WIDTH_BESIDE_PICTURE {
        return (centred_page(MAX_TEXT_PAGE, cx), None);
    }
    let (page, rest) = both.split_columns(page_width.min(MAX_TEXT_PAGE.width));
    let (_gap, picture) = rest.split_columns(MARGIN);
    (page, Some(picture))
}

/// The part of a page that is still free to draw on.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: usize,
    pub(super) top: usize,
    pub(super) width: usize,
    /// The first row below the area.
    pub(super) bottom: usize,
    /// True in a large window, where a short list spreads out.
    pub(super) is_roomy: bool,
}

impl Area {
    /// Begins a page that takes the width of a large window, and returns what its title leaves.
    pub(super) fn below_title(title: &str, cx: &Context, screen: &mut Screen) -> Self {
        Self::draw_title(title, wide_page(cx), cx, screen)
    }

    /// Begins a page of text, and returns what its title leaves. In a large window, a picture of the
    /// game that `options` would deal stands beside it.
    pub(super) fn beside_picture(
        title: &str,
        options: &OptionValues,
        cx: &Context,
        screen: &mut Screen,
    ) -> Self {
        let (page, picture) = page_and_picture(cx);
        if let Some(picture) = picture {
            sample::draw(options, picture, cx, screen);
        }
        Self::draw_title(title, page, cx, screen)
    }

    /// Draws the title and the way back at the top of `page`, and returns the rest of it.
    fn draw_title(title: &str, page: Rect, cx: &Context, screen: &mut Screen) -> Self {
        let Pos { x: left, y: top } = page.corner;
        let back = cx.lang.pick("Esc 뒤로", "Esc back");
        let title = clip(title, page.size.width.saturating_sub(width(back) + 1));
        screen.gotoxy(left, top).paint(&title, BOLD);
        screen.gotoxy(page.right().saturating_sub(width(back)), top);
        screen.clickable(back, DIM, Input::Key(Key::Esc));
        let is_roomy = is_large_window(cx.window);
        if is_roomy {
            screen.gotoxy(left, top + 1).paint(&"-".repeat(page.size.width), DIM);
        }
        Self {
            left,
            top: top + TITLE_ROWS,
            width: page.size.width,
            bottom: page.bottom(),
            is_roomy,
        }
    }

    /// Returns the size of the area that [`Area::below_title`] gives.
    pub(super) fn size_below_title(cx: &Context) -> Size {
        let (_title, rest) = wide_page(cx).split_rows(TITLE_ROWS);
        rest.size
    }

    /// Takes `rows` rows off the top of the area, and returns them.
    pub(super) fn take_rows(&mut self, rows: usize) -> Rect {
        let taken = Rect::new(Pos::new(self.left, self.top), Size::new(self.width, rows));
        self.top += rows;
        taken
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
