//! Reviews a game: its figures, each guess, its luck, and where the time went.
//!
//! [`Review::of`] gathers all of that. `judge` has the method by which guesses are found, and
//! `need` the one by which each move is put down to a pattern.

mod guess;
mod judge;
mod need;
mod turn;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use grid_core::{Cancel, Journal, Outcome, Pos, Rules};

use crate::figures::BoardFigures;
use crate::proof::Pattern;
use crate::rules::{FieldSpec, FieldStats, Game, GameStats, Minefield};
pub(crate) use guess::{Guess, is_clearly_riskier};
use judge::{Alternatives, Judge};
pub(crate) use need::{Need, PlayerModel};
pub(crate) use turn::{NEAR_DISTANCE, Turn};

/// A review lists at most this many pauses.
const MAX_PAUSES: usize = 3;

/// A shorter wait before a move does not count as a pause.
const MIN_PAUSE: Duration = Duration::from_millis(500);

/// The total time that the player took before each kind of move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TimeSpent {
    pub(crate) opening: Duration,
    pub(crate) flagging: Duration,
    pub(crate) guessing: Duration,
}

/// A number of moves, and the time that the player took before them.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct MoveTotal {
    pub(crate) moves: usize,
    pub(crate) time: Duration,
}

impl MoveTotal {
    fn add(&mut self, turn: Turn) {
        self.moves += 1;
        self.time += turn.pause;
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) spec: FieldSpec,
    pub(crate) outcome: Outcome,
    pub(crate) time: Duration,
    pub(crate) field_stats: FieldStats,
    pub(crate) board_figures: BoardFigures,
    pub(crate) stats: GameStats,
    /// The number of safe tiles that were open at the end.
    pub(crate) open_tiles: usize,
    /// The guesses, in the order of play.
    pub(crate) guesses: Vec<(Turn, Guess)>,
    /// The number of moves that may have been guesses, but came after the budget was spent.
    pub(crate) unjudged_moves: usize,
    pub(crate) time_spent: TimeSpent,
    /// The moves that needed each pattern.
    pub(crate) by_pattern: BTreeMap<Pattern, MoveTotal>,
    /// The moves that were not near the one before.
    pub(crate) far_moves: MoveTotal,
    /// The moves that the player took longest over, longest first.
    pub(crate) pauses: Vec<Turn>,
}

impl Review {
    /// Reviews a game. If that is cancelled, the later moves go unexamined.
    pub(crate) fn of(journal: &Journal<Game>, cancel: &Cancel) -> Self {
        let turns = Turn::list(journal);
        let mut judge = Judge::new(journal.start(), Alternatives::SafeTileOrBestGuess);
        let mut guesses = Vec::new();
        let mut time_spent = TimeSpent::default();
        let mut player = PlayerModel::new(journal.start());
        let mut by_pattern: BTreeMap<Pattern, MoveTotal> = BTreeMap::new();
        let mut far_moves = MoveTotal::default();
        for (&turn, step) in turns.iter().zip(journal.line()) {
            if cancel.is_set() {
                break;
            }
            if let Need::Pattern(pattern) = player.play(step) {
                by_pattern.entry(pattern).or_default().add(turn);
            }
            if turn.distance > NEAR_DISTANCE {
                far_moves.add(turn);
            }
            if let Some(guess) = judge.play(step) {
                time_spent.guessing += turn.pause;
                guesses.push((turn, guess));
            } else if step.kind.is_flagging() {
                time_spent.flagging += turn.pause;
            } else {
                time_spent.opening += turn.pause;
            }
        }
        let end = journal.state();
        Self {
            spec: end.spec(),
            outcome: end.outcome(),
            time: journal.time(),
            field_stats: end.field().map(Minefield::stats).unwrap_or_default(),
            board_figures: end.field().map(BoardFigures::of).unwrap_or_default(),
            stats: GameStats::of(journal),
            open_tiles: end.open_count(),
            guesses,
            unjudged_moves: judge.unjudged_moves,
            time_spent,
            by_pattern,
            far_moves,
            pauses: longest_pauses(turns),
        }
    }

    /// Returns the chance of surviving all of the game's guesses.
    pub(crate) fn survival_chance(&self) -> f64 {
        self.guesses.iter().map(|(_, guess)| 1.0 - guess.risk).product()
    }

    /// Returns how much better the guesses went than was to be expected, from -1 to 1.
    pub(crate) fn luck(&self) -> f64 {
        let survived = if self.outcome == Outcome::Lost { 0.0 } else { 1.0 };
        survived - self.survival_chance()
    }

    /// Lists the moves worth a second look, in the order of play: each guess, and each long pause
    /// that did not end in a guess.
    pub(crate) fn moments(&self) -> Vec<(Turn, Option<&Guess>)> {
        let mut moments = Vec::new();
        for (turn, guess) in &self.guesses {
            moments.push((*turn, Some(guess)));
        }
        for &pause in &self.pauses {
            let is_listed = moments.iter().any(|(turn, _)| turn.number == pause.number);
            if !is_listed {
                moments.push((pause, None));
            }
        }
        moments.sort_by_key(|(turn, _)| turn.number);
        moments
    }

    /// Returns the guess that lost the game.
    pub(crate) fn fatal_guess(&self) -> Option<&Guess> {
        let (_, last) = self.guesses.last()?;
        if last.is_fatal { Some(last) } else { None }
    }
}

fn longest_pauses(mut turns: Vec<Turn>) -> Vec<Turn> {
    turns.retain(|turn| turn.pause >= MIN_PAUSE);
    turns.sort_by_key(|turn| Reverse(turn.pause));
    turns.truncate(MAX_PAUSES);
    turns
}

/// A guess that was made although a tile was provably safe.
pub(crate) struct NeedlessGuess {
    /// The game as it stood just before the guess.
    pub(crate) game: Game,
    pub(crate) pos: Pos,
}

/// Lists the needless guesses of a game. If several passed over the same safe tile, only the first
/// is listed, and also the one that lost the game.
pub(crate) fn needless_guesses(journal: &Journal<Game>, cancel: &Cancel) -> Vec<NeedlessGuess> {
    let mut judge = Judge::new(journal.start(), Alternatives::SafeTileOnly);
    let mut game = journal.start().clone();
    let mut missed_tiles = Vec::new();
    let mut found = Vec::new();
    for step in journal.line() {
        if cancel.is_set() {
            break;
        }
        if let Some(guess) = judge.play(step)
            && let Some(safe_tile) = guess.safe_tile()
            && (guess.is_fatal || !missed_tiles.contains(&safe_tile))
        {
            missed_tiles.push(safe_tile);
            found.push(NeedlessGuess { game: game.clone(), pos: guess.pos });
        }
        game.play(step);
    }
    found
}
