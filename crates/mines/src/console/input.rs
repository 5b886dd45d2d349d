//! Keys and clicks become moves.

use grid_core::{Button, Dir, Key, Mouse, Pos, Table};

use super::Sweeper;
use crate::deal;
use crate::rules::{Act, Deal, Move, Tile};
use crate::solver::{Reason, Tip};

/// The tiles that one notch of the wheel scrolls.
const NOTCH: usize = 3;

fn direction(key: Key) -> Option<Dir> {
    match key {
        Key::Char('h') | Key::Home => Some(Dir::Left),
        Key::Char('j') | Key::PageDown => Some(Dir::Down),
        Key::Char('k') | Key::PageUp => Some(Dir::Up),
        Key::Char('l') | Key::End => Some(Dir::Right),
        _ => key.dir(),
    }
}

impl Sweeper {
    pub(super) fn press(&mut self, key: Key, table: &mut Table<Self>) {
        let (view, is_over) = (self.layout(table).view, table.journal().is_over());
        match (key, direction(key)) {
            (Key::Home | Key::End, Some(dir)) => self.walk(dir, view.width, table),
            (Key::PageUp | Key::PageDown, Some(dir)) => self.walk(dir, view.height, table),
            (_, Some(dir)) => self.walk(dir, 1, table),
            (Key::Char('v'), _) if is_over => self.page = self.page.xor(Some(0)),
            (Key::Char('o'), _) if !is_over => {
                (self.coach.shows_odds, self.coach.odds) = (!self.coach.shows_odds, None);
                self.think(table);
            }
            _ if self.robot.is_some() || is_over => {}
            (Key::Char(' ') | Key::Enter, _) => self.act(Act::Open, table),
            (Key::Char('f'), _) => self.act(Act::Flag, table),
            (Key::Char('t'), _) => self.ask(table),
            _ => {}
        }
    }

    pub(super) fn click(
        &mut self,
        Mouse { button, down, pos, .. }: Mouse,
        table: &mut Table<Self>,
    ) {
        let layout = self.layout(table);
        let mut act = None;
        match (button, down) {
            (Button::Left, true) => self.held = Some(Act::Open),
            (Button::Left, false) => act = self.held.take().or(Some(Act::Open)),
            (Button::Right, true) if self.held.is_some() => self.held = Some(Act::Chord),
            (Button::Right, true) => act = Some(Act::Flag),
            (Button::Middle, false) => act = Some(Act::Chord),
            _ => {}
        }
        let Some(tile) = layout.tile_at(pos).filter(|_| self.page.is_none()) else { return };
        (self.selected, self.corner) = (tile, layout.corner);
        if let Some(act) = act.filter(|_| self.robot.is_none()) {
            self.act(act, table);
        }
    }

    pub(super) fn scroll(&mut self, dir: Dir, table: &Table<Self>) {
        if self.page.is_some() {
            return self.walk(dir, NOTCH, table);
        }
        let layout = self.layout(table).scrolled(dir, NOTCH);
        (self.corner, self.selected) = (layout.corner, layout.nearest_in_view(self.selected));
    }

    pub(super) fn select(&mut self, tile: Pos, table: &Table<Self>) {
        self.corner = self.layout(table).showing(tile, true).corner;
        self.selected = tile;
    }

    /// Moves the selection, or scrolls the review if that is up.
    fn walk(&mut self, dir: Dir, steps: usize, table: &Table<Self>) {
        let size = table.state().size();
        match (self.page, dir) {
            (Some(top), Dir::Up) => self.page = Some(top.saturating_sub(steps)),
            (Some(top), Dir::Down) => {
                self.page = Some((top + steps).min(super::panel::last_top(self, table)));
            }
            (Some(_), _) => {}
            (None, _) => {
                let path = std::iter::successors(Some(self.selected), |&pos| size.step(pos, dir));
                self.select(path.take(steps + 1).last().unwrap_or(self.selected), table);
            }
        }
    }

    /// Asks for a tip, or plays the one on show.
    pub(super) fn ask(&mut self, table: &mut Table<Self>) {
        match self.coach.tip.take() {
            Some(tip) => self.follow(&tip, table),
            None => {
                self.coach.asked += 1;
                if self.coach.asked == 1 {
                    self.think(table);
                }
            }
        }
    }

    pub(super) fn follow(&mut self, tip: &Tip, table: &mut Table<Self>) {
        self.select(tip.pos, table);
        if tip.is_mine || table.state().tile(tip.pos) == Tile::Flagged {
            self.act(Act::Flag, table);
        }
        if !tip.is_mine && tip.reason != Reason::WrongFlag {
            self.act(Act::Open, table);
        }
    }

    /// Acts on the selected tile. Opening an open one is a chord.
    fn act(&mut self, act: Act, table: &mut Table<Self>) {
        let (game, pos) = (table.state(), self.selected);
        if table.is_replay() || table.journal().is_over() {
            return;
        }
        let mut step = Move { wasted: self.wasted, ..Move::new(act, pos) };
        match (act, game.tile(pos), game.deal()) {
            (Act::Open, Tile::Open, _) => step.act = Act::Chord,
            (Act::Open, Tile::Covered, Deal::Seed(seed)) if game.field().is_none() => {
                let field = match game.no_guess {
                    true => deal::no_guess(game.setup(), seed, pos),
                    false => Some(deal::ordinary(game.setup(), seed, pos, self.promise())),
                };
                self.found_no_board = field.is_none();
                let Some(field) = field else {
                    self.coach.asked = 0;
                    return;
                };
                step.field = Some(field.into());
            }
            _ => {}
        }
        self.wasted = if table.play(step) { 0 } else { self.wasted.saturating_add(1) };
    }
}
