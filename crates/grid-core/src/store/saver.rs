//! Keeps the games of one sitting on disk, whatever is done to their files meanwhile.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;

use anyhow::Result;

use super::{SaveFile, Store, order};
use crate::game::Origin;
use crate::{Journal, Rules};

/// The folder of empty files that mark the dailies which have been shown.
const DAILIES: &str = ".dailies";

enum State {
    /// The game has not been seen yet.
    Fresh,
    /// No move has been made.
    Waiting,
    Saving(SaveFile),
    /// A write failed, and more entries would leave a gap. The file is kept for its lock.
    Failed {
        _lock: Option<SaveFile>,
    },
}

pub(crate) struct Saver {
    store: Store,
    state: State,
    /// Whether this game has been written to since it was last secured.
    has_written: bool,
    syncs: Vec<JoinHandle<()>>,
}

impl Saver {
    pub(crate) fn new(store: Store) -> Self {
        Self { store, state: State::Fresh, has_written: false, syncs: Vec::new() }
    }

    /// Lets go of this game's file, for a resumed game's, or else for a new one from the first move.
    pub(crate) fn switch_to(&mut self, resumed: Option<SaveFile>) {
        self.state = resumed.filter(|_| self.store.may_write).map_or(State::Fresh, State::Saving);
        self.has_written = false;
    }

    /// The file that holds the whole game.
    pub(crate) fn path(&self) -> Option<&Path> {
        match &self.state {
            State::Saving(file) => Some(&file.path),
            _ => None,
        }
    }

    /// Whether the game is among the player's own. One that was resumed from elsewhere is not.
    pub(crate) fn is_in_folder(&self) -> bool {
        let same = |folder: &Path, ours: &Path| {
            folder == ours
                || fs::canonicalize(folder).is_ok_and(|it| Some(it) == fs::canonicalize(ours).ok())
        };
        let folders = self.path().and_then(Path::parent).zip(self.store.folder());
        folders.is_some_and(|(folder, ours)| same(folder, ours))
    }

    /// Writes what is new in `game`, and returns whether anything was. With `secure`, it also
    /// checks the whole file and has it synced.
    pub(crate) fn save<R: Rules>(&mut self, game: &mut Journal<R>, secure: bool) -> Result<bool> {
        let written = self.write(game, secure);
        if written.is_err() {
            let _lock = match std::mem::replace(&mut self.state, State::Fresh) {
                State::Saving(file) => Some(file),
                _ => None,
            };
            self.state = State::Failed { _lock };
        }
        if let State::Saving(file) = &self.state {
            let was_written = self.has_written;
            self.has_written |= matches!(written, Ok(true));
            if let Some(folder) =
                self.store.folder().filter(|_| self.has_written && (secure || !was_written))
            {
                order::note(folder, &file.path);
            }
            if secure && std::mem::take(&mut self.has_written) {
                self.syncs.retain(|sync| !sync.is_finished());
                self.syncs.extend(file.sync());
            }
        }
        written
    }

    /// Waits until the disk has everything.
    pub(crate) fn wait_for_syncs(&mut self) {
        self.syncs.drain(..).for_each(|sync| _ = sync.join());
    }

    fn write<R: Rules>(&mut self, game: &mut Journal<R>, thorough: bool) -> Result<bool> {
        if matches!(self.state, State::Fresh) {
            self.state = State::Waiting;
            if let Origin::Daily(day) = game.origin
                && self.was_tried(game)
            {
                game.origin = Origin::DailyAgain(day);
            }
        }
        match &mut self.state {
            State::Waiting if game.has_begun() && self.store.may_write && !game.unsaved => {
                self.state = State::Saving(self.create(game)?);
            }
            State::Saving(file) if thorough || file.is_behind(game) => {
                if !(if thorough { file.is_intact() } else { file.seems_intact() }) {
                    let path = file.path.clone();
                    self.state = State::Waiting;
                    self.state = State::Saving(self.recover(path, game)?);
                } else if file.is_behind(game) {
                    file.catch_up(game)?;
                } else {
                    return Ok(false);
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Whether this daily has been shown before, also by a copy that is running now. From now on
    /// it has been.
    fn was_tried<R: Rules>(&self, game: &Journal<R>) -> bool {
        let Some(folder) = self.store.folder() else { return false };
        let (stem, marks) = (stem(game), folder.join(DAILIES));
        let is_marked = match self.store.may_write {
            true => (fs::create_dir_all(&marks).ok())
                .and_then(|()| File::create_new(marks.join(&stem)).err())
                .is_some_and(|error| error.kind() == ErrorKind::AlreadyExists),
            false => marks.join(&stem).exists(),
        };
        is_marked || folder.join(stem + ".txt").exists()
    }

    fn create<R: Rules>(&self, game: &Journal<R>) -> Result<SaveFile> {
        let (folder, stem) = (self.store.known_folder()?, stem(game));
        fs::create_dir_all(folder)?;
        let mut name = format!("{stem}.txt");
        for attempt in 2.. {
            match SaveFile::create(folder.join(name), game) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    name = format!("{stem}-{attempt}.txt")
                }
                file => return Ok(file?),
            }
        }
        anyhow::bail!("every name is taken")
    }

    /// Someone has changed or removed the file. If it is still this game it is added to. If it
    /// is something else it is theirs, and the game goes to a new one.
    fn recover<R: Rules>(&self, path: PathBuf, game: &Journal<R>) -> Result<SaveFile> {
        if path.is_file()
            && let Ok((mut file, found)) = SaveFile::open::<R>(&path)
            && found.leads_to(game)
            && (!file.is_behind(game) || file.catch_up(game).is_ok())
        {
            return Ok(file);
        }
        SaveFile::create(path, game).or_else(|_| self.create(game))
    }
}

fn stem<R: Rules>(game: &Journal<R>) -> String {
    let stem = match game.origin {
        Origin::Daily(day) => {
            format!("daily-{day}-{}", game.start().kind().split(' ').next().unwrap_or_default())
        }
        _ => humantime::format_rfc3339_seconds(game.started).to_string().replace([':', 'Z'], ""),
    };
    stem.replace(|letter: char| letter == 'T' || !letter.is_alphanumeric(), "-")
}
