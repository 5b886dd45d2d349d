//! Whether a board can be cleared without a guess, and how hard the reasoning then is.

use clap::ValueEnum;

const NO_GUESS_WORD: &str = "no-guess";

/// How hard a board that needs no guess is. The variants' comments are shown by `--help`.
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
    /// Returns the word for this grade in flags and in saved games.
    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Evil => "evil",
        }
    }
}

/// What is guaranteed about the reasoning that clears a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Logic {
    /// The board may need guesses.
    MayNeedGuess,
    /// Single numbers and pairs of numbers clear the board.
    NoGuess,
    /// The board needs no guess, and is as hard as its grade says.
    Graded(Grade),
}

impl Logic {
    /// Combines the two options. A grade implies `no_guess`.
    pub(crate) fn new(no_guess: bool, grade: Option<Grade>) -> Self {
        match grade {
            Some(grade) => Self::Graded(grade),
            None if no_guess => Self::NoGuess,
            None => Self::MayNeedGuess,
        }
    }

    pub(crate) fn grade(self) -> Option<Grade> {
        match self {
            Self::Graded(grade) => Some(grade),
            Self::MayNeedGuess | Self::NoGuess => None,
        }
    }

    /// Returns the word for this logic in a kind of game and in a saved game, if it has one.
    pub(super) fn word(self) -> Option<&'static str> {
        match self {
            Self::MayNeedGuess => None,
            Self::NoGuess => Some(NO_GUESS_WORD),
            Self::Graded(grade) => Some(grade.word()),
        }
    }

    /// The reverse of [`Logic::word`].
    pub(crate) fn from_word(word: &str) -> Option<Self> {
        if word == NO_GUESS_WORD {
            return Some(Self::NoGuess);
        }
        let grade = Grade::value_variants().iter().find(|grade| grade.word() == word)?;
        Some(Self::Graded(*grade))
    }
}
