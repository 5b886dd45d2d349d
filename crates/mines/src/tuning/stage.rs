//! The stages of a game, by which the reports are broken down.

use crate::solver::Knowledge;

/// Each stage begins when this share of the field's tiles is open or certain, in percent.
pub(super) const STAGE_STARTS: [usize; 5] = [0, 3, 20, 80, 95];

/// Returns an index of [`STAGE_STARTS`].
pub(super) fn stage_of(knowledge: &Knowledge) -> usize {
    let area = knowledge.size().area();
    let percent_known = 100 * (area - knowledge.unknown_count) / area;
    STAGE_STARTS.iter().rposition(|&start| start <= percent_known).unwrap_or(0)
}

/// Names a stage, in a width that is the same for all.
pub(super) fn stage_name(stage: usize) -> String {
    let start = STAGE_STARTS[stage];
    let end = STAGE_STARTS.get(stage + 1).unwrap_or(&100);
    format!("{start:2}% to {end:3}% of the tiles known")
}
