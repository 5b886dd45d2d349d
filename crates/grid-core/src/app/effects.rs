//! Carries out the effects that pages ask for.

use std::rc::Rc;

use super::App;
use crate::options::common_settings;
use crate::speech::Narrator;
use crate::storage::SettingsChange;
use crate::ui::{Effect, Effects};

impl App {
    pub(super) fn apply_all(&mut self, effects: Effects) {
        for effect in effects.into_vec() {
            self.apply(effect);
        }
        // An effect may have changed a setting or begun a game, and a saved game holds some settings.
        if self.cx.has_menu
            && let Some(game) = &mut self.game
        {
            let settings = self.settings.to_save_with_game(&self.cx.settings);
            game.session_mut().game.metadata_mut().settings = settings;
        }
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::OpenPage(page) => self.open_page(page),
            Effect::ClosePage => self.close_page(),
            Effect::OpenHelp => self.open_help(),
            Effect::Quit => self.is_quitting = true,
            Effect::OpenLesson(lesson) => self.open_lesson(lesson),
            Effect::OpenLessonAfter(lesson) => self.open_lesson_after(lesson),
            Effect::StartGame(new_game) => self.deal_chosen_game(new_game),
            Effect::DealNextGame(new_game) => self.deal_next_game(new_game),
            Effect::ResumeGame(stored) => self.resume(stored),
            Effect::ReplayStoredGame(stored) => self.replay_stored(stored),
            Effect::ReplayGame(game) => self.replay(game),
            Effect::DropHeldInput => self.queue.drop_held_from(self.pages.len()),
            Effect::ShowNotice(text) => self.show_notice(text),
            Effect::Say(text) => self.narrator.add_news(text),
            Effect::RingBell => {
                if common_settings::BELL.is_on(&self.cx.settings) {
                    self.bells += 1;
                }
            }
            Effect::SetSetting { name, value } => self.set_setting(name, &value),
            Effect::SaveSettings(change) => {
                self.host_effects.push(Effect::SaveSettings(change.clone()));
                self.apply_settings_change(change);
            }
            Effect::RecordAttempt(attempt) => {
                let passed_before = self.count_passed_lessons();
                Rc::make_mut(&mut self.cx.attempts).push(attempt.clone());
                if self.count_passed_lessons() > passed_before {
                    self.announce_pass();
                }
                self.host_effects.push(Effect::RecordAttempt(attempt));
                self.update_pages();
            }
            Effect::SaveReplacedGame(_)
            | Effect::SaveSightings(_)
            | Effect::SwitchToFile(_)
            | Effect::Spawn(_) => {
                self.host_effects.push(effect);
            }
        }
    }

    fn apply_settings_change(&mut self, change: SettingsChange) {
        match change {
            SettingsChange::Setting { name, value } => self.set_setting(name, &value),
            SettingsChange::Options(options) => self.set_chosen_options(options),
            SettingsChange::Rebind { control, key, pages } => {
                let keymap = Rc::make_mut(&mut self.cx.keymap);
                keymap.rebind(&control, key, &pages);
                keymap.drop_unusable_bindings();
                self.update_pages();
            }
            SettingsChange::ResetKeys => {
                Rc::make_mut(&mut self.cx.keymap).rebound.clear();
                self.update_pages();
            }
        }
    }

    fn set_setting(&mut self, name: &str, value: &str) {
        self.settings.set(name, value);
        self.merge_settings();
        self.update_pages();
    }

    /// Copies the settings into the context. Call it after any of their layers has changed.
    pub(super) fn merge_settings(&mut self) {
        let values = self.settings.merged();
        self.cx.lang = common_settings::chosen_lang(&values).unwrap_or(self.system_lang);
        self.cx.settings = Rc::new(values);
        if !self.cx.is_accessible() {
            self.narrator = Narrator::default();
        }
    }
}
