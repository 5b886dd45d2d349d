//! A game as `grid-core` plays, saves and counts it: a [`Board`], and the deck that it came from.

mod format;
pub(crate) mod kind;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use grid_core::{Dice, Journal, Lang, Outcome, Pos, Rules, Size, Words, printable};

use crate::deck::built_in;
use crate::deck::{Deck, DeckId, pictures};
use crate::rules::{Board, Cards, Faces, Players, Setup};
use crate::text;

/// A board together with what a saved game must say about its deck.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) board: Board,
    /// Where the board's faces came from. It is `None` if the board has only numbers.
    pub(crate) deck: Option<Arc<DeckInfo>>,
}

/// What is needed to deal the next game from the same deck. It has no effect on play.
#[derive(Clone, Debug)]
pub(crate) struct DeckInfo {
    pub(crate) id: DeckId,
    /// The size that the player asked for, if any. The board is smaller if the deck could not fill it.
    pub(crate) wanted_size: Option<Size>,
    /// What was noticed about the deck's file. Only the first game from it has that, and it is not saved.
    pub(crate) report: Option<FileReport>,
}

/// What the player may need to know about a file before playing it.
#[derive(Clone, Debug)]
pub(crate) struct FileReport {
    /// The deck as it was read, without its pairs.
    pub(crate) deck: Arc<Deck>,
    /// True if the player has seen the preview of the file as it is now.
    pub(crate) is_confirmed: bool,
}

/// The only move. It turns over a hidden card, or picks one that lies face up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flip(pub(crate) Pos);

impl Game {
    /// Makes a game whose cards show their numbers.
    pub(crate) fn new(cards: Cards, setup: Setup) -> Self {
        Self { board: Board::new(cards, setup), deck: None }
    }

    /// Puts `faces` on the cards, and records that they came from `deck`.
    pub(crate) fn set_faces(&mut self, faces: Faces, deck: DeckInfo) {
        self.board.faces = Some(Arc::new(faces));
        self.deck = Some(Arc::new(deck));
    }

    pub(crate) fn deck_id(&self) -> Option<&DeckId> {
        self.deck.as_ref().map(|deck| &deck.id)
    }

    /// Returns true if the faces are the names of pictures, which are drawn in their place.
    pub(crate) fn has_pictures(&self) -> bool {
        self.deck_id().is_some_and(|id| id.name_or_path == pictures::NAME)
    }

    pub(crate) fn has_animals(&self) -> bool {
        self.deck_id().is_some_and(|id| id.name_or_path == built_in::ANIMALS)
    }

    pub(crate) fn file_report(&self) -> Option<&FileReport> {
        self.deck.as_ref()?.report.as_ref()
    }
}

impl Rules for Game {
    type Move = Flip;
    const NAME: &str = "couple";
    /// An undo would be a free look at a card.
    const UNDO: bool = false;
    const FORMAT: u32 = 3;
    const MOVES: [Words; 2] = [text::records::ATTEMPT, text::records::FEWEST_ATTEMPTS];

    fn play(&mut self, flip: &Flip) -> bool {
        self.board.flip(flip.0)
    }

    fn outcome(&self) -> Outcome {
        self.board.outcome()
    }

    /// This cannot read a deck, so a game with faces gets the same pairs in new places. Such a game
    /// comes here only if `GameSpec::new_board` has failed or was cancelled.
    fn redeal(&self, seed: u64) -> Self {
        let board = &self.board;
        let setup = Setup { starter: board.setup.next_starter(), ..board.setup };
        let mut next = Self::new(Cards::deal(board.cards.size(), seed), setup);
        next.board.names = board.names.clone();
        if let Some(deck) = &self.deck {
            // The seed is inverted so that the faces do not repeat the shuffle's random numbers.
            let faces = Faces::deal(&board.pairs(), &next.board.cards, &mut Dice::new(!seed));
            next.set_faces(faces, DeckInfo { report: None, ..DeckInfo::clone(deck) });
        }
        next
    }

    /// Format 2 added decks, names, face-up games, and a third and a fourth player. Format 3 added
    /// games at the player's own pace.
    fn format(&self) -> u32 {
        let setup = self.board.setup;
        if setup.is_self_paced {
            return 3;
        }
        let needs_format_2 = self.deck.is_some()
            || !self.board.names.is_empty()
            || setup.is_face_up
            || setup.players.sides() > 2;
        if needs_format_2 { 2 } else { 1 }
    }

    /// Only the places of the pairs count, since any deck or setup gives those away.
    fn board_keys(game: &Journal<Self>) -> Vec<String> {
        vec![game.start().board.cards.to_string()]
    }

    fn kind(&self) -> String {
        kind::of(self.board.cards.size(), self.deck_id(), &self.board.setup)
    }

    fn kind_name(kind: &str, lang: Lang) -> String {
        text::records::kind_name(lang, kind)
    }

    fn winner(&self) -> Option<usize> {
        let is_between_people = matches!(self.board.setup.players, Players::People(2..));
        if !is_between_people || self.board.cards_left() > 0 {
            return None;
        }
        self.board.leader().map(|side| side + 1)
    }

    fn winner_name(&self) -> Option<String> {
        let name = self.board.names.get(self.winner()? - 1)?;
        if name.is_empty() { None } else { Some(printable(name)) }
    }

    fn moves(&self, _flips: usize) -> usize {
        self.board.attempts
    }

    fn figure(&self) -> Option<usize> {
        if self.board.setup.is_duel() { None } else { Some(self.board.lapses) }
    }

    fn figure_name(lang: Lang) -> &'static str {
        lang.of(text::records::LAPSES)
    }
}
