//! The simplest deduction there is, with the numbers that prove it.

use std::collections::HashSet;

use grid_core::Pos;

use super::graph::{Failure, MOST_WORK};
use super::notes::{Clue, Id, Notes, State};
use super::{Odds, Position, Solver};

/// The tiles whose proofs are compared, to find a short one.
const PROOFS_TRIED: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tip {
    pub(crate) pos: Pos,
    /// Whether the tile is to be flagged, and not opened.
    pub(crate) is_mine: bool,
    pub(crate) reason: Reason,
    /// The numbers that prove it.
    pub(crate) proof: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reason {
    /// The first tile is never a mine.
    FirstTile,
    /// The tile is safe, though it has a flag.
    WrongFlag,
    OneNumber,
    /// The second number lacks `shared` mines, and the first needs them all on their common tiles.
    Overlap {
        shared: u8,
    },
    Chain,
    /// It follows from there being `left` mines not yet found.
    Count {
        left: usize,
    },
    Guess {
        risk: f64,
        exact: bool,
    },
}

impl Solver {
    /// What to do in a position with these `odds`. Among equals, the tile nearest to `near`.
    pub(crate) fn tip(
        &mut self,
        position: &Position,
        odds: &Odds,
        flags: &[Pos],
        near: Pos,
    ) -> Option<Tip> {
        // A flag counts as a mine only where that is proved anyway.
        let mut notes = Notes::new(position);
        for &flag in flags.iter().filter(|&&flag| odds.risks[flag] == Some(1.0)) {
            notes.mark(notes.id(flag), true);
        }
        let wrong = flags.iter().filter(|&&flag| odds.risks[flag] == Some(0.0));
        if let Some(&pos) = wrong.min_by_key(|&&flag| distance(flag, near)) {
            let proof = self.proof(&notes, notes.id(pos), false).unwrap_or_default();
            return Some(Tip { pos, is_mine: false, reason: Reason::WrongFlag, proof });
        }
        let simplest = |tips: Vec<Tip>| {
            tips.into_iter()
                .min_by_key(|tip| (tip.proof.len(), tip.is_mine, distance(tip.pos, near)))
        };
        simplest(by_one_number(&notes))
            .or_else(|| simplest(by_overlap(&notes)))
            .or_else(|| simplest(self.by_chain_or_count(&notes, odds, near)))
            .or_else(|| {
                let pos = self.best(&mut notes).ok()??;
                let reason = Reason::Guess { risk: odds.risks[pos]?, exact: odds.exact };
                Some(Tip { pos, is_mine: false, reason, proof: Vec::new() })
            })
    }

    fn by_chain_or_count(&mut self, notes: &Notes, odds: &Odds, near: Pos) -> Vec<Tip> {
        let mut certain: Vec<_> = odds.tiles_at(0.0).chain(odds.tiles_at(1.0)).collect();
        certain.retain(|&pos| notes.state(notes.id(pos)) == State::Unknown);
        let is_untouched = |pos| clues_of(notes, notes.id(pos)).next().is_none();
        certain.sort_by_cached_key(|&pos| (is_untouched(pos), distance(pos, near)));
        let tip =
            |pos, reason, proof| Tip { pos, is_mine: odds.risks[pos] == Some(1.0), reason, proof };
        let count = Reason::Count { left: notes.mines as usize };
        if notes.mines == 0 || notes.mines == notes.unknown as isize {
            return certain.into_iter().map(|pos| tip(pos, count, Vec::new())).collect();
        }
        let chains = certain.iter().take(PROOFS_TRIED).filter_map(|&pos| {
            let proof = self.proof(notes, notes.id(pos), odds.risks[pos] == Some(1.0))?;
            Some(tip(pos, Reason::Chain, proof))
        });
        let mut tips: Vec<_> = chains.collect();
        if tips.is_empty() {
            let numbers = || notes.clues().map(|clue| notes.pos(clue.at)).collect();
            let pos = certain.iter().min_by_key(|&&pos| odds.risks[pos] == Some(1.0));
            tips.extend(pos.map(|&pos| tip(pos, count, numbers())));
        }
        tips
    }

    /// Numbers that cannot all be met unless `tile` is as claimed, with none to spare.
    fn proof(&mut self, notes: &Notes, tile: Id, is_mine: bool) -> Option<Vec<Pos>> {
        let mut clues = vec![Clue::new(tile, u8::from(!is_mine), [tile])];
        let (mut seen, mut spread) = (HashSet::new(), 0);
        let work_limit = self.work() + MOST_WORK / PROOFS_TRIED;
        loop {
            match self.counter.check(&clues) {
                Err(Failure::Unmet(_)) => break,
                Ok(()) if spread < clues.len() => {}
                _ => return None,
            }
            // Doubling finds a near proof first, and a far one without many checks.
            let enough = 2 * clues.len();
            while spread < clues.len() && clues.len() < enough {
                let from = clues[spread];
                let linked = from.tiles().iter().flat_map(|&tile| clues_of(notes, tile));
                clues.extend(linked.filter(|clue| seen.insert(clue.at)));
                spread += 1;
            }
        }
        for place in (1..clues.len()).rev() {
            if self.work() > work_limit {
                break;
            }
            let spare = clues.remove(place);
            if !matches!(self.counter.check(&clues), Err(Failure::Unmet(_))) {
                clues.insert(place, spare);
            }
        }
        Some(clues[1..].iter().map(|clue| notes.pos(clue.at)).collect())
    }
}

/// The square of the distance.
pub(crate) fn distance(from: Pos, to: Pos) -> usize {
    from.x.abs_diff(to.x).pow(2) + from.y.abs_diff(to.y).pow(2)
}

fn clues_of(notes: &Notes, tile: Id) -> impl Iterator<Item = Clue> {
    notes.around(tile).into_iter().filter_map(|near| notes.clue(near))
}

fn by_one_number(notes: &Notes) -> Vec<Tip> {
    let mut tips = Vec::new();
    for clue in notes.clues() {
        let is_mine = usize::from(clue.mines) == clue.tiles().len();
        if is_mine || clue.mines == 0 {
            tips.extend(tips_for(notes, clue.tiles(), is_mine, Reason::OneNumber, &[clue.at]));
        }
    }
    tips
}

fn by_overlap(notes: &Notes) -> Vec<Tip> {
    let mut tips = Vec::new();
    for overlap in notes.ids().filter_map(|id| notes.overlap(id)) {
        let shared = notes.clue(overlap.fewer).map_or(0, |clue| clue.mines);
        let (reason, proof) = (Reason::Overlap { shared }, [overlap.more, overlap.fewer]);
        for (apart, is_mine) in notes.apart(overlap).iter().zip([true, false]) {
            tips.extend(tips_for(notes, apart.tiles(), is_mine, reason, &proof));
        }
    }
    tips
}

fn tips_for(notes: &Notes, tiles: &[Id], is_mine: bool, reason: Reason, proof: &[Id]) -> Vec<Tip> {
    let proof = || proof.iter().map(|&number| notes.pos(number)).collect();
    tiles
        .iter()
        .map(|&tile| Tip { pos: notes.pos(tile), is_mine, reason, proof: proof() })
        .collect()
}
