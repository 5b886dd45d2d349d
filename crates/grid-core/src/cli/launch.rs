//! Gathers what a sitting needs from the world, and hands it to the host.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::SystemTime;

use anyhow::{Context, Result};

use super::{Options, complain};
use crate::host::{self, Keeper};
use crate::sitting::{Extras, Outset, Request, Sitting};
use crate::store::Shelf;
use crate::store::settings::{self, Settings};
use crate::terminal::{self, Terminal};
use crate::{Choices, Console, Dice, Journal, Lang, Opening, Rules, Start, Store};

impl Options {
    /// Plays in the terminal until the player quits, with no menu and so with one kind of game.
    /// `deal` makes the first board, unless a game is resumed.
    pub fn play<C: Console>(
        &self,
        console: C,
        deal: impl FnOnce(Start) -> Result<C::Rules>,
    ) -> Result<ExitCode> {
        let mut launch = Launch::plain(self);
        let game = launch.first_game(|_, start| deal(start))?;
        launch.sitting.seat(console, game);
        launch.run()
    }
}

pub(super) struct Launch<'a, C: Console> {
    pub(super) sitting: Sitting<C>,
    pub(super) store: Store,
    options: &'a Options,
    keeper: Keeper,
}

impl<'a, C: Console> Launch<'a, C> {
    /// For a game with no menu and no settings.
    pub(super) fn plain(options: &'a Options) -> Self {
        Self::new(options, None, Settings::default(), Choices::default())
    }

    pub(super) fn new(
        options: &'a Options,
        extras: Option<Extras<C>>,
        mut stored: Settings,
        flagged: Choices,
    ) -> Self {
        let store = Store::of::<C::Rules>(!options.no_save);
        let file =
            settings::path(C::Rules::NAME).zip(extras.as_ref().map(|extras| extras.offer.schema()));
        let (mut keeper, damage) =
            (Keeper::new(store.clone(), file.filter(|_| !options.no_save)), stored.damage.take());
        let outset = Outset {
            system_lang: Options::default().lang(),
            date: SystemTime::now(),
            seed: Dice::fresh_seed() << u32::BITS | Dice::fresh_seed(),
            has_few_colours: terminal::has_few_colours(),
            stored,
            flagged: flagged
                .with("lang", options.lang.map_or("", |lang: Lang| lang.pick("ko", "en"))),
        };
        let mut sitting = Sitting::new(extras, outset);
        damage.into_iter().for_each(|damage| keeper.tell_of_damage(damage, &mut sitting));
        Self { sitting, store, options, keeper }
    }

    /// The game that the flags ask for: one to resume, or the one that `deal` makes.
    pub(super) fn first_game(
        &mut self,
        deal: impl FnOnce(&Store, Start) -> Result<C::Rules>,
    ) -> Result<Journal<C::Rules>> {
        if let Some(path) = &self.options.resume {
            let latest = || {
                latest::<C::Rules>(&self.store, true)
                    .transpose()
                    .context("there is no unfinished game to resume")?
            };
            let (file, game) = self.store.resume(&path.clone().map_or_else(latest, Ok)?)?;
            self.sitting.requests.push(Request::Adopt(file));
            return Ok(game);
        }
        let (wanted, now) = (self.options.deal(), SystemTime::now());
        let origin = wanted.origin(now, Dice::fresh_seed());
        Ok(Journal::dealt(deal(&self.store, Start::of(&wanted, origin)?)?, origin, now))
    }

    pub(super) fn run(self) -> Result<ExitCode> {
        host::run(self.sitting, self.keeper)
    }

    pub(super) fn open(mut self, page: Opening<C::Rules>) -> Result<ExitCode> {
        Terminal::check()?;
        self.sitting.open(page);
        self.run()
    }
}

/// The stored games, with a warning for each file that cannot be read.
pub(super) fn read_shelf<R: Rules>(store: &Store) -> Result<Shelf> {
    let shelf = Shelf::read::<R>(store)?;
    for problem in &shelf.problems {
        complain(&format!("{}: warning", R::NAME), problem);
    }
    Ok(shelf)
}

fn latest<R: Rules>(store: &Store, must_go_on: bool) -> Result<Option<PathBuf>> {
    Ok(read_shelf::<R>(store)?.latest(|game| game.can_go_on || !must_go_on).map(Path::to_owned))
}

pub(super) fn last_played<R: Rules>(store: &Store) -> Result<PathBuf> {
    latest::<R>(store, false)?.context("there is no saved game yet; play one, or name a file")
}
