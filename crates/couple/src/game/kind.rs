//! The *kind* of a game: the text under which its records are kept.
//!
//! Examples are `4x4 preview 0 vs easy pause 0.5` and `4x4:korean face up`. Records are stored under
//! this text, so it must not change for a kind that exists already.
//!
//! The first word names the cards, and all kinds with the same first word share one daily deal. Each
//! later part has exactly two words, and needs its translation in `text::records`.

use grid_core::Size;

use crate::deck::DeckId;
use crate::rules::Setup;

/// Returns the kind of a game with this size, deck and setup.
pub(crate) fn of(size: Size, deck: Option<&DeckId>, setup: &Setup) -> String {
    let mut kind = size.to_string();
    if let Some(deck) = deck {
        kind += &format!(":{}", deck.records_key());
    }
    if setup.is_face_up {
        kind += " face up";
    } else if setup.is_self_paced && setup.has_preview() {
        kind += " preview on";
    } else {
        kind += &format!(" preview {}", setup.preview);
    }
    if setup.is_duel() {
        kind += &format!(" {}", setup.players);
    }
    // A game that waits for keys is the same whatever its timings are.
    if setup.is_self_paced {
        kind += " self paced";
    } else if setup.pause != Setup::DEFAULT_PAUSE {
        kind += &format!(" pause {}", setup.pause);
    }
    kind
}

/// Returns the name of the deck in `kind`, if there is one.
pub(crate) fn deck_name(kind: &str) -> Option<&str> {
    let (_size, rest) = kind.split_once(':')?;
    let (name, _setup) = rest.split_once(' ')?;
    Some(name)
}

/// Does for the text of a kind what [`Setup::is_race`] does, so that no saved game need be read.
pub(crate) fn is_race(kind: &str) -> bool {
    let Some((_board, setup)) = kind.split_once(' ') else { return false };
    setup.starts_with("face up") && !is_duel(kind)
}

/// Does the same for [`Setup::is_duel`].
pub(crate) fn is_duel(kind: &str) -> bool {
    kind.split(' ').skip(1).any(|word| word == "players" || word == "vs")
}
