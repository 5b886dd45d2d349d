//! The page that reviews a finished game.
//!
//! Its sidebar has the game's figures above a list. The list has a line for each of
//! [`Review::moments`], and a last line for the end of the game. The field shows the chosen line.

use std::ops::Range;

use grid_core::{
    ActionId, Button, Console, ConsolePage, Control, Description, Dir, Event, Help, Journal, Lang,
    Mouse, Pos, Screen, Size, Style, Table, clip, pad, wrap,
};

use super::board::BoardWidget;
use super::controls::{self, CLICKS, FIGURES, REVIEW, TRY};
use super::plan::PlanConsole;
use crate::review::{Guess, Review, Turn};
use crate::rules::Game;
use crate::text::{self, hints};
use crate::view::panel::Paragraph;
use crate::view::{Layout, Mark, Picture, sidebar};

/// The list has at least this many rows, even if that cuts the figures short.
const MIN_LIST_ROWS: usize = 3;

/// Makes a page on which to play on from a position. The game's page passes this in, so that the
/// two modules do not import each other.
type TrialPageMaker = fn(Journal<Game>) -> ConsolePage<Game>;

pub(super) struct ReviewConsole {
    board: BoardWidget,
    make_trial_page: TrialPageMaker,
    /// It is `None` until the review is ready.
    review: Option<Review>,
    /// The index of the chosen line of the list.
    chosen_line: usize,
    /// The game as far as the chosen line.
    shown_game: Journal<Game>,
}

/// The part of the list that is on the screen.
struct VisibleLines {
    /// The indices of the lines.
    lines: Range<usize>,
    /// The row of the screen that has the first of them.
    top: usize,
}

impl ReviewConsole {
    pub(super) fn page(game: &Journal<Game>, make_trial_page: TrialPageMaker) -> ConsolePage<Game> {
        let mut board = BoardWidget::with_sidebar(Layout::MAX_SIDEBAR_ROWS);
        board.may_narrow_sidebar = true;
        let console =
            Self { board, make_trial_page, review: None, chosen_line: 0, shown_game: game.clone() };
        ConsolePage::new(console, game.clone())
    }

    /// Keeps the review, and chooses the guess that lost the game, or else the end of the game.
    fn on_review(&mut self, review: Review, table: &Table<Self>) {
        let moments = review.moments();
        let fatal_line =
            moments.iter().position(|(_, guess)| guess.is_some_and(|guess| guess.is_fatal));
        let line = fatal_line.unwrap_or(moments.len());
        self.review = Some(review);
        self.choose_line(line, table);
    }

    /// Shows the board at `line`, or at the last line if there are not so many.
    fn choose_line(&mut self, line: usize, table: &Table<Self>) {
        let Some(review) = &self.review else { return };
        let moments = review.moments();
        let game = table.journal();
        self.chosen_line = line.min(moments.len());
        if let Some((turn, guess)) = moments.get(line) {
            self.shown_game = game.until(turn.entries_before);
            let tile = guess.map_or(turn.pos, |guess| guess.pos);
            let better_tile = guess.and_then(|guess| guess.alternative).map(|better| better.pos);
            self.board.select_among(tile, better_tile.as_slice(), table);
        } else {
            self.shown_game = game.clone();
            let last_tile = game.line().last().map(|step| step.pos).unwrap_or_default();
            self.board.select(game.state().exploded_mine().unwrap_or(last_tile), table);
        }
    }

    fn choose_previous_line(&mut self, table: &Table<Self>) {
        self.choose_line(self.chosen_line.saturating_sub(1), table);
    }

    fn choose_next_line(&mut self, table: &Table<Self>) {
        self.choose_line(self.chosen_line + 1, table);
    }

    /// Chooses the line in `cell`, if there is one.
    fn on_click(&mut self, cell: Pos, table: &Table<Self>) {
        let Some(review) = &self.review else { return };
        let VisibleLines { lines, top } = self.visible_lines(review, table);
        let is_in_sidebar = cell.x >= self.board.layout(table).sidebar_origin.x;
        if is_in_sidebar && (top..top + lines.len()).contains(&cell.y) {
            self.choose_line(lines.start + cell.y - top, table);
        }
    }

    /// Places the list under the figures, scrolled so that the chosen line is near its middle.
    fn visible_lines(&self, review: &Review, table: &Table<Self>) -> VisibleLines {
        let layout = self.board.layout(table);
        let figures_end =
            layout.sidebar_origin.y + self.figure_rows(review, layout, table.lang()).len();
        let line_count = review.moments().len() + 1;
        // The list's heading has an empty row above it, unless that would hide one of the lines.
        let has_room_for_gap = figures_end + 2 + line_count <= layout.sidebar_end;
        let below_heading = figures_end + if has_room_for_gap { 2 } else { 1 };
        let top = below_heading.min(layout.sidebar_end.saturating_sub(MIN_LIST_ROWS));
        let visible_count = line_count.min(layout.sidebar_end - top);
        let first =
            self.chosen_line.saturating_sub(visible_count / 2).min(line_count - visible_count);
        VisibleLines { lines: first..first + visible_count, top }
    }
}

/// Drawing. A `moment` is that of the chosen line, or `None` at the end of the game.
impl ReviewConsole {
    fn picture<'a>(
        &'a self,
        review: &Review,
        moment: Option<(Turn, Option<&Guess>)>,
        table: &'a Table<Self>,
    ) -> Picture<'a> {
        let mut picture = self.board.picture(self.shown_game.state(), table);
        picture.clock = Some(moment.map_or(review.time, |(turn, _)| turn.time));
        picture.shows_coordinates = true;
        if let Some((_, Some(guess))) = moment
            && let Some(better) = guess.alternative
        {
            picture.marks.insert(better.pos, Mark::for_better_tile(better.risk));
        }
        if let Some((turn, guess)) = moment {
            picture.marks.insert(guess.map_or(turn.pos, |guess| guess.pos), Mark::Pointed(None));
        }
        picture
    }

    fn describe_sidebar(&self, review: &Review, lang: Lang, description: &mut Description) {
        description.title = format!("{}\n", text::review::short_heading(lang));
        description.state.extend(text::game_figures::all_figures(lang, review));
        let count = review.moments().len() + 1;
        description.notes.push(text::spoken::moment_number(lang, self.chosen_line + 1, count));
    }

    /// Lists the rows at the top of the sidebar: a heading, and then the main figures or all of them.
    fn figure_rows(&self, review: &Review, layout: Layout, lang: Lang) -> Vec<String> {
        if is_narrow(layout) {
            let mut rows = vec![text::review::short_heading(lang).to_owned()];
            for figure in text::game_figures::plain_figures(lang, review) {
                rows.extend(wrap(&figure, layout.sidebar_width));
            }
            return rows;
        }
        let mut rows = vec![text::review::heading(lang, review)];
        if self.board.may_narrow_sidebar {
            rows.extend(text::game_figures::figures_in_words(lang, review, layout.sidebar_width));
            return rows;
        }
        for pair in text::game_figures::all_figures(lang, review).chunks(2) {
            rows.push(pair.iter().map(|figure| pad(figure, Layout::SIDEBAR_WIDTH / 2)).collect());
        }
        rows
    }

    fn draw_sidebar(&self, review: &Review, table: &Table<Self>, screen: &mut Screen) {
        let lang = table.lang();
        let layout = self.board.layout(table);
        let VisibleLines { lines, top } = self.visible_lines(review, table);

        let mut figures = self.figure_rows(review, layout, lang);
        figures.truncate(top.saturating_sub(layout.sidebar_origin.y));
        sidebar::draw(&figures, layout, screen);

        if layout.sidebar_origin.y + figures.len() < top {
            let heading = text::review::moments_heading(lang);
            screen.gotoxy(layout.sidebar_origin.x, top - 1).paint(heading, Style::PLAIN.bold());
        }

        let moments = review.moments();
        for (offset, line) in lines.enumerate() {
            let words = text::review::list_row(lang, review, moments.get(line), is_narrow(layout));
            let row = pad(&clip(&words, layout.sidebar_width), layout.sidebar_width);
            let style =
                if line == self.chosen_line { Style::PLAIN.reverse() } else { Style::PLAIN };
            screen.gotoxy(layout.sidebar_origin.x, top + offset).paint(&row, style);
        }
    }

    fn draw_panel(
        &self,
        picture: &Picture,
        review: &Review,
        moment: Option<(Turn, Option<&Guess>)>,
        table: &Table<Self>,
        screen: &mut Screen,
    ) {
        let lang = table.lang();
        let mut row = vec![
            (ActionId::UP, hints::EARLIER_MOMENT),
            (ActionId::DOWN, hints::LATER_MOMENT),
            (CLICKS, hints::OPEN_PLAN),
        ];
        let mut paragraphs = Vec::new();
        if let Some((turn, guess)) = moment {
            paragraphs.push(Paragraph::bold(text::review::numbered_moment(lang, &turn, guess)));
            row.push((TRY, hints::TRY_MOMENT));
        } else {
            for line in text::review::summary(lang, review) {
                paragraphs.push(Paragraph::plain(line));
            }
        }
        if !table.is_accessible() {
            let shows_all = !self.board.may_narrow_sidebar;
            row.push((FIGURES, if shows_all { hints::MAIN_FIGURES } else { hints::ALL_FIGURES }));
        }
        self.board.draw_panel(picture, &paragraphs, &row, table, screen);
    }
}

fn is_narrow(layout: Layout) -> bool {
    layout.sidebar_width < Layout::SIDEBAR_WIDTH
}

impl Console for ReviewConsole {
    type Rules = Game;
    type Answer = Review;
    const CONTROLS: &[Control] = controls::IN_REVIEW;

    fn on_action(&mut self, action: ActionId, table: &mut Table<Self>) {
        match action {
            ActionId::UP => self.choose_previous_line(table),
            ActionId::DOWN => self.choose_next_line(table),
            TRY if !self.shown_game.is_over() => {
                table.open((self.make_trial_page)(self.shown_game.clone()));
            }
            CLICKS => table.open(PlanConsole::page(table.journal())),
            FIGURES => {
                self.board.may_narrow_sidebar = !self.board.may_narrow_sidebar;
                self.choose_line(self.chosen_line, table);
            }
            REVIEW => table.quit(),
            _ => {}
        }
    }

    fn handle(&mut self, event: Event<Review>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => {
                let game = table.journal().clone();
                table.wait_for(move |_, cancel| Review::of(&game, cancel));
            }
            Event::Answer(review) => self.on_review(review, table),
            Event::Wheel(Dir::Up) => self.choose_previous_line(table),
            Event::Wheel(Dir::Down) => self.choose_next_line(table),
            Event::Mouse(Mouse { button: Button::Left, down: true, pos, .. }) => {
                self.on_click(pos, table);
            }
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        let Some(review) = &self.review else { return };
        let moment = review.moments().get(self.chosen_line).copied();
        if let Some(description) = screen.description() {
            self.describe_sidebar(review, table.lang(), description);
        }
        let picture = self.picture(review, moment, table);
        if self.board.layout(table).has_room_for_field() || table.is_accessible() {
            self.board.draw_field(&picture, table, screen);
        }
        if !table.is_accessible() {
            self.draw_sidebar(review, table, screen);
        }
        self.draw_panel(&picture, review, moment, table, screen);
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        Layout::min_room(table.state().size())
    }

    fn help(&self, lang: Lang) -> Help {
        Help { rules: text::review::help(lang), ..Help::default() }
    }
}
