//! Tests of dealing, of turns and of lapses.

use std::collections::HashMap;

use grid_core::{Outcome, Pos, Size};
use proptest::prelude::*;
use proptest::sample::select;

use super::{Board, Cards, Lapse, sizes_within};

/// Flips the cards in these `columns` of a board that has one row.
fn play(cards: &str, setup: &str, columns: &[usize]) -> Board {
    let mut board = Board::new(cards.parse().unwrap(), setup.parse().unwrap());
    for &x in columns {
        assert!(board.flip(Pos::new(x, 0)));
    }
    board
}

proptest! {
    #[test]
    fn every_deal_holds_each_number_twice(size in select(sizes_within(Size::new(8, 6))), seed: u64) {
        let cards = Cards::deal(size, seed);
        for number in 1..=cards.pair_count() as u8 {
            let count = size.positions().filter(|&pos| cards.number_at(pos) == number).count();
            assert_eq!(count, 2, "{cards}");
        }
        assert_eq!(cards.to_string().parse::<Cards>().unwrap(), cards);
    }
}

#[test]
fn deals_are_evenly_spread() {
    let possible_deals = 90;
    let expected_count = 200.0;
    let mut counts = HashMap::new();
    for seed in 0..18_000 {
        *counts.entry(Cards::deal(Size::new(3, 2), seed).to_string()).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), possible_deals);
    let mut chi_squared = 0.0;
    for count in counts.values() {
        chi_squared += f64::powi(count - expected_count, 2) / expected_count;
    }
    assert!(chi_squared < 136.0, "{chi_squared} is past the 99.9th percentile");
}

#[test]
fn a_lapse_is_a_mismatch_that_memory_could_have_avoided() {
    let lapse =
        |columns: &[usize]| play("1 2 3 4 1 2 3 4", "preview 0", columns).mismatch.unwrap().lapse;
    assert_eq!(lapse(&[0, 1]), None);
    assert_eq!(lapse(&[0, 1, 2, 3]), None);
    assert_eq!(lapse(&[0, 1, 2, 4]), None, "only the second card's partner was known");
    assert_eq!(lapse(&[0, 1, 4, 2]), Some(Lapse::PartnerWasShown(Pos::new(4, 0))));
    assert_eq!(lapse(&[0, 1, 2, 4, 3, 5]), Some(Lapse::PairWasLeft(Pos::new(0, 0))));
    assert_eq!(lapse(&[0, 1, 0, 2]), Some(Lapse::TurnedAgain(Pos::new(0, 0))));
    assert_eq!(lapse(&[0, 1, 2, 1]), Some(Lapse::TurnedAgain(Pos::new(1, 0))));
    assert_eq!(lapse(&[0, 4, 1, 2]), None, "a pair that is gone is not one to remember");
    assert_eq!(play("1 2 1 2", "preview 2", &[0, 1]).lapses, 1, "the preview counts as shown");
}

#[test]
fn a_pair_earns_another_turn() {
    let duel = |columns: &[usize]| play("1 2 3 4 1 2 3 4", "preview 0, players 2", columns);
    assert_eq!(duel(&[0, 4]).side_to_move, 0);
    assert_eq!(duel(&[0, 1]).side_to_move, 1);
    assert_eq!(duel(&[0, 4, 1, 5, 2, 3, 2, 6, 3, 7]).outcome(), Outcome::Drawn);
    assert_eq!(duel(&[0, 4, 1, 2, 1, 5, 2, 6, 3, 7]).outcome(), Outcome::Lost);
}

#[test]
fn knowledge_is_the_same_whatever_the_unseen_cards_are() {
    let knowledge = |cards| play(cards, "preview 0", &[0, 1, 2]).knowledge();
    assert_eq!(knowledge("1 2 3 1 2 3 4 4"), knowledge("1 2 3 4 3 4 2 1"));
}

#[test]
fn a_seed_deals_the_same_in_every_release() {
    let deal = |size: &str, seed| Cards::deal(size.parse().unwrap(), seed).to_string();
    assert_eq!(deal("3x2", 7), "3 2 1/2 3 1");
    assert_eq!(deal("4x4", 20261225), "3 6 5 2/1 3 4 4/1 7 8 5/7 6 2 8");
    assert_eq!(
        deal("8x6", u64::MAX),
        "2 14 5 18 11 19 12 1/20 8 6 11 22 10 21 4/7 24 4 14 16 16 24 1/23 15 8 3 18 17 3 13/\
         6 5 2 20 12 23 17 13/10 19 9 15 7 21 22 9"
    );
}
