//! Finds new exercises on a pattern or on guessing.
//!
//! The method is rejection sampling. Random games are played by logic, always with the simplest
//! technique that makes progress. A game is stopped at a moment when every simplest deduction on the
//! board is of the topic's kind, and that position is the exercise. A game that has no such moment
//! is thrown away. See "Lessons" in `docs/mines-learning.md`.

use grid_core::{Cancel, Dice, Pos};

use super::{Exercise, FIELD, Task, Topic, guessing};
use crate::proof::{self, Depth, Pattern};
use crate::rules::{FirstTileRule, Game, Minefield, Tile};
use crate::solver::{Knowledge, Odds, Position, Solver, TileId, TileState};

/// With fewer unknown tiles than this, an answer could be hit on by chance.
const MIN_UNKNOWN_TILES: usize = 6;

/// With fewer known tiles than this, the same few positions would come again and again.
const MIN_KNOWN_TILES: usize = 15;

/// Few small positions have ways that can be counted by hand, so those need more tiles to vary.
const MIN_KNOWN_FOR_GUESS: usize = 20;

/// One number is enough at most moments, so only one moment in this many is considered for that
/// lesson. Otherwise all its exercises would come from the start of a game.
const ONE_NUMBER_INTERVAL: usize = 8;

/// The least that it takes to make progress in a position.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Technique {
    OneNumber,
    Pair,
    ChainOrCounting,
    Guess,
}

impl Technique {
    fn of(topic: Topic) -> Self {
        match topic {
            Topic::Pattern(Pattern::OneNumber) => Self::OneNumber,
            Topic::Pattern(_) | Topic::Reduction | Topic::Holes => Self::Pair,
            Topic::Corners | Topic::Chains | Topic::Counting => Self::ChainOrCounting,
            _ => Self::Guess,
        }
    }
}

/// Tries one game after another until one gives an exercise, or the search is cancelled.
pub(super) fn find_exercise(topic: Topic, mut dice: Dice, cancel: &Cancel) -> Option<Exercise> {
    let wants_far_tile = dice.below(2) == 0;
    let mut generator = Generator { topic, wants_far_tile, dice, solver: Solver::default() };
    let all_covered = Knowledge::new(&Position::covered(FIELD.size, FIELD.mines));
    while !cancel.is_set() {
        if let Some(exercise) = generator.try_one_game(all_covered.clone()) {
            return Some(exercise);
        }
    }
    None
}

struct Generator {
    topic: Topic,
    /// True if an exercise on the far tile is to have that as its answer.
    wants_far_tile: bool,
    dice: Dice,
    solver: Solver,
}

impl Generator {
    /// Plays a random game until it gives an exercise, needs a guess or is nearly cleared.
    fn try_one_game(&mut self, mut knowledge: Knowledge) -> Option<Exercise> {
        let start = FIELD.size.pos(self.dice.below(FIELD.size.area()));
        let field = Minefield::random(FIELD, self.dice.next_u64(), start, FirstTileRule::Empty);
        knowledge.mark_safe(knowledge.id(start));
        let needs_far_tiles = matches!(self.topic, Topic::Guess(_));
        let min_unknown_tiles =
            if needs_far_tiles { guessing::MIN_FAR_TILES } else { MIN_UNKNOWN_TILES };
        loop {
            while let Some(tile) = knowledge.safe_tile() {
                knowledge.open(tile, field.number(knowledge.pos(tile))?);
            }
            if knowledge.unknown_count < min_unknown_tiles {
                return None;
            }

            if self.dice.below(ONE_NUMBER_INTERVAL) == 0
                && let Some(exercise) =
                    self.logic_exercise(Technique::OneNumber, &field, &knowledge)
            {
                return Some(exercise);
            }
            if knowledge.deduce_from_one().ok()? {
                continue;
            }

            if let Some(exercise) = self.logic_exercise(Technique::Pair, &field, &knowledge) {
                return Some(exercise);
            }
            if knowledge.deduce_from_two() {
                continue;
            }

            // Working out the odds also marks every tile that any technique can settle.
            let before = knowledge.clone();
            let odds = self.solver.odds(&mut knowledge).ok()?;
            if knowledge.unknown_count == before.unknown_count {
                return self.guessing_exercise(&field, &knowledge, &odds);
            }
            if let Some(exercise) = self.logic_exercise(Technique::ChainOrCounting, &field, &before)
            {
                return Some(exercise);
            }
        }
    }

    /// Returns true if the topic calls for `technique`, and the game is far enough along.
    fn may_stop(&self, technique: Technique, knowledge: &Knowledge) -> bool {
        let known_tiles = FIELD.size.area() - knowledge.unknown_count;
        let is_counted_guess = matches!(self.topic, Topic::Guess(_));
        let min_known_tiles = if is_counted_guess { MIN_KNOWN_FOR_GUESS } else { MIN_KNOWN_TILES };
        Technique::of(self.topic) == technique && known_tiles >= min_known_tiles
    }

    /// Makes an exercise of a position in which `technique` is about to be tried, if all of its
    /// simplest deductions are of the topic's kind.
    fn logic_exercise(
        &self,
        technique: Technique,
        field: &Minefield,
        knowledge: &Knowledge,
    ) -> Option<Exercise> {
        if !self.may_stop(technique, knowledge)
            || !may_hold_pattern(self.topic, knowledge)
            || has_unfinished_opening(field, knowledge)
        {
            return None;
        }
        let game = game_so_far(field, knowledge);
        let depth = match technique {
            Technique::ChainOrCounting => Depth::ShortChain,
            _ => Depth::Pair,
        };
        let patterns = proof::simplest_patterns(&game.position(), &game.flags(), depth);
        if patterns.is_empty() || !patterns.iter().all(|found| self.topic.teaches(found, &game)) {
            return None;
        }
        Exercise::with_idle_start(game, Task::Settle)
    }

    /// Makes an exercise of a position in which no tile is certain, if it suits the topic.
    fn guessing_exercise(
        &mut self,
        field: &Minefield,
        knowledge: &Knowledge,
        odds: &Odds,
    ) -> Option<Exercise> {
        if !self.may_stop(Technique::Guess, knowledge) {
            return None;
        }
        let game = game_so_far(field, knowledge);
        let task = match self.topic {
            Topic::CoinToss => guessing::coin_toss(&mut self.solver, knowledge, odds)?,
            Topic::Guess(idea) => guessing::guess(idea, self.wants_far_tile, &game, odds)?,
            _ => return None,
        };
        // The course says to take a coin toss first, so no other guess may be asked beside one.
        if self.topic != Topic::CoinToss
            && !guessing::tiles_of_coin_tosses(&mut self.solver, knowledge, odds).is_empty()
        {
            return None;
        }
        Exercise::with_idle_start(game, task)
    }
}

/// Returns false if the topic is a rare pattern whose digits stand in no row and no column. This
/// quick look spares most searches.
fn may_hold_pattern(topic: Topic, knowledge: &Knowledge) -> bool {
    let digits: &[i8] = match topic {
        Topic::Pattern(Pattern::OneTwoOne) => &[1, 2, 1],
        Topic::Pattern(Pattern::OneTwoTwoOne) => &[1, 2, 2, 1],
        _ => return true,
    };
    let right = 1;
    let down = knowledge.id(Pos::new(0, 1)) - knowledge.id(Pos::new(0, 0));
    knowledge.ids().any(|first| {
        has_digits(knowledge, digits, first, right) || has_digits(knowledge, digits, first, down)
    })
}

/// Returns true if the tiles at `first`, `first + step` and so on are numbers that still need as
/// many mines as `digits` says.
fn has_digits(knowledge: &Knowledge, digits: &[i8], first: TileId, step: usize) -> bool {
    let mut tile = first;
    for &digit in digits {
        if knowledge.mines_needed(tile) != digit || knowledge.clue(tile).is_none() {
            return false;
        }
        // A number is never on the border, so the next tile exists.
        tile += step;
    }
    true
}

/// Returns true if an open empty tile has an unknown neighbour, which no real game would show.
fn has_unfinished_opening(field: &Minefield, knowledge: &Knowledge) -> bool {
    knowledge.clues().any(|clue| field.number(knowledge.pos(clue.at)) == Some(0))
}

/// Makes a game in which the same tiles are open as in `knowledge`, and its mines are flagged.
fn game_so_far(field: &Minefield, knowledge: &Knowledge) -> Game {
    Game::from_tiles(field.clone(), |pos| match knowledge.state(knowledge.id(pos)) {
        TileState::Open => Tile::Open,
        TileState::Mine => Tile::Flagged,
        _ => Tile::Covered,
    })
}
