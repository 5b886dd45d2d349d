//! Turns a recording's button presses into moves, as the programs that record them do.

use std::time::Duration;

use grid_core::{Action, Grid, Journal, Pos};

use crate::rules::{Act, Game, Move, Tile};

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
    left: Option<Button>,
    right_is_down: bool,
    /// The button still down was part of a chord, so its release does nothing.
    spent: bool,
    /// The right button's press did nothing: a wasted click, unless it begins a chord.
    idle_press: bool,
    wasted: u16,
}

impl Mouse {
    pub(super) fn new(game: Game, marks: bool) -> Self {
        Self {
            questions: Grid::filled(game.size(), false),
            journal: Journal::new(game),
            marks,
            left: None,
            right_is_down: false,
            spent: false,
            idle_press: false,
            wasted: 0,
        }
    }

    /// `pos` is `None` outside the board.
    pub(super) fn event(&mut self, time: Duration, button: Button, down: bool, pos: Option<Pos>) {
        let is_chord = match (button, down) {
            (Button::Left | Button::ShiftLeft, true) => {
                self.left = Some(button);
                false
            }
            (Button::Left | Button::ShiftLeft, false) => {
                let is_chord = self.left.take() == Some(Button::ShiftLeft) || self.right_is_down;
                if !std::mem::replace(&mut self.spent, self.right_is_down) && !is_chord {
                    self.click(time, Act::Open, pos);
                }
                is_chord
            }
            (Button::Right, true) => {
                self.right_is_down = true;
                if let Some(pos) = pos
                    && self.left.is_none()
                {
                    self.mark(time, pos);
                }
                false
            }
            (Button::Right, false) => {
                (self.right_is_down, self.spent) = (false, self.left.is_some());
                if std::mem::take(&mut self.idle_press) && !self.spent {
                    self.wasted = self.wasted.saturating_add(1);
                }
                self.spent
            }
            (Button::Middle, _) => !down,
        };
        if is_chord {
            self.idle_press = false;
            self.click(time, Act::Chord, pos);
        }
    }

    fn mark(&mut self, time: Duration, pos: Pos) {
        let tile = self.journal.state().tile(pos);
        let becomes_question = self.marks && tile == Tile::Flagged;
        let was_question = std::mem::replace(&mut self.questions[pos], becomes_question);
        self.idle_press = tile == Tile::Open || (was_question && self.marks);
        if !self.idle_press {
            self.click(time, Act::Flag, Some(pos));
        }
    }

    fn click(&mut self, time: Duration, act: Act, pos: Option<Pos>) {
        let Some(pos) = pos else { return };
        let step = Move { wasted: self.wasted, ..Move::new(act, pos) };
        let played = self.journal.push(time, Action::Play(step));
        self.wasted = if played { 0 } else { self.wasted.saturating_add(1) };
    }
}
