//! Keeps the games of one sitting on disk, and tells the player what came of that.

use std::path::Path;

use anyhow::Result;

use super::{Records, SaveFile, Shelf, Summary, folder};
use crate::text::{printable, stopwatch};
use crate::{Journal, Lang, Outcome, Rules, tr};

enum State {
    /// No move has been made.
    Waiting,
    Saving(SaveFile),
    /// A write failed, and more entries would leave a gap. The file is kept for its lock.
    Failed {
        _lock: Option<SaveFile>,
    },
    Off,
}

pub(crate) struct Saver {
    state: State,
    lang: Lang,
    has_warned: bool,
}

impl Saver {
    /// Saves to `resumed`, or else to a new file from the first move on.
    pub(crate) fn new(resumed: Option<SaveFile>, lang: Lang) -> Self {
        Self { state: resumed.map_or(State::Waiting, State::Saving), lang, has_warned: false }
    }

    /// Saves nothing.
    pub(crate) fn off(lang: Lang) -> Self {
        Self { state: State::Off, lang, has_warned: false }
    }

    /// Writes what is new in `game`. Returns news for the player: a record, or that saving failed.
    pub(crate) fn save<R: Rules>(&mut self, game: &mut Journal<R>) -> Option<String> {
        match self.write(game) {
            Ok(false) => None,
            Ok(true) => self.record_set_by(game),
            Err(error) => {
                let _lock = match std::mem::replace(&mut self.state, State::Off) {
                    State::Saving(file) => Some(file),
                    _ => None,
                };
                self.state = State::Failed { _lock };
                let cause = printable(&error.root_cause().to_string());
                let news = tr!(
                    self.lang,
                    "저장하지 않습니다: {cause}",
                    "This game is not saving: {cause}"
                );
                (!std::mem::replace(&mut self.has_warned, true)).then_some(news)
            }
        }
    }

    /// Lets go of this game's file, for a new deal.
    pub(crate) fn next_game(&mut self) {
        if !matches!(self.state, State::Off) {
            self.state = State::Waiting;
        }
    }

    /// How to go on with `game`, if it is saved and unfinished.
    pub(crate) fn resume_hint<R: Rules>(&self, game: &Journal<R>) -> Option<String> {
        let path = self.path().filter(|_| !game.is_over())?;
        let mut command = format!("{} --resume", R::NAME);
        if folder::<R>().ok().as_deref() != path.parent() {
            command += &printable(&format!(" \"{}\"", path.display()));
        }
        Some(tr!(self.lang, "저장했습니다. 이어 하려면: {command}", "Saved. To go on: {command}"))
    }

    fn path(&self) -> Option<&Path> {
        match &self.state {
            State::Saving(file) => Some(&file.path),
            _ => None,
        }
    }

    fn write<R: Rules>(&mut self, game: &mut Journal<R>) -> Result<bool> {
        match &mut self.state {
            State::Waiting if game.has_begun() => {
                self.state = State::Saving(SaveFile::create(&folder::<R>()?, game)?);
            }
            State::Saving(file) if file.is_behind(game) => file.catch_up(game)?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn record_set_by<R: Rules>(&self, game: &Journal<R>) -> Option<String> {
        if game.state().outcome() != Outcome::Won || game.is_practice() {
            return None;
        }
        // A game resumed from elsewhere is not among the player's records.
        let path = self.path().filter(|path| folder::<R>().ok().as_deref() == path.parent())?;
        let (shelf, win) = (Shelf::read::<R>(true).ok()?, Summary::of(game));
        // This game's own file is locked, and on Windows that makes it one of the problems.
        let others =
            shelf.games.iter().filter(|other| other.path != path).map(|other| &other.summary);
        let before = Records::by_kind(others.filter(|other| other.kind == win.kind))
            .pop()
            .unwrap_or_default();
        let (time, moves) = (stopwatch(win.time), win.moves);
        let mut beaten = Vec::new();
        if before.best_time().is_none_or(|best| win.time < best) {
            beaten.push(tr!(self.lang, "최단 시간 {time}", "best time {time}"));
        }
        if before.fewest_moves.is_none_or(|fewest| moves < fewest) {
            beaten.push(tr!(self.lang, "최소 횟수 {moves}", "fewest moves {moves}"));
        }
        let beaten = beaten.join(", ");
        (!beaten.is_empty()).then(|| tr!(self.lang, "신기록! {beaten}", "New record: {beaten}"))
    }
}
