//! An argument by cases: suppose the opposite, follow what that forces, and come to what fails.

use grid_core::Pos;

use super::distance;
use crate::solver::{Id, Notes, Solver};

/// The most numbers that are followed, and the most that is shown of an argument that is going to
/// end in all of them at once.
const MOST_NUMBERS: usize = 100;
const MOST_FORCED: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cases {
    pub(crate) forced: Vec<Forced>,
    pub(crate) failure: Failure,
}

/// What one number or a pair forces, given all that came before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Forced {
    pub(crate) numbers: Vec<Pos>,
    /// Each with whether it is a mine.
    pub(crate) tiles: Vec<(Pos, bool)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// This number has too many mines, or else too few tiles for them.
    Number { pos: Pos, has_too_many: bool },
    /// These numbers cannot all be met.
    Numbers(Vec<Pos>),
    /// These cannot be met with exactly the mines that were left before the supposing.
    Count { numbers: Vec<Pos>, left: usize },
}

impl Forced {
    pub(crate) fn of_kind(&self, is_mine: bool) -> Vec<Pos> {
        self.tiles.iter().filter(|tile| tile.1 == is_mine).map(|tile| tile.0).collect()
    }
}

impl Failure {
    pub(crate) fn numbers(&self) -> &[Pos] {
        match self {
            Self::Number { pos, .. } => std::slice::from_ref(pos),
            Self::Numbers(numbers) | Self::Count { numbers, .. } => numbers,
        }
    }
}

impl Cases {
    /// `pos` is sure to be as `is_mine` says, though `notes` do not have it yet.
    pub(super) fn of(solver: &mut Solver, notes: &Notes, pos: Pos, is_mine: bool) -> Self {
        let (witnesses, left) =
            (solver.witnesses(notes, notes.id(pos), is_mine), notes.mines as usize);
        let mut numbers = witnesses
            .clone()
            .unwrap_or_else(|| notes.clues().map(|clue| notes.pos(clue.at)).collect());
        numbers.sort_by_key(|&number| distance(number, pos));
        let followed: Vec<Id> =
            numbers.iter().take(MOST_NUMBERS).map(|&number| notes.id(number)).collect();
        let (mut notes, mut forced) = (notes.clone(), Vec::new());
        notes.mark(notes.id(pos), !is_mine);
        loop {
            let is_broken = |&&id: &&Id| {
                !(0..=notes.unknown_around(id).count() as i8).contains(&notes.need(id))
            };
            if let Some(&id) = followed.iter().find(is_broken) {
                let failure =
                    Failure::Number { pos: notes.pos(id), has_too_many: notes.need(id) < 0 };
                return Self { forced: leading_to(notes.pos(id), forced), failure };
            }
            let by_one = followed.iter().find_map(|&id| by_one_number(&notes, id));
            let Some(next) =
                by_one.or_else(|| followed.iter().find_map(|&id| by_a_pair(&notes, id)))
            else {
                break;
            };
            next.tiles.iter().for_each(|&(tile, is_mine)| notes.mark(notes.id(tile), is_mine));
            forced.push(next);
        }
        forced.truncate(MOST_FORCED);
        Self {
            forced,
            failure: witnesses.map_or(Failure::Count { numbers, left }, Failure::Numbers),
        }
    }

    /// The lowest is the easiest to follow.
    pub(super) fn rank(&self) -> (bool, usize) {
        (!matches!(self.failure, Failure::Number { .. }), self.forced.len())
    }
}

fn by_one_number(notes: &Notes, id: Id) -> Option<Forced> {
    let clue =
        notes.clue(id).filter(|clue| [0, clue.tiles().len()].contains(&clue.mines.into()))?;
    let tiles = clue.tiles().iter().map(|&tile| (notes.pos(tile), clue.mines > 0)).collect();
    Some(Forced { numbers: vec![notes.pos(id)], tiles })
}

fn by_a_pair(notes: &Notes, id: Id) -> Option<Forced> {
    let pair = notes.apart(notes.overlap(id)?);
    let tiles = pair
        .iter()
        .zip([true, false])
        .flat_map(|(own, is_mine)| own.tiles().iter().map(move |&tile| (notes.pos(tile), is_mine)));
    Some(Forced {
        numbers: pair.iter().map(|own| notes.pos(own.at)).collect(),
        tiles: tiles.collect(),
    })
}

/// Without what plays no part in the failing of `number`.
fn leading_to(number: Pos, forced: Vec<Forced>) -> Vec<Forced> {
    let (mut numbers, mut kept) = (vec![number], Vec::new());
    for step in forced.into_iter().rev() {
        if step
            .tiles
            .iter()
            .any(|&(tile, _)| numbers.iter().any(|&number| distance(number, tile) <= 2))
        {
            numbers.extend(&step.numbers);
            kept.insert(0, step);
        }
    }
    kept
}
