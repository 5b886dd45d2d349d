//! Keys to moves, and the board to the screen.

mod classic;

use grid_core::{Button, Console, Event, Help, Key, Lang, Mouse, Screen, Size, Table, View};

use crate::rules::{Board, Move};
use crate::text;

pub(crate) struct Slide15 {
    view: View,
    /// Whether a key names the way that the tile goes, and not the blank.
    invert: bool,
}

impl Slide15 {
    pub(crate) fn new(view: View, invert: bool) -> Self {
        Self { view, invert }
    }
}

impl Console for Slide15 {
    type Rules = Board;
    type Answer = ();
    const SHOWS_CLOCK: bool = true;

    fn handle(&mut self, event: Event<()>, table: &mut Table<Self>) {
        match event {
            Event::Key(Key::Char('v')) => self.view = self.view.switched(),
            Event::Key(key) => {
                if let Some(dir) = key.dir() {
                    table.play(if self.invert { Move(dir) } else { Move::of_blank(dir) });
                }
            }
            Event::Mouse(Mouse { button: Button::Left, down: true, pos, .. }) => {
                for step in table.state().moves_to(classic::cell_at(pos)) {
                    table.play(step);
                }
            }
            Event::Changed if table.state().is_solved() => table.quit(),
            _ => {}
        }
    }

    fn draw(&self, table: &Table<Self>, screen: &mut Screen) {
        classic::draw(table.state(), None, table.lang(), screen);
    }

    fn needs(&self, table: &Table<Self>) -> Size {
        classic::needs(table.state().size(), table.lang())
    }

    fn help(&self, lang: Lang) -> Help {
        text::help(lang, self.invert)
    }

    fn status(&self, table: &Table<Self>) -> String {
        text::pace(table.lang(), table.journal().line().len(), table.clock())
    }

    fn farewell(&self, table: &Table<Self>) -> Vec<String> {
        if table.is_replay() { Vec::new() } else { classic::farewell(table.state(), table.lang()) }
    }
}
