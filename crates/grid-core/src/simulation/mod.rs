//! Runs the app for a test, with no terminal, no disk and no system clock.

mod monkey;

use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, SystemTime};

use crate::app::{App, AppInit};
use crate::grid::{Grid, Pos, Size};
use crate::input::{Button, Input, Key, Mouse};
use crate::model::{AnyJournal, Attempt, Journal, Origin, RulesInfo};
use crate::options::{OptionValues, common_settings};
use crate::play::{Console, ConsolePage, PageInit, Role};
use crate::read::Source;
use crate::screen::{Cell, Style};
use crate::spec::{DealRequest, GameSpec, ProgramSpec, Start};
use crate::storage::{Store, StoredSettings};
use crate::text::Lang;
use crate::ui::Effect;
use crate::work::{Cancel, Job};

const START_DATE: SystemTime = SystemTime::UNIX_EPOCH;
const WINDOW: Size = Size::new(80, 24);

/// The lowest contrast ratio that the Web Content Accessibility Guidelines allow for text.
const MIN_CONTRAST: f64 = 4.5;

/// A game in an 80×24 window, where time passes only when asked to and threads take none.
///
/// Its seeds and its date are fixed, so it repeats exactly.
pub struct Simulation<C: Console> {
    host: FakeHost,
    /// The title of each page that [`Simulation::monkey`] has drawn.
    titles: BTreeSet<String>,
    console: PhantomData<C>,
}

impl<G: GameSpec> Simulation<G> {
    /// Starts the whole program, with its menu, as if these settings and options were its flags.
    ///
    /// # Panics
    ///
    /// If no game can be dealt with `options`.
    pub fn start(settings: &[(&str, &str)], options: &[(&str, &str)], seed: u64) -> Self {
        let options = OptionValues::of(options);
        let request = DealRequest {
            start: Start::Seed(seed),
            is_random: true,
            lang: Lang::En,
            date: START_DATE,
            store: &Store::default(),
            cancel: &Cancel::default(),
        };
        let deal = ProgramSpec::of::<G>().deal;
        let game = deal(&options, None, &request, Origin::Random(seed));
        let game = game.unwrap_or_else(|error| panic!("{error:#}"));
        let mut simulation = Self::seated(settings, game.into_typed(), seed);
        simulation.host.app.set_chosen_options(options);
        simulation
    }

    /// Like [`Simulation::start`], but with `game` on the board.
    pub fn seated(settings: &[(&str, &str)], game: Journal<G::Rules>, seed: u64) -> Self {
        let spec = Rc::new(ProgramSpec::of::<G>());
        let page = (spec.board_page)(Box::new(game), Role::Game);
        Self::new(FakeHost::new(page, Some(spec), OptionValues::of(settings), seed))
    }

    /// Opens a lesson, as `learn NAME --seed SEED` does.
    ///
    /// # Panics
    ///
    /// If the game has no such lesson.
    pub fn learn(&mut self, name: &str, seed: u64) -> &mut Self {
        let lesson = G::lessons().into_iter().find(|lesson| lesson.name() == name);
        let lesson = lesson.unwrap_or_else(|| panic!("there is no lesson {name}"));
        self.host.app.lesson_seed = Some(seed);
        self.host.app.open_lesson(lesson);
        self.settle()
    }

    /// Starts each preset from the menu.
    ///
    /// # Panics
    ///
    /// If one does not deal the kind of game that it states.
    pub fn check_presets(&mut self) {
        let spec = ProgramSpec::of::<G>();
        for index in 0..G::presets().len() {
            let preset = (spec.presets)(&self.host.app.context().chosen_options).swap_remove(index);
            self.keys("m").press(Key::Char(preset.key));
            assert_eq!(self.host.game().kind(), preset.kind);
        }
    }
}

impl<C: Console> Simulation<C> {
    /// Plays `game` on from where it stands, with no menu.
    pub fn play(console: C, game: Journal<C::Rules>, lang: Lang) -> Self {
        Self::without_menu(PageInit::new(console, Box::new(game), Role::Game), lang)
    }

    /// Replays `game`, with no menu.
    pub fn watch(console: C, game: Journal<C::Rules>, lang: Lang) -> Self {
        Self::without_menu(PageInit::new(console, Box::new(game), Role::Replay), lang)
    }

    fn without_menu(page: PageInit, lang: Lang) -> Self {
        let settings = OptionValues::of(&[(common_settings::LANG.name, lang.pick("ko", "en"))]);
        Self::new(FakeHost::new(page, None, settings, 0))
    }

    fn new(host: FakeHost) -> Self {
        let mut simulation = Self { host, titles: BTreeSet::new(), console: PhantomData };
        simulation.resize(WINDOW);
        simulation
    }

    /// Opens a page of the game's own.
    pub fn open(&mut self, page: ConsolePage<C::Rules>) -> &mut Self {
        self.host.app.open_play_page(page.init);
        self.settle()
    }

    /// Presses a key.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.input(Input::Key(key))
    }

    /// Presses each character of `keys`.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(Key::Char(key));
        }
        self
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
        let elapsed = Duration::from_millis(millis);
        let date = self.host.app.context().date + elapsed;
        self.host.app.tick(elapsed, date);
        self.settle()
    }

    /// Gives the window another size.
    pub fn resize(&mut self, window: Size) -> &mut Self {
        self.host.app.resize(window);
        self.settle()
    }

    /// Makes all work wait for [`Simulation::finish_work`], so that its result comes late.
    pub fn delay_work(&mut self) -> &mut Self {
        self.host.delayed_jobs.get_or_insert_default();
        self
    }

    /// Does the work that has been waiting, and from now on does work at once again.
    pub fn finish_work(&mut self) -> &mut Self {
        for job in self.host.delayed_jobs.take().unwrap_or_default() {
            self.host.app.host_effects.push(Effect::Spawn(job));
        }
        self.settle()
    }

    /// Returns the text of each row of the window, without the spaces at its end.
    pub fn rows(&mut self) -> Vec<String> {
        self.host.app.draw(true).rows()
    }

    /// Returns what the last key was answered with, under the setting `accessible`.
    pub fn said(&mut self) -> String {
        let screen = self.host.app.draw(true);
        let Some(spoken) = screen.spoken_rows.filter(|rows| rows.are_new) else {
            return String::new();
        };
        screen.rows()[spoken.top..].join(" ").trim_end().to_owned()
    }

    /// Lists each character in the window that is not a space, with its cell and its style.
    pub fn letters(&mut self, colour: bool) -> Vec<(Pos, char, Style)> {
        let screen = self.host.app.draw(colour);
        let mut letters = Vec::new();
        for pos in screen.size().positions() {
            if let Some(&Cell::Letter(letter, style)) = screen.row(pos.y).get(pos.x)
                && letter != ' '
            {
                letters.push((pos, letter, style));
            }
        }
        letters
    }

    /// Returns the colour of each half of a cell, in twice as many rows as the window has. It is
    /// `None` for the terminal's own colours, and text counts as its background.
    pub fn pixels(&mut self) -> Grid<Option<u8>> {
        let screen = self.host.app.draw(true);
        let size = Size::new(screen.size().width, 2 * screen.size().height);
        Grid::from_fn(size, |pos| match screen.row(pos.y / 2).get(pos.x) {
            Some(Cell::Letter('▀', style)) if pos.y.is_multiple_of(2) != style.reverse => {
                style.fg
            }
            Some(Cell::Letter(_, style)) => style.bg,
            _ => None,
        })
    }

    /// Returns true if nothing will happen until there is input.
    pub fn is_idle(&self) -> bool {
        self.host.app.next_wake().is_none()
    }

    /// Lists the characters whose fixed colours have a contrast below 4.5:1. One that has the colour
    /// of its own background is meant to be invisible, and is left out.
    pub fn faint_letters(&mut self) -> Vec<(Pos, char, Style)> {
        let mut letters = self.letters(true);
        // Half blocks are pixels of a picture, and no text.
        letters.retain(|(_, letter, _)| *letter != '▀');
        letters.retain(|(_, _, style)| {
            style.fg != style.bg && style.contrast().is_some_and(|ratio| ratio < MIN_CONTRAST)
        });
        letters
    }

    /// Returns the game on the board, or as much of a replay as has been shown.
    pub fn journal(&self) -> &Journal<C::Rules> {
        self.host.game().typed()
    }

    /// Lists the exercises that have been answered.
    pub fn attempts(&self) -> &[Attempt] {
        &self.host.app.context().attempts
    }

    /// Returns true if the program would have ended.
    pub fn has_quit(&self) -> bool {
        self.host.app.is_quitting
    }

    fn input(&mut self, input: Input) -> &mut Self {
        self.host.app.input(input);
        self.settle()
    }

    fn settle(&mut self) -> &mut Self {
        self.host.run_effects();
        self
    }
}

/// A stand-in for the host. It runs threads' work at once, and saves games in memory.
struct FakeHost {
    app: App,
    store: Store,
    /// The work that is waiting, or `None` if work is done at once.
    delayed_jobs: Option<Vec<Job>>,
}

impl FakeHost {
    fn new(
        page: PageInit,
        spec: Option<Rc<ProgramSpec>>,
        settings: OptionValues,
        seed: u64,
    ) -> Self {
        let rules: RulesInfo = page.game.info();
        let mut app = App::new(AppInit {
            rules,
            spec,
            system_lang: Lang::En,
            date: START_DATE,
            seed,
            has_few_colours: false,
            is_east_asian_locale: false,
            stored: StoredSettings::default(),
            flag_settings: settings,
        });
        app.start_game(page);
        Self { app, store: Store::default(), delayed_jobs: None }
    }

    fn game(&self) -> &dyn AnyJournal {
        self.app.current_game().expect("a simulation starts with a game")
    }

    fn run_effects(&mut self) {
        self.app.note_sightings();
        self.save_current_game();
        while !self.app.host_effects.is_empty() {
            for effect in std::mem::take(&mut self.app.host_effects) {
                match effect {
                    Effect::Spawn(job) => match &mut self.delayed_jobs {
                        Some(jobs) => jobs.push(job),
                        None => job(&self.store),
                    },
                    Effect::SaveReplacedGame(game) => {
                        assert_reads_back(game.as_ref());
                        self.save(game.as_ref());
                    }
                    _ => {}
                }
            }
            self.app.update();
            self.app.note_sightings();
            self.save_current_game();
        }
    }

    /// Saves the game on the board at the moments when the real host adds it to the records.
    fn save_current_game(&mut self) {
        if self.game().is_over() || self.app.is_game_covered() {
            self.save(self.game().boxed_clone().as_ref());
        }
    }

    fn save(&mut self, game: &dyn AnyJournal) {
        let path = PathBuf::from(format!("{:?}", game.metadata().started));
        if game.has_begun() && self.store.put_in_memory(path.clone(), game.to_text()) {
            self.app.game_saved(path, game.summary());
        }
    }
}

/// Panics unless the text of `game` reads back as the same game.
fn assert_reads_back(game: &dyn AnyJournal) {
    let text = game.to_text();
    let read = game.info().read(&Source::new("game", text.clone()));
    let read = read.unwrap_or_else(|error| panic!("{error:#}\n{text}"));
    assert_eq!(read.to_text(), text);
    assert_eq!(read.state_text(), game.state_text());
    assert_eq!(read.outcome(), game.outcome());
}
