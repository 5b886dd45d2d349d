//! The words or pictures on the cards of a game that was dealt from a deck.

use grid_core::{Dice, Grid, Pos, Size};

use super::cards::Cards;
use crate::deck::{DeckId, Pair, Skipped};

#[derive(Clone, Debug)]
pub(crate) struct Faces {
    pub(crate) deck: DeckId,
    /// The size that was asked for, which a small deck cannot fill.
    pub(crate) wanted: Size,
    /// The lines of the deck's file that gave no pair, to tell the player of. They are not saved.
    pub(crate) losses: Vec<Skipped>,
    pub(super) texts: Grid<String>,
}

impl Faces {
    /// `cards` must have been dealt for as many pairs.
    pub(crate) fn laid(
        deck: DeckId,
        wanted: Size,
        pairs: &[Pair],
        cards: &Cards,
        dice: &mut Dice,
    ) -> Self {
        // Otherwise every pair's front would come before its back.
        let turned: Vec<bool> = pairs.iter().map(|_| dice.below(2) == 1).collect();
        let text = |pos: Pos| {
            let (pair, size) = (cards.rank(pos), cards.size());
            let is_second = size.index(pos) > size.index(cards.partner(pos));
            pairs[pair][usize::from(is_second != turned[pair])].clone()
        };
        Self { deck, wanted, losses: Vec::new(), texts: Grid::from_fn(cards.size(), text) }
    }

    pub(crate) fn texts(&self) -> &[String] {
        self.texts.cells()
    }
}
