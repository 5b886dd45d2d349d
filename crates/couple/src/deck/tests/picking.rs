//! Tests that the pairs which are picked for a game cannot be confused.

use proptest::collection::vec;
use proptest::prelude::*;

use super::read_pairs;
use crate::deck::{Pair, pick_pairs};

/// Makes pairs from so few faces that many pairs share one.
fn pair_of_small_numbers() -> impl Strategy<Value = Pair> {
    (0..30u8, 0..30u8).prop_map(|(front, back)| [front.to_string(), back.to_string()])
}

/// Returns true if two faces are equal, or are a pair of `deck` in either order.
fn faces_match(deck: &[Pair], a: &str, b: &str) -> bool {
    a == b || deck.iter().any(|pair| *pair == [a, b] || *pair == [b, a])
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(300))]

    #[test]
    fn each_picked_card_matches_only_its_partner(deck in vec(pair_of_small_numbers(), 25)) {
        let order: Vec<usize> = (0..deck.len()).collect();
        let cards = pick_pairs(&deck, &order, 8).concat();
        prop_assert!(cards.len() >= 6);
        for (index, card) in cards.iter().enumerate() {
            let partner = if index % 2 == 0 { index + 1 } else { index - 1 };
            let matching: Vec<usize> = (0..cards.len())
                .filter(|&other| other != index && faces_match(&deck, card, &cards[other]))
                .collect();
            prop_assert_eq!(matching, [partner], "{:?}", cards);
        }
    }
}

/// Reads a list of two pairs, and counts how many of them can be in one game.
fn count_picked(list: &str) -> usize {
    pick_pairs(&read_pairs(list), &[0, 1], 2).len()
}

#[test]
fn words_with_a_meaning_in_common_are_not_picked_together() {
    assert_eq!(count_picked("Dog\t개\ndog\t강아지"), 1);
    assert_eq!(count_picked("크다\tbig, large\n넓다\tlarge"), 1);
    assert_eq!(count_picked("넓다\tlarge\n크다\tbig/large"), 1);
    assert_eq!(count_picked("Louvre\tParis, France\nFourvière\tLyon, France"), 2);
    assert_eq!(count_picked("half\t1/2\none\t1"), 2);
}
