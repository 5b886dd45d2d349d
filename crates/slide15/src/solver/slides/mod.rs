//! The searches for the fewest slides.

pub(super) mod beam;
mod bounds;
pub(super) mod proof;
