//! Turns a recording into a game, by feeding its events through the same button logic as live play.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Result, bail};
use grid_core::{Action, Button, Grid, Journal, Pos};

use super::date;
use super::{MouseAction, MouseEvent, Pixel, RecorderOptions, Recording, STANDARD_TILE_PIXELS};
use crate::mouse::{ButtonState, Click};
use crate::rules::{Board, Game, MouseTrace, Move, MoveKind, Tile};

impl Recording {
    /// Plays the events until the game is over or they run out.
    pub(crate) fn play(&self) -> Result<Journal<Game>> {
        let mut playback = Playback::new(self);
        for event in &self.events {
            playback.handle(event);
            if event.action != MouseAction::Move && playback.game.is_over() {
                break;
            }
        }
        if let Some(error) = &self.error_if_unfinished
            && !playback.game.is_over()
        {
            bail!("{error}");
        }
        let game = playback.finish();
        Ok(match self.timestamp.as_deref().and_then(date::parse) {
            Some(date) => game.dated(date),
            None => game,
        })
    }

    /// Returns the events that play this game in a program whose openings leave flags in place. Each
    /// flag that an opening cleared gets a right click first, at a moment when no button is down.
    pub(super) fn events_for_flags_that_stay(&self) -> Vec<MouseEvent> {
        if !self.options.openings_clear_flags {
            return self.events.clone();
        }
        let mut playback = Playback::new(self);
        let mut events: Vec<MouseEvent> = Vec::new();
        let mut held_buttons = Vec::new();
        // The index in `events` of the last press that came while no button was down.
        let mut first_press = 0;
        for &event in &self.events {
            if held_buttons.is_empty() {
                first_press = events.len();
            }
            match event.action {
                MouseAction::Down(button) => held_buttons.push(button),
                MouseAction::ShiftDown => held_buttons.push(Button::Left),
                MouseAction::Up(button) => held_buttons.retain(|&held| held != button),
                MouseAction::Move | MouseAction::ToggleQuestionMarks => {}
            }
            events.push(event);
            for pos in playback.handle_and_list_cleared_flags(&event) {
                let click = self.click(events[first_press].millis, Button::Right, pos);
                events.splice(first_press..first_press, click);
            }
        }
        events
    }
}

/// The state of a recording that is being played.
struct Playback {
    game: Journal<Game>,
    trace: MouseTrace,
    options: RecorderOptions,
    tile_pixels: u32,
    buttons: ButtonState,
    /// The question marks. They are not part of a [`Game`], since they change nothing but what the
    /// next right click does.
    has_question_mark: Grid<bool>,
    /// How many clicks have done nothing since the last move.
    wasted_clicks: u16,
    /// The time of the event that opened the first tile, which is when the game's clock starts.
    start_millis: Option<i64>,
    /// The game's clock in milliseconds, which never runs backwards even if the events' times do.
    clock_millis: i64,
    /// Where the pointer was last seen on the board, since the clock started.
    last_pixel: Option<Pixel>,
}

impl Playback {
    fn new(recording: &Recording) -> Self {
        let mut start = Game::from_board(Board { field: recording.field.clone(), start: None });
        start.flags_stay = !recording.options.openings_clear_flags;
        start.trace = Some(Arc::new(OnceLock::new()));
        Self {
            game: Journal::new(start),
            trace: MouseTrace::default(),
            options: recording.options,
            tile_pixels: recording.tile_pixels,
            buttons: ButtonState::default(),
            has_question_mark: Grid::filled(recording.field.size(), false),
            wasted_clicks: 0,
            start_millis: None,
            clock_millis: 0,
            last_pixel: None,
        }
    }

    fn handle(&mut self, event: &MouseEvent) {
        if let Some(start_millis) = self.start_millis {
            self.clock_millis = self.clock_millis.max(event.millis - start_millis);
        }
        let pos = self.tile_at(event.pixel);
        if event.action != MouseAction::Move {
            self.handle_button(event, pos);
        }
        if self.start_millis.is_some() {
            self.trace_pointer(event.pixel, pos);
        }
    }

    fn handle_button(&mut self, event: &MouseEvent, pos: Option<Pos>) {
        if let Some(click) = self.update_buttons(event.action, pos)
            && let Some(pos) = pos
        {
            self.play_click(click, pos);
        }
        if self.start_millis.is_none() && self.has_just_opened_a_tile() {
            self.start_millis = Some(event.millis);
        }
    }

    fn clock(&self) -> Duration {
        Duration::from_millis(self.clock_millis.cast_unsigned())
    }

    /// Handles `event`, and lists the flagged tiles that it opened without losing the game.
    fn handle_and_list_cleared_flags(&mut self, event: &MouseEvent) -> Vec<Pos> {
        if self.game.is_over() || event.action == MouseAction::Move {
            return Vec::new();
        }
        let mut flags = self.game.state().flags();
        self.handle(event);
        let state = self.game.state();
        // A chord that loses may need the very flag that it clears, so that flag must stay.
        flags.retain(|&pos| state.tile(pos) == Tile::Open && state.exploded_mine().is_none());
        flags
    }

    /// Returns the tile that `pixel` is in, or `None` if it is off the board.
    fn tile_at(&self, pixel: Pixel) -> Option<Pos> {
        let x = pixel.x as u32 / self.tile_pixels;
        let y = pixel.y as u32 / self.tile_pixels;
        let pos = Pos::new(x as usize, y as usize);
        let is_on_board =
            pixel.x >= 0.0 && pixel.y >= 0.0 && self.game.state().size().contains(pos);
        if is_on_board { Some(pos) } else { None }
    }

    /// Returns the click that `action` makes, if it makes one.
    fn update_buttons(&mut self, action: MouseAction, pos: Option<Pos>) -> Option<Click> {
        match action {
            MouseAction::Move => None,
            MouseAction::Down(Button::Left) if self.options.opens_on_press => {
                self.buttons.press_to_open()
            }
            MouseAction::Down(button) => {
                let tile = pos.map(|pos| self.game.state().tile(pos));
                self.buttons.press(button, tile)
            }
            MouseAction::ShiftDown => self.buttons.press_with_shift(),
            MouseAction::Up(button) => self.buttons.release(button),
            MouseAction::ToggleQuestionMarks => {
                self.options.question_marks = !self.options.question_marks;
                None
            }
        }
    }

    fn play_click(&mut self, click: Click, pos: Pos) {
        let is_on_number = self.game.state().number(pos).is_some_and(|number| number > 0);
        let kind = match click {
            Click::Left if is_on_number && self.options.left_chords => MoveKind::Chord,
            Click::Left => MoveKind::Open,
            Click::Right | Click::RightOnOpen => MoveKind::Flag,
            Click::Chord => MoveKind::Chord,
        };
        self.trace.clicks.add(kind);

        let is_played = match click {
            Click::Left | Click::Chord => self.play_move(kind, pos),
            Click::Right => self.cycle_mark(pos),
            Click::RightOnOpen => false,
        };
        self.wasted_clicks = if is_played { 0 } else { self.wasted_clicks.saturating_add(1) };
    }

    /// Changes a tile's mark from nothing to a flag, to a question mark if they are on, and back to
    /// nothing. Returns true if that played a move.
    fn cycle_mark(&mut self, pos: Pos) -> bool {
        let had_question_mark = self.has_question_mark[pos];
        let had_flag = self.game.state().tile(pos) == Tile::Flagged;
        self.has_question_mark[pos] = had_flag && self.options.question_marks;
        if had_question_mark {
            return false;
        }
        self.play_move(MoveKind::Flag, pos)
    }

    /// Returns false if the move is not legal.
    fn play_move(&mut self, kind: MoveKind, pos: Pos) -> bool {
        let step = Move { wasted: self.wasted_clicks, ..Move::new(kind, pos) };
        self.game.push(self.clock(), Action::Play(step))
    }

    fn has_just_opened_a_tile(&self) -> bool {
        self.game.line().last().is_some_and(|step| step.kind == MoveKind::Open)
    }

    fn trace_pointer(&mut self, pixel: Pixel, pos: Option<Pos>) {
        let is_new_tile = self.trace.visits.last().is_none_or(|&(_, last_pos)| last_pos != pos);
        if is_new_tile {
            self.trace.visits.push((self.clock(), pos));
        }
        // The path leaves out the places that are off the board.
        if pos.is_some() {
            if let Some(last) = self.last_pixel {
                // `f64::hypot` guards against overflow, and takes several times as long.
                let square = (pixel.x - last.x).powi(2) + (pixel.y - last.y).powi(2);
                self.trace.path += square.sqrt();
            }
            self.last_pixel = Some(pixel);
        }
    }

    /// Returns the game with its trace.
    fn finish(self) -> Journal<Game> {
        let mut trace = self.trace;
        trace.path *= f64::from(STANDARD_TILE_PIXELS) / f64::from(self.tile_pixels);
        if let Some(slot) = &self.game.start().trace {
            slot.get_or_init(|| trace);
        }
        self.game
    }
}
