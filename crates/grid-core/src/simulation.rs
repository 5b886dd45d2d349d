//! A sitting with no terminal, no disk and no clock, for tests.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use crate::game::Origin;
use crate::keys::Input;
use crate::records::Summary;
use crate::screen::Cell;
use crate::sitting::{Extras, Outset, Request, Sitting};
use crate::stage::Role;
use crate::work::Job;
use crate::{
    Attempt, Button, Cancel, Choices, Console, Dice, Dir, Journal, Key, Lang, Mouse, Opening, Order,
};
use crate::{Pos, Program, Rules, Size, Source, Start, Store, Style};

/// A sitting in an 80×24 window, where time passes only when asked to and thinking takes none.
///
/// Its seeds and its date are fixed, so it repeats exactly.
pub struct Simulation<C: Console> {
    sitting: Sitting<C>,
    store: Store,
    date: SystemTime,
    /// Work that is held back, if it is not done at once.
    held: Option<Vec<Job>>,
    attempts: Vec<Attempt>,
    /// The first row of each frame that the monkey has drawn.
    titles: BTreeSet<String>,
}

impl<P: Program> Simulation<P> {
    /// A bare start of the whole program, menu and all, with these settings and this kind of game.
    ///
    /// # Panics
    ///
    /// If the kind cannot be dealt.
    pub fn start(settings: &[(&str, &str)], kind: &[(&str, &str)], seed: u64) -> Self {
        let deal = |kind| {
            let (kind, store, cancel) =
                (Choices::of(kind).filled(P::FIELDS), &Store::default(), &Cancel::default());
            let order = Order {
                kind,
                start: Start::Seed(seed),
                is_random: true,
                previous: None,
                lang: Lang::En,
                store,
                cancel,
            };
            P::deal(&order).unwrap_or_else(|error| panic!("{error:#}"))
        };
        let mut this = Self::seated(
            settings,
            Journal::dealt(deal(kind), Origin::Random(seed), Self::FIRST_DAY),
            seed,
        );
        this.sitting.kind = Choices::of(kind);
        this
    }

    /// Like [`Simulation::start`], but with `game` on the board.
    pub fn seated(settings: &[(&str, &str)], game: Journal<P::Rules>, seed: u64) -> Self {
        let mut sitting =
            Sitting::new(Some(Extras::default()), Self::outset(Choices::of(settings), seed));
        sitting.seat(P::default(), game);
        Self::begin(sitting)
    }

    /// Starts each preset from the menu.
    ///
    /// # Panics
    ///
    /// If one does not deal the kind that it states.
    pub fn check_presets(&mut self) {
        for preset in P::PRESETS {
            assert_eq!(
                self.keys("m").press(Key::Char(preset.key)).journal().start().kind(),
                preset.kind
            );
        }
    }
}

impl<C: Console> Simulation<C> {
    const FIRST_DAY: SystemTime = SystemTime::UNIX_EPOCH;

    /// Plays `game` on from where it stands, with no menu.
    pub fn play(console: C, game: Journal<C::Rules>, lang: Lang) -> Self {
        let mut sitting = Self::plain(lang);
        sitting.seat(console, game);
        Self::begin(sitting)
    }

    /// Replays `game`, with no menu.
    pub fn watch(console: C, game: Journal<C::Rules>, lang: Lang) -> Self {
        let mut sitting = Self::plain(lang);
        sitting.seat_as(Role::Replay, console, game);
        Self::begin(sitting)
    }

    fn outset(flagged: Choices, seed: u64) -> Outset {
        Outset {
            system_lang: Lang::En,
            date: Self::FIRST_DAY,
            seed,
            has_few_colours: false,
            stored: Default::default(),
            flagged,
        }
    }

    fn plain(lang: Lang) -> Sitting<C> {
        Sitting::new(None, Self::outset(Choices::of(&[("lang", lang.pick("ko", "en"))]), 0))
    }

    fn begin(sitting: Sitting<C>) -> Self {
        let (store, held, attempts, titles) = Default::default();
        let mut this = Self { sitting, store, date: Self::FIRST_DAY, held, attempts, titles };
        this.resize(Size::new(80, 24));
        this
    }

    /// Opens a page of the game's own.
    pub fn open(&mut self, page: Opening<C::Rules>) -> &mut Self {
        self.sitting.open(page);
        self.think()
    }

    /// Presses a key.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.input(Input::Key(key))
    }

    /// Presses each letter of `keys`.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().fold(self, |this, key| this.press(Key::Char(key)))
    }

    /// Presses or releases a mouse button.
    pub fn mouse(&mut self, button: Button, down: bool, x: usize, y: usize) -> &mut Self {
        self.input(Input::Mouse(Mouse { button, down, pos: Pos::new(x, y), time: Duration::ZERO }))
    }

    /// Presses and releases a mouse button.
    pub fn click(&mut self, button: Button, x: usize, y: usize) -> &mut Self {
        self.mouse(button, true, x, y).mouse(button, false, x, y)
    }

    /// Moves the pointer.
    pub fn point(&mut self, x: usize, y: usize) -> &mut Self {
        self.input(Input::Moved(Pos::new(x, y)))
    }

    /// Lets time pass.
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.date += Duration::from_millis(millis);
        self.sitting.pass(Duration::from_millis(millis), self.date);
        self.think()
    }

    /// Gives the window another size.
    pub fn resize(&mut self, window: Size) -> &mut Self {
        self.sitting.resize(window);
        self.think()
    }

    /// From now on work waits for [`Simulation::finish_work`], so that its answer comes late.
    pub fn delay_work(&mut self) -> &mut Self {
        self.held.get_or_insert_default();
        self
    }

    /// Does the work that has waited, and from now on does work at once again.
    pub fn finish_work(&mut self) -> &mut Self {
        self.sitting.requests.extend(self.held.take().into_iter().flatten().map(Request::Work));
        self.think()
    }

    /// The text of each row of the window, without the spaces at its end.
    pub fn rows(&mut self) -> Vec<String> {
        self.sitting.draw(true).rows()
    }

    /// Each letter in the window but for spaces, with its cell and its style.
    pub fn letters(&mut self, colour: bool) -> Vec<(Pos, char, Style)> {
        let screen = self.sitting.draw(colour);
        let letter = |pos: Pos| match screen.row(pos.y).get(pos.x)? {
            &Cell::Letter(letter, style) => (letter != ' ').then_some((pos, letter, style)),
            Cell::Tail => None,
        };
        screen.size().positions().filter_map(letter).collect()
    }

    /// The letters whose fixed colours have less contrast than WCAG's 4.5:1. Those in their own
    /// background's colour are meant not to show, and are left out.
    pub fn faint_letters(&mut self) -> Vec<(Pos, char, Style)> {
        let is_faint = |style: Style| {
            style.contrast().is_some_and(|ratio| ratio < 4.5 && style.fg != style.bg)
        };
        self.letters(true).into_iter().filter(|letter| is_faint(letter.2)).collect()
    }

    /// The game on the board, or the one being watched, so far.
    ///
    /// # Panics
    ///
    /// Never, since a simulation begins with a board.
    pub fn journal(&self) -> &Journal<C::Rules> {
        &self.sitting.board.as_ref().expect("a simulation has a board").table.journal
    }

    /// The exercises that have been answered.
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Whether the program would have ended.
    pub fn has_quit(&self) -> bool {
        self.sitting.quitting
    }

    /// The first row of every frame that [`Simulation::monkey`] has seen, which names each page.
    pub fn titles(&self) -> &BTreeSet<String> {
        &self.titles
    }

    /// Feeds it random keys, clicks, resizes and time, drawing after each.
    ///
    /// # Panics
    ///
    /// If the game does, or if a journal does not read back from its text as the same game.
    pub fn monkey(&mut self, seed: u64, steps: usize) {
        const LETTERS: &[u8] = b"wasdwasdhjkl      fffttuuurrvogbecixyz123456789+-\t\x08";
        const KEYS: [Key; 7] =
            [Key::Enter, Key::Enter, Key::Enter, Key::Home, Key::End, Key::PageUp, Key::PageDown];
        let mut dice = Dice::new(seed);
        for _ in 0..steps {
            let (x, y, is_covered) = (dice.below(60), dice.below(24), self.sitting.is_covered());
            match dice.below(100) {
                0 => self.keys("n"),
                1 => self.keys("?").wait(500).draw_both_ways().keys("?"),
                2 => self.keys("p").wait(500).draw_both_ways().keys("p"),
                3 | 4 => self.resize(Size::new(1 + x * 3, 1 + y * 2)),
                5..10 => self.resize(Size::new(80, 24)),
                10 => self
                    .keys("m")
                    .draw_both_ways()
                    .press(Key::Char(b"cnilro"[dice.below(6)].into())),
                11..16 if is_covered => self.press(Key::Esc),
                11..25 => self.wait(dice.below(2500) as u64),
                25..43 => self.click(
                    [Button::Left, Button::Left, Button::Middle, Button::Right][dice.below(4)],
                    x,
                    y,
                ),
                43..45 => self.point(x, y),
                45..60 => self.press(Key::Arrow(Dir::ALL[dice.below(4)])),
                60..65 => self.press(KEYS[dice.below(KEYS.len())]),
                _ => self.press(Key::Char(LETTERS[dice.below(LETTERS.len())].into())),
            }
            .draw_both_ways();
            // A monkey that has found Quit in the menu goes on all the same.
            self.sitting.quitting &= !is_covered;
        }
        self.sitting.farewell();
        assert_reads_back(self.journal());
    }

    fn draw_both_ways(&mut self) -> &mut Self {
        self.sitting.draw(false);
        let title = self.rows().swap_remove(0);
        self.titles.insert(title.split("  ").next().unwrap_or_default().trim().to_owned());
        self
    }

    fn input(&mut self, input: Input) -> &mut Self {
        self.sitting.input(input);
        self.think()
    }

    /// Stands in for the host.
    fn think(&mut self) -> &mut Self {
        self.keep(None);
        while !self.sitting.requests.is_empty() {
            for request in std::mem::take(&mut self.sitting.requests) {
                match (request, &mut self.held) {
                    (Request::Work(job), Some(held)) => held.push(job),
                    (Request::Work(job), None) => job(&self.store),
                    (Request::Retire(game), _) => self.keep(Some(&game)),
                    (Request::Note(attempt), _) => self.attempts.push(attempt),
                    (Request::Adopt(_) | Request::Remember(_), _) => {}
                }
            }
            self.sitting.update();
            self.keep(None);
        }
        self
    }

    /// Saves a game that was left, or else the one on the board if the host would report it.
    fn keep(&mut self, retired: Option<&Journal<C::Rules>>) {
        let game = retired.inspect(|game| assert_reads_back(game)).unwrap_or(self.journal());
        if game.has_begun() && (retired.is_some() || game.is_over() || self.sitting.is_covered()) {
            let (file, summary) = (
                (PathBuf::from(format!("{:?}", game.started)), game.to_string()),
                Summary::of(game),
            );
            if !self.store.texts.contains(&file) {
                self.store.texts.retain(|(path, _)| *path != file.0);
                self.sitting.saved(file.0.clone(), summary);
                self.store.texts.push(file);
            }
        }
    }
}

fn assert_reads_back<R: Rules>(game: &Journal<R>) {
    let text = game.to_string();
    let read = Journal::<R>::read(&Source::new("game", text.clone()));
    let read = read.unwrap_or_else(|error| panic!("{error:#}\n{text}"));
    assert_eq!(read.to_string(), text);
    assert_eq!(read.state().to_string(), game.state().to_string());
    assert_eq!(read.state().outcome(), game.state().outcome());
}
