//! The one machine that turns a recording's events into a game.

use std::time::Duration;

use anyhow::{Result, bail};
use grid_core::{Action, Button, Entry, Grid, Journal, Pos};

use super::{Event, MouseAction, RecorderOptions, Recording, USUAL_SQUARE};
use crate::mouse::{ButtonState, Click};
use crate::rules::{Board, Game, Move, MoveKind, Tile, Trace};

struct Machine {
    game: Journal<Game>,
    trace: Trace,
    habits: RecorderOptions,
    hand: ButtonState,
    questions: Grid<bool>,
    wasted: u16,
    /// The time of the click that opened the first tile.
    began: Option<i64>,
    clock: Duration,
    /// Where the pointer last was on the board, since the clock began.
    pixel: Option<[f64; 2]>,
}

impl Recording {
    pub(crate) fn play(&self) -> Result<Journal<Game>> {
        let mut start = Game::given(Board { field: self.field.clone(), start: None });
        start.flags_stay = !self.habits.openings_clear_flags;
        let mut machine = Machine {
            game: Journal::new(start.clone()),
            trace: Trace::default(),
            habits: self.habits,
            hand: ButtonState::default(),
            questions: Grid::filled(start.size(), false),
            wasted: 0,
            began: None,
            clock: Duration::ZERO,
            pixel: None,
        };
        for event in &self.events {
            if machine.game.is_over() {
                break;
            }
            let [x, y] = event.pixel.map(|pixel| pixel / f64::from(self.square));
            let tile = Some(Pos::new(x as usize, y as usize))
                .filter(|&pos| x >= 0.0 && y >= 0.0 && start.size().contains(pos));
            machine.feed(event, tile);
        }
        let Machine { game, mut trace, .. } = machine;
        if let Some(why) = self.must_end.as_ref().filter(|_| !game.is_over()) {
            bail!("{why}");
        }
        trace.path *= f64::from(USUAL_SQUARE) / f64::from(self.square);
        start.trace = Some(trace.into());
        let mut traced = Journal::new(start);
        game.entries()
            .iter()
            .for_each(|Entry { time, action }| _ = traced.push(*time, action.clone()));
        Ok(traced)
    }
}

impl Machine {
    fn feed(&mut self, &Event { millis, deed, pixel }: &Event, pos: Option<Pos>) {
        let since = self.began.map_or(0, |began| millis - began);
        self.clock = self.clock.max(Duration::from_millis(since.max(0).cast_unsigned()));
        let tile = pos.map(|pos| self.game.state().tile(pos));
        let click = match deed {
            MouseAction::Move => None,
            MouseAction::Down(Button::Left) if self.habits.opens_on_press => {
                self.hand.press_to_open()
            }
            MouseAction::Down(button) => self.hand.press(button, tile),
            MouseAction::ShiftDown => self.hand.press_with_shift(),
            MouseAction::Up(button) => self.hand.release(button),
            MouseAction::SwitchMarks => {
                self.habits.marks ^= true;
                None
            }
        };
        if let Some((click, pos)) = click.zip(pos) {
            self.click(click, pos);
        }
        let has_opened = matches!(self.game.line().last(), Some(Move { act: MoveKind::Open, .. }));
        self.began = self.began.or(has_opened.then_some(millis));
        if self.began.is_some() {
            if self.trace.pointer.last().is_none_or(|&(_, last)| last != pos) {
                self.trace.pointer.push((self.clock, pos));
            }
            if let Some([x, y]) = pos.and_then(|_| self.pixel.replace(pixel)) {
                self.trace.path += (pixel[0] - x).hypot(pixel[1] - y);
            }
        }
    }

    fn click(&mut self, click: Click, pos: Pos) {
        let game = self.game.state();
        let is_number = game.number(pos).is_some_and(|number| number > 0);
        let act = match click {
            Click::Left if is_number && self.habits.left_chords => MoveKind::Chord,
            Click::Left => MoveKind::Open,
            Click::Right | Click::Idle => MoveKind::Flag,
            Click::Double => MoveKind::Chord,
        };
        self.trace.clicks.count(act);
        let becomes_question = self.habits.marks && game.tile(pos) == Tile::Flagged;
        let is_idle = click == Click::Idle
            || (click == Click::Right
                && std::mem::replace(&mut self.questions[pos], becomes_question));
        let step = Move { wasted: self.wasted, ..Move::new(act, pos) };
        let is_played = !is_idle && self.game.push(self.clock, Action::Play(step));
        self.wasted = if is_played { 0 } else { self.wasted.saturating_add(1) };
    }
}
