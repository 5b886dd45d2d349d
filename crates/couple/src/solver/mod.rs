//! Good play, from the cards that have been shown and nothing else.

mod opponent;
mod theory;

use grid_core::Pos;

pub(crate) use opponent::choose;
pub(crate) use theory::attempts_needed;

/// The unmatched cards as a spectator knows them. It has no room for an unseen card's number.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Knowledge {
    /// The card that is up: its number, and whether it had been shown before.
    pub(crate) up: Option<(u8, bool)>,
    /// The face-down cards that have been shown.
    pub(crate) seen: Vec<Sighting>,
    /// The face-down cards that have not.
    pub(crate) unseen: Vec<Pos>,
    /// How many turns running the side to move has passed.
    pub(crate) passes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sighting {
    pub(crate) pos: Pos,
    pub(crate) number: u8,
    /// The attempt that last showed it.
    pub(crate) attempt: usize,
}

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
