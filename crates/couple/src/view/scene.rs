//! What there is to draw, in a form that does not depend on the view.

use grid_core::{Grid, Lang, Pos, Size};

use crate::rules::{Board, MAX_PLAYERS};

/// Everything that one frame is drawn from.
pub(super) struct Scene<'a> {
    pub(super) board: &'a Board,
    pub(super) marks: &'a Marks,
    pub(super) notes: &'a Notes,
    /// A picture beside the menu has no selected card.
    pub(super) selected: Option<Pos>,
    /// The size of the window without the footer.
    pub(super) room: Size,
    pub(super) lang: Lang,
    /// True if the faces are the names of pictures.
    pub(super) has_pictures: bool,
    pub(super) has_animals: bool,
    pub(super) is_large_window: bool,
}

/// What a card shows just now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum CardState {
    Hidden,
    /// The card shows during the preview, or in a face-up game.
    Shown,
    /// The card is the first of an attempt.
    Up,
    /// The card is one of the two that have just failed to match.
    Mismatched,
    Matched,
}

/// How the cards are to be shown.
pub(crate) struct Marks {
    pub(crate) states: Grid<CardState>,
    /// The cards that the tip points at.
    pub(crate) tipped: Vec<Pos>,
    /// The cards that the player is most likely to be reading, the likeliest first.
    pub(crate) in_focus: Vec<Pos>,
}

/// The text around the cards. Each view decides where it goes.
#[derive(Default)]
pub(crate) struct Notes {
    /// The title of the deck. It is empty in a game with numbers.
    pub(crate) deck_title: String,
    /// The line that lists the main keys.
    pub(crate) keys: String,
    /// The clock of a face-up game.
    pub(crate) timer: Option<String>,
    /// The time that is left of the preview.
    pub(crate) countdown: Option<String>,
    /// The congratulation or the result, once the game is over.
    pub(crate) ending: Option<String>,
    /// The number that sums up a finished game, and what it counts: attempts, seconds or pairs.
    pub(crate) result_figure: (String, String),
    /// A tip or another remark on the game.
    pub(crate) message: Option<String>,
    /// The lines that say how a lone player's last game went.
    pub(crate) last_score: Vec<String>,
    /// The side whose turn it is in an unfinished duel.
    pub(crate) side_to_move: Option<usize>,
    /// The games that each side of a duel has won, once any side has won one.
    pub(crate) wins: Option<[usize; MAX_PLAYERS]>,
}

impl Notes {
    /// Returns the ending, or else the countdown.
    pub(super) fn headline(&self) -> Option<&str> {
        self.ending.as_deref().or(self.countdown.as_deref())
    }
}
