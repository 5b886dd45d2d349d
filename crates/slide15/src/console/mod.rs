//! The game as it is played: its keys, its tips, its result and its review.

pub(crate) mod controls;
mod game;
mod method_tips;
mod moments;
mod plan_tracker;
mod result;
mod review_page;
#[cfg(test)]
pub(crate) mod tests;
mod tips;

pub(crate) use game::Slide15;
pub(crate) use method_tips::MethodTips;
pub(crate) use review_page::ReviewPage;
