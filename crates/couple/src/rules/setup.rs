//! What is settled before a game: the timings, and who plays.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail};
use grid_core::{Words, excerpt};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// How long every card shows at the start.
    pub(crate) preview: Seconds,
    /// How long a mismatch shows.
    pub(crate) pause: Seconds,
    pub(crate) players: Players,
    /// The side that moves first, 0 or 1.
    pub(crate) starter: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Players {
    One,
    Two,
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Easy,
    Normal,
    Perfect,
}

/// From nothing to ten minutes, to the millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seconds(pub(crate) Duration);

impl Setup {
    /// The original's timings. A duel has no preview, or whoever starts would take every pair.
    pub(crate) fn usual(players: Players) -> Self {
        let preview = Seconds(Duration::from_secs(if players == Players::One { 2 } else { 0 }));
        Self { preview, pause: Seconds(Duration::from_secs(1)), players, starter: 0 }
    }

    pub(crate) fn has_preview(&self) -> bool {
        !self.preview.0.is_zero()
    }

    pub(crate) fn is_duel(&self) -> bool {
        self.players != Players::One
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "preview {}, pause {}", self.preview, self.pause)?;
        if self.is_duel() {
            write!(f, ", {}, starter {}", self.players, self.starter + 1)?;
        }
        Ok(())
    }
}

impl FromStr for Setup {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut setup = Self::usual(Players::One);
        for setting in text.split(',') {
            match setting.split_whitespace().collect::<Vec<_>>()[..] {
                ["preview", seconds] => setup.preview = seconds.parse()?,
                ["pause", seconds] => setup.pause = seconds.parse()?,
                ["players", "2"] => setup.players = Players::Two,
                ["vs", level] => setup.players = Players::Computer(level.parse()?),
                ["starter", "1"] => setup.starter = 0,
                ["starter", "2"] if setup.is_duel() => setup.starter = 1,
                _ => bail!("{} is not a setting such as 'preview 2'", excerpt(setting.trim())),
            }
        }
        Ok(setup)
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::One => "players 1",
            Self::Two => "players 2",
            Self::Computer(Level::Easy) => "vs easy",
            Self::Computer(Level::Normal) => "vs normal",
            Self::Computer(Level::Perfect) => "vs perfect",
        })
    }
}

impl Level {
    pub(crate) fn name(self) -> Words {
        match self {
            Self::Easy => ["쉬움", "easy"],
            Self::Normal => ["보통", "normal"],
            Self::Perfect => ["완벽", "perfect"],
        }
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut levels = [Self::Easy, Self::Normal, Self::Perfect].into_iter();
        let level = levels.find(|level| level.name()[1] == text);
        level.with_context(|| format!("{} is not easy, normal or perfect", excerpt(text)))
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.as_millis() as f64 / 1000.0)
    }
}

impl FromStr for Seconds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let seconds =
            text.trim().parse::<f64>().ok().filter(|seconds| (0.0..=600.0).contains(seconds));
        let seconds = seconds.with_context(|| {
            format!("{} is not a number of seconds from 0 to 600, such as 1.5", excerpt(text))
        })?;
        Ok(Self(Duration::from_millis((seconds * 1000.0).round() as u64)))
    }
}
