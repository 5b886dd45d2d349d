//! The constants and the static functions of a game's rules, as a plain value.

use std::time::SystemTime;

use anyhow::Result;

use super::{AnyJournal, Journal, Measure, Origin, Rules, parse_journal};
use crate::{Lang, Source, Words};

/// What code that is not generic needs to know about a type of [`Rules`].
#[derive(Clone, Copy)]
pub(crate) struct RulesInfo {
    /// The name of the program, and of its data folder.
    pub(crate) name: &'static str,
    pub(crate) has_undo: bool,
    /// The newest format of saved game that the rules can read.
    pub(crate) newest_format: u32,
    /// See [`Rules::RESTART_MOVES`].
    pub(crate) restart_moves: usize,
    pub(crate) measures: &'static [Measure],
    /// The word for one move, such as "click".
    pub(crate) move_noun: Words,
    /// The name of the record for the fewest moves.
    pub(crate) fewest_moves_label: Words,
    /// See [`Rules::kind_name`].
    pub(crate) kind_name: fn(&str, Lang) -> String,
    /// See [`Rules::figure_name`].
    pub(crate) figure_name: fn(Lang) -> &'static str,
    /// Parses a starting board, and returns a journal on it with no entries yet.
    pub(super) parse_board: fn(&str, Origin, SystemTime) -> Result<Box<dyn AnyJournal>>,
}

impl RulesInfo {
    pub(crate) fn of<R: Rules>() -> Self {
        let [move_noun, fewest_moves_label] = R::MOVES;
        Self {
            name: R::NAME,
            has_undo: R::UNDO,
            newest_format: R::FORMAT,
            restart_moves: R::RESTART_MOVES,
            measures: R::MEASURES,
            move_noun,
            fewest_moves_label,
            kind_name: R::kind_name,
            figure_name: R::figure_name,
            parse_board: parse_board::<R>,
        }
    }

    /// Reads a saved game, as [`Journal::read`] does.
    pub(crate) fn read(&self, source: &Source) -> Result<Box<dyn AnyJournal>> {
        Ok(parse_journal(self, source)?.journal)
    }
}

fn parse_board<R: Rules>(
    board: &str,
    origin: Origin,
    started: SystemTime,
) -> Result<Box<dyn AnyJournal>> {
    let start: R = board.parse()?;
    Ok(Box::new(Journal::dealt(start, origin, started)))
}
