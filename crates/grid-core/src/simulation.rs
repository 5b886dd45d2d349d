//! A game with no terminal, no disk and no clock, for tests.

use std::time::Duration;

use crate::session::{Input, Session};
use crate::{Button, Console, Dice, Dir, Journal, Key, Lang, Mouse, Pos, Rules, Size, Source};

/// A game in an 80×24 window, where time passes only when asked to and thinking takes none.
pub struct Simulation<C: Console>(pub(crate) Session<C>);

impl<C: Console> Simulation<C> {
    /// Plays `game` on from where it stands.
    pub fn play(console: C, game: Journal<C::Rules>, lang: Lang) -> Self {
        Self::begin(Session::play(console, game, lang))
    }

    /// Replays `game`.
    pub fn watch(console: C, game: Journal<C::Rules>, lang: Lang) -> Self {
        Self::begin(Session::watch(console, game, lang))
    }

    fn begin(session: Session<C>) -> Self {
        let mut this = Self(session);
        this.resize(Size::new(80, 24));
        this
    }

    /// Presses a key.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.0.input(Input::Key(key));
        self.think()
    }

    /// Presses each letter of `keys`.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |this, key| this.press(Key::Char(key)))
    }

    /// Presses and releases a mouse button.
    pub fn click(&mut self, button: Button, x: usize, y: usize) -> &mut Self {
        for down in [true, false] {
            self.0.input(Input::Mouse(Mouse {
                button,
                down,
                pos: Pos::new(x, y),
                time: Duration::ZERO,
            }));
        }
        self.think()
    }

    /// Lets time pass.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.0.pass(Duration::from_millis(millis));
        self.think()
    }

    /// Gives the window another size.
    pub fn resize(&mut self, window: Size) -> &mut Self {
        self.0.resize(window);
        self.think()
    }

    /// The text of each row of the window, without the spaces at its end.
    pub fn rows(&mut self) -> Vec<String> {
        self.0.draw(true).rows()
    }

    /// The game so far.
    pub fn journal(&self) -> &Journal<C::Rules> {
        &self.0.table.journal
    }

    /// Feeds it random keys, clicks, resizes and time, drawing after each.
    ///
    /// # Panics
    ///
    /// If the game does, or if its journal does not read back from its text as the same game.
    pub fn monkey(&mut self, seed: u64, steps: usize) {
        const LETTERS: &[u8] = b"wasdwasdhjkl      fffttuuurrvogb+-";
        let mut dice = Dice::new(seed);
        for _ in 0..steps {
            let (x, y) = (dice.below(45), dice.below(24));
            match dice.below(100) {
                0 => self.keys("n"),
                1 => self.keys("?").wait(500).draw_both_ways().keys("?"),
                2 => self.keys("p").wait(500).draw_both_ways().keys("p"),
                3 | 4 => self.resize(Size::new(1 + x * 3, 1 + y * 2)),
                5..10 => self.resize(Size::new(80, 24)),
                10..25 => self.wait(dice.below(2500) as u64),
                25..45 => self.click(
                    [Button::Left, Button::Left, Button::Middle, Button::Right][dice.below(4)],
                    x,
                    y,
                ),
                45..60 => self.press(Key::Arrow(Dir::ALL[dice.below(4)])),
                60..63 => self.press(
                    [Key::Enter, Key::Home, Key::End, Key::PageUp, Key::PageDown][dice.below(5)],
                ),
                _ => self.press(Key::Char(LETTERS[dice.below(LETTERS.len())].into())),
            }
            .draw_both_ways();
        }
        self.0.farewell();
        for game in self.0.table.retired.iter().chain([self.journal()]) {
            let text = game.to_string();
            let read = Journal::<C::Rules>::read(&Source::new("game", text.clone()));
            let read = read.unwrap_or_else(|error| panic!("{error:#}\n{text}"));
            assert_eq!(read.to_string(), text);
            assert_eq!(read.state().to_string(), game.state().to_string());
            assert_eq!(read.state().outcome(), game.state().outcome());
        }
    }

    fn draw_both_ways(&mut self) -> &mut Self {
        self.0.draw(true);
        self.0.draw(false);
        self
    }

    fn think(&mut self) -> &mut Self {
        while let Some(job) = self.0.table.job.take() {
            self.0.answer((job.work)(&job.cancel), &job.cancel);
        }
        self
    }
}
