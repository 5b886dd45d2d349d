//! What is settled before a game: the timings, and who plays.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use grid_core::{Words, excerpt, width};

pub(crate) const MOST_PLAYERS: usize = 4;

/// In columns.
const LONGEST_NAME: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// How long every card shows at the start.
    pub(crate) preview: Seconds,
    /// How long a mismatch shows.
    pub(crate) pause: Seconds,
    /// Whether every card shows all the time. Then there is no preview.
    pub(crate) face_up: bool,
    pub(crate) players: Players,
    /// The side that moves first, from 0.
    pub(crate) starter: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Players {
    People(usize),
    /// Against one person.
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
        let preview = Seconds(Duration::from_secs(if players == Players::ONE { 2 } else { 0 }));
        let pause = Seconds(Duration::from_secs(1));
        Self { preview, pause, face_up: false, players, starter: 0 }
    }

    pub(crate) fn facing_up(self) -> Self {
        Self { face_up: true, preview: Seconds(Duration::ZERO), ..self }
    }

    pub(crate) fn next_starter(&self) -> usize {
        self.players.after(self.starter)
    }

    pub(crate) fn has_preview(&self) -> bool {
        !self.preview.0.is_zero()
    }

    pub(crate) fn is_duel(&self) -> bool {
        self.players != Players::ONE
    }
}

impl Players {
    pub(crate) const ONE: Self = Self::People(1);

    pub(crate) fn sides(self) -> usize {
        match self {
            Self::People(count) => count,
            Self::Computer(_) => 2,
        }
    }

    pub(super) fn after(self, side: usize) -> usize {
        (side + 1) % self.sides()
    }
}

/// The names as a game keeps them. Someone who plays alone is never named.
pub(crate) fn check_names(mut names: Vec<String>, players: Players) -> Result<Vec<String>> {
    let people = if let Players::People(count) = players { count } else { 1 };
    while names.pop_if(|name| name.is_empty()).is_some() {}
    ensure!(names.len() <= people, "there are {} names, but only {people} can play", names.len());
    for name in &names {
        ensure!(
            width(name) <= LONGEST_NAME && name.len() <= 10 * LONGEST_NAME && !name.contains(','),
            "{} is not a name of up to {LONGEST_NAME} columns",
            excerpt(name)
        );
    }
    Ok(if players == Players::ONE { Vec::new() } else { names })
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "preview {}, pause {}", self.preview, self.pause)?;
        if self.face_up {
            f.write_str(", face up")?;
        }
        if self.is_duel() {
            write!(f, ", {}, starter {}", self.players, self.starter + 1)?;
        }
        Ok(())
    }
}

impl FromStr for Setup {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut setup = Self::usual(Players::ONE);
        let from_1 =
            |text: &str, most| text.parse().ok().filter(|it: &usize| (1..=most).contains(it));
        for setting in text.split(',') {
            let wrong =
                || format!("{} is not a setting such as 'preview 2'", excerpt(setting.trim()));
            match setting.split_whitespace().collect::<Vec<_>>()[..] {
                ["preview", seconds] => setup.preview = seconds.parse()?,
                ["pause", seconds] => setup.pause = seconds.parse()?,
                ["face", "up"] => setup.face_up = true,
                ["players", count] => {
                    setup.players =
                        Players::People(from_1(count, MOST_PLAYERS).with_context(wrong)?)
                }
                ["vs", level] => setup.players = Players::Computer(level.parse()?),
                ["starter", side] => {
                    setup.starter = from_1(side, MOST_PLAYERS).with_context(wrong)? - 1
                }
                _ => bail!(wrong()),
            }
        }
        ensure!(setup.starter < setup.players.sides(), "the starter is not one of the players");
        Ok(if setup.face_up { setup.facing_up() } else { setup })
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::People(count) => write!(f, "players {count}"),
            Self::Computer(level) => write!(f, "vs {}", level.name()[1]),
        }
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
