//! Good play, from the cards that have been shown and nothing else.

mod opponent;
mod theory;

use grid_core::Pos;

use crate::rules::{Knowledge, Sighting};
pub(crate) use opponent::choose;
pub(crate) use theory::attempts_needed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    /// These two have been shown, and match.
    Pair(Pos, Pos),
    /// This one has been shown, and matches the card that is up.
    Partner(Pos),
    /// Nobody has seen this one.
    Unseen(Pos),
}

impl Tip {
    /// The card to turn now.
    pub(crate) fn card(self) -> Pos {
        match self {
            Self::Pair(card, _) | Self::Partner(card) | Self::Unseen(card) => card,
        }
    }
}

impl Knowledge {
    /// The best next card for a lone player, if any is left.
    pub(crate) fn tip(&self) -> Option<Tip> {
        self.sure_match().or(self.unseen.first().copied().map(Tip::Unseen))
    }

    fn sure_match(&self) -> Option<Tip> {
        let find = |among: &[Sighting], number: u8| {
            among.iter().find(|card| card.number == number).map(|card| card.pos)
        };
        match self.up {
            Some((number, _)) => find(&self.seen, number).map(Tip::Partner),
            None => self.seen.iter().enumerate().find_map(|(index, card)| {
                Some(Tip::Pair(card.pos, find(&self.seen[index + 1..], card.number)?))
            }),
        }
    }
}

#[cfg(test)]
mod tests;
