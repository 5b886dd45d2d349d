//! Writes the app's games, settings and lesson results to disk, and tells the player of failures.

use std::io::{self, Write};

use anyhow::{Error, Result};

use crate::app::App;
use crate::model::{AnyJournal, Summary};
use crate::records::report;
use crate::storage::{
    SaveFile, SavedGames, Saver, SettingsChange, SettingsError, SettingsFile, Store,
};
use crate::text::printable;
use crate::tr;
use crate::ui::Effect;
use crate::work::Job;

pub(crate) struct Persistence {
    pub(super) store: Store,
    /// Work that is yet to be given a thread. It starts after the games are saved, so it can read them.
    pub(super) jobs: Vec<Job>,
    saver: Saver,
    /// It is `None` if no settings may be written.
    settings_file: Option<SettingsFile>,
    /// What is wrong with the settings file. It is printed when the program ends.
    settings_error: Option<SettingsError>,
    /// True once the player has been told that saving fails, which is said only once.
    has_warned: bool,
    /// True if the current game has been written since the app's records last heard of it.
    are_records_stale: bool,
    /// True if the current game was over when it was last saved.
    was_over: bool,
    /// The length that the file of sightings had when it was last read for the current game.
    sightings_length: Option<u64>,
}

impl Persistence {
    pub(crate) fn new(store: Store, settings_file: Option<SettingsFile>) -> Self {
        Self {
            saver: Saver::new(store.clone()),
            store,
            jobs: Vec::new(),
            settings_file,
            settings_error: None,
            has_warned: false,
            are_records_stale: false,
            was_over: false,
            sightings_length: None,
        }
    }

    /// Carries out the app's effects, and saves what is new in its game.
    pub(super) fn save(&mut self, app: &mut App) {
        loop {
            for effect in std::mem::take(&mut app.host_effects) {
                self.apply(effect, app);
            }
            self.save_current_game(app);
            let could_set_record = app.current_game().is_some_and(|game| game.can_set_record());
            // This comes after the saver has told a second try at a daily deal from a first.
            if self.sightings_length.is_none() {
                self.read_sightings(app);
            }
            app.note_sightings();
            let is_practice = app.current_game().is_some_and(|game| !game.can_set_record());
            if could_set_record && is_practice {
                self.save_current_game(app);
            }
            // Telling the app of a saved game can make a page ask for more.
            if app.host_effects.is_empty() {
                return;
            }
        }
    }

    /// Tells the app of the boards that other runs have shown, if there are new ones.
    pub(super) fn read_sightings(&mut self, app: &mut App) {
        if !app.needs_stored_sightings() {
            return;
        }
        let length = Some(self.store.sightings_length());
        if length != self.sightings_length {
            self.sightings_length = length;
            app.set_stored_sightings(self.store.sightings());
        }
    }

    fn apply(&mut self, effect: Effect, app: &mut App) {
        match effect {
            Effect::Spawn(job) => self.jobs.push(job),
            Effect::SaveReplacedGame(game) => self.save_replaced_game(game, app),
            Effect::SwitchToFile(file) => self.switch_to(file),
            Effect::SaveSightings(sightings) => self.store.add_sightings(&sightings),
            Effect::SaveSettings(change) => self.save_settings(&change, app),
            Effect::RecordAttempt(attempt) => {
                if let Err(error) = self.store.add_attempt(&attempt) {
                    self.warn_once(&error, app);
                }
            }
            // The app carries out all other effects itself.
            _ => {}
        }
    }

    fn save_current_game(&mut self, app: &mut App) {
        let is_quitting = app.is_quitting;
        let is_covered = app.is_game_covered();
        let Some(page) = &mut app.game else { return };
        let game = page.session_mut().game.as_mut();
        let has_just_ended = game.is_over() && !self.was_over;
        self.was_over = game.is_over();

        // Syncing and summarising are slow, so neither is done for an ordinary move.
        let is_final = is_quitting || has_just_ended;
        let result = if is_final { self.saver.save_and_sync(game) } else { self.saver.save(game) };
        self.are_records_stale |= matches!(result, Ok(true));
        let needs_summary = self.are_records_stale && (is_final || is_covered);
        let summary = needs_summary.then(|| game.summary());
        self.report(result, summary, app);
    }

    fn save_replaced_game(&mut self, mut game: Box<dyn AnyJournal>, app: &mut App) {
        let result = self.saver.save_and_sync(game.as_mut());
        self.are_records_stale |= matches!(result, Ok(true));
        let summary = self.are_records_stale.then(|| game.summary());
        self.report(result, summary, app);
        self.switch_to(None);
        self.was_over = false;
    }

    fn switch_to(&mut self, resumed: Option<SaveFile>) {
        self.saver.switch_to(resumed);
        self.sightings_length = None;
    }

    /// Tells the player if saving failed, and gives `summary` to the app's records.
    fn report(&mut self, result: Result<bool>, summary: Option<Summary>, app: &mut App) {
        if let Some(summary) = summary {
            self.are_records_stale = false;
            if self.saver.is_in_folder()
                && let Some(path) = self.saver.path()
            {
                app.game_saved(path.to_owned(), summary);
            }
        }
        if let Err(error) = result {
            self.warn_once(&error, app);
        }
    }

    fn warn_once(&mut self, error: &Error, app: &mut App) {
        if self.has_warned {
            return;
        }
        self.has_warned = true;
        let lang = app.context().lang;
        let cause = printable(&error.root_cause().to_string());
        app.show_notice(tr!(
            lang,
            "저장할 수 없습니다: {cause}",
            "This game is not saving: {cause}"
        ));
    }

    fn save_settings(&mut self, change: &SettingsChange, app: &mut App) {
        let Some(file) = &self.settings_file else { return };
        let Err(error) = file.write(change) else {
            self.settings_error = None;
            return;
        };
        if let Some(error) = error.downcast_ref::<SettingsError>() {
            self.report_settings_error(error.clone(), app);
            return;
        }
        let lang = app.context().lang;
        let cause = printable(&error.root_cause().to_string());
        app.show_notice(tr!(
            lang,
            "설정을 저장할 수 없습니다: {cause}",
            "This choice cannot be kept: {cause}"
        ));
    }

    pub(crate) fn report_settings_error(&mut self, error: SettingsError, app: &mut App) {
        let line = error.line;
        app.show_notice(tr!(
            app.context().lang,
            "settings.toml의 {line}번째 줄이 잘못되었습니다. 고칠 때까지 설정을 저장하지 않습니다.",
            "settings.toml, line {line}, is damaged. Choices are not kept until it is mended."
        ));
        self.settings_error = Some(error);
    }

    /// Prints the records that were set, what is wrong with the settings, and how to resume.
    pub(super) fn print_exit_messages(&self, app: &App) -> io::Result<()> {
        let cx = app.context();
        let name = cx.rules.name;
        if let Some(line) = self.new_records(app) {
            writeln!(io::stdout(), "{line}")?;
        }
        if let Some(error) = &self.settings_error {
            writeln!(io::stderr(), "{name}: warning: {}", printable(&error.to_string()))?;
        }
        if app.current_game().is_some_and(|game| !game.is_over())
            && let Some(path) = self.saver.path()
        {
            let mut command = format!("{name} --resume");
            if !self.saver.is_in_folder() {
                command += &printable(&format!(" \"{}\"", path.display()));
            }
            let hint =
                tr!(cx.lang, "저장했습니다. 이어 하려면: {command}", "Saved. To go on: {command}");
            writeln!(io::stderr(), "{hint}")?;
        }
        Ok(())
    }

    /// Names the records that the game on the board has set, if there are any.
    fn new_records(&self, app: &App) -> Option<String> {
        let cx = app.context();
        let summary = app.current_game()?.summary();
        if !cx.records.is_saved_fair_win(&summary) {
            return None;
        }
        let mut records = cx.records.as_ref().clone();
        // A short game can end before the thread that reads the folder does.
        if !records.is_loaded() {
            records.set_loaded(SavedGames::read(&cx.rules, &self.store).unwrap_or_default().games);
        }
        let beaten = report::beaten(&cx.rules, &summary, &records.compare(&summary)?, cx.lang);
        if beaten.is_empty() {
            return None;
        }
        Some(report::new_record(&beaten.join(", "), cx.lang))
    }

    pub(super) fn wait_for_disk(&mut self) {
        self.saver.wait_for_syncs();
    }
}
