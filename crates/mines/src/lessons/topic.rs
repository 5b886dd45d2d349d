//! The ideas that the lessons teach, and the examples of each.

use grid_core::{Cancel, Dice};

use super::{Exercise, Task, first_boards, generator, speed};
use crate::proof::{Pattern, PatternMatch};
use crate::rules::{Game, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Rules,
    /// A pattern as it is usually pictured, with no known mine to subtract from its numbers.
    Pattern(Pattern),
    /// A pattern that shows only after the known mines are subtracted from its numbers.
    Reduction,
    Holes,
    /// The 1-3-1 and the 2-2-2.
    Corners,
    Chains,
    /// Using the count of mines left.
    Counting,
    CoinToss,
    Guess(GuessIdea),
    /// The coin toss and the other ideas of guessing, mixed.
    Guessing,
    Speed(SpeedIdea),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GuessIdea {
    /// Counting the ways to fill the tiles beside the numbers.
    Ways,
    /// Comparing those tiles with one that is far from any number.
    FarTile,
    /// A corner opens an area more often than the middle does.
    Corner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SpeedIdea {
    Chording,
    FlagsThatPay,
    OpeningsFirst,
}

impl Topic {
    /// Returns the topic whose lesson is about `pattern`.
    pub(crate) fn of_pattern(pattern: Pattern) -> Self {
        match pattern {
            Pattern::Hole => Self::Holes,
            Pattern::OneThreeOne | Pattern::TwoTwoTwo => Self::Corners,
            Pattern::Chain => Self::Chains,
            Pattern::Counting => Self::Counting,
            _ => Self::Pattern(pattern),
        }
    }

    /// Finds the exercise that `seed` names. Returns `None` if the search is cancelled.
    pub(crate) fn exercise(self, seed: u64, cancel: &Cancel) -> Option<Exercise> {
        let mut dice = Dice::new(seed);
        match self {
            Self::Rules => first_boards::find_exercise(&mut dice, cancel),
            Self::Speed(idea) => speed::find_exercise(idea, &mut dice, cancel),
            // Seeds come one after another, so a streak that passes has met each kind of answer.
            Self::Guess(GuessIdea::FarTile) => find_near_or_far(seed % 2 == 1, dice, cancel),
            Self::Guessing => match seed % 3 {
                0 => generator::find_exercise(Self::CoinToss, dice, cancel),
                1 => find_near_or_far(false, dice, cancel),
                _ => generator::find_exercise(Self::Guess(GuessIdea::Corner), dice, cancel),
            },
            _ => generator::find_exercise(self, dice, cancel),
        }
    }

    /// Returns the seeds of the examples. They were chosen to show plainly each kind of exercise
    /// that the topic sets, which a test checks.
    fn example_seeds(self) -> &'static [u64] {
        match self {
            Self::Rules => &[3],
            Self::Pattern(Pattern::OneOne) => &[3],
            Self::Pattern(Pattern::OneTwo) => &[9, 14],
            Self::Pattern(Pattern::OneTwoOne) => &[15],
            Self::Pattern(Pattern::OneTwoTwoOne) => &[17],
            Self::Pattern(_) => &[0, 13],
            Self::Reduction => &[3, 4, 17],
            Self::Holes | Self::CoinToss => &[10],
            Self::Corners => &[20, 25],
            Self::Chains => &[7, 38, 10],
            Self::Counting => &[3, 44],
            Self::Guess(GuessIdea::Ways) => &[18, 11],
            Self::Guess(GuessIdea::FarTile) => &[1, 2],
            Self::Guess(GuessIdea::Corner) => &[7],
            Self::Speed(SpeedIdea::Chording) => &[6],
            Self::Speed(SpeedIdea::FlagsThatPay) => &[16],
            Self::Speed(SpeedIdea::OpeningsFirst) => &[7],
            Self::Guessing => &[0, 4, 5],
        }
    }

    pub(crate) fn example_count(self) -> usize {
        self.example_seeds().len()
    }

    /// Makes the example with this index, which must be below [`Topic::example_count`].
    pub(crate) fn example(self, index: usize, cancel: &Cancel) -> Option<Exercise> {
        let exercise = self.exercise(self.example_seeds()[index], cancel)?;
        if self == Self::Rules { first_boards::as_first_game(&exercise) } else { Some(exercise) }
    }

    /// Returns true if `found`, which is a pattern in `game`, is one that this topic shows.
    pub(crate) fn teaches(self, found: &PatternMatch, game: &Game) -> bool {
        let is_of_topic = match self {
            Self::Pattern(pattern) => found.pattern == pattern && !found.is_reduced,
            Self::Reduction => {
                let shown = [Pattern::OneOne, Pattern::OneTwo, Pattern::OneTwoOne];
                found.is_reduced && shown.contains(&found.pattern)
            }
            Self::Holes => found.pattern == Pattern::Hole,
            Self::Corners => matches!(found.pattern, Pattern::OneThreeOne | Pattern::TwoTwoTwo),
            Self::Chains => found.pattern == Pattern::Chain,
            // A count that needs no number is too obvious to be worth an exercise.
            Self::Counting => found.pattern == Pattern::Counting && !found.numbers.is_empty(),
            _ => false,
        };
        is_of_topic && looks_like_its_name(found, game)
    }
}

/// Finds an exercise on the far tile whose answer is a far tile, or else is one beside the numbers.
fn find_near_or_far(is_far: bool, mut dice: Dice, cancel: &Cancel) -> Option<Exercise> {
    let topic = Topic::Guess(GuessIdea::FarTile);
    loop {
        let exercise = generator::find_exercise(topic, Dice::new(dice.next_u64()), cancel)?;
        if let Task::Guess { ways, answers, .. } = &exercise.task
            && ways.is_far(answers[0]) == is_far
        {
            return Some(exercise);
        }
    }
}

/// Returns false for a pair that only works like a 1-1 or a 1-2, such as a 2-2, or two numbers that
/// do not stand side by side. A learner who is looking for the digits would not find it.
fn looks_like_its_name(found: &PatternMatch, game: &Game) -> bool {
    let digits = match found.pattern {
        Pattern::OneOne | Pattern::Hole => [1, 1],
        Pattern::OneTwo => [1, 2],
        _ => return true,
    };
    let [one, other] = found.numbers[..] else { return false };
    let mines_needed = [one, other].map(|number| {
        let flags = game.size().neighbours(number).filter(|&pos| game.tile(pos) == Tile::Flagged);
        usize::from(game.number(number).unwrap_or_default()).saturating_sub(flags.count())
    });
    mines_needed == digits && one.x.abs_diff(other.x) + one.y.abs_diff(other.y) == 1
}
