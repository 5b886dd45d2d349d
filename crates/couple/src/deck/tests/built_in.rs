//! Tests of the decks that come with the game.

use std::collections::HashSet;

use grid_core::width;

use crate::deck::{Pair, built_in, tidy};
use crate::text::decks::BUILT_IN_TITLES;

#[test]
fn the_built_in_decks_are_complete_and_tidy() {
    let mut sizes = Vec::new();
    for name in built_in::NAMES {
        let pairs = built_in::pairs(name).unwrap();
        for face in pairs.as_flattened() {
            assert!(!face.is_empty(), "{name}");
            assert_eq!(*face, tidy(face), "{name}");
        }
        let distinct_pairs: HashSet<Pair> = pairs.into_iter().collect();
        sizes.push(distinct_pairs.len());
    }
    assert_eq!(sizes, [30, 26, 40, 239, 81, 64, 24]);
}

#[test]
fn each_built_in_deck_has_a_title() {
    assert_eq!(BUILT_IN_TITLES.map(|(name, _)| name), built_in::NAMES);
}

#[test]
fn each_animal_is_one_wide_character() {
    for face in built_in::pairs("animals").unwrap().as_flattened() {
        assert_eq!(face.chars().count(), 1, "{face}");
        assert_eq!(width(face), 2, "{face}");
    }
}
