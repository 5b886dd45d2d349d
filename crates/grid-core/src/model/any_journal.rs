//! A journal whose type of rules is hidden, for the code that is the same in every game.

use std::any::Any;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::entry::parse_action;
use super::format::file_text;
use super::{
    Action, BoardId, Journal, Metadata, Origin, Outcome, Practice, Rules, RulesInfo, Summary,
};

/// What can be done with a [`Journal`] without knowing its rules. A method with the same name as
/// one of `Journal` does the same. An `index` must be below [`AnyJournal::entry_count`].
pub(crate) trait AnyJournal: Any + Send {
    fn info(&self) -> RulesInfo;
    fn metadata(&self) -> &Metadata;
    fn metadata_mut(&mut self) -> &mut Metadata;
    fn boxed_clone(&self) -> Box<dyn AnyJournal>;

    /// The [`Rules::kind`] of the starting board.
    fn kind(&self) -> String;
    fn board_ids(&self) -> Vec<BoardId>;
    fn outcome(&self) -> Outcome;
    fn is_over(&self) -> bool;
    fn has_begun(&self) -> bool;
    fn time(&self) -> Duration;
    fn practice(&self) -> Option<Practice>;
    fn was_helped(&self) -> bool;
    fn continued_after_ending(&self) -> bool;

    fn entry_count(&self) -> usize;
    fn entry_time(&self, index: usize) -> Duration;
    /// True if the entry is a move, an undo or a redo.
    fn entry_changes_position(&self, index: usize) -> bool;
    fn last_entry_is_aid(&self) -> bool;

    /// Takes the last move back. Returns false if that is not possible.
    fn push_undo(&mut self, time: Duration) -> bool;
    /// Plays the last undone move again. Returns false if there is none.
    fn push_redo(&mut self, time: Duration) -> bool;
    fn push_aid(&mut self, time: Duration);
    fn push_quit(&mut self, time: Duration);
    /// Parses an action as a file holds it, and adds it. Returns false if the rules refuse it.
    fn push_text(&mut self, time: Duration, action: &str) -> Result<bool>;

    /// A copy of the game with no more than its first `entries` entries.
    fn truncated(&self, entries: usize) -> Box<dyn AnyJournal>;
    /// Adds the next entries of `whole` until this journal has `up_to` entries. This journal must
    /// be a truncated copy of `whole`, as it is in a replay.
    fn copy_entries_from(&mut self, whole: &dyn AnyJournal, up_to: usize);
    /// A new game of the same kind, dealt from the seed of `origin`.
    fn redealt(&self, origin: Origin, date: SystemTime) -> Box<dyn AnyJournal>;
    /// A practice game on the same board, from its beginning.
    fn restarted(&self) -> Box<dyn AnyJournal>;

    /// The summary of the game up to its first ending, which is what counts for the records.
    fn summary(&self) -> Summary;
    /// The summary of the whole game, with anything that was played after its first ending.
    fn summary_to_last_entry(&self) -> Summary;

    /// The whole text of the game's file.
    fn to_text(&self) -> String;
    /// The number of the format that the game is saved in.
    fn format_version(&self) -> u32;
    /// The starting board, as a file holds it.
    fn start_text(&self) -> String;
    /// The current board, in the same form as [`AnyJournal::start_text`].
    #[cfg(any(test, feature = "testing"))]
    fn state_text(&self) -> String;
    /// An entry's line in the file, without the line ending.
    fn entry_text(&self, index: usize) -> String;
}

/// A program has only one type of rules, so a downcast that fails is a bug.
const WRONG_RULES: &str = "the journal belongs to other rules";

impl dyn AnyJournal {
    /// Returns true if the game is not over and is not practice.
    pub(crate) fn can_set_record(&self) -> bool {
        !self.is_over() && self.practice().is_none()
    }

    /// The journal with its type of rules, which must be `R`.
    pub(crate) fn typed<R: Rules>(&self) -> &Journal<R> {
        let any: &dyn Any = self;
        any.downcast_ref().expect(WRONG_RULES)
    }

    /// The journal with its type of rules, which must be `R`.
    pub(crate) fn typed_mut<R: Rules>(&mut self) -> &mut Journal<R> {
        let any: &mut dyn Any = self;
        any.downcast_mut().expect(WRONG_RULES)
    }

    /// The journal with its type of rules, which must be `R`.
    pub(crate) fn into_typed<R: Rules>(self: Box<Self>) -> Journal<R> {
        let any: Box<dyn Any> = self;
        *any.downcast().expect(WRONG_RULES)
    }
}

impl<R: Rules> AnyJournal for Journal<R> {
    fn info(&self) -> RulesInfo {
        RulesInfo::of::<R>()
    }

    fn metadata(&self) -> &Metadata {
        &self.metadata
    }

    fn metadata_mut(&mut self) -> &mut Metadata {
        &mut self.metadata
    }

    fn boxed_clone(&self) -> Box<dyn AnyJournal> {
        Box::new(self.clone())
    }

    fn kind(&self) -> String {
        self.start().kind()
    }

    fn board_ids(&self) -> Vec<BoardId> {
        R::board_keys(self).iter().map(|key| BoardId::of(key)).collect()
    }

    fn outcome(&self) -> Outcome {
        self.state().outcome()
    }

    fn is_over(&self) -> bool {
        Journal::is_over(self)
    }

    fn has_begun(&self) -> bool {
        Journal::has_begun(self)
    }

    fn time(&self) -> Duration {
        Journal::time(self)
    }

    fn practice(&self) -> Option<Practice> {
        Journal::practice(self)
    }

    fn was_helped(&self) -> bool {
        Journal::was_helped(self)
    }

    fn continued_after_ending(&self) -> bool {
        Journal::continued_after_ending(self)
    }

    fn entry_count(&self) -> usize {
        self.entries().len()
    }

    fn entry_time(&self, index: usize) -> Duration {
        self.entries()[index].time
    }

    fn entry_changes_position(&self, index: usize) -> bool {
        self.entries()[index].action.changes_position()
    }

    fn last_entry_is_aid(&self) -> bool {
        self.entries().last().is_some_and(|entry| matches!(entry.action, Action::Aid))
    }

    fn push_undo(&mut self, time: Duration) -> bool {
        self.push(time, Action::Undo)
    }

    fn push_redo(&mut self, time: Duration) -> bool {
        self.push(time, Action::Redo)
    }

    fn push_aid(&mut self, time: Duration) {
        self.push(time, Action::Aid);
    }

    fn push_quit(&mut self, time: Duration) {
        self.push(time, Action::Quit);
    }

    fn push_text(&mut self, time: Duration, action: &str) -> Result<bool> {
        Ok(self.push(time, parse_action(action)?))
    }

    fn truncated(&self, entries: usize) -> Box<dyn AnyJournal> {
        Box::new(self.until(entries))
    }

    fn copy_entries_from(&mut self, whole: &dyn AnyJournal, up_to: usize) {
        let entries = whole.typed::<R>().entries();
        for entry in entries.iter().take(up_to).skip(self.entry_count()) {
            self.push(entry.time, entry.action.clone());
        }
    }

    fn redealt(&self, origin: Origin, date: SystemTime) -> Box<dyn AnyJournal> {
        let start = self.start().redeal(origin.seed().unwrap_or_default());
        Box::new(Journal::dealt(start, origin, date))
    }

    fn restarted(&self) -> Box<dyn AnyJournal> {
        Box::new(Journal::new(R::again(self)))
    }

    fn summary(&self) -> Summary {
        let mut summary = self.as_it_counts().summary_to_last_entry();
        summary.can_go_on = !self.is_over();
        summary
    }

    fn summary_to_last_entry(&self) -> Summary {
        let state = self.state();
        Summary {
            started: self.started(),
            kind: self.kind(),
            outcome: state.outcome(),
            moves: state.moves(self.line().len()),
            time: self.time(),
            practice: self.practice().is_some(),
            figure: state.figure(),
            winner: state.winner(),
            winner_name: state.winner_name(),
            measures: R::measure(self),
            can_go_on: !self.is_over(),
        }
    }

    fn to_text(&self) -> String {
        file_text(self)
    }

    fn format_version(&self) -> u32 {
        self.start().format()
    }

    fn start_text(&self) -> String {
        self.start().to_string()
    }

    #[cfg(any(test, feature = "testing"))]
    fn state_text(&self) -> String {
        self.state().to_string()
    }

    fn entry_text(&self, index: usize) -> String {
        self.entries()[index].to_string()
    }
}
