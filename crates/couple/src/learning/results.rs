//! What one face-up game shows of the pairs that the player knows.

use grid_core::{Action, Journal, Pos};

use crate::deck::Pair;
use crate::game::{Flip, Game};

/// How the player did with one pair in one game.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PairResult {
    /// The two faces in sorted order, since a game does not record which is the front.
    pub(crate) pair: Pair,
    /// True if the pair was matched without a tip, and neither card was in a mismatch before.
    pub(crate) is_known: bool,
}

impl PairResult {
    pub(super) fn new(mut pair: Pair, is_known: bool) -> Self {
        pair.sort();
        Self { pair, is_known }
    }
}

/// Lists the result of each pair that was matched or missed in `journal`.
pub(crate) fn results(journal: &Journal<Game>) -> Vec<PairResult> {
    let board = &journal.state().board;
    let missed_cards = missed_cards(journal);
    let mut results = Vec::new();
    for pos in board.cards.first_of_each_pair() {
        let partner = board.cards.partner(pos);
        let is_missed = missed_cards.contains(&pos) || missed_cards.contains(&partner);
        if is_missed || board.is_matched[pos] {
            results.push(PairResult::new(board.pair(pos), !is_missed));
        }
    }
    results
}

/// Lists the cards of each attempt that failed or that followed a tip.
fn missed_cards(journal: &Journal<Game>) -> Vec<Pos> {
    let mut board = journal.start().board.clone();
    let mut missed = Vec::new();
    let mut has_taken_tip = false;
    for entry in journal.entries() {
        match entry.action {
            Action::Aid => has_taken_tip = true,
            Action::Play(Flip(pos)) => {
                let first = board.up;
                board.flip(pos);
                // A flip ends an attempt if a different card was up.
                if let Some(first) = first
                    && first != pos
                {
                    if has_taken_tip || board.mismatch.is_some() {
                        missed.extend([first, pos]);
                    }
                    has_taken_tip = false;
                }
            }
            Action::Undo | Action::Redo | Action::Quit => {}
        }
    }
    missed
}
