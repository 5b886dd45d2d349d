//! The `board` line and the moves of a saved game. `docs/mines-formats.md` describes them.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};
use grid_core::excerpt;

use super::{Game, Logic, MineSource, Move, MoveKind, Setup, rows};

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.setup)?;
        let traits = self.logic.word().into_iter().chain(self.flags_stay.then_some("flags-stay"));
        traits.into_iter().try_for_each(|word| write!(f, " {word}"))?;
        match (self.mine_source, self.field()) {
            (MineSource::Seed(seed), _) => write!(f, " seed {seed}"),
            (MineSource::Given(start), Some(field)) => {
                write!(f, " field {}", rows::write(field, start, '/'))
            }
            (MineSource::Given(_), None) => Ok(()),
        }
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let wrong = || {
            format!(
                "{} is not a board such as '9x9/10 seed 7' or '3x2/1 field o../..*'",
                excerpt(text)
            )
        };
        let words: Vec<_> = text.split_whitespace().take(6).collect();
        let [setup, traits @ .., source, value] = &words[..] else { bail!(wrong()) };
        let (size, mines) = setup.split_once('/').with_context(wrong)?;
        let setup = Setup::new(size.parse()?, mines.parse().ok().with_context(wrong)?)?;
        let mut game = match *source {
            "seed" => {
                Self::seeded(setup, Logic::Unpromised, value.parse().ok().with_context(wrong)?)
            }
            "field" => Self::given(rows::parse(value)?),
            _ => bail!(wrong()),
        };
        ensure!(game.setup == setup, "the field is {}, not {setup}", game.setup);
        for &word in traits {
            match word {
                "flags-stay" => game.flags_stay = true,
                _ => game.logic = Logic::of_word(word).with_context(wrong)?,
            }
        }
        Ok(game)
    }
}

impl MoveKind {
    fn word(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Flag => "flag",
            Self::Chord => "chord",
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.act.word(), self.pos)?;
        if self.wasted > 0 {
            write!(f, " wasted {}", self.wasted)?;
        }
        self.field
            .iter()
            .try_for_each(|field| write!(f, " field {}", rows::write(field, None, '/')))
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let wrong = || {
            format!("{} is not a move such as 'open 3,4', 'flag 0,2' or 'chord 5,1'", excerpt(text))
        };
        let words: Vec<_> = text.split_whitespace().take(7).collect();
        let [word, pos, extras @ ..] = &words[..] else { bail!(wrong()) };
        let act = [MoveKind::Open, MoveKind::Flag, MoveKind::Chord]
            .into_iter()
            .find(|act| act.word() == *word);
        let mut step = Self::new(act.with_context(wrong)?, pos.parse()?);
        for extra in extras.chunks(2) {
            match extra {
                ["wasted", clicks] => step.wasted = clicks.parse().ok().with_context(wrong)?,
                ["field", field] => step.field = Some(rows::parse(field)?.field.into()),
                _ => bail!(wrong()),
            }
        }
        Ok(step)
    }
}
