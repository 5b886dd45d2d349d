//! A position's worth at first sight: its chance to be won, over that of one where safe tiles abound.

use super::counter::Counter;
use super::notes::{Id, Notes};

/// What is noticed of a position. Its worth is e to the power of their weighted sum.
pub(crate) const TRAITS: [&str; 10] = [
    "no useful safe tile",
    "one useful safe tile",
    "two useful safe tiles",
    "the least risk, with none",
    "the least risk, with one",
    "the least risk, with two",
    "the step up to the second least risk, with none",
    "the step up to the second least risk, with one",
    "the step up to the second least risk, with two",
    "doubt cleared up",
];

pub(crate) type Traits = [f64; TRAITS.len()];

/// Beyond this, clearing up doubt is just a large opening, and one is as good as another.
const MOST_CLEARED_UP: f64 = 4.0;

/// The position last weighed.
#[derive(Clone, Copy)]
pub(super) struct Evaluation {
    /// How many safe tiles touch an undecided one, and the one that touches fewest.
    pub(super) safe_tiles: usize,
    pub(super) next: Option<Id>,
    /// The risks of the two safest undecided tiles, or zeros if there are none.
    pub(super) least: f64,
    second: f64,
    cleared_up: f64,
}

/// The sum of the tiles' variances, in the puzzle last weighed.
pub(super) fn doubt(counter: &Counter) -> f64 {
    counter.risks().map(|(risk, tiles)| risk * (1.0 - risk) * tiles as f64).sum()
}

impl Evaluation {
    /// `notes` and `old_doubt` are from before the tiles that are supposed `opened`.
    pub(super) fn of(notes: &Notes, counter: &Counter, opened: &[Id], old_doubt: f64) -> Self {
        let undecided_around = |tile: Id| {
            let risks = notes.unknown_around(tile).map(|near| counter.risk(near));
            risks.filter(|&risk| risk > 0.0 && risk < 1.0).count()
        };
        let touched = counter.groups().touched.iter();
        let safe = touched.filter(|&&tile| counter.risk(tile) == 0.0 && !opened.contains(&tile));
        let useful = safe.map(|&tile| (undecided_around(tile), tile)).filter(|useful| useful.0 > 0);
        let mut safe_tiles = 0;
        let next = useful.inspect(|_| safe_tiles += 1).min().map(|(_, tile)| tile);
        let (least, second) = lowest_risks(counter);
        Self { safe_tiles, next, least, second, cleared_up: old_doubt - doubt(counter) }
    }

    pub(super) fn traits(&self) -> Traits {
        let mut traits = [0.0; TRAITS.len()];
        if let few @ 0..3 = self.safe_tiles {
            (traits[few], traits[3 + few]) = (1.0, self.least);
            traits[6 + few] = self.second - self.least;
        }
        traits[9] = self.cleared_up.min(MOST_CLEARED_UP);
        traits
    }
}

pub(crate) fn worth(traits: &Traits, weights: &Traits) -> f64 {
    traits.iter().zip(weights).map(|(value, weight)| value * weight).sum::<f64>().exp()
}

fn lowest_risks(counter: &Counter) -> (f64, f64) {
    let (mut least, mut second) = (1.0, 1.0);
    for (risk, tiles) in counter.risks().filter(|&(risk, _)| risk > 0.0) {
        if risk < least {
            (least, second) = (risk, if tiles > 1 { risk } else { least });
        } else if risk < second {
            second = risk;
        }
    }
    if least < 1.0 { (least, second) } else { (0.0, 0.0) }
}
