//! The board widget, which every page with a board uses to draw it and to steer it.

use std::time::Duration;

use grid_core::{ActionId, Button, Console, Motion, Mouse, Pos, Rect, Screen, Size, Table, View};

use super::annotations::{Caption, Marks};
use super::layout::Layout;
use super::{classic, description, large, steering};
use crate::options::HOVER;
use crate::rules::{Board, Move};

/// The time between two moves that are played for the player.
pub(crate) const AUTOPLAY_INTERVAL: Duration = Duration::from_millis(150);

/// Draws the board of a page's game, and turns keys, clicks and the pointer into moves.
///
/// It returns the moves and does not play them, because a lesson may end between two of them.
pub(crate) struct BoardWidget {
    /// The view that the page always uses, or `None` for the one that the player has chosen.
    fixed_view: Option<View>,
    /// The room that the page wants for a panel beside the board in the large view.
    min_panel: Size,
    /// True while the page plays moves for the player.
    is_autoplaying: bool,
}

impl BoardWidget {
    /// Makes a widget that follows the player's choice of view.
    pub(crate) fn in_chosen_view(min_panel: Size) -> Self {
        Self { fixed_view: None, min_panel, is_autoplaying: false }
    }

    /// Makes a widget that uses the large view, whichever the player has chosen.
    pub(crate) fn in_large_view(min_panel: Size) -> Self {
        Self { fixed_view: Some(View::Large), min_panel, is_autoplaying: false }
    }

    pub(crate) fn view<C: Console>(&self, table: &Table<C>) -> View {
        // The classic view holds its words back, so as to look like the original game.
        if table.is_accessible() {
            return View::Large;
        }
        self.fixed_view.unwrap_or_else(|| View::of(table))
    }

    fn large_layout<C: Console<Rules = Board>>(&self, table: &Table<C>) -> Layout {
        let mut layout = Layout::new(table.state().size(), table.room(), self.min_panel);
        layout.is_large_window = table.is_large_window();
        layout
    }
}

/// Input.
impl BoardWidget {
    /// Lists the moves that `action` asks for. Those that would pass the edge are not legal.
    pub(crate) fn moves_for_action<C: Console<Rules = Board>>(
        &self,
        action: ActionId,
        table: &Table<C>,
    ) -> Vec<Move> {
        if let Some(key_dir) = action.dir() {
            return vec![steering::move_for_key(key_dir, table)];
        }
        if let Some(key_dir) = steering::far_dir(action) {
            let size = table.state().size();
            let longer_side = size.width.max(size.height);
            return vec![steering::move_for_key(key_dir, table); longer_side];
        }
        Vec::new()
    }

    /// Returns the moves that a left click asks for. During autoplay, the click only stops that.
    pub(crate) fn handle_mouse<C: Console<Rules = Board>>(
        &mut self,
        mouse: Mouse,
        table: &Table<C>,
    ) -> Vec<Move> {
        if mouse.button != Button::Left || !mouse.down {
            return Vec::new();
        }
        if self.is_autoplaying {
            self.stop_autoplay();
            return Vec::new();
        }
        self.moves_to_pointer(mouse.pos, table)
    }

    /// Lists the moves that make the blank follow the pointer, if the player has turned that on.
    pub(crate) fn moves_for_hover<C: Console<Rules = Board>>(
        &self,
        pointer: Pos,
        table: &Table<C>,
    ) -> Vec<Move> {
        if self.is_autoplaying || !HOVER.is_on(table.settings()) {
            return Vec::new();
        }
        self.moves_to_pointer(pointer, table)
    }

    /// Lists the moves that bring the blank to the tile at `pointer`, a cell of the screen.
    fn moves_to_pointer<C: Console<Rules = Board>>(
        &self,
        pointer: Pos,
        table: &Table<C>,
    ) -> Vec<Move> {
        let cell = match self.view(table) {
            View::Classic => Some(classic::cell_at(pointer)),
            View::Large => self.large_layout(table).cell_at(pointer),
        };
        match cell {
            Some(cell) => table.state().moves_to(cell),
            None => Vec::new(),
        }
    }
}

/// Autoplay. The page chooses the moves, and plays one at each `Event::Wake`.
impl BoardWidget {
    pub(crate) fn is_autoplaying(&self) -> bool {
        self.is_autoplaying
    }

    /// Turns autoplay on, and sets the timer for its first move.
    pub(crate) fn start_autoplay<C: Console>(&mut self, table: &mut Table<C>) {
        self.is_autoplaying = true;
        table.wake_in(if table.is_accessible() { Duration::ZERO } else { AUTOPLAY_INTERVAL });
    }

    /// Sets the timer for the next move of autoplay. A player who cannot see gets one move for each
    /// request, so for them it stops.
    pub(crate) fn continue_autoplay<C: Console>(&mut self, delay: Duration, table: &mut Table<C>) {
        if table.is_accessible() {
            self.stop_autoplay();
        } else {
            table.wake_in(delay);
        }
    }

    pub(crate) fn stop_autoplay(&mut self) {
        self.is_autoplaying = false;
    }
}

/// Drawing.
impl BoardWidget {
    /// Returns the smallest room in which the board can be drawn.
    pub(crate) fn needs<C: Console<Rules = Board>>(&self, table: &Table<C>) -> Size {
        match self.view(table) {
            View::Classic => classic::needs(table),
            View::Large => Layout::min_room(table.state().size()),
        }
    }

    /// Draws the board with `marks` on it, and `caption` below it.
    pub(crate) fn draw<C: Console<Rules = Board>>(
        &self,
        marks: &Marks,
        caption: Caption,
        table: &Table<C>,
        screen: &mut Screen,
    ) {
        if let Some(words) = screen.description() {
            description::describe(marks, caption, table, words);
            return;
        }
        let board = table.state();
        match self.view(table) {
            View::Classic => {
                classic::draw_caption(board.size(), caption, screen);
                classic::draw_board(board, marks, screen);
                classic::draw_prompt(table, screen);
            }
            View::Large => {
                let layout = self.large_layout(table);
                large::draw_board(board, marks, &layout, screen);
                large::draw_caption(caption, &layout, screen);
            }
        }
    }

    /// Returns the place for the page's panel, if this is the large view and there is room for it.
    pub(crate) fn panel_area<C: Console<Rules = Board>>(&self, table: &Table<C>) -> Option<Rect> {
        match self.view(table) {
            View::Large if !table.is_accessible() => self.large_layout(table).panel,
            View::Classic | View::Large => None,
        }
    }

    /// Asks the terminal to report the pointer's movements, if the blank is to follow them. A page
    /// calls this as it draws, for as long as the player can move.
    pub(crate) fn track_pointer<C: Console>(&self, table: &Table<C>, screen: &mut Screen) {
        if HOVER.is_on(table.settings()) && !table.is_replay() {
            screen.follow_pointer(Motion::Always);
        }
    }
}
