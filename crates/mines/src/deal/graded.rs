//! Makes a field that needs no guess harder, a mine at a time, until it has its grade.

use std::ops::RangeInclusive;

use super::draft::Draft;
use crate::rules::Grade;
use crate::solver::Solver;

/// Mines are moved until the fields that were played add up to this many tiles.
const TILES_TO_PLAY: usize = 30_000_000;

/// Nor for more moves than this, however small the field.
const MOST_MOVES: usize = 100_000;

/// On a large field, one mine in so many moves at a time, up to so many.
const AT_ONCE: (usize, usize) = (100, 20);

/// What a field asks: 0 if single numbers clear it, and otherwise 1 more than its stalls.
type Hardness = usize;

fn wanted(grade: Grade) -> RangeInclusive<Hardness> {
    match grade {
        Grade::Easy => 0..=0,
        Grade::Medium => 1..=1,
        Grade::Hard => 2..=3,
        Grade::Evil => 4..=Hardness::MAX,
    }
}

/// A move is kept if the field still needs no guess, and is no easier. Returns whether it got there.
pub(super) fn harden(draft: &mut Draft, grade: Grade) -> bool {
    let (wanted, mut solver) = (wanted(grade), Solver::default());
    let mut reached = hardness(draft, &mut solver).unwrap_or(0);
    let at_once = (draft.mines / AT_ONCE.0).clamp(1, AT_ONCE.1);
    for _ in 0..(TILES_TO_PLAY / draft.area()).min(MOST_MOVES) {
        if wanted.contains(&reached) || draft.is_cancelled() {
            break;
        }
        let moved: Vec<_> = (0..at_once).map_while(|_| draft.move_a_mine()).collect();
        match hardness(draft, &mut solver) {
            Some(now) if (reached..=*wanted.end()).contains(&now) => reached = now,
            _ => moved.into_iter().rev().for_each(|ends| draft.swap(ends)),
        }
    }
    wanted.contains(&reached)
}

/// `None` if it needs a guess.
fn hardness(draft: &mut Draft, solver: &mut Solver) -> Option<Hardness> {
    let (mut notes, mut hardness) = (draft.begin(), 0);
    while !draft.advance(&mut notes, hardness > 0) {
        if hardness > 0 {
            solver.prove(&mut notes).ok().filter(|&is_exact| is_exact)?;
            notes.safe_tile()?;
        }
        hardness += 1;
    }
    Some(hardness)
}
