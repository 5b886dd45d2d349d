//! The widget that every page shows its field with.

use grid_core::{
    ActionId, Console, Dir, Hints, Lang, Motion, Mouse, Outcome, Pos, Rules, Screen, Size, Table,
    Words,
};

use super::advice::{Advice, AdviceRequest};
use super::controls::{self, NEXT_STEP, PREVIOUS_STEP};
use super::pointer::Pointer;
use super::tip_viewer::TipViewer;
use crate::explanation;
use crate::mouse::Click;
use crate::options::CHILDRENS_SIZE;
use crate::proof::Goal;
use crate::review::Review;
use crate::rules::{Game, Tile};
use crate::solver::OddsAndGuess;
use crate::text::{self, hints};
use crate::view::panel::{self, EndingBox, Paragraph};
use crate::view::{Layout, Mark, Picture, Viewport};

/// An action to offer under the field, with the words that follow the name of its key.
pub(super) type Hint = (ActionId, Words);

/// A field on the screen, with its selection, its scrolling, the mouse on it, the solver's advice
/// and the panel under it. It never plays a move: what a click means is up to the page.
#[derive(Default)]
pub(super) struct BoardWidget {
    viewport: Viewport,
    /// The size of the page's sidebar, which is empty if it has none.
    sidebar: Size,
    /// True if the sidebar is to be narrow whenever that brings the whole field into view, or gives
    /// its tiles more than one row.
    pub(super) may_narrow_sidebar: bool,
    pointer: Pointer,
    /// The tip that is on the screen.
    pub(super) tip: Option<TipViewer>,
    /// True if the odds are turned on, whether or not they have arrived.
    shows_odds: bool,
    /// The latest odds. They stay while newer ones are worked out, so that the field does not flicker.
    odds: Option<OddsAndGuess>,
}

impl BoardWidget {
    pub(super) fn with_sidebar(rows: usize) -> Self {
        Self { sidebar: Size::new(Layout::SIDEBAR_WIDTH, rows), ..Self::default() }
    }

    /// Starts afresh for a new game. The mouse is remembered, since a button may still be down.
    pub(super) fn reset(&mut self) {
        *self = Self { pointer: self.pointer, sidebar: self.sidebar, ..Self::default() };
    }

    pub(super) fn layout(&self, table: &Table<impl Console<Rules = Game>>) -> Layout {
        let full = self.viewport.layout(table, self.sidebar, self.shows_odds);
        if !self.may_narrow_sidebar || (full.shows_whole_width() && full.has_tall_tiles()) {
            return full;
        }
        let narrow_sidebar = Size::new(Layout::NARROW_SIDEBAR_WIDTH, self.sidebar.height);
        let narrow = self.viewport.layout(table, narrow_sidebar, self.shows_odds);
        let is_better = narrow.has_tall_tiles() || !full.shows_whole_width();
        if narrow.shows_whole_width() && is_better { narrow } else { full }
    }
}

/// Selecting and scrolling.
impl BoardWidget {
    pub(super) fn selected(&self) -> Pos {
        self.viewport.selected()
    }

    /// Selects `tile`, and scrolls to it.
    pub(super) fn select(&mut self, tile: Pos, table: &Table<impl Console<Rules = Game>>) {
        self.viewport.select(tile, self.layout(table));
    }

    /// Selects `tile`, and scrolls to it and to as many of `others` as fit in view with it.
    pub(super) fn select_among(
        &mut self,
        tile: Pos,
        others: &[Pos],
        table: &Table<impl Console<Rules = Game>>,
    ) {
        self.viewport.select_among(tile, others, self.layout(table));
    }

    /// Scrolls to `tiles`. If they do not all fit, the later ones stay in view.
    pub(super) fn scroll_to(&mut self, tiles: &[Pos], table: &Table<impl Console<Rules = Game>>) {
        self.viewport.show(tiles, self.layout(table));
    }
}

/// Input.
impl BoardWidget {
    /// Carries out an action that moves the selection or steps through the tip, and ignores any other.
    pub(super) fn on_action(
        &mut self,
        action: ActionId,
        table: &Table<impl Console<Rules = Game>>,
    ) {
        if let Some(movement) = controls::movement(action) {
            self.viewport.move_selection(movement, table.state(), self.layout(table));
            return;
        }
        let Some(tip) = self.tip.as_mut().filter(|tip| tip.has_several_steps()) else { return };
        match action {
            NEXT_STEP => tip.next_step(),
            PREVIOUS_STEP => tip.previous_step(),
            _ => return,
        }
        self.scroll_to_tip(self.layout(table));
    }

    pub(super) fn on_wheel(&mut self, dir: Dir, table: &Table<impl Console<Rules = Game>>) {
        self.viewport.scroll(dir, self.layout(table));
    }

    /// Selects the tile in `cell`, if there is one.
    pub(super) fn on_pointer_moved(
        &mut self,
        cell: Pos,
        table: &Table<impl Console<Rules = Game>>,
    ) {
        self.pointer.tile = self.viewport.select_at(cell, self.layout(table));
    }

    /// Selects the tile under the mouse, and returns the click that this event makes on it, if any.
    pub(super) fn on_mouse(
        &mut self,
        mouse: Mouse,
        table: &Table<impl Console<Rules = Game>>,
    ) -> Option<Click> {
        self.on_pointer_moved(mouse.pos, table);
        self.pointer.on_button(mouse, table.state())
    }
}

/// Advice. A page makes a request here, solves it on a thread, and hands the result back.
impl BoardWidget {
    pub(super) fn shows_odds(&self) -> bool {
        self.shows_odds
    }

    /// Turns the odds on or off. They appear with the next advice.
    pub(super) fn toggle_odds(&mut self) {
        self.shows_odds = !self.shows_odds;
        self.odds = None;
    }

    /// Takes the tip and the odds off the screen.
    pub(super) fn clear_advice(&mut self) {
        self.tip = None;
        self.odds = None;
    }

    /// Makes a request for a tip if there is a `tip_goal`, and for the odds if they are on.
    pub(super) fn advice_request(&self, game: &Game, tip_goal: Option<Goal>) -> AdviceRequest {
        AdviceRequest::new(game, self.selected(), tip_goal, self.shows_odds)
    }

    /// Puts `advice` on the screen. If it has no tip, the tip that is there stays.
    pub(super) fn show_advice(
        &mut self,
        advice: Advice,
        table: &Table<impl Console<Rules = Game>>,
    ) {
        // The player may have turned the odds off while they were being worked out.
        if self.shows_odds {
            self.odds = advice.odds;
        }
        let Some(tip) = advice.tip else { return };
        let tile_asked_about = self.tip.as_ref().and_then(TipViewer::pointed_tile);
        let viewer = if advice.is_about_tile {
            TipViewer::new(explanation::tip::of_tip(&tip))
        } else if tile_asked_about.is_some_and(|tile| tile != tip.pos) {
            TipViewer::of_tip(tip).after_remark(text::tips::another_tile)
        } else {
            TipViewer::of_tip(tip)
        };
        self.show_tip(viewer, table);
    }

    pub(super) fn show_tip(
        &mut self,
        viewer: TipViewer,
        table: &Table<impl Console<Rules = Game>>,
    ) {
        self.tip = Some(viewer);
        self.scroll_to_tip(self.layout(table));
    }

    /// Selects the tip's tile, with as many of the current step's tiles in view as fit.
    fn scroll_to_tip(&mut self, layout: Layout) {
        let Some(viewer) = &self.tip else { return };
        let marked_tiles: Vec<Pos> = viewer.marks().into_iter().map(|(pos, _)| pos).collect();
        let tile = viewer.pointed_tile().unwrap_or(self.selected());
        self.viewport.select_among(tile, &marked_tiles, layout);
    }
}

/// Drawing.
impl BoardWidget {
    /// Makes a picture of `game` with the selection and the advice. A page may add to it.
    pub(super) fn picture<'a>(
        &'a self,
        game: &'a Game,
        table: &'a Table<impl Console>,
    ) -> Picture<'a> {
        let mut picture = Picture::new(game, table.settings(), self.selected());
        picture.odds = self.odds.as_ref();
        if let Some(tip) = &self.tip {
            picture.marks.extend(tip.marks());
        }
        picture
    }

    /// Marks the tiles that the mouse is holding down.
    pub(super) fn mark_pressed_tiles(&self, picture: &mut Picture, left_click_chords: bool) {
        for pos in self.pointer.pressed_tiles(picture.game, left_click_chords) {
            picture.marks.insert(pos, Mark::Pressed);
        }
    }

    /// Words the tip, and then the odds with the risk of the tile that is selected in `picture`.
    pub(super) fn advice_text(
        &self,
        picture: &Picture,
        table: &Table<impl Console>,
    ) -> Vec<Paragraph> {
        let lang = table.lang();
        let mut paragraphs = Vec::new();
        if let Some(tip) = &self.tip {
            paragraphs.push(Paragraph::bold(tip.heading(lang)));
            paragraphs.push(Paragraph::plain(tip.step_text(table)));
        }
        let Some(shown) = &self.odds else { return paragraphs };
        if table.is_accessible() {
            paragraphs.push(Paragraph::plain(text::spoken::odds(lang, shown)));
            return paragraphs;
        }
        if let Some(risk) = text::board::tile_risk(lang, &shown.odds, picture.selected) {
            let is_first = paragraphs.is_empty();
            paragraphs.push(if is_first { Paragraph::bold(risk) } else { Paragraph::plain(risk) });
        }
        let far_tile = tile_away_from_numbers(picture.game);
        paragraphs.push(Paragraph::plain(text::board::odds_legend(lang, shown, far_tile)));
        paragraphs
    }

    pub(super) fn draw_field(
        &self,
        picture: &Picture,
        table: &Table<impl Console<Rules = Game>>,
        screen: &mut Screen,
    ) {
        if let Some(description) = screen.description() {
            picture.describe(table.lang(), description);
            return;
        }
        // The terminal is asked to report motion only while that can drag a press to another tile.
        let motion = if self.pointer.is_pressing() { Motion::Dragging } else { Motion::Never };
        screen.follow_pointer(motion);
        picture.draw(self.layout(table), screen);
    }

    /// Draws `paragraphs` under the field of `picture`, and `hints` under them.
    pub(super) fn draw_panel(
        &self,
        picture: &Picture,
        paragraphs: &[Paragraph],
        hints: &[Hint],
        table: &Table<impl Console<Rules = Game>>,
        screen: &mut Screen,
    ) {
        let mut row = hint_row(hints, table);
        let Some(description) = screen.description() else {
            if hints.iter().any(|&(_, words)| words == text::hints::OPEN) {
                row = row.after(table.lang().of(text::hints::ARROWS_MOVE), panel::columns(screen));
            }
            panel::draw(paragraphs, row, self.layout(table), screen);
            return;
        };
        for paragraph in paragraphs {
            description.notes.push(self.with_places(&paragraph.text, picture, table.lang()));
        }
        // The keys of ordinary play come back after each tip, and need not be heard each time.
        if hints.iter().any(|&(_, words)| words == hints::OPEN || words == hints::ODDS) {
            if !table.is_replay() {
                description.keys.push(table.lang().of(text::hints::ARROWS_MOVE).to_owned());
            }
            description.keys.push(row.text());
        } else {
            description.prompt = row.text();
        }
    }

    /// Names the places of the tiles that `sentence` speaks of by their marks in `picture`.
    pub(super) fn with_places(&self, sentence: &str, picture: &Picture, lang: Lang) -> String {
        let mut places = picture.places();
        places.extend(self.tip.iter().flat_map(TipViewer::places));
        text::places::with_places(lang, sentence, &places)
    }

    /// Draws the box at the end of a game in place of the panel. `review` is `None` until it is ready.
    pub(super) fn draw_ending(
        &self,
        picture: &Picture,
        review: Option<&Review>,
        hints: &[Hint],
        table: &Table<impl Console<Rules = Game>>,
        screen: &mut Screen,
    ) {
        let ending = ending_box(table.state(), review, table.lang());
        if let Some(description) = screen.description() {
            let message = self.with_places(&ending.message, picture, table.lang());
            description.notes.push(if ending.is_won {
                message
            } else {
                format!("{} {message}", ending.title)
            });
            description.state.push(ending.figures);
            description.prompt = hint_row(hints, table).text();
            return;
        }
        let layout = self.layout(table);
        let buttons = layout.place_for_buttons(table.room());
        let mut columns = table.room().width;
        if let Some(area) = buttons
            && area.size.height > 1
            && !table.is_replay()
        {
            // The box and the buttons beside it are centred together.
            columns -= area.size.width;
        }
        ending.draw(hint_row(hints, table), columns, layout, screen);
        if let Some(area) = buttons {
            table.draw_ending_buttons(area, screen);
        }
    }
}

/// Translates `hints`, and gives each the key that the player has bound to its action.
fn hint_row(hints: &[Hint], table: &Table<impl Console>) -> Hints {
    let mut translated = Vec::new();
    for &(action, words) in hints {
        translated.push((action, table.lang().of(words)));
    }
    table.action_hints(&translated)
}

/// Finds an unopened tile that touches no number.
fn tile_away_from_numbers(game: &Game) -> Option<Pos> {
    game.size().positions().find(|&pos| game.tile(pos) != Tile::Open && !game.touches_a_number(pos))
}

fn ending_box(game: &Game, review: Option<&Review>, lang: Lang) -> EndingBox {
    let mut figures = String::new();
    if let Some(review) = review {
        figures = if game.size() == CHILDRENS_SIZE {
            text::game_figures::plain_figures_line(lang, review)
        } else {
            text::game_figures::ending_line(lang, review)
        };
    }
    if game.outcome() == Outcome::Won {
        let message = text::board::victory_message(lang).to_owned();
        return EndingBox {
            is_won: true,
            title: text::board::victory_title(lang),
            message,
            figures,
        };
    }
    let message = match review.and_then(Review::fatal_guess) {
        Some(guess) => text::review::verdict(lang, guess),
        None => text::board::thinking(lang).to_owned(),
    };
    EndingBox { is_won: false, title: text::board::defeat_title(lang), message, figures }
}
