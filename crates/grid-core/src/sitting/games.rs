//! The choice of the next game: dealing, resuming and watching, each off the keys' path.

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Error, Result};

use super::{Request, Sitting};
use crate::stage::{Deal, Wanted};
use crate::store::SaveFile;
use crate::store::settings::Change;
use crate::work::Pending;
use crate::{
    Cancel, Choices, Console, Field, Journal, Opening, Order, Rules, Start, Store, printable, tr,
};

pub(super) enum Arrival<R: Rules> {
    /// From the menu.
    Dealt(Journal<R>, Wanted),
    /// After the game on the board.
    Next(Journal<R>),
    Resumed(Option<SaveFile>, Journal<R>),
    ToWatch(Journal<R>),
    Failed(Error),
}

impl<C: Console> Sitting<C> {
    fn await_game(
        &mut self,
        work: impl FnOnce(&Store, &Cancel) -> Result<Arrival<C::Rules>> + Send + 'static,
    ) {
        let (arriving, job) =
            Pending::new(|store, cancel| work(store, cancel).unwrap_or_else(Arrival::Failed));
        self.arriving = Some(arriving);
        self.requests.push(Request::Work(job));
    }

    pub(super) fn deal(&mut self, wanted: Wanted, is_next: bool) {
        let Some(extras) = &self.extras else { return };
        let (deal, kind, lang) =
            (extras.offer.deal, wanted.kind.filled(extras.offer.fields), self.cx.lang);
        let table = self.board.as_ref().map(|board| &board.table);
        let previous = table.filter(|_| is_next).map(|table| table.journal.clone());
        let date = table.map_or(self.cx.date, |table| table.date_after(self.cx.date));
        let origin = wanted.deal.origin(date, self.dice.next_u64() >> u32::BITS);
        self.await_game(move |store, cancel| {
            let (start, is_random) =
                (Start::of(&wanted.deal, origin)?, matches!(wanted.deal, Deal::Random));
            let board = deal(&Order { kind, start, is_random, previous, lang, store, cancel })?;
            let mut game = Journal::dealt(board, origin, date);
            game.unsaved = wanted.unsaved;
            Ok(if is_next { Arrival::Next(game) } else { Arrival::Dealt(game, wanted) })
        });
    }

    /// The game on the board, if it is the one that began at `started`.
    fn live(&self, started: SystemTime) -> Option<&Journal<C::Rules>> {
        self.board.as_ref().map(|board| &board.table.journal).filter(|game| game.started == started)
    }

    pub(super) fn resume(&mut self, path: PathBuf, started: SystemTime) {
        match self.live(started) {
            Some(_) => self.pages.clear(),
            None => self.await_game(move |store, _| {
                store.resume(&path).map(|(file, game)| Arrival::Resumed(file, game))
            }),
        }
    }

    pub(super) fn watch_file(&mut self, path: PathBuf, started: SystemTime) {
        match self.live(started).cloned() {
            Some(game) => self.watch(game),
            None => self.await_game(move |store, _| store.game(&path).map(Arrival::ToWatch)),
        }
    }

    pub(super) fn watch(&mut self, game: Journal<C::Rules>) {
        if let Some(extras) = &self.extras {
            self.open(Opening::replay((extras.console)(), game));
        }
    }

    pub(super) fn receive(&mut self, arrival: Arrival<C::Rules>) {
        match arrival {
            Arrival::Next(game) => {
                if let Some(board) = &mut self.board {
                    board.table.begin(game);
                }
            }
            Arrival::ToWatch(game) => self.watch(game),
            Arrival::Dealt(game, Wanted { kind, deal, .. }) => {
                if matches!(deal, Deal::Random | Deal::Daily) && !game.unsaved {
                    self.requests.push(Request::Remember(Change::Kind(kind.clone())));
                }
                self.kind = kind;
                self.put_on_board(game, None);
            }
            Arrival::Resumed(file, game) => {
                let look = game.look.clone();
                self.put_on_board(game, Some(look));
                self.requests.push(Request::Adopt(file));
            }
            Arrival::Failed(error) => {
                let mut is_told = false;
                self.visit(|page, cx, _| is_told = page.refused(&error, cx));
                self.stop_waiting();
                if !is_told {
                    let cause = printable(&format!("{error:#}"));
                    self.announce(tr!(self.cx.lang, "열 수 없습니다: {cause}", "{cause}"));
                }
            }
        }
    }

    /// Gives up on the game that was asked for. A board that needs a next one deals it itself.
    pub(super) fn stop_waiting(&mut self) {
        self.arriving = None;
        self.board
            .iter_mut()
            .filter(|board| board.table.awaits_deal)
            .for_each(|board| board.table.redeal());
        self.refresh();
    }

    fn put_on_board(&mut self, game: Journal<C::Rules>, look: Option<Choices>) {
        self.pages.clear();
        let own = std::mem::take(&mut self.displaced);
        self.set(&own);
        look.inspect(|look| self.take_look(look));
        let table = match (&mut self.board, &self.extras) {
            (Some(board), _) => {
                board.table.drop_waiting();
                board.table.begin(game);
                &mut board.table
            }
            (None, Some(extras)) => &mut self.seat((extras.console)(), game).table,
            (None, None) => return,
        };
        table.is_from_menu = true;
        self.refresh();
    }

    /// The settings that are saved with a game.
    fn saved_fields(&self) -> impl Iterator<Item = &Field> {
        self.extras.iter().flat_map(|extras| &extras.offer.settings).filter(|field| field.is_saved)
    }

    /// Changes to the view and the controls that a game was played with.
    pub(super) fn take_look(&mut self, look: &Choices) {
        let (mut theirs, mut own) = (Choices::default(), Choices::default());
        for field in self.saved_fields().filter(|field| self.flagged.get(field.name).is_none()) {
            theirs.set(field.name, field.accept(field.value(look)).unwrap_or(field.usual));
            own.set(field.name, field.value(&self.cx.settings));
        }
        self.displaced = own.overlaid(&self.displaced);
        self.set(&theirs);
    }

    /// Keeps the game's note of its view and controls true.
    pub(super) fn note_look(&mut self) {
        let unusual = self.saved_fields().map(|field| (field, field.value(&self.cx.settings)));
        let unusual: Vec<_> = unusual
            .filter(|(field, value)| *value != field.usual)
            .map(|(field, value)| (field.name, value))
            .collect();
        let look = Choices::of(&unusual);
        if let Some(board) = self.board.as_mut().filter(|_| self.extras.is_some()) {
            board.table.journal.look = look;
        }
    }
}
