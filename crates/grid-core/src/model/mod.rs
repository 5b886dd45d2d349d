//! A game without any user interface: its rules, and the journal of what happened in it.
//!
//! [`Rules`] and [`Journal`] are generic, and are what a game sees. The rest of the crate works
//! with [`RulesInfo`] and [`AnyJournal`], which are not generic, so that it is compiled only once.

mod any_journal;
mod date;
mod entry;
mod format;
mod history;
mod journal;
mod lesson;
mod measure;
mod metadata;
mod rules;
mod rules_info;
mod sighting;
mod summary;

pub(crate) use any_journal::AnyJournal;
pub(crate) use date::{since_epoch, to_rfc3339, to_utc};
pub use entry::{Action, Entry};
pub(crate) use format::{ParsedJournal, is_prefix_of, lines_after, parse_journal};
pub use journal::Journal;
pub use lesson::{Attempt, Lesson};
pub use measure::Measure;
pub(crate) use metadata::{Metadata, Origin, Practice};
pub use rules::{Outcome, Rules};
pub(crate) use rules_info::RulesInfo;
pub(crate) use sighting::{BoardId, Sighting};
pub use summary::Summary;
