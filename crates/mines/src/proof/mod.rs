//! Tips, each with an argument that a person can follow. `docs/mines-learning.md` describes them.

mod cases;
mod counting;
mod facts;
mod guess;
mod pattern;
mod prover;
mod search;
mod set;
mod steps;

use grid_core::Pos;

use crate::solver::{Notes, Odds, Position, Solver};
pub(crate) use cases::{Cases, Failure, Forced};
use facts::Scene;
pub(crate) use guess::{Merit, coin_toss};
pub(crate) use pattern::{Pattern, Shape};
use prover::Prover;
pub(crate) use steps::{How, Step};

/// The tiles whose arguments by cases are compared, to find a short one.
const CASES_TRIED: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tip {
    pub(crate) pos: Pos,
    pub(crate) is_mine: bool,
    /// Whether the tile is safe, though it has a flag.
    pub(crate) is_wrong_flag: bool,
    pub(crate) reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reason {
    /// The first tile is never a mine.
    FirstTile,
    Proof(Proof),
    Cases(Cases),
    Guess {
        risk: f64,
        merit: Merit,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Proof {
    pub(crate) shape: Shape,
    /// The last settles the tip's tile.
    pub(crate) steps: Vec<Step>,
}

/// What a tip is to arrive at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    AnyTile,
    SafeTile,
    Tile(Pos),
}

impl Goal {
    /// A player who has placed no flag has no use for a mine.
    pub(crate) fn of_player(flags: &[Pos]) -> Self {
        if flags.is_empty() { Self::SafeTile } else { Self::AnyTile }
    }

    fn is_met(self, pos: Pos, is_mine: bool) -> bool {
        match self {
            Self::AnyTile => true,
            Self::SafeTile => !is_mine,
            Self::Tile(wanted) => pos == wanted,
        }
    }
}

impl Tip {
    /// The simplest way on in a position with these `odds`. Among equals, the nearest to `near`.
    pub(crate) fn find(
        solver: &mut Solver,
        position: &Position,
        odds: &Odds,
        flags: &[Pos],
        (goal, near): (Goal, Pos),
    ) -> Option<Self> {
        let flags_at =
            |risk| flags.iter().copied().filter(move |&flag| odds.risks[flag] == Some(risk));
        let wrong = flags_at(0.0).min_by_key(|&flag| distance(flag, near));
        // A flag counts as a mine only where that is proved anyway.
        let (goal, mines): (_, Vec<Pos>) =
            (wrong.map_or(goal, Goal::Tile), flags_at(1.0).collect());
        let mut notes = Notes::new(position);
        mines.iter().for_each(|&mine| notes.mark(notes.id(mine), true));
        let certain = [false, true]
            .map(|is_mine| odds.tiles_at(is_mine.into()).map(move |pos| (pos, is_mine)));
        let is_wanted =
            |&(pos, is_mine): &(Pos, bool)| goal.is_met(pos, is_mine) && notes.is_unknown(pos);
        let mut certain: Vec<_> = certain.into_iter().flatten().filter(is_wanted).collect();
        certain.sort_by_key(|&(pos, _)| distance(pos, near));
        let tip =
            |pos, is_mine, reason| Self { pos, is_mine, is_wrong_flag: wrong.is_some(), reason };
        let Some(&(centre, _)) = certain.first() else {
            let pos = solver.best(&mut notes).ok()??;
            let merit = Merit::of(solver, &notes, odds, pos);
            return Some(tip(pos, false, Reason::Guess { risk: odds.risks[pos]?, merit }));
        };
        if let Some((pos, is_mine, proof)) =
            Prover::new(Scene::new(position, &mines, centre)).prove(goal, near)
        {
            return Some(tip(pos, is_mine, Reason::Proof(proof)));
        }
        let argue =
            |&(pos, is_mine): &(Pos, bool)| (pos, is_mine, Cases::of(solver, &notes, pos, is_mine));
        let (pos, is_mine, cases) =
            certain.iter().take(CASES_TRIED).map(argue).min_by_key(|it| it.2.rank())?;
        Some(tip(pos, is_mine, Reason::Cases(cases)))
    }

    pub(crate) fn pattern(&self) -> Option<Pattern> {
        if let Reason::Proof(proof) = &self.reason { Some(proof.shape.pattern) } else { None }
    }
}

/// The shapes of all the simplest deductions with these `mines` known, if those are no harder than
/// `hardest` and no longer than a short chain.
pub(crate) fn simplest(position: &Position, mines: &[Pos], hardest: Pattern) -> Vec<Shape> {
    let most_cost =
        if hardest <= Pattern::OneTwoTwoOne { search::PAIR } else { search::SHORT_CHAIN };
    Prover::new(Scene::new(position, mines, Pos::default())).shapes(most_cost)
}

/// The square of the distance, which is at most 2 between neighbours.
pub(crate) fn distance(from: Pos, to: Pos) -> usize {
    from.x.abs_diff(to.x).pow(2) + from.y.abs_diff(to.y).pow(2)
}
