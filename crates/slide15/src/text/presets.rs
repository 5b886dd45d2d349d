//! The names of the games that the menu offers.

use grid_core::Words;

pub(crate) const PUZZLE_8: Words = ["8 퍼즐", "8-puzzle"];
pub(crate) const PUZZLE_15: Words = ["15 퍼즐", "15-puzzle"];
pub(crate) const PUZZLE_24: Words = ["24 퍼즐", "24-puzzle"];
pub(crate) const PUZZLE_35: Words = ["35 퍼즐", "35-puzzle"];
pub(crate) const PUZZLE_48: Words = ["48 퍼즐", "48-puzzle"];
pub(crate) const PUZZLE_63: Words = ["63 퍼즐", "63-puzzle"];
pub(crate) const PUZZLE_80: Words = ["80 퍼즐", "80-puzzle"];
pub(crate) const FEWEST_4X4: Words = ["4x4 최소 이동", "4x4 fewest moves"];
