//! What a page can ask the app to do.

use super::{Context, Page};
use crate::model::{AnyJournal, Attempt, Lesson, Origin, Sighting};
use crate::options::OptionValues;
use crate::records::StoredGame;
use crate::storage::{SaveFile, SettingsChange, Store};
use crate::work::{Cancel, Job, Task};

/// Something that a page asks the app to do. `App::apply` carries it out, or leaves it for the host
/// if it needs the disk or a thread.
pub(crate) enum Effect {
    OpenPage(Box<dyn Page>),
    ClosePage,
    OpenHelp,
    Quit,
    OpenLesson(Lesson),
    /// Closes this lesson, and opens the one that follows it in the course.
    OpenLessonAfter(Lesson),
    RecordAttempt(Attempt),
    SaveSightings(Vec<Sighting>),
    /// Deals a game that was chosen in the menu, and closes the menu.
    StartGame(NewGame),
    /// Deals the game that follows the one on the board.
    DealNextGame(NewGame),
    ResumeGame(StoredGame),
    ReplayStoredGame(StoredGame),
    ReplayGame(Box<dyn AnyJournal>),
    /// Saves the end of a game that another has replaced on the board, and closes its file.
    SaveReplacedGame(Box<dyn AnyJournal>),
    /// Makes the game on the board go on in the file that it was resumed from.
    SwitchToFile(Option<SaveFile>),
    /// Changes a setting until the program ends.
    SetSetting {
        name: &'static str,
        value: String,
    },
    /// Makes a change, and writes it to the settings file.
    SaveSettings(SettingsChange),
    /// Drops the input that the top page is holding.
    DropHeldInput,
    /// Shows a line at the bottom of the window for a few seconds.
    ShowNotice(String),
    /// Tells a player who cannot see what has just happened.
    Say(String),
    RingBell,
    Spawn(Job),
}

/// The effects that a page has asked for, in order.
#[derive(Default)]
pub(crate) struct Effects(Vec<Effect>);

impl Effects {
    pub(crate) fn push(&mut self, effect: Effect) {
        self.0.push(effect);
    }

    pub(crate) fn open(&mut self, page: impl Page) {
        self.push(Effect::OpenPage(Box::new(page)));
    }

    /// Asks for `work` to run on a thread, and returns the handle to its result.
    pub(crate) fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store, &Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, job) = Task::new(work);
        self.push(Effect::Spawn(job));
        task
    }

    /// Moves all of `other`'s effects to the end of these.
    pub(crate) fn append(&mut self, other: &mut Self) {
        self.0.append(&mut other.0);
    }

    pub(crate) fn into_vec(self) -> Vec<Effect> {
        self.0
    }
}

/// A game that is to be dealt.
#[derive(Clone, Debug)]
pub(crate) struct NewGame {
    pub(crate) options: OptionValues,
    pub(crate) origin: Origin,
    /// For [`Origin::Board`], the board as text or the name of its file. Otherwise it is empty.
    pub(crate) board: String,
    /// True if the player asked that the game not be saved.
    pub(crate) unsaved: bool,
    /// True if the game may put its `GameSpec::page_before_game` in the way.
    pub(crate) may_show_page_first: bool,
    /// True if the game was asked for on the command line, so that its options are not kept.
    pub(crate) is_from_flags: bool,
}

impl NewGame {
    pub(crate) fn new(options: OptionValues, origin: Origin) -> Self {
        Self {
            options,
            origin,
            board: String::new(),
            unsaved: false,
            may_show_page_first: false,
            is_from_flags: false,
        }
    }

    pub(crate) fn random(options: OptionValues, cx: &Context) -> Self {
        Self::new(options, Origin::Random(cx.next_seed))
    }
}
