//! The tip: the best next card for someone who plays alone.
//!
//! This is the greedy strategy. It takes a match if one is known, and otherwise turns a card that
//! nobody has seen. It is the play that Velleman and Warrington analyse in "What to Expect in a Game
//! of Memory", and the tests check by exhaustive search that no other needs fewer attempts.

use grid_core::Pos;

use crate::rules::{Knowledge, SeenCard};

/// The card to turn next, and the reason for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    /// These two cards have been shown, and they match.
    Pair(Pos, Pos),
    /// This card has been shown, and it matches the card that is up.
    Partner(Pos),
    /// Nobody has seen this card.
    Unseen(Pos),
}

impl Tip {
    /// Returns the card to turn now.
    pub(crate) fn next_card(self) -> Pos {
        match self {
            Self::Pair(card, _) | Self::Partner(card) | Self::Unseen(card) => card,
        }
    }

    /// Lists the cards that the tip points at.
    pub(crate) fn cards(self) -> Vec<Pos> {
        match self {
            Self::Pair(first, second) => vec![first, second],
            Self::Partner(card) | Self::Unseen(card) => vec![card],
        }
    }
}

/// Returns the best next card for a lone player, or `None` if no card is left.
pub(crate) fn find_tip(knowledge: &Knowledge) -> Option<Tip> {
    if let Some(tip) = find_known_match(knowledge) {
        return Some(tip);
    }
    knowledge.unseen.first().copied().map(Tip::Unseen)
}

/// Finds the partner of the card that is up, or a known pair if no card is up.
pub(super) fn find_known_match(knowledge: &Knowledge) -> Option<Tip> {
    if let Some(up) = knowledge.up {
        return find_number(&knowledge.seen, up.number).map(Tip::Partner);
    }
    for (index, card) in knowledge.seen.iter().enumerate() {
        let later_cards = &knowledge.seen[index + 1..];
        if let Some(partner) = find_number(later_cards, card.number) {
            return Some(Tip::Pair(card.pos, partner));
        }
    }
    None
}

fn find_number(cards: &[SeenCard], number: u8) -> Option<Pos> {
    cards.iter().find(|card| card.number == number).map(|card| card.pos)
}
