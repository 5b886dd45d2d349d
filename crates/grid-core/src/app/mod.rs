//! The whole program as a state machine. Input, time and the results of threads go in, and frames
//! and effects come out. It never touches the terminal, the disk or the system's clock.

mod effects;
mod games;
mod input;
mod pages;
mod settings;
mod sightings;
mod speech;

use std::rc::Rc;
use std::time::{Duration, SystemTime};

use crate::dice::Dice;
use crate::grid::Size;
use crate::input::InputQueue;
use crate::model::{Attempt, RulesInfo};
use crate::options::{OptionValues, common_settings};
use crate::play::PlayPage;
use crate::records::{RecordCache, StoredGame};
use crate::screen::{Screen, Style};
use crate::spec::ProgramSpec;
use crate::speech::Narrator;
use crate::storage::{SavedGames, StoredSettings};
use crate::text::{Lang, clip};
use crate::tr;
use crate::ui::{Context, Effect, Effects, Page};
use crate::work::Task;
use games::PreparedGame;
use settings::SettingsLayers;
use sightings::SeenBoards;

/// A wait for a thread that is shorter than this is not shown, and even quitting waits for it.
const SHORT_WAIT: Duration = Duration::from_millis(35);

/// A notice stays for at least this long, so that a fast player's next key does not erase it unread.
const TIME_TO_READ: Duration = Duration::from_secs(4);

/// Everything that the app is told about the outside world when it starts.
pub(crate) struct AppInit {
    pub(crate) rules: RulesInfo,
    /// With `None` there is no menu, and every game is of the same kind as the first.
    pub(crate) spec: Option<Rc<ProgramSpec>>,
    pub(crate) system_lang: Lang,
    pub(crate) date: SystemTime,
    pub(crate) seed: u64,
    pub(crate) has_few_colours: bool,
    pub(crate) is_east_asian_locale: bool,
    pub(crate) stored: StoredSettings,
    /// The settings that were given on the command line.
    pub(crate) flag_settings: OptionValues,
}

pub(crate) struct App {
    /// The effects that need the disk or a thread, in order. The host carries them out.
    pub(crate) host_effects: Vec<Effect>,
    /// How many times the bell is to be rung with the next frame.
    pub(crate) bells: usize,
    pub(crate) is_quitting: bool,
    /// The seed of each lesson's first exercise, if the player chose one.
    pub(crate) lesson_seed: Option<u64>,
    /// The player's game, which lies under all other pages. A subcommand may start without one.
    pub(crate) game: Option<PlayPage>,
    /// The pages over the game, with the top one last.
    pages: Vec<Box<dyn Page>>,
    spec: Option<Rc<ProgramSpec>>,
    cx: Context,
    settings: SettingsLayers,
    system_lang: Lang,
    dice: Dice,
    /// The thread that deals or loads the game which the player asked for.
    game_task: Option<Task<anyhow::Result<PreparedGame>>>,
    /// The thread that reads the saved games and the progress in lessons.
    folder_task: Option<Task<(Vec<StoredGame>, Vec<Attempt>)>>,
    queue: InputQueue,
    /// How long input has been waiting for a thread.
    waited: Duration,
    /// How long the top page has been about to change by itself, whether or not input waits for that.
    busy_for: Duration,
    narrator: Narrator,
    notice: Option<Notice>,
    seen: SeenBoards,
}

/// A line at the bottom of the window.
struct Notice {
    text: String,
    /// It is `None` until the line has been drawn.
    shown_for: Option<Duration>,
}

impl App {
    pub(crate) fn new(init: AppInit) -> Self {
        let declared = init.spec.as_ref().map(|spec| spec.settings()).unwrap_or_default();
        let settings = SettingsLayers::new(declared, init.stored.values, init.flag_settings);
        let values = settings.merged();
        let mut dice = Dice::new(init.seed);
        let mut keymap = init.stored.keymap;
        let has_dropped_esc = keymap.drop_unusable_bindings();
        if let Some(spec) = &init.spec {
            keymap.game_actions =
                spec.controls_in_play().iter().map(|control| control.action).collect();
        }
        let cx = Context {
            rules: init.rules,
            lang: common_settings::chosen_lang(&values).unwrap_or(init.system_lang),
            window: Size::default(),
            date: init.date,
            settings: Rc::new(values),
            keymap: Rc::new(keymap),
            records: Rc::new(RecordCache::new(init.rules)),
            attempts: Rc::default(),
            next_seed: dice.short_seed(),
            next_options: init.spec.as_ref().map_or(|_| None, |spec| spec.next_options),
            has_menu: init.spec.is_some(),
            has_few_colours: init.has_few_colours,
            is_east_asian_locale: init.is_east_asian_locale,
            chosen_options: Rc::new(init.stored.options.unwrap_or_default()),
            draw_sample: init.spec.as_ref().map(|spec| spec.draw_sample),
            draw_lesson_sample: init.spec.as_ref().map(|spec| spec.draw_lesson_sample),
        };
        let mut app = Self {
            host_effects: Vec::new(),
            bells: 0,
            is_quitting: false,
            lesson_seed: None,
            game: None,
            pages: Vec::new(),
            spec: init.spec,
            cx,
            settings,
            system_lang: init.system_lang,
            dice,
            game_task: None,
            folder_task: None,
            queue: InputQueue::default(),
            waited: Duration::ZERO,
            busy_for: Duration::ZERO,
            narrator: Narrator::default(),
            notice: None,
            seen: SeenBoards::default(),
        };
        if has_dropped_esc {
            app.show_notice(tr!(
                app.cx.lang,
                "settings.toml: Esc는 늘 화면을 닫는 키라서 다른 동작에 쓸 수 없습니다.",
                "settings.toml: Esc always closes a page, so it was given to no other action."
            ));
        }
        app
    }

    pub(crate) fn context(&self) -> &Context {
        &self.cx
    }

    pub(crate) fn set_chosen_options(&mut self, options: OptionValues) {
        self.cx.chosen_options = Rc::new(options);
    }

    /// Sets the size of the window. Nothing happens on any page until the first call.
    pub(crate) fn resize(&mut self, window: Size) {
        if window == self.cx.window {
            return;
        }
        let is_first_size = self.cx.window == Size::default();
        self.cx.window = window;
        if is_first_size {
            self.read_folder();
            if self.game.as_ref().is_some_and(|game| game.session().is_from_menu) {
                self.suggest_large_view();
            }
        }
        self.update();
    }

    /// Starts reading the saved games and the progress in lessons, unless that is under way.
    fn read_folder(&mut self) {
        if self.folder_task.is_some() {
            return;
        }
        let rules = self.cx.rules;
        let (task, job) = Task::new(move |store, _| {
            let saved = SavedGames::read(&rules, store).unwrap_or_default();
            (saved.games, store.attempts())
        });
        self.folder_task = Some(task);
        self.host_effects.push(Effect::Spawn(job));
    }

    /// Takes in the results of any threads that have finished.
    pub(crate) fn update(&mut self) {
        if let Some((games, mut attempts)) = Task::take_result(&mut self.folder_task) {
            // After the first reading, new attempts are added as the player makes them.
            if !self.cx.records.is_loaded() {
                attempts.extend_from_slice(&self.cx.attempts);
                self.cx.attempts = Rc::new(attempts);
            }
            Rc::make_mut(&mut self.cx.records).set_loaded(games);
        }
        match Task::take_result(&mut self.game_task) {
            Some(Ok(game)) => self.receive_game(game),
            Some(Err(error)) => self.report_failed_deal(&error),
            None => {}
        }
        self.update_pages();
        self.process_queue();
    }

    /// Returns true while input must wait for a thread.
    fn is_waiting(&self) -> bool {
        self.game_task.is_some() || self.top_page().is_some_and(|page| page.is_waiting())
    }

    /// Returns the time until something happens without any input.
    pub(crate) fn next_wake(&self) -> Option<Duration> {
        let page_wake = self.top_play_page().and_then(PlayPage::next_wake);
        if self.cx.is_accessible() {
            return page_wake.into_iter().chain(self.until_end_of_silence()).min();
        }
        if !self.is_waiting() {
            return page_wake;
        }
        // The line about the wait appears after `SHORT_WAIT`, and then counts the seconds.
        let next_change = if self.waited < SHORT_WAIT {
            SHORT_WAIT
        } else {
            Duration::from_secs(self.waited.as_secs() + 1)
        };
        let until_change = next_change - self.waited;
        Some(page_wake.map_or(until_change, |wake| wake.min(until_change)))
    }

    /// Lets `elapsed` pass, after which it is `date`. Time passes only for the top page.
    pub(crate) fn tick(&mut self, elapsed: Duration, date: SystemTime) {
        self.cx.date = date;
        self.waited = if self.is_waiting() { self.waited + elapsed } else { Duration::ZERO };
        self.busy_for = if self.is_busy() { self.busy_for + elapsed } else { Duration::ZERO };
        if let Some(Notice { shown_for: Some(shown_for), .. }) = &mut self.notice {
            *shown_for += elapsed;
        }

        // The page stops at each of its timers, so that held input acts at the moment a hold ends.
        let depth = self.pages.len();
        let mut remaining = Some(elapsed);
        while let Some(time) = remaining
            && self.pages.len() == depth
        {
            let cx = self.cx.clone();
            let Some(page) = self.top_play_page_mut() else { break };
            let mut effects = Effects::default();
            remaining = page.tick(time, &cx, &mut effects);
            self.apply_all(effects);
            self.deliver_held_input();
        }
        self.process_queue();
    }

    /// Shows a line at the bottom of the window for a few seconds.
    pub(crate) fn show_notice(&mut self, text: String) {
        self.notice = Some(Notice { text, shown_for: None });
    }

    fn clear_notice_if_read(&mut self) {
        self.notice.take_if(|notice| notice.shown_for.is_some_and(|time| time >= TIME_TO_READ));
    }

    pub(crate) fn draw(&mut self, has_colour: bool) -> Screen {
        if self.cx.is_accessible() {
            return self.narrate(has_colour);
        }
        let mut screen = Screen::new(self.cx.window, self.cx.look(has_colour));
        if let Some(page) = self.top_page() {
            page.draw(&self.cx, &mut screen);
        }
        if self.is_waiting() && self.waited >= SHORT_WAIT {
            let seconds = self.waited.as_secs();
            let text = tr!(self.cx.lang, "생각 중... {seconds}초", "Thinking... {seconds}s");
            let progress = self.top_page().map(|page| page.progress()).unwrap_or_default();
            replace_bottom_row(format!("{text}   {progress}").trim_end(), &mut screen);
        } else if let Some(notice) = &mut self.notice {
            notice.shown_for.get_or_insert(Duration::ZERO);
            replace_bottom_row(&notice.text, &mut screen);
        }
        screen
    }

    /// Ends the program, and writes the time since the last move into the game's journal.
    pub(crate) fn close(&mut self) {
        self.is_quitting = true;
        self.game_task = None;
        self.pages.clear();
        if let Some(game) = &mut self.game {
            game.session_mut().stop();
        }
    }

    /// Returns the lines to leave on the terminal: the game's own, and a notice that was never drawn.
    pub(crate) fn farewell(&self) -> Vec<String> {
        let mut lines = self.game.as_ref().map(PlayPage::farewell).unwrap_or_default();
        // Someone who cannot see the shell come back would go on typing into it.
        if self.cx.is_accessible() {
            lines.insert(0, tr!(self.cx.lang, "프로그램을 끝냅니다.", "Leaving the program."));
        }
        if let Some(Notice { text, shown_for: None }) = &self.notice {
            lines.push(text.clone());
        }
        lines
    }
}

fn replace_bottom_row(text: &str, screen: &mut Screen) {
    let size = screen.size();
    let bottom = size.height.saturating_sub(1);
    // Shortening the screen erases the row, with any buttons on it.
    screen.set_height(bottom);
    screen.set_height(size.height);
    screen.gotoxy(0, bottom).paint(&clip(text, size.width), Style::PLAIN.bold());
}
