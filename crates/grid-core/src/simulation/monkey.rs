//! Monkey testing: random input, to find a panic or a game that is saved wrongly.

use std::collections::BTreeSet;

use super::{Simulation, WINDOW, assert_reads_back};
use crate::dice::Dice;
use crate::grid::{Dir, Size};
use crate::input::{Button, Key};
use crate::play::Console;

// An item that is listed several times is chosen more often.
const CHARACTERS: &[u8] = b"wasdwasdhjkl      fffttuuurrvogbecixyz0123456789+-;/\t\x08";
const KEYS: [Key; 7] =
    [Key::Enter, Key::Enter, Key::Enter, Key::Home, Key::End, Key::PageUp, Key::PageDown];
const BUTTONS: [Button; 4] = [Button::Left, Button::Left, Button::Middle, Button::Right];
const MENU_KEYS: &[u8] = b"cnilro";

impl<C: Console> Simulation<C> {
    /// Feeds the game random keys, clicks, resizes and time, and draws it after each.
    ///
    /// # Panics
    ///
    /// If the game panics, or if a journal does not read back from its text as the same game.
    pub fn monkey(&mut self, seed: u64, steps: usize) {
        let mut dice = Dice::new(seed);
        for _ in 0..steps {
            let was_covered = self.host.app.is_game_covered();
            self.random_step(&mut dice);
            self.draw_and_note_title();
            // The test goes on even if it has hit Quit in the menu.
            if was_covered {
                self.host.app.is_quitting = false;
            }
        }
        self.host.app.farewell();
        assert_reads_back(self.host.game());
    }

    /// Lists the title of every page that [`Simulation::monkey`] has drawn.
    pub fn titles(&self) -> &BTreeSet<String> {
        &self.titles
    }

    fn random_step(&mut self, dice: &mut Dice) {
        let x = dice.below(60);
        let y = dice.below(24);
        match dice.below(100) {
            0 => self.keys("n"),
            1 => self.keys("?").wait(500).draw_and_note_title().keys("?"),
            2 => self.keys("p").wait(500).draw_and_note_title().keys("p"),
            3 | 4 => self.resize(Size::new(1 + x * 3, 1 + y * 2)),
            5..10 => self.resize(WINDOW),
            10 => {
                self.keys("m").draw_and_note_title().press(Key::Char(pick(MENU_KEYS, dice).into()))
            }
            11..16 if self.host.app.is_game_covered() => self.press(Key::Esc),
            11..25 => self.wait(dice.below(2500) as u64),
            25..43 => self.click(pick(&BUTTONS, dice), x, y),
            43..45 => self.point(x, y),
            45..60 => self.press(Key::Arrow(pick(&Dir::ALL, dice))),
            60..65 => self.press(pick(&KEYS, dice)),
            _ => self.press(Key::Char(pick(CHARACTERS, dice).into())),
        };
    }

    /// Draws without colour and with it, since a game may take a different path for each.
    fn draw_and_note_title(&mut self) -> &mut Self {
        self.host.app.draw(false);
        let first_row = self.rows().swap_remove(0);
        let title = first_row.split("  ").next().unwrap_or_default().trim();
        self.titles.insert(title.to_owned());
        self
    }
}

fn pick<T: Copy>(items: &[T], dice: &mut Dice) -> T {
    items[dice.below(items.len())]
}
