//! The names of the games that the menu offers.

use grid_core::Words;

pub(crate) const PUZZLE_8: Words = ["숫자 8개", "8-puzzle"];
pub(crate) const PUZZLE_15: Words = ["숫자 15개", "15-puzzle"];
pub(crate) const PUZZLE_24: Words = ["숫자 24개", "24-puzzle"];
pub(crate) const PUZZLE_35: Words = ["숫자 35개", "35-puzzle"];
pub(crate) const PUZZLE_48: Words = ["숫자 48개", "48-puzzle"];
pub(crate) const PUZZLE_63: Words = ["숫자 63개", "63-puzzle"];
pub(crate) const PUZZLE_80: Words = ["숫자 80개", "80-puzzle"];
pub(crate) const FEWEST_4X4: Words = ["4x4 최소 이동", "4x4 fewest moves"];
