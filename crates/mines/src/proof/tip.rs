//! Chooses the tile that a tip is about, and the kind of argument that goes with it.

use grid_core::Pos;

use super::cases::CaseProof;
use super::either::TwoLayouts;
use super::equations::EquationSystem;
use super::guess::GuessKind;
use super::pattern::Pattern;
use super::prover::{CertainTile, Goal, Proof, Prover};
use super::squared_distance;
use crate::solver::{Knowledge, Odds, Position, Solver};

/// An argument by cases is made for this many tiles, and the easiest is shown.
const CASE_PROOFS_COMPARED: usize = 6;

/// A tile to play next, and the reason.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tip {
    pub(crate) pos: Pos,
    pub(crate) is_mine: bool,
    /// True if the tile is safe although the player has flagged it.
    pub(crate) is_wrong_flag: bool,
    pub(crate) reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reason {
    /// The first tile is never a mine.
    FirstTile,
    Proof(Proof),
    CaseProof(CaseProof),
    /// No wanted tile is certain, and this one is the best guess.
    Guess {
        risk: f64,
        kind: GuessKind,
    },
    /// The player asked about this tile, and it is not certain. The layouts that show this are
    /// missing only if the position is too complex to count.
    Either {
        risk: f64,
        layouts: Option<TwoLayouts>,
    },
}

impl Tip {
    /// Finds the simplest way forward in a position with these `odds`. Among equally simple tiles,
    /// it takes the nearest to `near`. A flag that is provably wrong comes first, whatever `goal` is.
    pub(crate) fn simplest(
        solver: &mut Solver,
        position: &Position,
        odds: &Odds,
        flags: &[Pos],
        goal: Goal,
        near: Pos,
    ) -> Option<Self> {
        let wrong_flag = flags_with_risk(flags, odds, 0.0)
            .into_iter()
            .min_by_key(|&flag| squared_distance(flag, near));
        let goal = wrong_flag.map_or(goal, Goal::Tile);
        let tip = Self::for_goal(solver, position, odds, flags, goal, near)?;
        Some(Self { is_wrong_flag: wrong_flag.is_some(), ..tip })
    }

    /// Proves that `tile` is a mine, or that it is safe, or else shows that it can be either.
    /// Returns `None` if it is open.
    pub(crate) fn about(
        solver: &mut Solver,
        position: &Position,
        odds: &Odds,
        flags: &[Pos],
        tile: Pos,
    ) -> Option<Self> {
        let risk = odds.risks[tile]?;
        if risk != 0.0 && risk != 1.0 {
            let layouts = TwoLayouts::find(solver, &Knowledge::new(position), tile);
            let reason = Reason::Either { risk, layouts };
            return Some(Self { pos: tile, is_mine: false, is_wrong_flag: false, reason });
        }
        // The tile's own flag must not count as the proof that it is a mine.
        let other_flags: Vec<Pos> = flags.iter().copied().filter(|&flag| flag != tile).collect();
        let tip = Self::for_goal(solver, position, odds, &other_flags, Goal::Tile(tile), tile)?;
        Some(Self { is_wrong_flag: risk == 0.0 && flags.contains(&tile), ..tip })
    }

    /// Proves the simplest tile that meets `goal`. If none is certain, it gives the best guess.
    fn for_goal(
        solver: &mut Solver,
        position: &Position,
        odds: &Odds,
        flags: &[Pos],
        goal: Goal,
        near: Pos,
    ) -> Option<Self> {
        // A flag counts as a mine only where that is proved anyway.
        let known_mines = flags_with_risk(flags, odds, 1.0);
        let mut knowledge = Knowledge::new(position);
        for &mine in &known_mines {
            knowledge.mark_mine(knowledge.id(mine));
        }

        let wanted = wanted_tiles(odds, &knowledge, goal, near);
        let Some(nearest) = wanted.first() else {
            let pos = solver.best_tile(&mut knowledge).ok().flatten()?;
            let kind = GuessKind::of(solver, &knowledge, odds, pos);
            let reason = Reason::Guess { risk: odds.risks[pos]?, kind };
            return Some(Self { pos, is_mine: false, is_wrong_flag: false, reason });
        };

        let system = EquationSystem::new(position, &known_mines, nearest.pos);
        if let Some((CertainTile { pos, is_mine }, proof)) = Prover::new(system).prove(goal, near) {
            return Some(Self { pos, is_mine, is_wrong_flag: false, reason: Reason::Proof(proof) });
        }
        let (CertainTile { pos, is_mine }, cases) =
            easiest_case_proof(solver, &knowledge, &wanted)?;
        Some(Self { pos, is_mine, is_wrong_flag: false, reason: Reason::CaseProof(cases) })
    }

    /// Returns the pattern of the tip's proof, or `None` if it has another kind of reason.
    pub(crate) fn pattern(&self) -> Option<Pattern> {
        match &self.reason {
            Reason::Proof(proof) => Some(proof.pattern_match.pattern),
            _ => None,
        }
    }
}

fn flags_with_risk(flags: &[Pos], odds: &Odds, risk: f64) -> Vec<Pos> {
    flags.iter().copied().filter(|&flag| odds.risks[flag] == Some(risk)).collect()
}

/// Lists the tiles that `odds` prove, that are not in `knowledge` and that meet `goal`. The nearest to `near`
/// come first, and at the same distance the safe ones.
fn wanted_tiles(odds: &Odds, knowledge: &Knowledge, goal: Goal, near: Pos) -> Vec<CertainTile> {
    let safe = odds.safe_tiles().map(|pos| CertainTile { pos, is_mine: false });
    let mines = odds.mine_tiles().map(|pos| CertainTile { pos, is_mine: true });
    let mut tiles: Vec<CertainTile> = safe.chain(mines).collect();
    tiles.retain(|&tile| goal.is_met_by(tile) && knowledge.is_unknown(tile.pos));
    tiles.sort_by_key(|tile| squared_distance(tile.pos, near));
    tiles
}

/// Argues by cases for the first few of `tiles`, and returns the argument that is easiest to follow.
fn easiest_case_proof(
    solver: &mut Solver,
    knowledge: &Knowledge,
    tiles: &[CertainTile],
) -> Option<(CertainTile, CaseProof)> {
    let mut easiest = None;
    for &tile in tiles.iter().take(CASE_PROOFS_COMPARED) {
        let proof = CaseProof::find(solver, knowledge, tile);
        if easiest.as_ref().is_none_or(|(_, so_far)| proof.is_easier_than(so_far)) {
            easiest = Some((tile, proof));
        }
    }
    easiest
}
