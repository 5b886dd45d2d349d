//! Carries out a sitting's requests on the disk, and tells the player what came of them.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Error;

use crate::records::Summary;
use crate::sitting::{Request, Sitting};
use crate::store::settings::{Damage, Schema};
use crate::store::{Saver, Shelf};
use crate::work::Job;
use crate::{Console, Journal, Lang, Rules, Store, printable, tr};

pub(crate) struct Keeper {
    pub(super) store: Store,
    /// Work that starts once the frame is out, and so finds the games saved.
    pub(super) jobs: Vec<Job>,
    saver: Saver,
    /// The settings file, unless nothing may be written.
    settings: Option<(PathBuf, Schema)>,
    damage: Option<Damage>,
    has_warned: bool,
    /// Whether the sitting's records lack something of the game on the board.
    is_unreported: bool,
    was_over: bool,
}

impl Keeper {
    pub(crate) fn new(store: Store, settings: Option<(PathBuf, Schema)>) -> Self {
        let (saver, (jobs, damage, has_warned, is_unreported, was_over)) =
            (Saver::new(store.clone()), Default::default());
        Self { store, jobs, saver, settings, damage, has_warned, is_unreported, was_over }
    }

    pub(crate) fn tell_of_damage<C: Console>(&mut self, damage: Damage, sitting: &mut Sitting<C>) {
        let line = damage.line;
        sitting.announce(tr!(
            sitting.lang(),
            "settings.toml의 {line}번째 줄이 잘못되었습니다. 고칠 때까지 설정을 저장하지 않습니다.",
            "settings.toml, line {line}, is damaged. Choices are not kept until it is mended."
        ));
        self.damage = Some(damage);
    }

    /// Does what the sitting has asked for, and saves what is new in its game.
    pub(super) fn keep<C: Console>(&mut self, sitting: &mut Sitting<C>) {
        let mut news = News { saved: Vec::new(), failure: None };
        self.carry_out(sitting, &mut news);
        let (is_covered, is_leaving) = (sitting.is_covered(), sitting.quitting);
        if let Some(board) = &mut sitting.board {
            let game = &mut board.table.journal;
            let was_over = std::mem::replace(&mut self.was_over, game.is_over());
            let has_just_ended = game.is_over() && !was_over;
            self.save(game, is_leaving || has_just_ended, is_covered, &mut news);
        }
        news.saved.into_iter().for_each(|(path, summary)| sitting.saved(path, summary));
        if let Some(error) = news.failure.filter(|_| !std::mem::replace(&mut self.has_warned, true))
        {
            let cause = printable(&error.root_cause().to_string());
            sitting.announce(tr!(
                sitting.lang(),
                "저장할 수 없습니다: {cause}",
                "This game is not saving: {cause}"
            ));
        }
        if !sitting.requests.is_empty() {
            self.keep(sitting);
        }
    }

    fn carry_out<C: Console>(&mut self, sitting: &mut Sitting<C>, news: &mut News) {
        for request in std::mem::take(&mut sitting.requests) {
            match request {
                Request::Work(job) => self.jobs.push(job),
                Request::Retire(mut game) => {
                    self.save(&mut game, true, true, news);
                    self.saver.switch_to(None);
                    (self.is_unreported, self.was_over) = (false, false);
                }
                Request::Adopt(file) => self.saver.switch_to(file),
                Request::Note(attempt) => {
                    news.failure = self.store.add_attempt(&attempt).err().or(news.failure.take())
                }
                Request::Remember(change) => {
                    let written =
                        self.settings.as_ref().map(|(path, schema)| schema.write(path, &change));
                    match written.and_then(Result::err).map(Error::downcast::<Damage>) {
                        Some(Ok(damage)) => self.tell_of_damage(damage, sitting),
                        Some(Err(error)) => sitting.announce(not_kept(&error, sitting.lang())),
                        None => {
                            self.damage = self.damage.take().filter(|_| self.settings.is_none())
                        }
                    }
                }
            }
        }
    }

    /// With `secure`, the game is checked and synced. With that or `report`, the records learn of it.
    fn save<R: Rules>(
        &mut self,
        game: &mut Journal<R>,
        secure: bool,
        report: bool,
        news: &mut News,
    ) {
        match self.saver.save(game, secure) {
            Ok(written) => self.is_unreported |= written,
            Err(error) => news.failure = Some(error),
        }
        if (secure || report)
            && std::mem::take(&mut self.is_unreported)
            && self.saver.is_in_folder()
        {
            news.saved.extend(self.saver.path().map(|path| (path.to_owned(), Summary::of(game))));
        }
    }

    /// Prints the records that were set, how to go on, and what is wrong with the settings.
    pub(super) fn last_words<C: Console>(&self, sitting: &mut Sitting<C>) -> io::Result<()> {
        let read = || Shelf::read::<C::Rules>(&self.store).unwrap_or_default().games;
        sitting.records_set(read).iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?;
        let (name, lang) = (C::Rules::NAME, sitting.lang());
        if let Some(damage) = &self.damage {
            writeln!(io::stderr(), "{name}: warning: {}", printable(&damage.to_string()))?;
        }
        let is_unfinished =
            sitting.board.as_ref().is_some_and(|board| !board.table.journal.is_over());
        let Some(path) = self.saver.path().filter(|_| is_unfinished) else { return Ok(()) };
        let file = if self.saver.is_in_folder() {
            String::new()
        } else {
            printable(&format!(" \"{}\"", path.display()))
        };
        let hint = tr!(
            lang,
            "저장했습니다. 이어 하려면: {name} --resume{file}",
            "Saved. To go on: {name} --resume{file}"
        );
        writeln!(io::stderr(), "{hint}")
    }

    pub(super) fn wait_for_disk(&mut self) {
        self.saver.wait_for_syncs();
    }
}

/// What came of saving.
struct News {
    saved: Vec<(PathBuf, Summary)>,
    failure: Option<Error>,
}

fn not_kept(error: &Error, lang: Lang) -> String {
    let cause = printable(&error.root_cause().to_string());
    tr!(lang, "설정을 저장할 수 없습니다: {cause}", "This choice cannot be kept: {cause}")
}
