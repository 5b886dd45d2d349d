//! The page that shows the player's solution stage by stage.

use grid_core::{
    ActionId, Console, Control, Dir, Event, Help, Lang, Pos, Rect, Screen, Size, Style, Table,
};

use crate::method::Review;
use crate::rules::Board;
use crate::text;
use crate::view::{sample, stage_bars};

/// The rows above the review. The title is in the first of them.
const TOP_MARGIN: usize = 2;
/// The columns on each side of the review.
const SIDE_MARGIN: usize = 2;

/// The columns of the text, and the fewest of the board beside it, in a large window.
const TEXT_WIDTH: usize = 76;
const MIN_BOARD_WIDTH: usize = 36;

const MIN_ROOM: Size = Size::new(40, 6);

#[derive(Default)]
pub(crate) struct ReviewPage {
    /// The review, once a thread has worked it out.
    review: Option<Review>,
    /// The number of lines that have been scrolled off the top.
    scroll: usize,
}

impl ReviewPage {
    fn lines(&self, table: &Table<Self>) -> Vec<String> {
        let Some(review) = &self.review else {
            return vec![text::tips::thinking(table.lang()).to_owned()];
        };
        text::review::page_lines(table.lang(), review, room_for_lines(table))
    }

    /// Returns the number of lines that do not fit, which is as far as the page can scroll.
    fn max_scroll(&self, table: &Table<Self>) -> usize {
        self.lines(table).len().saturating_sub(room_for_lines(table).height)
    }

    fn scroll_one_line(&mut self, dir: Dir, table: &Table<Self>) {
        match dir {
            Dir::Up => self.scroll = self.scroll.saturating_sub(1),
            Dir::Down => self.scroll = (self.scroll + 1).min(self.max_scroll(table)),
            Dir::Left | Dir::Right => {}
        }
    }
}

fn room_for_lines(table: &Table<ReviewPage>) -> Size {
    let (text, _) = text_and_board(table);
    let (_title, lines) = text.split_rows(TOP_MARGIN);
    lines.size
}

/// Returns the place of the text, and that of the starting board if a large window has room for it.
fn text_and_board(table: &Table<ReviewPage>) -> (Rect, Option<Rect>) {
    let page = Rect::new(Pos::default(), table.room()).inset(SIDE_MARGIN, 0);
    if !table.is_large_window() || page.size.width < TEXT_WIDTH + MIN_BOARD_WIDTH {
        return (page, None);
    }
    let (text, board) = page.inset(0, 1).split_columns(TEXT_WIDTH);
    (text, Some(board.inset(1, 0)))
}

impl Console for ReviewPage {
    type Rules = Board;
    type Answer = Review;
    const CONTROLS: &[Control] = &[Control::UP, Control::DOWN];

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        if let Some(dir) = action.dir() {
            self.scroll_one_line(dir, table);
        }
    }

    fn handle(&mut self, event: Event<Review>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => {
                let game = table.journal().clone();
                table.spawn(move |_cancel| Review::of(&game));
            }
            Event::Answer(review) => self.review = Some(review),
            Event::Wheel(dir) => self.scroll_one_line(dir, table),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let lang = table.lang();
        if let Some(description) = screen.description() {
            description.title = text::review::title(lang).to_owned();
            if let Some(review) = &self.review {
                description.notes.push(text::review::verdict(lang, review));
                for split in &review.splits {
                    description.notes.push(text::review::stage_finished(lang, split));
                }
            }
            return;
        }
        let (page, board_area) = text_and_board(table);
        let Pos { x, y: top } = page.corner;
        screen.gotoxy(x, top).paint(text::review::title(lang), Style::PLAIN.bold());
        // The window may have grown since the player scrolled.
        let scroll = self.scroll.min(self.max_scroll(table));
        let lines = self.lines(table);
        for (y, line) in (top + TOP_MARGIN..page.bottom()).zip(&lines[scroll..]) {
            screen.gotoxy(x, y).print(line);
        }

        if let Some(board_area) = board_area {
            let (heading, below) = board_area.split_rows(TOP_MARGIN);
            let caption = text::review::starting_board(lang, screen.has_colour());
            screen.paint_centred(caption, heading, Style::PLAIN.bold());
            let (square, _) = below.split_rows(below.size.width / 2);
            sample::draw(table.journal().start(), square, screen);
        }
        let (_, free) = page.split_rows(TOP_MARGIN + lines.len() + 1);
        if let Some(review) = &self.review
            && free.size.height >= stage_bars::height(review)
        {
            stage_bars::draw(review, free, lang, screen);
        }
    }

    fn needs(&self, _: &Table<Self>) -> Size {
        MIN_ROOM
    }

    fn help(&self, lang: Lang) -> Help {
        text::review::help(lang)
    }

    fn status(&self, table: &Table<Self>) -> String {
        let lines_below = self.max_scroll(table).saturating_sub(self.scroll);
        if lines_below == 0 {
            return String::new();
        }
        text::review::more_below(table.lang(), lines_below)
    }
}
