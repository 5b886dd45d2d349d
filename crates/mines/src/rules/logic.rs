//! What a board promises of the reasoning that clears it.

use clap::ValueEnum;
use grid_core::Words;

/// Every grade needs no guess. A board *stalls* where neither one number nor a pair gives a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Grade {
    /// One number at a time is enough
    Easy,
    /// Needs pairs of numbers, and never more
    Medium,
    /// Once or twice needs more than a pair
    Hard,
    /// At least three times needs more than a pair
    Evil,
}

impl Grade {
    /// Each one's word in flags and files, and its name on the screen.
    pub(crate) const NAMES: [(&str, Words); 4] = [
        ("easy", ["쉬움", "easy"]),
        ("medium", ["보통", "medium"]),
        ("hard", ["어려움", "hard"]),
        ("evil", ["극악", "evil"]),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Logic {
    /// It may need guesses.
    Unpromised,
    /// Single numbers and pairs clear it.
    NoGuess,
    Graded(Grade),
}

impl Logic {
    pub(crate) fn new(no_guess: bool, grade: Option<Grade>) -> Self {
        grade.map_or(if no_guess { Self::NoGuess } else { Self::Unpromised }, Self::Graded)
    }

    pub(crate) fn grade(self) -> Option<Grade> {
        if let Self::Graded(grade) = self { Some(grade) } else { None }
    }

    pub(crate) fn name(self) -> Words {
        match self {
            Self::Unpromised => ["", ""],
            Self::NoGuess => ["추측 없음", "no-guess"],
            Self::Graded(grade) => Grade::NAMES[grade as usize].1,
        }
    }

    /// Its word in a kind of game and in a saved one.
    pub(super) fn word(self) -> Option<&'static str> {
        match self {
            Self::Unpromised => None,
            Self::NoGuess => Some("no-guess"),
            Self::Graded(grade) => Some(Grade::NAMES[grade as usize].0),
        }
    }

    pub(super) fn of_word(word: &str) -> Option<Self> {
        let grade = Grade::from_str(word, false).ok();
        (grade.is_some() || word == "no-guess").then(|| Self::new(true, grade))
    }
}
