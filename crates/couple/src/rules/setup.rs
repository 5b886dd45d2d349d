//! What is settled before a game: the timings, and who plays.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Error, Result, anyhow, bail, ensure};
use grid_core::excerpt;

pub(crate) const MAX_PLAYERS: usize = 4;

/// The side that the computer plays. The person is side 0.
pub(crate) const COMPUTER_SIDE: usize = 1;

/// The way in which a game is played, apart from its cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// How long every card shows at the start.
    pub(crate) preview: Seconds,
    /// How long a mismatch shows.
    pub(crate) pause: Seconds,
    /// True if every card shows all the time. Such a game has no preview.
    pub(crate) is_face_up: bool,
    /// True if the preview and each mismatch show until a key is pressed, which is easier.
    pub(crate) is_self_paced: bool,
    pub(crate) players: Players,
    /// The side that moves first.
    pub(crate) starter: usize,
}

/// Who plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Players {
    /// From 1 to [`MAX_PLAYERS`] people take turns.
    People(usize),
    /// One person plays against the computer.
    Computer(Level),
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Level {
    Easy,
    Normal,
    Perfect,
}

/// A time of up to ten minutes, in whole milliseconds. Its text is a number such as `1.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seconds(pub(crate) Duration);

impl Setup {
    /// The preview of the original game.
    const DEFAULT_PREVIEW: Seconds = Seconds(Duration::from_secs(2));
    /// The pause of the original game.
    pub(crate) const DEFAULT_PAUSE: Seconds = Seconds(Duration::from_secs(1));

    /// Returns the default setup for `players`.
    pub(crate) fn new(players: Players) -> Self {
        // A duel has no preview, or whoever starts would take every pair.
        let preview = if players == Players::ALONE { Self::DEFAULT_PREVIEW } else { Seconds::ZERO };
        Self {
            preview,
            pause: Self::DEFAULT_PAUSE,
            is_face_up: false,
            is_self_paced: false,
            players,
            starter: 0,
        }
    }

    /// Makes the game a face-up one, which also takes away its preview.
    pub(crate) fn turn_face_up(&mut self) {
        self.is_face_up = true;
        self.preview = Seconds::ZERO;
    }

    /// Returns the side that moves first in the next game.
    pub(crate) fn next_starter(&self) -> usize {
        self.players.side_after(self.starter)
    }

    pub(crate) fn has_preview(&self) -> bool {
        self.preview != Seconds::ZERO
    }

    /// Returns true if there are two or more sides.
    pub(crate) fn is_duel(&self) -> bool {
        self.players != Players::ALONE
    }

    /// Returns true if one person plays face up, against the clock.
    pub(crate) fn is_race(&self) -> bool {
        self.is_face_up && !self.is_duel()
    }
}

/// Writes text such as `preview 0, pause 1, vs easy, starter 2`.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "preview {}, pause {}", self.preview, self.pause)?;
        if self.is_face_up {
            f.write_str(", face up")?;
        }
        if self.is_self_paced {
            f.write_str(", self paced")?;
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
        let mut setup = Self::new(Players::ALONE);
        for part in text.split(',') {
            let words: Vec<&str> = part.split_whitespace().collect();
            let wrong_part =
                || anyhow!("{} is not a setting such as 'preview 2'", excerpt(part.trim()));
            let parse_player_number = |word: &str| match word.parse() {
                Ok(number @ 1..=MAX_PLAYERS) => Ok(number),
                _ => Err(wrong_part()),
            };
            match words[..] {
                ["preview", seconds] => setup.preview = seconds.parse()?,
                ["pause", seconds] => setup.pause = seconds.parse()?,
                ["face", "up"] => setup.is_face_up = true,
                ["self", "paced"] => setup.is_self_paced = true,
                ["players", count] => setup.players = Players::People(parse_player_number(count)?),
                ["vs", level] => setup.players = Players::Computer(level.parse()?),
                ["starter", number] => setup.starter = parse_player_number(number)? - 1,
                _ => return Err(wrong_part()),
            }
        }
        ensure!(setup.starter < setup.players.sides(), "the starter is not one of the players");
        if setup.is_face_up {
            setup.preview = Seconds::ZERO;
        }
        Ok(setup)
    }
}

impl Players {
    pub(crate) const ALONE: Self = Self::People(1);

    /// Counts the people and the computer.
    pub(crate) fn sides(self) -> usize {
        match self {
            Self::People(count) => count,
            Self::Computer(_) => 2,
        }
    }

    /// Counts the people, without the computer.
    pub(crate) fn people(self) -> usize {
        match self {
            Self::People(count) => count,
            Self::Computer(_) => 1,
        }
    }

    pub(crate) fn is_computer(self, side: usize) -> bool {
        matches!(self, Self::Computer(_)) && side == COMPUTER_SIDE
    }

    pub(super) fn side_after(self, side: usize) -> usize {
        (side + 1) % self.sides()
    }
}

impl fmt::Display for Players {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::People(count) => write!(f, "players {count}"),
            Self::Computer(level) => write!(f, "vs {level}"),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Perfect => "perfect",
        })
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text {
            "easy" => Ok(Self::Easy),
            "normal" => Ok(Self::Normal),
            "perfect" => Ok(Self::Perfect),
            _ => bail!("{} is not easy, normal or perfect", excerpt(text)),
        }
    }
}

impl Seconds {
    pub(crate) const ZERO: Self = Self(Duration::ZERO);
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.as_millis() as f64 / 1000.0)
    }
}

impl FromStr for Seconds {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Ok(seconds @ 0.0..=600.0) = text.trim().parse::<f64>() else {
            bail!("{} is not a number of seconds from 0 to 600, such as 1.5", excerpt(text));
        };
        let millis = (seconds * 1000.0).round() as u64;
        Ok(Self(Duration::from_millis(millis)))
    }
}
