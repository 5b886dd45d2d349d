//! The names of the games that the menu starts with one key.

use grid_core::Words;

pub(crate) const FIRST_BOARD: Words = ["어린이용 첫 판", "For children"];
pub(crate) const BEGINNER: Words = ["초급", "Beginner"];
pub(crate) const INTERMEDIATE: Words = ["중급", "Intermediate"];
pub(crate) const EXPERT: Words = ["고급", "Expert"];
pub(crate) const EASY: Words = ["추측 없음: 쉬움", "No guess: easy"];
pub(crate) const MEDIUM: Words = ["추측 없음: 보통", "No guess: medium"];
pub(crate) const HARD: Words = ["추측 없음: 어려움", "No guess: hard"];
pub(crate) const EVIL: Words = ["추측 없음: 극악", "No guess: evil"];
