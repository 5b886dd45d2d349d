//! Judges a game: its figures, each guess, its luck, and where the time went.

mod judge;

use std::time::Duration;

use grid_core::{Action, Cancel, Journal, Outcome, Pos, Rules};

use crate::figures::Difficulty;
use crate::rules::{Game, MoveKind, Setup, Tally, Workload};
use judge::Judge;

/// How many of the longest pauses are listed, and how long one must be.
const PAUSES: (usize, Duration) = (3, Duration::from_millis(500));

/// A move that was not taken back, and when it was played.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    /// Its place among the moves, from 1.
    pub(crate) number: usize,
    /// The entries of the journal before it.
    pub(crate) entries: usize,
    pub(crate) time: Duration,
    /// The time since the move before.
    pub(crate) pause: Duration,
    pub(crate) pos: Pos,
}

/// A move that opened a tile which was not proved safe.
#[derive(Clone, Debug)]
pub(crate) struct Guess {
    pub(crate) pos: Pos,
    pub(crate) risk: f64,
    pub(crate) exact: bool,
    /// What the solver would have opened instead, and its risk, which is 0 for a safe tile.
    pub(crate) better: Option<(Pos, f64)>,
    pub(crate) fatal: bool,
}

impl Guess {
    pub(crate) fn safe_tile(&self) -> Option<Pos> {
        self.better.filter(|&(_, risk)| risk == 0.0).map(|(pos, _)| pos)
    }

    /// The solver's guess, if this one was clearly worse.
    pub(crate) fn much_better(&self) -> Option<(Pos, f64)> {
        self.better.filter(|&(_, best)| is_poor(self.risk, best))
    }
}

/// Whether a guess is clearly riskier than the best: by a quarter, and by two points. Within that,
/// what a tile may tell can matter more than its risk.
pub(crate) fn is_poor(risk: f64, best: f64) -> bool {
    risk > (best * 1.25).max(best + 0.02)
}

/// The time before each kind of move.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spent {
    pub(crate) opening: Duration,
    pub(crate) flagging: Duration,
    pub(crate) guessing: Duration,
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    pub(crate) setup: Setup,
    pub(crate) outcome: Outcome,
    pub(crate) time: Duration,
    pub(crate) workload: Workload,
    pub(crate) difficulty: Difficulty,
    pub(crate) tally: Tally,
    pub(crate) guesses: Vec<(Turn, Guess)>,
    /// The moves that may have been guesses, but came after the budget was spent.
    pub(crate) unjudged: usize,
    pub(crate) spent: Spent,
    /// The moves that took longest, longest first.
    pub(crate) pauses: Vec<Turn>,
}

impl Review {
    pub(crate) fn of(journal: &Journal<Game>, cancel: &Cancel) -> Self {
        let (end, mut turns) = (journal.state(), turns(journal));
        let (mut guesses, mut spent) = (Vec::new(), Spent::default());
        let mut judge = Judge::new(journal.start(), true);
        for (&turn, step) in turns.iter().zip(journal.line()).take_while(|_| !cancel.is_set()) {
            match judge.play(step) {
                Some(guess) => {
                    spent.guessing += turn.pause;
                    guesses.push((turn, guess));
                }
                None if step.act == MoveKind::Flag => spent.flagging += turn.pause,
                None => spent.opening += turn.pause,
            }
        }
        turns.retain(|turn| turn.pause >= PAUSES.1);
        turns.sort_by_key(|turn| std::cmp::Reverse(turn.pause));
        turns.truncate(PAUSES.0);
        Self {
            setup: end.setup(),
            outcome: end.outcome(),
            time: journal.time(),
            workload: end.field().map(|field| field.workload()).unwrap_or_default(),
            difficulty: end.field().map(Difficulty::of).unwrap_or_default(),
            tally: Tally::of(journal),
            guesses,
            unjudged: judge.unjudged,
            spent,
            pauses: turns,
        }
    }

    /// The chance of coming through all of its guesses.
    pub(crate) fn survival(&self) -> f64 {
        self.guesses.iter().map(|(_, guess)| 1.0 - guess.risk).product()
    }

    /// What happened less what was to be expected, from -1 to 1.
    pub(crate) fn luck(&self) -> f64 {
        f64::from(self.outcome != Outcome::Lost) - self.survival()
    }

    /// The guesses and the longest pauses, in the order of play.
    pub(crate) fn moments(&self) -> Vec<(Turn, Option<&Guess>)> {
        let guesses = self.guesses.iter().map(|(turn, guess)| (*turn, Some(guess)));
        let mut moments: Vec<_> =
            guesses.chain(self.pauses.iter().map(|&turn| (turn, None))).collect();
        moments.sort_by_key(|(turn, _)| turn.number);
        moments.dedup_by_key(|(turn, _)| turn.number);
        moments
    }

    /// A tile that was safe when the game was lost.
    pub(crate) fn missed_tile(&self) -> Option<Pos> {
        self.fatal_guess()?.safe_tile()
    }

    pub(crate) fn fatal_guess(&self) -> Option<&Guess> {
        self.guesses.last().map(|(_, guess)| guess).filter(|guess| guess.fatal)
    }
}

/// Each position in which a safe tile was first passed over for a guess, and that guess.
pub(crate) fn needless_guesses(journal: &Journal<Game>, cancel: &Cancel) -> Vec<(Game, Pos)> {
    let (mut judge, mut game) = (Judge::new(journal.start(), false), journal.start().clone());
    let (mut found, mut missed) = (Vec::new(), Vec::new());
    for step in journal.line().iter().take_while(|_| !cancel.is_set()) {
        if let Some(guess) = judge.play(step)
            && let Some(safe) =
                guess.safe_tile().filter(|safe| guess.fatal || !missed.contains(safe))
        {
            missed.push(safe);
            found.push((game.clone(), guess.pos));
        }
        game.play(step);
    }
    found
}

/// A turn for each move of the journal's line.
fn turns(journal: &Journal<Game>) -> Vec<Turn> {
    let mut played: Vec<(usize, Duration)> = Vec::new();
    for (index, entry) in journal.entries().iter().enumerate() {
        match entry.action {
            Action::Play(_) | Action::Redo => played.push((index, entry.time)),
            Action::Undo => _ = played.pop(),
            Action::Aid | Action::Quit => {}
        }
    }
    let mut before = Duration::ZERO;
    let turns = (1..).zip(played).zip(journal.line()).map(|((number, (entries, time)), step)| {
        let pause = time - std::mem::replace(&mut before, time);
        Turn { number, entries, time, pause, pos: step.pos }
    });
    turns.collect()
}
