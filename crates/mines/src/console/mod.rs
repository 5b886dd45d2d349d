//! The game's face: keys and clicks become moves, and the state becomes a screen.

mod field;
mod layout;
mod panel;

use grid_core::{Button, Console, Dir, Event, Help, Key, Lang, Mouse, Outcome};
use grid_core::{Pos, Rules, Screen, Size, Table};

use crate::deal::{self, Promise};
use crate::rules::{Act, Deal, Game, Move, Tile};
use crate::text;
use layout::Layout;

#[derive(Default)]
pub(crate) struct Sweeper {
    selected: Pos,
    /// The tile at the top left of the view.
    corner: Pos,
    left_is_down: bool,
    wasted: u16,
}

impl Sweeper {
    fn layout(&self, table: &Table<Self>) -> Layout {
        Layout::new(table.state().size(), table.room(), self.corner).showing(self.selected, false)
    }

    fn select(&mut self, tile: Pos, table: &Table<Self>) {
        self.corner = self.layout(table).showing(tile, true).corner;
        self.selected = tile;
    }

    fn walk(&mut self, dir: Dir, steps: usize, table: &Table<Self>) {
        let size = table.state().size();
        let path = std::iter::successors(Some(self.selected), |&pos| size.step(pos, dir));
        self.select(path.take(steps + 1).last().unwrap_or(self.selected), table);
    }

    fn press(&mut self, key: Key, table: &mut Table<Self>) {
        let view = self.layout(table).view;
        match key {
            Key::Char(' ') | Key::Enter => self.act(Act::Open, table),
            Key::Char('f') => self.act(Act::Flag, table),
            Key::Char('h') => self.walk(Dir::Left, 1, table),
            Key::Char('j') => self.walk(Dir::Down, 1, table),
            Key::Char('k') => self.walk(Dir::Up, 1, table),
            Key::Char('l') => self.walk(Dir::Right, 1, table),
            Key::Home => self.walk(Dir::Left, view.width, table),
            Key::End => self.walk(Dir::Right, view.width, table),
            Key::PageUp => self.walk(Dir::Up, view.height, table),
            Key::PageDown => self.walk(Dir::Down, view.height, table),
            _ => key.dir().into_iter().for_each(|dir| self.walk(dir, 1, table)),
        }
    }

    fn click(&mut self, Mouse { button, down, pos, .. }: Mouse, table: &mut Table<Self>) {
        let layout = self.layout(table);
        if button == Button::Left {
            self.left_is_down = down;
        }
        let Some(tile) = layout.tile_at(pos) else { return };
        (self.selected, self.corner) = (tile, layout.corner);
        match (button, down) {
            (Button::Left, false) => self.act(Act::Open, table),
            (Button::Middle, false) => self.act(Act::Chord, table),
            (Button::Right, true) if !self.left_is_down => self.act(Act::Flag, table),
            _ => {}
        }
    }

    /// Acts on the selected tile. Opening an open one is a chord.
    fn act(&mut self, act: Act, table: &mut Table<Self>) {
        let (game, pos) = (table.state(), self.selected);
        if table.is_replay() || game.outcome() != Outcome::Unfinished {
            return;
        }
        let mut step = Move { wasted: self.wasted, ..Move::new(act, pos) };
        match (act, game.tile(pos), game.deal()) {
            (Act::Open, Tile::Open, _) => step.act = Act::Chord,
            (Act::Open, Tile::Covered, Deal::Seed(seed)) if game.field().is_none() => {
                step.field = Some(deal::ordinary(game.setup(), seed, pos, Promise::Empty).into());
            }
            _ => {}
        }
        self.wasted = if table.play(step) { 0 } else { self.wasted.saturating_add(1) };
    }
}

impl Console for Sweeper {
    type Rules = Game;
    type Answer = ();
    const SHOWS_CLOCK: bool = true;

    fn handle(&mut self, event: Event<()>, table: &mut Table<Self>) {
        match event {
            Event::Dealt | Event::Loaded => *self = Self::default(),
            Event::Key(key) => self.press(key, table),
            Event::Mouse(mouse) => self.click(mouse, table),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        field::draw(self, table, screen);
        panel::draw(self, table, screen);
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        Layout::needs(table.state().size())
    }

    fn help(&self, lang: Lang) -> Help {
        text::help(lang)
    }
}
