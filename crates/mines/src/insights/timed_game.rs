//! What the insights keep of a game: for each move, what it needed, how far it went and its time.

use std::fmt::Write;
use std::ops::Range;

use grid_core::Journal;

use crate::figures::ClickUsage;
use crate::library::{GameFacts, Indexed};
use crate::proof::Pattern;
use crate::review::{Need, PlayerModel, Turn};
use crate::rules::{Game, MoveKind};

/// The kinds of move, each of which takes its own time to make.
pub(super) const KINDS: [MoveKind; 4] =
    [MoveKind::Open, MoveKind::Flag, MoveKind::Chord, MoveKind::FlagChord];

/// In the index, a move is a number of this many hexadecimal digits.
const DIGITS_PER_MOVE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct TimedMove {
    pub(super) need: Need,
    kind: MoveKind,
    /// The tiles from the move before, up to 255.
    pub(super) distance: u8,
    /// The time since the move before, up to about a minute.
    pub(super) millis: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TimedGame {
    pub(crate) facts: GameFacts,
    /// It is empty if the player took help, since the times are then not their own.
    pub(super) moves: Vec<TimedMove>,
    pub(super) wasted_clicks: usize,
}

/// One thought, and the moves that carry it out: any flags, and then the move that opens.
pub(super) struct Deduction {
    pub(super) pattern: Pattern,
    pub(super) moves: Range<usize>,
    /// The one of those moves that needed the pattern.
    pub(super) key_move: usize,
}

impl TimedGame {
    /// Groups the moves. Guesses and the like are in no group, and no group has two patterns.
    pub(super) fn deductions(&self) -> Vec<Deduction> {
        let mut finished = Vec::new();
        let mut current: Option<Deduction> = None;
        for (index, step) in self.moves.iter().enumerate() {
            let Need::Pattern(pattern) = step.need else {
                finished.extend(current.take());
                continue;
            };
            let is_new_pattern = pattern != Pattern::OneNumber;
            finished
                .extend(current.take_if(|it| is_new_pattern && it.pattern != Pattern::OneNumber));
            let deduction =
                current.get_or_insert(Deduction { pattern, moves: index..index, key_move: index });
            deduction.moves.end = index + 1;
            if is_new_pattern {
                deduction.pattern = pattern;
                deduction.key_move = index;
            }
            if !step.kind.is_flagging() {
                finished.extend(current.take());
            }
        }
        finished.extend(current);
        finished
    }
}

impl Indexed for TimedGame {
    const INDEX_NAME: &str = "moves-1";

    fn of(game: &Journal<Game>) -> Self {
        let mut moves = Vec::new();
        if !game.was_helped() {
            let mut player = PlayerModel::new(game.start());
            for (turn, step) in Turn::list(game).into_iter().zip(game.line()) {
                moves.push(TimedMove {
                    need: player.play(step),
                    kind: step.kind,
                    distance: turn.distance.try_into().unwrap_or(u8::MAX),
                    millis: turn.pause.as_millis().try_into().unwrap_or(u16::MAX),
                });
            }
        }
        let usage = ClickUsage::of(game).unwrap_or_default();
        let wasted_clicks = usage.unused_flags + usage.useless_opens + usage.idle_clicks;
        Self { facts: GameFacts::of(game), moves, wasted_clicks }
    }

    fn facts(&self) -> &GameFacts {
        &self.facts
    }

    fn to_line(&self) -> String {
        let mut line = String::new();
        for step in &self.moves {
            _ = write!(line, "{:0DIGITS_PER_MOVE$x}", step.to_bits());
        }
        format!("{line}\t{}\t{}", self.wasted_clicks, self.facts.to_line())
    }

    fn from_line(line: &str) -> Option<Self> {
        let (digits, rest) = line.split_once('\t')?;
        let (wasted_clicks, facts) = rest.split_once('\t')?;
        let mut moves = Vec::with_capacity(digits.len() / DIGITS_PER_MOVE);
        for start in (0..digits.len()).step_by(DIGITS_PER_MOVE) {
            let bits = u32::from_str_radix(digits.get(start..start + DIGITS_PER_MOVE)?, 16).ok()?;
            moves.push(TimedMove::from_bits(bits)?);
        }
        let facts = GameFacts::from_line(facts)?;
        Some(Self { facts, moves, wasted_clicks: wasted_clicks.parse().ok()? })
    }
}

// A need is stored as a number: a pattern's place, that plus `MISSED`, `PLAIN_GUESS` or `OTHER`.
const MISSED: u8 = 16;
const PLAIN_GUESS: u8 = 32;
const OTHER: u8 = 33;

impl TimedMove {
    pub(super) fn kind_index(&self) -> usize {
        KINDS.iter().position(|&kind| kind == self.kind).unwrap_or(0)
    }

    /// Packs the move into a byte for the need and the kind, one for the distance and two for the time.
    fn to_bits(self) -> u32 {
        let need = match self.need {
            Need::Pattern(pattern) => pattern as u8,
            Need::Guess { missed: Some(pattern) } => MISSED + pattern as u8,
            Need::Guess { missed: None } => PLAIN_GUESS,
            Need::Other => OTHER,
        };
        let need_and_kind = need * KINDS.len() as u8 + self.kind_index() as u8;
        let [high, low] = self.millis.to_be_bytes();
        u32::from_be_bytes([need_and_kind, self.distance, high, low])
    }

    fn from_bits(bits: u32) -> Option<Self> {
        let [need_and_kind, distance, high, low] = bits.to_be_bytes();
        let pattern = |place: u8| Pattern::ALL.get(usize::from(place)).copied();
        let need = match need_and_kind / KINDS.len() as u8 {
            OTHER => Need::Other,
            PLAIN_GUESS => Need::Guess { missed: None },
            code @ MISSED.. => Need::Guess { missed: Some(pattern(code - MISSED)?) },
            code => Need::Pattern(pattern(code)?),
        };
        let kind = KINDS[usize::from(need_and_kind) % KINDS.len()];
        Some(Self { need, kind, distance, millis: u16::from_be_bytes([high, low]) })
    }
}
