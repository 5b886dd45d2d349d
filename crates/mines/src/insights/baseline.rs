//! How long a player takes over a move that needs only a single number, by its kind and distance.

use super::timed_game::{KINDS, TimedGame, TimedMove};
use crate::proof::Pattern;
use crate::review::NEAR_DISTANCE;

/// A usual time is the median of at least this many moves.
const MIN_MOVES: usize = 8;

/// A [`TimedMove`] can be this many distances.
const DISTANCES: usize = u8::MAX as usize + 1;

pub(super) struct Baseline {
    /// The usual times of each of [`KINDS`].
    by_kind: Vec<UsualTimes>,
}

/// The usual milliseconds of one kind of move. A time is `None` if too few such moves were made.
struct UsualTimes {
    by_distance: Vec<Option<i32>>,
    near: Option<i32>,
}

impl Baseline {
    pub(super) fn of(games: &[&TimedGame]) -> Self {
        let mut times = vec![vec![Vec::new(); DISTANCES]; KINDS.len()];
        for game in games {
            for deduction in game.deductions() {
                if deduction.pattern != Pattern::OneNumber {
                    continue;
                }
                for step in &game.moves[deduction.moves] {
                    times[step.kind_index()][usize::from(step.distance)].push(step.millis.into());
                }
            }
        }
        Self { by_kind: times.iter().map(|times| UsualTimes::of(times)).collect() }
    }

    /// Returns how much longer `step` took than is usual, unless nothing is known to be usual.
    pub(super) fn extra_millis(&self, step: &TimedMove) -> Option<i32> {
        let usual = self.by_kind[step.kind_index()].by_distance[usize::from(step.distance)]?;
        Some(i32::from(step.millis) - usual)
    }

    /// Returns how much longer a move over the distance of `step` usually takes than a near one. If
    /// that distance is too rare to tell, the next shorter one stands in for it.
    pub(super) fn travel_millis(&self, step: &TimedMove) -> u64 {
        let usual = &self.by_kind[step.kind_index()];
        let far_distances = NEAR_DISTANCE + 1..=usize::from(step.distance);
        let far = far_distances.rev().find_map(|distance| usual.by_distance[distance]);
        match (far, usual.near) {
            (Some(far), Some(near)) => u64::try_from(far - near).unwrap_or(0),
            _ => 0,
        }
    }
}

impl UsualTimes {
    /// `times` has the milliseconds of the moves at each distance.
    fn of(times: &[Vec<i32>]) -> Self {
        let mut by_distance = Vec::new();
        for distance in 0..DISTANCES {
            // A rare distance borrows from those on both sides of it, but only from similar ones.
            let widest = distance.div_ceil(4);
            by_distance.push((0..=widest).find_map(|margin| {
                let end = DISTANCES.min(distance + margin + 1);
                median_of_enough(&times[distance - margin..end])
            }));
        }
        Self { by_distance, near: median_of_enough(&times[..=NEAR_DISTANCE]) }
    }
}

fn median_of_enough(groups: &[Vec<i32>]) -> Option<i32> {
    let count: usize = groups.iter().map(Vec::len).sum();
    if count >= MIN_MOVES { Some(median(&mut groups.concat())) } else { None }
}

/// `values` must not be empty. Of two middle values, it returns the higher.
pub(super) fn median(values: &mut [i32]) -> i32 {
    let (_, &mut middle, _) = values.select_nth_unstable(values.len() / 2);
    middle
}
