//! Turns a recording's button presses into moves, as the programs that record them do.

use std::time::Duration;

use grid_core::{Action, Grid, Journal, Pos};

use crate::rules::{Act, Click, Game, Hand, Move, Tile};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Button {
    Left,
    ShiftLeft,
    Middle,
    Right,
}

pub(super) struct Mouse {
    pub(super) journal: Journal<Game>,
    /// Whether the right button turns a flag into a question mark.
    pub(super) marks: bool,
    questions: Grid<bool>,
    hand: Hand,
    wasted: u16,
}

impl Mouse {
    pub(super) fn new(game: Game, marks: bool) -> Self {
        Self {
            questions: Grid::filled(game.size(), false),
            journal: Journal::new(game),
            marks,
            hand: Hand::default(),
            wasted: 0,
        }
    }

    /// `pos` is `None` outside the board.
    pub(super) fn event(&mut self, time: Duration, button: Button, down: bool, pos: Option<Pos>) {
        let tile = pos.map(|pos| self.journal.state().tile(pos));
        let click = match (button, down) {
            (Button::ShiftLeft, true) => self.hand.press_with_shift(),
            (Button::Left, true) => self.hand.press(grid_core::Button::Left, tile),
            (Button::Middle, true) => self.hand.press(grid_core::Button::Middle, tile),
            (Button::Right, true) => self.hand.press(grid_core::Button::Right, tile),
            (Button::Left | Button::ShiftLeft, false) => self.hand.release(grid_core::Button::Left),
            (Button::Middle, false) => self.hand.release(grid_core::Button::Middle),
            (Button::Right, false) => self.hand.release(grid_core::Button::Right),
        };
        match (click, pos) {
            (Some(Click::Left), _) => self.click(time, Act::Open, pos),
            (Some(Click::Double), _) => self.click(time, Act::Chord, pos),
            (Some(Click::Right), Some(pos)) => self.mark(time, pos),
            (Some(Click::Idle), Some(_)) => self.wasted = self.wasted.saturating_add(1),
            _ => {}
        }
    }

    fn mark(&mut self, time: Duration, pos: Pos) {
        let becomes_question = self.marks && self.journal.state().tile(pos) == Tile::Flagged;
        match std::mem::replace(&mut self.questions[pos], becomes_question) && self.marks {
            true => self.wasted = self.wasted.saturating_add(1),
            false => self.click(time, Act::Flag, Some(pos)),
        }
    }

    fn click(&mut self, time: Duration, act: Act, pos: Option<Pos>) {
        let Some(pos) = pos else { return };
        let step = Move { wasted: self.wasted, ..Move::new(act, pos) };
        let played = self.journal.push(time, Action::Play(step));
        self.wasted = if played { 0 } else { self.wasted.saturating_add(1) };
    }
}
