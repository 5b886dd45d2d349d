//! Lets the solver play whole games. It is shown nothing but the numbers that it opens.

use grid_core::{Dice, Pos, Size};

use crate::rules::{FieldSpec, FirstTileRule, Minefield};
use crate::solver::{Knowledge, Position, Solver};

/// Returns the best tile to begin with. That is a corner, where an opening is likeliest. If an
/// opening is promised, it is far enough from the corner for the opening to be a large one.
pub(crate) fn first_tile(size: Size, rule: FirstTileRule) -> Pos {
    let inset = match rule {
        FirstTileRule::Safe => 0,
        FirstTileRule::Empty if size.area() > FieldSpec::INTERMEDIATE.size.area() => 3,
        FirstTileRule::Empty => 2,
    };
    let middle = Pos::new((size.width - 1) / 2, (size.height - 1) / 2);
    Pos::new(inset.min(middle.x), inset.min(middle.y))
}

/// Returns the seed of one game of a series. The series' seed is scrambled first, so that series
/// with nearby seeds share no games.
pub(crate) fn seed_of_game(series_seed: u64, game: u64) -> u64 {
    Dice::new(series_seed).next_u64().wrapping_add(game)
}

/// Plays the field that `seed` deals, and returns true if the solver wins. `before_guess` is called
/// with what is known and the chosen tile, before each of the solver's guesses.
pub(crate) fn play_game(
    solver: &mut Solver,
    spec: FieldSpec,
    seed: u64,
    rule: FirstTileRule,
    mut before_guess: impl FnMut(&Knowledge, Pos),
) -> bool {
    let start = first_tile(spec.size, rule);
    let field = Minefield::random(spec, seed, start, rule);
    let mut knowledge = Knowledge::new(&Position::covered(spec.size, spec.mines));
    let mut next = Some(start);
    for _ in 0..spec.safe_tiles() {
        let Some(pos) = next else { return false };
        let Some(number) = field.number(pos) else { return false };
        knowledge.open(knowledge.id(pos), number);
        next = solver.best_tile(&mut knowledge).ok().flatten();
        if let Some(pos) = next
            && knowledge.is_unknown(pos)
        {
            before_guess(&knowledge, pos);
        }
    }
    true
}

/// The result of a series of at least one game.
pub(crate) struct SeriesResult {
    pub(crate) spec: FieldSpec,
    pub(crate) rule: FirstTileRule,
    pub(crate) seed: u64,
    pub(crate) games: u64,
    pub(crate) wins: u64,
}

impl SeriesResult {
    pub(crate) fn win_rate(&self) -> f64 {
        self.wins as f64 / self.games as f64
    }

    /// Returns the two ends of the win rate's 95% confidence interval. It is Wilson's score
    /// interval, which stays between 0 and 1 however few the games are.
    pub(crate) fn confidence_interval(&self) -> [f64; 2] {
        /// 95% of a normal distribution lies within this many standard deviations of its mean.
        const Z: f64 = 1.959_963_984_540_054;
        let wins = self.wins as f64;
        let games = self.games as f64;
        let centre = wins + Z * Z / 2.0;
        let margin = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        let low = (centre - margin) / (games + Z * Z);
        let high = (centre + margin) / (games + Z * Z);
        // Rounding could otherwise push an end past the rate itself, or outside 0 to 1.
        [low.clamp(0.0, self.win_rate()), high.clamp(self.win_rate(), 1.0)]
    }
}
