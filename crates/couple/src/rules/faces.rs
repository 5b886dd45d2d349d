//! The words or pictures on the cards of a game that was dealt from a deck.

use grid_core::{Dice, Grid, Pos, Size};

use super::Cards;

/// The faces of two cards that match. They are the same, or related like a word and its meaning.
pub(crate) type Pair = [String; 2];

/// The text on each card. It is only for show: cards match by their numbers.
#[derive(Clone, Debug)]
pub(crate) struct Faces(Grid<String>);

impl Faces {
    /// Writes each of `pairs` on two cards that match. There must be a pair for every two cards.
    pub(crate) fn deal(pairs: &[Pair], cards: &Cards, dice: &mut Dice) -> Self {
        // Half of the pairs are swapped, or else a word would always lie before its meaning.
        let mut pairs = pairs.to_vec();
        for pair in &mut pairs {
            if dice.below(2) == 1 {
                pair.reverse();
            }
        }
        let mut texts = Grid::filled(cards.size(), String::new());
        for pos in cards.first_of_each_pair() {
            let [first, second] = pairs[cards.pair_index(pos)].clone();
            texts[pos] = first;
            texts[cards.partner(pos)] = second;
        }
        Self(texts)
    }

    /// Takes the texts row by row. Returns `None` unless there is exactly one for each card.
    pub(crate) fn from_texts(size: Size, texts: Vec<String>) -> Option<Self> {
        Grid::from_cells(size, texts).map(Self)
    }

    pub(crate) fn at(&self, pos: Pos) -> &str {
        &self.0[pos]
    }

    /// Returns the texts row by row.
    pub(crate) fn texts(&self) -> &[String] {
        self.0.cells()
    }
}
