//! Builds the app from the flags and the outside world, and hands it to the host.

use std::process::ExitCode;
use std::rc::Rc;
use std::time::SystemTime;

use anyhow::Result;

use super::CommonFlags;
use super::common_flags::system_lang;
use super::saved::last_unfinished;
use crate::app::{App, AppInit};
use crate::dice::Dice;
use crate::host::{self, Persistence};
use crate::model::{AnyJournal, Origin, RulesInfo};
use crate::options::{OptionValues, common_settings};
use crate::play::PageInit;
use crate::spec::{ProgramSpec, Start};
use crate::storage::{Store, StoredSettings};
use crate::terminal::{self, Terminal};
use crate::ui::Effect;

/// An app that has yet to be given its first page.
pub(crate) struct Launcher<'a> {
    pub(crate) app: App,
    pub(super) store: Store,
    flags: &'a CommonFlags,
    persistence: Persistence,
}

/// What the first game is to be dealt from.
pub(crate) struct FirstDeal {
    pub(crate) start: Start,
    pub(crate) origin: Origin,
    pub(crate) date: SystemTime,
}

impl<'a> Launcher<'a> {
    /// With no `spec`, the program has no menu and no settings file.
    pub(crate) fn new(
        flags: &'a CommonFlags,
        rules: RulesInfo,
        spec: Option<Rc<ProgramSpec>>,
        stored: StoredSettings,
        mut flag_settings: OptionValues,
    ) -> Self {
        let store = Store::for_game(rules.name, !flags.no_save);
        let settings_file = match &spec {
            Some(spec) if !flags.no_save => spec.settings_file(),
            _ => None,
        };
        let mut persistence = Persistence::new(store.clone(), settings_file);
        if let Some(lang) = flags.lang {
            flag_settings.set(common_settings::LANG.name, lang.pick("ko", "en"));
        }
        let settings_error = stored.error.clone();
        let mut app = App::new(AppInit {
            rules,
            spec,
            system_lang: system_lang(),
            date: SystemTime::now(),
            // A fresh seed has 32 bits, and the app's generator takes 64.
            seed: Dice::fresh_seed() << u32::BITS | Dice::fresh_seed(),
            has_few_colours: terminal::has_few_colours(),
            is_east_asian_locale: terminal::is_east_asian_locale(),
            stored,
            flag_settings,
        });
        if let Some(error) = settings_error {
            persistence.report_settings_error(error, &mut app);
        }
        Self { app, store, flags, persistence }
    }

    /// Loads the game that `--resume` asks for, or returns `None` if that flag was not given.
    pub(crate) fn resumed_game(&mut self) -> Result<Option<Box<dyn AnyJournal>>> {
        let rules = self.app.context().rules;
        let path = match &self.flags.resume {
            None => return Ok(None),
            Some(None) => last_unfinished(&rules, &self.store)?,
            Some(Some(path)) => path.clone(),
        };
        let (file, game) = self.store.resume(&rules, &path)?;
        self.app.host_effects.push(Effect::SwitchToFile(file));
        Ok(Some(game))
    }

    /// Reads the seed or the board that the flags ask for.
    pub(crate) fn first_deal(&self) -> Result<FirstDeal> {
        let date = SystemTime::now();
        let origin = self.flags.origin(date);
        let start = Start::new(origin, self.flags.board.as_deref().unwrap_or_default())?;
        Ok(FirstDeal { start, origin, date })
    }

    pub(crate) fn run(self) -> Result<ExitCode> {
        host::run(self.app, self.persistence)
    }

    /// Runs with `page` and no game under it.
    pub(crate) fn run_page(mut self, page: PageInit) -> Result<ExitCode> {
        Terminal::check()?;
        self.app.open_play_page(page);
        self.run()
    }
}
