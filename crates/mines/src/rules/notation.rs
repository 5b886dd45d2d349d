//! The text forms of a starting board and of a move. `docs/mines-formats.md` describes them.
//!
//! ```text
//! board:  WxH/MINES [no-guess | GRADE] [first-safe] [flag-chords] [flags-stay] (seed N | field ROWS)
//! move:   (open | flag | chord | flag-chord) X,Y [wasted N] [field ROWS]
//! ```

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::{Context, Error, Result, bail, ensure};
use grid_core::excerpt;

use super::kind::{FIRST_SAFE_WORD, FLAG_CHORDS_WORD};
use super::{FieldSpec, FirstTileRule, Game, Logic, MineSource, Move, MoveKind, rows};

/// The most words in a board. Only one more is read, so that a huge line costs nothing.
const MAX_BOARD_WORDS: usize = 7;
/// The most words in a move. Here too only one more is read.
const MAX_MOVE_WORDS: usize = 6;

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.spec())?;
        if let Some(word) = self.logic.word() {
            write!(f, " {word}")?;
        }
        for word in self.racing_words() {
            write!(f, " {word}")?;
        }
        if self.flags_stay {
            write!(f, " flags-stay")?;
        }
        if let MineSource::Seed(seed) = self.mine_source() {
            write!(f, " seed {seed}")?;
        } else if let Some(field) = self.field() {
            write!(f, " field {}", rows::write(field, self.start_tile(), '/'))?;
        }
        Ok(())
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let not_a_board = || {
            let text = excerpt(text);
            format!("{text} is not a board such as '9x9/10 seed 7' or '3x2/1 field o../..*'")
        };
        let words: Vec<&str> = text.split_whitespace().take(MAX_BOARD_WORDS + 1).collect();
        let [spec, options @ .., mine_source, value] = &words[..] else { bail!(not_a_board()) };

        let (size, mines) = spec.split_once('/').with_context(not_a_board)?;
        let size = size.parse()?;
        let mines = mines.parse().ok().with_context(not_a_board)?;
        let spec = FieldSpec::new(size, mines)?;

        let mut game = match *mine_source {
            "seed" => {
                let seed = value.parse().ok().with_context(not_a_board)?;
                Self::from_seed(spec, Logic::MayNeedGuess, seed)
            }
            "field" => Self::from_board(rows::parse(value)?),
            _ => bail!(not_a_board()),
        };
        ensure!(game.spec() == spec, "the field is {}, not {spec}", game.spec());

        for &option in options {
            match option {
                "flags-stay" => game.flags_stay = true,
                FIRST_SAFE_WORD => game.first_tile_rule = FirstTileRule::Safe,
                FLAG_CHORDS_WORD => game.has_flag_chords = true,
                _ => game.logic = Logic::from_word(option).with_context(not_a_board)?,
            }
        }
        Ok(game)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind {
            MoveKind::Open => "open",
            MoveKind::Flag => "flag",
            MoveKind::Chord => "chord",
            MoveKind::FlagChord => "flag-chord",
        };
        write!(f, "{kind} {}", self.pos)?;
        if self.wasted > 0 {
            write!(f, " wasted {}", self.wasted)?;
        }
        if let Some(field) = &self.field {
            write!(f, " field {}", rows::write(field, None, '/'))?;
        }
        Ok(())
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let not_a_move = || {
            format!("{} is not a move such as 'open 3,4', 'flag 0,2' or 'chord 5,1'", excerpt(text))
        };
        let words: Vec<&str> = text.split_whitespace().take(MAX_MOVE_WORDS + 1).collect();
        let [kind, pos, extras @ ..] = &words[..] else { bail!(not_a_move()) };
        let kind = match *kind {
            "open" => MoveKind::Open,
            "flag" => MoveKind::Flag,
            "chord" => MoveKind::Chord,
            "flag-chord" => MoveKind::FlagChord,
            _ => bail!(not_a_move()),
        };
        let mut step = Self::new(kind, pos.parse()?);
        for extra in extras.chunks(2) {
            match extra {
                ["wasted", count] => step.wasted = count.parse().ok().with_context(not_a_move)?,
                ["field", text] => step.field = Some(Arc::new(rows::parse(text)?.field)),
                _ => bail!(not_a_move()),
            }
        }
        Ok(step)
    }
}
