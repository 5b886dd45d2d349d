//! Lays out a page from the top and from the bottom.

use crate::grid::{Pos, Size};
use crate::input::{Input, Key};
use crate::model::Lesson;
use crate::options::OptionValues;
use crate::play::{Hint, Hints, Priority};
use crate::rect::Rect;
use crate::screen::{Screen, Style, is_large_window};
use crate::spec::PageWidth;
use crate::text::{Lang, clip, width, wrap};
use crate::tr;
use crate::ui::Context;

pub(super) const DIM: Style = Style::PLAIN.dim();
pub(super) const BOLD: Style = Style::PLAIN.bold();

/// The largest size of a page of text. Longer lines are hard to read, however large the window is.
const MAX_TEXT_PAGE: Size = Size::new(78, 52);

/// The largest size of a page with tables and charts, in a large window.
const MAX_WIDE_PAGE: Size = Size::new(150, 52);

/// A page of short rows may get this narrow, to make room for a picture.
const MIN_NARROW_WIDTH: usize = 64;
const MIN_PICTURE_WIDTH: usize = 40;
const MAX_PICTURE_WIDTH: usize = 130;
/// The columns on each side of the picture and of the page beside it.
const MARGIN: usize = 3;

/// The rows of the title and of the line under it.
const TITLE_ROWS: usize = 2;

impl PageWidth {
    /// Returns the place of the page, and that of the picture beside it if there is room for one.
    fn places(self, window: Size) -> (Rect, Option<Rect>) {
        let whole = Rect::new(Pos::default(), window);
        if !is_large_window(window) {
            return (within(whole.inset(1, 0), MAX_TEXT_PAGE), None);
        }
        let free = whole.inset(MARGIN, 1);
        let min_width = match self {
            Self::Narrow => MIN_NARROW_WIDTH,
            Self::Text => MAX_TEXT_PAGE.width,
            Self::Centred => return (within(free, MAX_TEXT_PAGE), None),
            Self::Wide => return (within(free, MAX_WIDE_PAGE), None),
        };
        let widest = MAX_TEXT_PAGE.width + MARGIN + MAX_PICTURE_WIDTH;
        let both = within(free, Size::new(widest, MAX_TEXT_PAGE.height));
        let page_width = both.size.width - MARGIN - MIN_PICTURE_WIDTH;
        if page_width < min_width {
            return (within(free, MAX_TEXT_PAGE), None);
        }
        let (page, rest) = both.split_columns(page_width.min(MAX_TEXT_PAGE.width));
        let (_gap, picture) = rest.split_columns(MARGIN);
        (page, Some(picture))
    }
}

/// The rows of a picture's caption and of the gap under it.
const CAPTION_ROWS: usize = 2;

/// Returns the middle of `area`, no larger than `most`.
pub(super) fn within(area: Rect, most: Size) -> Rect {
    area.centred(Size::new(area.size.width.min(most.width), area.size.height.min(most.height)))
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
    /// The place beside the page for a picture, if the window has one.
    pub(super) picture: Option<Rect>,
    pub(super) lang: Lang,
}

impl Area {
    /// Begins a page of short rows, with a picture of the game that `options` would deal beside it.
    pub(super) fn beside_sample(
        title: &str,
        options: &OptionValues,
        cx: &Context,
        screen: &mut Screen,
    ) -> Self {
        let area = Self::below_title(title, PageWidth::Narrow, cx, screen);
        area.draw_sample(options, cx, screen);
        area
    }

    /// Fills the place for a picture, if there is one, with the game that `options` would deal.
    pub(super) fn draw_sample(self, options: &OptionValues, cx: &Context, screen: &mut Screen) {
        if let Some(draw_sample) = cx.draw_sample {
            let caption = cx.lang.pick("게임 화면의 예", "A sample game");
            self.draw_picture(caption, &|picture| draw_sample(options, cx.lang, picture), screen);
        }
    }

    /// Does the same with an example from `lesson`, if the game has one to show.
    pub(super) fn draw_lesson_sample(self, lesson: &Lesson, cx: &Context, screen: &mut Screen) {
        let Some(draw) = cx.draw_lesson_sample else { return };
        let title = cx.lang.of(lesson.title);
        let caption = tr!(cx.lang, "예제: {title}", "An example of \"{title}\"");
        if !self.draw_picture(&caption, &|picture| draw(lesson, cx.lang, picture), screen) {
            self.draw_sample(&cx.chosen_options, cx, screen);
        }
    }

    /// Shows what `draw` draws, under `caption`. Returns false if there is no place or no picture.
    fn draw_picture(self, caption: &str, draw: &dyn Fn(&mut Screen), screen: &mut Screen) -> bool {
        let Some(place) = self.picture else { return false };
        // The picture has a screen of its own, so that nothing in it can be clicked.
        let (mut caption_row, place) = place.split_rows(CAPTION_ROWS);
        let mut picture = screen.blank_like(place.size);
        draw(&mut picture);
        let Some(first_row) = (0..place.size.height).find(|&y| !picture.row(y).is_empty()) else {
            return false;
        };
        screen.copy_from(&picture, place.corner);
        caption_row.corner.y += first_row;
        screen.paint_centred(&clip(caption, place.size.width), caption_row, DIM);
        true
    }

    /// Places a page in the window, draws its title and its way back, and returns the rest of it.
    pub(super) fn below_title(
        title: &str,
        page_width: PageWidth,
        cx: &Context,
        screen: &mut Screen,
    ) -> Self {
        let (page, mut picture) = page_width.places(cx.window);
        let back = cx.lang.pick("Esc 뒤로", "Esc back");
        if let Some(description) = screen.description() {
            description.title = title.to_owned();
            description.keys.push(back.to_owned());
            picture = None;
        }
        let Pos { x: left, y: top } = page.corner;
        let title = clip(title, page.size.width.saturating_sub(width(back) + 1));
        screen.gotoxy(left, top).paint(&title, BOLD);
        screen.gotoxy(page.right().saturating_sub(width(back)), top);
        let hint = Hint::with_key(back, Priority::High).on_click(Input::Key(Key::Esc));
        Hints(vec![hint]).draw(screen, DIM);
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
            picture,
            lang: cx.lang,
        }
    }

    /// Returns the size of the area that [`Area::below_title`] gives.
    pub(super) fn size_below_title(page_width: PageWidth, cx: &Context) -> Size {
        let (page, _) = page_width.places(cx.window);
        let (_title, rest) = page.split_rows(TITLE_ROWS);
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
        if let Some(description) = screen.description() {
            description.notes.push(text.to_owned());
        }
        for line in wrap(text, self.width) {
            self.next_line(screen).paint(&line, style);
        }
    }

    /// Lists the page's keys at the bottom.
    pub(super) fn key_hints(&mut self, text: &str, screen: &mut Screen) {
        if let Some(description) = screen.description() {
            description.keys.insert(0, text.to_owned());
        }
        for (y, line) in self.take_bottom_rows(text) {
            Hints::from_text(&line).draw(screen.gotoxy(self.left, y), DIM);
        }
    }

    /// Draws an error or a request at the bottom.
    pub(super) fn alert(&mut self, text: &str, screen: &mut Screen) {
        if let Some(description) = screen.description() {
            description.notes.push(text.to_owned());
        }
        self.footer(text, BOLD, screen);
    }

    /// Draws the help for the selected row at the bottom, in at least `min_rows`.
    pub(super) fn row_help(&mut self, text: &str, min_rows: usize, screen: &mut Screen) {
        if let Some(description) = screen.description() {
            description.list.get_or_insert_default().help = text.to_owned();
        }
        let mut lines = wrap(text, self.width);
        lines.resize(lines.len().max(min_rows), " ".to_owned());
        self.footer(&lines.join("\n"), Style::PLAIN, screen);
    }

    fn footer(&mut self, text: &str, style: Style, screen: &mut Screen) {
        for (y, line) in self.take_bottom_rows(text) {
            screen.gotoxy(self.left, y).paint(&line, style);
        }
    }

    /// Takes the rows that `text` needs, and one above them, off the bottom. Returns each line with its row.
    fn take_bottom_rows(&mut self, text: &str) -> Vec<(usize, String)> {
        let lines = wrap(text, self.width);
        let first_row = self.bottom.saturating_sub(lines.len());
        self.bottom = first_row.saturating_sub(1);
        (first_row..).zip(lines).collect()
    }
}
