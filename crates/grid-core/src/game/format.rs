//! A journal as text. `docs/formats.md` describes it, and it is promised to open for ever.

use std::fmt::{self, Display};
use std::io::BufRead;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};

use super::{Action, Entry, Journal, Origin, Rules};
use crate::{Choices, Line, Lines, Source, excerpt};

const TITLE: &str = " saved game, format ";

/// A comment, so that it needs no new format.
const LOOK: &str = "# played with";

impl<R: Rules> Journal<R> {
    /// Reads a saved game, playing each entry through the rules. A torn last line is dropped.
    pub fn read(source: &Source) -> Result<Self> {
        Ok(Self::read_whole_lines(source)?.0)
    }

    /// Whether `source` calls itself a saved game, of this program or another, sound or not.
    pub fn recognises(source: &Source) -> bool {
        matches!(source.lines().next(), Some(Ok(line)) if single_spaced(&line.text).contains(TITLE))
    }

    /// The game, and the offset of its torn last line if it has one.
    pub(crate) fn read_whole_lines(source: &Source) -> Result<(Self, Option<usize>)> {
        let mut lines = source.lines();
        check_title::<R>(source.name(), lines.next().transpose()?)?;
        let started = field(&mut lines, "started", |text| {
            let time = text.is_ascii().then(|| humantime::parse_rfc3339_weak(text).ok()).flatten();
            time.with_context(|| {
                format!("{} is not a time such as 2026-01-31T12:00:00Z", excerpt(text))
            })
        })?;
        let origin = field(&mut lines, "deal", str::parse)?;
        let start = field(&mut lines, "board", str::parse)?;
        let (mut journal, mut torn_at) = (Self::dealt(start, origin, started), None);
        for line in lines.with_comments() {
            let mut line = line?;
            line.text = line.text.trim().to_owned();
            if let Some(look) = line.text.strip_prefix(LOOK) {
                journal.look = Choices::from_words(look);
            } else if !line.ended && is_torn(&line.text) {
                torn_at = Some(line.offset);
            } else if !line.text.is_empty() && !line.text.starts_with('#') {
                let entry = without_note(&line.text);
                journal.push_text(entry).with_context(|| damaged(source.name(), &line))?;
            }
        }
        Ok((journal, torn_at))
    }

    fn push_text(&mut self, text: &str) -> Result<()> {
        let Entry { time, action } = text.parse()?;
        ensure!(time >= self.time(), "the time runs backwards");
        ensure!(self.push(time, action), "{} is not possible there", excerpt(text));
        Ok(())
    }

    /// The lines before the entries.
    pub(crate) fn heading(&self) -> String {
        let started = humantime::format_rfc3339_millis(self.started);
        let (name, origin, start) = (R::NAME, self.origin, self.start());
        let format = start.format();
        format!("{name}{TITLE}{format}\nstarted {started}\ndeal {origin}\nboard {start}\n")
    }

    /// Whether `game` is this one, or this one played on.
    pub(crate) fn leads_to(&self, game: &Self) -> bool {
        let same = |(ours, theirs): (&Entry<_>, &Entry<_>)| ours.to_string() == theirs.to_string();
        self.heading() == game.heading()
            && self.entries().len() <= game.entries().len()
            && self.entries().iter().zip(game.entries()).all(same)
    }

    /// The lines that a file lacks if it holds this many entries and this look.
    pub(crate) fn lines_after(&self, entries: usize, look: &Choices) -> String {
        let mut text: String =
            self.entries()[entries..].iter().map(|it| format!("{it}\n")).collect();
        if self.look != *look {
            let usual = if self.look.is_empty() { "the usual settings" } else { "" };
            text += &format!("{LOOK} {}{usual}\n", self.look);
        }
        text
    }
}

impl<R: Rules> Display for Journal<R> {
    /// The text of its file.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading())?;
        f.write_str(&self.lines_after(0, &Choices::default()))
    }
}

fn without_note(line: &str) -> &str {
    let starts_a_note = |&(at, _): &(usize, &str)| line[..at].ends_with([';', ' ', '\t']);
    line.match_indices('#').find(starts_a_note).map_or(line, |(at, _)| line[..at].trim_end())
}

/// Whether a last line with no line end is the start of an entry that we were writing. Half of
/// `open 3,14` is a move too, so only the semicolon shows that an entry is whole.
fn is_torn(line: &str) -> bool {
    // A power cut can leave zeros, and a letter can be cut in half.
    let line = line.trim_end_matches(['\0', '\u{fffd}']);
    let (time, action) = line.split_once(' ').unwrap_or((line, ""));
    let (seconds, millis) = time.split_once('.').unwrap_or((time, ""));
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    is_number(seconds)
        && is_number(millis)
        && (millis.len() == 3 || (millis.len() < 3 && action.is_empty()))
        && !action.contains([';', '#'])
}

fn damaged(name: &str, line: &Line) -> String {
    format!("{name}, line {}: this saved game is damaged", line.number)
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn check_title<R: Rules>(name: &str, first: Option<Line>) -> Result<()> {
    let (ours, newest) = (R::NAME, R::FORMAT);
    let title = single_spaced(&first.map(|line| line.text).unwrap_or_default());
    let found =
        title.split_once(TITLE).and_then(|(game, version)| Some((game, version.parse().ok()?)));
    match found {
        Some((game, _)) if game != ours => {
            bail!("{name}: this is a saved game of {}, not of {ours}", excerpt(game))
        }
        Some((_, format)) if (1..=newest).contains(&format) => Ok(()),
        Some((_, newer)) if newer > newest => bail!(
            "{name}: saved by a newer version of {ours}, in format {newer}; this one reads format \
             {newest}, so update {ours} to open it"
        ),
        _ => bail!(
            "{name}: not a saved game, or a damaged one: the first line should be '{ours}{TITLE}1'"
        ),
    }
}

fn field<T>(
    lines: &mut Lines<impl BufRead>,
    key: &str,
    parse: impl FnOnce(&str) -> Result<T>,
) -> Result<T> {
    let Some(line) = lines.next().transpose()? else {
        bail!("{}: this saved game is damaged: it ends before its '{key}' line", lines.name());
    };
    let value = line.text.strip_prefix(key).with_context(|| format!("expected '{key}' here"));
    value.and_then(|value| parse(value.trim())).with_context(|| damaged(lines.name(), &line))
}

impl Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random(seed) => write!(f, "random {seed}"),
            Self::Seed(seed) => write!(f, "seed {seed}"),
            Self::Daily(seed) => write!(f, "daily {seed}"),
            Self::DailyAgain(seed) => write!(f, "daily-again {seed}"),
            Self::Board => write!(f, "given"),
        }
    }
}

impl FromStr for Origin {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (word, seed) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        Ok(match (word, seed.trim().parse()) {
            ("random", Ok(seed)) => Self::Random(seed),
            ("seed", Ok(seed)) => Self::Seed(seed),
            ("daily", Ok(seed)) => Self::Daily(seed),
            ("daily-again", Ok(seed)) => Self::DailyAgain(seed),
            ("given", _) if seed.is_empty() => Self::Board,
            _ => bail!(
                "{} is not a deal: write 'given', or 'random', 'seed', 'daily' or 'daily-again' \
                 and a number",
                excerpt(text)
            ),
        })
    }
}

impl<M: Display> Display for Entry<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{:03} ", self.time.as_secs(), self.time.subsec_millis())?;
        match &self.action {
            Action::Play(step) => write!(f, "{step};"),
            Action::Undo => f.write_str("undo;"),
            Action::Redo => f.write_str("redo;"),
            Action::Aid => f.write_str("aid;"),
            Action::Quit => f.write_str("quit;"),
        }
    }
}

impl<M: FromStr<Err = Error>> FromStr for Entry<M> {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts = text.strip_suffix(';').unwrap_or(text).split_once(char::is_whitespace);
        let (time, action) = parts
            .and_then(|(time, action)| Some((seconds(time)?, action.trim())))
            .with_context(|| format!("{} is not an entry such as '1.250 undo;'", excerpt(text)))?;
        let action = match action {
            "undo" => Action::Undo,
            "redo" => Action::Redo,
            "aid" => Action::Aid,
            "quit" => Action::Quit,
            step => Action::Play(step.parse()?),
        };
        Ok(Self { time, action })
    }
}

/// Up to thirty years, so that sums of times cannot overflow.
fn seconds(text: &str) -> Option<Duration> {
    let seconds: f64 = text.parse().ok().filter(|seconds| (0.0..1e9).contains(seconds))?;
    Some(Duration::from_millis((seconds * 1000.0).round() as u64))
}
