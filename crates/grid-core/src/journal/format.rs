//! A journal as text. `docs/formats.md` describes it, and it is promised to open for ever.

use std::fmt::{self, Display};
use std::io::BufRead;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};

use super::{Action, Entry, Journal, Origin};
use crate::{Line, Lines, Rules, Source, excerpt};

const VERSION: u32 = 1;
const TITLE: &str = " saved game, format ";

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
        let mut journal = Self { started, ..Self::with_origin(start, origin) };
        for line in lines {
            let line = line?;
            // Half of `open 3,14` is a move too, so only the semicolon shows that a line is whole.
            if !line.ended && !line.text.ends_with(';') {
                return Ok((journal, Some(line.offset)));
            }
            journal.push_text(&line.text).with_context(|| damaged(source.name(), &line))?;
        }
        Ok((journal, None))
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
        format!("{name}{TITLE}{VERSION}\nstarted {started}\ndeal {origin}\nboard {start}\n")
    }
}

impl<R: Rules> Display for Journal<R> {
    /// The text of its file.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.heading())?;
        self.entries.iter().try_for_each(|entry| writeln!(f, "{entry}"))
    }
}

fn damaged(name: &str, line: &Line) -> String {
    format!("{name}, line {}: this saved game is damaged", line.number)
}

fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn check_title<R: Rules>(name: &str, first: Option<Line>) -> Result<()> {
    let ours = R::NAME;
    let title = single_spaced(&first.map(|line| line.text).unwrap_or_default());
    let found =
        title.split_once(TITLE).and_then(|(game, version)| Some((game, version.parse().ok()?)));
    match found {
        Some((game, _)) if game != ours => {
            bail!("{name}: this is a saved game of {}, not of {ours}", excerpt(game))
        }
        Some((_, VERSION)) => Ok(()),
        Some((_, newer)) if newer > VERSION => bail!(
            "{name}: saved by a newer version of {ours}, in format {newer}; this one reads format \
             {VERSION}, so update {ours} to open it"
        ),
        _ => bail!(
            "{name}: not a saved game, or a damaged one: the first line should be '{ours}{TITLE}{VERSION}'"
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
