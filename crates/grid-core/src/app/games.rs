//! Deals, resumes and replays games. The slow part of each runs on a thread.

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Error, Result};

use super::App;
use crate::model::{AnyJournal, Origin, Summary};
use crate::play::{PageInit, PlayPage, Role, View};
use crate::records::StoredGame;
use crate::screen::is_large_window;
use crate::spec::{DealRequest, Start};
use crate::storage::{SaveFile, SettingsChange, Store};
use crate::text::printable;
use crate::tr;
use crate::ui::{Effect, NewGame};
use crate::work::{Cancel, Task};

/// A game that a thread has dealt or loaded.
pub(super) enum PreparedGame {
    /// It was chosen in the menu.
    Chosen(Box<dyn AnyJournal>, NewGame),
    /// It follows the game on the board.
    Next(Box<dyn AnyJournal>),
    /// It is unfinished, and goes on in this file.
    Resumed(Box<dyn AnyJournal>, Option<SaveFile>),
    ToReplay(Box<dyn AnyJournal>),
}

/// Starting a thread.
impl App {
    pub(super) fn deal_chosen_game(&mut self, new_game: NewGame) {
        self.cx.next_seed = self.dice.short_seed();
        self.deal(new_game, None);
    }

    pub(super) fn deal_next_game(&mut self, new_game: NewGame) {
        let previous = self.current_game().map(|game| game.boxed_clone());
        self.deal(new_game, previous);
    }

    fn deal(&mut self, new_game: NewGame, previous: Option<Box<dyn AnyJournal>>) {
        let Some(spec) = &self.spec else { return };
        let deal = spec.deal;
        let lang = self.cx.lang;
        let date = match &self.game {
            Some(game) => game.session().next_start_date(self.cx.date),
            None => self.cx.date,
        };
        self.start_game_task(move |store, cancel| {
            let origin = new_game.origin;
            let start = Start::new(origin, &new_game.board)?;
            let is_random = matches!(origin, Origin::Random(_));
            let request = DealRequest { start, is_random, lang, date, store, cancel };
            let mut game = deal(&new_game.options, previous.as_deref(), &request, origin)?;
            game.metadata_mut().unsaved = new_game.unsaved;
            match previous {
                Some(_) => Ok(PreparedGame::Next(game)),
                None => Ok(PreparedGame::Chosen(game, new_game)),
            }
        });
    }

    pub(super) fn resume(&mut self, stored: StoredGame) {
        if self.current_game_if_it_is(&stored).is_some() {
            self.keep_pages(0);
            return;
        }
        let rules = self.cx.rules;
        self.start_game_task(move |store, _| {
            let (file, game) = store.resume(&rules, &stored.path)?;
            Ok(PreparedGame::Resumed(game, file))
        });
    }

    pub(super) fn replay_stored(&mut self, stored: StoredGame) {
        if let Some(game) = self.current_game_if_it_is(&stored) {
            self.replay(game.boxed_clone());
            return;
        }
        let rules = self.cx.rules;
        self.start_game_task(move |store, _| {
            Ok(PreparedGame::ToReplay(store.load(&rules, &stored.path)?))
        });
    }

    fn start_game_task(
        &mut self,
        work: impl FnOnce(&Store, &Cancel) -> Result<PreparedGame> + Send + 'static,
    ) {
        let (task, job) = Task::new(work);
        self.game_task = Some(task);
        self.host_effects.push(Effect::Spawn(job));
    }

    /// Gives up on the game that was asked for. If the board was waiting for its next game, it
    /// deals one by itself.
    pub(super) fn cancel_game_task(&mut self) {
        self.game_task = None;
        if let Some(game) = &mut self.game {
            game.session_mut().stop_awaiting_deal();
        }
        self.update_pages();
    }
}

/// Taking a thread's result.
impl App {
    pub(super) fn receive_game(&mut self, prepared: PreparedGame) {
        match prepared {
            PreparedGame::Chosen(game, new_game) => {
                if new_game.may_show_page_first
                    && let Some(spec) = &self.spec
                    && let Some(page) = (spec.page_before_game)(&*game, &new_game.options, true)
                {
                    self.open_game_page(page, new_game);
                    return;
                }
                // A typed seed or board is for one game, so the next run does not start with it.
                let is_repeatable = matches!(new_game.origin, Origin::Random(_) | Origin::Daily(_));
                if is_repeatable && !new_game.unsaved && !new_game.is_from_flags {
                    let change = SettingsChange::Options(new_game.options.clone());
                    self.host_effects.push(Effect::SaveSettings(change));
                }
                self.set_chosen_options(new_game.options);
                self.suggest_large_view();
                self.settings.clear_resumed_game();
                self.start_game_from_menu(game);
            }
            PreparedGame::Resumed(game, file) => {
                self.settings.set_resumed_game(&game.metadata().settings);
                self.start_game_from_menu(game);
                self.host_effects.push(Effect::SwitchToFile(file));
            }
            PreparedGame::Next(game) => {
                if let Some(page) = &mut self.game {
                    page.session_mut().begin(game);
                }
            }
            PreparedGame::ToReplay(game) => self.replay(game),
        }
    }

    pub(super) fn report_failed_deal(&mut self, error: &Error) {
        let mut is_shown = false;
        self.call_top_page(|page, cx, _| is_shown = page.deal_failed(error, cx));
        self.cancel_game_task();
        if !is_shown {
            let cause = printable(&format!("{error:#}"));
            self.show_notice(tr!(self.cx.lang, "열 수 없습니다: {cause}", "{cause}"));
        }
    }

    /// Makes a game that was chosen in the menu start in the large view, if the window is large.
    pub(super) fn suggest_large_view(&mut self) {
        if is_large_window(self.cx.window) {
            self.settings.suggest(&View::SETTING, View::LARGE_VALUE);
            self.merge_settings();
        }
    }

    /// Closes every page, and puts `game` on the board.
    fn start_game_from_menu(&mut self, game: Box<dyn AnyJournal>) {
        self.pages.clear();
        self.queue.drop_held_from(0);
        self.merge_settings();
        if let Some(page) = &mut self.game {
            page.session_mut().begin(game);
        } else if let Some(spec) = &self.spec {
            self.start_game((spec.board_page)(game, Role::Game));
        }
        if let Some(page) = &mut self.game {
            page.session_mut().is_from_menu = true;
        }
        self.update_pages();
    }

    pub(super) fn replay(&mut self, game: Box<dyn AnyJournal>) {
        if let Some(spec) = &self.spec {
            self.open_play_page((spec.board_page)(game, Role::Replay));
        }
    }
}

/// The game on the board.
impl App {
    /// Puts the first game on the board. A resumed game brings the settings that it was saved with.
    pub(crate) fn start_game(&mut self, init: PageInit) -> &mut PlayPage {
        if init.game.has_begun() {
            self.settings.set_resumed_game(&init.game.metadata().settings);
            self.merge_settings();
        }
        self.game.insert(PlayPage::new(init, &self.cx, self.dice.next_u64()))
    }

    pub(crate) fn current_game(&self) -> Option<&dyn AnyJournal> {
        Some(self.game.as_ref()?.session().game.as_ref())
    }

    /// Returns the game on the board if `stored` is that game. Its file may be behind, and is locked.
    fn current_game_if_it_is(&self, stored: &StoredGame) -> Option<&dyn AnyJournal> {
        self.current_game().filter(|game| game.metadata().started == stored.summary.started)
    }

    /// Adds a game that the host has just saved to the records.
    pub(crate) fn game_saved(&mut self, path: PathBuf, summary: Summary) {
        Rc::make_mut(&mut self.cx.records).add(path, summary);
        self.update_pages();
    }
}
