//! Plays a game, and records positions with what their evaluation should have been.
//!
//! A position that needs a guess should be worth what its best guess is. A position with a safe tile
//! should be worth what the positions a few moves later are. Besides the guess that it makes, the
//! solver tries a few others on the same field, since the search has to judge those too.

use grid_core::{Dice, Pos, Size};

use crate::autoplay::first_tile;
use crate::rules::{FieldSpec, FirstTileRule, Minefield};
use crate::solver::evaluation::network::Row;
use crate::solver::evaluation::{PositionFeatures, Region};
use crate::solver::{Knowledge, Position, Solver, Strategy, TileId, TileState};

/// The most guesses that are tried besides the best one.
const MAX_OTHER_GUESSES: usize = 8;

/// The other guesses are at most this much riskier than the safest. One limit is drawn each time.
const EXTRA_RISKS: [f64; 3] = [0.03, 0.07, 0.11];

/// Play after another guess stops after this many samples, when its effects have mostly shown.
const MAX_SAMPLES_PER_OTHER_GUESS: usize = 4;

/// The game goes on from another guess than the best about once in this many times.
const EXPLORATION: usize = 4;

/// The share of a target that comes from the next position's target. The rest comes from that
/// position's evaluation, which is less true but has no luck in it. This is the λ of TD(λ).
const LAMBDA: f64 = 0.5;

/// The target of a position that needs a guess has no luck in it, so it counts this many times.
const IMPORTANCE_OF_GUESS: f32 = 3.0;

pub(super) struct Sample {
    pub(super) regions: Vec<Region>,
    /// The chance of winning that the evaluation should give.
    pub(super) target: f32,
    pub(super) importance: f32,
}

/// The games to learn from. Whatever is `None` is drawn anew for each game.
#[derive(Clone, Copy, Default)]
pub(super) struct GameMix {
    pub(super) spec: Option<FieldSpec>,
    pub(super) rule: Option<FirstTileRule>,
}

pub(super) struct SelfPlay<'a> {
    solver: Solver,
    weights: &'a [Row],
    field: Minefield,
    dice: Dice,
    samples: Vec<Sample>,
}

impl<'a> SelfPlay<'a> {
    pub(super) fn samples_of_game(strategy: &'a Strategy, mix: GameMix, seed: u64) -> Vec<Sample> {
        let mut dice = Dice::new(seed);
        let spec = mix.spec.unwrap_or_else(|| random_spec(&mut dice));
        let rule = mix.rule.unwrap_or_else(|| random_rule(&mut dice));
        // People do not always begin on the best tile, and they get tips too.
        let anywhere = Pos::new(dice.below(spec.size.width), dice.below(spec.size.height));
        let start = if dice.below(10) == 0 { anywhere } else { first_tile(spec.size, rule) };
        let mut play = Self {
            solver: Solver::with_strategy(strategy.clone()),
            weights: &strategy.weights,
            field: Minefield::random(spec, dice.next_u64(), start, rule),
            dice,
            samples: Vec::new(),
        };
        let mut knowledge = Knowledge::new(&Position::covered(spec.size, spec.mines));
        let mut next = Some(knowledge.id(start));
        while let Some(tile) = next
            && play.follow(&mut knowledge, tile, usize::MAX).is_some()
        {
            next = play.study_guess(&mut knowledge);
        }
        play.samples
    }

    /// Records a position that needs a guess, and tries several guesses in it. Returns the one that
    /// the game goes on with, or `None` if the game is won.
    fn study_guess(&mut self, knowledge: &mut Knowledge) -> Option<TileId> {
        let best = self.solver.best_tile(knowledge).ok()??;
        let best = knowledge.id(best);
        let features = self.solver.features(knowledge)?;
        let target = match self.solver.exact_win_chance(knowledge) {
            Some(chance) => chance,
            None => self.win_chance(&features) * self.solver.score_guess(knowledge, best)?,
        };
        self.record(features, target, IMPORTANCE_OF_GUESS);

        let extra_risk = EXTRA_RISKS[self.dice.below(EXTRA_RISKS.len())];
        let mut guesses = self.solver.plausible_guesses(knowledge, extra_risk)?;
        guesses.retain(|&tile| tile != best);
        self.dice.shuffle(&mut guesses);
        guesses.truncate(MAX_OTHER_GUESSES);
        guesses.push(best);
        let chosen = if self.dice.below(EXPLORATION) == 0 { guesses[0] } else { best };
        for tile in guesses {
            if tile != chosen {
                self.follow(&mut knowledge.clone(), tile, MAX_SAMPLES_PER_OTHER_GUESS);
            }
        }
        Some(chosen)
    }

    /// Opens `tile` and then safe tiles, until none is left or `max_samples` positions have been
    /// passed, and records those positions. Returns `None` if `tile` is a mine.
    fn follow(
        &mut self,
        knowledge: &mut Knowledge,
        tile: TileId,
        max_samples: usize,
    ) -> Option<()> {
        self.open(knowledge, tile)?;
        let mut passed = Vec::new();
        let mut target = loop {
            self.solver.mark_certain_tiles(knowledge).ok()?;
            let features = self.solver.features(knowledge)?;
            let Some(safe_tile) = features.next_safe_tile else {
                self.open_safe_tiles(knowledge)?;
                let exact = self.solver.exact_win_chance(knowledge);
                break exact.unwrap_or_else(|| self.win_chance(&features));
            };
            if passed.len() == max_samples {
                break self.win_chance(&features);
            }
            // The search seldom gets far from a guess, so the steps begin small and then grow.
            self.open(knowledge, safe_tile)?;
            for _ in 0..passed.len() {
                self.open_safe_tiles(knowledge)?;
            }
            passed.push(features);
        };
        for features in passed.into_iter().rev() {
            let evaluation = self.win_chance(&features);
            self.record(features, target, 1.0);
            target = LAMBDA * target + (1.0 - LAMBDA) * evaluation;
        }
        Some(())
    }

    /// Opens the tiles that are known to be safe, but not those that their numbers prove.
    fn open_safe_tiles(&self, knowledge: &mut Knowledge) -> Option<()> {
        for tile in knowledge.ids() {
            if knowledge.state(tile) == TileState::Safe {
                self.open(knowledge, tile)?;
            }
        }
        knowledge.deduce_all().ok()
    }

    /// Returns `None` if `tile` is a mine.
    fn open(&self, knowledge: &mut Knowledge, tile: TileId) -> Option<()> {
        let number = self.field.number(knowledge.pos(tile))?;
        knowledge.open(tile, number);
        Some(())
    }

    fn win_chance(&self, features: &PositionFeatures) -> f64 {
        features.log_win_chance(self.weights).exp()
    }

    fn record(&mut self, features: PositionFeatures, target: f64, importance: f32) {
        self.samples.push(Sample { regions: features.regions, target: target as f32, importance });
    }
}

/// Draws a field. Most are of the levels that need the most guesses. A fifth have a random size and
/// 12% to 26% of mines, so that one set of weights serves custom fields too.
fn random_spec(dice: &mut Dice) -> FieldSpec {
    match dice.below(20) {
        0..10 => FieldSpec::EXPERT,
        10..15 => FieldSpec::INTERMEDIATE,
        15 => FieldSpec::BEGINNER,
        _ => {
            let size = Size::new(8 + dice.below(33), 8 + dice.below(17));
            FieldSpec { size, mines: size.area() * (12 + dice.below(15)) / 100 }
        }
    }
}

/// Draws a promise. A first tile that is only safe leads to more guesses, so it is drawn more often.
fn random_rule(dice: &mut Dice) -> FirstTileRule {
    if dice.below(3) == 0 { FirstTileRule::Empty } else { FirstTileRule::Safe }
}
