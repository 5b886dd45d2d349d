//! What one face-up game shows of the pairs that the player knows.

use grid_core::{Action, Journal, Pos};

use crate::deck::Pair;
use crate::game::{Flip, Game};

/// How the player did with one pair in one game.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PairResult {
    /// The two faces in sorted order, since a game does not record which is the front.
    pub(crate) pair: Pair,
    pub(crate) verdict: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Known,
    /// One of its cards was picked first in a mismatch, or a tip gave the pair away.
    Missed,
    /// It was matched when there was no other choice.
    Untested,
}

/// Something that went wrong in a game. Each pair starts with the face that was picked.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    Mismatch { first: Pair, second: Pair },
    Tip(Pair),
}

/// Two different cards that were turned one after the other.
struct Attempt {
    first: Pos,
    second: Pos,
    follows_tip: bool,
}

impl PairResult {
    pub(super) fn new(mut pair: Pair, verdict: Verdict) -> Self {
        pair.sort();
        Self { pair, verdict }
    }
}

/// Lists the result of each pair that was matched or missed in `journal`.
///
/// A mismatch tells against the card that was picked first. The other was only a wrong answer.
pub(crate) fn results(journal: &Journal<Game>) -> Vec<PairResult> {
    let board = &journal.start().board;
    let mut judged_numbers = Vec::new();
    let mut results = Vec::new();
    for attempt in attempts(journal) {
        let number = board.cards.number_at(attempt.first);
        if judged_numbers.contains(&number) {
            continue;
        }
        // A missed pair is no longer a choice either, because the screen has given its answer.
        let choices = board.cards.pair_count() - judged_numbers.len();
        let verdict = if attempt.follows_tip || number != board.cards.number_at(attempt.second) {
            Verdict::Missed
        } else if choices > 1 {
            Verdict::Known
        } else {
            Verdict::Untested
        };
        judged_numbers.push(number);
        results.push(PairResult::new(board.pair(attempt.first), verdict));
    }
    results
}

/// Lists the mismatches of `journal`, and the pairs that a tip gave away. None comes twice.
pub(crate) fn mistakes(journal: &Journal<Game>) -> Vec<Mistake> {
    let board = &journal.start().board;
    let mut mistakes = Vec::new();
    for Attempt { first, second, follows_tip } in attempts(journal) {
        let mistake = if board.cards.partner(first) != second {
            Mistake::Mismatch { first: board.pair(first), second: board.pair(second) }
        } else if follows_tip {
            Mistake::Tip(board.pair(first))
        } else {
            continue;
        };
        if !mistakes.contains(&mistake) {
            mistakes.push(mistake);
        }
    }
    mistakes
}

/// Lists the attempts that people made, and not those of the computer.
fn attempts(journal: &Journal<Game>) -> Vec<Attempt> {
    let mut board = journal.start().board.clone();
    let mut attempts = Vec::new();
    let mut follows_tip = false;
    for entry in journal.entries() {
        match entry.action {
            Action::Aid => follows_tip = true,
            Action::Play(Flip(second)) => {
                // A flip ends an attempt if a different card was up.
                if let Some(first) = board.up
                    && first != second
                    && !board.setup.players.is_computer(board.side_to_move)
                {
                    attempts.push(Attempt { first, second, follows_tip });
                    follows_tip = false;
                }
                board.flip(second);
            }
            Action::Undo | Action::Redo | Action::Quit => {}
        }
    }
    attempts
}
