//! Asks the solver for a tip and for the odds. That can be slow, so it is made to run on a thread.

use grid_core::{Cancel, Pos};

use crate::autoplay::first_tile;
use crate::proof::{Goal, Reason, Tip};
use crate::rules::{FirstTileRule, Game};
use crate::solver::{Knowledge, Odds, OddsAndGuess, Position, Solver};

/// The solver's reply. A part that was not asked for is `None`.
#[derive(Default)]
pub(crate) struct Advice {
    pub(super) tip: Option<Tip>,
    /// True if the tip answers a question about one tile.
    pub(super) is_about_tile: bool,
    pub(super) odds: Option<OddsAndGuess>,
}

/// All that the solver is told, which is no more than the player sees.
pub(super) struct AdviceRequest {
    position: Position,
    flags: Vec<Pos>,
    /// True if no tile has been opened, so that the mines are still to be laid.
    is_first_move: bool,
    first_tile_rule: FirstTileRule,
    /// Of two equally simple tips, the one nearer to this tile is given.
    near: Pos,
    /// What the tip is to find, or `None` if no tip is wanted.
    tip_goal: Option<Goal>,
    wants_odds: bool,
}

impl AdviceRequest {
    pub(super) fn new(game: &Game, near: Pos, tip_goal: Option<Goal>, wants_odds: bool) -> Self {
        Self {
            position: game.position(),
            flags: game.flags(),
            is_first_move: game.field().is_none(),
            first_tile_rule: game.first_tile_rule,
            near,
            tip_goal,
            wants_odds,
        }
    }

    pub(super) fn solve(&self, cancel: &Cancel) -> Box<Advice> {
        let mut advice = Box::<Advice>::default();
        let mut solver = Solver::default();
        let mut knowledge = Knowledge::new(&self.position);
        let Ok(mut odds) = solver.odds(&mut knowledge) else { return advice };
        if self.is_first_move {
            // Whichever tile is opened first, the mines are laid elsewhere.
            odds.risks.cells_mut().fill(Some(0.0));
        }
        if let Some(goal) = self.tip_goal
            && !cancel.is_set()
        {
            advice.tip = self.find_tip(goal, &odds, &mut solver);
            advice.is_about_tile = matches!(goal, Goal::Tile(_));
        }
        if self.wants_odds && !cancel.is_set() {
            let best = best_guess(&odds, advice.tip.as_ref(), &mut solver, &mut knowledge);
            advice.odds = Some(OddsAndGuess { odds, best });
        }
        advice
    }

    fn find_tip(&self, goal: Goal, odds: &Odds, solver: &mut Solver) -> Option<Tip> {
        if self.is_first_move {
            let pos = match goal {
                Goal::Tile(tile) => tile,
                _ => first_tile(self.position.numbers.size(), self.first_tile_rule),
            };
            let reason = Reason::FirstTile;
            return Some(Tip { pos, is_mine: false, is_wrong_flag: false, reason });
        }
        if let Goal::Tile(tile) = goal {
            return Tip::about(solver, &self.position, odds, &self.flags, tile);
        }
        Tip::simplest(solver, &self.position, odds, &self.flags, goal, self.near)
    }
}

/// Returns the best guess, or `None` if there is no need to guess. If `tip` is a guess, that one is
/// returned, which saves a second search.
fn best_guess(
    odds: &Odds,
    tip: Option<&Tip>,
    solver: &mut Solver,
    knowledge: &mut Knowledge,
) -> Option<Pos> {
    if odds.safe_tiles().next().is_some() {
        return None;
    }
    if let Some(Tip { pos, reason: Reason::Guess { .. }, .. }) = tip {
        return Some(*pos);
    }
    solver.best_tile(knowledge).ok().flatten()
}
