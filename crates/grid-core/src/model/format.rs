//! The text of a saved game. `docs/formats.md` describes it, and promises that every later release
//! will read it.
//!
//! A file has a header of four lines, and then one line for each entry. A crash can leave the last
//! line half written. Such a line is called torn, and is dropped.

use std::fmt::{self, Display};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::entry::split_entry;
use super::{AnyJournal, Journal, Rules, RulesInfo, to_rfc3339};
use crate::{Line, Lines, OptionValues, Source, excerpt};

/// The first line of a file is the program's name, this text, and the number of the format.
const TITLE_MIDDLE: &str = " saved game, format ";

/// The settings are saved in a comment, so that a release which does not know them skips them.
const SETTINGS_PREFIX: &str = "# played with";

impl<R: Rules> Journal<R> {
    /// Reads a saved game, playing each entry through the rules. A half-written last line is
    /// dropped.
    pub fn read(source: &Source) -> Result<Self> {
        Ok(RulesInfo::of::<R>().read(source)?.into_typed())
    }

    /// True if the first line of `source` says that it is a saved game. The game may still be
    /// damaged, or belong to another program.
    pub fn recognises(source: &Source) -> bool {
        has_title(source)
    }
}

impl<R: Rules> Display for Journal<R> {
    /// Writes the text of the game's file.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text())
    }
}

/// A saved game that has been read.
pub(crate) struct ParsedJournal {
    pub(crate) journal: Box<dyn AnyJournal>,
    /// The byte offset of the last line, if that line is torn.
    pub(crate) torn_line_offset: Option<usize>,
}

/// Reads a saved game, playing each entry through the rules.
pub(crate) fn parse_journal(info: &RulesInfo, source: &Source) -> Result<ParsedJournal> {
    let mut lines = source.lines();
    let mut journal = parse_header(info, &mut lines)?;
    let mut torn_line_offset = None;
    for line in lines.with_comments() {
        let line = line?;
        let text = line.text.trim();
        if let Some(settings) = text.strip_prefix(SETTINGS_PREFIX) {
            journal.metadata_mut().settings = OptionValues::from_words(settings);
        } else if !line.ended && is_torn(text) {
            torn_line_offset = Some(line.offset);
        } else if !text.is_empty() && !text.starts_with('#') {
            push_entry(journal.as_mut(), strip_comment(text))
                .with_context(|| damage_message(source.name(), &line))?;
        }
    }
    Ok(ParsedJournal { journal, torn_line_offset })
}

/// Reads the four lines of the header, and returns a journal with no entries yet.
fn parse_header(info: &RulesInfo, lines: &mut Lines<&[u8]>) -> Result<Box<dyn AnyJournal>> {
    let title = match lines.next() {
        Some(line) => line?.text,
        None => String::new(),
    };
    check_title(info, lines.name(), &title)?;
    let started = parse_field(lines, "started", parse_date)?;
    let origin = parse_field(lines, "deal", str::parse)?;
    parse_field(lines, "board", |board| (info.parse_board)(board, origin, started))
}

fn has_title(source: &Source) -> bool {
    match source.lines().next() {
        Some(Ok(line)) => collapse_spaces(&line.text).contains(TITLE_MIDDLE),
        _ => false,
    }
}

/// Fails unless `title` names this program and a format that this release reads.
fn check_title(info: &RulesInfo, file_name: &str, title: &str) -> Result<()> {
    let program = info.name;
    let newest = info.newest_format;
    let title = collapse_spaces(title);
    if let Some((saved_by, format)) = title.split_once(TITLE_MIDDLE)
        && let Ok(format) = format.parse::<u32>()
    {
        ensure!(
            saved_by == program,
            "{file_name}: this is a saved game of {}, not of {program}",
            excerpt(saved_by)
        );
        ensure!(
            format <= newest,
            "{file_name}: saved by a newer version of {program}, in format {format}; this one \
             reads format {newest}, so update {program} to open it"
        );
        if format >= 1 {
            return Ok(());
        }
    }
    bail!(
        "{file_name}: not a saved game, or a damaged one: the first line should be \
         '{program}{TITLE_MIDDLE}1'"
    )
}

/// Reads the next line of the header, which must start with `key`, and parses the rest of it.
fn parse_field<T>(
    lines: &mut Lines<&[u8]>,
    key: &str,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<T> {
    let Some(line) = lines.next() else {
        bail!("{}: this saved game is damaged: it ends before its '{key}' line", lines.name());
    };
    let line = line?;
    let value = match line.text.strip_prefix(key) {
        Some(value) => parse(value.trim()),
        None => Err(anyhow!("expected '{key}' here")),
    };
    value.with_context(|| damage_message(lines.name(), &line))
}

/// Parses a date leniently, because people edit these files: a space may stand for the `T`, and
/// the `Z` may be left out.
fn parse_date(text: &str) -> Result<SystemTime> {
    // humantime slices the text by bytes, which is safe only for ASCII.
    if text.is_ascii()
        && let Ok(date) = humantime::parse_rfc3339_weak(text)
    {
        return Ok(date);
    }
    bail!("{} is not a time such as 2026-01-31T12:00:00Z", excerpt(text))
}

/// Parses one entry and adds it to `journal`, or says why the entry cannot come next.
fn push_entry(journal: &mut dyn AnyJournal, text: &str) -> Result<()> {
    let (time, action) = split_entry(text)?;
    let previous_time = journal.time();
    let is_legal = journal.push_text(time, action)?;
    ensure!(time >= previous_time, "the time runs backwards");
    ensure!(is_legal, "{} is not possible there", excerpt(text));
    Ok(())
}

/// Removes a comment from the end of an entry. A `#` starts one only after a semicolon, a space or
/// a tab, because the text of a move may contain that character.
fn strip_comment(line: &str) -> &str {
    for (index, _) in line.match_indices('#') {
        let before = &line[..index];
        if before.ends_with([';', ' ', '\t']) {
            return before.trim_end();
        }
    }
    line
}

/// True if `line`, a last line with no line ending, is the beginning of an entry as this program
/// writes them. Part of `open 3,14` is a move too, so only the semicolon proves an entry whole.
fn is_torn(line: &str) -> bool {
    // A power cut can leave zeros, or half of a character.
    let line = line.trim_end_matches(['\0', char::REPLACEMENT_CHARACTER]);
    let (time, action) = line.split_once(' ').unwrap_or((line, ""));
    let (seconds, millis) = time.split_once('.').unwrap_or((time, ""));
    if !is_all_digits(seconds) || !is_all_digits(millis) {
        return false;
    }
    if action.is_empty() {
        return millis.len() <= 3;
    }
    millis.len() == 3 && !action.contains([';', '#'])
}

fn is_all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn damage_message(file_name: &str, line: &Line) -> String {
    format!("{file_name}, line {}: this saved game is damaged", line.number)
}

/// Trims `text`, and replaces each run of white space in it with one space.
fn collapse_spaces(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The whole text of the file of `journal`.
pub(super) fn file_text(journal: &dyn AnyJournal) -> String {
    header(journal) + &lines_after(journal, 0, &OptionValues::default())
}

/// The four lines that come before the entries.
fn header(journal: &dyn AnyJournal) -> String {
    let program = journal.info().name;
    let format = journal.format_version();
    let started = to_rfc3339(journal.metadata().started);
    let origin = journal.metadata().origin;
    let board = journal.start_text();
    format!("{program}{TITLE_MIDDLE}{format}\nstarted {started}\ndeal {origin}\nboard {board}\n")
}

/// The lines to append to a file that already holds the first `saved_entries` entries of `journal`,
/// and whose settings are `saved_settings`.
pub(crate) fn lines_after(
    journal: &dyn AnyJournal,
    saved_entries: usize,
    saved_settings: &OptionValues,
) -> String {
    let mut text = String::new();
    for index in saved_entries..journal.entry_count() {
        text += &journal.entry_text(index);
        text.push('\n');
    }
    let settings = &journal.metadata().settings;
    if settings != saved_settings {
        if settings.is_empty() {
            text += &format!("{SETTINGS_PREFIX} the usual settings\n");
        } else {
            text += &format!("{SETTINGS_PREFIX} {settings}\n");
        }
    }
    text
}

/// True if `later` is the same game as `earlier`, with or without further entries.
pub(crate) fn is_prefix_of(earlier: &dyn AnyJournal, later: &dyn AnyJournal) -> bool {
    let count = earlier.entry_count();
    header(earlier) == header(later)
        && count <= later.entry_count()
        && (0..count).all(|index| earlier.entry_text(index) == later.entry_text(index))
}
