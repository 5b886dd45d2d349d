//! Starts the game that the flags ask for.

use std::io::{self, Write};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::SystemTime;

use anyhow::{Error, Result};

use super::launcher::{FirstDeal, Launcher};
use super::{CommonFlags, print_warning};
use crate::model::{AnyJournal, Origin, Sighting};
use crate::options::{OptionValues, common_settings};
use crate::play::{PageInit, Role};
use crate::spec::{DealRequest, ProgramSpec};
use crate::storage::{Store, StoredSettings};
use crate::text::{Lang, printable};
use crate::tr;
use crate::ui::NewGame;
use crate::work::Cancel;

/// The part of [`Flags`](crate::Flags) that is not generic.
pub(crate) struct ParsedFlags {
    pub(super) make_spec: fn() -> ProgramSpec,
    pub(crate) common: CommonFlags,
    /// True if `--original` was given.
    pub(super) ignores_settings_file: bool,
    pub(super) options: OptionValues,
    pub(super) settings: OptionValues,
}

impl ParsedFlags {
    pub(super) fn lang(&self) -> Lang {
        if let Some(lang) = self.common.lang {
            return lang;
        }
        let spec = (self.make_spec)();
        let stored = self.read_settings(&spec);
        if let Some(error) = stored.error {
            print_warning(spec.rules.name, &error.into());
        }
        common_settings::chosen_lang(&stored.values).unwrap_or_else(|| self.common.lang())
    }

    pub(super) fn is_accessible(&self) -> bool {
        let is_on = |values: &OptionValues| common_settings::ACCESSIBLE.is_on(values);
        is_on(&self.settings) || is_on(&self.read_settings(&(self.make_spec)()).values)
    }

    pub(super) fn mark_as_seen(&self, game: &dyn AnyJournal, store: &Store) {
        store.add_sightings(&Sighting::of_looking(game, SystemTime::now()));
        if game.can_set_record() && !self.common.no_save {
            let name = game.info().name;
            _ = writeln!(io::stderr(), "{name}: {}", self.lang().of(Sighting::WARNING));
        }
    }

    fn read_settings(&self, spec: &ProgramSpec) -> StoredSettings {
        match spec.settings_file() {
            Some(file) if !self.ignores_settings_file && file.path.exists() => file.read(),
            _ => StoredSettings::default(),
        }
    }

    pub(super) fn launcher(&self) -> Launcher<'_> {
        let spec = Rc::new((self.make_spec)());
        let stored = self.read_settings(&spec);
        self.launcher_with(spec, stored)
    }

    fn launcher_with(&self, spec: Rc<ProgramSpec>, stored: StoredSettings) -> Launcher<'_> {
        Launcher::new(&self.common, spec.rules, Some(spec), stored, self.settings.clone())
    }

    pub(super) fn open(&self, page: PageInit) -> Result<ExitCode> {
        self.launcher().run_page(page)
    }

    pub(super) fn play(&self) -> Result<ExitCode> {
        let spec = Rc::new((self.make_spec)());
        let stored = self.read_settings(&spec);
        let last_chosen = stored.options.clone();
        let mut launcher = self.launcher_with(spec.clone(), stored);
        launcher.app.set_chosen_options(self.options.clone());
        if let Some(game) = launcher.resumed_game()? {
            launcher.app.start_game((spec.board_page)(game, Role::Game));
            return launcher.run();
        }

        let first = launcher.first_deal()?;
        // If no flag chooses a game, the program starts with the one last chosen in the menu.
        let is_bare_start = matches!(first.origin, Origin::Random(_)) && self.options.is_empty();
        let mut menu_game = None;
        if is_bare_start && let Some(options) = last_chosen {
            match deal(&spec, &options, &first, &launcher.store) {
                Ok(game) => {
                    menu_game = Some(game);
                    launcher.app.set_chosen_options(options);
                }
                // Options that once worked, such as a deck that is now gone, must not stop the start.
                Err(error) => {
                    let cause = printable(&format!("{error:#}"));
                    launcher.app.show_notice(tr!(
                        launcher.app.context().lang,
                        "지난번에 고른 게임을 열 수 없습니다: {cause}",
                        "Not the game last chosen: {cause}"
                    ));
                }
            }
        }
        let is_from_menu = menu_game.is_some();
        let game = match menu_game {
            Some(game) => game,
            None => deal(&spec, &self.options, &first, &launcher.store)?,
        };
        for warning in (spec.warnings)(game.as_ref(), launcher.app.context().lang) {
            print_warning(spec.rules.name, &Error::msg(warning));
        }
        let options = OptionValues::clone(&launcher.app.context().chosen_options);
        if let Some(page) = (spec.page_before_game)(game.as_ref(), &options, false) {
            let mut new_game = NewGame::new(options, first.origin);
            new_game.is_from_flags = !is_from_menu;
            launcher.app.open_game_page(page, new_game);
            return launcher.run();
        }
        let session = launcher.app.start_game((spec.board_page)(game, Role::Game)).session_mut();
        session.is_from_menu = is_from_menu;
        session.shows_reminder = is_bare_start;
        launcher.run()
    }
}

fn deal(
    spec: &ProgramSpec,
    options: &OptionValues,
    first: &FirstDeal,
    store: &Store,
) -> Result<Box<dyn AnyJournal>> {
    let request = DealRequest {
        start: first.start.clone(),
        is_random: matches!(first.origin, Origin::Random(_)),
        lang: Lang::En,
        date: first.date,
        store,
        cancel: &Cancel::default(),
    };
    (spec.deal)(options, None, &request, first.origin)
}
